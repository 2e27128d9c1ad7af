/* The queue of methods, and what each instruction leads to. */
#include "constpool/linkage/reach.h"

#include "classfile/base/array.h"
#include "constpool/linkage/linkage.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/lookup.h"
#include "constpool/resolve/resolve.h"

#include <cpool/descriptor.h>

enum {
    METHODS_PER_TASK = 64
};

/* A method that is being followed. */
typedef struct method_walk {
    reach *job;
    use_site site;
    arrival reached;
} method_walk;

static unsigned rank_of(cover shield)
{
    return covers(shield, NEVER_RUNS) ? 2
                                      : covers(shield, ERROR_BIT(CPOOL_ERROR_NO_CLASS_DEF_FOUND));
}

bool cpool_arrive(arrival *kept, arrival how)
{
    if (!kept->path) {
        *kept = how;
        return true;
    }
    unsigned old = rank_of(kept->shield), new = rank_of(how.shield);
    if (new < old || (new == old &&how.path->length < kept->path->length))
        kept->path = how.path;
    return cover_narrow(&kept->shield, how.shield);
}

bool cpool_root_arrival(reach *job, const char *list, arrival *how)
{
    call_path *root = cpool_arena_array(job->arena, 1, sizeof *root);

    if (root)
        root->list = list;
    *how = (arrival){root, cover_of(list ? CONDITIONAL : 0, 0)};
    return root != NULL;
}

bool cpool_reach_method(reach *job, const cpool_method *method, arrival how)
{
    if (is_no_news(job, method->owner, how) &&
        (method->owner->is_platform || !(method->flags & CPOOL_ACC_PRIVATE)))
        return true;
    member_notes *notes = cpool_notes_on_member(job->book, method);
    if (!notes)
        return false;
    how.shield = cover_in_callee(how.shield);
    for (unsigned i = 0;
         i <= HABIT_DEPTH && is_of_the_program(method->owner) && !covers(how.shield, NEVER_RUNS);
         i++)
        how.shield.within[i] &= ~CONDITIONAL;
    if (!cpool_arrive(&notes->reached, how) || notes->is_waiting)
        return true;

    const cpool_method **waiting = reserve_array(job->waiting, &job->waiting_capacity,
                                                 job->waiting_count + 1, sizeof *waiting);
    if (!waiting)
        return false;
    job->waiting = waiting;
    waiting[job->waiting_count++] = method;
    notes->is_waiting = true;
    return true;
}

static class_notes *name_alone(reach *job, const cpool_class *type, arrival how, bool *is_news)
{
    class_notes *notes = cpool_notes_on(job->book, type);

    if (notes && !notes->named.path) {
        *job->named_end = notes;
        job->named_end = &notes->next_named;
    }
    *is_news = notes && cpool_arrive(&notes->named, how);
    return notes;
}

/* Loading a class loads its supertypes. For one that fails, these are those that it fails through.
 */
class_notes *cpool_reach_name(reach *job, const cpool_class *type, arrival how)
{
    bool is_news, unused;
    class_notes *notes = name_alone(job, type = element_of(type), how, &is_news);
    cpool_failure failure;

    for (const cpool_interface_list *node = type->all_interfaces; is_news && node;
         node = node->next)
        if (!node->type->is_platform && !name_alone(job, node->type, how, &unused))
            return NULL;
    while (is_news) {
        type = cpool_class_has_failed(type)
                   ? cpool_attempted_class(type->loader, cpool_class_failure(type, &failure))
                   : type->super;
        if (!type || type->is_platform)
            break;
        if (!name_alone(job, type, how, &is_news))
            return NULL;
    }
    return notes;
}

static bool initialize_alone(reach *job, const cpool_class *type, arrival how, bool *is_news)
{
    class_notes *notes = cpool_reach_name(job, type, how);

    *is_news = notes && cpool_arrive(&notes->initialized, how);
    const cpool_method *initializer =
        *is_news
            ? cpool_class_declared_method(type, cpool_bytes_of("<clinit>"), cpool_bytes_of("()V"))
            : NULL;
    return notes && (!initializer || cpool_reach_method(job, initializer, how));
}

static bool has_default_method(const cpool_class *type)
{
    for (size_t i = 0; i < type->method_count; i++)
        if (!(type->methods[i].flags & (CPOOL_ACC_ABSTRACT | CPOOL_ACC_STATIC)))
            return true;
    return false;
}

/* JVMS 5.5 */
bool cpool_reach_initializer(reach *job, const cpool_class *type, arrival how)
{
    bool is_news = true, unused;

    if (is_no_news(job, type, how))
        return true;
    if (!initialize_alone(job, type, how, &is_news))
        return false;
    for (const cpool_interface_list *node = type->all_interfaces; is_news && node;
         node = node->next)
        if (!node->type->is_platform && !cpool_class_is_interface(type) &&
            has_default_method(node->type) && !initialize_alone(job, node->type, how, &unused))
            return false;
    while (is_news && (type = type->super) && !type->is_platform)
        if (!initialize_alone(job, type, how, &is_news))
            return false;
    return true;
}

/* The class that a Class constant names, whether or not it loads. NULL if there is none. */
static const cpool_class *class_at(use_site *site, unsigned index)
{
    cpool_class *owner = site->method->owner;
    cpool_failure failure;
    const cpool_class *type = cpool_resolve_class(owner, index, &failure);

    site->is_out_of_memory |= !type && is_out_of_memory(&failure);
    return type ? element_of(type)
                : cpool_attempted_class(
                      owner->loader,
                      cpool_class_name_element(cpool_constant_class_name(&owner->file, index)));
}

static bool follow_member(method_walk *walk, cpool_reference_kind kind, unsigned index, arrival how)
{
    reach *job = walk->job;
    cpool_class *owner = walk->site.method->owner;
    cpool_failure failure;
    cpool_declaration *member = cpool_link_member(owner, walk->site.method, kind, index, &failure);
    const cpool_class *named =
        class_at(&walk->site, cpool_constant_operands(&owner->file, index).first);

    if (named && !is_open(job, named) && !cpool_reach_name(job, named, how))
        return false;
    if (!member || !named)
        return member || !is_out_of_memory(&failure);
    if (kind == CPOOL_REF_NEW_INVOKE_SPECIAL && !cpool_reach_instance(job, named, how))
        return false;
    if ((member->flags & CPOOL_ACC_STATIC) && !cpool_reach_initializer(job, member->owner, how))
        return false;
    if (kind <= CPOOL_REF_PUT_STATIC)
        return true;
    if ((kind == CPOOL_REF_INVOKE_VIRTUAL || kind == CPOOL_REF_INVOKE_INTERFACE) &&
        !(member->flags & (CPOOL_ACC_PRIVATE | CPOOL_ACC_FINAL)))
        return cpool_reach_virtual_call(job, named, member, how);
    return cpool_reach_method(job, member, how);
}

static bool follow_constant(method_walk *walk, unsigned index, arrival how)
{
    const cpool_classfile *file = &walk->site.method->owner->file;
    cpool_method_handle handle;

    if (cpool_constant_method_handle(file, index, &handle))
        return follow_member(walk, handle.kind, handle.member_index, how);
    if (cpool_constant_tag(file, index) == CPOOL_TAG_STRING)
        return cpool_reach_word(walk->job, cpool_constant_string(file, index), how);
    const cpool_class *type =
        cpool_constant_tag(file, index) == CPOOL_TAG_CLASS ? class_at(&walk->site, index) : NULL;
    if (!type)
        return true;
    if (walk->site.use.opcode == CPOOL_OP_NEW)
        return cpool_reach_instance(walk->job, type, how);
    if (plain_opcode(walk->site.use.opcode) == CPOOL_OP_LDC && !cpool_class_has_failed(type))
        return cpool_reach_reflected(walk->job, type, how);
    return is_open(walk->job, type) || cpool_reach_name(walk->job, type, how);
}

/* What a call site makes is an instance of its type. The handles in it run whenever that is called.
 */
static bool follow_dynamic(method_walk *walk, arrival how)
{
    cpool_class *owner = walk->site.method->owner;
    unsigned index = walk->site.use.index;
    cpool_bytes name = cpool_type_element_class(
        cpool_descriptor_result(cpool_constant_descriptor(&owner->file, index)));
    const cpool_class *made = name.data ? cpool_attempt_class(owner->loader, name) : NULL;
    bootstrap_walk constants;
    bool ok = made || !name.data;

    if (made && cpool_class_is_interface(made))
        ok = cpool_reach_instance(walk->job, made, how);
    if (!made || !runs_at_once(made))
        how.shield = cover_later(how.shield);
    cpool_bootstrap_start(&constants, &owner->file, index);
    for (; ok && cpool_bootstrap_next(&constants, &index); cpool_bootstrap_enter(&constants, index))
        ok = follow_constant(walk, index, how);
    return ok;
}

static bool follow_site(method_walk *walk)
{
    use_site *site = &walk->site;
    call_path *path = cpool_arena_allocate(walk->job->arena, sizeof *path);
    arrival how = {path, cover_union(walk->reached.shield, cpool_site_cover(site))};

    if (!path)
        return false;
    *path = (call_path){
        walk->reached.path, site->method, NULL, (uint16_t)site->use.pc,
        (uint16_t)(walk->reached.path->length + (walk->reached.path->length < UINT16_MAX))};
    if (!covers(how.shield, CONDITIONAL) && !cpool_is_plain(site))
        how.shield = cover_union(how.shield, cover_of(CONDITIONAL, 0));
    if (is_member_use(site))
        return follow_member(walk, reference_kind_of(site->use.opcode), site->use.index, how);
    if (is_dynamic(&site->method->owner->file, site->use.index))
        return follow_dynamic(walk, how);
    return follow_constant(walk, site->use.index, how);
}

static bool follow_method(reach *job, const cpool_method *method)
{
    member_notes *notes = cpool_notes_on_member(job->book, method);
    method_walk walk = {job, cpool_sites_open(job->book, method), notes->reached};
    bool ok = true;

    notes->is_waiting = false;
    while (ok && next_site(&walk.site))
        ok = follow_site(&walk);
    return cpool_sites_close(&walk.site) && ok;
}

/* Loading and resolving is most of the work, and any thread can do it ahead. It decides nothing. */
static void resolve_ahead(void *context, size_t task)
{
    const reach *job = context;
    cpool_failure failure;

    for (size_t i = task * METHODS_PER_TASK; i < job->waiting_count && i / METHODS_PER_TASK == task;
         i++) {
        use_site site = cpool_sites_open(job->book, job->waiting[i]);

        while (next_site(&site)) {
            if (is_member_use(&site))
                cpool_site_member(&site, &failure);
            else if (cpool_constant_tag(&site.method->owner->file, site.use.index) ==
                     CPOOL_TAG_CLASS)
                class_at(&site, site.use.index);
        }
        cpool_sites_close(&site);
    }
}

static bool follow_round(reach *job)
{
    size_t count = job->waiting_count;

    if (count > METHODS_PER_TASK && job->options->for_each)
        job->options->for_each(job->options->context, (count - 1) / METHODS_PER_TASK + 1,
                               resolve_ahead, job);
    for (size_t i = 0; i < count; i++)
        if (!follow_method(job, job->waiting[i]))
            return false;
    job->waiting_count -= count;
    memmove((void *)job->waiting, (void *)(job->waiting + count),
            job->waiting_count * sizeof *job->waiting);
    return true;
}

bool cpool_reach_on(reach *job)
{
    for (;;) {
        for (bool is_done = false; !is_done;)
            if (!cpool_reflect_on(job, &is_done))
                return false;
        if (job->waiting_count == 0)
            return true;
        if (!follow_round(job))
            return false;
    }
}
