/*
 * A heap of Java objects: allocation bumps a pointer, collection marks and compacts.
 *
 * The heap knows nothing of classes, only of layouts. Any number of threads may allocate at once.
 * Collecting and walking need the heap to themselves.
 */
#ifndef CPOOL_HEAP_H
#define CPOOL_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cpool_heap cpool_heap;

/* The shape of an object. It must outlive every object that has it. */
typedef struct cpool_layout {
    uint32_t size;                /* of an instance, header included; unused for an array */
    uint32_t element_size;        /* of an array's elements; 0 for an instance */
    bool elements_are_references; /* if so, element_size is that of a pointer */
    uint32_t reference_count;
    const uint32_t *reference_offsets; /* of an instance's strong references, from its start */
    uint32_t weak_offset; /* of a reference that is cleared when its target dies, or 0 */
    void *owner;          /* the caller's own, such as a class */
} cpool_layout;

/* The header of every object. `id` and `tag` are the caller's: they start as 0 and survive moves.
 */
typedef struct cpool_object {
    const cpool_layout *layout;
    uint32_t id;
    uint32_t tag;
} cpool_object;

/* The elements follow, aligned for any Java type. */
typedef struct cpool_array {
    cpool_object header;
    int32_t length;
    uint32_t element_size;
} cpool_array;

static inline void *cpool_array_elements(const cpool_array *array)
{
    return (void *)(array + 1);
}

/* Larger sizes are reduced to this, so that 32 bits can name any object. */
#define CPOOL_HEAP_LIMIT ((uint64_t)15 << 30)

typedef struct cpool_heap_config {
    size_t max_size;     /* in bytes; 0 for a quarter of physical memory */
    size_t initial_size; /* what may be allocated before the first collection; 0 for max_size */
    bool always_move;    /* for tests: each collection moves every object and spoils the old copy */
} cpool_heap_config;

/*
 * Reserves address space; memory is used only as objects fill it. A NULL `config` means all
 * defaults, which suits a heap that is never collected. Returns NULL if out of memory.
 */
cpool_heap *cpool_heap_new(const cpool_heap_config *config);

/* Frees every object too. Accepts NULL. */
void cpool_heap_free(cpool_heap *heap);

/*
 * These return a zeroed object, or NULL if it does not fit. They never collect: the caller may
 * collect, passing cpool_heap_shortfall as `needed`, and try once more.
 */
cpool_object *cpool_heap_allocate(cpool_heap *heap, const cpool_layout *layout);
cpool_array *cpool_heap_allocate_array(cpool_heap *heap, const cpool_layout *layout, size_t length);

/* The bytes asked for by the last allocation that did not fit; 0 after a collection. */
size_t cpool_heap_shortfall(const cpool_heap *heap);

size_t cpool_heap_used(const cpool_heap *heap);
size_t cpool_heap_size(const cpool_heap *heap); /* the current size, which collection may raise */
size_t cpool_heap_max_size(const cpool_heap *heap);

/* Walks the objects, dead or alive, oldest first: pass NULL for the first; NULL follows the last.
 */
cpool_object *cpool_heap_next(const cpool_heap *heap, const cpool_object *previous);

size_t cpool_object_size(const cpool_object *object);

/* One collection in progress. Valid only inside the callbacks of cpool_roots. */
typedef struct cpool_collector cpool_collector;

/* Each callback is called at most once a collection, and must not allocate on the heap. */
typedef struct cpool_roots {
    /* Calls cpool_collector_keep on every root. */
    void (*strong)(void *context, cpool_collector *collector);
    /* May be NULL. Mends weak tables with cpool_collector_survivor. Nothing has moved yet. */
    void (*weak)(void *context, cpool_collector *collector);
    void *context;
} cpool_roots;

/*
 * `root` is the address of a pointer to an object (of any type), outside the heap. It is rewritten
 * before the collection ends. The pointer may be NULL, and a root may be given twice.
 */
void cpool_collector_keep(cpool_collector *collector, void *root);

/* Where `object` will be after this collection, or NULL if it is dead. */
cpool_object *cpool_collector_survivor(const cpool_collector *collector,
                                       const cpool_object *object);

/*
 * Frees what the roots do not reach, keeping the order of the rest. Then grows the heap, as far as
 * max_size allows, so that `needed` more bytes fit with room to spare.
 * Returns false, having changed nothing, if there is no memory for the collector's own tables.
 */
bool cpool_heap_collect(cpool_heap *heap, const cpool_roots *roots, size_t needed);

#ifdef __cplusplus
}
#endif

#endif
