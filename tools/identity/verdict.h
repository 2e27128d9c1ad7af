/* Finds the comparisons and locks that are about strings or boxes, and judges them. */
#ifndef IDENTITY_VERDICT_H
#define IDENTITY_VERDICT_H

#include "identity/values.h"

typedef enum identity_verdict {
    IDENTITY_WRONG,
    IDENTITY_UNPROVEN,
    IDENTITY_SHARED_LOCK,
    IDENTITY_INTERNED, /* this one and the next are harmless */
    IDENTITY_SHORTCUT,
    IDENTITY_VERDICTS
} identity_verdict;

typedef struct identity_finding {
    identity_verdict verdict;
    program_member *method;
    unsigned pc;
    const value_facts *left, *right; /* a lock has only the left */
} identity_finding;

/*
 * Fills the `sites` of a class just kept from `file`, as far as each method alone can tell. Any
 * thread may call it. Returns a method that compares but whose code is damaged, or NULL.
 */
const cpool_member *find_sites(program_class *kept, const cpool_classfile *file,
                               cpool_arena *scratch);

/* False if the site turns out to be about something else. */
bool judge_site(value_solver *solver, program_class *owner, code_site site,
                identity_finding *found);

#endif
