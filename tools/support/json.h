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
    size_t size = key ? strlen(key) : 0;
    char *end = buffer_reserve(writer->out, size + strlen(",\"\":"));

    if (writer->needs_comma)
        *end++ = ',';
    if (key) {
        *end++ = '"';
        end = stpcpy(end, key);
        *end++ = '"';
        *end++ = ':';
    }
    writer->out->size = (size_t)(end - writer->out->data);
    writer->needs_comma = true;
}

/* What objects, arrays and strings are made of. Inline, so that the length of a key is a constant.
 */
static inline void json_open(json *writer, const char *key, char bracket)
{
    json_key(writer, key);
    buffer_add_char(writer->out, bracket);
    writer->needs_comma = false;
}

static inline void json_close(json *writer, char bracket)
{
    buffer_add_char(writer->out, bracket);
    writer->needs_comma = true;
}

/* Opens an object whose first member is "type". */
json json_begin_line(buffer *out, const char *type);
void json_end_line(json *writer);

static inline void json_begin_object(json *writer, const char *key)
{
    json_open(writer, key, '{');
}

static inline void json_end_object(json *writer)
{
    json_close(writer, '}');
}

void json_begin_array(json *writer, const char *key);
void json_end_array(json *writer);

void json_text(json *writer, const char *key, encoded_text text);
void json_string(json *writer, const char *key, const char *string); /* NULL gives null */

/* One string from several pieces, such as a name, ":" and a descriptor. */
static inline void json_begin_text(json *writer, const char *key)
{
    json_open(writer, key, '"');
}

void json_add_text(json *writer, encoded_text piece);

static inline void json_end_text(json *writer)
{
    json_close(writer, '"');
}

void json_int(json *writer, const char *key, int64_t number);
void json_unsigned(json *writer, const char *key, uint64_t number);
void json_long(json *writer, const char *key, int64_t number); /* a Java long, as a string */
void json_float(json *writer, const char *key, float number);
void json_double(json *writer, const char *key, double number);
void json_bool(json *writer, const char *key, bool truth);
void json_null(json *writer, const char *key);

#endif
