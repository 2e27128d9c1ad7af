/* Decides whether a class, a member or a call is one of the targets. */
#include "cli/refs/judge.h"

#include "support/memory.h"
#include <ctype.h>

static const target *target_at(const judge *self, const id_list *list, size_t position)
{
    return &self->targets->targets[list->ids[position]];
}

static const id_list *pick_by_class(judge *self, const target_group *group, cpool_bytes name)
{
    return sieve_pick_name(&group->by_class, name, &self->owners);
}

static bool group_has(judge *self, const target_group *group, const cpool_member_ref *member)
{
    const id_list *picked = pick_by_class(self, group, member->class_name);

    for (size_t i = 0; i < picked->count; i++) {
        const target *wanted = target_at(self, picked, i);

        if (target_has_class(wanted, member->class_name, &self->scratch) &&
            target_has_descriptor(wanted, member->descriptor, &self->scratch))
            return true;
    }
    return false;
}

bool is_target_class(judge *self, cpool_bytes name)
{
    return group_has(self, &self->targets->classes, &(cpool_member_ref){.class_name = name});
}

bool is_target_member(judge *self, const cpool_member_ref *member)
{
    group_cursor groups = groups_named(self->targets, member->name, &self->groups);

    for (const target_group *group; (group = next_group(&groups));) {
        if (group_has(self, group, member))
            return true;
    }
    return false;
}

static judgement judge_by_supertypes(judge *self, const target_group *group, const char **absent)
{
    inheritance *work = &self->inheritance;

    for (size_t i = 0; i < work->of_reference.count; i++) {
        cpool_bytes name = cpool_bytes_of(work->of_reference.items[i].name);
        const id_list *picked = pick_by_class(self, group, name);

        for (size_t j = 0; j < picked->count; j++) {
            const target *wanted = target_at(self, picked, j);

            if (wanted->through_subtypes && target_has_class(wanted, name, &self->scratch) &&
                inherits_target(work, wanted))
                return IS_TARGET;
        }
    }
    for (size_t i = 0; work->lacks_class && !*absent && i < group->by_class.all.count; i++) {
        const target *wanted = target_at(self, &group->by_class.all, i);

        *absent = wanted->through_subtypes ? absent_link_to(work, wanted) : NULL;
    }
    return *absent ? UNDECIDED : NO_TARGET;
}

judgement judge_reference(judge *self, const cpool_member_ref *ref, const char **absent)
{
    group_cursor groups = groups_named(self->targets, ref->name, &self->groups);
    judgement result = NO_TARGET;
    bool is_traced = false;

    *absent = NULL;
    for (const target_group *group; result != IS_TARGET && (group = next_group(&groups));) {
        if (group_has(self, group, ref))
            return IS_TARGET;
        if (!group->through_subtypes || cpool_bytes_starts_with(ref->name, "<"))
            continue;
        if (!self->inheritance.classes)
            return UNDECIDED;
        if (!is_traced)
            trace_reference(&self->inheritance, ref);
        is_traced = true;
        result = judge_by_supertypes(self, group, absent);
    }
    return result;
}

/* A constructor's class is at hand as a Class constant, or in Groovy 1 as a string. */
static bool names_owner(judge *self, const target_group *group, const cpool_classfile *file)
{
    for (unsigned index = 1; index < file->constant_count; index++) {
        cpool_bytes name = cpool_constant_utf8(file, index);
        const id_list *picked = pick_by_class(self, group, name);

        for (size_t i = 0; i < picked->count; i++) {
            if (target_has_class(target_at(self, picked, i), name, &self->scratch))
                return true;
        }
    }
    return false;
}

static judgement judge_name(judge *self, const cpool_classfile *file, cpool_bytes name)
{
    group_cursor groups = groups_named(self->targets, name, &self->groups);
    bool is_constructor = cpool_bytes_is(name, "<init>");
    judgement result = NO_TARGET;

    for (const target_group *group; (group = next_group(&groups));) {
        if (group->takes_all)
            return IS_TARGET;
        if (group->takes_any_class ||
            (is_constructor ? names_owner(self, group, file) : group->through_subtypes))
            result = UNDECIDED;
    }
    return result;
}

judgement judge_dynamic_call(judge *self, const cpool_classfile *file, const dynamic_call *call)
{
    static const char *const prefixes[] = {"get", "is", "set"};
    judgement result = judge_name(self, file, call->name);

    for (size_t i = 0; call->may_be_property && result == NO_TARGET && i < COUNT_OF(prefixes);
         i++) {
        self->accessor.size = 0;
        buffer_add_string(&self->accessor, prefixes[i]);
        buffer_add_char(&self->accessor, (char)toupper(call->name.data[0]));
        buffer_add_bytes(&self->accessor, cpool_bytes_slice(call->name, 1, call->name.size));
        if (judge_name(self, file, buffer_bytes(&self->accessor)) != NO_TARGET)
            result = UNDECIDED;
    }
    return result;
}

void judge_release(judge *self)
{
    inheritance_release(&self->inheritance);
    sieve_scratch_release(&self->groups);
    sieve_scratch_release(&self->owners);
    buffer_free(&self->scratch);
    buffer_free(&self->accessor);
}
