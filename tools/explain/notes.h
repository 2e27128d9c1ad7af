/* The remarks under a reason: the causes that the stories of its strings do not show. */
#ifndef EXPLAIN_NOTES_H
#define EXPLAIN_NOTES_H

#include "explain/provenance.h"

/* Appends a line for each remark about the operand that `notes` does not have yet. */
void add_notes(buffer *notes, explain_context *context, const operand *subject);

#endif
