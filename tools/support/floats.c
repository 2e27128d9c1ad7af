/*
 * Java's toString picks the shortest decimal of two digits or more that reads back as the same
 * number, and of those the closest. The C library rounds and parses exactly, so we ask it.
 */
#include "support/floats.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum {
    DECIMAL_DIGITS_MAX = 17
};

/* The magnitude d.ddd times ten to the `exponent`. Zero is "0" with exponent 0. */
typedef struct decimal {
    char digits[DECIMAL_DIGITS_MAX + 1]; /* NUL-terminated, with no trailing zeros */
    int count;
    int exponent;
} decimal;

enum {
    FEWEST_DIGITS = 2,
    LOWEST_PLAIN_EXPONENT = -3, /* 0.001 */
    HIGHEST_PLAIN_EXPONENT = 6  /* 9999999.0 */
};

typedef struct precision {
    bool (*reads_back)(const char *text, double number);
    double least_normal;
    int safe_digits; /* decimals this short are different normal numbers */
    int full_digits; /* this many always read back */
} precision;

static bool reads_back_as_double(const char *text, double number)
{
    return strtod(text, NULL) == number;
}

static bool reads_back_as_float(const char *text, double number)
{
    return strtof(text, NULL) == (float)number;
}

static const precision double_precision = {reads_back_as_double, DBL_MIN, DBL_DIG, DBL_DECIMAL_DIG};
static const precision float_precision = {reads_back_as_float, FLT_MIN, FLT_DIG, FLT_DECIMAL_DIG};

/* Adds one in the last place of "d.ddde+x". False if that would carry out of the first digit. */
static bool step_up(char *text)
{
    for (char *digit = strchr(text, 'e'); digit-- != text;) {
        if (*digit == '.')
            continue;
        if (*digit != '9') {
            ++*digit;
            return true;
        }
        *digit = '0';
    }
    return false;
}

static decimal parse_scientific(const char *text)
{
    decimal result = {0};

    for (; *text != 'e'; text++)
        if (*text != '.')
            result.digits[result.count++] = *text;
    while (result.count > 1 && result.digits[result.count - 1] == '0')
        result.digits[--result.count] = '\0';
    result.exponent = (int)strtol(text + 1, NULL, 10);
    return result;
}

static decimal shortest(double magnitude, const precision *kind)
{
    char text[FLOAT_TEXT_SIZE];
    /* For a normal number, anything shorter shows up as trailing zeros. */
    int digits = magnitude >= kind->least_normal ? kind->safe_digits : FEWEST_DIGITS;

    for (;; digits++) {
        (void)snprintf(text, sizeof text, "%.*e", digits - 1, magnitude);
        if (digits == kind->full_digits || kind->reads_back(text, magnitude))
            break;
        /* A power of two has twice the room above it, so the next decimal up may still fit. */
        if (step_up(text) && kind->reads_back(text, magnitude))
            break;
    }
    return parse_scientific(text);
}

static char digit_at(const decimal *value, int index)
{
    return (char)(index >= 0 && index < value->count ? value->digits[index] : '0');
}

/* Writes the digits with the point after the one at `units`, and a digit on either side. */
static char *write_digits(char *at, const decimal *value, int units)
{
    for (int index = units < 0 ? units : 0; index < value->count || index <= units + 1; index++) {
        *at++ = digit_at(value, index);
        if (index == units)
            *at++ = '.';
    }
    *at = '\0';
    return at;
}

static size_t format(double number, const precision *kind, char text[FLOAT_TEXT_SIZE])
{
    char *at = text;

    if (isnan(number))
        return (size_t)(stpcpy(at, "NaN") - text);
    if (signbit(number))
        *at++ = '-';
    if (isinf(number))
        return (size_t)(stpcpy(at, "Infinity") - text);

    decimal value = shortest(fabs(number), kind);
    if (value.exponent >= LOWEST_PLAIN_EXPONENT && value.exponent <= HIGHEST_PLAIN_EXPONENT)
        return (size_t)(write_digits(at, &value, value.exponent) - text);
    size_t size = (size_t)(write_digits(at, &value, 0) - text);
    return size + (size_t)snprintf(text + size, FLOAT_TEXT_SIZE - size, "E%d", value.exponent);
}

size_t format_double(double number, char text[FLOAT_TEXT_SIZE])
{
    return format(number, &double_precision, text);
}

size_t format_float(float number, char text[FLOAT_TEXT_SIZE])
{
    return format(number, &float_precision, text);
}

void add_double(buffer *out, double number)
{
    size_t size = format_double(number, buffer_reserve(out, FLOAT_TEXT_SIZE));
    out->size += size;
}

void add_float(buffer *out, float number)
{
    size_t size = format_float(number, buffer_reserve(out, FLOAT_TEXT_SIZE));
    out->size += size;
}
