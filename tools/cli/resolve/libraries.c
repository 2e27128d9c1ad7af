#include "cli/resolve/libraries.h"

#include "constpool/classpath/roots.h"
#include "constpool/load/attempt.h"
#include "support/memory.h"

#include <cpool/descriptor.h>

static bool is_new_copy(map *seen, buffer *key, const cpool_container *container, cpool_bytes name)
{
    uintptr_t address = (uintptr_t)container;

    key->size = 0;
    buffer_add(key, &address, sizeof address);
    buffer_add_bytes(key, name);
    return !map_find(seen, buffer_bytes(key));
}

static void count_listed_classes(link_report *report, const class_root *root)
{
    for (; root; root = root->next_in_index)
        for (const class_copy *copy = root->copies; copy && !root->is_input; copy = copy->next)
            report->unchecked_library_classes++;
}

void count_library_classes(link_report *report, cpool_linkage *linkage)
{
    const cpool_loader_options *options = cpool_loader_settings(cpool_linkage_loader(linkage));
    root_walk roots = cpool_walk_roots(options->classpath, options->application);
    size_t count;
    const cpool_checked_class *classes = cpool_linkage_library_classes(linkage, &count);
    map own_copies = {0};
    buffer key = {0};

    if (!report->classpath)
        count_listed_classes(report, roots.shared);
    count_listed_classes(report, roots.own);
    report->classpath = options->classpath;
    for (size_t i = 0; i < count; i++) {
        const class_root *root = cpool_class_root(classes[i].type);
        map *reached = root->application ? &own_copies : &report->reached_copies;

        if (!is_new_copy(reached, &key, classes[i].origin.container, classes[i].name))
            continue;
        map_add(reached, buffer_bytes(&key), 0);
        report->library_classes++;
        /* A directory of the class path is not listed, so it is no part of the total. */
        if (root->copies)
            report->unchecked_library_classes--;
    }
    map_free(&own_copies);
    buffer_free(&key);
}

enum {
    /* As in com/google/gson. Above that, a package is a vendor. */
    LIBRARY_DEPTH = 3
};

/* The classes in a package and below it. */
typedef struct census {
    size_t absent, present;
    bool names_library;
} census;

static void count_absent_classes(map *packages, const link_report *report)
{
    map seen = {0};

    for (size_t i = 0; i < report->finding_count; i++) {
        const kept_problem *problem = report->findings[i].problem;
        cpool_bytes name = problem->culprit;

        if (problem->cause != CPOOL_CAUSE_ABSENT_CLASS || map_find(&seen, name))
            continue;
        map_add(&seen, name, 0);
        while ((name = cpool_class_name_package(name)).size != 0) {
            census *package = map_find(packages, name);

            if (!package)
                package = map_add(packages, name, sizeof *package);
            package->absent++;
        }
    }
    map_free(&seen);
}

static bool count_present_class(void *packages, const class_root *root, cpool_bytes name)
{
    (void)root;
    while ((name = cpool_class_name_package(name)).size != 0) {
        census *package = map_find(packages, name);

        if (package)
            package->present++;
    }
    return true;
}

static bool is_vendor(cpool_bytes package)
{
    size_t depth = 1;

    for (size_t at = 0; at < package.size; at++)
        depth += package.data[at] == '/';
    return depth < LIBRARY_DEPTH;
}

/* A library is absent, though some jar has a few of its classes, if more of them are missing. */
static void widen_to_library(const map *packages, finding *found)
{
    cpool_explanation *why = &found->explanation;
    cpool_bytes name = why->absent_package.data ? why->absent_package
                                                : cpool_class_name_package(found->problem->culprit);

    for (; name.size != 0; name = cpool_class_name_package(name)) {
        const census *package = map_find(packages, name);

        if (package->present > 0 && package->present < package->absent)
            why->absent_package = name;
        if (is_vendor(cpool_class_name_package(name)))
            break;
    }
    if (why->absent_package.data)
        ((census *)map_find(packages, why->absent_package))->names_library = true;
}

static void join_outer_library(const map *packages, finding *found)
{
    for (cpool_bytes name = found->problem->culprit;
         (name = cpool_class_name_package(name)).size != 0;)
        if (((const census *)map_find(packages, name))->names_library)
            found->explanation.absent_package = name;
}

static bool may_lack_library(const finding *found)
{
    return found->explanation.absent_package.data || found->explanation.neighbour;
}

void name_absent_libraries(link_report *report)
{
    map packages = {0};

    count_absent_classes(&packages, report);
    if (packages.count > 0 && report->classpath)
        for (const class_root *root = report->classpath->roots; root; root = root->next)
            if (!cpool_each_class(report->classpath, root, count_present_class, &packages))
                out_of_memory();
    for (size_t i = 0; i < report->finding_count; i++)
        if (may_lack_library(&report->findings[i]))
            widen_to_library(&packages, &report->findings[i]);
    for (size_t i = 0; i < report->finding_count; i++)
        if (may_lack_library(&report->findings[i]))
            join_outer_library(&packages, &report->findings[i]);
    map_free(&packages);
}
