/* Decides which findings have one cause. */
#include "cli/resolve/groups.h"

#include "support/memory.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

static group_subject add_cause(buffer *key, const finding *found)
{
    const kept_problem *problem = found->problem;

    if (found->is_the_launchers)
        return SUBJECT_LAUNCH;
    if (found->explanation.note && problem->cause == CPOOL_CAUSE_ABSENT_CLASS) {
        buffer_add_string(key, found->explanation.note);
        return SUBJECT_PACKAGE;
    }
    if (found->explanation.absent_package.data) {
        buffer_add_bytes(key, found->explanation.absent_package);
        return SUBJECT_PACKAGE;
    }
    if (found->explanation.neighbour) {
        buffer_add_string(key, cpool_container_location(found->explanation.neighbour));
        return SUBJECT_PACKAGE;
    }
    if (problem->cause == CPOOL_CAUSE_NOT_EXPORTED ||
        (problem->cause == CPOOL_CAUSE_ABSENT_CLASS && found->explanation.module.data)) {
        buffer_add_bytes(key, cpool_class_name_package(problem->culprit));
        return SUBJECT_PACKAGE;
    }
    if (problem->kind == CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION ||
        (problem->kind == CPOOL_ERROR_SECURITY && problem->supplier)) {
        buffer_add_string(key, cpool_container_location(problem->supplier));
        return SUBJECT_JAR;
    }
    /* A class that overrides a final method belongs with those that cannot load it for that. */
    if (problem->member_name.data && !problem->verify_fault &&
        (problem->uses || problem->kind != CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE)) {
        add_target(key, problem->class_name, problem->member_name, problem->descriptor);
        return SUBJECT_MEMBER;
    }
    buffer_add_bytes(key, problem->culprit);
    return SUBJECT_CLASS;
}

static group_rank rank_of(const finding *found)
{
    const cpool_explanation *why = &found->explanation;
    const cpool_container *supplier = found->problem->supplier;

    if (found->is_at_launch)
        return RANK_LAUNCH;
    if (found->problem->cause != CPOOL_CAUSE_ABSENT_CLASS)
        return why->is_platform || supplier == found->problem->referrer->origin.container
                   ? RANK_OTHER_FAULT
                   : RANK_CONFLICT;
    return !why->absent_package.data && (why->neighbour || why->module.data) ? RANK_LOST_CLASS
                                                                             : RANK_ABSENT_LIBRARY;
}

static void add_to_group(map *groups, const finding *found)
{
    buffer key = {0};
    group_subject subject = add_cause(&key, found);
    cpool_error_kind kind = found->problem->kind;

    /* A library is as absent for Class.forName as for the JVM. */
    if (kind == CPOOL_ERROR_CLASS_NOT_FOUND && found->explanation.absent_package.data)
        kind = CPOOL_ERROR_NO_CLASS_DEF_FOUND;
    buffer_printf(&key, " %d %d %d", subject, kind, found->status);
    finding_group *group = map_find(groups, buffer_bytes(&key));
    if (!group) {
        group = map_add(groups, buffer_bytes(&key), sizeof *group);
        *group = (finding_group){subject, .rank = rank_of(found)};
    }
    if (found->is_at_launch)
        group->rank = RANK_LAUNCH;
    ARRAY_PUSH(group->findings, group->count, group->capacity, found);
    buffer_free(&key);
}

/* So that the many conflicts of one pair of jars do not push the others off the screen. */
static void give_turns(const map *groups)
{
    map pairs = {0};

    for (size_t i = 0; i < groups->count; i++) {
        finding_group *group = groups->records[i];
        const finding *first = group->findings[0];
        uintptr_t key[] = {(uintptr_t)first->problem->referrer->origin.container,
                           (uintptr_t)first->problem->supplier, first->status};

        if (group->rank != RANK_CONFLICT && group->rank != RANK_OTHER_FAULT)
            continue;
        size_t *turns = map_find(&pairs, cpool_bytes_at(key, sizeof key));
        if (!turns)
            turns = map_add(&pairs, cpool_bytes_at(key, sizeof key), sizeof *turns);
        group->turn = (*turns)++;
    }
    map_free(&pairs);
}

static int compare_groups(const void *left, const void *right)
{
    const finding_group *a = *(finding_group *const *)left;
    const finding_group *b = *(finding_group *const *)right;

    if (a->findings[0]->status != b->findings[0]->status)
        return a->findings[0]->status < b->findings[0]->status ? -1 : 1;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->turn != b->turn)
        return a->turn < b->turn ? -1 : 1;
    /* A library that many need is likelier to have been lost than left out. */
    if (a->rank >= RANK_LOST_CLASS && a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return a->findings[0] < b->findings[0] ? -1 : 1;
}

map group_findings(const link_report *report, bool live_only)
{
    map groups = {0};

    for (size_t i = 0; i < report->finding_count; i++)
        if (!live_only || report->findings[i].status == CPOOL_STATUS_LIVE)
            add_to_group(&groups, &report->findings[i]);
    give_turns(&groups);
    if (groups.count > 0)
        qsort((void *)groups.records, groups.count, sizeof *groups.records, compare_groups);
    return groups;
}

void free_groups(map *groups)
{
    for (size_t i = 0; i < groups->count; i++)
        free((void *)((finding_group *)groups->records[i])->findings);
    map_free(groups);
}

/* Adds a copy of the record, unless the key is there. */
static void add_once(map *found, cpool_bytes key, const void *record, size_t size)
{
    if (!map_find(found, key))
        memcpy(map_add(found, key, size), record, size);
}

static void note_place(map *found, const kept_class *referrer, const kept_use *use)
{
    uintptr_t key[] = {use ? (uintptr_t)use->method : (uintptr_t)referrer,
                       use ? (uintptr_t)use->line : 0};

    add_once(found, cpool_bytes_at(key, sizeof key), &(place){referrer, use}, sizeof(place));
}

map places_of(const finding_group *group)
{
    map found = {0};

    for (size_t i = 0; i < group->count; i++) {
        const kept_problem *problem = group->findings[i]->problem;

        if (!problem->uses)
            note_place(&found, problem->referrer, NULL);
        for (const kept_use *use = problem->uses; use; use = use->next)
            note_place(&found, problem->referrer, use);
    }
    return found;
}

map referring_jars(const finding_group *group)
{
    map found = {0};

    for (size_t i = 0; i < group->count; i++) {
        const kept_problem *problem = group->findings[i]->problem;
        const cpool_container *jar = problem->referrer->origin.container;

        /* A class that is itself refused refers to nothing. */
        if (jar && (problem->uses || !cpool_bytes_equal(problem->culprit, problem->referrer->name)))
            add_once(&found, cpool_bytes_of(cpool_container_location(jar)), (const void *)&jar,
                     sizeof(const cpool_container *));
    }
    return found;
}

const finding *nearest_finding(const finding_group *group)
{
    const finding *nearest = NULL;

    for (size_t i = 0; i < group->count; i++) {
        const finding *found = group->findings[i];

        if (found->path.is_reached && (!nearest || found->path_length < nearest->path_length))
            nearest = found;
    }
    return nearest;
}

static bool is_within(cpool_bytes name, cpool_bytes package)
{
    return name.size > package.size && name.data[package.size] == '/' &&
           memcmp(name.data, package.data, package.size) == 0;
}

culprits culprits_of(const finding_group *group)
{
    culprits found = {.package = group->findings[0]->problem->culprit};

    for (size_t i = 0; i < group->count; i++) {
        const kept_problem *problem = group->findings[i]->problem;

        add_once(&found.names, problem->culprit, &problem->culprit, sizeof problem->culprit);
        while (found.package.size != 0 && !is_within(problem->culprit, found.package))
            found.package = cpool_class_name_package(found.package);
    }
    return found;
}
