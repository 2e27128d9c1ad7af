/* Decides which findings have one cause. */
#include "cli/resolve/groups.h"

#include "support/memory.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

static group_subject add_cause(buffer *key, const finding *found)
{
    const cpool_problem *problem = found->problem;

    if (found->is_the_launchers)
        return SUBJECT_LAUNCH;
    if (found->explanation.note) {
        buffer_add_string(key, found->explanation.note);
        buffer_add_bytes(key, cpool_class_name_package(problem->culprit));
        return SUBJECT_PACKAGE;
    }
    if (found->explanation.absent_package.data) {
        buffer_add_bytes(key, found->explanation.absent_package);
        return SUBJECT_PACKAGE;
    }
    if (problem->cause == CPOOL_CAUSE_NOT_EXPORTED) {
        buffer_add_bytes(key, cpool_class_name_package(problem->culprit));
        return SUBJECT_PACKAGE;
    }
    if (problem->kind == CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION ||
        (problem->kind == CPOOL_ERROR_SECURITY && problem->culprit_origin.container)) {
        buffer_add_string(key, cpool_container_location(problem->culprit_origin.container));
        return SUBJECT_JAR;
    }
    /* A class that overrides a final method belongs with those that cannot load it for that. */
    if (problem->member_name.data && !problem->verify_fault &&
        (problem->uses || problem->kind != CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE)) {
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

    buffer_printf(&key, " %d %d %d", subject, found->problem->kind, found->status);
    finding_group *group = map_find(groups, buffer_bytes(&key));
    if (!group)
        group = map_add(groups, buffer_bytes(&key), sizeof *group);
    group->subject = subject;
    ARRAY_PUSH(group->findings, group->count, group->capacity, found);
    buffer_free(&key);
}

map group_findings(const link_report *report, bool live_only)
{
    finding_status last = live_only ? CPOOL_STATUS_LIVE : FINDING_STATUS_COUNT - 1;
    map groups = {0};

    for (finding_status status = CPOOL_STATUS_LIVE; status <= last; status++)
        for (size_t i = 0; i < report->finding_count; i++)
            if (report->findings[i].status == status)
                add_to_group(&groups, &report->findings[i]);
    return groups;
}

void free_groups(map *groups)
{
    for (size_t i = 0; i < groups->count; i++)
        free((void *)((finding_group *)groups->records[i])->findings);
    map_free(groups);
}

static void note_place(places *found, map *seen, const cpool_class *referrer, const cpool_use *use)
{
    uintptr_t key[] = {use ? (uintptr_t)use->method : (uintptr_t)referrer,
                       use ? (uintptr_t)use->line : 0};

    if (map_find(seen, cpool_bytes_at(key, sizeof key)))
        return;
    map_add(seen, cpool_bytes_at(key, sizeof key), 0);
    if (found->count < MOST_LISTED) {
        found->first[found->count].referrer = referrer;
        found->first[found->count].use = use;
    }
    found->count++;
}

places places_of(const finding_group *group)
{
    places found = {0};
    map seen = {0};

    for (size_t i = 0; i < group->count; i++) {
        const cpool_problem *problem = group->findings[i]->problem;

        if (!problem->uses)
            note_place(&found, &seen, problem->referrer, NULL);
        for (const cpool_use *use = problem->uses; use; use = use->next)
            note_place(&found, &seen, problem->referrer, use);
    }
    map_free(&seen);
    return found;
}

static bool is_within(cpool_bytes name, cpool_bytes package)
{
    return name.size > package.size && name.data[package.size] == '/' &&
           memcmp(name.data, package.data, package.size) == 0;
}

culprits culprits_of(const finding_group *group)
{
    culprits found = {.package = group->findings[0]->problem->culprit};
    map seen = {0};

    for (size_t i = 0; i < group->count; i++) {
        const cpool_problem *problem = group->findings[i]->problem;

        if (map_find(&seen, problem->culprit))
            continue;
        map_add(&seen, problem->culprit, 0);
        if (found.count < MOST_LISTED)
            found.first[found.count] = problem->culprit;
        found.count++;
        while (found.package.size != 0 && !is_within(problem->culprit, found.package))
            found.package = cpool_class_name_package(found.package);
    }
    map_free(&seen);
    return found;
}
