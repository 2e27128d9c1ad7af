/* The classes that a target's owner stands for, among the inputs, the class path and the JDK. */
#ifndef CLI_REFS_OWNERS_H
#define CLI_REFS_OWNERS_H

#include "cli/refs/hierarchy.h"

/* Threads may share it. It lists the JDK's classes, but only once it is asked something. */
typedef struct owner_table owner_table;

/* Borrows all three. The hierarchy must be sealed before the first question. */
owner_table *owner_table_new(const target_list *targets, const hierarchy *classes,
                             const environment *world);

/* Their names, one after another up to an empty one. NULL if none is known, or for a wildcard. */
const char *owners_of(owner_table *table, const target *wanted);

void owner_table_free(owner_table *table);

#endif
