/*
 * Checks one class. The resolver stops at an entry's first error, so an entry that fails is taken
 * apart here, to report each class and member in it that is at fault.
 */
#include "constpool/linkage/linkage.h"

#include "constpool/linkage/findings.h"
#include "constpool/linkage/reach.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/lambda_gaps.h"
#include "constpool/resolve/lookup.h"
#include "constpool/resolve/resolve.h"

#include <cpool/descriptor.h>

enum {
    MOST_VERIFY_FAULTS = 16 /* Of one class, which is verified again for each. */
};

typedef struct class_check {
    findings found;
    notebook *book;
    const reach *reached; /* NULL for a class of the program, which is checked whole. */
    cpool_class *type;
    use_site *site;
    bool is_in_call_site;
    cpool_failure failure;
} class_check;

static link_target target_of(const cpool_method *method)
{
    return (link_target){method->owner->name, cpool_declaration_name(method),
                         cpool_declaration_descriptor(method)};
}

/* Every function here gives false only if memory runs out. */

static bool blame(class_check *job, link_target target, unsigned index)
{
    /* An entry that does not suit its instruction is the verifier's to report. */
    if (job->failure.error.kind == CPOOL_ERROR_VERIFY)
        return true;
    if (job->failure.cause != CPOOL_CAUSE_UNSEEN)
        cpool_stop_at_errors(job->site);
    if (job->is_in_call_site)
        cpool_wrap_for_site(job->type, &job->failure);
    return cpool_note_use(&job->found, target, index, job->site, &job->failure);
}

static bool blame_class(class_check *job, unsigned index)
{
    cpool_bytes name = cpool_constant_class_name(&job->type->file, index);
    cpool_bytes element = cpool_class_name_element(name);

    if (!element.data)
        element = name.data ? name : job->type->name;
    return blame(job, (link_target){.class_name = element}, index);
}

static bool check_class_use(class_check *job, unsigned index, bool is_new)
{
    const cpool_class *target = is_new ? cpool_link_new(job->type, index, &job->failure)
                                       : cpool_resolve_class(job->type, index, &job->failure);

    if (!target)
        return blame_class(job, index);
    return !element_of(target)->is_unseen || cpool_note_unknown(&job->found, index);
}

static bool check_descriptor(class_check *job, cpool_bytes descriptor, unsigned index)
{
    for (cpool_bytes name; cpool_next_class_in(&descriptor, &name);)
        if (!cpool_resolve_name(job->type, name, &job->failure) &&
            !blame(job, (link_target){.class_name = name}, index))
            return false;
    return true;
}

/* Follows a failure of the member reference at `index`. */
static bool blame_member(class_check *job, unsigned index)
{
    cpool_member_ref ref;

    if (is_out_of_memory(&job->failure))
        return false;
    if (!cpool_constant_member_ref(&job->type->file, index, &ref))
        return blame_class(job, 0);

    const cpool_class *named = cpool_resolve_class(job->type, ref.class_index, &job->failure);
    if (!named || job->failure.error.kind == CPOOL_ERROR_INSTANTIATION)
        return blame_class(job, ref.class_index);

    /* A public method that takes any descriptor fails to resolve only for the classes in it. */
    const cpool_method *polymorphic = cpool_polymorphic_method(named, ref.name);
    if (polymorphic && (polymorphic->flags & CPOOL_ACC_PUBLIC) && ref.tag == CPOOL_TAG_METHODREF &&
        cpool_pool_state(job->type, index) == CPOOL_SLOT_FAILED)
        return check_descriptor(job, ref.descriptor, index);
    /* javac writes bridges that call an abstract method. Every concrete subclass overrides them. */
    if (job->failure.error.kind == CPOOL_ERROR_ABSTRACT_METHOD &&
        (job->site->method->flags & CPOOL_ACC_BRIDGE))
        return true;
    return blame(job, (link_target){ref.class_name, ref.name, ref.descriptor}, index);
}

static bool check_handle(class_check *job, unsigned index)
{
    cpool_method_handle handle;

    if (cpool_resolve_method_handle(job->type, index, &job->failure))
        return true;
    if (is_out_of_memory(&job->failure))
        return false;
    if (!cpool_constant_method_handle(&job->type->file, index, &handle))
        return blame_class(job, 0);
    if (!cpool_link_member(job->type, NULL, handle.kind, handle.member_index, &job->failure))
        return blame_member(job, handle.member_index);
    return check_descriptor(job, handle.member.descriptor, index);
}

/* Of a Dynamic or an InvokeDynamic, only the type. */
static bool check_constant(class_check *job, unsigned index)
{
    const cpool_classfile *file = &job->type->file;
    cpool_dynamic dynamic;

    switch (cpool_constant_tag(file, index)) {
    case CPOOL_TAG_CLASS:
        return check_class_use(job, index, false);
    case CPOOL_TAG_METHOD_HANDLE:
        return check_handle(job, index);
    case CPOOL_TAG_METHOD_TYPE:
        return cpool_resolve_method_type(job->type, index, &job->failure) ||
               (!is_out_of_memory(&job->failure) &&
                check_descriptor(job, cpool_constant_text(file, index, CPOOL_TAG_METHOD_TYPE),
                                 index));
    default:
        return !cpool_constant_dynamic(file, index, &dynamic) ||
               check_descriptor(job, dynamic.descriptor, index);
    }
}

static bool check_dynamic(class_check *job, unsigned index)
{
    if (cpool_resolve_dynamic(job->type, index, &job->failure))
        return true;
    if (is_out_of_memory(&job->failure))
        return false;
    if (!is_dynamic(&job->type->file, index))
        return blame_class(job, 0);

    job->is_in_call_site = cpool_constant_tag(&job->type->file, index) == CPOOL_TAG_INVOKE_DYNAMIC;
    bool ok = check_constant(job, index);
    bootstrap_walk walk;
    cpool_bootstrap_start(&walk, &job->type->file, index);
    while (ok && cpool_next_unresolved(job->type, &walk, &index))
        ok = check_constant(job, index);
    job->is_in_call_site = false;
    return ok;
}

/* For an error that the handlers around the site would not get to catch. */
static bool blame_unguarded(class_check *job, link_target target, const cpool_failure *failure)
{
    cpool_code code = job->site->code;

    job->site->code.handler_count = 0;
    bool ok = cpool_note_use(&job->found, target, job->site->use.index, job->site, failure);
    job->site->code = code;
    return ok;
}

/* This error comes only when the method is called. */
static bool blame_gap(void *context, const cpool_method *method, const cpool_failure *failure)
{
    return blame_unguarded(context, target_of(method), failure);
}

static bool check_lambda(class_check *job, unsigned index)
{
    const cpool_failure *failure = &job->failure;
    lambda_site lambda;

    if (!cpool_read_lambda(&job->type->file, index, &lambda))
        return true;
    switch (cpool_check_lambda(job->type, &lambda, &job->failure)) {
    case LAMBDA_UNRESOLVED: /* check_dynamic has told why. */
        return !is_out_of_memory(failure);
    case LAMBDA_REFUSED:
        return blame(job, (link_target){.class_name = failure->class_name}, index);
    case LAMBDA_NOT_PERMITTED:
        return blame_unguarded(job, (link_target){.class_name = failure->class_name}, failure);
    case LAMBDA_UNSEEN:
        if (!cpool_note_unknown(&job->found, index))
            return false;
        break;
    case LAMBDA_LINKS:
        break;
    }

    /* Only what the interface leaves open can be lacking, and that is worked out once. */
    const cpool_class *interface = cpool_attempt_class(job->type->loader, lambda.interface);
    const method_list *open;
    return interface &&
           (interface->is_unseen ||
            (cpool_unimplemented(job->book, interface, &open) &&
             cpool_each_lambda_gap(job->type, &lambda, interface, open, blame_gap, job)));
}

static bool check_member(class_check *job, use_site *site)
{
    const cpool_declaration *member = cpool_site_member(site, &job->failure);

    if (!member)
        return blame_member(job, site->use.index);
    return site->use.opcode < CPOOL_OP_INVOKEVIRTUAL ||
           cpool_check_load_by_name(&job->found, site, member);
}

static bool check_site(class_check *job, use_site *site)
{
    unsigned index = site->use.index;

    job->site = site;
    if (is_member_use(site))
        return check_member(job, site);
    switch (site->use.opcode) {
    case CPOOL_OP_LDC:
    case CPOOL_OP_LDC_W:
    case CPOOL_OP_LDC2_W:
        return is_dynamic(&job->type->file, index) ? check_dynamic(job, index)
                                                   : check_constant(job, index);
    case CPOOL_OP_INVOKEDYNAMIC:
        return check_dynamic(job, index) && check_lambda(job, index);
    case USED_BY_BAD_CODE:
        return true;
    default:
        return check_class_use(job, index, site->use.opcode == CPOOL_OP_NEW);
    }
}

static bool is_from_clojure(const cpool_class *type)
{
    cpool_bytes source = cpool_classfile_source_file(&type->file);

    return cpool_bytes_ends_with(source, ".clj") || cpool_bytes_ends_with(source, ".cljc");
}

static bool check_implementations(class_check *job)
{
    const method_list *missing;

    if (job->type->flags & CPOOL_ACC_ABSTRACT)
        return true;
    if (!cpool_unimplemented(job->book, job->type, &missing))
        return false;
    for (; missing; missing = missing->next) {
        cpool_method *method = missing->method;

        if (job->reached && !cpool_is_called(job->reached, cpool_declaration_name(method),
                                             cpool_declaration_descriptor(method)))
            continue;
        if (cpool_select_method(job->type, method, opcode_to_call(method), &job->failure))
            continue;
        bool is_latent =
            job->failure.error.kind == CPOOL_ERROR_ABSTRACT_METHOD && is_from_clojure(job->type);
        if (!cpool_note_fault(&job->found, target_of(method),
                              is_latent ? CPOOL_STATUS_LATENT : CPOOL_STATUS_LIVE, &job->failure))
            return false;
    }
    return true;
}

static bool blame_loading(class_check *job)
{
    const cpool_failure *failure = &job->failure;
    cpool_bytes blamed = cpool_class_failure(job->type, &job->failure);
    link_target target = {failure->class_name, failure->member_name, failure->descriptor};
    if (blamed.data)
        target = (link_target){.class_name = blamed};
    return cpool_note_fault(&job->found, target, CPOOL_STATUS_LIVE, failure);
}

static bool check_method(class_check *job, const cpool_method *method)
{
    use_site site = cpool_sites_open(job->book, method);
    bool ok = true;

    while (ok && next_site(&site))
        ok = (job->reached && cpool_is_behind_error(&site)) || check_site(job, &site);
    job->site = NULL;
    return cpool_sites_close(&site) && ok;
}

static bool note_verify_faults(class_check *job, const verify_fault *fault)
{
    for (int count = 0; fault && count < MOST_VERIFY_FAULTS; count++) {
        if (!cpool_note_verify_fault(&job->found, fault))
            return false;
        if (fault->place.method->owner != job->type)
            break;
        if (!cpool_next_verify_fault(&fault))
            return false;
    }
    return true;
}

/* A library's class is verified whole once it is initialized, but only the methods that are reached
 * are resolved. */
static bool check_code(class_check *job)
{
    const cpool_class *type = job->type;
    const class_notes *notes = job->reached ? find_notes(job->book, type) : NULL;
    const verify_fault *fault = NULL;
    bool ok = (notes && !notes->initialized.path) || cpool_find_verify_fault(type, &fault);

    ok = ok && note_verify_faults(job, fault);
    if (fault && notes)
        return ok;
    ok = ok && ((notes && !notes->instantiated.path) || check_implementations(job));
    for (size_t i = 0; ok && i < type->method_count; i++) {
        const member_notes *method =
            notes ? cpool_method_notes(job->book, &type->methods[i]) : NULL;

        if (!method || (method->reached.path && !method->is_sound))
            ok = check_method(job, &type->methods[i]);
    }
    return ok;
}

/* Spring does not load such a class, so even what is wrong with the class itself never shows. */
static bool guard_if_switched_off(class_check *job)
{
    bool is_out_of_memory = false;
    cpool_problem *problem = job->found.checked->problems;

    if (problem && cpool_is_switched_off(job->book, job->type, NULL, &is_out_of_memory))
        for (; problem; problem = problem->next)
            if (problem->status == CPOOL_STATUS_LIVE)
                problem->status = CPOOL_STATUS_GUARDED;
    return !is_out_of_memory;
}

bool cpool_find_problems(notebook *book, cpool_checked_class *checked, const reach *reached,
                         cpool_arena *arena)
{
    class_check job = {.found = {checked, arena, .end = &checked->problems},
                       .book = book,
                       .reached = reached,
                       .type = checked->type};
    bool ok = cpool_class_has_failed(job.type) ? blame_loading(&job) : check_code(&job);

    cpool_arena_free(&job.found.scratch);
    return ok && (reached || guard_if_switched_off(&job));
}
