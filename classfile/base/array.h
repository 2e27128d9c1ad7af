/* Growing an array that came from malloc. */
#ifndef CONSTPOOL_ARRAY_H
#define CONSTPOOL_ARRAY_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* `items` with room for `needed`, the new room zeroed. NULL, leaving it be, if memory runs out. */
static inline void *grow_array(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / item_size)
        return NULL;

    size_t larger = needed * 2 + 16;
    char *grown = realloc(items, larger * item_size);
    if (!grown)
        return NULL;
    memset(grown + *capacity * item_size, 0, (larger - *capacity) * item_size);
    *capacity = larger;
    return grown;
}

#endif
