/* Prints the nanoseconds of one insertion and one hit in the StringTable, and of colliding ones. */
#include "dev/bench/clock.h"
#include "dev/bench/micro/keys.h"

#include <cpool/stringtable.h>
#include <pthread.h>
#include <stdlib.h>

enum {
    SCALING_ROUNDS = 5
};

/* So many pairs, each one of two, make 65,536 strings. */
enum {
    PAIRS = 16
};

static cpool_heap *heap;
static cpool_stringtable *table;
static cpool_string *originals[KEY_COUNT], *copies[KEY_COUNT];

static void make_keys(cpool_string **keys, uint64_t step)
{
    char text[KEY_SIZE];

    for (size_t i = 0; i < KEY_COUNT; i++)
        keys[i] = cpool_string_new(heap, cpool_text_latin1(text, write_key(text, i, step)));
}

static double intern_all(cpool_string **keys, size_t count, bool expect_new)
{
    double start = seconds_now();

    for (size_t i = 0; i < count; i++)
        if ((cpool_stringtable_intern(table, keys[i]) == keys[i]) != expect_new)
            abort();
    return (seconds_now() - start) * 1e9 / (double)count;
}

static void *hit_half(void *half)
{
    intern_all(half, KEY_COUNT / 2, false);
    return NULL;
}

/* One thread and two take turns at the same work, so that the machine's moods touch both alike. */
static double scaling_on_two_threads(void)
{
    double alone = 0, together = 0;
    pthread_t other;

    for (int round = 0; round < SCALING_ROUNDS; round++) {
        double start = seconds_now();
        intern_all(copies, KEY_COUNT, false);
        double middle = seconds_now();
        if (pthread_create(&other, NULL, hit_half, copies + KEY_COUNT / 2) != 0)
            abort();
        hit_half(copies);
        pthread_join(other, NULL);
        alone += middle - start;
        together += seconds_now() - middle;
    }
    return alone / together;
}

/* "Aa" and "BB" have one Java hashCode, and so has every string of as many such pairs. */
static double insert_pairs(const char *other_pair)
{
    char text[2 * PAIRS];

    for (size_t i = 0; i < 1U << PAIRS; i++) {
        for (size_t at = 0; at < sizeof text; at++)
            text[at] = (i >> at / 2 & 1 ? other_pair : "Aa")[at % 2];
        originals[i] = cpool_string_new(heap, cpool_text_latin1(text, sizeof text));
    }
    cpool_stringtable_free(table);
    table = cpool_stringtable_new(heap);
    return intern_all(originals, 1U << PAIRS, true);
}

int main(void)
{
    heap = cpool_heap_new(NULL);
    table = cpool_stringtable_new(heap);
    make_keys(originals, 1);
    make_keys(copies, SHUFFLE_STEP);
    printf("insert %f\n", intern_all(originals, KEY_COUNT, true));
    printf("hit %f\n", intern_all(copies, KEY_COUNT, false));
    printf("scaling %f\n", scaling_on_two_threads());
    printf("colliding %f\n", insert_pairs("BB"));
    printf("ordinary %f\n", insert_pairs("Zz"));
    return EXIT_SUCCESS;
}
