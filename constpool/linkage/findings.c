/* Merges failures into problems, and decides whether their uses are guarded. */
#include "constpool/linkage/findings.h"

#include "constpool/load/attempt.h"
#include "constpool/load/failure.h"

typedef struct tally {
    cpool_bytes key;
    cpool_problem *problem;
    use_record *last_use;
    bool is_probe_enough; /* One use under a handler guards them all. */
    bool is_probed;
    const cpool_method *prober;
} tally;

/* Faults of the class itself go by signature alone, since several supertypes may declare one. */
static cpool_bytes key_of(findings *found, link_target target, cpool_error_kind kind, bool is_use)
{
    cpool_bytes parts[] = {target.class_name, target.member_name, target.descriptor};
    size_t size = 1;

    if (!is_use)
        parts[0].size = 0;
    uint8_t *key = cpool_arena_allocate(&found->scratch, sizeof "K..." + parts[0].size +
                                                             parts[1].size + parts[2].size);
    for (size_t i = 0; key && i < sizeof parts / sizeof parts[0]; i++) {
        key[0] = (uint8_t)kind;
        if (parts[i].size != 0)
            memcpy(key + size, parts[i].data, parts[i].size);
        size += parts[i].size;
        key[size++] = '.';
    }
    return cpool_bytes_at(key, size);
}

static cpool_problem *new_problem(findings *found, link_target target, const cpool_failure *failure)
{
    const cpool_class *referrer = found->checked->type;
    const cpool_class *culprit = cpool_attempted_class(referrer->loader, failure->class_name);
    const char *message = failure->error.message;
    cpool_problem *problem = cpool_arena_allocate(found->arena, sizeof *problem);

    message = cpool_arena_copy(found->arena, message, strlen(message));
    if (!problem || !message)
        return NULL;
    *problem = (cpool_problem){
        .referrer = referrer,
        .kind = failure->error.kind,
        .class_name = target.class_name,
        .member_name = target.member_name,
        .descriptor = target.descriptor,
        .message = message,
        .cause = failure->cause,
        .culprit = failure->class_name,
    };
    if (culprit)
        problem->culprit_origin = culprit->origin;
    if (!cpool_error_java_name(problem->kind))
        problem->status = CPOOL_STATUS_UNREAD;
    *found->end = problem;
    found->end = &problem->next;
    return problem;
}

static tally *find_or_add(findings *found, link_target target, bool is_use,
                          const cpool_failure *failure)
{
    cpool_bytes key = key_of(found, target, failure->error.kind, is_use);

    if (!key.data || is_out_of_memory(failure))
        return NULL;
    tally *known = cpool_map_find(&found->by_target, key);
    if (known)
        return known;

    tally *added = cpool_arena_allocate(&found->scratch, sizeof *added);
    if (!added)
        return NULL;
    const cpool_class *named =
        cpool_attempted_class(found->checked->type->loader, target.class_name);
    *added = (tally){key,   new_problem(found, target, failure),
                     NULL,  named && cpool_class_has_failed(named),
                     false, NULL};
    return added->problem && cpool_map_add(&found->by_target, added, &found->scratch) ? added
                                                                                      : NULL;
}

bool cpool_note_unknown(findings *found, unsigned index)
{
    cpool_checked_class *checked = found->checked;

    if (!found->is_unknown)
        found->is_unknown =
            cpool_arena_array(&found->scratch, checked->type->file.constant_count, 1);
    if (!found->is_unknown)
        return false;
    checked->unknown_count += !found->is_unknown[index];
    found->is_unknown[index] = true;
    return true;
}

bool cpool_note_fault(findings *found, link_target target, cpool_status status,
                      const cpool_failure *failure)
{
    if (failure->cause == CPOOL_CAUSE_UNSEEN)
        return cpool_note_unknown(found, found->checked->type->file.super_class);

    tally *noted = find_or_add(found, target, false, failure);
    if (noted && noted->problem->status != CPOOL_STATUS_UNREAD)
        noted->problem->status = status;
    return noted != NULL;
}

/* Whether the method can tell others what it has found: by its result, or in a field. */
static bool keeps_an_answer(const use_site *site)
{
    cpool_instruction step;

    for (size_t pc = 0; cpool_instruction_decode(site->code.bytecode, pc, &step); pc += step.size)
        if (step.opcode == CPOOL_OP_PUTSTATIC || step.opcode == CPOOL_OP_PUTFIELD ||
            (is_return(step.opcode) && step.opcode != CPOOL_OP_RETURN))
            return true;
    return false;
}

static void update_status(tally *noted, error_set guards, bool is_probe)
{
    cpool_problem *problem = noted->problem;
    bool is_guarded = guards & ERROR_BIT(problem->kind);

    noted->is_probed |= is_guarded && is_probe && noted->is_probe_enough && !(guards & NEVER_RUNS);
    if (problem->status != CPOOL_STATUS_UNREAD &&
        (!problem->uses || !is_guarded || noted->is_probed))
        problem->status = is_guarded || noted->is_probed ? CPOOL_STATUS_GUARDED : CPOOL_STATUS_LIVE;
}

static bool add_use(findings *found, tally *noted, use_record added)
{
    const cpool_method *method = added.use.method;
    int32_t line = added.use.line;
    const cpool_use *first = noted->problem->uses;
    use_record *last = noted->last_use;

    if (noted->problem->verify_fault && first && first->method == method && first->line == line)
        return true;
    if (last && last->use.method == method && last->use.line == line) {
        last->guards &= added.guards;
        last->way_out = passage_union(last->way_out, added.way_out);
        return true;
    }
    if (!(noted->last_use = cpool_arena_allocate(found->arena, sizeof *last)))
        return false;
    *noted->last_use = added;
    *(last ? &last->use.next : &noted->problem->uses) = &noted->last_use->use;
    return true;
}

/* The direct supertype through which a class inherits from `owner`. */
static const cpool_class *supertype_towards(const cpool_class *type, const cpool_class *owner)
{
    for (size_t i = 0; i < type->interface_count; i++)
        if (cpool_class_is_subtype(type->interfaces[i], owner))
            return type->interfaces[i];
    return type->super;
}

/* Of a class and its superclasses, the first that comes from elsewhere is likely to have changed.
 */
static const cpool_class *likely_changed(const cpool_class *subclass, const cpool_class *referrer)
{
    for (const cpool_class *type = subclass; type && !type->is_platform; type = type->super)
        if (type->origin.container != referrer->origin.container)
            return type;
    return subclass;
}

bool cpool_note_verify_fault(findings *found, const verify_fault *fault)
{
    const cpool_class *type = found->checked->type;
    const cpool_method *method = fault->place.method;
    cpool_failure failure;

    cpool_recall_failure(fault->failure, &failure);
    link_target target = {failure.class_name, failure.member_name, failure.descriptor};
    if (method->owner != type)
        target = (link_target){.class_name = supertype_towards(type, method->owner)->name};
    else if (fault->unloadable.data)
        target = (link_target){.class_name = fault->unloadable};
    if (fault->place.subclass)
        failure.class_name = likely_changed(fault->place.subclass, method->owner)->name;

    tally *noted = find_or_add(found, target, true, &failure);
    if (!noted)
        return false;
    noted->problem->verify_fault = &fault->place;
    found->is_unverifiable = true;
    return method->owner != type ||
           add_use(found, noted, (use_record){.use = {NULL, method, fault->place.line}});
}

bool cpool_note_use(findings *found, link_target target, unsigned index, use_site *site,
                    const cpool_failure *failure)
{
    if (failure->cause == CPOOL_CAUSE_UNSEEN)
        return cpool_note_unknown(found, index);

    tally *noted = find_or_add(found, target, true, failure);
    if (!noted)
        return false;
    error_set guards = found->is_unverifiable ? 0 : cpool_site_cover(site).within[0];
    /* A probe excuses nothing that its own method goes on to do whatever it has found. */
    if (guards & ERROR_BIT(failure->error.kind))
        noted->prober = site->method;
    else if (noted->prober == site->method)
        noted->is_probed = noted->is_probe_enough = false;
    if (found->asked != site->method)
        found->keeps_an_answer = keeps_an_answer(site);
    found->asked = site->method;
    update_status(noted, guards, found->keeps_an_answer);
    guards &= ~(CONDITIONAL | AVOIDABLE | BEHIND_ERROR);
    guards |= cpool_is_plain(site) ? 0 : CONDITIONAL | AVOIDABLE;
    guards |= cpool_is_behind_error(site) ? BEHIND_ERROR : 0;
    return add_use(found, noted,
                   (use_record){{NULL, site->method, cpool_site_line(site)},
                                guards,
                                cpool_site_passage(site)});
}
