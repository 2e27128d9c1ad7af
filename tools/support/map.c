/* The library's map, owning its entries. Each is a cpool_bytes, the record, and the key's bytes. */
#include "support/map.h"

#include "support/memory.h"

#include <stdlib.h>

void *map_find(const map *table, cpool_bytes key)
{
    cpool_bytes *entry = cpool_map_find(&table->entries, key);

    return entry ? entry + 1 : NULL;
}

void *map_add(map *table, cpool_bytes key, size_t record_size)
{
    cpool_bytes *entry =
        must_exist(cpool_arena_array(&table->arena, 1, sizeof *entry + record_size + key.size));
    char *record = (char *)(entry + 1);

    if (key.size > 0)
        memcpy(record + record_size, key.data, key.size);
    *entry = cpool_bytes_at(record + record_size, key.size);
    if (!cpool_map_add(&table->entries, entry, &table->arena))
        out_of_memory();
    ARRAY_PUSH(table->records, table->count, table->capacity, record);
    return record;
}

void map_free(map *table)
{
    cpool_arena_free(&table->arena);
    free(table->records);
    *table = (map){0};
}
