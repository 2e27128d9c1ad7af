/* The options with which `resolve` and `lint` gate a build. */
#ifndef CLI_GATE_GATE_H
#define CLI_GATE_GATE_H

#include "cli/command.h"

/* --baseline, --write-baseline, --sarif and --source-root, for a command's `options`. */
extern const option_spec gate_options[];

/* Reports options that do not go together, and returns false. */
bool gate_options_agree(const arguments *args);

#endif
