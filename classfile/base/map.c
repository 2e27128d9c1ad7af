/* Open addressing. An outgrown table stays in the arena, where a reader may still be using it. */
#include "classfile/base/map.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    FIRST_CAPACITY = 64
};

typedef struct map_slot {
    _Atomic(cpool_bytes *) item;
    uint64_t hash; /* Written before the item is. */
} map_slot;

typedef struct map_table {
    size_t capacity;
    map_slot slots[];
} map_table;

uint64_t cpool_hash_name(cpool_bytes name, uint64_t salt)
{
    static const char randomly_placed;

    return XXH3_64bits_withSeed(name.data, name.size, salt ^ (uintptr_t)&randomly_placed);
}

void *cpool_map_find(const name_map *map, cpool_bytes name)
{
    map_table *table = atomic_load_explicit(&map->table, memory_order_acquire);

    if (!table)
        return NULL;
    uint64_t hash = cpool_hash_name(name, 0);
    for (size_t at = (size_t)hash;; at++) {
        map_slot *slot = &table->slots[at & (table->capacity - 1)];
        cpool_bytes *item = atomic_load_explicit(&slot->item, memory_order_acquire);

        if (!item || (slot->hash == hash && cpool_bytes_equal(*item, name)))
            return item;
    }
}

static cpool_bytes *item_at(map_table *table, size_t at)
{
    return atomic_load_explicit(&table->slots[at].item, memory_order_relaxed);
}

static void place(map_table *table, cpool_bytes *item, uint64_t hash)
{
    size_t at = (size_t)hash & (table->capacity - 1);

    while (item_at(table, at))
        at = (at + 1) & (table->capacity - 1);
    table->slots[at].hash = hash;
    atomic_store_explicit(&table->slots[at].item, item, memory_order_release);
}

static map_table *grown(map_table *old, cpool_arena *arena)
{
    size_t capacity = old ? old->capacity * 2 : FIRST_CAPACITY;
    map_table *table = cpool_arena_array(arena, 1, sizeof *table + capacity * sizeof(map_slot));

    if (!table)
        return NULL;
    table->capacity = capacity;
    for (size_t at = 0; old && at < old->capacity; at++)
        if (item_at(old, at))
            place(table, item_at(old, at), old->slots[at].hash);
    return table;
}

bool cpool_map_add(name_map *map, void *item, cpool_arena *arena)
{
    map_table *table = atomic_load_explicit(&map->table, memory_order_relaxed);
    cpool_bytes *name = item;

    if (!table || map->count >= table->capacity / 4 * 3) {
        table = grown(table, arena);
        if (!table)
            return false;
        atomic_store_explicit(&map->table, table, memory_order_release);
    }
    place(table, name, cpool_hash_name(*name, 0));
    map->count++;
    return true;
}

bool cpool_map_add_name(name_map *map, cpool_bytes name, cpool_arena *arena)
{
    if (cpool_map_find(map, name))
        return true;

    cpool_bytes *item = cpool_arena_allocate(arena, sizeof *item);
    char *text = cpool_arena_copy(arena, name.data, name.size);
    if (!item || !text)
        return false;
    *item = cpool_bytes_at(text, name.size);
    return cpool_map_add(map, item, arena);
}
