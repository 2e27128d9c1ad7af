/* Reading code points from each encoding. */
#include "support/encoding.h"

#include <cpool/mutf8.h>

enum {
    LAST_CODE_POINT = 0x10FFFF
};

static uint32_t next_in_utf8(const uint8_t *bytes, size_t size, size_t *offset)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = bytes[(*offset)++];

    if (lead < 0x80)
        return lead;
    size_t following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead >= 0xF8 || following > size - *offset)
        return STRAY_BYTE_BASE + lead;

    uint32_t code_point = lead & (0x3FU >> following);
    for (size_t i = 0; i < following; i++) {
        if ((bytes[*offset + i] & 0xC0) != 0x80)
            return STRAY_BYTE_BASE + lead;
        code_point = code_point << 6 | (bytes[*offset + i] & 0x3FU);
    }
    if (code_point < least[following] || code_point > LAST_CODE_POINT || is_surrogate(code_point))
        return STRAY_BYTE_BASE + lead;
    *offset += following;
    return code_point;
}

static uint32_t next_in_utf16(const uint16_t *units, size_t length, size_t *offset)
{
    uint32_t unit = units[(*offset)++];

    if ((unit & 0xFC00) != 0xD800 || *offset == length || (units[*offset] & 0xFC00) != 0xDC00)
        return unit;
    return 0x10000 + ((unit & 0x3FF) << 10 | (units[(*offset)++] & 0x3FFU));
}

uint32_t next_code_point(encoded_text text, size_t *offset)
{
    switch (text.encoding) {
    case ENCODING_MUTF8:
        return cpool_mutf8_next_code_point(cpool_bytes_at(text.data, text.length), offset);
    case ENCODING_UTF8:
        return next_in_utf8(text.data, text.length, offset);
    case ENCODING_UTF16:
        return next_in_utf16(text.data, text.length, offset);
    case ENCODING_LATIN1:
        break;
    }
    return ((const uint8_t *)text.data)[(*offset)++];
}
