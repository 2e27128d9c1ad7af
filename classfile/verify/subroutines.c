/* The subroutines that control is in, and the locals that each has touched. */
#include "classfile/verify/verifier.h"

#define TOUCHED plain_type(TYPE_INT)

static subroutine *find(verifier *v, subroutine *list, unsigned pc)
{
    for (; list && list->pc != pc; list = list->caller)
        v->steps++;
    return list;
}

static subroutine *copy_of(verifier *v, subroutine original)
{
    subroutine *copy = cpool_verifier_allocate(v, sizeof *copy);

    if (copy)
        *copy = original;
    return copy;
}

bool cpool_enter_subroutine(verifier *v, unsigned pc)
{
    if (find(v, v->subroutines, pc))
        return cpool_refuse(v, "the subroutine at offset %u calls itself", pc);
    v->subroutines = copy_of(v, (subroutine){v->subroutines, .pc = (uint16_t)pc});
    return v->subroutines != NULL;
}

bool cpool_touch_local(verifier *v, unsigned index)
{
    bool is_new = false;

    for (const subroutine *each = v->subroutines; each; each = each->caller, v->steps++)
        is_new |= local_type(v, each->touched, index).kind == TYPE_TOP;
    for (subroutine **link = &v->subroutines; is_new && *link; link = &(*link)->caller)
        if (!(*link = copy_of(v, **link)) ||
            !cpool_locals_set(v, &(*link)->touched, index, TOUCHED))
            return false;
    return cpool_spend(v, 0);
}

bool cpool_merge_subroutines(verifier *v, subroutine **saved, bool *has_changed)
{
    subroutine *given = v->subroutines;

    for (subroutine **link = saved; *link && *link != given;) {
        const subroutine *same = find(v, given, (*link)->pc);

        if (!same) {
            *link = (*link)->caller;
            *has_changed = true;
            if (!cpool_spend(v, 1))
                return false;
            continue;
        }
        subroutine *kept = *link = copy_of(v, **link);
        if (!kept)
            return false;
        for (unsigned i = 0;
             cpool_next_mismatch(v, kept->touched, same->touched, same->touched, &i); i++) {
            if (!cpool_locals_set(v, &kept->touched, i, TOUCHED))
                return false;
            *has_changed = true;
        }
        given = same->caller;
        link = &kept->caller;
    }
    return true;
}

bool cpool_leave_subroutine(verifier *v, unsigned pc, const type_frame *caller)
{
    const subroutine *left = find(v, v->subroutines, pc);
    const locals_node *own = v->frame.locals;

    if (!left)
        return cpool_refuse(
            v, "ret leaves the subroutine at offset %u, which control may not be in", pc);
    share_locals(v);
    v->subroutines = left->caller;
    v->frame.locals = caller->locals;
    v->frame.uninitialized_locals = caller->uninitialized_locals;
    for (unsigned i = 0; next_local(v, left->touched, &i); i++)
        if (!cpool_frame_set(v, &v->frame, i, local_type(v, own, i)))
            return false;
    return true;
}
