/* The heap's address space, and allocation in it. */
#include "stringtable/heap_private.h"

#include <cpool/string.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Below this, a default heap is not worth having. */
static const size_t SMALLEST_DEFAULT = (size_t)16 << 20;

static const uint32_t string_references[] = {offsetof(cpool_string, characters)};

static size_t clamp_size(uint64_t size)
{
    uint64_t limit = CPOOL_HEAP_LIMIT < SIZE_MAX / 4 ? CPOOL_HEAP_LIMIT : SIZE_MAX / 4;

    return round_to_word((size_t)(size < limit ? size : limit));
}

/* Lookups jump about a large heap, which huge pages make cheaper. A small one is spared them. */
static void prefer_huge_pages(uint8_t *base, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t small = (size_t)4 << 20;

    if (size > small)
        madvise(base + small, size - small, MADV_HUGEPAGE);
#else
    (void)base, (void)size;
#endif
}

static bool reserve(cpool_heap *heap, size_t max_size)
{
    size_t half = max_size + (size_t)HEAP_STAGGER_WORDS * HEAP_WORD;

    heap->max_size = max_size;
    heap->reserved = heap->always_move ? 2 * half : max_size;
    heap->base = mmap(NULL, heap->reserved, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (heap->base == MAP_FAILED)
        return false;
    prefer_huge_pages(heap->base, heap->reserved);
    return true;
}

/* A limit on address space (ulimit -v) may allow less than a quarter of memory. */
static bool reserve_default(cpool_heap *heap)
{
    uint64_t memory = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);

    for (size_t size = clamp_size(memory / 4); size >= SMALLEST_DEFAULT;
         size = clamp_size(size / 4))
        if (reserve(heap, size))
            return true;
    return false;
}

cpool_heap *cpool_heap_new(const cpool_heap_config *config)
{
    cpool_heap_config wanted = config != NULL ? *config : (cpool_heap_config){0};
    cpool_heap *heap = calloc(1, sizeof *heap);

    if (heap == NULL)
        return NULL;
    heap->always_move = wanted.always_move;
    if (!(wanted.max_size ? reserve(heap, clamp_size(wanted.max_size)) : reserve_default(heap))) {
        free(heap);
        return NULL;
    }

    bool starts_small = wanted.initial_size != 0 && wanted.initial_size < heap->max_size;
    heap->start = heap->base;
    heap->end = heap->start + (starts_small ? round_to_word(wanted.initial_size) : heap->max_size);
    atomic_init(&heap->top, heap->start);
    heap->string_layout = (cpool_layout){
        .size = sizeof(cpool_string),
        .reference_count = 1,
        .reference_offsets = string_references,
    };
    return heap;
}

void cpool_heap_free(cpool_heap *heap)
{
    if (heap != NULL)
        munmap(heap->base, heap->reserved);
    free(heap);
}

static cpool_object *allocate_zeroed(cpool_heap *heap, const cpool_layout *layout, size_t size)
{
    cpool_object *object = heap_bump(heap, size);

    if (object != NULL) {
        memset(object, 0, size);
        object->layout = layout;
    }
    return object;
}

cpool_object *cpool_heap_allocate(cpool_heap *heap, const cpool_layout *layout)
{
    return allocate_zeroed(heap, layout, round_to_word(layout->size));
}

cpool_array *cpool_heap_allocate_array(cpool_heap *heap, const cpool_layout *layout, size_t length)
{
    if (length > INT32_MAX || (uint64_t)length * layout->element_size > heap->max_size)
        return NULL;

    size_t size = array_size(length, layout->element_size);
    cpool_array *array = (cpool_array *)allocate_zeroed(heap, layout, size);
    if (array != NULL) {
        array->length = (int32_t)length;
        array->element_size = layout->element_size;
    }
    return array;
}

size_t cpool_heap_shortfall(const cpool_heap *heap)
{
    return heap->shortfall;
}

size_t cpool_heap_used(const cpool_heap *heap)
{
    return (size_t)(heap->top - heap->start);
}

size_t cpool_heap_size(const cpool_heap *heap)
{
    return (size_t)(heap->end - heap->start);
}

size_t cpool_heap_max_size(const cpool_heap *heap)
{
    return heap->max_size;
}

size_t cpool_heap_offset(const cpool_heap *heap, const cpool_object *object)
{
    return (size_t)((const uint8_t *)object - heap->start);
}

cpool_layout *cpool_heap_string_layout(cpool_heap *heap)
{
    return &heap->string_layout;
}

cpool_object *cpool_heap_next(const cpool_heap *heap, const cpool_object *previous)
{
    size_t offset = previous ? cpool_heap_offset(heap, previous) + object_size(previous) : 0;

    return offset < cpool_heap_used(heap) ? (cpool_object *)(heap->start + offset) : NULL;
}

size_t cpool_object_size(const cpool_object *object)
{
    return object_size(object);
}
