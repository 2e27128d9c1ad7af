/*
 * The baseline file of `resolve`: the problems that are known, and so not live.
 *
 *     # cpool baseline 1
 *     NoSuchMethodError app/Main lib/Api.send:(Ljava/lang/String;)V  # a comment
 *
 * A blank, a '#' or a control character in a name is written as a Java escape.
 */
#ifndef CLI_RESOLVE_BASELINE_H
#define CLI_RESOLVE_BASELINE_H

#include "cli/resolve/resolve.h"
#include "support/map.h"

/* Start with `baseline known = {0};`. */
typedef struct baseline {
    map lines; /* by their problem; a comment by its number */
} baseline;

/* Adds the lines of a file. Reports what is wrong with it, and returns false. */
bool baseline_read(baseline *known, const char *path);

/* The problem's line, to be freed. It holds no path and no line number. */
char *baseline_key(const cpool_problem *problem);

/* Gives the live problems that it lists the status `baseline`. */
void baseline_apply(baseline *known, link_report *report);

/* Reports the lines that baseline_apply found no problem for: in `json_out`, unless it is NULL. */
void baseline_report_stale(const baseline *known, const char *path, buffer *json_out);

/*
 * Replaces the file with one that lists every problem that is live or known, and makes them all
 * known. Keeps the old file's comments. On failure reports it, and leaves the old file whole.
 */
bool baseline_write(const char *path, link_report *report);

void baseline_free(baseline *known);

#endif
