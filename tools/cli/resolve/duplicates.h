/* `resolve --duplicates`: the pairs of jars that share classes. */
#ifndef CLI_RESOLVE_DUPLICATES_H
#define CLI_RESOLVE_DUPLICATES_H

#include "cli/environment.h"

/* Prints them, and returns the exit status. */
int report_duplicates(const environment *world, bool as_json, bool shows_all);

#endif
