/* Takes from a linkage all that the report will say of its findings, so that it can be freed. */
#ifndef CLI_RESOLVE_SETTLE_H
#define CLI_RESOLVE_SETTLE_H

#include "cli/resolve/resolve.h"

/* From the one at `first` on, whose statuses must be known. */
void settle_findings(link_report *report, size_t first);

/* After the last application: counts the statuses, and names the absent libraries. */
void conclude_findings(link_report *report);

#endif
