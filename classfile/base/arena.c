/* A bump allocator over a list of growing blocks. */
#include <cpool/arena.h>

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALIGNMENT = 8,
    FIRST_BLOCK_SIZE = 4096,
    LARGEST_BLOCK_SIZE = 1 << 20
};

/* The head of the list is the block being filled. */
typedef struct cpool_arena_block {
    struct cpool_arena_block *older;
    size_t size;
    _Alignas(ALIGNMENT) unsigned char data[];
} arena_block;

static void fill_next(cpool_arena *arena, arena_block *current)
{
    arena->blocks = current;
    arena->next = current->data;
    arena->remaining = current->size;
}

static void *allocate_in_new_block(cpool_arena *arena, size_t size)
{
    arena_block *current = arena->blocks;
    size_t usual = FIRST_BLOCK_SIZE;

    if (current)
        usual = current->size < LARGEST_BLOCK_SIZE / 2 ? current->size * 2 : LARGEST_BLOCK_SIZE;
    size_t block_size = size > usual ? size : usual;
    arena_block *added = malloc(sizeof *added + block_size);
    if (!added)
        return NULL;
    added->size = block_size;

    /* A huge piece goes behind the current block, whose free room would otherwise be lost. */
    if (current && size > LARGEST_BLOCK_SIZE) {
        added->older = current->older;
        current->older = added;
        return added->data;
    }
    added->older = current;
    fill_next(arena, added);
    arena->next += size;
    arena->remaining -= size;
    return added->data;
}

void *cpool_arena_allocate(cpool_arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2)
        return NULL;
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > arena->remaining || !arena->blocks)
        return allocate_in_new_block(arena, size);

    void *piece = arena->next;
    arena->next += size;
    arena->remaining -= size;
    return piece;
}

void *cpool_arena_array(cpool_arena *arena, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / size)
        return NULL;
    void *array = cpool_arena_allocate(arena, count * size);
    return array ? memset(array, 0, count * size) : NULL;
}

char *cpool_arena_copy(cpool_arena *arena, const void *data, size_t size)
{
    char *copy = size < SIZE_MAX ? cpool_arena_allocate(arena, size + 1) : NULL;

    if (!copy)
        return NULL;
    if (size != 0)
        memcpy(copy, data, size);
    copy[size] = '\0';
    return copy;
}

static void free_blocks(arena_block *newest)
{
    while (newest) {
        arena_block *older = newest->older;
        free(newest);
        newest = older;
    }
}

void cpool_arena_reset(cpool_arena *arena)
{
    arena_block *current = arena->blocks;

    if (!current)
        return;
    free_blocks(current->older);
    current->older = NULL;
    fill_next(arena, current);
}

void cpool_arena_free(cpool_arena *arena)
{
    free_blocks(arena->blocks);
    *arena = (cpool_arena){0};
}
