/* A comparison as the source has it. A class file has only a jump, with constants in place of
 * names. */
#ifndef EXPLAIN_WRITTEN_H
#define EXPLAIN_WRITTEN_H

#include "explain/provenance.h"

typedef struct written_comparison {
    bool is_unequal;
    char *names[2]; /* escaped */
} written_comparison;

/* For EVENT_COMPARE. What the source does not settle is taken from the bytecode. */
const written_comparison *written_form(explain_context *context, const event *happened);

void free_written_forms(explain_context *context);

#endif
