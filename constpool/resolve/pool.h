/* The slots of a runtime pool, each of which is filled once. */
#ifndef CONSTPOOL_POOL_H
#define CONSTPOOL_POOL_H

#include "constpool/load/record.h"

/* Works out what the entry at `index` refers to. Gives NULL and fills `failure` if it cannot. */
typedef void *entry_resolver(cpool_class *referrer, unsigned index, cpool_failure *failure);

/* A slot holds NULL, a target, or the address of a kept_failure plus one. */
static inline bool holds_failure(const void *content)
{
    return ((uintptr_t)content & 1) != 0;
}

static inline void *slot_content(const cpool_class *type, unsigned index)
{
    return atomic_load_explicit(slot_of(type, index), memory_order_acquire);
}

/* Fills an empty slot with `target`. Returns what the slot then holds. */
void *cpool_fill_slot(const cpool_class *type, unsigned index, void *target);

/* The slow path of resolve_once. */
void *cpool_resolve_slot(cpool_class *referrer, unsigned index, cpool_tag tag,
                         entry_resolver *resolve, cpool_failure *failure);

/* What the slot holds, calling `resolve` if it is empty. The entry must have this tag. */
static inline void *resolve_once(cpool_class *referrer, unsigned index, cpool_tag tag,
                                 entry_resolver *resolve, cpool_failure *failure)
{
    if (cpool_constant_tag(&referrer->file, index) == tag) {
        void *content = slot_content(referrer, index);

        if (content && !holds_failure(content))
            return content;
    }
    return cpool_resolve_slot(referrer, index, tag, resolve, failure);
}

#endif
