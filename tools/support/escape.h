/*
 * Text from an input, made safe for a terminal. The result is always valid UTF-8. Control
 * characters, bidirectional overrides, line separators and lone surrogates become \n or \u001b,
 * and a byte of a file name that is no UTF-8 becomes \xff.
 *
 *     add_escaped(&out, from_mutf8(name));
 */
#ifndef TEXT_ESCAPE_H
#define TEXT_ESCAPE_H

#include "classfile/base/unicode.h"
#include "support/buffer.h"

/* For names and locations: quotes and backslashes stay as they are. */
void add_escaped(buffer *out, encoded_text text);

/* As a Java literal, in double quotes. */
void add_quoted(buffer *out, encoded_text text);

/* Likewise, but more than `limit` code points are cut short: "abc"... */
void add_quoted_prefix(buffer *out, encoded_text text, size_t limit);

/* Plain UTF-8 with nothing escaped, for matching. A lone surrogate becomes U+FFFD. */
void add_utf8(buffer *out, encoded_text text);

/* Modified UTF-8, to compare an argument with names in class files. */
void add_mutf8(buffer *out, encoded_text text);

/* True for the code points that are never written raw. */
bool needs_escape(uint32_t code_point);

typedef enum escape_style {
    ESCAPE_NOTHING,
    ESCAPE_PLAIN,
    ESCAPE_JAVA,        /* also quotes and backslashes */
    ESCAPE_JSON,        /* also a stray byte as \udcff */
    ESCAPE_JSON_IN_HTML /* also '<' */
} escape_style;

/* What the functions above are made of. Adds no quotes. */
void add_in_style(buffer *out, encoded_text text, escape_style style);

#endif
