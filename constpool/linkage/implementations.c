/*
 * Finds the inherited methods that a concrete class lacks. Each such class keeps its answer, so
 * that a subclass need only look at those, and at what has been declared since.
 */
#include "constpool/linkage/linkage.h"

#include "constpool/resolve/lookup.h"

#include <stdlib.h>

/* What a class keeps if it lacks nothing. */
static const method_list complete;

typedef struct search {
    const cpool_class *type;
    const method_list *found;
    const method_list **end;
} search;

static const method_list *answer_of(const cpool_class *type)
{
    return atomic_load_explicit(&record_of(type)->unimplemented, memory_order_acquire);
}

static const cpool_class *concrete_superclass(const cpool_class *type)
{
    do
        type = type->super;
    while (type && (type->flags & CPOOL_ACC_ABSTRACT));
    return type;
}

static bool try_method(search *job, cpool_method *method)
{
    cpool_loader *loader = job->type->loader;
    cpool_failure failure;

    if (cpool_select_method(job->type, method, opcode_to_call(method), &failure))
        return true;
    pthread_mutex_lock(&loader->lock);
    method_list *node = cpool_arena_array(&loader->arena, 1, sizeof *node);
    pthread_mutex_unlock(&loader->lock);
    if (!node)
        return false;
    node->method = method;
    *job->end = node;
    job->end = &node->next;
    return true;
}

/* Default methods count too, since two of them may conflict. */
static bool try_methods_of(search *job, const cpool_class *owner)
{
    for (size_t i = 0; i < owner->method_count; i++) {
        cpool_method *method = &owner->methods[i];

        if (is_inheritable(method) &&
            (cpool_class_is_interface(owner) ? method->flags & CPOOL_ACC_PUBLIC
                                             : method->flags & CPOOL_ACC_ABSTRACT) &&
            !try_method(job, method))
            return false;
    }
    return true;
}

/* The concrete superclass must have its answer. */
static bool work_out(const cpool_class *type)
{
    const cpool_class *base = concrete_superclass(type);
    const cpool_interface_list *old_interfaces = base ? base->all_interfaces : NULL;
    search job = {type, NULL, NULL};
    bool ok = true;

    job.end = &job.found;
    for (const cpool_class *above = type; ok && above != base; above = above->super)
        ok = try_methods_of(&job, above);
    for (const cpool_interface_list *node = type->all_interfaces; ok && node != old_interfaces;
         node = node->next)
        ok = try_methods_of(&job, node->type);
    if (base && answer_of(base) != &complete)
        for (const method_list *node = answer_of(base); ok && node; node = node->next)
            ok = try_method(&job, node->method);
    if (ok)
        atomic_store_explicit(&record_of(type)->unimplemented, job.found ? job.found : &complete,
                              memory_order_release);
    return ok;
}

static bool work_out_from_the_top(const cpool_class *type)
{
    const cpool_class **chain = malloc((type->depth + (size_t)1) * sizeof *chain);
    size_t count = 0;
    bool ok = chain != NULL;

    for (; ok && type && !answer_of(type); type = concrete_superclass(type))
        chain[count++] = type;
    while (ok && count > 0)
        ok = work_out(chain[--count]);
    free((void *)chain);
    return ok;
}

bool cpool_unimplemented(const cpool_class *type, const method_list **methods)
{
    if (!answer_of(type) && !work_out_from_the_top(type))
        return false;
    *methods = answer_of(type) != &complete ? answer_of(type) : NULL;
    return true;
}
