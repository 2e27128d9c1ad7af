/*
 * Finds the inherited methods that a concrete class lacks. Each such class keeps its answer, so
 * that a subclass need only look at those, and at what has been declared since.
 */
#include "constpool/linkage/linkage.h"

#include "constpool/resolve/lookup.h"
#include "constpool/resolve/select.h"

#include <stdlib.h>

/* The answer for a class that lacks nothing. Nearly all are so, and need no notes. */
static const method_list complete;

typedef struct gap_search {
    notebook *book;
    const cpool_class *type;
    const method_list *found;
    const method_list **end;
} gap_search;

static const method_list *answer_of(const notebook *book, const cpool_class *type)
{
    if (cpool_is_marked_complete(type))
        return &complete;

    const class_notes *notes = find_notes(book, type);
    return notes ? atomic_load_explicit(&notes->unimplemented, memory_order_acquire) : NULL;
}

static const cpool_class *concrete_superclass(const cpool_class *type)
{
    do
        type = type->super;
    while (type && (type->flags & CPOOL_ACC_ABSTRACT));
    return type;
}

static bool try_method(gap_search *job, cpool_method *method)
{
    cpool_failure failure;
    const cpool_method *selected =
        cpool_select_method(job->type, method, opcode_to_call(method), &failure);

    /* One behind a private method is listed anyway, since a subclass may lose it. */
    if (selected && (selected->owner == job->type || !cpool_private_namesake(job->type, method)))
        return true;
    method_list *node = cpool_notebook_allocate(job->book, sizeof *node);
    if (!node)
        return false;
    node->method = method;
    *job->end = node;
    job->end = &node->next;
    return true;
}

/* Default methods count too, since two of them may conflict. */
static bool try_methods_of(gap_search *job, const cpool_class *owner)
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

static bool is_listed(const method_list *list, const cpool_method *method)
{
    while (list && list->method != method)
        list = list->next;
    return list != NULL;
}

/* A method that is not public may hide what `base` has from an interface. */
static bool try_hidden_by(gap_search *job, const cpool_class *owner, const cpool_class *base)
{
    for (size_t i = 0; base && base->all_interfaces && i < owner->method_count; i++) {
        if (owner->methods[i].flags & (CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC))
            continue;
        signature wanted = signature_of_member(&owner->methods[i]);
        cpool_method *hidden = cpool_maximally_specific(base, &wanted).any;

        if (hidden && !is_listed(answer_of(job->book, base), hidden) && !try_method(job, hidden))
            return false;
    }
    return true;
}

static bool keep_answer(const gap_search *job)
{
    if (!job->found) {
        cpool_mark_complete(job->type);
        return true;
    }
    class_notes *notes = cpool_notes_on(job->book, job->type);
    if (notes)
        atomic_store_explicit(&notes->unimplemented, job->found, memory_order_release);
    return notes != NULL;
}

/* The concrete superclass must have its answer. */
static bool work_out(notebook *book, const cpool_class *type)
{
    const cpool_class *base = concrete_superclass(type);
    const cpool_interface_list *old_interfaces = base ? base->all_interfaces : NULL;
    gap_search job = {book, type, NULL, NULL};
    bool ok = true;

    job.end = &job.found;
    for (const cpool_class *above = type; ok && above != base; above = above->super)
        ok = try_methods_of(&job, above) && try_hidden_by(&job, above, base);
    for (const cpool_interface_list *node = type->all_interfaces; ok && node != old_interfaces;
         node = node->next)
        ok = try_methods_of(&job, node->type);
    if (base && answer_of(book, base) != &complete)
        for (const method_list *node = answer_of(book, base); ok && node; node = node->next)
            ok = try_method(&job, node->method);
    return ok && keep_answer(&job);
}

static bool work_out_from_the_top(notebook *book, const cpool_class *type)
{
    const cpool_class **chain = malloc((type->depth + (size_t)1) * sizeof *chain);
    size_t count = 0;
    bool ok = chain != NULL;

    for (; ok && type && !answer_of(book, type); type = concrete_superclass(type))
        chain[count++] = type;
    while (ok && count > 0)
        ok = work_out(book, chain[--count]);
    free((void *)chain);
    return ok;
}

bool cpool_unimplemented(notebook *book, const cpool_class *type, const method_list **methods)
{
    if (!answer_of(book, type) && !work_out_from_the_top(book, type))
        return false;
    *methods = answer_of(book, type) != &complete ? answer_of(book, type) : NULL;
    return true;
}
