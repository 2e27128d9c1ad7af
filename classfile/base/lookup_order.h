/*
 * The order of member lookup (JVMS 5.4.3.2 to 5.4.3.4): a type itself, then its direct supertypes,
 * each with all that lies above it. `kind` is the tag of the reference.
 */
#ifndef CLASSFILE_BASE_LOOKUP_ORDER_H
#define CLASSFILE_BASE_LOOKUP_ORDER_H

#include <cpool/classfile.h>

/* Which of `count` direct supertypes comes at `step`: 0 is the superclass, 1 the first interface.
 */
static inline size_t supertype_at_step(cpool_tag kind, size_t step, size_t count)
{
    if (kind != CPOOL_TAG_FIELDREF)
        return step;
    return step + 1 < count ? step + 1 : 0;
}

/* Whether lookup stops at a supertype's member that has these flags. */
static inline bool lookup_accepts(cpool_tag kind, bool is_in_interface, unsigned flags)
{
    if (kind == CPOOL_TAG_FIELDREF || (kind == CPOOL_TAG_METHODREF && !is_in_interface))
        return true;
    return !(flags & (CPOOL_ACC_PRIVATE | CPOOL_ACC_STATIC)) &&
           (is_in_interface || (flags & CPOOL_ACC_PUBLIC));
}

#endif
