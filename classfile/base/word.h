/* Testing eight bytes of text at a time. */
#ifndef CPOOL_WORD_H
#define CPOOL_WORD_H

#include <cpool/bytes.h>

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))
#define TOP_BITS EACH_BYTE(0x80)

static inline uint64_t word_at(const uint8_t *at)
{
    uint64_t word;

    memcpy(&word, at, sizeof word);
    return word;
}

/* Not 0 if, and only if, some byte of `word` is 0. */
static inline uint64_t zero_bytes(uint64_t word)
{
    return (word - EACH_BYTE(1)) & ~word & TOP_BITS;
}

#endif
