/*
 * The supertypes of every class that a scan meets, wherever it lies. Unlike a class path, it keeps
 * all the classes of one name, since a folder can hold many applications.
 */
#ifndef CLI_REFS_HIERARCHY_H
#define CLI_REFS_HIERARCHY_H

#include "cli/environment.h"
#include "cli/refs/target.h"
#include "cli/scan/scan.h"

typedef struct outline_member {
    const char *name;
    const char *descriptor;
    const char *bridged; /* the descriptor of the method that this bridge calls, or "" */
    unsigned flags;      /* public, private and static */
    bool is_in_interface;
    bool is_virtual;
} outline_member;

/* A class's supertypes, and those of its members that have a name of interest. */
typedef struct outline {
    size_t id; /* small and distinct */
    const char *name;
    unsigned flags;         /* final and interface */
    const char *supertypes; /* strings one after another, up to an empty one; superclass first */
    const char *members;    /* for outline_next_member */
} outline;

bool outline_next_member(const char **rest, outline_member *member);

/* Threads may share it. */
typedef struct hierarchy hierarchy;

/* Borrows both. `world` supplies what the scan did not meet. */
hierarchy *hierarchy_new(const target_list *targets, const environment *world);

/* NULL if it would be too large. Its members are looked at only if one `may_be_target`. */
const outline *hierarchy_outline(hierarchy *classes, const cpool_classfile *file,
                                 bool may_be_target, sieve_scratch *scratch);

/* Says where a class with that outline lies. In the order of the scan, on one thread at a time. */
void hierarchy_add(hierarchy *classes, const outline *shape, size_t number, cpool_bytes folder);

/* Comes after the last hierarchy_add and before the first hierarchy_find. */
void hierarchy_seal(hierarchy *classes);

/* The class of that name that lies nearest to `referrer`, or NULL. */
const outline *hierarchy_find(hierarchy *classes, const char *name, const scanned_class *referrer);

/* The name of each class that the scan met, once. */
void hierarchy_each_name(const hierarchy *classes, void (*visit)(void *context, cpool_bytes name),
                         void *context);

/* Prints a line for each class of the environment that was needed but damaged, and counts them. */
size_t hierarchy_report_unreadable(const hierarchy *classes);

void hierarchy_free(hierarchy *classes);

#endif
