/*
 * Which classes the entry points reach. A class is exposed to an error if some path to it has no
 * reference that is guarded against that error, so a set of errors flows along the references.
 */
#include "constpool/linkage/linkage.h"

#include "classfile/base/array.h"
#include "constpool/classpath/roots.h"
#include "constpool/linkage/sites.h"
#include "constpool/resolve/resolve.h"

#include <cpool/descriptor.h>

/* No handler guards against this one, so every class that is reached at all has it. */
#define REACHED ERROR_BIT(CPOOL_ERROR_NONE)

/* The errors to which a pool entry's uses are exposed. Both are empty if it has no use. */
typedef struct exposure {
    error_set at_some_use;
    error_set at_every_use;
} exposure;

typedef struct reach {
    notebook *book;
    class_notes **waiting;
    size_t waiting_count, waiting_capacity;

    /* Of the class being followed. */
    error_set incoming;
    exposure *entries;
} reach;

/* Every function here gives false only if memory runs out. */

static bool arrive(reach *job, cpool_bytes name, exposure uses)
{
    const cpool_class *type = name.data ? cpool_attempt_class(job->book->loader, name) : NULL;

    if (!type)
        return !name.data;
    if (!cpool_class_has_pool(type) || type->is_platform)
        return true;
    class_notes *notes = cpool_notes_on(job->book, type);
    if (!notes)
        return false;

    /* One guarded use of a class that does not load is a probe, which guards the others. */
    error_set errors =
        job->incoming & (cpool_class_has_failed(type) ? uses.at_every_use : uses.at_some_use);
    if ((errors & ~notes->exposed) == 0)
        return true;
    notes->exposed |= errors;

    class_notes **waiting =
        grow_array(job->waiting, &job->waiting_capacity, job->waiting_count + 1, sizeof *waiting);
    if (!waiting)
        return false;
    job->waiting = waiting;
    waiting[job->waiting_count++] = notes;
    return true;
}

static bool arrive_unguarded(void *context, cpool_bytes name)
{
    return arrive(context, name, (exposure){ALL_ERRORS, ALL_ERRORS});
}

static void merge(exposure *into, exposure uses)
{
    into->at_every_use =
        into->at_some_use ? into->at_every_use & uses.at_every_use : uses.at_every_use;
    into->at_some_use |= uses.at_some_use;
}

static bool note_site(void *context, use_site *site)
{
    reach *job = context;
    error_set guarded;

    if (!cpool_site_guards(site, &guarded))
        return false;
    if (site->use.index < site->method->owner->file.constant_count)
        merge(&job->entries[site->use.index], (exposure){~guarded, ~guarded});
    return true;
}

/* Passes the uses of call sites on to their arguments. */
static void spread_uses(reach *job, const cpool_classfile *file)
{
    bootstrap_walk walk;

    for (unsigned i = 1; i < file->constant_count; i++) {
        exposure uses = job->entries[i];

        if (!uses.at_some_use || !is_dynamic(file, i))
            continue;
        cpool_bootstrap_start(&walk, file, i);
        for (unsigned index; cpool_bootstrap_next(&walk, &index);) {
            merge(&job->entries[index], uses);
            cpool_bootstrap_enter(&walk, index);
        }
    }
}

/* Passes the uses of a member or a handle on to its class, and follows descriptors that count. */
static bool follow_entry(reach *job, const cpool_classfile *file, unsigned index)
{
    cpool_bytes descriptor = cpool_constant_text(file, index, CPOOL_TAG_METHOD_TYPE);
    exposure uses = job->entries[index];
    cpool_method_handle handle;
    cpool_dynamic dynamic;

    if (cpool_constant_method_handle(file, index, &handle)) {
        merge(&job->entries[handle.member.class_index], uses);
        descriptor = handle.member.descriptor;
    } else if (cpool_constant_member_ref(file, index, &handle.member)) {
        merge(&job->entries[handle.member.class_index], uses);
    } else if (cpool_constant_dynamic(file, index, &dynamic)) {
        descriptor = dynamic.descriptor;
    }
    for (cpool_bytes name; cpool_next_class_in(&descriptor, &name);)
        if (!arrive(job, name, uses))
            return false;
    return true;
}

static bool follow_code(reach *job, const cpool_class *type)
{
    const cpool_classfile *file = &type->file;

    job->entries = calloc(file->constant_count, sizeof *job->entries);
    bool ok = job->entries && cpool_each_site(type, note_site, job);
    if (ok)
        spread_uses(job, file);
    for (unsigned i = 1; ok && i < file->constant_count; i++)
        if (job->entries[i].at_some_use)
            ok = follow_entry(job, file, i);
    for (unsigned i = 1; ok && i < file->constant_count; i++)
        if (job->entries[i].at_some_use && file->tags[i] == CPOOL_TAG_CLASS)
            ok = arrive(job, cpool_class_name_element(cpool_constant_class_name(file, i)),
                        job->entries[i]);
    free(job->entries);
    return ok;
}

static bool follow_class(reach *job, const class_notes *notes)
{
    cpool_bytes name;

    job->incoming = notes->exposed;
    for (size_t i = 0; cpool_prerequisite(notes->type, i, &name); i++)
        if (!arrive_unguarded(job, name))
            return false;
    return cpool_class_has_failed(notes->type) || follow_code(job, notes->type);
}

static bool start_at_entries(reach *job, bool (*is_entry)(void *context, cpool_bytes name),
                             void *context)
{
    const cpool_loader_options *options = cpool_loader_settings(job->book->loader);

    for (const class_root *root = options->classpath->roots; root; root = root->next) {
        if (!root_is_visible(root, options->application))
            continue;
        for (const class_copy *copy = root->copies; copy; copy = copy->next)
            if (is_entry(context, copy->name) && !arrive_unguarded(job, copy->name))
                return false;
    }
    return true;
}

static void triage(const reach *job, cpool_checked_class *checked)
{
    const class_notes *notes = cpool_map_find(&job->book->classes, checked->name);
    error_set exposed = notes ? notes->exposed : 0;

    checked->is_unreached = !(exposed & REACHED);
    for (cpool_problem *problem = checked->problems; problem; problem = problem->next)
        if (problem->status == CPOOL_STATUS_LIVE && !(exposed & ERROR_BIT(problem->kind)))
            problem->status = exposed & REACHED ? CPOOL_STATUS_GUARDED : CPOOL_STATUS_UNREACHABLE;
}

bool cpool_linkage_reach(cpool_linkage *linkage, bool (*is_entry)(void *context, cpool_bytes name),
                         void *context, cpool_error *error)
{
    reach job = {.book = &linkage->book, .incoming = ALL_ERRORS};
    bool ok = (start_at_entries(&job, is_entry, context) || cpool_fail_out_of_memory(error)) &&
              cpool_each_component(linkage->options, arrive_unguarded, &job, error);

    while (ok && job.waiting_count > 0)
        ok =
            follow_class(&job, job.waiting[--job.waiting_count]) || cpool_fail_out_of_memory(error);
    for (size_t i = 0; ok && i < linkage->class_count; i++)
        if (linkage->classes[i].verdict == CPOOL_VERDICT_CHECKED)
            triage(&job, &linkage->classes[i]);
    free((void *)job.waiting);
    return ok;
}
