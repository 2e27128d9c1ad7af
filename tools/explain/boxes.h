/* The words for == on Integer and the other boxes. */
#ifndef EXPLAIN_BOXES_H
#define EXPLAIN_BOXES_H

#include "explain/provenance.h"

/* "Integer 127, from Integer.valueOf() at line 3, a cached box" */
void add_box_provenance(buffer *out, const explain_context *context, const operand *subject);

/* Appends a line on the cache, or on `new`, if it decided the result. */
void add_box_note(buffer *notes, const operand *left, const operand *right);

#endif
