/* Fills the report of `resolve` from the linkages. */
#include "cli/resolve/gather.h"

#include "cli/output.h"
#include "cli/resolve/libraries.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <stdlib.h>

static void report_unread(link_report *report, const cpool_problem *problem)
{
    buffer location = {0};

    add_location(&location, &problem->culprit_origin);
    if (!map_find(&report->unread_locations, buffer_bytes(&location))) {
        map_add(&report->unread_locations, buffer_bytes(&location), 0);
        diagnose("%s: %s", buffer_string(&location), problem->message);
        report->unread++;
    }
    buffer_free(&location);
}

static void report_misplaced(const cpool_checked_class *checked)
{
    buffer location = {0};
    buffer held = {0};

    add_location(&location, &checked->origin);
    add_class_name(&held, cpool_classfile_name(&checked->type->file));
    diagnose("%s: holds class %s, which no class loader would look for at this path",
             buffer_string(&location), buffer_string(&held));
    buffer_free(&location);
    buffer_free(&held);
}

static void gather_problems(link_report *report, cpool_linkage *linkage,
                            const cpool_checked_class *checked)
{
    for (const cpool_problem *problem = checked->problems; problem; problem = problem->next) {
        if (problem->status == CPOOL_STATUS_UNREAD)
            report_unread(report, problem);
        else
            ARRAY_PUSH(report->findings, report->finding_count, report->finding_capacity,
                       (finding){problem, linkage, keep_problem(&report->kept, problem),
                                 .status = problem->status});
    }
}

static void add_class(link_report *report, const cpool_checked_class *checked)
{
    if (report->names_classes && !map_find(&report->class_names, checked->name))
        map_add(&report->class_names, checked->name, 0);
    if (report->lists_classes)
        ARRAY_PUSH(report->classes, report->class_count, report->class_capacity, checked);
    else
        report->class_count++;
}

static void count_class(link_report *report, const cpool_checked_class *checked)
{
    report->shadowed += checked->verdict == CPOOL_VERDICT_SHADOWED;
    if (checked->verdict == CPOOL_VERDICT_MISPLACED && report->misplaced++ == 0 &&
        !report->is_launch)
        report_misplaced(checked);
    if (checked->verdict == CPOOL_VERDICT_CHECKED)
        add_class(report, checked);
    report->string_constants += checked->string_count;
    report->unknown += checked->unknown_count;
    report->unreached += checked->is_unreached;
}

void gather_linkage(link_report *report, cpool_linkage *linkage)
{
    size_t count;
    const cpool_checked_class *classes = cpool_linkage_classes(linkage, &count);

    for (size_t i = 0; i < count; i++) {
        count_class(report, &classes[i]);
        gather_problems(report, linkage, &classes[i]);
    }
    classes = cpool_linkage_library_classes(linkage, &count);
    for (size_t i = 0; i < count; i++)
        gather_problems(report, linkage, &classes[i]);
    count_library_classes(report, linkage);
}

void gather_launch_problem(link_report *report, main_class *program, cpool_linkage *linkage)
{
    const cpool_problem *problem = &program->problem;

    if (problem->kind == CPOOL_ERROR_NONE)
        return;
    if (cpool_error_java_name(problem->kind)) {
        main_class_report(program, linkage, report);
    } else if (report->unread == 0) {
        diagnose("%.*s: %s", (int)problem->culprit.size, (const char *)problem->culprit.data,
                 problem->message);
        report->unread++;
    }
}

void free_report(link_report *report)
{
    free((void *)report->classes);
    map_free(&report->class_names);
    free(report->findings);
    keeper_free(&report->kept);
    map_free(&report->unread_locations);
    map_free(&report->reached_copies);
}
