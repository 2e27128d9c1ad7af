/* A file that output is streamed into. */
#ifndef EXPLAIN_SINK_H
#define EXPLAIN_SINK_H

#include "support/buffer.h"

/* Zeroed, it is closed. */
typedef struct sink {
    const char *path;
    FILE *stream;
    buffer pending;
    int error; /* the first errno; nothing is written after it */
} sink;

/* These say why, when they return false. `option` names the file in messages. */
bool sink_open(sink *self, const char *option, const char *path);
bool sink_close(sink *self);

/* Writes `pending` once it is worth a system call. */
void sink_drain_if_full(sink *self);

bool sinks_share_a_file(const sink *first, const sink *second);

#endif
