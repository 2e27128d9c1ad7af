/* Decides whether a class, a member or a call is one of the targets. */
#ifndef CLI_REFS_JUDGE_H
#define CLI_REFS_JUDGE_H

#include "cli/refs/groovy.h"
#include "cli/refs/inherit.h"

typedef enum judgement {
    NO_TARGET,
    UNDECIDED,
    IS_TARGET
} judgement;

/* One thread's working memory. Start with zeroes, and set the first two. */
typedef struct judge {
    const target_list *targets;
    inheritance inheritance; /* without `classes`, whatever a subtype may inherit is undecided */
    sieve_scratch groups;
    sieve_scratch owners;
    buffer scratch;
    buffer accessor;
} judge;

bool is_target_class(judge *self, cpool_bytes name);

/* Whether it is a target as it is named, subtypes aside. */
bool is_target_member(judge *self, const cpool_member_ref *member);

/* If an absent class leaves it undecided, `*absent` names that class until the next call. */
judgement judge_reference(judge *self, const cpool_member_ref *ref, const char **absent);

/* Only a target without a class or types can be certain. */
judgement judge_dynamic_call(judge *self, const cpool_classfile *file, const dynamic_call *call);

void judge_release(judge *self);

#endif
