/* Escaping text for terminals, Java literals and JSON. */
#include "support/escape.h"

#include "classfile/base/word.h"

bool needs_escape(uint32_t code_point)
{
    if (code_point < 0xA0)
        return code_point < ' ' || code_point >= 0x7F;
    return code_point == 0x061C || code_point == 0x200E || code_point == 0x200F || /* marks */
           (code_point >= 0x2028 && code_point <= 0x202E) || /* separators and overrides */
           (code_point >= 0x2066 && code_point <= 0x2069) || /* isolates */
           is_surrogate(code_point);
}

/* Sets a byte's top bit, given ASCII, only if some byte equals `byte`. */
static inline uint64_t equal_bytes(uint64_t word, uint8_t byte)
{
    return (word ^ EACH_BYTE(byte)) - EACH_BYTE(1);
}

/* True if no byte of `word` needs decoding or escaping. */
static inline bool is_ordinary(uint64_t word, escape_style style)
{
    uint64_t special = word | (word - EACH_BYTE(' ')) | (word + EACH_BYTE(1));

    if (style == ESCAPE_NOTHING)
        special = word | (word - EACH_BYTE(1));
    if (style > ESCAPE_PLAIN)
        special |= equal_bytes(word, '"') | equal_bytes(word, '\\');
    if (style == ESCAPE_JSON_IN_HTML)
        special |= equal_bytes(word, '<');
    return (special & TOP_BITS) == 0;
}

/* Nearly all text is printable ASCII, so it is tested eight bytes at a time. */
static size_t ordinary_prefix(const uint8_t *bytes, size_t size, escape_style style)
{
    const size_t step = sizeof(uint64_t);
    size_t count = 0;

    while (size - count >= step && is_ordinary(word_at(bytes + count), style))
        count += step;
    if (size >= step && size - count < step && is_ordinary(word_at(bytes + size - step), style))
        return size;
    while (count < size && is_ordinary(EACH_BYTE(bytes[count]), style))
        count++;
    return count;
}

/* The letter after the backslash, or NUL if the character has no short escape. */
static char short_escape(uint32_t code_point, escape_style style)
{
    static const char letters[] = {
        ['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n', ['\f'] = 'f', ['\r'] = 'r'};

    if (code_point == '"' || code_point == '\\')
        return (char)(style == ESCAPE_PLAIN ? 0 : code_point);
    return (char)(code_point < sizeof letters ? letters[code_point] : 0);
}

static void add_one(buffer *out, uint32_t code_point, encoding source, escape_style style)
{
    char letter = short_escape(code_point, style);

    if (style == ESCAPE_NOTHING) {
        buffer_add_code_point(out, is_surrogate(code_point) ? REPLACEMENT_CHARACTER : code_point);
    } else if (letter) {
        buffer_add_char(out, '\\');
        buffer_add_char(out, letter);
    } else if (source == ENCODING_UTF8 && is_surrogate(code_point) && style < ESCAPE_JSON) {
        buffer_add_string(out, "\\x");
        buffer_add_hex(out, code_point - STRAY_BYTE_BASE, 2);
    } else if (needs_escape(code_point) || (code_point == '<' && style == ESCAPE_JSON_IN_HTML)) {
        buffer_add_string(out, "\\u");
        buffer_add_hex(out, code_point, 4);
    } else {
        buffer_add_code_point(out, code_point);
    }
}

void add_in_style(buffer *out, encoded_text text, escape_style style)
{
    size_t offset = 0;

    while (offset < text.length) {
        if (text.encoding != ENCODING_UTF16) {
            const uint8_t *rest = (const uint8_t *)text.data + offset;
            size_t count = ordinary_prefix(rest, text.length - offset, style);

            buffer_add(out, rest, count);
            offset += count;
            if (offset == text.length)
                return;
        }
        add_one(out, cpool_next_code_point(text, &offset), text.encoding, style);
    }
}

void add_escaped(buffer *out, encoded_text text)
{
    add_in_style(out, text, ESCAPE_PLAIN);
}

void add_quoted(buffer *out, encoded_text text)
{
    buffer_add_char(out, '"');
    add_in_style(out, text, ESCAPE_JAVA);
    buffer_add_char(out, '"');
}

void add_quoted_prefix(buffer *out, encoded_text text, size_t limit)
{
    size_t end = 0;

    for (; limit > 0 && end < text.length; limit--)
        (void)cpool_next_code_point(text, &end);
    add_quoted(out, (encoded_text){text.data, end, text.encoding});
    if (end < text.length)
        buffer_add_string(out, "...");
}

void add_utf8(buffer *out, encoded_text text)
{
    add_in_style(out, text, ESCAPE_NOTHING);
}

void add_mutf8(buffer *out, encoded_text text)
{
    char *room = buffer_reserve(out, text.length * CPOOL_MUTF8_UNIT_MAX);

    out->size += cpool_to_mutf8(text, (uint8_t *)room);
}
