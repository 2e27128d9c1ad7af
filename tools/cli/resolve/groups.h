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

/* In the order of the report. */
typedef enum group_rank {
    RANK_LAUNCH,
    RANK_CONFLICT,    /* what one jar has does not suit another */
    RANK_OTHER_FAULT, /* within one jar, or with the JDK */
    RANK_LOST_CLASS,  /* a jar or a module has the package, but not the class */
    RANK_ABSENT_LIBRARY
} group_rank;

typedef struct finding_group {
    group_subject subject;
    group_rank rank;
    size_t turn; /* how many earlier conflicts the same two jars have */
    const finding **findings;
    size_t count, capacity;
} finding_group;

/* A map of finding_group: by status, the live ones first, then by rank, then by turn. */
map group_findings(const link_report *report, bool live_only);

void free_groups(map *groups);

/* One without a use is a fault of the class itself. */
typedef struct place {
    const kept_class *referrer;
    const kept_use *use;
} place;

/* These two give maps, for the caller to free: of place, and of pointers to cpool_container. */
map places_of(const finding_group *group);
map referring_jars(const finding_group *group);

/* The one with the shortest path, or NULL if none has a path. */
const finding *nearest_finding(const finding_group *group);

/* The distinct classes at the root of a group's findings. */
typedef struct culprits {
    map names;           /* of cpool_bytes, for the caller to free */
    cpool_bytes package; /* the innermost that holds them all */
} culprits;

culprits culprits_of(const finding_group *group);

#endif
