/* A chained hash map. Each entry is one allocation: header, record, key. */
#include "support/map.h"

#include "support/memory.h"

#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    FIRST_BUCKET_COUNT = 64
};

typedef struct map_entry {
    struct map_entry *next;
    cpool_bytes key;
    max_align_t record[];
} map_entry;

static map_entry **bucket_of(const map *table, cpool_bytes key)
{
    return &table->buckets[XXH3_64bits(key.data, key.size) & (table->bucket_count - 1)];
}

static map_entry *entry_of(void *record)
{
    return (map_entry *)((char *)record - offsetof(map_entry, record));
}

static void link_entry(map *table, map_entry *entry)
{
    map_entry **bucket = bucket_of(table, entry->key);

    entry->next = *bucket;
    *bucket = entry;
}

static void grow(map *table)
{
    free(table->buckets);
    table->bucket_count = table->bucket_count ? 2 * table->bucket_count : FIRST_BUCKET_COUNT;
    table->buckets = must_allocate_zeroed(table->bucket_count, ITEM_SIZE(table->buckets));
    for (size_t i = 0; i < table->count; i++)
        link_entry(table, entry_of(table->records[i]));
}

void *map_find(const map *table, cpool_bytes key)
{
    if (table->count == 0)
        return NULL;
    for (map_entry *entry = *bucket_of(table, key); entry; entry = entry->next)
        if (cpool_bytes_equal(entry->key, key))
            return entry->record;
    return NULL;
}

void *map_add(map *table, cpool_bytes key, size_t record_size)
{
    map_entry *entry = must_allocate_zeroed(1, sizeof *entry + record_size + key.size);
    char *key_copy = (char *)entry->record + record_size;

    if (key.size > 0)
        memcpy(key_copy, key.data, key.size);
    entry->key = cpool_bytes_at(key_copy, key.size);
    if (table->count == table->bucket_count)
        grow(table);
    link_entry(table, entry);
    ARRAY_PUSH(table->records, table->count, table->capacity, entry->record);
    return entry->record;
}

void map_free(map *table)
{
    for (size_t i = 0; i < table->count; i++)
        free(entry_of(table->records[i]));
    free(table->records);
    free(table->buckets);
    *table = (map){0};
}
