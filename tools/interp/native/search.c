/* The natives that search and compare text. */
#include "interp/native/search.h"

#include "interp/native/native.h"
#include "interp/runtime/text_view.h"

#include <string.h>

static size_t clamp_index(int32_t index, size_t length)
{
    if (index < 0)
        return 0;
    return (size_t)index < length ? (size_t)index : length;
}

static bool matches_at(cpool_text text, size_t index, cpool_text wanted)
{
    return cpool_text_equal(cpool_text_slice(text, index, wanted.length), wanted);
}

/* The first place of `unit` from `start` and before `end`, else `end`. */
static size_t next_unit(cpool_text text, uint16_t unit, size_t start, size_t end)
{
    if (text.wide) {
        while (start < end && cpool_text_at(text, start) != unit)
            start++;
        return start;
    }
    const uint8_t *units = text.units;
    const uint8_t *found = unit > UINT8_MAX ? NULL : memchr(units + start, unit, end - start);
    return found ? (size_t)(found - units) : end;
}

int32_t vm_search_forward(cpool_text text, cpool_text wanted, int32_t start, int32_t end)
{
    size_t index = clamp_index(start, text.length);
    size_t limit = clamp_index(end, text.length);

    if (index + wanted.length > limit)
        return -1;
    if (wanted.length == 0)
        return (int32_t)index;
    limit -= wanted.length - 1;
    for (; (index = next_unit(text, cpool_text_at(wanted, 0), index, limit)) < limit; index++) {
        if (matches_at(text, index, wanted))
            return (int32_t)index;
    }
    return -1;
}

static int32_t search_backward(cpool_text text, cpool_text wanted, int32_t start)
{
    if (start < 0 || wanted.length > text.length)
        return -1;
    int32_t index = (int32_t)clamp_index(start, text.length - wanted.length);
    while (index >= 0 && !matches_at(text, (size_t)index, wanted))
        index--;
    return index;
}

static bool string_find(native_call *call)
{
    cpool_text text;
    cpool_text wanted;

    return vm_native_text(call, 0, &text) && vm_native_text(call, 1, &wanted) &&
           native_return_int(
               call, vm_search_forward(text, wanted, native_int(call, 2), native_int(call, 3)));
}

static bool string_find_unit(native_call *call)
{
    cpool_text text;
    uint16_t unit = (uint16_t)native_int(call, 1);

    if (!vm_native_text(call, 0, &text))
        return false;
    if (unit != native_int(call, 1))
        return native_return_int(call, -1);
    return native_return_int(call, vm_search_forward(text, cpool_text_utf16(&unit, 1),
                                                     native_int(call, 2), native_int(call, 3)));
}

static bool string_find_last(native_call *call)
{
    cpool_text text;
    cpool_text wanted;

    return vm_native_text(call, 0, &text) && vm_native_text(call, 1, &wanted) &&
           native_return_int(call, search_backward(text, wanted, native_int(call, 2)));
}

/* Reads the arguments (char[] units, int count, String wanted). */
static bool builder_arguments(native_call *call, cpool_text *text, cpool_text *wanted)
{
    int32_t count = native_int(call, 1);

    *text = cpool_text_utf16(vm_native_array_range(call, 0, 'C', 0, count), (size_t)count);
    return text->units && vm_native_text(call, 2, wanted);
}

static bool builder_find(native_call *call)
{
    cpool_text text;
    cpool_text wanted;

    return builder_arguments(call, &text, &wanted) &&
           native_return_int(call, vm_search_forward(text, wanted, native_int(call, 3), INT32_MAX));
}

static bool builder_find_last(native_call *call)
{
    cpool_text text;
    cpool_text wanted;

    return builder_arguments(call, &text, &wanted) &&
           native_return_int(call, search_backward(text, wanted, native_int(call, 3)));
}

static bool string_equals(native_call *call)
{
    const cpool_object *receiver = native_object(call, 0);
    const cpool_object *object = native_object(call, 1);
    cpool_text text;
    cpool_text other;

    if (!vm_native_text(call, 0, &text))
        return false;
    if (!object || object->layout != receiver->layout)
        return native_return_int(call, false);
    return vm_native_text(call, 1, &other) &&
           native_return_int(call, cpool_text_equal(text, other));
}

static bool string_compare_units(native_call *call)
{
    cpool_text text;
    cpool_text other;

    if (!vm_native_text(call, 0, &text) || !vm_native_text(call, 1, &other))
        return false;
    for (size_t i = 0; i < text.length && i < other.length; i++) {
        int32_t difference = cpool_text_at(text, i) - cpool_text_at(other, i);
        if (difference != 0)
            return native_return_int(call, difference);
    }
    return native_return_int(call, (int32_t)text.length - (int32_t)other.length);
}

static bool string_region_equals(native_call *call)
{
    cpool_text text;
    cpool_text other;
    int32_t offset = native_int(call, 1);
    int32_t other_offset = native_int(call, 3);
    int32_t count = native_int(call, 4);

    if (!vm_native_text(call, 0, &text) || !vm_native_text(call, 2, &other))
        return false;
    if (!text_has_span(text, offset, count) || !text_has_span(other, other_offset, count))
        return native_return_int(call, false);
    other = cpool_text_slice(other, (size_t)other_offset, (size_t)count);
    return native_return_int(call, matches_at(text, (size_t)offset, other));
}

const native_method vm_search_natives[] = {
    {"java/lang/String", "equals", "(Ljava/lang/Object;)Z", string_equals},
    {"java/lang/String", "compareUnits", "(Ljava/lang/String;)I", string_compare_units},
    {"java/lang/String", "regionEquals", "(ILjava/lang/String;II)Z", string_region_equals},
    {"java/lang/String", "find", "(Ljava/lang/String;II)I", string_find},
    {"java/lang/String", "findUnit", "(III)I", string_find_unit},
    {"java/lang/String", "findLast", "(Ljava/lang/String;I)I", string_find_last},
    {"java/lang/AbstractStringBuilder", "find", "([CILjava/lang/String;I)I", builder_find},
    {"java/lang/AbstractStringBuilder", "findLast", "([CILjava/lang/String;I)I", builder_find_last},
    {0},
};
