/* Decides whether a reference that names one class means the member of a supertype. */
#ifndef CLI_REFS_INHERIT_H
#define CLI_REFS_INHERIT_H

#include "cli/refs/hierarchy.h"

typedef struct ancestor {
    const char *name;
    const outline *outline; /* NULL if the class is absent */
} ancestor;

typedef struct ancestor_list {
    ancestor *items;
    size_t count;
    size_t capacity;
} ancestor_list;

/* One thread's working memory. Start with zeroes. */
typedef struct inheritance {
    ancestor_list of_reference;
    ancestor_list of_target;
    ancestor_list pending;
    ancestor_list direct;
    size_t *last_round; /* for each outline's id, the last round that met it */
    size_t id_capacity;
    size_t round;
    buffer owner;
    buffer scratch;
} inheritance;

/*
 * Whether `ref` inherits or overrides `wanted`, whose name it has. If not, but an absent class
 * could change that, `*absent` names that class until the next call.
 */
bool inherits_target(inheritance *work, hierarchy *classes, const scanned_class *referrer,
                     const cpool_member_ref *ref, const target *wanted, const char **absent);

void inheritance_release(inheritance *work);

#endif
