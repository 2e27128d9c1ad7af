/* The builder's baseline: one buffer that starts on the stack and doubles through a per-thread
 * pool. */
#ifndef BENCH_PEERS_POOLED_BUFFER_H
#define BENCH_PEERS_POOLED_BUFFER_H

#include <cpool/string.h>

enum {
    POOLED_FIRST_POWER = 8
};

/* Latin-1 only, which is to its advantage. */
typedef struct pooled_buffer {
    uint8_t *data;
    size_t length;
    unsigned power; /* of two: the capacity */
    uint8_t storage[1 << POOLED_FIRST_POWER];
} pooled_buffer;

void pooled_init(pooled_buffer *buffer);
void pooled_append(pooled_buffer *buffer, cpool_text text);
cpool_string *pooled_finish(pooled_buffer *buffer, cpool_heap *heap);

#endif
