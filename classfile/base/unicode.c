/* UTF-8, modified UTF-8 and UTF-16. The first two share one form of byte sequence. */
#include "classfile/base/unicode.h"

#include "classfile/base/word.h"

enum {
    ONE_BYTE_LIMIT = 0x80,
    TWO_BYTE_LIMIT = 0x800,
    CONTINUATION = 0x80,
    TWO_BYTE_LEAD = 0xC0,
    THREE_BYTE_LEAD = 0xE0,
    FOUR_BYTE_LEAD = 0xF0,
    PAYLOAD_BITS = 6,
    PAYLOAD_MASK = 0x3F,
    LAST_CODE_POINT = 0x10FFFF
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

static size_t utf8_size(uint32_t code_point)
{
    if (code_point < TWO_BYTE_LIMIT)
        return code_point < ONE_BYTE_LIMIT ? 1 : 2;
    return code_point < FIRST_SUPPLEMENTARY ? 3 : 4;
}

static size_t mutf8_size(uint32_t unit)
{
    return unit == 0 ? 2 : utf8_size(unit);
}

/* Returns the bytes taken: 0 if no sequence of at most `longest` starts here. */
static inline size_t read_sequence(cpool_bytes text, size_t offset, size_t longest, uint32_t *value)
{
    uint32_t lead = *value = text.data[offset];

    if (lead < ONE_BYTE_LIMIT)
        return 1;
    size_t size = lead < THREE_BYTE_LEAD ? 2 : lead < FOUR_BYTE_LEAD ? 3 : 4;
    if (lead < TWO_BYTE_LEAD || size > longest || size > text.size - offset)
        return 0;
    *value = lead & (0xFFU >> size); /* A lead above F7 gives a value past the last code point. */
    for (size_t i = 1; i < size; i++) {
        uint32_t byte = text.data[offset + i];
        if (byte < CONTINUATION || byte >= TWO_BYTE_LEAD)
            return 0;
        *value = *value << PAYLOAD_BITS | (byte & PAYLOAD_MASK);
    }
    return size;
}

static size_t write_sequence(uint32_t value, size_t size, uint8_t *out)
{
    static const uint8_t leads[] = {[2] = TWO_BYTE_LEAD, THREE_BYTE_LEAD, FOUR_BYTE_LEAD};

    for (size_t i = size - 1; i > 0; i--, value >>= PAYLOAD_BITS)
        out[i] = (uint8_t)(CONTINUATION | (value & PAYLOAD_MASK));
    out[0] = (uint8_t)(leads[size] | value);
    return size;
}

size_t cpool_mutf8_valid_prefix(cpool_bytes text, bool allow_overlong)
{
    size_t offset = plain_prefix(text);

    while (offset < text.size) {
        uint32_t unit;
        size_t size = read_sequence(text, offset, CPOOL_MUTF8_UNIT_MAX, &unit);
        size_t shortest = mutf8_size(unit);

        if (size < shortest || (size > shortest && !allow_overlong))
            break;
        offset += size;
    }
    return offset;
}

uint16_t cpool_mutf8_next_unit(cpool_bytes text, size_t *offset)
{
    uint32_t unit;
    size_t size = read_sequence(text, *offset, CPOOL_MUTF8_UNIT_MAX, &unit);

    *offset += size ? size : 1;
    return size ? (uint16_t)unit : REPLACEMENT_CHARACTER;
}

static uint32_t next_in_utf8(cpool_bytes text, size_t *offset)
{
    uint32_t code_point;
    size_t size = read_sequence(text, *offset, UTF8_MAX, &code_point);

    if (size != utf8_size(code_point) || code_point > LAST_CODE_POINT || is_surrogate(code_point))
        return STRAY_BYTE_BASE + text.data[(*offset)++];
    *offset += size;
    return code_point;
}

static inline uint32_t next_unit(encoded_text text, size_t *offset)
{
    if (text.encoding == ENCODING_UTF16)
        return ((const uint16_t *)text.data)[(*offset)++];
    if (text.encoding == ENCODING_LATIN1 || ((const uint8_t *)text.data)[*offset] < ONE_BYTE_LIMIT)
        return ((const uint8_t *)text.data)[(*offset)++];
    return cpool_mutf8_next_unit(cpool_bytes_at(text.data, text.length), offset);
}

uint32_t cpool_next_code_point(encoded_text text, size_t *offset)
{
    if (text.encoding == ENCODING_UTF8)
        return next_in_utf8(cpool_bytes_at(text.data, text.length), offset);

    uint32_t high = next_unit(text, offset);
    size_t after = *offset;

    if (!is_half_of_pair(high, HIGH_SURROGATE) || after == text.length)
        return high;
    uint32_t low = next_unit(text, &after);
    if (!is_half_of_pair(low, LOW_SURROGATE))
        return high;
    *offset = after;
    return FIRST_SUPPLEMENTARY + ((high - HIGH_SURROGATE) << SURROGATE_BITS) + low - LOW_SURROGATE;
}

uint32_t cpool_mutf8_next_code_point(cpool_bytes text, size_t *offset)
{
    return cpool_next_code_point(from_mutf8(text), offset);
}

uint32_t cpool_next_in_utf16_bytes(cpool_bytes text, size_t *offset, bool little_endian)
{
    uint16_t units[2] = {0};
    size_t used = 0;

    for (size_t i = 0, at = *offset; i < 2 && at + 2 <= text.size; i++, at += 2)
        units[i] = (uint16_t)(text.data[at + little_endian] << 8 | text.data[at + !little_endian]);
    uint32_t code_point = cpool_next_code_point(from_utf16(units, 2), &used);
    *offset += 2 * used;
    return code_point;
}

size_t cpool_put_utf16(uint32_t code_point, uint16_t *out)
{
    out[0] = (uint16_t)code_point;
    if (code_point < FIRST_SUPPLEMENTARY)
        return 1;
    out[0] = (uint16_t)(HIGH_SURROGATE + ((code_point - FIRST_SUPPLEMENTARY) >> SURROGATE_BITS));
    out[1] = (uint16_t)(LOW_SURROGATE + code_point % (1U << SURROGATE_BITS));
    return 2;
}

size_t cpool_put_utf8(uint32_t code_point, uint8_t *out)
{
    return write_sequence(code_point, utf8_size(code_point), out);
}

size_t cpool_put_mutf8(uint32_t code_point, uint8_t *out)
{
    uint16_t units[2];
    size_t size = 0;

    for (size_t i = 0, count = cpool_put_utf16(code_point, units); i < count; i++)
        size += write_sequence(units[i], mutf8_size(units[i]), out + size);
    return size;
}

size_t cpool_to_utf16(encoded_text text, uint16_t *out)
{
    size_t count = 0;

    for (size_t offset = 0; offset < text.length;) {
        uint32_t code_point = cpool_next_code_point(text, &offset);
        bool is_stray = text.encoding == ENCODING_UTF8 && is_surrogate(code_point);
        count += cpool_put_utf16(is_stray ? REPLACEMENT_CHARACTER : code_point, out + count);
    }
    return count;
}

size_t cpool_to_mutf8(encoded_text text, uint8_t *out)
{
    size_t size = 0;

    for (size_t offset = 0; offset < text.length;)
        size += cpool_put_mutf8(cpool_next_code_point(text, &offset), out + size);
    return size;
}

size_t cpool_mutf8_to_utf16(cpool_bytes text, uint16_t *units)
{
    return cpool_to_utf16(from_mutf8(text), units);
}

size_t cpool_mutf8_from_utf16(const uint16_t *units, size_t count, uint8_t *out)
{
    return cpool_to_mutf8(from_utf16(units, count), out);
}
