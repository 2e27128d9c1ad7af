/* The findings that a screen has no room for, as a table by the jar that refers. */
#ifndef CLI_RESOLVE_JAR_TABLE_H
#define CLI_RESOLVE_JAR_TABLE_H

#include "cli/resolve/groups.h"

enum {
    SMALLEST_JAR_TABLE = 12 /* lines */
};

/* Of the groups from `first` on, in `height` lines at most. */
void add_jar_table(buffer *out, const map *groups, size_t first, size_t height);

#endif
