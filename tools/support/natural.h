/* Natural numbers as wide as printing a double makes them, and the little arithmetic it needs. */
#ifndef SUPPORT_NATURAL_H
#define SUPPORT_NATURAL_H

#include <stdint.h>

enum {
    LIMB_BITS = 32,
    NATURAL_LIMBS_MAX = 25 /* the least normal double is divided by 2^768 */
};

/* Operands have the same size, which the caller has chosen so that every result fits. */
typedef struct {
    int size;                          /* at least 2 */
    uint32_t limbs[NATURAL_LIMBS_MAX]; /* the lowest first */
} natural;

static inline natural natural_of(uint64_t value, int size)
{
    return (natural){size, {(uint32_t)value, (uint32_t)(value >> LIMB_BITS)}};
}

static inline uint64_t natural_low_bits(const natural *number)
{
    return (uint64_t)number->limbs[1] << LIMB_BITS | number->limbs[0];
}

/* The value of the top three limbs, in units of the top one. */
static inline double natural_leading(const natural *number)
{
    const uint32_t *top = &number->limbs[number->size - 1];

    return top[0] + top[-1] * 0x1p-32 + (number->size > 2 ? top[-2] * 0x1p-64 : 0);
}

static inline void natural_multiply(natural *number, uint32_t factor)
{
    uint64_t carry = 0;

    for (int i = 0; i < number->size; i++) {
        carry += (uint64_t)number->limbs[i] * factor;
        number->limbs[i] = (uint32_t)carry;
        carry >>= LIMB_BITS;
    }
}

static inline void natural_subtract_multiple(natural *number, const natural *other, uint32_t times)
{
    uint64_t owed = 0;

    for (int i = 0; i < number->size; i++) {
        owed += (uint64_t)other->limbs[i] * times;
        uint32_t borrow = number->limbs[i] < (uint32_t)owed;
        number->limbs[i] -= (uint32_t)owed;
        owed = (owed >> LIMB_BITS) + borrow;
    }
}

/* The sign of left - right. */
static inline int natural_compare(const natural *left, const natural *right)
{
    for (int i = left->size; i-- > 0;)
        if (left->limbs[i] != right->limbs[i])
            return left->limbs[i] > right->limbs[i] ? 1 : -1;
    return 0;
}

/* The sign of left + times * addend - right. */
static inline int natural_compare_sum(const natural *left, const natural *addend, uint32_t times,
                                      const natural *right)
{
    uint64_t carry = 0;
    int sign = 0;

    for (int i = 0; i < left->size; i++) {
        carry += (uint64_t)addend->limbs[i] * times + left->limbs[i];
        if ((uint32_t)carry != right->limbs[i])
            sign = (uint32_t)carry > right->limbs[i] ? 1 : -1;
        carry >>= LIMB_BITS;
    }
    return sign;
}

#endif
