/* What an interpreter needs of the heap and its strings. */
#ifndef STRINGTABLE_EXECUTION_H
#define STRINGTABLE_EXECUTION_H

#include <cpool/string.h>

/* The object's address counted from the start of the heap, which is the same in every run. */
size_t cpool_heap_offset(const cpool_heap *heap, const cpool_object *object);

/* The layout of this heap's strings. Before making the first, a caller may set `owner`, and raise
   `size` to add fields of its own that hold no references. */
cpool_layout *cpool_heap_string_layout(cpool_heap *heap);

bool cpool_text_fits_latin1(cpool_text text);

/* Writes the text as uint16_t if `wide`, else as uint8_t, which it must then fit. */
void cpool_text_copy(void *units, bool wide, cpool_text text);

/*
 * A new string whose characters the caller fills in, through cpool_array_elements, before anyone
 * reads them. It must be `wide` only if one of them is above U+00FF. NULL if it does not fit.
 */
cpool_string *cpool_string_allocate(cpool_heap *heap, size_t length, bool wide);

#endif
