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

/*
 * These append a value as concatenation would give it, in modified UTF-8, and after a failure
 * perhaps a part of one. The first takes a whole expression, the second a literal or a name.
 */
bool add_constant_string(buffer *out, const token_list *tokens, token_range expression);
bool add_constant_term(buffer *out, const token_list *tokens, size_t index);

/* Whether the variable is a constant, or lacks only `final` to be one. */
bool has_constant_initializer(const token_list *tokens, size_t declaration);

/* The tokens on one line, escaped. */
void add_tokens(buffer *out, const token_list *tokens, token_range range);

#endif
