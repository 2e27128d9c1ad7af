/* Decides whether a reference that names one class means the member of a supertype. */
#include "cli/refs/inherit.h"

#include "classfile/base/lookup_order.h"
#include "support/memory.h"
#include <cpool/descriptor.h>
#include <stdlib.h>

#define OBJECT "java/lang/Object"

typedef struct question {
    inheritance *work;
    hierarchy *classes;
    const scanned_class *referrer;
    const cpool_member_ref *ref;
    const target *wanted;
} question;

static void push(ancestor_list *list, const char *name, const outline *shape)
{
    ARRAY_PUSH(list->items, list->count, list->capacity, (ancestor){name, shape});
}

static bool is_first_meeting(inheritance *work, const outline *shape)
{
    work->last_round =
        must_grow_zeroed(work->last_round, &work->id_capacity, shape->id + 1, sizeof(size_t));
    bool is_first = work->last_round[shape->id] != work->round;
    work->last_round[shape->id] = work->round;
    return is_first;
}

static void push_supertypes(const question *asked, const outline *shape)
{
    ancestor_list *direct = &asked->work->direct;

    direct->count = 0;
    for (const char *name = shape->supertypes; *name; name += strlen(name) + 1)
        push(direct, name, NULL);
    for (size_t step = direct->count; step-- > 0;)
        push(&asked->work->pending,
             direct->items[supertype_at_step(asked->ref->tag, step, direct->count)].name, NULL);
}

/* The pending classes and their supertypes, in the order of lookup. */
static void list_ancestors(const question *asked, ancestor_list *list)
{
    inheritance *work = asked->work;

    list->count = 0;
    work->round++;
    while (work->pending.count > 0) {
        const char *name = work->pending.items[--work->pending.count].name;
        const outline *shape = hierarchy_find(asked->classes, name, asked->referrer);

        if (shape && !is_first_meeting(work, shape))
            continue;
        push(list, name, shape);
        if (shape)
            push_supertypes(asked, shape);
        else if (strcmp(name, OBJECT) != 0)
            push(&work->pending, OBJECT, NULL);
    }
}

/* Takes members off `rest` up to the next one with the reference's name. */
static bool next_namesake(const question *asked, const char **rest, outline_member *member)
{
    while (*rest && outline_next_member(rest, member)) {
        if (cpool_bytes_is(asked->ref->name, member->name))
            return true;
    }
    return false;
}

static const char *members_of(ancestor class)
{
    return class.outline ? class.outline->members : NULL;
}

static bool fits_target(const question *asked, cpool_bytes descriptor)
{
    return target_has_descriptor(asked->wanted, descriptor, &asked->work->scratch);
}

static bool is_target_owner(const question *asked, const char *name)
{
    return target_has_class(asked->wanted, cpool_bytes_of(name), &asked->work->scratch);
}

/* The first class in `list` whose declaration lookup accepts, or NULL. */
static const outline *find_declaration(const question *asked, const ancestor_list *list,
                                       outline_member *member)
{
    const cpool_member_ref *ref = asked->ref;

    for (size_t i = 0; i < list->count; i++) {
        ancestor class = list->items[i];

        /* If the target's class is absent, it may have the field that hides all that follow. */
        if (!class.outline && ref->tag == CPOOL_TAG_FIELDREF && strcmp(class.name, OBJECT) != 0 &&
            is_target_owner(asked, class.name))
            return NULL;
        for (const char *rest = members_of(class); next_namesake(asked, &rest, member);) {
            if (cpool_bytes_is(ref->descriptor, member->descriptor) &&
                (i == 0 || lookup_accepts(ref->tag, member->is_in_interface, member->flags)))
                return class.outline;
        }
    }
    return NULL;
}

/* Whether the target's class has a method with these parameters, or may have, being absent. */
static bool target_has_method(const question *asked, cpool_bytes descriptor)
{
    const ancestor_list *list = &asked->work->of_target;
    cpool_bytes parameters = cpool_descriptor_parameters(descriptor);
    outline_member member;

    for (size_t i = 0; i < list->count; i++) {
        ancestor class = list->items[i];

        if (!class.outline && fits_target(asked, descriptor) &&
            (strcmp(class.name, OBJECT) != 0 || is_target_owner(asked, OBJECT)))
            return true;
        for (const char *rest = members_of(class); next_namesake(asked, &rest, &member);) {
            cpool_bytes declared = cpool_bytes_of(member.descriptor);

            if (member.is_virtual && fits_target(asked, declared) &&
                cpool_bytes_equal(cpool_descriptor_parameters(declared), parameters))
                return true;
        }
    }
    return false;
}

/* String.compareTo(String) overrides Comparable.compareTo(Object) only by way of a bridge. */
static bool overrides_target(const question *asked)
{
    const ancestor_list *list = &asked->work->of_reference;
    outline_member member;

    for (size_t i = 0; i < list->count; i++) {
        for (const char *rest = members_of(list->items[i]); next_namesake(asked, &rest, &member);) {
            if (cpool_bytes_is(asked->ref->descriptor, member.bridged) &&
                target_has_method(asked, cpool_bytes_of(member.descriptor)))
                return true;
        }
    }
    return target_has_method(asked, asked->ref->descriptor);
}

static bool means_target(const question *asked)
{
    inheritance *work = asked->work;
    outline_member member;
    const outline *declarer = find_declaration(asked, &work->of_reference, &member);

    /* A member that has gone is what a pasted error asks about. */
    if (!declarer)
        return fits_target(asked, asked->ref->descriptor);
    if (member.is_virtual)
        return overrides_target(asked);
    /* A field or a static method can be hidden, but not overridden. */
    return find_declaration(asked, &work->of_target, &member) == declarer &&
           fits_target(asked, asked->ref->descriptor);
}

bool inherits_target(inheritance *work, hierarchy *classes, const scanned_class *referrer,
                     const cpool_member_ref *ref, const target *wanted, const char **absent)
{
    question asked = {work, classes, referrer, ref, wanted};
    bool is_array = cpool_bytes_starts_with(ref->class_name, "[");

    *absent = NULL;
    work->owner.size = 0;
    buffer_add_bytes(&work->owner, is_array ? cpool_bytes_of(OBJECT) : ref->class_name);
    push(&work->pending, buffer_string(&work->owner), NULL);
    list_ancestors(&asked, &work->of_reference);
    for (size_t i = work->of_reference.count; i-- > (is_array ? 0 : 1);) {
        if (is_target_owner(&asked, work->of_reference.items[i].name))
            push(&work->pending, work->of_reference.items[i].name, NULL);
    }
    if (work->pending.count > 0) {
        list_ancestors(&asked, &work->of_target);
        return means_target(&asked);
    }
    for (size_t i = 0; i < work->of_reference.count && !*absent; i++) {
        ancestor class = work->of_reference.items[i];

        if (!class.outline && strcmp(class.name, OBJECT) != 0 &&
            !is_target_owner(&asked, class.name))
            *absent = class.name;
    }
    return false;
}

void inheritance_release(inheritance *work)
{
    free(work->of_reference.items);
    free(work->of_target.items);
    free(work->pending.items);
    free(work->direct.items);
    free(work->last_round);
    buffer_free(&work->owner);
    buffer_free(&work->scratch);
}
