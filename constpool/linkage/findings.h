/* Collects the problems of one class: one for each error and target, with all its uses. */
#ifndef CONSTPOOL_LINKAGE_FINDINGS_H
#define CONSTPOOL_LINKAGE_FINDINGS_H

#include "classfile/base/map.h"
#include "constpool/linkage/sites.h"
#include "constpool/load/verification.h"

#include <cpool/linkage.h>

typedef struct findings {
    cpool_checked_class *checked;
    cpool_arena *arena; /* For the problems. */
    cpool_arena scratch;
    name_map by_target;
    cpool_problem **end;
    bool is_unverifiable;      /* Then none of its handlers ever runs. */
    const cpool_method *asked; /* The method of which the next field tells. */
    bool keeps_an_answer;
    uint8_t *is_unknown; /* By pool index; NULL until one is. */
} findings;

typedef struct link_target {
    cpool_bytes class_name;
    cpool_bytes member_name;
    cpool_bytes descriptor;
} link_target;

/* What guards a use within its own method. */
typedef struct use_record {
    cpool_use use;
    error_set guards;
    passage way_out;
} use_record;

static inline error_set use_cover(const cpool_use *use)
{
    return ((const use_record *)use)->guards;
}

static inline passage use_passage(const cpool_use *use)
{
    return ((const use_record *)use)->way_out;
}

/* These give false if memory runs out, which includes a `failure` that says so. */

/* A reference, at pool entry `index`, that failed at `site`. */
bool cpool_note_use(findings *found, link_target target, unsigned index, use_site *site,
                    const cpool_failure *failure);

/* A fault of the class itself. */
bool cpool_note_fault(findings *found, link_target target, cpool_status status,
                      const cpool_failure *failure);

/* The class, or a supertype, does not verify. It precedes the uses, which may add to it. */
bool cpool_note_verify_fault(findings *found, const verify_fault *fault);

/* A pool entry that cannot be judged without a platform. */
bool cpool_note_unknown(findings *found, unsigned index);

#endif
