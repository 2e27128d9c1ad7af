/* `resolve --ignore`. */
#ifndef CLI_RESOLVE_IGNORE_H
#define CLI_RESOLVE_IGNORE_H

#include "cli/command.h"
#include "cli/resolve/resolve.h"

/* Gives the status `ignored` to the live findings that match, from the one at `first` on. */
void apply_ignores(link_report *report, size_t first, word_list patterns);

#endif
