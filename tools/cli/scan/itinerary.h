/*
 * The archives that a first scan opened, and the numbers of their classes. With that, a second
 * scan of the same inputs need not open one whose classes it would all skip.
 */
#ifndef CLI_SCAN_ITINERARY_H
#define CLI_SCAN_ITINERARY_H

#include <cpool/container.h>

/* A file that a scan was about to open. */
typedef struct itinerary_stop {
    uint64_t name_hash; /* in case the inputs change */
    unsigned depth;
    size_t first; /* the number of its first class */
    size_t count;
    bool is_plain; /* it had no failure, and nothing to open in it */
} itinerary_stop;

/* Start with zeroes, and free `stops`. */
typedef struct itinerary {
    itinerary_stop *stops;
    size_t count;
    size_t capacity;
} itinerary;

/* A stop with no class yet. */
itinerary_stop itinerary_stop_at(cpool_bytes name, unsigned depth, size_t number);

/* For the first scan. `container` is that of a class, or NULL for a failure. */
void itinerary_add_stop(itinerary *route, itinerary_stop stop);
void itinerary_add_step(itinerary *route, const cpool_container *container);

/* How many classes the first scan had at this stop; 0 if it had anything else, or another stop. */
size_t itinerary_classes_at(const itinerary *route, size_t position, itinerary_stop stop);

#endif
