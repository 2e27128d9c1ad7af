/* The text of X.java, from the bytes that an editor or a web page left. */
#ifndef CLI_RUN_SOURCE_TEXT_H
#define CLI_RUN_SOURCE_TEXT_H

#include "source/tokens.h"
#include "support/buffer.h"

/*
 * Appends the file as UTF-8, with an LF in each line's end. `*charset` is what --encoding gave, or
 * NULL, which it also becomes if a byte order mark overrules it. On failure it says why.
 */
bool read_source_text(buffer *text, const char *path, const char **charset);

/* Writes UTF-8 `text` in `charset`, or any bytes if that is NULL. On failure it says why. */
bool write_encoded(const char *path, cpool_bytes text, const char *charset);

/* Names the first character outside literals and comments that only looks like Java's. */
bool has_no_lookalike(const char *path, const token_list *tokens);

#endif
