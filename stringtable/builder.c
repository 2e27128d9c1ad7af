/* The chunked builder. Chunks are Latin-1 until a character needs more, and UTF-16 from then on. */
#include "stringtable/execution.h"
#include <cpool/builder.h>
#include <stdlib.h>

/* A chunk is as large as the text before it, within these bounds. The allocator hoards smaller
   blocks for each thread, and goes to the system for each much larger one. */
enum {
    SMALLEST_CHUNK = 2 << 10,
    LARGEST_CHUNK = 32 << 10
};

void cpool_builder_init(cpool_builder *builder)
{
    builder->cursor = (uint8_t *)builder->storage;
    builder->limit = builder->cursor + sizeof builder->storage;
    builder->first = (cpool_builder_chunk){.start = builder->cursor};
    builder->last = &builder->first;
    builder->length = 0;
    builder->failed = false;
}

void cpool_builder_free(cpool_builder *builder)
{
    for (cpool_builder_chunk *chunk = builder->first.next, *next; chunk != NULL; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
    builder->first.next = NULL;
}

static size_t room(const cpool_builder *builder)
{
    return (size_t)(builder->limit - builder->cursor) >> builder->last->wide;
}

static void put(cpool_builder *builder, cpool_text text)
{
    cpool_text_copy(builder->cursor, builder->last->wide, text);
    builder->cursor += text.length << builder->last->wide;
    builder->length += text.length;
}

static bool add_chunk(cpool_builder *builder, size_t needed, bool wide)
{
    size_t usual = builder->length < LARGEST_CHUNK ? builder->length : LARGEST_CHUNK;
    size_t units = (needed > usual ? needed : usual) + SMALLEST_CHUNK;

    if (units > CPOOL_STRING_MAX_LENGTH - builder->length)
        units = CPOOL_STRING_MAX_LENGTH - builder->length;

    cpool_builder_chunk *chunk = units < needed ? NULL : malloc(sizeof *chunk + (units << wide));
    if (chunk == NULL)
        return false;
    *chunk = (cpool_builder_chunk){.start = (uint8_t *)(chunk + 1), .wide = wide};
    builder->last->end = builder->cursor;
    builder->last->next = chunk;
    builder->last = chunk;
    builder->cursor = chunk->start;
    builder->limit = chunk->start + (units << wide);
    return true;
}

void cpool_builder_append_slowly(cpool_builder *builder, cpool_text text)
{
    bool wide = builder->last->wide || !cpool_text_fits_latin1(text);

    if (builder->failed || text.length == 0)
        return;
    if (builder->length == 0)
        builder->first.wide = wide;
    if (wide == builder->last->wide) {
        size_t head = text.length < room(builder) ? text.length : room(builder);
        put(builder, cpool_text_slice(text, 0, head));
        text = cpool_text_slice(text, head, text.length - head);
    }
    if (text.length == 0)
        return;
    if (add_chunk(builder, text.length, wide))
        put(builder, text);
    else
        builder->failed = true;
}

bool cpool_builder_failed(const cpool_builder *builder)
{
    return builder->failed;
}

size_t cpool_builder_length(const cpool_builder *builder)
{
    return builder->length;
}

cpool_string *cpool_builder_to_string(const cpool_builder *builder, cpool_heap *heap)
{
    bool wide = builder->last->wide;
    cpool_string *string =
        builder->failed ? NULL : cpool_string_allocate(heap, builder->length, wide);

    if (string == NULL)
        return NULL;

    uint8_t *out = cpool_array_elements(string->characters);
    for (const cpool_builder_chunk *chunk = &builder->first; chunk != NULL; chunk = chunk->next) {
        const uint8_t *end = chunk == builder->last ? builder->cursor : chunk->end;
        cpool_text text = {chunk->start, (size_t)(end - chunk->start) >> chunk->wide, chunk->wide};
        cpool_text_copy(out, wide, text);
        out += text.length << wide;
    }
    return string;
}
