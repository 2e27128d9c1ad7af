/* Runs work on several threads. The calling thread is always one of them. */
#ifndef CLI_SCAN_WORKERS_H
#define CLI_SCAN_WORKERS_H

#include <stddef.h>

/*
 * Calls `work` on up to `threads` threads, and returns when every call has. `worker` is below
 * `threads`. If the system refuses a thread there are fewer calls, so they must share their work.
 */
void workers_run(unsigned threads, void (*work)(void *context, unsigned worker), void *context);

/*
 * Calls `visit` once for each index below `count`, handing them out in rising order. Calls with the
 * same `worker` never overlap, so it can index per-thread state.
 */
void workers_for_each(unsigned threads, size_t count,
                      void (*visit)(void *context, size_t index, unsigned worker), void *context);

#endif
