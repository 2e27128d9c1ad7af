/* The layout of Double.toString and Float.toString. The digits come from decimal.c. */
#include "support/floats.h"

#include <float.h>
#include <math.h>

enum {
    TEN = 10,
    LOWEST_PLAIN_EXPONENT = -3, /* 0.001 */
    HIGHEST_PLAIN_EXPONENT = 6  /* 9999999.0 */
};

typedef struct {
    int bits;
    int least_exponent;
} precision;

static const precision double_precision = {DBL_MANT_DIG, DBL_MIN_EXP - DBL_MANT_DIG};
static const precision float_precision = {FLT_MANT_DIG, FLT_MIN_EXP - FLT_MANT_DIG};

static binary take_apart(double magnitude, precision kind)
{
    int exponent;

    (void)frexp(magnitude, &exponent);
    exponent -= kind.bits;
    if (exponent < kind.least_exponent)
        exponent = kind.least_exponent;
    return (binary){(uint64_t)ldexp(magnitude, -exponent), exponent, kind.least_exponent};
}

/* Writes the last `count` digits of the number, and returns what is left of it. */
static uint64_t write_last_digits(char *at, uint64_t number, int count)
{
    for (; count > 0; number /= TEN)
        at[--count] = (char)('0' + number % TEN);
    return number;
}

/* Writes significand / 10^places, with a digit on either side of the point. */
static char *write_plain(char *at, uint64_t significand, int count, int places)
{
    for (; places < 1; places++, count++)
        significand *= TEN;
    for (; places > 1 && significand % TEN == 0; places--, count--)
        significand /= TEN;

    int whole = count > places ? count - places : 1;
    write_last_digits(at, write_last_digits(at + whole + 1, significand, places), whole);
    at[whole] = '.';
    return at + whole + 1 + places;
}

static char *write_decimal(char *at, decimal value)
{
    int count = (int)count_digits(value.significand);
    int exponent = value.exponent + count - 1;

    if (exponent >= LOWEST_PLAIN_EXPONENT && exponent <= HIGHEST_PLAIN_EXPONENT)
        return write_plain(at, value.significand, count, -value.exponent);
    at = stpcpy(write_plain(at, value.significand, count, count - 1), exponent < 0 ? "E-" : "E");

    uint64_t magnitude = (uint64_t)(exponent < 0 ? -exponent : exponent);
    count = (int)count_digits(magnitude);
    write_last_digits(at, magnitude, count);
    return at + count;
}

static size_t format(double number, precision kind, digit_style style, char text[FLOAT_TEXT_SIZE])
{
    char *at = text;

    if (isnan(number))
        return (size_t)(stpcpy(at, "NaN") - text);
    if (signbit(number))
        *at++ = '-';
    if (isinf(number))
        return (size_t)(stpcpy(at, "Infinity") - text);
    at = write_decimal(at, decimal_for(take_apart(fabs(number), kind), style));
    *at = '\0';
    return (size_t)(at - text);
}

size_t format_double(double number, digit_style style, char text[FLOAT_TEXT_SIZE])
{
    return format(number, double_precision, style, text);
}

size_t format_float(float number, digit_style style, char text[FLOAT_TEXT_SIZE])
{
    return format(number, float_precision, style, text);
}

void add_double(buffer *out, double number)
{
    size_t size = format_double(number, DIGITS_SHORTEST, buffer_reserve(out, FLOAT_TEXT_SIZE));
    out->size += size;
}

void add_float(buffer *out, float number)
{
    size_t size = format_float(number, DIGITS_SHORTEST, buffer_reserve(out, FLOAT_TEXT_SIZE));
    out->size += size;
}
