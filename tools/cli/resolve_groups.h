/* Sorts the findings of `resolve` by cause, so that one missing library is one finding. */
#ifndef CLI_RESOLVE_GROUPS_H
#define CLI_RESOLVE_GROUPS_H

#include "cli/resolve.h"
#include "text/map.h"

/* What the findings of a group share, besides their error and status. */
typedef enum group_subject {
    SUBJECT_MEMBER,
    SUBJECT_CLASS,
    SUBJECT_PACKAGE, /* absent, or not exported */
    SUBJECT_JAR      /* compiled for a later release */
} group_subject;

typedef struct finding_group {
    group_subject subject;
    const finding **findings;
    size_t count, capacity;
} finding_group;

/* A map of finding_group: by status, the live ones first, and then in the order of the inputs. */
map group_findings(const link_report *report, bool live_only);

void free_groups(map *groups);

#endif
