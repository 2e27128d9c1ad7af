/* Allocators that end the process when memory runs out. */
#include "support/memory.h"

#include "classfile/base/array.h"

#include <stdio.h>

enum {
    STATUS_OUT_OF_MEMORY = 2
};

_Noreturn void out_of_memory(void)
{
    /* Not exit(): several workers may arrive here at once. */
    (void)fflush(stdout);
    (void)fputs("cpool: out of memory\n", stderr);
    (void)fflush(stderr);
    _Exit(STATUS_OUT_OF_MEMORY);
}

void *must_exist(void *allocated)
{
    if (!allocated)
        out_of_memory();
    return allocated;
}

void *must_allocate(size_t size)
{
    return must_exist(malloc(size ? size : 1));
}

void *must_allocate_zeroed(size_t count, size_t item_size)
{
    return must_exist(calloc(count ? count : 1, item_size ? item_size : 1));
}

void *must_reallocate(void *items, size_t count, size_t item_size)
{
    if (item_size && count > SIZE_MAX / item_size)
        out_of_memory();
    size_t size = count * item_size;
    return must_exist(realloc(items, size ? size : 1));
}

void *must_copy(const void *data, size_t size)
{
    if (size == SIZE_MAX)
        out_of_memory();
    char *copy = must_allocate(size + 1);
    if (size)
        memcpy(copy, data, size);
    copy[size] = '\0';
    return copy;
}

char *must_copy_string(const char *string)
{
    return must_copy(string, strlen(string));
}

void *must_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    return must_exist(reserve_array(items, capacity, needed, item_size));
}

void *must_grow_zeroed(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    return must_exist(grow_array(items, capacity, needed, item_size));
}
