/* Latin-1 and UTF-16 text, and the strings that hold it. */
#include "stringtable/heap_private.h"

#include "stringtable/execution.h"
#include <string.h>

static const cpool_layout latin1_layout = {.element_size = sizeof(uint8_t)};
static const cpool_layout utf16_layout = {.element_size = sizeof(uint16_t)};

bool cpool_text_fits_latin1(cpool_text text)
{
    const uint16_t *units = text.units;

    if (text.wide)
        for (size_t i = 0; i < text.length; i++)
            if (units[i] > UINT8_MAX)
                return false;
    return true;
}

bool cpool_text_equal(cpool_text a, cpool_text b)
{
    if (a.length != b.length)
        return false;
    if (a.wide == b.wide)
        return a.length == 0 || memcmp(a.units, b.units, a.length << a.wide) == 0;
    for (size_t i = 0; i < a.length; i++)
        if (cpool_text_at(a, i) != cpool_text_at(b, i))
            return false;
    return true;
}

void cpool_text_copy(void *units, bool wide, cpool_text text)
{
    if (text.length == 0)
        return;
    if (wide == text.wide) {
        memcpy(units, text.units, text.length << wide);
    } else if (wide) {
        for (size_t i = 0; i < text.length; i++)
            ((uint16_t *)units)[i] = ((const uint8_t *)text.units)[i];
    } else {
        for (size_t i = 0; i < text.length; i++)
            ((uint8_t *)units)[i] = (uint8_t)((const uint16_t *)text.units)[i];
    }
}

/* The string and its array are one allocation, so a caller has no half-made string to keep alive,
   and a lookup finds both in the same cache lines. */
cpool_string *cpool_string_allocate(cpool_heap *heap, size_t length, bool wide)
{
    const cpool_layout *layout = wide ? &utf16_layout : &latin1_layout;
    size_t string_size = round_to_word(heap->string_layout.size);

    if (length > CPOOL_STRING_MAX_LENGTH || length << wide > heap->max_size)
        return NULL;

    cpool_string *string = heap_bump(heap, string_size + array_size(length, layout->element_size));
    if (string == NULL)
        return NULL;

    cpool_array *characters = (cpool_array *)((uint8_t *)string + string_size);
    *characters = (cpool_array){{.layout = layout}, (int32_t)length, layout->element_size};
    *string = (cpool_string){{.layout = &heap->string_layout}, characters};
    memset(string + 1, 0, string_size - sizeof *string);
    return string;
}

cpool_string *cpool_string_new(cpool_heap *heap, cpool_text text)
{
    bool wide = !cpool_text_fits_latin1(text);
    cpool_string *string = cpool_string_allocate(heap, text.length, wide);

    if (string != NULL)
        cpool_text_copy(cpool_array_elements(string->characters), wide, text);
    return string;
}
