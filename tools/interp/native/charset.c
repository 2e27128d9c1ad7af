/* The natives behind getBytes and new String(bytes), which replace bad input exactly as the JDK
 * does. */
#include "interp/native/native.h"
#include "interp/runtime/text_view.h"
#include "support/buffer.h"

#include <string.h>

enum {
    ASCII_MAX = 0x7f,
    BYTE_BITS = 8,
    BYTE_ORDER_MARK = 0xfeff,
    SWAPPED_MARK = 0xfffe,
    TRAIL_MIN = 0x80,
    TRAIL_MAX = 0xbf,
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

static bool charset_argument(native_call *call, unsigned index, charset *found)
{
    static const char *const names[CHARSET_COUNT] = {"UTF-8",  "ISO-8859-1", "US-ASCII",
                                                     "UTF-16", "UTF-16BE",   "UTF-16LE"};
    cpool_text name;

    if (!vm_native_text(call, index, &name))
        return false;
    for (*found = 0; *found < CHARSET_COUNT; (*found)++) {
        if (cpool_text_equal(name, cpool_text_latin1(names[*found], strlen(names[*found]))))
            return true;
    }
    return vm_unsupported(call->machine, "that charset");
}

static void append_code_point(cpool_builder *text, uint32_t code_point)
{
    uint16_t units[2];
    cpool_builder_append(text, cpool_text_utf16(units, cpool_put_utf16(code_point, units)));
}

/*
 * The bytes that one U+FFFD replaces: the longest start of a well-formed sequence (Unicode table
 * 3-7), or a whole surrogate.
 */
static size_t malformed_size(const uint8_t *bytes, size_t size)
{
    uint8_t lead = bytes[0];
    int least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : TRAIL_MIN;
    int most = lead == 0xf4 ? 0x8f : TRAIL_MAX;

    if (lead < 0xe0 || lead > 0xf4 || size == 1 || bytes[1] < least || bytes[1] > most)
        return 1;
    return size > 2 && bytes[2] >= TRAIL_MIN && bytes[2] <= TRAIL_MAX ? 3 : 2;
}

/* Decodes one sequence that is not ASCII, and returns its size. */
static size_t decode_sequence(cpool_builder *text, const uint8_t *bytes, size_t size)
{
    size_t used = 0;
    uint32_t code_point = cpool_next_code_point(from_utf8(cpool_bytes_at(bytes, size)), &used);

    append_code_point(text, is_surrogate(code_point) ? REPLACEMENT_CHARACTER : code_point);
    return is_surrogate(code_point) ? malformed_size(bytes, size) : used;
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

static void decode_utf16(cpool_builder *text, const uint8_t *bytes, size_t size, charset set,
                         rulebook *rules)
{
    uint32_t mark = set == UTF_16 && size >= 2 ? cpool_u2(bytes) : 0;
    bool little = set == UTF_16LE || mark == SWAPPED_MARK;

    for (size_t at = mark == BYTE_ORDER_MARK || mark == SWAPPED_MARK ? 2 : 0; at < size;) {
        uint32_t unit = HIGH_SURROGATE; /* An odd byte at the end is as bad. */
        if (size - at >= 2)
            unit = cpool_next_in_utf16_bytes(cpool_bytes_at(bytes, size), &at, little);
        if (is_half_of_pair(unit, HIGH_SURROGATE))
            at += 2; /* Whatever follows goes with it. */
        bool malformed =
            is_surrogate(unit) ||
            (unit == SWAPPED_MARK && !vm_rule_holds(rules, RULE_UTF16_MAY_HOLD_A_SWAPPED_MARK));
        append_code_point(text, malformed ? REPLACEMENT_CHARACTER : unit);
    }
}

static bool encodings_decode(native_call *call)
{
    charset set;
    cpool_builder text;
    size_t size = (size_t)native_int(call, 2);
    const uint8_t *bytes =
        vm_native_array_range(call, 0, 'B', native_int(call, 1), native_int(call, 2));

    if (!bytes || !charset_argument(call, 3, &set))
        return false;
    cpool_builder_init(&text);
    if (set == ISO_8859_1)
        cpool_builder_append(&text, cpool_text_latin1(bytes, size));
    else if (set == UTF_8 || set == US_ASCII)
        decode_beyond_ascii(&text, bytes, size, set == UTF_8);
    else
        decode_utf16(&text, bytes, size, set, vm_rules(call->machine));
    return vm_native_return_built(call, &text, ORIGIN_LIBRARY);
}

static void encode_bytewise(buffer *out, cpool_text text, charset set)
{
    uint32_t largest = set == US_ASCII ? ASCII_MAX : UINT8_MAX;

    for (size_t at = 0; at < text.length;) {
        uint32_t code_point =
            text.wide ? cpool_next_code_point(from_text(text), &at) : cpool_text_at(text, at++);
        if (set == UTF_8 && code_point > ASCII_MAX && !is_surrogate(code_point))
            buffer_add_code_point(out, code_point);
        else
            buffer_add_char(out, (char)(code_point > largest ? '?' : code_point));
    }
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
    for (size_t at = 0; at < text.length;) {
        size_t start = at;
        bool lone = is_surrogate(cpool_next_code_point(from_text(text), &at));
        for (; start < at; start++)
            write_unit(out, lone ? REPLACEMENT_CHARACTER : cpool_text_at(text, start),
                       set == UTF_16LE);
    }
}

static bool encodings_encode(native_call *call)
{
    cpool_text text;
    charset set;
    buffer out = {0};

    if (!vm_native_text(call, 0, &text) || !charset_argument(call, 1, &set))
        return false;
    if (set == UTF_8 || set == ISO_8859_1 || set == US_ASCII)
        encode_bytewise(&out, text, set);
    else
        encode_utf16(&out, text, set);
    cpool_array *bytes = vm_native_return_array(call, 'B', out.size);
    if (bytes && out.size > 0)
        memcpy(cpool_array_elements(bytes), out.data, out.size);
    buffer_free(&out);
    return bytes != NULL;
}

const native_method vm_charset_natives[] = {
    {"java/lang/Encodings", "encode", "(Ljava/lang/String;Ljava/lang/String;)[B", encodings_encode},
    {"java/lang/Encodings", "decodeChecked", "([BIILjava/lang/String;)Ljava/lang/String;",
     encodings_decode},
    {0},
};
