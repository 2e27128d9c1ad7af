/*
 * Append-only scratch text, for concatenation and joining.
 *
 * A builder starts in a buffer of its own, usually on the stack, and grows by adding chunks. What
 * it holds never moves, so a character is copied twice at most: in, and out into the string.
 * It points into no heap, so a collection may run between any two calls. One thread at a time.
 */
#ifndef CPOOL_BUILDER_H
#define CPOOL_BUILDER_H

#include <cpool/string.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CPOOL_BUILDER_INLINE_UNITS 256

/* A run of text in one encoding. Private to the builder. */
typedef struct cpool_builder_chunk {
    struct cpool_builder_chunk *next;
    uint8_t *start;
    uint8_t *end; /* of its text; not kept up to date in the last chunk */
    bool wide;
} cpool_builder_chunk;

/* The members are private. It points into itself, so it must not be copied. */
typedef struct cpool_builder {
    uint8_t *cursor;
    uint8_t *limit;
    cpool_builder_chunk *last;
    size_t length;
    bool failed;
    cpool_builder_chunk first;
    uint16_t storage[CPOOL_BUILDER_INLINE_UNITS];
} cpool_builder;

void cpool_builder_init(cpool_builder *builder);

/* Frees the chunks: nothing is kept for a later builder. */
void cpool_builder_free(cpool_builder *builder);

/* Private: what cpool_builder_append does unless Latin-1 text fits the last chunk. */
void cpool_builder_append_slowly(cpool_builder *builder, cpool_text text);

/* Running out of memory, or past CPOOL_STRING_MAX_LENGTH, is remembered until the end. */
static inline void cpool_builder_append(cpool_builder *builder, cpool_text text)
{
    uint8_t *cursor = builder->cursor;

    if (text.wide || builder->last->wide || text.length == 0 ||
        text.length > (size_t)(builder->limit - cursor)) {
        cpool_builder_append_slowly(builder, text);
        return;
    }
    builder->cursor += text.length;
    builder->length += text.length;
    memcpy(cursor, text.units, text.length);
}

/* Whether an append has failed, so that no collection can help. */
bool cpool_builder_failed(const cpool_builder *builder);

size_t cpool_builder_length(const cpool_builder *builder);

/*
 * A new string with the text so far, or NULL if an append failed or the heap is full.
 * The builder is unchanged, so the caller may collect and try again.
 */
cpool_string *cpool_builder_to_string(const cpool_builder *builder, cpool_heap *heap);

#ifdef __cplusplus
}
#endif

#endif
