/* The decimal digits that Java chooses for a binary floating-point number. */
#ifndef SUPPORT_DECIMAL_H
#define SUPPORT_DECIMAL_H

#include <stdint.h>

typedef enum {
    DIGITS_SHORTEST, /* Java 19 and later: the fewest that read back, and of those the closest */
    DIGITS_LEGACY,   /* before that: often more, or not the closest */
} digit_style;

/* significand * 2^exponent, where one unit of the significand is the gap to the next number up. */
typedef struct {
    uint64_t significand;
    int exponent;
    int least_exponent; /* of the type: that of its subnormal numbers */
} binary;

/* significand * 10^exponent. */
typedef struct {
    uint64_t significand;
    int exponent;
} decimal;

decimal decimal_for(binary number, digit_style style);

#endif
