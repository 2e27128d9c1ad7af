/* The remarks under a reason: the causes that decided it, and that its two stories do not show. */
#ifndef EXPLAIN_NOTES_H
#define EXPLAIN_NOTES_H

#include "explain/provenance.h"

/* These append a line for each. The two strings have equal text. */
void add_comparison_notes(buffer *notes, explain_context *context, const operand *left,
                          const operand *right);
void add_intern_notes(buffer *notes, explain_context *context, const operand *receiver,
                      const operand *result);

#endif
