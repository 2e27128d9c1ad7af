/* Which method a call runs: overriding (JVMS 5.4.5) and selection (JVMS 5.4.6). */
#include "constpool/resolve/select.h"

#include "constpool/load/failure.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/lookup.h"

/*
 * The lowest method in the superclasses of `type` that can override `resolved`. A package-private
 * one is overridden from another package only by way of a wider one in its own.
 */
static cpool_method *find_override(const cpool_class *type, const cpool_method *resolved,
                                   const signature *wanted)
{
    cpool_method *lowest = NULL;
    cpool_method *lowest_in_package = NULL;

    for (; type; type = type->super) {
        cpool_method *method = cpool_declared_method(type, wanted);

        if (!method || !is_inheritable(method))
            continue;
        if (is_public_or_protected(resolved))
            return method;
        if (!lowest)
            lowest = method;
        if (!cpool_same_package(type, resolved->owner))
            continue;
        if (method == lowest || is_public_or_protected(method))
            return lowest;
        if (!lowest_in_package)
            lowest_in_package = method;
        if (method == resolved)
            break;
    }
    return lowest_in_package;
}

/* `method` is what the superclasses of `type` gave, if anything. The rest is up to defaults. */
static cpool_method *finish_selection(const cpool_class *type, cpool_method *method,
                                      const cpool_method *resolved, cpool_failure *failure)
{
    signature wanted = signature_of_member(resolved);
    interface_methods found = {.concrete = method};

    if (!method) {
        found = cpool_maximally_specific(type, &wanted);
        if ((!found.concrete || found.conflicting) && cpool_may_be_unseen(type, wanted.name)) {
            cpool_fail_unseen(failure, type);
            return NULL;
        }
    }
    if (found.concrete && found.conflicting) {
        cpool_fail_member(failure, CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE, resolved,
                          "Conflicting default methods: %s.%.*s %s.%.*s",
                          found.conflicting->owner->name.data, CPOOL_BYTES_ARGS(wanted.name),
                          found.concrete->owner->name.data, CPOOL_BYTES_ARGS(wanted.name));
        failure->cause = CPOOL_CAUSE_CONFLICT;
        return NULL;
    }
    if (found.concrete && !(found.concrete->flags & CPOOL_ACC_ABSTRACT))
        return found.concrete;
    cpool_fail_member(failure, CPOOL_ERROR_ABSTRACT_METHOD, resolved,
                      "Receiver class %s does not define or inherit an implementation of the "
                      "resolved method '%s%s' of %s %s.",
                      cpool_dotted(type->name).text,
                      resolved->flags & CPOOL_ACC_ABSTRACT ? "abstract " : "",
                      cpool_spelled(cpool_bytes_of(""), wanted.name, wanted.descriptor).text,
                      cpool_class_is_interface(resolved->owner)     ? "interface"
                      : resolved->owner->flags & CPOOL_ACC_ABSTRACT ? "abstract class"
                                                                    : "class",
                      cpool_dotted(resolved->owner->name).text);
    return NULL;
}

const cpool_method *cpool_selected_method(const cpool_class *receiver, const cpool_method *resolved)
{
    signature wanted = signature_of_member(resolved);
    const cpool_method *method = find_override(receiver, resolved, &wanted);

    return method ? method : cpool_maximally_specific(receiver, &wanted).concrete;
}

/* The lowest instance method in the superclasses of `type`, be it private. */
static cpool_method *find_instance_method(const cpool_class *type, const signature *wanted)
{
    cpool_method *method = cpool_nearest_method(type, wanted);

    while (method && (method->flags & CPOOL_ACC_STATIC))
        method = cpool_nearest_method(method->owner->super, wanted);
    return method;
}

const cpool_method *cpool_private_namesake(const cpool_class *type, const cpool_method *method)
{
    signature wanted = signature_of_member(method);
    const cpool_method *nearest = cpool_nearest_method(type, &wanted);
    const unsigned telling = CPOOL_ACC_PRIVATE | CPOOL_ACC_STATIC;

    return nearest && (nearest->flags & telling) == CPOOL_ACC_PRIVATE ? nearest : NULL;
}

static bool names_interface_with(const cpool_class *type, const signature *wanted)
{
    for (size_t i = 0; i < type->interface_count; i++) {
        const cpool_method *method = cpool_declared_method(type->interfaces[i], wanted);

        if ((method && is_inheritable(method)) ||
            cpool_maximally_specific(type->interfaces[i], wanted).any ||
            cpool_may_be_unseen(type->interfaces[i], wanted->name))
            return true;
    }
    return false;
}

/*
 * HotSpot departs from the specification here. Java 8 selects private methods too. Later ones have
 * no name for a conflict, and find a default behind a private method only for a class that itself
 * names an interface with that method.
 */
static cpool_method *select_for_interface(const cpool_class *receiver, const cpool_method *resolved,
                                          cpool_failure *failure)
{
    signature wanted = signature_of_member(resolved);
    bool is_java_8 = cpool_follows_java_8(receiver);
    cpool_method *method = is_java_8 ? find_instance_method(receiver, &wanted)
                                     : find_override(receiver, resolved, &wanted);

    if (method && !(method->flags & CPOOL_ACC_PUBLIC)) {
        cpool_fail_member(failure, CPOOL_ERROR_ILLEGAL_ACCESS, resolved, "'%s'",
                          cpool_spelled(receiver->name, wanted.name, wanted.descriptor).text);
        return NULL;
    }
    method = finish_selection(receiver, method, resolved, failure);
    if (!method && !is_java_8 && failure->cause == CPOOL_CAUSE_CONFLICT)
        failure->error.kind = CPOOL_ERROR_ABSTRACT_METHOD;
    if (!method || !cpool_class_is_interface(method->owner))
        return method;

    const cpool_method *hiding = cpool_private_namesake(receiver, resolved);
    if (!hiding || names_interface_with(receiver, &wanted))
        return method;
    cpool_fail_member(failure, CPOOL_ERROR_ABSTRACT_METHOD, resolved,
                      "private method '%s' hides the default method of %s from %s",
                      cpool_spelled_member(hiding).text, cpool_dotted(method->owner->name).text,
                      cpool_dotted(receiver->name).text);
    failure->cause = CPOOL_CAUSE_CONFLICT;
    return NULL;
}

cpool_method *cpool_select_method(const cpool_class *receiver, cpool_method *resolved,
                                  cpool_opcode opcode, cpool_failure *failure)
{
    if (resolved->flags & (CPOOL_ACC_PRIVATE | CPOOL_ACC_FINAL))
        return resolved;
    if (opcode == CPOOL_OP_INVOKEINTERFACE)
        return select_for_interface(receiver, resolved, failure);

    signature wanted = signature_of_member(resolved);
    return finish_selection(receiver, find_override(receiver, resolved, &wanted), resolved,
                            failure);
}

/* An interface has only the public methods of Object. */
static cpool_method *find_special(const cpool_class *type, const signature *wanted)
{
    bool is_interface = cpool_class_is_interface(type);

    for (; type; type = type->super) {
        cpool_method *method = cpool_declared_method(type, wanted);

        if (method && is_inheritable(method) &&
            (!is_interface || (method->flags & CPOOL_ACC_PUBLIC)))
            return method;
    }
    return NULL;
}

cpool_method *cpool_select_special(const cpool_class *referrer, const cpool_class *named,
                                   cpool_method *resolved, cpool_failure *failure)
{
    if (is_constructor(resolved) || (resolved->flags & CPOOL_ACC_PRIVATE))
        return resolved;

    /* super.f() starts at the direct superclass, whichever one the reference names. */
    bool is_super_call = referrer->depth > named->depth && cpool_is_subclass(referrer, named);
    const cpool_class *start = is_super_call ? referrer->super : named;
    signature wanted = signature_of_member(resolved);
    cpool_method *method = finish_selection(start, find_special(start, &wanted), resolved, failure);

    if (!method && failure->error.kind == CPOOL_ERROR_ABSTRACT_METHOD)
        cpool_fail_member(failure, CPOOL_ERROR_ABSTRACT_METHOD, resolved, "'%s'",
                          cpool_spelled(named->name, wanted.name, wanted.descriptor).text);
    return method;
}
