/* Describing a failure, and keeping it for later. */
#include "constpool/load/failure.h"

#include <stdarg.h>
#include <stdio.h>

struct kept_failure {
    size_t size;
    unsigned char bytes[];
};

bool cpool_fail_as_filled(cpool_failure *failure, cpool_bytes class_name)
{
    memset(failure, 0, offsetof(cpool_failure, error));
    failure->class_name = class_name;
    return false;
}

CPOOL_PRINTF(3, 0)
static void word(cpool_failure *failure, cpool_error_kind kind, const char *format, va_list values)
{
    char message[CPOOL_ERROR_MESSAGE_SIZE + 1]; /* One more, so that cpool_fail marks a cut. */

    vsnprintf(message, sizeof message, format, values);
    cpool_fail(&failure->error, kind, CPOOL_NO_OFFSET, "%s", message);
}

bool cpool_fail_class(cpool_failure *failure, cpool_error_kind kind, cpool_bytes class_name,
                      const char *format, ...)
{
    va_list values;

    va_start(values, format);
    word(failure, kind, format, values);
    va_end(values);
    return cpool_fail_as_filled(failure, class_name);
}

bool cpool_fail_member(cpool_failure *failure, cpool_error_kind kind,
                       const cpool_declaration *member, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    word(failure, kind, format, values);
    va_end(values);
    cpool_fail_as_filled(failure, member->owner->name);
    failure->member_name = cpool_declaration_name(member);
    failure->descriptor = cpool_declaration_descriptor(member);
    return false;
}

bool cpool_fail_unseen(cpool_failure *failure, const cpool_class *type)
{
    cpool_fail(&failure->error, CPOOL_ERROR_LINKAGE, CPOOL_NO_OFFSET, "unknown without a JDK");
    cpool_fail_as_filled(failure, type->name);
    failure->cause = CPOOL_CAUSE_UNSEEN;
    return false;
}

bool cpool_fail_memory(cpool_failure *failure)
{
    cpool_fail_out_of_memory(&failure->error);
    return cpool_fail_as_filled(failure, cpool_bytes_at(NULL, 0));
}

const kept_failure *cpool_keep_failure(const cpool_failure *failure, cpool_arena *arena)
{
    size_t size = offsetof(cpool_failure, error.message) + strlen(failure->error.message) + 1;
    kept_failure *kept = cpool_arena_allocate(arena, sizeof *kept + size);

    if (kept) {
        kept->size = size;
        memcpy(kept->bytes, failure, size);
    }
    return kept;
}

bool cpool_recall_failure(const kept_failure *kept, cpool_failure *failure)
{
    memcpy(failure, kept->bytes, kept->size);
    return false;
}

phrase cpool_spelled_member(const cpool_declaration *member)
{
    return cpool_spelled(member->owner->name, cpool_declaration_name(member),
                         cpool_declaration_descriptor(member));
}
