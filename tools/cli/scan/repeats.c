/* Recognises a nested archive that the scan has met before. The first of each stays open. */
#include "cli/scan/repeats.h"

#include "classfile/container/format.h"
#include "classfile/container/zip.h"
#include "support/memory.h"
#include <stdlib.h>

/* Costs are in bytes of mapped files, which take only addresses until they are read again. */
enum {
    BUDGET = 512 << 20,
    HEAP_WEIGHT = 8,
    LEAST_COST = 64 << 10 /* which bounds the number of mappings */
};

typedef struct original {
    cpool_container *archive; /* retained */
    repeat_slot first;
} original;

/* The container that owns the memory in which the archive lies. */
static const cpool_container *holder_of(const cpool_container *archive)
{
    while (archive->lender)
        archive = archive->lender;
    return archive;
}

static uint64_t cost_of(const repeat_table *table, const cpool_container *archive)
{
    const cpool_container *holder = holder_of(archive);
    uint64_t held = holder == table->last_holder ? 0 : holder->content.bytes.size;
    uint64_t tables = cpool_zip_directory(archive).size; /* its index and summaries take less */

    return LEAST_COST + HEAP_WEIGHT * tables + (holder->content.mapping ? 1 : HEAP_WEIGHT) * held;
}

/* When as much has been turned away as may be kept, the inputs have moved on to other libraries. */
static void turn_away(repeat_table *table, const cpool_container *archive)
{
    table->turned_away += archive->content.bytes.size;
    if (table->turned_away > BUDGET)
        repeats_forget(table);
}

static repeat_slot keep(repeat_table *table, cpool_bytes key, cpool_container *archive)
{
    original *kept = map_add(&table->originals, key, sizeof *kept);

    *kept = (original){cpool_container_retain(archive), table->forgotten + table->count + 1};
    table->cost += cost_of(table, archive);
    table->count += cpool_zip_entry_count(archive);
    table->summaries = must_grow_zeroed(table->summaries, &table->capacity, table->count,
                                        ITEM_SIZE(table->summaries));
    if (table->last_holder && table->last_holder != holder_of(archive))
        cpool_container_trim(table->last_holder);
    table->last_holder = holder_of(archive);
    return kept->first;
}

static bool is_repeat(const original *known, const cpool_container *archive)
{
    cpool_error ignored;

    return cpool_container_check_not_shrunk(known->archive, &ignored) &&
           cpool_bytes_equal(known->archive->content.bytes, archive->content.bytes);
}

repeat_slot repeats_enter(repeat_table *table, cpool_container *archive)
{
    if (archive->depth < 2 || archive->kind != CPOOL_CONTAINER_ZIP)
        return 0;
    uint64_t hash = cpool_hash_name(cpool_zip_directory(archive), 0);
    cpool_bytes key = cpool_bytes_at(&hash, sizeof hash);
    const original *known = map_find(&table->originals, key);

    if (known)
        return is_repeat(known, archive) ? known->first : 0;
    if (table->cost + cost_of(table, archive) <= BUDGET)
        return keep(table, key, archive);
    turn_away(table, archive);
    return 0;
}

void repeats_note(repeat_table *table, repeat_slot slot, const void *summary)
{
    if (summary && slot > table->forgotten)
        table->summaries[slot - table->forgotten - 1] = summary;
}

const void *repeats_recall(const repeat_table *table, repeat_slot slot)
{
    return slot > table->forgotten ? table->summaries[slot - table->forgotten - 1] : NULL;
}

void repeats_forget(repeat_table *table)
{
    for (size_t i = 0; i < table->originals.count; i++)
        cpool_container_close(((original *)table->originals.records[i])->archive);
    map_free(&table->originals);
    free(table->summaries);
    *table = (repeat_table){.forgotten = table->forgotten + table->count};
}
