/* Describing a failure, and keeping it for later. */
#ifndef CONSTPOOL_FAILURE_H
#define CONSTPOOL_FAILURE_H

#include "classfile/base/fail.h"

#include "classfile/spelling.h"

#include <cpool/loader.h>

/* These fill `failure` and return false. The names must live as long as the loader. */
bool cpool_fail_class(cpool_failure *failure, cpool_error_kind kind, cpool_bytes class_name,
                      const char *format, ...) CPOOL_PRINTF(4, 5);
bool cpool_fail_member(cpool_failure *failure, cpool_error_kind kind,
                       const cpool_declaration *member, const char *format, ...) CPOOL_PRINTF(4, 5);
bool cpool_fail_unseen(cpool_failure *failure, const cpool_class *type);
bool cpool_fail_memory(cpool_failure *failure);

/* For a failure whose `error` has been filled by another part. */
bool cpool_fail_as_filled(cpool_failure *failure, cpool_bytes class_name);

static inline bool is_out_of_memory(const cpool_failure *failure)
{
    return failure->error.kind == CPOOL_ERROR_OUT_OF_MEMORY;
}

/* A failure without the unused end of its message. */
typedef struct kept_failure kept_failure;

/* NULL if memory runs out. */
const kept_failure *cpool_keep_failure(const cpool_failure *failure, cpool_arena *arena);

/* Returns false. */
bool cpool_recall_failure(const kept_failure *kept, cpool_failure *failure);

phrase cpool_spelled_member(const cpool_declaration *member);

#endif
