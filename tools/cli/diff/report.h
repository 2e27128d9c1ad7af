/* Prints changes, as text or as JSON. */
#ifndef CLI_DIFF_REPORT_H
#define CLI_DIFF_REPORT_H

#include "cli/diff/compare.h"
#include "cli/diff/users.h"
#include "cli/strings/matcher.h"

/* How many classes went from one class version to another. */
typedef struct version_step {
    const cpool_classfile *files[SIDES];
    size_t classes;
} version_step;

/* Start with zeroes, but for the first three. */
typedef struct diff_report {
    bool json;
    bool colour;
    const matcher *patterns; /* NULL to print everything */

    size_t counts[WHAT_DAMAGE][CHANGED + 1];
    size_t total;
    size_t failures;
    stale_constants stale; /* the old values of the constants that were printed */

    buffer out;
    buffer subject;
    match_scratch scratch;
    version_step *steps;
    size_t step_count;
    size_t step_capacity;
} diff_report;

void diff_report_pair(diff_report *report, const class_pair *pair);

/* Prints the rest: in text, the class versions and the totals. */
void diff_report_finish(diff_report *report);
void diff_report_release(diff_report *report);

#endif
