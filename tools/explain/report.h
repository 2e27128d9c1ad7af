/* --explain: reasons on standard error, with repeats counted. */
#ifndef EXPLAIN_REPORT_H
#define EXPLAIN_REPORT_H

#include "explain/decided.h"

/* Start with zeros. */
typedef struct report {
    map shown;      /* by reason_key */
    buffer pending; /* see report_flush */
    const location *latest;
    size_t line_start; /* in `pending`, of the reasons for the line of `latest` */
} report;

void report_event(report *self, explain_context *context, const event *happened);
void report_decided(report *self, const decided_comparison *decided);

/* Call it between lines, so that a reason follows the output of its statement and does not split
 * it. */
void report_flush(report *self);

/* Prints how often each reason came again, and frees everything. */
void report_finish(report *self);

/* Writes to standard error, after whatever the program has printed so far. */
void show_on_terminal(buffer *text);

#endif
