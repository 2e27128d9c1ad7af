/* A heap with a StringTable and some roots, for one test. */
#ifndef STRINGTABLE_TESTS_FIXTURE_H
#define STRINGTABLE_TESTS_FIXTURE_H

#include "dev/testkit/testkit.h"

#include <cpool/stringtable.h>

enum {
    ROOT_COUNT = 256
};

typedef struct world {
    cpool_heap *heap;
    cpool_stringtable *table;
    void *roots[ROOT_COUNT];
    size_t dropped; /* from the table, by the last collection */
} world;

/* Returns false if out of memory; world_close is still due. */
bool world_open(world *place, cpool_heap_config config);
void world_close(world *place);
bool world_collect(world *place);

cpool_text ascii(const char *text);

#define assert_text(string, text) ck_assert(cpool_text_equal(cpool_string_text(string), (text)))

#endif
