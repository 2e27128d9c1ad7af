/* A million distinct keys of 2 to 31 characters: inserted in order, then looked up shuffled. */
#ifndef BENCH_MICRO_KEYS_H
#define BENCH_MICRO_KEYS_H

#include <stdint.h>
#include <stdio.h>

enum {
    KEY_COUNT = 1000000,
    KEY_SIZE = 40
};

/* It shares no factor with KEY_COUNT, so stepping by it meets every key once. */
enum {
    SHUFFLE_STEP = 618033
};

static inline size_t write_key(char text[KEY_SIZE], size_t index, uint64_t step)
{
    static const char stem[] = "org.example.some.package.";
    int number = (int)(index * step % KEY_COUNT);

    return (size_t)snprintf(text, KEY_SIZE, "%.*s%d", 1 + number % (int)(sizeof stem - 1), stem,
                            number);
}

#endif
