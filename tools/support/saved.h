/* Text files as editors save them. Reading gives NULL, or the cause of its failure. */
#ifndef TEXT_SAVED_H
#define TEXT_SAVED_H

#include "support/buffer.h"

/* Appends `saved` as UTF-8 without a byte order mark. It is UTF-16 if its mark says so. */
const char *add_saved_text(buffer *out, cpool_bytes saved);

/* Likewise for the file at `path`, or for standard input if that is NULL. */
const char *read_saved_text(buffer *out, const char *path);

/* The same file with its bytes as they are. */
const char *read_saved_bytes(buffer *out, const char *path);

/* Takes a line off `rest`, without its LF, CRLF or CR, and without a byte order mark. */
bool next_saved_line(cpool_bytes *rest, cpool_bytes *line);

bool is_utf8(cpool_bytes text);

/* Cuts the `unwanted` characters off both ends, in place. */
char *trim(char *text, const char *unwanted);

#endif
