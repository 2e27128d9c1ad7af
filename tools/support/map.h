/* A hash map from runs of bytes to records that never move. Start with `map found = {0};`. */
#ifndef TEXT_MAP_H
#define TEXT_MAP_H

#include "classfile/base/map.h"

typedef struct map {
    name_map entries;
    cpool_arena arena;
    void **records; /* in the order of their insertion */
    size_t count;
    size_t capacity;
} map;

/* NULL if the key is absent. */
void *map_find(const map *table, cpool_bytes key);

/* Adds a zeroed record for a key that is absent. The key is copied. */
void *map_add(map *table, cpool_bytes key, size_t record_size);

/* Frees the records too, but nothing that they point to. */
void map_free(map *table);

#endif
