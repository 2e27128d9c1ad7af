/* Reads a method's concatenations, by recipe or by StringBuilder, as the same literal pieces. */
#ifndef CLI_DIFF_CONCATENATION_H
#define CLI_DIFF_CONCATENATION_H

#include "cli/diff/idioms.h"
#include "support/buffer.h"

/* Neighbouring constants, joined. */
typedef struct text_run {
    cpool_bytes text;
    uint32_t pc;
} text_run;

/* One thread's results and working memory. Start with zeroes. */
typedef struct concatenations {
    text_run *runs;
    size_t count;
    const bool *is_absorbed; /* by pc: the instruction only serves a concatenation */
    size_t joined_bytes;     /* add to it, and past MAX_JOINED_BYTES nothing more is joined */

    size_t capacity;
    buffer text;
} concatenations;

enum {
    MAX_JOINED_BYTES = 1 << 26
};

/*
 * A builder counts if it goes from `new` through `append` to `toString` without leaving the stack.
 * Whatever is not understood is not absorbed, so that it is still compared. Texts lie in `arena`.
 */
void find_concatenations(concatenations *found, const method_code *in, cpool_arena *arena);
void concatenations_release(concatenations *found);

bool is_builder_class(cpool_bytes name);

#endif
