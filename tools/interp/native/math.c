/* The natives of java.lang.Math. */
#include "interp/native/native.h"

#include <float.h>
#include <math.h>

/* Where the double function may be off by more than Java's one ulp, the long double one is used. */
#define UNARY_FUNCTIONS(X) \
    X(sin, sin)            \
    X(cos, cos)            \
    X(tan, tan)            \
    X(asin, asin)          \
    X(acos, acos)          \
    X(atan, atan)          \
    X(sinh, sinhl)         \
    X(cosh, coshl)         \
    X(tanh, tanhl)         \
    X(exp, exp)            \
    X(expm1, expm1l)       \
    X(log, log)            \
    X(log10, log10l)       \
    X(log1p, log1pl)       \
    X(sqrt, sqrt)          \
    X(cbrt, cbrtl)         \
    X(ceil, ceil)          \
    X(floor, floor)        \
    X(rint, rint)

#define BINARY_FUNCTIONS(X)     \
    X(atan2, atan2)             \
    X(hypot, hypot)             \
    X(pow, java_pow)            \
    X(IEEEremainder, remainder) \
    X(copySign, copysign)       \
    X(nextAfter, nextafter)

/* C makes these 1, where Java makes them NaN. */
static double java_pow(double base, double exponent)
{
    return fabs(base) == 1 && !isfinite(exponent) ? NAN : pow(base, exponent);
}

#define DEFINE_UNARY(name, function)                                                 \
    static bool math_##name(native_call *call)                                       \
    {                                                                                \
        return native_return_double(call, (double)function(native_double(call, 0))); \
    }
UNARY_FUNCTIONS(DEFINE_UNARY)

#define DEFINE_BINARY(name, function)                                                          \
    static bool math_##name(native_call *call)                                                 \
    {                                                                                          \
        return native_return_double(call,                                                      \
                                    function(native_double(call, 0), native_double(call, 1))); \
    }
BINARY_FUNCTIONS(DEFINE_BINARY)

static bool math_scalb(native_call *call)
{
    return native_return_double(call, scalbn(native_double(call, 0), native_int(call, 1)));
}

static bool math_fma(native_call *call)
{
    return native_return_double(
        call, fma(native_double(call, 0), native_double(call, 1), native_double(call, 2)));
}

static bool math_fma_float(native_call *call)
{
    return native_return_float(
        call, fmaf(native_float(call, 0), native_float(call, 1), native_float(call, 2)));
}

static bool math_next_after_float(native_call *call)
{
    return native_return_float(call, nexttowardf(native_float(call, 0), native_double(call, 1)));
}

static bool math_get_exponent(native_call *call)
{
    double value = native_double(call, 0);

    if (isnormal(value))
        return native_return_int(call, ilogb(value));
    return native_return_int(call, isfinite(value) ? DBL_MIN_EXP - 2 : DBL_MAX_EXP);
}

static bool math_unsigned_multiply_high(native_call *call)
{
    enum {
        HALF = 32
    };
    uint64_t first = (uint64_t)native_long(call, 0);
    uint64_t second = (uint64_t)native_long(call, 1);
    uint64_t low = (first & UINT32_MAX) * (second & UINT32_MAX);
    uint64_t middle = (first >> HALF) * (second & UINT32_MAX) + (low >> HALF);
    uint64_t other_middle = (first & UINT32_MAX) * (second >> HALF) + (middle & UINT32_MAX);
    uint64_t high = (first >> HALF) * (second >> HALF) + (middle >> HALF) + (other_middle >> HALF);

    return native_return_long(call, (int64_t)high);
}

#define UNARY_ROW(name, function) {"java/lang/Math", #name, "(D)D", math_##name},
#define BINARY_ROW(name, function) {"java/lang/Math", #name, "(DD)D", math_##name},

const native_method vm_math_natives[] = {
    {"java/lang/Math", "scalb", "(DI)D", math_scalb},
    {"java/lang/Math", "fma", "(DDD)D", math_fma},
    {"java/lang/Math", "fma", "(FFF)F", math_fma_float},
    {"java/lang/Math", "nextAfter", "(FD)F", math_next_after_float},
    {"java/lang/Math", "getExponent", "(D)I", math_get_exponent},
    {"java/lang/Math", "unsignedMultiplyHigh", "(JJ)J", math_unsigned_multiply_high},
    UNARY_FUNCTIONS(UNARY_ROW) BINARY_FUNCTIONS(BINARY_ROW){0},
};
