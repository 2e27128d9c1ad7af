/*
 * A JSON Lines writer that loses nothing: a lone surrogate is a \ud800 escape, a stray byte of a
 * file name is \udc80 to \udcff, and longs, NaN and the infinities are strings.
 *
 *     json line = json_begin_line(&out, "class");
 *     json_text(&line, "name", from_mutf8(name));
 *     json_end_line(&line);
 *
 * A key is plain ASCII that needs no escapes, or NULL for an element of an array.
 */
#ifndef TEXT_JSON_H
#define TEXT_JSON_H

#include "classfile/base/unicode.h"
#include "support/buffer.h"

typedef struct json {
    buffer *out;
    bool in_html; /* escape '<', so that the text may stand in a script element */
    bool needs_comma;
} json;

/* Writes the comma and the key. The caller then appends one value to `writer->out`. */
static inline void json_key(json *writer, const char *key)
{
    if (writer->needs_comma)
        buffer_add_char(writer->out, ',');
    writer->needs_comma = true;
    if (key) {
        buffer_add_char(writer->out, '"');
        buffer_add_string(writer->out, key);
        buffer_add_string(writer->out, "\":");
    }
}

/* Opens an object whose first member is "type". */
json json_begin_line(buffer *out, const char *type);
void json_end_line(json *writer);

void json_begin_object(json *writer, const char *key);
void json_end_object(json *writer);
void json_begin_array(json *writer, const char *key);
void json_end_array(json *writer);

void json_text(json *writer, const char *key, encoded_text text);
void json_string(json *writer, const char *key, const char *string); /* NULL gives null */

/* One string from several pieces, such as a name, ":" and a descriptor. */
void json_begin_text(json *writer, const char *key);
void json_add_text(json *writer, encoded_text piece);
void json_end_text(json *writer);

void json_int(json *writer, const char *key, int64_t number);
void json_unsigned(json *writer, const char *key, uint64_t number);
void json_long(json *writer, const char *key, int64_t number); /* a Java long, as a string */
void json_float(json *writer, const char *key, float number);
void json_double(json *writer, const char *key, double number);
void json_bool(json *writer, const char *key, bool truth);
void json_null(json *writer, const char *key);

#endif
