/*
 * What javac computed (JLS 15.29). A class file keeps only the result, so this reads the source:
 * literals and final variables joined by +. Any other expression counts as not constant.
 */
#ifndef SOURCE_FOLDING_H
#define SOURCE_FOLDING_H

#include "source/tokens.h"
#include "support/buffer.h"

/*
 * Finds in `range` a constant expression, other than a plain literal, that gives `value`, which is
 * modified UTF-8.
 */
bool find_folded_string(const token_list *tokens, token_range range, cpool_bytes value,
                        token_range *expression);

typedef struct folded_comparison {
    token_range expression;
    bool result;
} folded_comparison;

/* Finds the next == or != between constant strings, and moves the start of `range` past it. */
bool next_folded_comparison(const token_list *tokens, token_range *range, folded_comparison *found);

/* The tokens on one line, escaped. */
void add_tokens(buffer *out, const token_list *tokens, token_range range);

#endif
