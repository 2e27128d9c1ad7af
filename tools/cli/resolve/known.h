/* The problems of `resolve` that a baseline file lists. */
#ifndef CLI_RESOLVE_KNOWN_H
#define CLI_RESOLVE_KNOWN_H

#include "cli/gate/baseline.h"
#include "cli/resolve/resolve.h"

/* The problem's line in a baseline, to be freed. */
char *problem_key(const kept_problem *problem);

/* Gives the live problems that it lists the status `baseline`, from the one at `first` on. */
void apply_baseline(baseline *known, link_report *report, size_t first);

/* Rewrites the file to list every problem that is live or known, and makes them all known. */
bool record_as_known(const char *path, link_report *report);

#endif
