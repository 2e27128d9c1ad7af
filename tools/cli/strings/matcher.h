/* Matches the text of constants against the patterns of -e, with PCRE2. */
#ifndef CLI_STRINGS_MATCHER_H
#define CLI_STRINGS_MATCHER_H

#include "cli/command.h"
#include "support/buffer.h"

/* Immutable once compiled, so threads may share it. */
typedef struct matcher matcher;

/* One thread's working memory. Start with zeroes. */
typedef struct match_scratch {
    struct pcre2_real_match_data_8 *data;
    struct pcre2_real_match_context_8 *context;
    struct pcre2_real_jit_stack_8 *stack;
    buffer decoded;
    char failure[128]; /* why the last result was MATCH_FAILED */
} match_scratch;

typedef struct match_options {
    bool fixed;
    bool ignore_case;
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

void matcher_free(matcher *patterns);
void match_scratch_release(match_scratch *scratch);

#endif
