/* The remarks under a reason: the causes that the stories of its strings do not show. */
#ifndef EXPLAIN_NOTES_H
#define EXPLAIN_NOTES_H

#include "explain/story.h"

/* Appends a line for each remark about the operand that `notes` does not have yet. */
void add_notes(buffer *notes, narrator *teller, const operand *subject);

#endif
