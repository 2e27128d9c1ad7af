/* Decides whether a reference that names one class means the member of a supertype. */
#ifndef CLI_REFS_INHERIT_H
#define CLI_REFS_INHERIT_H

#include "cli/refs/owners.h"

typedef struct ancestor {
    const char *name;
    const outline *outline; /* NULL if the class is absent */
    bool is_interface;      /* as far as its place tells */
} ancestor;

typedef struct ancestor_list {
    ancestor *items;
    size_t count;
    size_t capacity;
} ancestor_list;

/* One thread's working memory. Start with zeroes, and set the first three. */
typedef struct inheritance {
    hierarchy *classes;
    owner_table *owners;
    const scanned_class *referrer;

    cpool_member_ref ref;
    bool lacks_class; /* whether one of the reference's ancestors is absent */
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

/* Lists the ancestors of the reference's class, for the two questions below. */
void trace_reference(inheritance *work, const cpool_member_ref *ref);

/* Whether the reference inherits or overrides `wanted`, whose name it has. */
bool inherits_target(inheritance *work, const target *wanted);

/* If it does not: an absent class that could change that, until the next trace, or NULL. */
const char *absent_link_to(inheritance *work, const target *wanted);

void inheritance_release(inheritance *work);

#endif
