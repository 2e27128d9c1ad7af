/* The status of a problem, and the path to it, by how its code is reached. */
#include "constpool/linkage/linkage.h"

#include "constpool/linkage/reach.h"

#include <cpool/descriptor.h>

/* The way to a fault of the class itself. */
static arrival arrival_at_class(const notebook *book, const cpool_problem *problem)
{
    const class_notes *notes = find_notes(book, problem->referrer);

    if (!notes)
        return (arrival){0};
    if (problem->verify_fault)
        return notes->initialized;
    if (cpool_class_has_failed(problem->referrer) || problem->kind == CPOOL_ERROR_SECURITY)
        return notes->named;
    /* A method that is missing is called at another time. */
    return (arrival){notes->instantiated.path, cover_later(notes->instantiated.shield)};
}

static bool is_better(arrival way, arrival best, error_set error)
{
    bool is_guarded = covers(way.shield, error);

    if (!best.path || is_guarded != covers(best.shield, error))
        return !best.path || !is_guarded;
    return way.path->length < best.path->length;
}

arrival cpool_arrival_at_problem(const notebook *book, const cpool_problem *problem,
                                 const cpool_use **use)
{
    cover common = cover_of(ALL_ERRORS, 0);
    arrival best = {0};

    *use = NULL;
    if (problem->verify_fault || !problem->uses)
        return arrival_at_class(book, problem);
    for (const cpool_use *each = problem->uses; each; each = each->next) {
        arrival way = cpool_arrival_at(book, each->method);

        way.shield = cover_through(way.shield, use_passage(each));
        way.shield = cover_union(way.shield, cover_of(use_cover(each), 0));
        if (!way.path || ((use_cover(each) & BEHIND_ERROR) &&
                          find_notes(book, problem->referrer)->stops_at_errors))
            continue;
        cover_narrow(&common, way.shield);
        if (is_better(way, best, ERROR_BIT(problem->kind))) {
            best = way;
            *use = each;
        }
    }
    return (arrival){best.path, common};
}

static cpool_status status_by(arrival way, const cpool_problem *problem)
{
    if (!way.path)
        return CPOOL_STATUS_UNREACHABLE;
    /* Code that words its own error expects the class to be absent at times, and this code may
     * never run. */
    bool is_expected = problem->kind == CPOOL_ERROR_CLASS_NOT_FOUND &&
                       covers(way.shield, REWORDED) && covers(way.shield, GUESSED);
    return is_expected || covers(way.shield, ERROR_BIT(problem->kind)) ? CPOOL_STATUS_GUARDED
                                                                       : CPOOL_STATUS_LIVE;
}

typedef struct triage {
    cpool_linkage *linkage;
    bool has_entries;
    name_map needed; /* The failed classes, and the absent packages, that the program cannot do
                        without. */
} triage;

static bool is_load_failure(const cpool_problem *problem)
{
    return !problem->uses && cpool_class_has_failed(problem->referrer);
}

static bool note_need(triage *job, const cpool_problem *problem)
{
    cpool_loader *loader = job->linkage->book.loader;
    cpool_arena *arena = &job->linkage->arena;
    cpool_failure failure;

    for (const cpool_class *type = cpool_attempted_class(loader, problem->class_name);
         type && cpool_class_has_failed(type) && !cpool_map_find(&job->needed, type->name);
         type = cpool_attempted_class(loader, cpool_class_failure(type, &failure)))
        if (!cpool_map_add_name(&job->needed, type->name, arena))
            return false;
    return problem->cause != CPOOL_CAUSE_ABSENT_CLASS || !is_of_the_program(problem->referrer) ||
           cpool_map_add_name(&job->needed, cpool_class_name_package(problem->culprit), arena);
}

/* The class that extends the absent one may lie in another jar than the referrer, and then speaks
 * for itself. */
static bool is_declared_optional(triage *job, const cpool_problem *problem, cpool_bytes package,
                                 bool *is_optional)
{
    cpool_loader *loader = job->linkage->book.loader;
    const cpool_class *user = problem->referrer;
    cpool_failure failure;

    for (const cpool_class *type = cpool_attempted_class(loader, problem->class_name);
         type && cpool_class_has_failed(type) && cpool_class_root(type);
         type = cpool_attempted_class(loader, cpool_class_failure(type, &failure)))
        user = type;
    return cpool_is_optional(job->linkage, cpool_class_root(problem->referrer), package,
                             is_optional) &&
           (*is_optional || is_of_the_program(user) ||
            cpool_is_optional(job->linkage, cpool_class_root(user), package, is_optional));
}

static bool triage_optional(triage *job, cpool_problem *problem, arrival way)
{
    cpool_bytes name = cpool_class_name_package(problem->culprit);
    const cpool_class *culprit = cpool_attempted_class(job->linkage->book.loader, problem->culprit);
    const known_package *package;
    bool is_optional = false;

    if (problem->cause != CPOOL_CAUSE_ABSENT_CLASS || is_of_the_program(problem->referrer) ||
        !covers(way.shield, CONDITIONAL) || cpool_map_find(&job->needed, name) ||
        (culprit && cpool_class_module(culprit).data))
        return true;
    if (!cpool_find_package(job->linkage, name, &package) ||
        (!(package && package->container) &&
         !is_declared_optional(job, problem, name, &is_optional)))
        return false;
    if (is_optional)
        problem->status = CPOOL_STATUS_OPTIONAL;
    return true;
}

static bool triage_problem(triage *job, cpool_problem *problem)
{
    const cpool_use *use;
    arrival way = cpool_arrival_at_problem(&job->linkage->book, problem, &use);

    /* Without entry points, all of the program is reached, though not all of it has been followed.
     */
    if (way.path || job->has_entries)
        problem->status = status_by(way, problem);
    if (problem->status == CPOOL_STATUS_LIVE && !triage_optional(job, problem, way))
        return false;
    return problem->status != CPOOL_STATUS_LIVE || note_need(job, problem);
}

/* A class that does not load is as live as the uses of it, unless reflection or an entry point
 * names it. */
static bool triage_load_failure(triage *job, cpool_problem *problem)
{
    const class_notes *notes = find_notes(&job->linkage->book, problem->referrer);
    arrival reflected = notes ? notes->reflected : (arrival){0};

    if (!job->has_entries && is_of_the_program(problem->referrer))
        return true;
    if (!notes || !notes->named.path)
        problem->status = CPOOL_STATUS_UNREACHABLE;
    else if (!cpool_map_find(&job->needed, notes->name) &&
             status_by(reflected, problem) != CPOOL_STATUS_LIVE)
        problem->status = CPOOL_STATUS_GUARDED;
    return problem->status != CPOOL_STATUS_LIVE || triage_optional(job, problem, notes->named);
}

/* A probe in the class has excused its other uses, but no flag is asked on the way to this one. */
static bool is_met_despite_probe(const triage *job, const cpool_problem *problem)
{
    if (problem->status != CPOOL_STATUS_GUARDED || problem->verify_fault ||
        (!job->has_entries && is_of_the_program(problem->referrer)))
        return false;
    for (const cpool_use *use = problem->uses; use; use = use->next) {
        arrival way = cpool_arrival_at(&job->linkage->book, use->method);

        way.shield =
            cover_union(cover_through(way.shield, use_passage(use)), cover_of(use_cover(use), 0));
        if (way.path && !covers(way.shield, ERROR_BIT(problem->kind) | AVOIDABLE | BEHIND_ERROR))
            return true;
    }
    return false;
}

static bool triage_classes(triage *job, cpool_checked_class *classes, size_t count,
                           bool load_failures)
{
    for (size_t i = 0; i < count; i++)
        for (cpool_problem *problem = classes[i].problems; problem; problem = problem->next) {
            if (!load_failures && is_met_despite_probe(job, problem))
                problem->status = CPOOL_STATUS_LIVE;
            if (problem->status == CPOOL_STATUS_LIVE && is_load_failure(problem) == load_failures &&
                !(load_failures ? triage_load_failure : triage_problem)(job, problem))
                return false;
        }
    return true;
}

bool cpool_triage(cpool_linkage *linkage, bool has_entries)
{
    triage job = {linkage, has_entries, .needed = {0}};
    bool ok = true;

    for (size_t i = 0; has_entries && i < linkage->class_count; i++) {
        cpool_checked_class *checked = &linkage->classes[i];
        const class_notes *notes = cpool_map_find(&linkage->book.classes, checked->name);

        checked->is_unreached =
            checked->verdict == CPOOL_VERDICT_CHECKED && !(notes && notes->named.path);
    }
    for (int round = 0; round < 2; round++)
        ok = ok && triage_classes(&job, linkage->classes, linkage->class_count, round) &&
             triage_classes(&job, linkage->library_classes, linkage->library_class_count, round);
    return ok;
}

static bool spell_path(cpool_linkage *linkage, const call_path *last, const cpool_use *use,
                       cpool_path *path)
{
    *path = (cpool_path){.is_reached = last != NULL};
    if (use) {
        cpool_use *copy = cpool_arena_allocate(&linkage->arena, sizeof *copy);

        if (!copy)
            return false;
        *copy = (cpool_use){NULL, use->method, use->line};
        path->calls = copy;
    }
    for (; last && last->method; last = last->earlier) {
        const cpool_classfile *file = &last->method->owner->file;
        cpool_use *call = cpool_arena_allocate(&linkage->arena, sizeof *call);
        cpool_code code;

        if (!call)
            return false;
        cpool_member_code(file, last->method->member, &code);
        *call = (cpool_use){path->calls, last->method, cpool_code_line(file, &code, last->pc)};
        path->calls = call;
    }
    path->list = last ? last->list : NULL;
    return true;
}

bool cpool_linkage_path_to_problem(cpool_linkage *linkage, const cpool_problem *problem,
                                   cpool_path *path)
{
    const cpool_use *use;
    arrival way =
        cpool_arrival_at_problem(&cpool_linkage_of(linkage, problem)->book, problem, &use);

    return spell_path(linkage, way.path, use, path);
}

bool cpool_linkage_path_to_class(cpool_linkage *linkage,
                                 bool (*is_wanted)(void *context, const cpool_class *type),
                                 void *context, const cpool_class **type, cpool_path *path)
{
    arrival best = {0};

    *type = NULL;
    for (const class_notes *notes = linkage->first_named; notes; notes = notes->next_named) {
        if (is_better(notes->named, best, ERROR_BIT(CPOOL_ERROR_NO_CLASS_DEF_FOUND)) &&
            is_wanted(context, notes->type)) {
            best = notes->named;
            *type = notes->type;
        }
    }
    return spell_path(linkage, best.path, NULL, path);
}
