/* The sums over each archive, and the fullest pools of all. */
#ifndef CLI_STATS_CENSUS_H
#define CLI_STATS_CENSUS_H

#include "cli/stats/pool.h"
#include <cpool/stringtable.h>

typedef struct archive_stats {
    char *location;
    uint64_t classes;
    needed_java java; /* versioned entries and module-info aside */
    pool_sizes sizes;
    uint64_t literals;
    uint64_t shared;      /* literals that find their string in the table */
    uint64_t saved_bytes; /* of HotSpot's heap, by those */
} archive_stats;

typedef struct full_pool {
    uint64_t slots;
    size_t archive; /* an index of `archives` */
    bool is_versioned;
    buffer name;
} full_pool;

/* An archive that may have more classes to come. No other keeps its strings. */
typedef struct open_archive {
    size_t number; /* the scan's */
    size_t index;  /* of `archives` */
    cpool_heap *heap;
    cpool_stringtable *strings; /* NULL if none is open */
} open_archive;

/* Start with zeroes, and `fullest_limit`. */
typedef struct census {
    archive_stats *archives;
    size_t archive_count, archive_capacity;
    full_pool *fullest; /* most slots first */
    size_t fullest_count, fullest_capacity, fullest_limit;

    open_archive open[SCAN_DEPTHS];
    uint16_t *units;
    size_t unit_capacity;
} census;

/* On any thread: adds to the subject's records what the census needs of the class. */
void census_record(scanned_class *subject, const cpool_classfile *file, const pool_sizes *sizes);

/* In the order of the scan: counts the classes of those records. */
void census_take(census *counts, cpool_bytes records);

archive_stats census_total(const census *counts);

void census_release(census *counts);

#endif
