/* Memory that is allocated piece by piece and freed together. One thread at a time. */
#ifndef CPOOL_ARENA_H
#define CPOOL_ARENA_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A zeroed arena is empty and ready: `cpool_arena arena = {0};`. The fields are private. */
typedef struct cpool_arena {
    struct cpool_arena_block *blocks;
    unsigned char *next;
    size_t remaining;
} cpool_arena;

/*
 * All three return NULL only when memory runs out, never for a size of 0. Results are aligned to 8
 * bytes, which suits pointers, int64_t and double, and never move.
 */
void *cpool_arena_allocate(cpool_arena *arena, size_t size);               /* Uninitialised. */
void *cpool_arena_array(cpool_arena *arena, size_t count, size_t size);    /* Zeroed. */
char *cpool_arena_copy(cpool_arena *arena, const void *data, size_t size); /* Adds a NUL. */

/* Forgets every allocation but keeps the current block, so reuse soon stops calling malloc. */
void cpool_arena_reset(cpool_arena *arena);

/* Frees everything and leaves the arena empty. */
void cpool_arena_free(cpool_arena *arena);

#ifdef __cplusplus
}
#endif

#endif
