/* A heap with a StringTable and some roots, for one test. */
#include "stringtable/tests/fixture.h"

bool world_open(world *place, cpool_heap_config config)
{
    *place = (world){.heap = cpool_heap_new(&config)};
    place->table = place->heap != NULL ? cpool_stringtable_new(place->heap) : NULL;
    return place->table != NULL;
}

void world_close(world *place)
{
    cpool_stringtable_free(place->table);
    cpool_heap_free(place->heap);
}

/* Each twice, which must do no harm. */
static void keep_roots(void *context, cpool_collector *collector)
{
    for (size_t i = 0; i < 2 * ROOT_COUNT; i++)
        cpool_collector_keep(collector, &((world *)context)->roots[i % ROOT_COUNT]);
}

static void sweep_table(void *context, cpool_collector *collector)
{
    world *place = context;

    place->dropped = cpool_stringtable_sweep(place->table, collector);
}

bool world_collect(world *place)
{
    cpool_roots roots = {keep_roots, sweep_table, place};

    return cpool_heap_collect(place->heap, &roots, cpool_heap_shortfall(place->heap));
}

cpool_text ascii(const char *text)
{
    return cpool_text_latin1(text, strlen(text));
}
