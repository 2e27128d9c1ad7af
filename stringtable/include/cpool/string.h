/*
 * Java strings. A string belongs to its heap, and is stored as Latin-1 whenever its text fits.
 * Its text never changes, so threads may share it.
 */
#ifndef CPOOL_STRING_H
#define CPOOL_STRING_H

#include <cpool/heap.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CPOOL_STRING_MAX_LENGTH ((size_t)INT32_MAX)

/* A borrowed run of UTF-16 code units. Wide text may well fit Latin-1. */
typedef struct cpool_text {
    const void *units; /* uint16_t if wide, else uint8_t */
    size_t length;
    bool wide;
} cpool_text;

static inline cpool_text cpool_text_latin1(const void *units, size_t length)
{
    cpool_text text = {units, length, false};
    return text;
}

static inline cpool_text cpool_text_utf16(const uint16_t *units, size_t length)
{
    cpool_text text = {units, length, true};
    return text;
}

static inline uint16_t cpool_text_at(cpool_text text, size_t index)
{
    return text.wide ? ((const uint16_t *)text.units)[index] : ((const uint8_t *)text.units)[index];
}

/* The `length` units from `start`, which must lie within the text. */
static inline cpool_text cpool_text_slice(cpool_text text, size_t start, size_t length)
{
    cpool_text slice = {(const uint8_t *)text.units + (start << text.wide), length, text.wide};
    return slice;
}

bool cpool_text_equal(cpool_text a, cpool_text b);

/* The characters are a separate array, because Java's `new` runs before their number is known. */
typedef struct cpool_string {
    cpool_object header;
    cpool_array *characters; /* NULL until constructed; strings may share one */
} cpool_string;

/* The view lasts until the next collection. The string must have its characters. */
static inline cpool_text cpool_string_text(const cpool_string *string)
{
    const cpool_array *characters = string->characters;
    cpool_text text = {cpool_array_elements(characters), (size_t)characters->length,
                       characters->element_size == sizeof(uint16_t)};
    return text;
}

/* A new string with a copy of `text`, or NULL if it does not fit the heap. */
cpool_string *cpool_string_new(cpool_heap *heap, cpool_text text);

#ifdef __cplusplus
}
#endif

#endif
