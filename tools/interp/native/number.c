/* The natives behind the boxes: numbers to digits, digits to numbers, and bit patterns. */
#include "interp/native/native_call.h"
#include "interp/native/unicode.h"
#include "interp/runtime/text_view.h"
#include "stringtable/execution.h"
#include "support/floats.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    RADIX_MIN = 2,
    RADIX_MAX = 36
};

static unsigned radix_argument(const native_call *call, unsigned index)
{
    int32_t radix = native_int(call, index);
    return radix < RADIX_MIN || radix > RADIX_MAX ? DECIMAL : (unsigned)radix;
}

static bool return_digits(native_call *call, uint64_t magnitude, bool negative)
{
    digit_room room;
    unsigned radix = radix_argument(call, 1);
    cpool_text digits = radix == DECIMAL ? spell_digits(&room, magnitude, negative, DECIMAL)
                                         : spell_digits(&room, magnitude, negative, radix);

    return vm_native_return_text(call, digits, ORIGIN_LIBRARY);
}

static bool numerals_signed(native_call *call)
{
    return return_digits(call, magnitude_of(native_long(call, 0)), native_long(call, 0) < 0);
}

static bool numerals_unsigned(native_call *call)
{
    return return_digits(call, (uint64_t)native_long(call, 0), false);
}

static bool builder_write_decimal(native_call *call)
{
    digit_room room;
    int64_t value = native_long(call, 0);
    int32_t at = native_int(call, 2);
    cpool_text digits = spell_digits(&room, magnitude_of(value), value < 0, DECIMAL);
    const cpool_array *units = vm_native_array(call, 1, 'C');

    if (!units)
        return false;
    if (at < 0 || (int32_t)digits.length > units->length - at)
        return native_return_int(call, -1);
    cpool_text_copy((uint16_t *)cpool_array_elements(units) + at, true, digits);
    return native_return_int(call, at + (int32_t)digits.length);
}

/* Reads the arguments (String text, int start, int radix). False if they spell no number. */
static bool read_magnitude(const native_call *call, cpool_text text, uint64_t *magnitude)
{
    size_t start = (size_t)native_int(call, 1);
    unsigned radix = radix_argument(call, 2);
    release_set release = vm_rules(call->machine)->release;

    *magnitude = 0;
    for (size_t i = start; i < text.length; i++) {
        unsigned digit = (unsigned)vm_unicode_digit(release, cpool_text_at(text, i));
        if (digit >= radix || *magnitude > (UINT64_MAX - digit) / radix)
            return false;
        *magnitude = *magnitude * radix + digit;
    }
    return start < text.length;
}

static bool numerals_fits(native_call *call)
{
    cpool_text text;
    uint64_t magnitude;

    return vm_native_text(call, 0, &text) &&
           native_return_int(call, read_magnitude(call, text, &magnitude) &&
                                       magnitude <= (uint64_t)native_long(call, 3));
}

static bool numerals_magnitude(native_call *call)
{
    cpool_text text;
    uint64_t magnitude;

    return vm_native_text(call, 0, &text) &&
           native_return_long(call,
                              read_magnitude(call, text, &magnitude) ? (int64_t)magnitude : 0);
}

static bool numerals_divide_unsigned(native_call *call)
{
    uint64_t divisor = (uint64_t)native_long(call, 1);
    return native_return_long(call,
                              divisor ? (int64_t)((uint64_t)native_long(call, 0) / divisor) : 0);
}

static bool long_bit_count(native_call *call)
{
    return native_return_int(call, __builtin_popcountll((uint64_t)native_long(call, 0)));
}

static bool long_leading_zeros(native_call *call)
{
    uint64_t bits = (uint64_t)native_long(call, 0);
    return native_return_int(call, bits ? __builtin_clzll(bits) : LONG_BITS);
}

static bool double_digits(native_call *call)
{
    char digits[FLOAT_TEXT_SIZE];
    size_t length = format_double(native_double(call, 0), vm_digit_style(call->machine), digits);

    return vm_native_return_text(call, cpool_text_latin1(digits, length), ORIGIN_LIBRARY);
}

static bool float_digits(native_call *call)
{
    char digits[FLOAT_TEXT_SIZE];
    size_t length = format_float(native_float(call, 0), vm_digit_style(call->machine), digits);

    return vm_native_return_text(call, cpool_text_latin1(digits, length), ORIGIN_LIBRARY);
}

/* FloatText.java has checked the syntax, of which strtod accepts all but the type suffix. */
static bool float_text_nearest(native_call *call)
{
    cpool_text text;

    if (!vm_native_text(call, 0, &text))
        return false;
    char *number = must_allocate_zeroed(text.length + 1, 1);
    cpool_text_copy(number, false, text);
    double value = native_int(call, 1) ? strtof(number, NULL) : strtod(number, NULL);
    free(number);
    return native_return_double(call, value);
}

typedef union {
    double number;
    int64_t bits;
} double_bits;

typedef union {
    float number;
    int32_t bits;
} float_bits;

static bool double_to_bits(native_call *call)
{
    return native_return_long(call, (double_bits){.number = native_double(call, 0)}.bits);
}

static bool double_from_bits(native_call *call)
{
    return native_return_double(call, (double_bits){.bits = native_long(call, 0)}.number);
}

static bool float_to_bits(native_call *call)
{
    return native_return_int(call, (float_bits){.number = native_float(call, 0)}.bits);
}

static bool float_from_bits(native_call *call)
{
    return native_return_float(call, (float_bits){.bits = native_int(call, 0)}.number);
}

const native_method vm_number_natives[] = {
    {"java/lang/Numerals", "signed", "(JI)Ljava/lang/String;", numerals_signed},
    {"java/lang/Numerals", "unsigned", "(JI)Ljava/lang/String;", numerals_unsigned},
    {"java/lang/Numerals", "fits", "(Ljava/lang/String;IIJ)Z", numerals_fits},
    {"java/lang/Numerals", "magnitude", "(Ljava/lang/String;II)J", numerals_magnitude},
    {"java/lang/Numerals", "divideUnsigned", "(JJ)J", numerals_divide_unsigned},
    {"java/lang/AbstractStringBuilder", "writeDecimal", "(J[CI)I", builder_write_decimal},
    {"java/lang/Long", "bitCount", "(J)I", long_bit_count},
    {"java/lang/Long", "numberOfLeadingZeros", "(J)I", long_leading_zeros},
    {"java/lang/FloatText", "nearest", "(Ljava/lang/String;Z)D", float_text_nearest},
    {"java/lang/Double", "digits", "(D)Ljava/lang/String;", double_digits},
    {"java/lang/Double", "doubleToRawLongBits", "(D)J", double_to_bits},
    {"java/lang/Double", "longBitsToDouble", "(J)D", double_from_bits},
    {"java/lang/Float", "digits", "(F)Ljava/lang/String;", float_digits},
    {"java/lang/Float", "floatToRawIntBits", "(F)I", float_to_bits},
    {"java/lang/Float", "intBitsToFloat", "(I)F", float_from_bits},
    {0},
};
