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
    GROWTH_FACTOR = 3
};

/* Marking asks the memory for so many objects before it reads the first of them. */
enum {
    FETCHED_AHEAD = 16
};

enum {
    SPOILED_BYTE = 0xDB
};

typedef struct mark_block {
    uint64_t live; /* bit N is for word N of the block */
    size_t live_words_before;
} mark_block;

typedef struct pointer_stack {
    void **items;
    size_t count;
    size_t capacity;
} pointer_stack;

struct cpool_collector {
    uint8_t *from;
    uint8_t *to;
    uint8_t *first_moved; /* all before it is live, and stays where it is */
    mark_block *blocks;
    size_t block_count;
    pointer_stack roots;     /* for each, where the pointer is kept and then its target */
    pointer_stack unscanned; /* objects with the bit of their first word set, but no other */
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

static bool grow(cpool_collector *collector, pointer_stack *stack)
{
    size_t capacity = stack->capacity ? 2 * stack->capacity : 256;
    void **items = collector->failed ? NULL : realloc(stack->items, capacity * sizeof *items);

    if (items == NULL) {
        collector->failed = true;
        return false;
    }
    stack->items = items;
    stack->capacity = capacity;
    return true;
}

static inline void push(cpool_collector *collector, pointer_stack *stack, void *item)
{
    if (stack->count < stack->capacity || grow(collector, stack))
        stack->items[stack->count++] = item;
}

/* Without the instruction, which a portable build cannot assume, the builtin is a slow call. */
static inline size_t count_bits(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (size_t)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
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

static inline void mark(cpool_collector *collector, void *place)
{
    cpool_object *object = load(place);

    if (object == NULL || is_live(collector, word_of(collector, object)))
        return;

    size_t word = word_of(collector, object);
    collector->blocks[word / BLOCK_WORDS].live |= (uint64_t)1 << word % BLOCK_WORDS;
    push(collector, &collector->unscanned, object);
}

static inline void forward(cpool_collector *collector, void *place)
{
    const cpool_object *object = load(place);

    if ((uintptr_t)object >= (uintptr_t)collector->first_moved)
        store(place, cpool_collector_survivor(collector, object));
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
    push(collector, &collector->roots, root);
    push(collector, &collector->roots, object);
    mark(collector, root);
}

static void mark_reachable(cpool_collector *collector)
{
    pointer_stack *unscanned = &collector->unscanned;
    cpool_object *fetched[FETCHED_AHEAD];

    for (size_t asked = 0, scanned = 0; unscanned->count > 0 || scanned < asked;) {
        while (unscanned->count > 0 && asked - scanned < FETCHED_AHEAD) {
            cpool_object *next = unscanned->items[--unscanned->count];
            __builtin_prefetch(next);
            __builtin_prefetch(next + 1);
            fetched[asked++ % FETCHED_AHEAD] = next;
        }
        cpool_object *object = fetched[scanned++ % FETCHED_AHEAD];
        size_t word = word_of(collector, object);
        set_live(collector, word, word + object_size(object) / HEAP_WORD);
        each_strong_reference(collector, object, mark);
    }
}

/* Returns the number of live bytes. */
static size_t plan_addresses(cpool_collector *collector)
{
    size_t words = 0;
    size_t full_blocks = 0;

    for (size_t i = 0; i < collector->block_count; i++) {
        collector->blocks[i].live_words_before = words;
        words += count_bits(collector->blocks[i].live);
    }
    while (collector->to == collector->from && collector->blocks[full_blocks].live == UINT64_MAX)
        full_blocks++;
    collector->first_moved = collector->from + full_blocks * BLOCK_WORDS * HEAP_WORD;
    return words * HEAP_WORD;
}

cpool_object *cpool_collector_survivor(const cpool_collector *collector, const cpool_object *object)
{
    if (object == NULL || !is_live(collector, word_of(collector, object)))
        return NULL;

    size_t word = word_of(collector, object);
    const mark_block *home = &collector->blocks[word / BLOCK_WORDS];
    size_t in_block = count_bits(home->live & bits_below(word % BLOCK_WORDS));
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
    void **roots = collector->roots.items;
    for (size_t i = 0; i < collector->roots.count; i += 2)
        store(roots[i], cpool_collector_survivor(collector, roots[i + 1]));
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
    mark_reachable(&collector);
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
