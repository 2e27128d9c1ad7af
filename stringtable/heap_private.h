/* The inside of a heap, for the collector, the StringTable and the quickest allocations. */
#ifndef CPOOL_HEAP_PRIVATE_H
#define CPOOL_HEAP_PRIVATE_H

#include "stringtable/execution.h"
#include <stdatomic.h>
#include <string.h>

/* Objects start and end on a multiple of this. */
enum {
    HEAP_WORD = 8
};

enum {
    CACHE_LINE = 64
};

/*
 *   base   start                  top              end            start + max_size
 *    |      | objects, oldest first | may be allocated | reserved, untouched |
 *
 * With always_move the reservation has two halves, and `start` changes sides at each collection.
 */
struct cpool_heap {
    uint8_t *base;
    size_t reserved;
    uint8_t *start;
    uint8_t *end;
    size_t max_size;
    bool always_move;
    size_t collections;
    cpool_layout string_layout;
    atomic_size_t shortfall;
    char apart_from_readers[CACHE_LINE];
    _Atomic(uint8_t *) top;
};

/* With always_move, `start` also steps through this many words, so addresses are slow to recur. */
enum {
    HEAP_STAGGER_WORDS = 61
};

static inline size_t round_to_word(size_t size)
{
    return (size + HEAP_WORD - 1) & ~(size_t)(HEAP_WORD - 1);
}

static inline size_t array_size(size_t length, size_t element_size)
{
    return round_to_word(sizeof(cpool_array) + length * element_size);
}

static inline size_t object_size(const cpool_object *object)
{
    const cpool_layout *layout = object->layout;

    if (layout->element_size == 0)
        return round_to_word(layout->size);
    return array_size((size_t)((const cpool_array *)object)->length, layout->element_size);
}

/* Takes `size` bytes, a multiple of HEAP_WORD, without clearing them. NULL if they do not fit. */
static inline void *heap_bump(cpool_heap *heap, size_t size)
{
    uint8_t *top = atomic_load_explicit(&heap->top, memory_order_relaxed);

    do {
        if (size > (size_t)(heap->end - top)) {
            atomic_store_explicit(&heap->shortfall, size, memory_order_relaxed);
            return NULL;
        }
    } while (!atomic_compare_exchange_weak_explicit(&heap->top, &top, top + size,
                                                    memory_order_relaxed, memory_order_relaxed));
    return top;
}

/* A zeroed object, for a caller that has the heap to itself. NULL if it does not fit. */
static inline cpool_object *heap_allocate_alone(cpool_heap *heap, const cpool_layout *layout,
                                                size_t size)
{
    uint8_t *top = atomic_load_explicit(&heap->top, memory_order_relaxed);
    cpool_object *object = (cpool_object *)top;

    if (size > (size_t)(heap->end - top))
        return NULL;
    atomic_store_explicit(&heap->top, top + size, memory_order_relaxed);
    *object = (cpool_object){.layout = layout};
    memset(object + 1, 0, size - sizeof *object);
    return object;
}

/* An object's name in 32 bits. */
static inline uint32_t heap_compress(const cpool_heap *heap, const void *object)
{
    return (uint32_t)((size_t)((const uint8_t *)object - heap->base) / HEAP_WORD);
}

static inline void *heap_expand(const cpool_heap *heap, uint32_t name)
{
    return heap->base + (size_t)name * HEAP_WORD;
}

#endif
