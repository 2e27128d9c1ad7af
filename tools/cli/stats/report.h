/* What `stats` prints, as text and as JSON. */
#ifndef CLI_STATS_REPORT_H
#define CLI_STATS_REPORT_H

#include "cli/stats/census.h"

typedef struct class_report {
    scanned_class *subject; /* whose `out` gets the report */
    const cpool_classfile *file;
    pool_sizes sizes;
    const pool_shares *shares; /* NULL if not asked for, or if the members could not be read */
} class_report;

/* Lists at most `top` members. */
void add_class_as_text(const class_report *report, size_t top);
void add_class_as_json(const class_report *report);

void add_census_as_text(buffer *out, const census *counts);
void add_census_as_json(buffer *out, const census *counts);

#endif
