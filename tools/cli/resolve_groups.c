/* Decides which findings have one cause. */
#include "cli/resolve_groups.h"

#include "text/memory.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

static group_subject add_cause(buffer *key, const finding *found)
{
    const cpool_problem *problem = found->problem;

    if (found->explanation.absent_package.data) {
        buffer_add_bytes(key, found->explanation.absent_package);
        return SUBJECT_PACKAGE;
    }
    if (problem->cause == CPOOL_CAUSE_NOT_EXPORTED) {
        buffer_add_bytes(key, cpool_class_name_package(problem->culprit));
        return SUBJECT_PACKAGE;
    }
    if (problem->kind == CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION) {
        buffer_add_string(key, cpool_container_location(problem->culprit_origin.container));
        return SUBJECT_JAR;
    }
    if (problem->member_name.data) {
        add_target(key, problem);
        return SUBJECT_MEMBER;
    }
    buffer_add_bytes(key, problem->culprit);
    return SUBJECT_CLASS;
}

static void add_to_group(map *groups, const finding *found)
{
    buffer key = {0};
    group_subject subject = add_cause(&key, found);

    buffer_printf(&key, " %d %d %d", subject, found->problem->kind, found->problem->status);
    finding_group *group = map_find(groups, buffer_bytes(&key));
    if (!group)
        group = map_add(groups, buffer_bytes(&key), sizeof *group);
    group->subject = subject;
    ARRAY_PUSH(group->findings, group->count, group->capacity, found);
    buffer_free(&key);
}

map group_findings(const link_report *report, bool live_only)
{
    cpool_status last = live_only ? CPOOL_STATUS_LIVE : CPOOL_STATUS_BASELINE;
    map groups = {0};

    for (cpool_status status = CPOOL_STATUS_LIVE; status <= last; status++)
        for (size_t i = 0; i < report->finding_count; i++)
            if (report->findings[i].problem->status == status)
                add_to_group(&groups, &report->findings[i]);
    return groups;
}

void free_groups(map *groups)
{
    for (size_t i = 0; i < groups->count; i++)
        free((void *)((finding_group *)groups->records[i])->findings);
    map_free(groups);
}
