/* ==, != and calls in the source: their operands, and the statements that they decide. */
#ifndef SOURCE_COMPARISONS_H
#define SOURCE_COMPARISONS_H

#include "source/tokens.h"

typedef struct comparison {
    token_range left;
    token_range right; /* the operator is the token before it */
    bool is_unequal;
    bool is_constant; /* both sides are constant strings */
    bool result;      /* if so */
} comparison;

/*
 * Finds the next that may compare two objects, which those with a number or a final null do not,
 * and moves the start of `range` past its operator.
 */
bool next_comparison(const token_list *tokens, token_range *range, comparison *found);

/* The expression on which the method named at `call` is called. Empty if it is unclear. */
token_range receiver_of(const token_list *tokens, size_t call);

/* Whether its result is passed, stored or returned as it is, and not tested. */
bool is_used_as_value(const token_list *tokens, const comparison *found);

/*
 * A constant comparison leaves no code. This is a statement that starts to run whenever it would
 * have run, and with whose code the code of its lines starts. SIZE_MAX if there may be none.
 */
size_t statement_reached_with(const token_list *tokens, const comparison *found);

#endif
