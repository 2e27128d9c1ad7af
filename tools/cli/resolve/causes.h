/* Why a group of findings comes about, in words. */
#ifndef CLI_RESOLVE_CAUSES_H
#define CLI_RESOLVE_CAUSES_H

#include "cli/resolve/groups.h"

/* Indented lines: a dozen at most, if `is_brief`. */
void add_causes(buffer *out, const finding_group *group, const culprits *classes, unsigned release,
                bool is_brief);

#endif
