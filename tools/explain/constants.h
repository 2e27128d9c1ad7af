/* Why javac folded an expression, or did not, in the terms of JLS 15.29. */
#ifndef EXPLAIN_CONSTANTS_H
#define EXPLAIN_CONSTANTS_H

#include "explain/provenance.h"

/* "a and b are final, with constant values". False, and nothing, if it names no variable. */
bool add_why_constant(buffer *out, const token_list *tokens, token_range expression);

/* "half is not final", for the concatenation at `at`. False, and nothing, if no operand is known.
 */
bool add_why_not_constant(buffer *out, explain_context *context, const location *at);

#endif
