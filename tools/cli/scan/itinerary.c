/* Notes where a first scan went. */
#include "cli/scan/itinerary.h"

#include "classfile/base/map.h"
#include "classfile/container/format.h"
#include "support/memory.h"

itinerary_stop itinerary_stop_at(cpool_bytes name, unsigned depth, size_t number)
{
    return (itinerary_stop){cpool_hash_name(name, 0), depth, number, .is_plain = true};
}

void itinerary_add_stop(itinerary *route, itinerary_stop stop)
{
    if (route->count > 0 && route->stops[route->count - 1].depth < stop.depth)
        route->stops[route->count - 1].is_plain = false;
    ARRAY_PUSH(route->stops, route->count, route->capacity, stop);
}

void itinerary_add_step(itinerary *route, const cpool_container *container)
{
    itinerary_stop *latest = &route->stops[route->count - 1];

    if (!container)
        latest->is_plain = false;
    else if (container->depth == latest->depth)
        latest->count++;
}

size_t itinerary_classes_at(const itinerary *route, size_t position, itinerary_stop stop)
{
    const itinerary_stop *known = position < route->count ? &route->stops[position] : NULL;

    return known && known->is_plain && known->name_hash == stop.name_hash &&
                   known->first == stop.first
               ? known->count
               : 0;
}
