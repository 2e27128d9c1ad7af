/*
 * Mark and compact.
 *
 * Marking sets one bit for each word of a live object. An object's new address is then a matter of
 * counting the bits before it, so headers need no forwarding field, one pass both moves objects and
 * mends their references, and dead objects are never touched.
 */
#include "stringtable/heap_private.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_WORDS = 64
};

/* After a collection the heap is at least this many times what is live, so collecting takes time
   in proportion to allocating. */
enum {
    GROWTH_FACTOR = 2
};

enum {
    SPOILED_BYTE = 0xDB
};

typedef struct mark_block {
    uint64_t live; /* bit N is for word N of the block */
    size_t live_words_before;
} mark_block;

typedef struct reference {
    void *place; /* where the pointer is kept */
    cpool_object *target;
} reference;

typedef struct reference_list {
    reference *items;
    size_t count;
    size_t capacity;
} reference_list;

struct cpool_collector {
    uint8_t *from;
    uint8_t *to;
    mark_block *blocks;
    size_t block_count;
    reference_list roots;
    reference_list unscanned;
    bool failed;
};

/* References are declared with many pointer types, so they are read and written as bytes. */
static cpool_object *load(const void *place)
{
    cpool_object *object;

    memcpy(&object, place, sizeof object);
    return object;
}

static void store(void *place, const cpool_object *object)
{
    memcpy(place, &object, sizeof object);
}

static void push(cpool_collector *collector, reference_list *list, reference item)
{
    if (list->count == list->capacity) {
        size_t capacity = list->capacity ? 2 * list->capacity : 256;
        reference *items =
            collector->failed ? NULL : realloc(list->items, capacity * sizeof *items);
        if (items == NULL) {
            collector->failed = true;
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = item;
}

static size_t word_of(const cpool_collector *collector, const cpool_object *object)
{
    return (size_t)((const uint8_t *)object - collector->from) / HEAP_WORD;
}

static bool is_live(const cpool_collector *collector, size_t word)
{
    return collector->blocks[word / BLOCK_WORDS].live >> word % BLOCK_WORDS & 1;
}

static uint64_t bits_below(size_t bit)
{
    return ((uint64_t)1 << bit) - 1;
}

static void set_live(cpool_collector *collector, size_t word, size_t end)
{
    mark_block *current = &collector->blocks[word / BLOCK_WORDS];
    mark_block *last = &collector->blocks[end / BLOCK_WORDS];
    uint64_t bits = ~bits_below(word % BLOCK_WORDS);

    for (; current < last; current++, bits = UINT64_MAX)
        current->live |= bits;
    last->live |= bits & bits_below(end % BLOCK_WORDS);
}

static void mark(cpool_collector *collector, void *place)
{
    cpool_object *object = load(place);

    if (object == NULL || is_live(collector, word_of(collector, object)))
        return;

    size_t word = word_of(collector, object);
    set_live(collector, word, word + object_size(object) / HEAP_WORD);
    if (object->layout->reference_count > 0 || object->layout->elements_are_references)
        push(collector, &collector->unscanned, (reference){place, object});
}

static void forward(cpool_collector *collector, void *place)
{
    store(place, cpool_collector_survivor(collector, load(place)));
}

static inline void each_strong_reference(cpool_collector *collector, cpool_object *object,
                                         void (*visit)(cpool_collector *, void *place))
{
    const cpool_layout *layout = object->layout;

    for (uint32_t i = 0; i < layout->reference_count; i++)
        visit(collector, (uint8_t *)object + layout->reference_offsets[i]);
    if (layout->elements_are_references) {
        const cpool_array *array = (const cpool_array *)object;
        cpool_object **elements = cpool_array_elements(array);
        for (int32_t i = 0; i < array->length; i++)
            visit(collector, &elements[i]);
    }
}

void cpool_collector_keep(cpool_collector *collector, void *root)
{
    cpool_object *object = load(root);

    if (object == NULL)
        return;
    push(collector, &collector->roots, (reference){root, object});
    mark(collector, root);
    while (collector->unscanned.count > 0) {
        object = collector->unscanned.items[--collector->unscanned.count].target;
        each_strong_reference(collector, object, mark);
    }
}

/* Returns the number of live bytes. */
static size_t plan_addresses(cpool_collector *collector)
{
    size_t words = 0;

    for (size_t i = 0; i < collector->block_count; i++) {
        collector->blocks[i].live_words_before = words;
        if (collector->blocks[i].live != 0)
            words += (size_t)__builtin_popcountll(collector->blocks[i].live);
    }
    return words * HEAP_WORD;
}

cpool_object *cpool_collector_survivor(const cpool_collector *collector, const cpool_object *object)
{
    if (object == NULL || !is_live(collector, word_of(collector, object)))
        return NULL;

    size_t word = word_of(collector, object);
    const mark_block *home = &collector->blocks[word / BLOCK_WORDS];
    size_t in_block = (size_t)__builtin_popcountll(home->live & bits_below(word % BLOCK_WORDS));
    return (cpool_object *)(collector->to + (home->live_words_before + in_block) * HEAP_WORD);
}

/* The first live word from `word` on. There must be one. */
static size_t next_live(const cpool_collector *collector, size_t word)
{
    size_t index = word / BLOCK_WORDS;
    uint64_t bits = collector->blocks[index].live & ~bits_below(word % BLOCK_WORDS);

    while (bits == 0)
        bits = collector->blocks[++index].live;
    return index * BLOCK_WORDS + (size_t)__builtin_ctzll(bits);
}

static void compact(cpool_collector *collector, size_t live_size)
{
    size_t word = 0;

    for (size_t moved = 0; moved < live_size;) {
        word = next_live(collector, word);
        cpool_object *object = (cpool_object *)(collector->from + word * HEAP_WORD);
        size_t size = object_size(object);

        each_strong_reference(collector, object, forward);
        if (object->layout->weak_offset != 0)
            forward(collector, (uint8_t *)object + object->layout->weak_offset);
        if (collector->to + moved != (uint8_t *)object)
            memmove(collector->to + moved, object, size);
        moved += size;
        word += size / HEAP_WORD;
    }
    for (size_t i = 0; i < collector->roots.count; i++) {
        const reference *root = &collector->roots.items[i];
        store(root->place, cpool_collector_survivor(collector, root->target));
    }
}

static uint8_t *destination(const cpool_heap *heap)
{
    size_t turn = heap->collections + 1;

    if (!heap->always_move)
        return heap->start;
    return heap->base + turn % 2 * (heap->reserved / 2) + turn % HEAP_STAGGER_WORDS * HEAP_WORD;
}

static void settle(cpool_heap *heap, uint8_t *start, size_t live_size, size_t needed)
{
    size_t size = cpool_heap_size(heap);

    if (needed > heap->max_size - live_size)
        needed = 0; /* no growth could make it fit */
    if (size < GROWTH_FACTOR * (live_size + needed))
        size = round_to_word(GROWTH_FACTOR * (live_size + needed));
    if (heap->always_move)
        memset(heap->start, SPOILED_BYTE, cpool_heap_used(heap));
    heap->start = start;
    heap->top = start + live_size;
    heap->end = start + (size < heap->max_size ? size : heap->max_size);
    heap->shortfall = 0;
    heap->collections++;
}

bool cpool_heap_collect(cpool_heap *heap, const cpool_roots *roots, size_t needed)
{
    cpool_collector collector = {.from = heap->start, .to = destination(heap)};

    collector.block_count = cpool_heap_used(heap) / HEAP_WORD / BLOCK_WORDS + 1;
    collector.blocks = calloc(collector.block_count, sizeof *collector.blocks);
    if (collector.blocks == NULL)
        return false;

    roots->strong(roots->context, &collector);
    if (!collector.failed) {
        size_t live_size = plan_addresses(&collector);
        if (roots->weak != NULL)
            roots->weak(roots->context, &collector);
        compact(&collector, live_size);
        settle(heap, collector.to, live_size, needed);
    }
    free(collector.unscanned.items);
    free(collector.roots.items);
    free(collector.blocks);
    return !collector.failed;
}
