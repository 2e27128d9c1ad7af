/*
 * Steele and White's free-format method: divide out one digit after another, and stop as soon as
 * rounding down or up stays within the margin, half the gap to the neighbouring number.
 *
 * The legacy style departs from it in the ways marked below. `make conformance-floats` holds both
 * styles to the JDKs.
 */
#include "support/decimal.h"

#include "support/natural.h"

#include <math.h>
#include <stdbool.h>

enum {
    TEN = 10,
    FIVE = 5,
    FIVES_PER_LIMB = 13,
    INT_BITS = 32,
    LONG_BITS = 64,
    MARGIN_GROWTH_BITS = 11 /* the margin of the least subnormal grows to 500 times the divisor */
};

/* What is left to print is rest / divisor, in units of the next digit. */
typedef struct {
    natural rest;
    natural divisor;
    natural margin;      /* below; on the scale of `rest` */
    uint32_t upper_part; /* the margin above is so many times that */
    bool includes_lower; /* a decimal exactly on that margin counts as within it */
    bool includes_upper;
    int word_bits;     /* legacy: the size of the integers that the JDK works in; 0: unbounded */
    double reciprocal; /* a little less than that of the divisor's leading limbs */
} division;

/* Which ways of rounding off the rest stay within the margin. */
typedef struct {
    bool down;
    bool up;
} roundings;

static int bit_length(uint64_t number)
{
    return LONG_BITS - __builtin_clzll(number);
}

static int positive_part(int number)
{
    return number > 0 ? number : 0;
}

/* The bits that multiplying by 5^fives adds, at most. */
static int bits_of_fives(int fives)
{
    static const double log2_of_5 = 2.321928094887362;

    return fives > 0 ? (int)(fives * log2_of_5) + 1 : 0;
}

static natural scaled(uint64_t value, int fives, int twos, int size)
{
    natural result = natural_of(value, size);

    while (fives > 0) {
        uint32_t factor = 1;
        for (int i = 0; i < FIVES_PER_LIMB && fives > 0; i++, fives--)
            factor *= FIVE;
        natural_multiply(&result, factor);
    }
    for (; twos >= LIMB_BITS; twos -= LIMB_BITS - 1)
        natural_multiply(&result, UINT32_C(1) << (LIMB_BITS - 1));
    natural_multiply(&result, UINT32_C(1) << twos);
    return result;
}

/* The place of the first digit, or the one before: Gay's tangent to the logarithm at 1.5. */
static int estimate_place(binary number)
{
    static const double touches_at = 1.5;
    static const double height = 0.176091259;
    static const double slope = 0.289529654;
    static const double log10_of_2 = 0.301029995663981;
    int top_bit = bit_length(number.significand) - 1;
    double mantissa = (double)number.significand / (double)(UINT64_C(1) << top_bit);

    return (int)floor((mantissa - touches_at) * slope + height +
                      (number.exponent + top_bit) * log10_of_2);
}

/* Sets up number / 10^place in the smallest integers that also hold the margin. */
static void begin_division(division *state, binary number, int place, digit_style style)
{
    static const double nearly_one = 0.999999;
    bool is_legacy = style == DIGITS_LEGACY;
    /* The gap below a power of two is half as wide. Legacy: so is the one above, and always. */
    bool is_narrow = (number.significand & (number.significand - 1)) == 0 &&
                     (is_legacy || number.exponent > number.least_exponent);
    int margin_shift = is_narrow ? 2 : 1;
    int twos = number.exponent - margin_shift - place;
    int rest_bits =
        bit_length(number.significand) + margin_shift + positive_part(twos) + bits_of_fives(-place);
    int divisor_bits = positive_part(-twos) + 1 + bits_of_fives(place);
    int tenfold_bits = positive_part(-twos) + 1 + bits_of_fives(positive_part(place) + 1);
    int bits = rest_bits > tenfold_bits ? rest_bits : tenfold_bits;
    int size = 2 + positive_part((divisor_bits + MARGIN_GROWTH_BITS) / LIMB_BITS - 1);

    state->rest = scaled(number.significand << margin_shift, -place, positive_part(twos), size);
    state->margin = scaled(1, -place, positive_part(twos), size);
    state->divisor = scaled(1, place, positive_part(-twos), size);
    state->upper_part = is_narrow && !is_legacy ? 2 : 1;
    /* A tie reads back as the even number. Legacy: it goes to the lower one. */
    state->includes_lower = !is_legacy && number.significand % 2 == 0;
    state->includes_upper = is_legacy || state->includes_lower;
    state->word_bits = !is_legacy || bits >= LONG_BITS ? 0 : bits < INT_BITS ? INT_BITS : LONG_BITS;
    state->reciprocal = nearly_one / natural_leading(&state->divisor);
}

static uint32_t take_digit(division *state)
{
    uint32_t digit = (uint32_t)(natural_leading(&state->rest) * state->reciprocal);

    natural_subtract_multiple(&state->rest, &state->divisor, digit);
    if (natural_compare(&state->rest, &state->divisor) < 0)
        return digit;
    natural_subtract_multiple(&state->rest, &state->divisor, 1);
    return digit + 1;
}

static int64_t wrapped(uint64_t value, int word_bits)
{
    return word_bits == INT_BITS ? (int32_t)value : (int64_t)value;
}

/*
 * Legacy: the test is made on ten times the numbers, in signed words that overflow. A sum that
 * does hides the way up; a margin that turns negative ends the digits. Neither end is included.
 */
static roundings roundings_in_words(const division *state)
{
    uint64_t rest = TEN * natural_low_bits(&state->rest);
    uint64_t margin = TEN * natural_low_bits(&state->margin);
    int64_t divisor = (int64_t)(TEN * natural_low_bits(&state->divisor));

    if (wrapped(margin, state->word_bits) <= 0)
        return (roundings){true, true};
    return (roundings){
        (int64_t)rest<wrapped(margin, state->word_bits), wrapped(rest + margin, state->word_bits)>
            divisor};
}

static roundings allowed_roundings(const division *state)
{
    if (state->word_bits)
        return roundings_in_words(state);

    int below = natural_compare(&state->margin, &state->rest);
    int above =
        natural_compare_sum(&state->rest, &state->margin, state->upper_part, &state->divisor);
    return (roundings){below > 0 || (below == 0 && state->includes_lower),
                       above > 0 || (above == 0 && state->includes_upper)};
}

/* If both ways are allowed, the nearer; if they are as near, to an even digit. */
static bool rounds_up(const division *state, roundings allowed, uint64_t digits)
{
    if (!allowed.down || !allowed.up)
        return allowed.up;

    int beyond_half = natural_compare_sum(&state->rest, &state->rest, 1, &state->divisor);
    return beyond_half > 0 || (beyond_half == 0 && digits % 2 == 1);
}

static decimal generate(binary number, digit_style style)
{
    division state;
    int first_place = estimate_place(number);
    decimal result = {0, first_place};

    begin_division(&state, number, first_place, style);
    for (;; result.exponent--) {
        result.significand = result.significand * TEN + take_digit(&state);
        roundings allowed = allowed_roundings(&state);
        /* Two digits are printed anyway. Legacy: a zero from too high an estimate counts as one. */
        bool has_two =
            style == DIGITS_LEGACY ? result.exponent < first_place : result.significand >= TEN;
        if (has_two && (allowed.down || allowed.up)) {
            result.significand += rounds_up(&state, allowed, result.significand);
            return result;
        }
        natural_multiply(&state.rest, TEN);
        natural_multiply(&state.margin, TEN);
    }
}

/* Legacy: a long keeps its digits, down to the greatest power of ten in a quarter of the gap. */
static decimal round_long(binary number)
{
    uint64_t gap = UINT64_C(1) << number.exponent;
    uint64_t unit = 1;
    int exponent = 0;

    for (; unit * TEN <= gap / 4; unit *= TEN)
        exponent++;
    return (decimal){(number.significand * gap + unit / 2) / unit, exponent};
}

decimal decimal_for(binary number, digit_style style)
{
    if (number.significand == 0)
        return (decimal){0, 0};
    /* A whole number whose neighbours are no further than 1 away needs all its digits. */
    if (number.exponent <= 0 && __builtin_ctzll(number.significand) >= -number.exponent)
        return (decimal){number.significand >> -number.exponent, 0};
    if (style == DIGITS_LEGACY && number.exponent > 0 &&
        bit_length(number.significand) + number.exponent < LONG_BITS)
        return round_long(number);
    return generate(number, style);
}
