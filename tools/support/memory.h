/* Allocators that never return NULL: they end the process with "cpool: out of memory", status 2. */
#ifndef TEXT_MEMORY_H
#define TEXT_MEMORY_H

#include <stddef.h>

_Noreturn void out_of_memory(void);

/* Passes on what a library call returned, unless that is NULL. */
void *must_exist(void *allocated);

/* Release all of these with free(). A size of zero is allowed. */
void *must_allocate(size_t size);
void *must_allocate_zeroed(size_t count, size_t item_size);
void *must_reallocate(void *items, size_t count, size_t item_size);
void *must_copy(const void *data, size_t size); /* with a NUL after it */
char *must_copy_string(const char *string);

/* Returns `items`, moved if need be, with room for `needed` items. New room is not cleared. */
void *must_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* The same, but new room is cleared. */
void *must_grow_zeroed(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Appends to an array kept in three lvalues; `count` and `capacity` are size_t. */
#define ARRAY_PUSH(items, count, capacity, ...)                                   \
    do {                                                                          \
        (items) = must_grow((items), &(capacity), (count) + 1, ITEM_SIZE(items)); \
        (items)[(count)] = (__VA_ARGS__);                                         \
        (count)++;                                                                \
    } while (0)

/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items may well be pointers. */
#define ITEM_SIZE(items) sizeof((items)[0])
#define COUNT_OF(array) (sizeof(array) / ITEM_SIZE(array))

#endif
