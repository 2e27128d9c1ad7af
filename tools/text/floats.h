/* Floating-point numbers as Java 25 prints them. */
#ifndef TEXT_FLOATS_H
#define TEXT_FLOATS_H

#include "text/buffer.h"

enum {
    DECIMAL_DIGITS_MAX = 17,
    FLOAT_TEXT_SIZE = 32 /* enough for any result and its NUL */
};

/* The magnitude d.ddd times ten to the `exponent`. Zero is "0" with exponent 0. */
typedef struct decimal {
    char digits[DECIMAL_DIGITS_MAX + 1]; /* NUL-terminated, with no trailing zeros */
    int count;
    int exponent;
} decimal;

/* The digits that toString prints for a finite number; the sign is ignored. */
decimal decimal_of_double(double number);
decimal decimal_of_float(float number);

/* Double.toString and Float.toString, NUL-terminated. Return the length. */
size_t format_double(double number, char text[FLOAT_TEXT_SIZE]);
size_t format_float(float number, char text[FLOAT_TEXT_SIZE]);

void add_double(buffer *out, double number);
void add_float(buffer *out, float number);

#endif
