/* A hash table of items that each begin with their name, a cpool_bytes. It only grows. */
#ifndef CLASSFILE_MAP_H
#define CLASSFILE_MAP_H

#include <cpool/arena.h>
#include <cpool/bytes.h>
#include <stdatomic.h>

/* A zeroed map is empty. Any number of threads may find while one adds. */
typedef struct name_map {
    size_t count;
    _Atomic(struct map_table *) table;
} name_map;

/* Differs from run to run, so that no input can be made to collide. `salt` chains hashes. */
uint64_t cpool_hash_name(cpool_bytes name, uint64_t salt);

void *cpool_map_find(const name_map *map, cpool_bytes name);

/* The item's name must be new. The map's memory is the arena's. False if that runs out. */
bool cpool_map_add(name_map *map, void *item, cpool_arena *arena);

/* For a map that is a set of names: adds a copy of `name`, unless it is there. */
bool cpool_map_add_name(name_map *map, cpool_bytes name, cpool_arena *arena);

#endif
