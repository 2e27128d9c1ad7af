/* Two helpers for views of a string's text. */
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

#endif
