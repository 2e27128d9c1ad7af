/* Counts and prints what `refs` finds. */
#ifndef CLI_REFS_FINDINGS_H
#define CLI_REFS_FINDINGS_H

#include "cli/refs/references.h"

/* A class has only a `class_name`, a type only a `descriptor`, and a dynamic call only a `name`. */
typedef cpool_member_ref referent;

/* A definition has neither a place nor a kind. */
void report(refs_search *search, const site *place, const char *kind, referent named);

/* `absent` is the class that would decide it, or NULL if only a run could. */
void report_undecided(refs_search *search, const site *place, const char *kind, referent named,
                      const char *absent);

#endif
