/* Which packages the class path has, and those that two jars cannot share. */
#include "constpool/linkage/linkage.h"

#include "constpool/classpath/code_source.h"

#include <cpool/descriptor.h>

static bool index_package(cpool_linkage *linkage, cpool_bytes name,
                          const cpool_container *container)
{
    for (; name.size != 0; name = cpool_class_name_package(name), container = NULL) {
        known_package *package = cpool_map_find(&linkage->packages, name);

        if (package) {
            package->container = package->container ? package->container : container;
            break;
        }
        package = cpool_arena_allocate(&linkage->arena, sizeof *package);
        if (!package)
            return false;
        *package = (known_package){name, container};
        if (!cpool_map_add(&linkage->packages, package, &linkage->arena))
            return false;
    }
    return true;
}

/* A directory that is no input is not listed, so it is known by the classes that have been reached
 * in it. */
static bool index_packages(cpool_linkage *linkage)
{
    const cpool_loader_options *options = linkage->options;

    root_walk walk = cpool_walk_roots(options->classpath, options->application);
    for (const class_root *root; (root = cpool_next_root(&walk));) {
        for (const class_copy *copy = root->copies; copy; copy = copy->next)
            if (!index_package(linkage, cpool_class_name_package(copy->name), root->container))
                return false;
    }
    for (const class_notes *notes = linkage->first_named; options->classpath->unindexed && notes;
         notes = notes->next_named)
        if (cpool_class_root(notes->type) &&
            !index_package(linkage, cpool_class_name_package(notes->name),
                           notes->type->origin.container))
            return false;
    linkage->has_packages = true;
    return true;
}

bool cpool_find_package(cpool_linkage *linkage, cpool_bytes name, const known_package **package)
{
    if (!linkage->has_packages && !index_packages(linkage))
        return false;
    *package = cpool_map_find(&linkage->packages, name);
    return true;
}

/* A package as its first class has defined it. */
typedef struct defined_package {
    cpool_bytes name;
    const cpool_class *first;
} defined_package;

static bool join_package(cpool_linkage *linkage, name_map *defined, cpool_checked_class *checked)
{
    cpool_bytes name = cpool_class_name_package(checked->name);
    defined_package *package = cpool_map_find(defined, name);
    cpool_failure failure;

    if (!package) {
        if (!(package = cpool_arena_allocate(&linkage->arena, sizeof *package)))
            return false;
        *package = (defined_package){name, checked->type};
        return cpool_map_add(defined, package, &linkage->arena);
    }
    if (cpool_may_share_package(package->first, checked->type, &failure))
        return true;
    findings found = {checked, &linkage->arena, .end = &checked->problems};
    while (*found.end)
        found.end = &(*found.end)->next;
    bool ok = cpool_note_fault(&found, (link_target){.class_name = checked->name},
                               CPOOL_STATUS_LIVE, &failure);
    cpool_arena_free(&found.scratch);
    return ok;
}

static bool is_loaded_by_run(const cpool_linkage *linkage, const cpool_checked_class *checked,
                             bool has_entries)
{
    if (checked->verdict != CPOOL_VERDICT_CHECKED || cpool_class_has_failed(checked->type))
        return false;
    if (!has_entries && is_of_the_program(checked->type))
        return true;
    const class_notes *notes = find_notes(&linkage->book, checked->type);
    return notes && notes->named.path && !covers(notes->named.shield, NEVER_RUNS);
}

bool cpool_check_packages(cpool_linkage *linkage, bool has_entries)
{
    name_map defined = {0};

    for (size_t i = 0; i < linkage->class_count + linkage->library_class_count; i++) {
        cpool_checked_class *checked = checked_class_at(linkage, i);

        if (is_loaded_by_run(linkage, checked, has_entries) &&
            !join_package(linkage, &defined, checked))
            return false;
    }
    return true;
}
