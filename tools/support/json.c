/* The JSON Lines writer. */
#include "support/json.h"

#include "support/escape.h"
#include "support/floats.h"

#include <math.h>

json json_begin_line(buffer *out, const char *type)
{
    buffer_add_string(out, "{\"type\":\"");
    buffer_add_string(out, type);
    buffer_add_char(out, '"');
    return (json){.out = out, .needs_comma = true};
}

void json_end_line(json *writer)
{
    buffer_add_string(writer->out, "}\n");
    writer->needs_comma = false;
}

void json_begin_array(json *writer, const char *key)
{
    json_open(writer, key, '[');
}

void json_end_array(json *writer)
{
    json_close(writer, ']');
}

void json_add_text(json *writer, encoded_text piece)
{
    add_in_style(writer->out, piece, writer->in_html ? ESCAPE_JSON_IN_HTML : ESCAPE_JSON);
}

void json_text(json *writer, const char *key, encoded_text text)
{
    json_begin_text(writer, key);
    json_add_text(writer, text);
    json_end_text(writer);
}

void json_string(json *writer, const char *key, const char *string)
{
    if (string)
        json_text(writer, key, from_c_string(string));
    else
        json_null(writer, key);
}

void json_int(json *writer, const char *key, int64_t number)
{
    json_key(writer, key);
    buffer_add_signed(writer->out, number);
}

void json_unsigned(json *writer, const char *key, uint64_t number)
{
    json_key(writer, key);
    buffer_add_unsigned(writer->out, number);
}

void json_long(json *writer, const char *key, int64_t number)
{
    json_begin_text(writer, key);
    buffer_add_signed(writer->out, number);
    json_end_text(writer);
}

/* JSON has no numbers for NaN and the infinities. */
static void quote_unless_finite(json *writer, double number)
{
    if (!isfinite(number))
        buffer_add_char(writer->out, '"');
}

void json_float(json *writer, const char *key, float number)
{
    json_key(writer, key);
    quote_unless_finite(writer, number);
    add_float(writer->out, number);
    quote_unless_finite(writer, number);
}

void json_double(json *writer, const char *key, double number)
{
    json_key(writer, key);
    quote_unless_finite(writer, number);
    add_double(writer->out, number);
    quote_unless_finite(writer, number);
}

void json_bool(json *writer, const char *key, bool truth)
{
    json_key(writer, key);
    buffer_add_string(writer->out, truth ? "true" : "false");
}

void json_null(json *writer, const char *key)
{
    json_key(writer, key);
    buffer_add_string(writer->out, "null");
}
