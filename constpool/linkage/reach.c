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
    bool stops_at_errors;
    bool has_called_get_class;
    cpool_bytes last_literal;
} method_walk;

static unsigned rank_of(cover shield)
{
    if (covers(shield, ERROR_BIT(CPOOL_ERROR_NO_CLASS_DEF_FOUND)))
        return covers(shield, NEVER_RUNS) ? 3 : 2;
    return covers(shield, GUESSED);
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
    *how = (arrival){root, cover_of(list ? CONDITIONAL | AVOIDABLE : 0, 0)};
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
    if (!cpool_arrive(&notes->reached, how))
        return true;

    unsigned rank = rank_of(notes->reached.shield);
    method_queue *queue = &job->waiting[rank];
    if (notes->waits_at == rank + 1)
        return true;
    waiting_method *methods =
        reserve_array(queue->methods, &queue->capacity, queue->count + 1, sizeof *methods);
    if (!methods)
        return false;
    queue->methods = methods;
    methods[queue->count++] = (waiting_method){method, notes};
    notes->waits_at = (uint8_t)(rank + 1);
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
    /* It wraps an exception, and from then on every use of its class fails in one way. */
    how.shield =
        cover_in_wrapper(how.shield, THROWABLES, ERROR_BIT(CPOOL_ERROR_NO_CLASS_DEF_FOUND));
    how.shield = cover_in_wrapper(how.shield, THROWABLES & ~(LINKAGE_ERRORS | OTHER_ERROR),
                                  ERROR_BIT(CPOOL_ERROR_LINKAGE));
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

/* The class comes from an object, so only the method's name tells what is looked up. */
static bool follow_lookup(method_walk *walk, unsigned index, arrival how)
{
    const cpool_classfile *file = &walk->site.method->owner->file;
    cpool_name_and_type called = {0};

    cpool_constant_name_and_type(file, cpool_constant_operands(file, index).second, &called);
    cpool_bytes name = called.name;
    walk->has_called_get_class |= cpool_bytes_is(name, "getClass");
    if (!walk->has_called_get_class || !walk->last_literal.data ||
        !(cpool_bytes_is(name, "getMethod") || cpool_bytes_is(name, "getDeclaredMethod") ||
          cpool_bytes_is(name, "findVirtual")))
        return true;
    return cpool_note_lookup(walk->job, walk->last_literal, how);
}

/* Class.forName initializes its class here, wherever the literal lies, and that is no guess. */
static bool follow_for_name(method_walk *walk, const cpool_method *called, arrival how)
{
    use_site *site = &walk->site;

    if (site->use.opcode != CPOOL_OP_INVOKESTATIC || !called->owner->is_platform ||
        !cpool_bytes_is(cpool_declaration_name(called), "forName") ||
        !cpool_bytes_is(cpool_declaration_descriptor(called),
                        "(Ljava/lang/String;)Ljava/lang/Class;"))
        return true;
    cpool_bytes name = cpool_literal_class_name(site);
    const cpool_class *type = name.data ? cpool_attempt_class(site->book->loader, name) : NULL;

    how.shield = cover_union(how.shield, cover_of(CONDITIONAL, 0));
    if (!type)
        return !name.data;
    return cpool_class_has_failed(type) || type->component ||
           cpool_reach_initializer(walk->job, type, how);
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
    /* Without a platform, the JDK's methods do not resolve. */
    if (kind > CPOOL_REF_PUT_STATIC && (!member || member->owner->is_platform) &&
        !follow_lookup(walk, index, how))
        return false;
    if (!member && walk->stops_at_errors)
        cpool_stop_at_errors(&walk->site);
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
    return follow_for_name(walk, member, how) && cpool_reach_method(job, member, how);
}

static bool follow_constant(method_walk *walk, unsigned index, arrival how)
{
    const cpool_classfile *file = &walk->site.method->owner->file;
    cpool_method_handle handle;

    if (cpool_constant_method_handle(file, index, &handle))
        return follow_member(walk, handle.kind, handle.member_index, how);
    if (cpool_constant_tag(file, index) == CPOOL_TAG_STRING) {
        walk->last_literal = cpool_constant_string(file, index);
        return cpool_reach_literal(walk->job, walk->last_literal, how);
    }
    const cpool_class *type =
        cpool_constant_tag(file, index) == CPOOL_TAG_CLASS ? class_at(&walk->site, index) : NULL;
    if (!type)
        return true;
    if (walk->stops_at_errors && cpool_class_has_failed(type))
        cpool_stop_at_errors(&walk->site);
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
    how.shield = made ? cover_in_callback(how.shield, made) : cover_later(how.shield);
    cpool_bootstrap_start(&constants, &owner->file, index);
    for (; ok && cpool_bootstrap_next(&constants, &index); cpool_bootstrap_enter(&constants, index))
        ok = follow_constant(walk, index, how);
    return ok;
}

static bool follow_site(method_walk *walk)
{
    use_site *site = &walk->site;
    call_path *path = cpool_arena_allocate(walk->job->arena, sizeof *path);
    cover callers = cover_through(walk->reached.shield, cpool_site_passage(site));
    arrival how = {path, cover_union(callers, cpool_site_cover(site))};

    if (!path)
        return false;
    *path = (call_path){
        walk->reached.path, site->method, NULL, (uint16_t)site->use.pc,
        (uint16_t)(walk->reached.path->length + (walk->reached.path->length < UINT16_MAX))};
    if (!cpool_is_plain(site))
        how.shield = cover_union(
            how.shield, cover_of(AVOIDABLE | (walk->stops_at_errors ? CONDITIONAL : 0), 0));
    if (is_member_use(site))
        return follow_member(walk, reference_kind_of(site->use.opcode), site->use.index, how);
    if (is_dynamic(&site->method->owner->file, site->use.index))
        return follow_dynamic(walk, how);
    return follow_constant(walk, site->use.index, how);
}

bool cpool_is_library_code(const reach *job, const cpool_class *type)
{
    if (!is_of_the_program(type) || !job->has_entries)
        return !is_of_the_program(type);
    cpool_bytes package = cpool_class_name_package(type->name);
    do {
        if (cpool_map_find(&job->own_packages, package))
            return false;
        package = cpool_class_name_package(package);
    } while (package.size != 0);
    return true;
}

/*
 * No run gets past an error, and in a library one absent class would otherwise bring all its kin.
 * But people want every problem of their own code at once.
 */
static bool follow_method(reach *job, const cpool_method *method, member_notes *notes)
{
    method_walk walk = {job, cpool_sites_open(job->book, method), notes->reached,
                        .stops_at_errors = cpool_is_library_code(job, method->owner)};
    const verify_fault *fault = NULL;
    bool ok = is_of_the_program(method->owner) || cpool_find_verify_fault(method->owner, &fault);

    notes->waits_at = 0;
    walk.site.has_been_probed = notes->is_unguarded;
    find_notes(job->book, method->owner)->stops_at_errors = walk.stops_at_errors;
    while (ok && !fault && next_site(&walk.site))
        ok = cpool_is_behind_error(&walk.site) || follow_site(&walk);
    return cpool_sites_close(&walk.site) && ok;
}

typedef struct reach_round {
    method_queue queue;
    notebook *book;
    atomic_bool is_out_of_memory;
} reach_round;

/* Whether a use is of the usual kinds, and links. */
static bool is_plainly_sound(use_site *site)
{
    cpool_class *owner = site->method->owner;
    cpool_tag tag = cpool_constant_tag(&owner->file, site->use.index);
    cpool_failure failure;

    if (is_member_use(site)) {
        const cpool_declaration *member = cpool_site_member(site, &failure);

        return member &&
               !(site->use.opcode >= CPOOL_OP_INVOKEVIRTUAL && cpool_loads_by_name(member));
    }
    if (tag != CPOOL_TAG_CLASS)
        return tag < CPOOL_TAG_METHOD_HANDLE;
    if ((site->use.opcode == CPOOL_OP_NEW ? cpool_link_new
                                          : cpool_resolve_class)(owner, site->use.index, &failure))
        return true;
    site->is_out_of_memory |= is_out_of_memory(&failure);
    return false;
}

/* Loading, verifying and resolving are most of the work, and any thread can do them ahead. */
static void resolve_ahead(void *context, size_t task)
{
    reach_round *round = context;
    cpool_failure failure;

    for (size_t i = task * METHODS_PER_TASK; i < round->queue.count && i / METHODS_PER_TASK == task;
         i++) {
        member_notes *notes = round->queue.methods[i].notes;
        use_site site = cpool_sites_open(round->book, round->queue.methods[i].method);
        bool is_sound = true;

        site.is_out_of_memory =
            !cpool_verify_class(site.method->owner, &failure) && is_out_of_memory(&failure);
        while (next_site(&site))
            is_sound &= is_plainly_sound(&site);
        cpool_site_cover(&site);
        notes->is_sound = is_sound;
        notes->is_unguarded = !site.states && !site.is_switched_off;
        if (!cpool_sites_close(&site))
            round->is_out_of_memory = true;
    }
}

static bool follow_round(reach *job, method_queue *queue)
{
    reach_round round = {*queue, job->book, false};

    /* A method that has since moved to an earlier queue has been followed there. */
    round.queue.count = 0;
    for (size_t i = 0; i < queue->count; i++)
        if (queue->methods[i].notes->waits_at == queue - job->waiting + 1)
            queue->methods[round.queue.count++] = queue->methods[i];
    *queue = (method_queue){0};
    cpool_share_work(job->linkage, (round.queue.count + METHODS_PER_TASK - 1) / METHODS_PER_TASK,
                     resolve_ahead, &round);
    bool ok = !round.is_out_of_memory;
    for (size_t i = 0; ok && i < round.queue.count; i++)
        ok = follow_method(job, round.queue.methods[i].method, round.queue.methods[i].notes);
    free(round.queue.methods);
    return ok;
}

/* NULL if no method waits. */
static method_queue *first_queue(reach *job)
{
    for (unsigned rank = 0; rank < RANK_COUNT; rank++)
        if (job->waiting[rank].count != 0)
            return &job->waiting[rank];
    return NULL;
}

bool cpool_reach_on(reach *job)
{
    for (;;) {
        for (bool is_done = false; !is_done;)
            if (!cpool_reflect_on(job, &is_done))
                return false;
        if (!first_queue(job) && !cpool_reach_looked_up(job))
            return false;
        method_queue *queue = first_queue(job);
        if (!queue)
            return true;
        if (!follow_round(job, queue))
            return false;
    }
}
