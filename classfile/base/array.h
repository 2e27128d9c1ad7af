/* Growing an array that came from malloc. */
#ifndef CLASSFILE_ARRAY_H
#define CLASSFILE_ARRAY_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* `items` with room for `needed`. NULL, leaving it be, if memory runs out. */
static inline void *reserve_array(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    const size_t least = 8;

    if (items && needed <= *capacity)
        return items;
    size_t larger = *capacity < least ? least : *capacity * 2;
    if (larger < needed)
        larger = needed;
    items = larger <= SIZE_MAX / 2 / item_size ? realloc(items, larger * item_size) : NULL;
    if (items)
        *capacity = larger;
    return items;
}

/* The same, with the new room zeroed. */
static inline void *grow_array(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    size_t old = items ? *capacity : 0;
    char *grown = reserve_array(items, capacity, needed, item_size);

    if (grown && *capacity > old)
        memset(grown + old * item_size, 0, (*capacity - old) * item_size);
    return grown;
}

#endif
