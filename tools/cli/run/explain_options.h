/* The options of `run` that show why: --explain, --at, --trace and --html. */
#ifndef CLI_RUN_EXPLAIN_OPTIONS_H
#define CLI_RUN_EXPLAIN_OPTIONS_H

#include "cli/run/program.h"
#include "explain/explain.h"

extern const option_spec explain_options[];

/* The name of one of those options that was given, or NULL if the run needs no explainer. */
const char *explain_option_given(const arguments *args);

/* Checks the options and opens their files. On failure it says why; close the request either way.
 */
bool open_request(explain_request *request, const arguments *args, program *subject,
                  const vm_options *options);

/* Reports missed breakpoints and failed writes, and returns false after the latter. */
bool close_request(explain_request *request);

#endif
