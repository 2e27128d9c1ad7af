/* A comparison or an intern() as written. Bytecode has jumps, builders and folded constants. */
#ifndef EXPLAIN_WRITTEN_H
#define EXPLAIN_WRITTEN_H

#include "explain/provenance.h"

typedef struct source_form {
    bool is_unequal;
    char *names[2]; /* of the two sides, or of the receiver; escaped */
} source_form;

/* For EVENT_COMPARE and EVENT_INTERN. What the source does not settle comes from the bytecode. */
const source_form *written_form(explain_context *context, const event *happened);

void free_written_forms(explain_context *context);

#endif
