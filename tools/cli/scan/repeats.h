/*
 * Remembers what came of the classes of nested archives, since a folder of services holds the same
 * libraries many times. An archive is a repeat only if all its bytes equal those of an earlier one.
 * Private to the scan, and for one thread at a time.
 */
#ifndef CLI_SCAN_REPEATS_H
#define CLI_SCAN_REPEATS_H

#include "support/map.h"
#include <cpool/container.h>

/* Start with zeroes. */
typedef struct repeat_table {
    map originals;
    const void **summaries; /* one for each entry of each original */
    size_t count;
    size_t capacity;
    uint64_t forgotten; /* how many slots came before those */

    const cpool_container *last_holder; /* what the latest original lies in */
    uint64_t cost;
    uint64_t turned_away; /* in bytes */
} repeat_table;

/* Names an entry, and the same entry of each equal archive. None is 0. */
typedef uint64_t repeat_slot;

/* The slot of the first entry, to which an entry's id is added; 0 if there are none for it. */
repeat_slot repeats_enter(repeat_table *table, cpool_container *archive);

/* Both take any slot, even one that has been forgotten. NULL is no summary. */
void repeats_note(repeat_table *table, repeat_slot slot, const void *summary);
const void *repeats_recall(const repeat_table *table, repeat_slot slot);

/* Frees all that it holds, and leaves it usable. */
void repeats_forget(repeat_table *table);

#endif
