/* Floating-point numbers as Java prints them. */
#ifndef TEXT_FLOATS_H
#define TEXT_FLOATS_H

#include "support/buffer.h"
#include "support/decimal.h"

enum {
    FLOAT_TEXT_SIZE = 32 /* enough for any result and its NUL */
};

/* Double.toString and Float.toString, NUL-terminated. Return the length. */
size_t format_double(double number, digit_style style, char text[FLOAT_TEXT_SIZE]);
size_t format_float(float number, digit_style style, char text[FLOAT_TEXT_SIZE]);

/* With the shortest digits. */
void add_double(buffer *out, double number);
void add_float(buffer *out, float number);

#endif
