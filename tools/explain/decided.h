/* Comparisons that javac decided. They leave no instruction, so each is shown at one beside it. */
#ifndef EXPLAIN_DECIDED_H
#define EXPLAIN_DECIDED_H

#include "explain/reason.h"

typedef struct decided_comparison {
    location at; /* that instruction, but with the comparison's own line */
    reason why;
    struct decided_comparison *next; /* at the same instruction */
} decided_comparison;

/* Has the recorder watch those instructions. Call it at EVENT_LINK. */
void watch_decided_comparisons(explain_context *context, const vm_method *method);

/* The first of those for the place of an EVENT_WATCHED. */
const decided_comparison *decided_at(const explain_context *context, const location *at);

void free_decided_comparisons(explain_context *context);

#endif
