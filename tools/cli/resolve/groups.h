/* Sorts the findings of `resolve` by cause, so that one missing library is one finding. */
#ifndef CLI_RESOLVE_GROUPS_H
#define CLI_RESOLVE_GROUPS_H

#include "cli/resolve/resolve.h"
#include "support/map.h"

/* What the findings of a group share, besides their error and status. */
typedef enum group_subject {
    SUBJECT_MEMBER,
    SUBJECT_LAUNCH,
    SUBJECT_CLASS,
    SUBJECT_PACKAGE, /* absent, or not exported */
    SUBJECT_JAR      /* compiled for a later release, or refused for a signature or seal */
} group_subject;

typedef struct finding_group {
    group_subject subject;
    const finding **findings;
    size_t count, capacity;
} finding_group;

/* A map of finding_group: by status, the live ones first, and then in the order of the inputs. */
map group_findings(const link_report *report, bool live_only);

void free_groups(map *groups);

enum {
    MOST_LISTED = 6
};

/* The distinct places of a group's findings. One without a use is a fault of the class itself. */
typedef struct places {
    struct {
        const cpool_class *referrer;
        const cpool_use *use;
    } first[MOST_LISTED];
    size_t count;
} places;

places places_of(const finding_group *group);

/* The distinct classes at the root of a group's findings. */
typedef struct culprits {
    cpool_bytes first[MOST_LISTED];
    size_t count;
    cpool_bytes package; /* the innermost that holds them all */
} culprits;

culprits culprits_of(const finding_group *group);

#endif
