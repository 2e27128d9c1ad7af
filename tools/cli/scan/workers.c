/* Runs work on several threads. */
#include "cli/scan/workers.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

/* macOS gives a new thread only 512 KiB. */
enum {
    STACK_SIZE = 8 << 20
};

typedef struct helper {
    pthread_t thread;
    void (*work)(void *context, unsigned worker);
    void *context;
    unsigned worker;
} helper;

static void *run_helper(void *argument)
{
    const helper *self = argument;

    self->work(self->context, self->worker);
    return NULL;
}

static bool start_helper(helper *self)
{
    pthread_attr_t attributes;

    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
                   pthread_create(&self->thread, &attributes, run_helper, self) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void workers_run(unsigned threads, void (*work)(void *context, unsigned worker), void *context)
{
    helper *helpers = threads > 1 ? calloc(threads - 1, sizeof *helpers) : NULL;
    unsigned started = 0;

    for (; helpers && started < threads - 1; started++) {
        helpers[started] = (helper){.work = work, .context = context, .worker = started + 1};
        if (!start_helper(&helpers[started]))
            break;
    }
    work(context, 0);
    while (started > 0)
        pthread_join(helpers[--started].thread, NULL);
    free(helpers);
}

typedef struct loop {
    atomic_size_t next;
    size_t count;
    void (*visit)(void *context, size_t index, unsigned worker);
    void *context;
} loop;

static void run_loop(void *context, unsigned worker)
{
    loop *shared = context;
    size_t index;

    while ((index = atomic_fetch_add(&shared->next, 1)) < shared->count)
        shared->visit(shared->context, index, worker);
}

void workers_for_each(unsigned threads, size_t count,
                      void (*visit)(void *context, size_t index, unsigned worker), void *context)
{
    loop shared = {.count = count, .visit = visit, .context = context};

    workers_run(count < threads ? (unsigned)count : threads, run_loop, &shared);
}
