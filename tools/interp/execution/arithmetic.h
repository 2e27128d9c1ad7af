/* Java's arithmetic, where C's would be undefined or different. */
#ifndef INTERP_ARITHMETIC_H
#define INTERP_ARITHMETIC_H

#include <float.h>
#include <math.h>
#include <stdint.h>

_Static_assert(FLT_EVAL_METHOD != 2, "doubles would be rounded twice: use -msse2 -mfpmath=sse");

/* An int takes the low half of the result of these four. The divisor is not 0. */

static inline int64_t wrapping_add(int64_t left, int64_t right)
{
    return (int64_t)((uint64_t)left + (uint64_t)right);
}

static inline int64_t wrapping_subtract(int64_t left, int64_t right)
{
    return (int64_t)((uint64_t)left - (uint64_t)right);
}

static inline int64_t wrapping_multiply(int64_t left, int64_t right)
{
    return (int64_t)((uint64_t)left * (uint64_t)right);
}

static inline int64_t wrapping_divide(int64_t left, int64_t right)
{
    return right == -1 ? wrapping_subtract(0, left) : left / right;
}

static inline int64_t wrapping_remainder(int64_t left, int64_t right)
{
    return right == -1 ? 0 : left % right;
}

static inline int32_t double_to_int(double value)
{
    if (isnan(value))
        return 0;
    return value >= INT32_MAX ? INT32_MAX : value <= INT32_MIN ? INT32_MIN : (int32_t)value;
}

static inline int64_t double_to_long(double value)
{
    if (isnan(value))
        return 0;
    return value >= 0x1p63 ? INT64_MAX : value <= -0x1p63 ? INT64_MIN : (int64_t)value;
}

static inline int32_t compare_reals(double left, double right, int32_t if_unordered)
{
    return left > right ? 1 : left < right ? -1 : left == right ? 0 : if_unordered;
}

#endif
