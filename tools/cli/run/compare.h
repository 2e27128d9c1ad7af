/* `run --java all`. */
#ifndef CLI_RUN_COMPARE_H
#define CLI_RUN_COMPARE_H

#include "cli/run/program.h"

/* Runs the program under each release, prints what differs, and returns the exit status. */
int compare_releases(program *subject, vm_options options);

#endif
