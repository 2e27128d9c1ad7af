/*
 * The same standard input for several runs, one after another. Nothing waits for the input to end,
 * so a program that does not read it finishes at a terminal too.
 */
#ifndef CLI_RUN_REPLAY_H
#define CLI_RUN_REPLAY_H

#include "support/buffer.h"

#include <pthread.h>

/* Start with `input_replay replay = {0};`, and free `seen` after the last run. */
typedef struct input_replay {
    buffer seen;
    bool ended;
    FILE *stream; /* for the current run to read */
    int feed;     /* the other end of it */
    pthread_t feeder;
} input_replay;

/* Opens `stream`. On failure it says why. */
bool replay_begin(input_replay *replay);

void replay_end(input_replay *replay);

#endif
