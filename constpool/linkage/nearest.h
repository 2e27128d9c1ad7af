/* Guessing what an absent member has become. */
#ifndef CONSTPOOL_LINKAGE_NEAREST_H
#define CONSTPOOL_LINKAGE_NEAREST_H

#include "classfile/base/map.h"

#include <cpool/class.h>

/* The members of one loader's large classes by name, filled as they are needed. Start with zeroes.
 */
typedef struct namesake_index {
    name_map classes;
    size_t ranked; /* How many members, so far. */
} namesake_index;

/*
 * Finds the member of `type` or a supertype that has this name and the likest descriptor, or NULL.
 * The index grows in `arena`. False if memory runs out.
 */
bool cpool_nearest_member(namesake_index *index, cpool_arena *arena, const cpool_class *type,
                          cpool_bytes name, cpool_bytes descriptor,
                          const cpool_declaration **nearest);

#endif
