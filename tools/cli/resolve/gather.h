/* Fills the report of `resolve` from the linkages. */
#ifndef CLI_RESOLVE_GATHER_H
#define CLI_RESOLVE_GATHER_H

#include "cli/resolve/main_class.h"
#include "cli/resolve/resolve.h"

/* Adds what a finished linkage has found, and diagnoses the files that it could not use. */
void gather_linkage(link_report *report, cpool_linkage *linkage);

/* Adds what stops java before main, if anything does. The linkage may be NULL. */
void gather_launch_problem(link_report *report, main_class *program, cpool_linkage *linkage);

void free_report(link_report *report);

#endif
