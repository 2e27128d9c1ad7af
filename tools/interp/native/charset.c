/* The natives behind getBytes and new String(bytes), which replace bad input exactly as the JDK
 * does. */
#include "interp/native/native.h"
#include "interp/runtime/text_view.h"
#include "support/buffer.h"

#include <string.h>

enum {
    ASCII_MAX = 0x7f,
    BYTE_BITS = 8,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_BITS = 10,
    SURROGATE_MASK = (1 << SURROGATE_BITS) - 1,
    SUPPLEMENTARY = 0x10000,
    BYTE_ORDER_MARK = 0xfeff,
    SWAPPED_MARK = 0xfffe,
    REPLACEMENT = 0xfffd,
    TRAIL_MIN = 0x80,
    TRAIL_MAX = 0xbf,
    TRAIL_BITS = 6,
    TRAIL_MASK = (1 << TRAIL_BITS) - 1,
};

typedef enum {
    UTF_8,
    ISO_8859_1,
    US_ASCII,
    UTF_16,
    UTF_16BE,
    UTF_16LE,
    CHARSET_COUNT
} charset;

/* The well-formed UTF-8 sequences (Unicode table 3-7), but for surrogates, which Java reads whole.
 */
static const struct utf8_form {
    uint8_t lead_min, lead_max, second_min, second_max, size;
} utf8_forms[] = {
    {0xc2, 0xdf, 0x80, 0xbf, 2},
    {0xe0, 0xe0, 0xa0, 0xbf, 3},
    {0xe1, 0xef, 0x80, 0xbf, 3},
    {0xf0, 0xf0, 0x90, 0xbf, 4},
    {0xf1, 0xf3, 0x80, 0xbf, 4},
    {0xf4, 0xf4, 0x80, 0x8f, 4},
    {0},
};

static bool charset_argument(native_call *call, unsigned index, charset *found)
{
    static const char *const names[CHARSET_COUNT] = {"UTF-8",  "ISO-8859-1", "US-ASCII",
                                                     "UTF-16", "UTF-16BE",   "UTF-16LE"};
    cpool_text name;

    if (!native_text(call, index, &name))
        return false;
    for (*found = 0; *found < CHARSET_COUNT; (*found)++) {
        if (cpool_text_equal(name, cpool_text_latin1(names[*found], strlen(names[*found]))))
            return true;
    }
    return native_unsupported(call, "that charset");
}

static bool is_half(uint32_t unit, uint32_t half)
{
    return (unit & ~(uint32_t)SURROGATE_MASK) == half;
}

static void append_unit(cpool_builder *text, uint32_t unit)
{
    uint16_t narrowed = (uint16_t)unit;
    cpool_builder_append(text, cpool_text_utf16(&narrowed, 1));
}

/* Decodes one sequence that is not ASCII, and returns its size. */
static size_t decode_sequence(cpool_builder *text, const uint8_t *bytes, size_t size)
{
    const struct utf8_form *form = utf8_forms;
    size_t used = 1;

    while (form->size && (bytes[0] < form->lead_min || bytes[0] > form->lead_max))
        form++;
    uint32_t code_point = bytes[0] & ((unsigned)ASCII_MAX >> form->size);
    for (; used < form->size && used < size; used++) {
        if (bytes[used] < (used == 1 ? form->second_min : TRAIL_MIN) ||
            bytes[used] > (used == 1 ? form->second_max : TRAIL_MAX))
            break;
        code_point = code_point << TRAIL_BITS | (bytes[used] & TRAIL_MASK);
    }
    if (used != form->size || is_surrogate(code_point)) {
        code_point = REPLACEMENT;
    } else if (code_point >= SUPPLEMENTARY) {
        append_unit(text, HIGH_SURROGATE + ((code_point - SUPPLEMENTARY) >> SURROGATE_BITS));
        code_point = LOW_SURROGATE + (code_point & SURROGATE_MASK);
    }
    append_unit(text, code_point);
    return used;
}

static void decode_beyond_ascii(cpool_builder *text, const uint8_t *bytes, size_t size, bool utf8)
{
    for (size_t at = 0; at < size;) {
        size_t start = at;
        while (at < size && bytes[at] <= ASCII_MAX)
            at++;
        cpool_builder_append(text, cpool_text_latin1(bytes + start, at - start));
        if (at < size)
            at += decode_sequence(text, bytes + at, utf8 ? size - at : 1);
    }
}

static uint32_t read_unit(const uint8_t *bytes, bool little)
{
    return (uint32_t)bytes[little] << BYTE_BITS | bytes[!little];
}

static void decode_utf16(cpool_builder *text, const uint8_t *bytes, size_t size, charset set,
                         rulebook *rules)
{
    uint32_t mark = set == UTF_16 && size >= 2 ? read_unit(bytes, false) : 0;
    bool little = set == UTF_16LE || mark == SWAPPED_MARK;

    for (size_t at = mark == BYTE_ORDER_MARK || mark == SWAPPED_MARK ? 2 : 0; at < size; at += 2) {
        uint32_t unit = size - at >= 2 ? read_unit(bytes + at, little) : REPLACEMENT;
        if (is_half(unit, HIGH_SURROGATE)) {
            /* Whatever follows goes with it. */
            at += 2;
            uint32_t low = at + 2 <= size ? read_unit(bytes + at, little) : 0;
            if (is_half(low, LOW_SURROGATE)) {
                append_unit(text, unit);
                append_unit(text, low);
                continue;
            }
        }
        bool malformed =
            is_surrogate(unit) ||
            (unit == SWAPPED_MARK && !rule_holds(rules, RULE_UTF16_MAY_HOLD_A_SWAPPED_MARK));
        append_unit(text, malformed ? REPLACEMENT : unit);
    }
}

static bool encodings_decode(native_call *call)
{
    charset set;
    cpool_builder text;
    size_t size = (size_t)native_int(call, 2);
    const uint8_t *bytes =
        native_array_range(call, 0, 'B', native_int(call, 1), native_int(call, 2));

    if (!bytes || !charset_argument(call, 3, &set))
        return false;
    cpool_builder_init(&text);
    if (set == ISO_8859_1)
        cpool_builder_append(&text, cpool_text_latin1(bytes, size));
    else if (set == UTF_8 || set == US_ASCII)
        decode_beyond_ascii(&text, bytes, size, set == UTF_8);
    else
        decode_utf16(&text, bytes, size, set, native_rules(call));
    return native_return_built(call, &text, ORIGIN_LIBRARY);
}

static bool pair_at(cpool_text text, size_t index)
{
    return is_half(cpool_text_at(text, index), HIGH_SURROGATE) && index + 1 < text.length &&
           is_half(cpool_text_at(text, index + 1), LOW_SURROGATE);
}

static void encode_utf8(buffer *out, cpool_text text)
{
    for (size_t at = 0; at < text.length;) {
        uint32_t code_point = next_code_point(from_text(text), &at);
        buffer_add_code_point(out, is_surrogate(code_point) ? '?' : code_point);
    }
}

static void encode_narrow(buffer *out, cpool_text text, uint32_t largest)
{
    for (size_t i = 0; i < text.length; i += pair_at(text, i) ? 2 : 1)
        buffer_add_char(out,
                        (char)(cpool_text_at(text, i) > largest ? '?' : cpool_text_at(text, i)));
}

static void write_unit(buffer *out, uint32_t unit, bool little)
{
    buffer_add_char(out, (char)(little ? unit : unit >> BYTE_BITS));
    buffer_add_char(out, (char)(little ? unit >> BYTE_BITS : unit));
}

static void encode_utf16(buffer *out, cpool_text text, charset set)
{
    if (set == UTF_16 && text.length > 0)
        write_unit(out, BYTE_ORDER_MARK, false);
    for (size_t i = 0; i < text.length; i++) {
        uint32_t unit = cpool_text_at(text, i);
        bool lone = is_surrogate(unit) && !pair_at(text, i) && !(i > 0 && pair_at(text, i - 1));
        write_unit(out, lone ? REPLACEMENT : unit, set == UTF_16LE);
    }
}

static bool encodings_encode(native_call *call)
{
    cpool_text text;
    charset set;
    buffer out = {0};

    if (!native_text(call, 0, &text) || !charset_argument(call, 1, &set))
        return false;
    if (set == UTF_8)
        encode_utf8(&out, text);
    else if (set == ISO_8859_1 || set == US_ASCII)
        encode_narrow(&out, text, set == US_ASCII ? ASCII_MAX : UINT8_MAX);
    else
        encode_utf16(&out, text, set);
    cpool_array *bytes = native_return_array(call, 'B', out.size);
    if (bytes && out.size > 0)
        memcpy(cpool_array_elements(bytes), out.data, out.size);
    buffer_free(&out);
    return bytes != NULL;
}

const native_method charset_natives[] = {
    {"java/lang/Encodings", "encode", "(Ljava/lang/String;Ljava/lang/String;)[B", encodings_encode},
    {"java/lang/Encodings", "decodeChecked", "([BIILjava/lang/String;)Ljava/lang/String;",
     encodings_decode},
    {0},
};
