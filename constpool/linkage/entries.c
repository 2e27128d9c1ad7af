/* Where reaching starts, and the check of what it finds in the libraries. */
#include "constpool/linkage/linkage.h"

#include "constpool/linkage/reach.h"
#include "constpool/resolve/lookup.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

typedef struct library_check {
    cpool_linkage *linkage;
    const reach *job;
} library_check;

static bool has_libraries(const cpool_linkage *linkage)
{
    root_walk walk = cpool_walk_roots(linkage->options->classpath, linkage->options->application);

    for (const class_root *root; (root = cpool_next_root(&walk));)
        if (!root->is_input)
            return true;
    return false;
}

static bool is_loaded(const cpool_checked_class *checked)
{
    return checked->verdict == CPOOL_VERDICT_CHECKED && !cpool_class_has_failed(checked->type);
}

/* Anyone may make it, and call what is not private. */
static bool start_at_class(reach *job, const cpool_class *type, arrival root)
{
    bool is_out_of_memory = false;
    class_notes *notes = cpool_notes_on(job->book, type);

    if (cpool_is_switched_off(job->book, type, NULL, &is_out_of_memory))
        root.shield = cover_of(ALL_ERRORS, 0);
    bool ok = notes && !is_out_of_memory && cpool_reach_name(job, type, root);
    if (ok)
        cpool_arrive(&notes->reflected, root);
    if (!ok || cpool_class_has_failed(type))
        return ok;
    ok = type->flags & CPOOL_ACC_ABSTRACT ? cpool_reach_initializer(job, type, root)
                                          : cpool_reach_instance(job, type, root);
    for (size_t i = 0; ok && i < type->method_count; i++)
        ok = (type->methods[i].flags & CPOOL_ACC_PRIVATE) ||
             cpool_reach_method(job, &type->methods[i], root);
    return ok && cpool_reach_annotations(job, type, root);
}

/* A private method that nothing calls is there for reflection. */
static bool start_at_uncalled(reach *job, const cpool_class *type, arrival root)
{
    for (size_t i = 0; i < type->method_count; i++)
        if (!cpool_arrival_at(job->book, &type->methods[i]).path &&
            !cpool_reach_method(job, &type->methods[i], root))
            return false;
    return true;
}

static cpool_bytes nest_of(const cpool_class *type)
{
    unsigned host = cpool_classfile_nest_host(&type->file);

    return host != 0 ? cpool_constant_class_name(&type->file, host) : type->name;
}

static bool has_private_use(const cpool_checked_class *checked)
{
    for (const cpool_problem *problem = checked->problems; problem; problem = problem->next)
        for (const cpool_use *use = problem->uses; use && problem->status == CPOOL_STATUS_LIVE;
             use = use->next)
            if (use->method->flags & CPOOL_ACC_PRIVATE)
                return true;
    return false;
}

static bool find_use_of_library(reach *job, const cpool_class *type, bool *is_found)
{
    const cpool_classfile *file = &type->file;

    *is_found |= cpool_uses_library(type);
    for (const cpool_class *above = type->super; above && !*is_found; above = above->super)
        *is_found = cpool_is_of_a_library(above);
    for (const cpool_interface_list *node = type->all_interfaces; node && !*is_found;
         node = node->next)
        *is_found = cpool_is_of_a_library(node->type);
    for (unsigned i = 0; !*is_found && next_string(file, &i);) {
        const cpool_class *named;

        if (!cpool_class_of_word(job, cpool_constant_string(file, i), &named))
            return false;
        *is_found = named && cpool_is_of_a_library(named);
    }
    return true;
}

/* What a class that is not followed still tells. */
static bool say_names(reach *job, const cpool_class *type, arrival root)
{
    for (unsigned i = 0; next_string(&type->file, &i);)
        if (!cpool_reach_literal(job, cpool_constant_string(&type->file, i), root))
            return false;
    return cpool_reach_annotations(job, type, root);
}

static bool note_calls(reach *job, const cpool_classfile *file)
{
    cpool_member_ref ref;

    for (unsigned i = 1; i < file->constant_count; i++)
        if (cpool_constant_member_ref(file, i, &ref) && ref.tag != CPOOL_TAG_FIELDREF &&
            !cpool_note_call(job, ref.name, ref.descriptor))
            return false;
    return true;
}

/* What such classes call matters only if an object of a library lacks a method, which is rare. */
static bool note_unfollowed_calls(reach *job, const cpool_linkage *linkage, const bool *is_followed)
{
    const method_list *missing = NULL;
    bool ok = true;

    for (const class_notes *notes = job->first_named; ok && notes && !missing;
         notes = notes->next_named)
        if (notes->instantiated.path && cpool_is_of_a_library(notes->type) &&
            !(notes->type->flags & CPOOL_ACC_ABSTRACT))
            ok = cpool_unimplemented(job->book, notes->type, &missing);
    for (size_t i = 0; ok && missing && i < linkage->class_count; i++)
        if (!is_followed[i] && is_loaded(&linkage->classes[i]))
            ok = note_calls(job, &linkage->classes[i].type->file);
    return ok;
}

/*
 * Without entry points all of the program is reached. A class is worth following only if it uses a
 * library, or if a private method of its nest has a problem that every caller may guard.
 */
static bool start_at_program(reach *job, const cpool_linkage *linkage, arrival root)
{
    bool *is_followed = cpool_arena_array(job->arena, linkage->class_count, sizeof *is_followed);
    bool with_libraries = has_libraries(linkage);
    bool ok = is_followed != NULL;
    name_map nests = {0};

    for (size_t i = 0; ok && i < linkage->class_count; i++)
        if (has_private_use(&linkage->classes[i]))
            ok = cpool_map_add_name(&nests, nest_of(linkage->classes[i].type), job->arena);
    for (size_t i = 0; ok && (with_libraries || nests.count > 0) && i < linkage->class_count; i++) {
        cpool_class *type = linkage->classes[i].type;

        if (!is_loaded(&linkage->classes[i]))
            continue;
        is_followed[i] = cpool_map_find(&nests, nest_of(type)) != NULL;
        ok = !with_libraries || find_use_of_library(job, type, &is_followed[i]);
        if (ok && (is_followed[i] || with_libraries))
            ok = is_followed[i] ? start_at_class(job, type, root) : say_names(job, type, root);
    }
    ok = ok && cpool_reach_on(job);
    for (size_t i = 0; ok && i < linkage->class_count; i++)
        ok = !is_followed[i] || start_at_uncalled(job, linkage->classes[i].type, root);
    return ok && cpool_reach_on(job) && note_unfollowed_calls(job, linkage, is_followed);
}

static bool note_own_package(reach *job, const cpool_class *entry)
{
    return cpool_map_add_name(&job->own_packages, cpool_class_name_package(entry->name),
                              job->arena);
}

static bool start_at_main(reach *job, const cpool_class *type, const cpool_method *main,
                          arrival root)
{
    return note_own_package(job, type) && cpool_reach_method(job, main, root) &&
           cpool_reach_annotations(job, type, root) &&
           (main->flags & CPOOL_ACC_STATIC ? cpool_reach_initializer
                                           : cpool_reach_reflected)(job, type, root);
}

static bool start_at_arguments(reach *job, const entry_points *entries)
{
    arrival how;
    bool ok = cpool_root_arrival(job, "the command line", &how);

    for (size_t i = 0; ok && i < entries->argument_count; i++)
        ok = cpool_reach_literal(job, cpool_bytes_of(entries->arguments[i]), how);
    return ok;
}

static bool start_at_entries(reach *job, const cpool_linkage *linkage, arrival root)
{
    const entry_points *entries = &linkage->entries;

    if (entries->main_method &&
        !start_at_main(job, entries->main_class, entries->main_method, root))
        return false;
    if (!start_at_arguments(job, entries))
        return false;
    root_walk walk = cpool_walk_roots(linkage->options->classpath, linkage->options->application);
    for (const class_root *each; entries->is_entry && (each = cpool_next_root(&walk));) {
        for (const class_copy *copy = each->copies; copy; copy = copy->next) {
            if (!entries->is_entry(entries->context, copy->name))
                continue;
            const cpool_class *type = cpool_attempt_class(job->book->loader, copy->name);
            if (!type || (!type->is_platform &&
                          !(note_own_package(job, type) && start_at_class(job, type, root))))
                return false;
        }
    }
    for (size_t i = 0; i < linkage->class_count; i++)
        if (linkage->classes[i].verdict == CPOOL_VERDICT_CHECKED &&
            !cpool_reach_if_component(job, linkage->classes[i].type, root))
            return false;
    return cpool_reach_on(job);
}

/* One that does not load is a problem of whoever uses it, unless a container's list is all that
 * does. */
static bool is_library_class(const class_notes *notes)
{
    const call_path *listed = notes->reflected.path;

    if (!cpool_is_of_a_library(notes->type))
        return false;
    return !cpool_class_has_failed(notes->type) || (listed && listed->length == 0);
}

static void check_library_batch(void *context, size_t batch)
{
    library_check *check = context;
    cpool_linkage *linkage = check->linkage;

    for (size_t i = batch * BATCH_SIZE; i < linkage->library_class_count && i / BATCH_SIZE == batch;
         i++)
        if (!cpool_find_problems(&linkage->book, &linkage->library_classes[i], check->job,
                                 &linkage->library_arenas[batch]))
            linkage->has_failed = true;
}

static bool check_libraries(cpool_linkage *linkage, const reach *job)
{
    library_check check = {linkage, job};

    for (const class_notes *notes = job->first_named; notes; notes = notes->next_named) {
        cpool_checked_class checked = {notes->name, notes->type->origin,
                                       .type = (cpool_class *)notes->type};

        if (is_library_class(notes) && !cpool_add_library_class(linkage, checked))
            return false;
    }
    size_t count = batches_of(linkage->library_class_count);
    linkage->library_arenas = cpool_arena_array(&linkage->arena, count, sizeof(cpool_arena));
    if (!linkage->library_arenas)
        return false;
    linkage->library_batch_count = count;
    cpool_share_work(linkage, count, check_library_batch, &check);
    return !linkage->has_failed;
}

bool cpool_reach_in_one_order(cpool_linkage *linkage, cpool_error *error)
{
    bool has_entries = linkage->entries.is_entry || linkage->entries.main_method;
    reach job = {&linkage->book, linkage, &linkage->arena, error, .reader = cpool_reader_new()};
    arrival root;

    job.has_entries = has_entries;
    job.named_end = &job.first_named;
    job.tasks_end = &job.tasks;
    bool ok = job.reader && cpool_root_arrival(&job, NULL, &root) &&
              ((!has_entries && !has_libraries(linkage)) || cpool_reach_configuration(&job)) &&
              (has_entries ? start_at_entries : start_at_program)(&job, linkage, root);
    linkage->first_named = job.first_named;
    ok = ok && check_libraries(linkage, &job) && cpool_check_packages(linkage, has_entries) &&
         cpool_triage(linkage, has_entries);
    cpool_reader_free(job.reader);
    for (size_t i = 0; i < RANK_COUNT; i++)
        free(job.waiting[i].methods);
    return ok;
}

void cpool_linkage_set_main(cpool_linkage *linkage, const cpool_class *type,
                            const cpool_method *main)
{
    linkage->entries.main_class = type;
    linkage->entries.main_method = main;
}

void cpool_linkage_set_arguments(cpool_linkage *linkage, const char *const *words, size_t count)
{
    linkage->entries.arguments = words;
    linkage->entries.argument_count = count;
}

bool cpool_linkage_reach(cpool_linkage *linkage, bool (*is_entry)(void *context, cpool_bytes name),
                         void *context, cpool_error *error)
{
    cpool_error cause = {.kind = CPOOL_ERROR_NONE};

    linkage->entries.is_entry = is_entry;
    linkage->entries.context = context;
    if (cpool_reach_in_one_order(linkage, &cause) && cpool_check_other_orders(linkage, &cause))
        return true;
    return cause.kind == CPOOL_ERROR_NONE
               ? cpool_fail_out_of_memory(error)
               : cpool_fail(error, cause.kind, cause.offset, "%s", cause.message);
}
