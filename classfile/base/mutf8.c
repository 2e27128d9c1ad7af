/* Validates, decodes and encodes modified UTF-8. */
#include "classfile/base/word.h"

#include <cpool/mutf8.h>

enum {
    ONE_BYTE_LIMIT = 0x80,
    TWO_BYTE_LIMIT = 0x800,
    CONTINUATION = 0x80,
    TWO_BYTE_LEAD = 0xC0,
    THREE_BYTE_LEAD = 0xE0,
    FOUR_BYTE_LEAD = 0xF0,
    PAYLOAD_BITS = 6,
    PAYLOAD_MASK = 0x3F,

    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    FIRST_SUPPLEMENTARY = 0x10000,
    REPLACEMENT = 0xFFFD
};

bool cpool_mutf8_is_ascii(cpool_bytes text)
{
    uint64_t seen = 0;

    if (text.size < sizeof seen) {
        for (size_t i = 0; i < text.size; i++)
            seen |= text.data[i];
    } else {
        size_t last = text.size - sizeof seen;
        for (size_t i = 0; i < last; i += sizeof seen)
            seen |= word_at(text.data + i);
        seen |= word_at(text.data + last);
    }
    return (seen & TOP_BITS) == 0;
}

/* True if all eight bytes lie in 01..7F: subtracting 1 sets the top bit of a NUL. */
static bool is_plain_word(const uint8_t *at)
{
    uint64_t word = word_at(at);
    return ((word | (word - EACH_BYTE(1))) & TOP_BITS) == 0;
}

/* How many leading bytes are known at a glance to be one-byte units. */
static size_t plain_prefix(cpool_bytes text)
{
    const size_t word = sizeof(uint64_t);
    size_t offset = 0;

    if (text.size < word) {
        while (offset < text.size && text.data[offset] != 0 && text.data[offset] < ONE_BYTE_LIMIT)
            offset++;
        return offset;
    }
    for (; offset + word < text.size; offset += word) {
        if (!is_plain_word(text.data + offset))
            return offset;
    }
    return is_plain_word(text.data + text.size - word) ? text.size : offset;
}

static size_t encoded_size(unsigned unit)
{
    if (unit != 0 && unit < ONE_BYTE_LIMIT)
        return 1;
    return unit < TWO_BYTE_LIMIT ? 2 : 3;
}

/* Returns the bytes taken: 0 if no unit starts here. */
static inline size_t decode(cpool_bytes text, size_t offset, uint16_t *unit)
{
    unsigned lead = text.data[offset];

    *unit = (uint16_t)lead;
    if (lead < ONE_BYTE_LIMIT)
        return 1;
    if (lead < TWO_BYTE_LEAD || lead >= FOUR_BYTE_LEAD)
        return 0;

    size_t size = lead < THREE_BYTE_LEAD ? 2 : 3;
    unsigned value = lead - (size == 2 ? TWO_BYTE_LEAD : THREE_BYTE_LEAD);
    if (size > text.size - offset)
        return 0;
    for (size_t i = 1; i < size; i++) {
        unsigned byte = text.data[offset + i];
        if (byte < CONTINUATION || byte >= TWO_BYTE_LEAD)
            return 0;
        value = value << PAYLOAD_BITS | (byte & PAYLOAD_MASK);
    }
    *unit = (uint16_t)value;
    return size;
}

size_t cpool_mutf8_valid_prefix(cpool_bytes text, bool allow_overlong)
{
    size_t offset = plain_prefix(text);

    while (offset < text.size) {
        uint16_t unit;
        size_t size = decode(text, offset, &unit);
        size_t shortest = encoded_size(unit);

        if (size < shortest || (size > shortest && !allow_overlong))
            break;
        offset += size;
    }
    return offset;
}

uint16_t cpool_mutf8_next_unit(cpool_bytes text, size_t *offset)
{
    uint16_t unit;
    size_t size = decode(text, *offset, &unit);

    *offset += size ? size : 1;
    return size ? unit : REPLACEMENT;
}

static bool is_surrogate(uint32_t unit, uint32_t first)
{
    return unit >> SURROGATE_BITS == first >> SURROGATE_BITS;
}

uint32_t cpool_mutf8_next_code_point(cpool_bytes text, size_t *offset)
{
    if (text.data[*offset] < ONE_BYTE_LIMIT)
        return text.data[(*offset)++];

    uint32_t high = cpool_mutf8_next_unit(text, offset);
    size_t after = *offset;

    if (!is_surrogate(high, HIGH_SURROGATE) || after == text.size)
        return high;
    uint32_t low = cpool_mutf8_next_unit(text, &after);
    if (!is_surrogate(low, LOW_SURROGATE))
        return high;
    *offset = after;
    return FIRST_SUPPLEMENTARY + ((high - HIGH_SURROGATE) << SURROGATE_BITS) + low - LOW_SURROGATE;
}

size_t cpool_mutf8_to_utf16(cpool_bytes text, uint16_t *units)
{
    size_t count = 0;

    for (size_t offset = 0; offset < text.size;)
        units[count++] = cpool_mutf8_next_unit(text, &offset);
    return count;
}

size_t cpool_mutf8_from_utf16(const uint16_t *units, size_t count, uint8_t *out)
{
    static const uint8_t leads[] = {[2] = TWO_BYTE_LEAD, [3] = THREE_BYTE_LEAD};
    size_t written = 0;

    for (size_t i = 0; i < count; i++) {
        unsigned unit = units[i];
        size_t size = encoded_size(unit);

        for (size_t byte = size - 1; byte > 0; byte--, unit >>= PAYLOAD_BITS)
            out[written + byte] = (uint8_t)(CONTINUATION | (unit & PAYLOAD_MASK));
        out[written] = (uint8_t)(leads[size] | unit);
        written += size;
    }
    return written;
}
