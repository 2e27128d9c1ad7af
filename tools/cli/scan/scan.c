/*
 * Hands batches to the threads and writes them in order. The batches form a ring, which bounds how
 * far the threads can run ahead. Whoever finishes the oldest writes it, and any done after it.
 */
#include "cli/scan/scan.h"

#include "cli/output.h"
#include "cli/scan/batch.h"
#include "cli/scan/progress.h"
#include "cli/scan/workers.h"
#include "support/memory.h"
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_THREADS = 1024,
    SPARE_BATCHES = 8,    /* beyond one for each thread: lets the others pass a slow one */
    FLUSH_SIZE = 1U << 20 /* of a batch's output */
};

const option_spec scan_options[] = {
    {.name = "--json", .help = "Print JSON Lines."},
    {.name = "-j",
     .argument = "N",
     .help = "Use N threads (default: the cores). The output is the same for every N."},
    {0}};

bool option_threads(const arguments *args, unsigned *threads)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);

    if (count < 1 || count > MAX_THREADS)
        count = count < 1 ? 1 : MAX_THREADS;
    if (!option_number(args, "-j", 1, MAX_THREADS, &count))
        return false;
    *threads = (unsigned)count;
    return true;
}

typedef struct scan {
    const scan_job *job;
    batch *ring;
    size_t ring_size;

    pthread_mutex_t source_lock; /* guards these two; taken before order_lock */
    batch_source source;
    size_t next_ticket;

    pthread_mutex_t order_lock; /* guards `oldest` and each batch's `is_done` */
    pthread_cond_t oldest_moved;
    size_t oldest; /* the ticket whose turn it is to write */

    atomic_bool has_stopped; /* at a finding; what later batches hold is dropped */

    /* These belong to whoever has that turn. */
    scan_totals totals;
    progress progress;
} scan;

/* Waits until fewer than `distance` batches before this ticket are unwritten. */
static void wait_until_within(scan *run, size_t ticket, size_t distance)
{
    pthread_mutex_lock(&run->order_lock);
    while (ticket - run->oldest >= distance)
        pthread_cond_wait(&run->oldest_moved, &run->order_lock);
    pthread_mutex_unlock(&run->order_lock);
}

static batch *take_batch(scan *run)
{
    pthread_mutex_lock(&run->source_lock);
    wait_until_within(run, run->next_ticket, run->ring_size);
    batch *work = &run->ring[run->next_ticket % run->ring_size];
    bool filled = !run->has_stopped && batch_fill(work, &run->source);
    if (filled) {
        work->scan = run;
        work->ticket = run->next_ticket++;
        work->totals = (scan_totals){0};
    }
    pthread_mutex_unlock(&run->source_lock);
    return filled ? work : NULL;
}

static void write_in_turn(scan *run, batch *work)
{
    if (work->diagnostic_count > 0 || (work->out.size > 0 && run->progress.shares_screen))
        progress_clear(&run->progress);
    batch_write(work, run->job->quiet || run->has_stopped);
}

void scan_flush(scanned_class *subject)
{
    batch *work = subject->batch;

    if (work->out.size < FLUSH_SIZE)
        return;
    wait_until_within(work->scan, work->ticket, 1);
    write_in_turn(work->scan, work);
}

static void retire(scan *run, batch *work)
{
    write_in_turn(run, work);
    if (run->has_stopped)
        return;
    run->has_stopped = run->job->stops_at_finding && work->totals.findings > 0;
    run->totals.left_out += work->totals.left_out;
    if (work->records.size > 0)
        run->job->take_records(run->job->context, buffer_bytes(&work->records));
    work->records.size = 0;
    run->totals.classes += work->totals.classes;
    run->totals.findings += work->totals.findings;
    run->totals.failures += work->totals.failures;
    progress_show(&run->progress, run->totals.classes, work->input, run->source.inputs.count);
}

static void finish_batch(scan *run, batch *work)
{
    pthread_mutex_lock(&run->order_lock);
    work->is_done = true;
    while (work->is_done && work->ticket == run->oldest) {
        pthread_mutex_unlock(&run->order_lock);
        retire(run, work);
        pthread_mutex_lock(&run->order_lock);
        work->is_done = false;
        work = &run->ring[++run->oldest % run->ring_size];
        pthread_cond_broadcast(&run->oldest_moved);
    }
    pthread_mutex_unlock(&run->order_lock);
}

static void run_worker(void *context, unsigned worker)
{
    scan *run = context;
    cpool_reader *reader = must_exist(cpool_reader_new());
    cpool_arena arena = {0};
    scanned_class subject = {.arena = &arena,
                             .state = must_allocate_zeroed(1, run->job->state_size)};
    batch *work;

    (void)worker;
    while ((work = take_batch(run))) {
        batch_visit(work, run->job, reader, subject);
        finish_batch(run, work);
    }
    if (run->job->release_state)
        run->job->release_state(subject.state);
    free(subject.state);
    cpool_arena_free(&arena);
    cpool_reader_free(reader);
}

scan_totals scan_inputs(word_list inputs, const scan_job *job)
{
    scan run = {.job = job,
                .ring_size = job->threads > 1 ? job->threads + SPARE_BATCHES : 1,
                .source_lock = PTHREAD_MUTEX_INITIALIZER,
                .source = {.inputs = inputs, .job = job},
                .order_lock = PTHREAD_MUTEX_INITIALIZER,
                .oldest_moved = PTHREAD_COND_INITIALIZER,
                .progress = progress_start()};

    run.ring = must_allocate_zeroed(run.ring_size, sizeof *run.ring);
    workers_run(job->threads, run_worker, &run);
    batch_source_close(&run.source);
    run.totals.classes += run.source.unopened_classes;
    progress_clear(&run.progress);
    for (size_t i = 0; i < run.ring_size; i++)
        batch_release(&run.ring[i]);
    free(run.ring);
    pthread_cond_destroy(&run.oldest_moved);
    pthread_mutex_destroy(&run.order_lock);
    pthread_mutex_destroy(&run.source_lock);
    return run.totals;
}

void scan_require_classes(scan_totals *totals)
{
    if (totals->classes > 0 || totals->failures > 0)
        return;
    diagnose("the inputs hold no class file");
    totals->failures++;
}
