/*
 * join chunked|pooled: 100 tasks on 25 threads, each joining 60,000 pairs into one string.
 * Prints the time, and the memory kept while the threads are still alive. Built with COUNT_COPIES
 * and the linker's --wrap=memcpy, it also prints how often a character is copied.
 */
#include "dev/bench/clock.h"
#include "dev/bench/peers/pooled_buffer.h"

#include <cpool/builder.h>
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TASKS = 100,
    THREADS = 25,
    PAIRS = 60000,
    PIECES = 4 * PAIRS,
    WORD_SIZE = 16
};

static cpool_text pieces[PIECES];
static size_t joined_length;
static cpool_string *(*join)(cpool_heap *heap);
static pthread_barrier_t finished;
static atomic_size_t bytes_copied;

#ifdef COUNT_COPIES
/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_memcpy(void *to, const void *from, size_t size);

void *__wrap_memcpy(void *to, const void *from, size_t size)
{
    bytes_copied += size;
    return __real_memcpy(to, from, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */
#endif

static cpool_string *join_chunked(cpool_heap *heap)
{
    cpool_builder builder;

    cpool_builder_init(&builder);
    for (size_t i = 0; i < PIECES; i++)
        cpool_builder_append(&builder, pieces[i]);

    cpool_string *string = cpool_builder_to_string(&builder, heap);
    cpool_builder_free(&builder);
    return string;
}

static cpool_string *join_pooled(cpool_heap *heap)
{
    pooled_buffer buffer;

    pooled_init(&buffer);
    for (size_t i = 0; i < PIECES; i++)
        pooled_append(&buffer, pieces[i]);
    return pooled_finish(&buffer, heap);
}

static void *work(void *unused)
{
    for (int task = 0; task < TASKS / THREADS; task++) {
        cpool_heap *heap = cpool_heap_new(&(cpool_heap_config){.max_size = 2 * joined_length});
        if (cpool_string_text(join(heap)).length != joined_length)
            abort();
        cpool_heap_free(heap);
    }
    pthread_barrier_wait(&finished);
    pthread_barrier_wait(&finished); /* lives on, with its pool, until main has measured */
    return unused;
}

static void make_pieces(void)
{
    static const char *const stems[] = {"key", "=", "value", "&"};
    static char words[PIECES * WORD_SIZE];

    for (int i = 0; i < PIECES; i++) {
        char *word = words + joined_length;
        int length = i % 2 ? snprintf(word, WORD_SIZE, "%s", stems[i % 4])
                           : snprintf(word, WORD_SIZE, "%s%d", stems[i % 4], i / 4);
        pieces[i] = cpool_text_latin1(word, (size_t)length);
        joined_length += (size_t)length;
    }
}

/* What malloc has from the system, in use or not. */
static double mebibytes_held(void)
{
    struct mallinfo2 held = mallinfo2();

    return (double)(held.arena + held.hblkhd) / (1 << 20);
}

int main(int argc, char **argv)
{
    pthread_t threads[THREADS];

    join = argc > 1 && strcmp(argv[1], "pooled") == 0 ? join_pooled : join_chunked;
    make_pieces();
    pthread_barrier_init(&finished, NULL, THREADS + 1);

    double held = mebibytes_held();
    double start = seconds_now();
    for (int i = 0; i < THREADS; i++)
        if (pthread_create(&threads[i], NULL, work, NULL) != 0)
            abort();
    pthread_barrier_wait(&finished);
    double time = seconds_now() - start;

    printf("kept %f\ntime %f\n", mebibytes_held() - held, time);
    printf("copies %f\n", (double)bytes_copied / TASKS / (double)joined_length);
    pthread_barrier_wait(&finished);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    return EXIT_SUCCESS;
}
