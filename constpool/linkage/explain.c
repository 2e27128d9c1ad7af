/*
 * Looks behind a problem. That a shadowed copy would have worked is not guessed: the referrer is
 * checked again, in a loader that has the copy's root first.
 */
#include "constpool/linkage/linkage.h"

#include "constpool/classpath/modules.h"
#include "constpool/classpath/names.h"
#include "constpool/classpath/roots.h"
#include "constpool/linkage/nearest.h"

#include <cpool/descriptor.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_LATER_RELEASES = 32,
    LIBRARY_PACKAGE_DEPTH = 3 /* As in com/google/gson. Above that, a package is a vendor. */
};

typedef struct trial {
    struct trial *next;
    const class_root *preferred;
    notebook book;
    cpool_checked_class last; /* A class's problems are explained one after another. */
} trial;

/* Every function here that gives a bool or a trial fails only if memory runs out. */

void cpool_free_trials(cpool_linkage *linkage)
{
    for (trial *tried = linkage->trials; tried; tried = tried->next) {
        cpool_loader_free(tried->book.loader);
        cpool_notebook_close(&tried->book);
    }
}

static trial *trial_of(cpool_linkage *linkage, const class_root *root)
{
    trial *tried = linkage->trials;

    while (tried && tried->preferred != root)
        tried = tried->next;
    if (tried)
        return tried;

    tried = cpool_arena_array(&linkage->arena, 1, sizeof *tried);
    cpool_loader *loader = tried ? cpool_loader_preferring(linkage->book.loader, root) : NULL;
    if (!loader)
        return NULL;
    cpool_notebook_open(&tried->book, loader);
    tried->preferred = root;
    tried->next = linkage->trials;
    return linkage->trials = tried;
}

/* Whether `other` stands in the way of what `problem` is about: its target, or that one's class. */
static bool still_blocks(const cpool_problem *other, const cpool_problem *problem)
{
    if (cpool_class_has_failed(other->referrer))
        return true;
    return cpool_bytes_equal(other->class_name, problem->class_name) &&
           (!other->member_name.data || !problem->member_name.data ||
            (cpool_bytes_equal(other->member_name, problem->member_name) &&
             cpool_bytes_equal(other->descriptor, problem->descriptor)));
}

static bool try_root(cpool_linkage *linkage, const class_root *root, const cpool_problem *problem,
                     cpool_explanation *explanation)
{
    trial *tried = trial_of(linkage, root);
    cpool_class *referrer =
        tried ? cpool_attempt_class(tried->book.loader, problem->referrer->name) : NULL;

    if (!referrer)
        return false;
    if (tried->last.type != referrer) {
        cpool_checked_class checked = {.type = referrer};

        if (!cpool_find_problems(&tried->book, &checked, NULL, &linkage->arena))
            return false;
        tried->last = checked;
    }
    for (const cpool_problem *other = tried->last.problems; other; other = other->next)
        if (still_blocks(other, problem))
            return true;
    explanation->shadowed = root->container;
    return true;
}

/* A copy with the same bytes can make no difference, and is the common case. */
static bool compare_copy(const cpool_class *type, const cpool_origin *copy, bool *differs)
{
    cpool_bytes bytes;
    cpool_error error;

    *differs = true;
    if (copy->entry.size != type->file.bytes.size)
        return true;
    cpool_reader *reader = cpool_reader_new();
    if (!reader)
        return false;
    bool is_read = cpool_container_read(copy->container, &copy->entry, reader, &bytes, &error);
    *differs = is_read && !cpool_bytes_equal(bytes, type->file.bytes);
    cpool_reader_free(reader);
    return is_read || error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
}

/* For a problem that the copy in `other` would cure. */
static bool note_two_loaders(cpool_linkage *linkage, const cpool_class *type,
                             const class_root *other, cpool_explanation *explanation)
{
    const class_root *used = cpool_class_root(type);

    if (!used || (used->application == 0) == (other->application == 0))
        return true;
    const class_root *inner = used->application ? used : other;
    const class_root *outer = used->application ? other : used;
    explanation->note = cpool_arena_format(
        &linkage->arena, "the application and its container both have this class: in %s and in %s",
        cpool_container_location(inner->container), cpool_container_location(outer->container));
    return explanation->note != NULL;
}

static bool try_copies(cpool_linkage *linkage, const cpool_class *type,
                       const cpool_problem *problem, cpool_explanation *explanation)
{
    const cpool_loader_options *options = linkage->options;
    class_search search = {.name = type->name, .application = options->application};

    while (!type->is_platform && !explanation->shadowed) {
        bool differs = false;

        if (!cpool_search_next(options->classpath, &search, &linkage->arena))
            return false;
        if (!search.root)
            break;
        if (search.origin.container != type->origin.container &&
            !compare_copy(type, &search.origin, &differs))
            return false;
        if (differs && !try_root(linkage, search.root, problem, explanation))
            return false;
        if (explanation->shadowed) {
            explanation->shadowed_by = type->origin.container;
            return note_two_loaders(linkage, type, search.root, explanation);
        }
    }
    return true;
}

/* Another copy of the target's class, or of any of its supertypes, might have what is wanted. */
static bool find_shadowed(cpool_linkage *linkage, const cpool_class *type,
                          const cpool_problem *problem, cpool_explanation *explanation)
{
    bool ok = try_copies(linkage, type, problem, explanation);

    if (cpool_class_has_failed(type) || !problem->member_name.data)
        return ok;
    for (const cpool_class *above = type->super; ok && above; above = above->super)
        ok = try_copies(linkage, above, problem, explanation);
    for (const cpool_interface_list *node = type->all_interfaces; ok && node; node = node->next)
        ok = try_copies(linkage, node->type, problem, explanation);
    return ok;
}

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

static bool note_class_in_application(cpool_linkage *linkage, cpool_bytes name,
                                      cpool_explanation *explanation)
{
    const cpool_classpath *classpath = linkage->options->classpath;

    if (!classpath->has_empty_application || linkage->options->application != 0)
        return true;
    for (unsigned i = 1; i <= classpath->application_count; i++) {
        const class_copy *copy = cpool_map_find(&classpath->indexes[i].classes, name);

        if (!copy)
            continue;
        explanation->note = cpool_arena_format(
            &linkage->arena, "%s has it, but the classes beside an application do not see into it",
            cpool_container_location(copy->root->container));
        return explanation->note != NULL;
    }
    return true;
}

static bool note_later_release(cpool_linkage *linkage, cpool_bytes name,
                               cpool_explanation *explanation)
{
    const cpool_classpath *classpath = linkage->options->classpath;
    root_walk walk = cpool_walk_roots(classpath, linkage->options->application);
    char path[CPOOL_ERROR_MESSAGE_SIZE];
    cpool_entry entry;

    for (const class_root *root; (root = cpool_next_root(&walk));) {
        if (!root->manifest || !cpool_is_multi_release(root->manifest))
            continue;
        for (unsigned release = classpath->release + 1;
             release <= classpath->release + MOST_LATER_RELEASES; release++) {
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
    if (problem->cause == CPOOL_CAUSE_ABSENT_MEMBER)
        explanation->nearest =
            cpool_nearest_member(named, problem->member_name, problem->descriptor);
    if (!note_unsearched(linkage, culprit, problem, explanation))
        return false;
    if (problem->cause == CPOOL_CAUSE_ABSENT_CLASS) {
        if (!explain_absence(linkage, problem->culprit, explanation))
            return false;
    } else if (culprit != named && !try_copies(linkage, culprit, problem, explanation)) {
        return false;
    }
    return (!named->origin.container || find_shadowed(linkage, named, problem, explanation)) &&
           (problem->uses || try_copies(linkage, problem->referrer, problem, explanation));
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
