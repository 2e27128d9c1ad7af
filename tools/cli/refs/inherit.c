/* Decides whether a reference that names one class means the member of a supertype. */
#include "cli/refs/inherit.h"

#include "classfile/base/lookup_order.h"
#include "support/memory.h"
#include <cpool/descriptor.h>
#include <stdlib.h>

#define OBJECT "java/lang/Object"

typedef struct question {
    inheritance *work;
    const cpool_member_ref *ref;
    const target *wanted;
} question;

static void push(ancestor_list *list, const char *name, bool is_interface)
{
    ARRAY_PUSH(list->items, list->count, list->capacity, (ancestor){name, NULL, is_interface});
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
        push(direct, name, name != shape->supertypes);
    for (size_t step = direct->count; step-- > 0;) {
        ancestor next = direct->items[supertype_at_step(asked->ref->tag, step, direct->count)];

        push(&asked->work->pending, next.name, next.is_interface);
    }
}

/* The pending classes and their supertypes, in the order of lookup. */
static void list_ancestors(const question *asked, ancestor_list *list)
{
    inheritance *work = asked->work;

    list->count = 0;
    work->round++;
    while (work->pending.count > 0) {
        ancestor next = work->pending.items[--work->pending.count];
        const outline *shape = next.outline =
            hierarchy_find(work->classes, next.name, work->referrer);

        if (shape && !is_first_meeting(work, shape))
            continue;
        ARRAY_PUSH(list->items, list->count, list->capacity, next);
        if (shape)
            push_supertypes(asked, shape);
        else if (strcmp(next.name, OBJECT) != 0)
            push(&work->pending, OBJECT, false);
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

/* Object has no supertypes to miss. */
static bool is_missed(ancestor class)
{
    return !class.outline && strcmp(class.name, OBJECT) != 0;
}

/* The first class in `list` whose declaration lookup accepts, or NULL. */
static const outline *find_declaration(const question *asked, const ancestor_list *list,
                                       outline_member *member)
{
    const cpool_member_ref *ref = asked->ref;

    for (size_t i = 0; i < list->count; i++) {
        ancestor class = list->items[i];

        /* If the target's class is absent, it may have the field that hides all that follow. */
        if (ref->tag == CPOOL_TAG_FIELDREF && is_missed(class) &&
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

static bool is_of_array(const cpool_member_ref *ref)
{
    return cpool_bytes_starts_with(ref->class_name, "[");
}

void trace_reference(inheritance *work, const cpool_member_ref *ref)
{
    work->ref = *ref;
    work->owner.size = 0;
    buffer_add_bytes(&work->owner, is_of_array(ref) ? cpool_bytes_of(OBJECT) : ref->class_name);
    push(&work->pending, buffer_string(&work->owner), ref->tag == CPOOL_TAG_INTERFACE_METHODREF);
    list_ancestors(&(question){work, ref, NULL}, &work->of_reference);
    work->lacks_class = false;
    for (size_t i = 0; i < work->of_reference.count; i++)
        work->lacks_class |= is_missed(work->of_reference.items[i]);
}

bool inherits_target(inheritance *work, const target *wanted)
{
    question asked = {work, &work->ref, wanted};

    for (size_t i = work->of_reference.count; i-- > (is_of_array(&work->ref) ? 0 : 1);) {
        if (is_target_owner(&asked, work->of_reference.items[i].name))
            push(&work->pending, work->of_reference.items[i].name, false);
    }
    if (work->pending.count == 0)
        return false;
    list_ancestors(&asked, &work->of_target);
    return means_target(&asked);
}

/* What a bridge keeps: 0 for a field, and for a method 1 more than it has parameters. */
static size_t shape_of(cpool_bytes descriptor)
{
    size_t shape = cpool_bytes_starts_with(descriptor, "(");
    cpool_bytes parameters = shape ? cpool_descriptor_parameters(descriptor) : (cpool_bytes){0};

    for (cpool_bytes type; cpool_type_next(&parameters, &type);)
        shape++;
    return shape;
}

static bool has_shape_of_target(const question *asked)
{
    size_t shape = 1;

    for (const char *rest = asked->wanted->parameters; rest && *rest; rest++)
        shape += *rest == ',';
    return !asked->wanted->parameters || shape == shape_of(asked->ref->descriptor);
}

/* Whether the target's class has members of that name, and the reference can be none of them. */
static bool is_overload(const question *asked)
{
    const ancestor_list *list = &asked->work->of_target;
    bool has_namesake = false;
    outline_member member;

    for (size_t i = 0; i < list->count; i++) {
        if (is_missed(list->items[i]))
            return false;
        for (const char *rest = members_of(list->items[i]); next_namesake(asked, &rest, &member);) {
            if (shape_of(cpool_bytes_of(member.descriptor)) == shape_of(asked->ref->descriptor))
                return false;
            has_namesake = true;
        }
    }
    return has_namesake;
}

/* Nothing extends a final class, and no interface extends a class. */
static bool may_lead_to_target(const question *asked, ancestor absent)
{
    inheritance *work = asked->work;
    const char *name = owners_of(work->owners, asked->wanted);

    for (; name && *name; name += strlen(name) + 1) {
        const outline *owner = hierarchy_find(work->classes, name, work->referrer);

        if (!owner)
            return true;
        if (owner->flags & CPOOL_ACC_FINAL ||
            (absent.is_interface && !(owner->flags & CPOOL_ACC_INTERFACE)))
            continue;
        push(&work->pending, name, false);
        list_ancestors(asked, &work->of_target);
        if (!is_overload(asked))
            return true;
    }
    return name == NULL;
}

const char *absent_link_to(inheritance *work, const target *wanted)
{
    const ancestor_list *list = &work->of_reference;
    question asked = {work, &work->ref, wanted};
    outline_member member;
    const outline *declarer = find_declaration(&asked, list, &member);

    /* A field or static method of the class itself hides whatever lies above. */
    if ((declarer && declarer == list->items[0].outline && !member.is_virtual) ||
        !has_shape_of_target(&asked))
        return NULL;
    for (size_t i = 0; i < list->count; i++) {
        if (is_target_owner(&asked, list->items[i].name))
            return NULL;
    }
    for (size_t i = 0; i < list->count; i++) {
        if (is_missed(list->items[i]) && may_lead_to_target(&asked, list->items[i]))
            return list->items[i].name;
    }
    return NULL;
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
