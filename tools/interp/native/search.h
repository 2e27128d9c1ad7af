/* What the natives on text share. */
#ifndef INTERP_NATIVE_SEARCH_H
#define INTERP_NATIVE_SEARCH_H

#include "text/encoding.h"

#include <cpool/string.h>

/* The first place from `start` where `wanted` lies wholly before `end`, or -1. Both are clamped. */
int32_t search_forward(cpool_text text, cpool_text wanted, int32_t start, int32_t end);

static inline bool text_has_span(cpool_text text, int64_t offset, int64_t count)
{
    return offset >= 0 && count >= 0 && (uint64_t)(offset + count) <= text.length;
}

static inline encoded_text from_text(cpool_text text)
{
    return text.wide ? from_utf16(text.units, text.length) : from_latin1(text.units, text.length);
}

#endif
