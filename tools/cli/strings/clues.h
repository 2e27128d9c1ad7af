/* Picks the patterns that a text may match, by what each of their matches must hold. */
#ifndef CLI_STRINGS_CLUES_H
#define CLI_STRINGS_CLUES_H

#include "cli/strings/stretches.h"

/* The size of the settings that only the start of a pattern may have, such as (*NO_JIT). */
size_t size_of_start_settings(const char *pattern);

/* Start with zeroes. Each pattern is in one of the two. */
typedef struct pattern_index {
    sieve by_clues;
    stretch_table by_stretches;
} pattern_index;

/* `pattern` must compile. With syntax that is not known here it is always picked. */
void index_pattern(pattern_index *index, size_t id, const char *pattern, bool is_fixed);

/* `text` is UTF-8. The list lasts until the next use of `scratch`. */
const id_list *pick_patterns(const pattern_index *index, cpool_bytes text, sieve_scratch *scratch);

void pattern_index_free(pattern_index *index);

#endif
