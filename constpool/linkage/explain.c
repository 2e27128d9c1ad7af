/* Looks behind a problem: what is like its target, and where that lies unused. */
#include "constpool/linkage/linkage.h"

#include "constpool/classpath/modules.h"
#include "constpool/classpath/names.h"
#include "constpool/classpath/roots.h"

#include <cpool/descriptor.h>
#include <stdio.h>

enum {
    MOST_LATER_RELEASES = 32,
    LIBRARY_PACKAGE_DEPTH = 3 /* As in com/google/gson. Above that, a package is a vendor. */
};

/* Every function here that gives a bool fails only if memory runs out. */

static size_t depth_of(cpool_bytes package)
{
    size_t depth = 1;

    for (size_t at = 0; at < package.size; at++)
        depth += package.data[at] == '/';
    return depth;
}

static bool explain_absence(cpool_linkage *linkage, cpool_bytes name,
                            cpool_explanation *explanation)
{
    const cpool_loader_options *options = linkage->options;
    cpool_bytes package = cpool_class_name_package(name);

    if (!explanation->note &&
        !cpool_explain_absent_module(options->platform, name, &linkage->arena, &explanation->note))
        return false;
    if (explanation->module.data) {
        class_search search = {.name = name, .application = options->application};
        bool ok = cpool_search_next(options->classpath, &search, &linkage->arena);

        explanation->overruled = search.origin.container;
        return ok;
    }
    const known_package *known;
    if (!cpool_find_package(linkage, package, &known))
        return false;
    explanation->neighbour = known ? known->container : NULL;
    if (explanation->neighbour || package.size == 0)
        return true;
    for (size_t depth = depth_of(package); depth > LIBRARY_PACKAGE_DEPTH; depth--) {
        if (cpool_map_find(&linkage->packages, cpool_class_name_package(package)))
            break;
        package = cpool_class_name_package(package);
    }
    explanation->absent_package = package;
    return true;
}

typedef struct application_class {
    cpool_bytes name;
    const cpool_container *container; /* The first that has it. */
} application_class;

static bool add_application_class(void *context, const class_root *root, cpool_bytes name)
{
    cpool_linkage *linkage = context;

    if (cpool_map_find(&linkage->application_classes, name))
        return true;
    application_class *added = cpool_arena_allocate(&linkage->arena, sizeof *added);
    char *copy = cpool_arena_copy(&linkage->arena, name.data, name.size);
    if (!added || !copy)
        return false;
    *added = (application_class){cpool_bytes_at(copy, name.size), root->container};
    return cpool_map_add(&linkage->application_classes, added, &linkage->arena);
}

static bool note_class_in_application(cpool_linkage *linkage, cpool_bytes name,
                                      cpool_explanation *explanation)
{
    const cpool_classpath *classpath = linkage->options->classpath;

    if (!classpath->has_empty_application || linkage->options->application != 0)
        return true;
    for (const class_root *root = classpath->roots; root && !linkage->has_application_classes;
         root = root->next)
        if (root->application && !cpool_each_class(classpath, root, add_application_class, linkage))
            return false;
    linkage->has_application_classes = true;

    const application_class *found = cpool_map_find(&linkage->application_classes, name);
    if (!found)
        return true;
    explanation->note = cpool_arena_format(
        &linkage->arena, "%s has it, but the classes beside an application do not see into it",
        cpool_container_location(found->container));
    return explanation->note != NULL;
}

static bool note_later_release(cpool_linkage *linkage, cpool_bytes name,
                               cpool_explanation *explanation)
{
    const cpool_classpath *classpath = linkage->options->classpath;
    root_walk walk = cpool_walk_roots(classpath, linkage->options->application);
    char path[CPOOL_ERROR_MESSAGE_SIZE];
    cpool_entry entry;

    for (const class_root *root; (root = cpool_next_root(&walk));) {
        for (unsigned release = classpath->release + 1;
             release <= root->newest_release && release <= classpath->release + MOST_LATER_RELEASES;
             release++) {
            snprintf(path, sizeof path, "META-INF/versions/%u/%.*s.class", release,
                     CPOOL_BYTES_ARGS(name));
            if (!cpool_container_find(root->container, cpool_bytes_of(path), &entry))
                continue;
            explanation->note = cpool_arena_format(
                &linkage->arena,
                "%s has it, but under META-INF/versions/%u, which Java %u does not read",
                cpool_container_location(root->container), release, classpath->release);
            return explanation->note != NULL;
        }
    }
    return true;
}

/* An absent member may be in a version of its class that is not looked at. */
static bool note_unsearched(cpool_linkage *linkage, const cpool_class *culprit,
                            const cpool_problem *problem, cpool_explanation *explanation)
{
    const cpool_loader_options *options = linkage->options;
    const unsearched_class *found =
        cpool_find_unsearched(options->classpath, culprit->name, options->application);
    bool is_absent = problem->cause == CPOOL_CAUSE_ABSENT_CLASS;

    if (!found)
        return !is_absent || (note_later_release(linkage, culprit->name, explanation) &&
                              note_class_in_application(linkage, culprit->name, explanation));
    if (is_absent) {
        explanation->note = found->note;
    } else if (problem->cause == CPOOL_CAUSE_ABSENT_MEMBER && !culprit->is_platform) {
        explanation->note = cpool_arena_format(
            &linkage->arena, "another copy of the class is not searched: %s", found->note);
        return explanation->note != NULL;
    }
    return true;
}

static bool explain(cpool_linkage *linkage, const cpool_problem *problem,
                    cpool_explanation *explanation)
{
    const cpool_class *culprit = cpool_attempted_class(linkage->book.loader, problem->culprit);
    const cpool_class *named = cpool_attempted_class(linkage->book.loader, problem->class_name);

    *explanation = (cpool_explanation){0};
    if (!culprit || !named)
        return true;
    explanation->module = cpool_class_module(culprit);
    explanation->is_platform = culprit->is_platform;
    if (problem->cause == CPOOL_CAUSE_ABSENT_MEMBER &&
        !cpool_nearest_member(&linkage->namesakes, &linkage->arena, named, problem->member_name,
                              problem->descriptor, &explanation->nearest))
        return false;
    return note_unsearched(linkage, culprit, problem, explanation) &&
           (problem->cause != CPOOL_CAUSE_ABSENT_CLASS ||
            explain_absence(linkage, problem->culprit, explanation)) &&
           cpool_find_cure(linkage, problem, culprit, named, explanation);
}

bool cpool_linkage_explain(cpool_linkage *linkage, const cpool_problem *problem,
                           cpool_explanation *explanation)
{
    cpool_linkage *finder = cpool_linkage_of(linkage, problem);

    if (!explain(finder, problem, explanation))
        return false;
    if (finder != linkage && !explanation->note)
        explanation->note = "it arises if the file system lists a wildcard's jars in another order";
    return true;
}
