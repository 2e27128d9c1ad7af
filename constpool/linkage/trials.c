/*
 * That a shadowed copy would have worked is not guessed: the referrer is checked again, in a loader
 * that has the copy's root first.
 */
#include "constpool/linkage/linkage.h"

#include "classfile/base/array.h"
#include "constpool/classpath/names.h"
#include "constpool/linkage/copies.h"

typedef struct trial {
    cpool_bytes position; /* Of the root that comes first. */
    struct trial *next;
    name_map copies; /* That root's. */
    notebook book;

    /* A class's problems are explained one after another, so only the last one's are kept. */
    const cpool_class *referrer;
    name_map obstacles;
    cpool_arena arena;
} trial;

/* The search for a root that cures one problem. */
typedef struct cure_search {
    cpool_linkage *linkage;
    const cpool_problem *problem;
    cpool_explanation *explanation;
    bool is_narrowed; /* Only a root in one of the lists can help. */
    struct hopeful_list {
        const root_list *first, *next;
    } * lists;
    size_t list_count, list_capacity;
} cure_search;

typedef bool class_step(cure_search *search, const cpool_class *type);

/* Every function here that gives a bool or a trial fails only if memory runs out. */

void cpool_free_trials(cpool_linkage *linkage)
{
    for (trial *tried = linkage->trials; tried; tried = tried->next) {
        cpool_loader_free(tried->book.loader);
        cpool_notebook_close(&tried->book);
        cpool_arena_free(&tried->arena);
    }
}

static trial *trial_of(cpool_linkage *linkage, const class_root *root)
{
    cpool_bytes position = cpool_bytes_at(&root->position, sizeof root->position);
    trial *tried = cpool_map_find(&linkage->trials_by_root, position);

    if (tried || !(tried = cpool_arena_array(&linkage->arena, 1, sizeof *tried)))
        return tried;
    for (class_copy *copy = root->copies; copy; copy = copy->next)
        if (!cpool_map_add(&tried->copies, copy, &linkage->arena))
            return NULL;
    cpool_loader *loader = cpool_loader_preferring(linkage->book.loader, root, &tried->copies);
    if (!loader)
        return NULL;
    cpool_notebook_open(&tried->book, loader);
    tried->position = position;
    tried->next = linkage->trials;
    linkage->trials = tried;
    return cpool_map_add(&linkage->trials_by_root, tried, &linkage->arena) ? tried : NULL;
}

typedef enum extent {
    THE_CLASS_ITSELF,
    THAT_MEMBER,
    ANYTHING_OF_THE_CLASS
} extent;

static uint64_t hash_target(const cpool_problem *problem, extent how_much)
{
    uint64_t hash = cpool_hash_name(problem->class_name, how_much);

    if (how_much != THAT_MEMBER)
        return hash;
    return cpool_hash_name(problem->descriptor, cpool_hash_name(problem->member_name, hash));
}

static bool add_obstacle(trial *tried, const cpool_problem *problem, extent how_much)
{
    uint64_t hash = hash_target(problem, how_much);

    return cpool_map_add_name(&tried->obstacles, cpool_bytes_at(&hash, sizeof hash), &tried->arena);
}

static bool has_obstacle(const trial *tried, const cpool_problem *problem, extent how_much)
{
    uint64_t hash = hash_target(problem, how_much);

    return cpool_map_find(&tried->obstacles, cpool_bytes_at(&hash, sizeof hash)) != NULL;
}

static bool find_obstacles(trial *tried, cpool_class *referrer)
{
    cpool_checked_class checked = {.type = referrer};

    tried->referrer = NULL;
    tried->obstacles = (name_map){0};
    cpool_arena_reset(&tried->arena);
    if (!cpool_find_problems(&tried->book, &checked, NULL, &tried->arena))
        return false;
    for (const cpool_problem *each = checked.problems; each; each = each->next)
        if (!add_obstacle(tried, each, each->member_name.data ? THAT_MEMBER : THE_CLASS_ITSELF) ||
            !add_obstacle(tried, each, ANYTHING_OF_THE_CLASS))
            return false;
    tried->referrer = referrer;
    return true;
}

/* Whether something stands in the way of the problem's target, or of that one's class. */
static bool is_still_blocked(const trial *tried, const cpool_problem *problem)
{
    if (cpool_class_has_failed(tried->referrer))
        return tried->obstacles.count > 0;
    if (!problem->member_name.data)
        return has_obstacle(tried, problem, ANYTHING_OF_THE_CLASS);
    return has_obstacle(tried, problem, THAT_MEMBER) ||
           has_obstacle(tried, problem, THE_CLASS_ITSELF);
}

/* For a problem that the copy in `other` would cure. */
static bool note_two_loaders(const cure_search *search, const cpool_class *type,
                             const class_root *other)
{
    const class_root *used = cpool_class_root(type);

    if (!used || (used->application == 0) == (other->application == 0))
        return true;
    const class_root *inner = used->application ? used : other;
    const class_root *outer = used->application ? other : used;
    search->explanation->note = cpool_arena_format(
        &search->linkage->arena,
        "the application and its container both have this class: in %s and in %s",
        cpool_container_location(inner->container), cpool_container_location(outer->container));
    return search->explanation->note != NULL;
}

static bool try_root(const cure_search *search, const cpool_class *type, const class_root *root)
{
    trial *tried = trial_of(search->linkage, root);
    cpool_class *referrer =
        tried ? cpool_attempt_class(tried->book.loader, search->problem->referrer->name) : NULL;

    if (!referrer || (tried->referrer != referrer && !find_obstacles(tried, referrer)))
        return false;
    if (is_still_blocked(tried, search->problem))
        return true;
    search->explanation->shadowed = root->container;
    search->explanation->shadowed_by = type->origin.container;
    return note_two_loaders(search, type, root);
}

/* Merges the lists: the first root in any of them that comes after `position`, or NULL. */
static const class_root *next_hopeful(cure_search *search, unsigned position)
{
    const class_root *first = NULL;

    for (size_t i = 0; i < search->list_count; i++) {
        const root_list **next = &search->lists[i].next;

        while (*next && (*next)->root->position <= position)
            *next = (*next)->next;
        if (*next && (!first || (*next)->root->position < first->position))
            first = (*next)->root;
    }
    return first;
}

static bool try_hopeful_copies(cure_search *search, const cpool_class *type,
                               const other_copies *copies)
{
    for (size_t i = 0; i < search->list_count; i++)
        search->lists[i].next = search->lists[i].first;
    for (const class_root *root = next_hopeful(search, 0); root && !search->explanation->shadowed;
         root = next_hopeful(search, root->position))
        if (cpool_has_copy_in(copies, root) && !try_root(search, type, root))
            return false;
    return true;
}

static bool try_copies(cure_search *search, const cpool_class *type)
{
    if (search->explanation->shadowed)
        return true;
    const other_copies *copies = cpool_other_copies(search->linkage, type);
    if (!copies)
        return false;
    if (copies->all && search->is_narrowed)
        return try_hopeful_copies(search, type, copies);
    for (const root_list *each = copies->all; each && !search->explanation->shadowed;
         each = each->next)
        if (!try_root(search, type, each->root))
            return false;
    return true;
}

/* Another copy of a member's class, or of any of its supertypes, might have what is wanted. */
static bool each_holder(cure_search *search, const cpool_class *type, class_step *step)
{
    bool ok = step(search, type);

    if (cpool_class_has_failed(type) || !search->problem->member_name.data)
        return ok;
    for (const cpool_class *above = type->super; ok && above; above = above->super)
        ok = step(search, above);
    for (const cpool_interface_list *node = type->all_interfaces; ok && node; node = node->next)
        ok = step(search, node->type);
    return ok;
}

static bool add_hopeful(cure_search *search, const root_list *roots)
{
    if (!roots)
        return true;
    struct hopeful_list *lists =
        reserve_array(search->lists, &search->list_capacity, search->list_count + 1, sizeof *lists);
    if (!lists)
        return false;
    search->lists = lists;
    lists[search->list_count++].first = roots;
    return true;
}

static bool add_providers(cure_search *search, const cpool_class *type)
{
    const other_copies *copies = cpool_other_copies(search->linkage, type);

    return copies && add_hopeful(search, copies->with_other_supertypes) &&
           add_hopeful(search, cpool_copies_declaring(copies, search->problem->member_name,
                                                      search->problem->descriptor));
}

/* A member stays absent unless a root brings it, other supertypes, or another referrer. */
static bool narrow(cure_search *search, const cpool_class *named)
{
    const cpool_problem *problem = search->problem;

    if (problem->cause != CPOOL_CAUSE_ABSENT_MEMBER || !problem->uses ||
        !problem->member_name.data || cpool_class_has_failed(named))
        return true;
    search->is_narrowed = true;
    const other_copies *referrers = cpool_other_copies(search->linkage, problem->referrer);
    return referrers && add_hopeful(search, referrers->all) &&
           each_holder(search, named, add_providers);
}

bool cpool_find_cure(cpool_linkage *linkage, const cpool_problem *problem,
                     const cpool_class *culprit, const cpool_class *named,
                     cpool_explanation *explanation)
{
    cure_search search = {.linkage = linkage, .problem = problem, .explanation = explanation};
    bool ok = (problem->cause == CPOOL_CAUSE_ABSENT_CLASS || culprit == named ||
               try_copies(&search, culprit)) &&
              (!named->origin.container ||
               (narrow(&search, named) && each_holder(&search, named, try_copies))) &&
              (problem->uses || try_copies(&search, problem->referrer));

    free(search.lists);
    return ok;
}
