/* The builder's baseline. */
#include "dev/bench/peers/pooled_buffer.h"

#include <stdlib.h>
#include <string.h>

/* One spare array of each size. */
static _Thread_local uint8_t *pool[32];

void pooled_init(pooled_buffer *buffer)
{
    buffer->data = buffer->storage;
    buffer->length = 0;
    buffer->power = POOLED_FIRST_POWER;
}

static void give_back(pooled_buffer *buffer)
{
    if (buffer->data != buffer->storage)
        pool[buffer->power] = buffer->data;
}

static void grow(pooled_buffer *buffer, size_t needed)
{
    unsigned power = buffer->power;

    while ((size_t)1 << power < needed)
        power++;

    uint8_t *data = pool[power] != NULL ? pool[power] : malloc((size_t)1 << power);
    if (data == NULL)
        abort();
    pool[power] = NULL;
    memcpy(data, buffer->data, buffer->length);
    give_back(buffer);
    buffer->data = data;
    buffer->power = power;
}

void pooled_append(pooled_buffer *buffer, cpool_text text)
{
    size_t start = buffer->length;

    if (start + text.length > (size_t)1 << buffer->power)
        grow(buffer, start + text.length);
    buffer->length += text.length;
    memcpy(buffer->data + start, text.units, text.length);
}

cpool_string *pooled_finish(pooled_buffer *buffer, cpool_heap *heap)
{
    cpool_string *string = cpool_string_new(heap, cpool_text_latin1(buffer->data, buffer->length));

    give_back(buffer);
    return string;
}
