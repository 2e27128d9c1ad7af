/* Matches the text of constants against the patterns of -e, with PCRE2. */
#ifndef CLI_STRINGS_MATCHER_H
#define CLI_STRINGS_MATCHER_H

#include "cli/command.h"
#include "cli/scan/sieve.h"
#include "support/buffer.h"

/* Threads may share it. */
typedef struct matcher matcher;

/* One thread's working memory. Start with zeroes. */
typedef struct match_scratch {
    struct pcre2_real_match_data_8 *data;
    struct pcre2_real_match_context_8 *context;
    struct pcre2_real_jit_stack_8 *stack;
    buffer decoded;
    sieve_scratch candidates;
    struct match_span *spans;
    size_t span_capacity;
    char failure[128]; /* why the last result was MATCH_FAILED */
} match_scratch;

typedef struct match_options {
    bool fixed;
    bool ignore_case;
    bool whole_words;
    const char *const *places; /* NULL, or for each pattern what a complaint starts with */
} match_options;

typedef enum match_result {
    MATCH_NO,
    MATCH_YES,
    MATCH_FAILED
} match_result;

/* Returns NULL for a bad pattern, and says in `complaint` what is wrong with it. */
matcher *matcher_new(word_list patterns, match_options options, buffer *complaint);

/* `text` is modified UTF-8. With no patterns at all, everything matches. */
match_result matcher_test(const matcher *patterns, cpool_bytes text, match_scratch *scratch);

/* The same for any encoding. */
match_result matcher_test_text(const matcher *patterns, encoded_text text, match_scratch *scratch);

/*
 * Visits the parts that match, as UTF-8: always the leftmost that is not empty, and of several
 * patterns' the longest. With no patterns that is the whole text. False if PCRE2 gave up.
 */
bool matcher_each_part(const matcher *patterns, encoded_text text, match_scratch *scratch,
                       void (*visit)(void *context, cpool_bytes part), void *context);

void matcher_free(matcher *patterns);
void match_scratch_release(match_scratch *scratch);

#endif
