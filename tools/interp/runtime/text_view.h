/* Views of a string's text, and of a number's digits. */
#ifndef INTERP_TEXT_VIEW_H
#define INTERP_TEXT_VIEW_H

#include "classfile/base/unicode.h"

#include <cpool/string.h>

static inline bool text_has_span(cpool_text text, int64_t offset, int64_t count)
{
    return offset >= 0 && count >= 0 && (uint64_t)(offset + count) <= text.length;
}

static inline encoded_text from_text(cpool_text text)
{
    return text.wide ? from_utf16(text.units, text.length) : from_latin1(text.units, text.length);
}

enum {
    DECIMAL = 10,
    LONG_BITS = 64
};

typedef struct {
    char units[LONG_BITS + 1];
} digit_room;

/* Inline, so that a constant radix needs no division. */
static inline cpool_text spell_digits(digit_room *room, uint64_t magnitude, bool negative,
                                      unsigned radix)
{
    char *end = room->units + sizeof room->units;
    char *start = end;

    do {
        *--start = "0123456789abcdefghijklmnopqrstuvwxyz"[magnitude % radix];
        magnitude /= radix;
    } while (magnitude > 0);
    if (negative)
        *--start = '-';
    return cpool_text_latin1(start, (size_t)(end - start));
}

static inline uint64_t magnitude_of(int64_t value)
{
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

#endif
