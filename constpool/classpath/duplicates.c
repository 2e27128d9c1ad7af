/* Lists the copies of classes that lose to an earlier one. */
#include "constpool/classpath/modules.h"
#include "constpool/classpath/roots.h"

#include <cpool/descriptor.h>

typedef struct duplicate_search {
    const cpool_classpath *classpath;
    const cpool_platform *platform;
    unsigned application;
    void (*visit)(void *context, const cpool_duplicate *duplicate);
    void *context;
} duplicate_search;

static cpool_copy copy_in(const class_root *root, cpool_origin origin)
{
    return root ? (cpool_copy){origin, root->folder, root->position} : (cpool_copy){origin, "", 0};
}

/* As a loader does: a module's package comes from that module alone. The JDK's copy has no root. */
static bool find_winner(const duplicate_search *job, class_search *search, cpool_arena *arena)
{
    const cpool_platform *platform = job->platform;
    platform_answer answer = {0};

    if (platform && !cpool_platform_find(platform, search->name, arena, &answer))
        return false;
    search->origin = answer.origin;
    if (answer.origin.container || answer.module.data)
        return true;

    const named_module *owner =
        platform && platform->last_opened
            ? cpool_owner_of_package(platform, cpool_class_name_package(search->name))
            : NULL;
    do {
        search->origin.container = NULL;
        if (!cpool_search_next(job->classpath, search, arena))
            return false;
    } while (search->root && search->root->module != owner);
    return true;
}

static bool visit_if_shadowed(const duplicate_search *job, const class_copy *copy,
                              cpool_arena *arena)
{
    const class_root *root = copy->root;
    class_search first = {copy->name, .application = job->application};

    if (!find_winner(job, &first, arena))
        return false;

    /* What every application sees is told once. */
    bool is_shared = !root->application && !(first.root && first.root->application);
    if (!first.origin.container || first.root == root || (is_shared && job->application > 0))
        return true;
    cpool_duplicate found = {copy->name, copy_in(first.root, first.origin),
                             copy_in(root, (cpool_origin){root->container, copy->entry}),
                             first.root && root->wildcard &&
                                 first.root->wildcard == root->wildcard};
    job->visit(job->context, &found);
    return true;
}

static bool search_application(const duplicate_search *job)
{
    root_walk walk = cpool_walk_roots(job->classpath, job->application);
    bool ok = true;

    for (const class_root *root; ok && (root = cpool_next_root(&walk));) {
        cpool_arena scratch = {0};

        for (const class_copy *copy = root->copies; ok && copy; copy = copy->next)
            ok = visit_if_shadowed(job, copy, &scratch);
        cpool_arena_free(&scratch);
    }
    return ok;
}

bool cpool_classpath_each_duplicate(cpool_classpath *classpath, const cpool_platform *platform,
                                    void (*visit)(void *context, const cpool_duplicate *duplicate),
                                    void *context)
{
    duplicate_search job = {classpath, platform, 0, visit, context};
    bool ok = cpool_index_directories(classpath, NULL);

    for (; ok && job.application < cpool_classpath_application_count(classpath); job.application++)
        ok = search_application(&job);
    return ok;
}
