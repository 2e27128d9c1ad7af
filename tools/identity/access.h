/* How far a member can be reached: by the rules of access, and by the known ways around them. */
#ifndef IDENTITY_ACCESS_H
#define IDENTITY_ACCESS_H

#include "identity/program.h"

/* The classes that can use the member, or write it. NULL if some of them may be absent. */
class_scope *scope_of(program *classes, const program_member *member, bool is_written);

/* NULL, or how the member may be used without an instruction, as words that can follow "which". */
const char *hidden_use_of(program *classes, const program_member *member);

/* Whether an absent class may extend `subject`, and override that method of it. */
bool may_be_overridden(const program *classes, const program_class *subject,
                       const program_member *method);

static inline bool is_virtual(const program_member *member)
{
    return member->is_method && !has_flag(member, CPOOL_ACC_STATIC | CPOOL_ACC_PRIVATE) &&
           !cpool_bytes_is(name_of(member), "<init>");
}

#endif
