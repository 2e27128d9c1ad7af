/* Matches problems by their class, their target or their jars. */
#include "cli/resolve/ignore.h"

#include "cli/resolve/jar_name.h"
#include "support/glob.h"

ignore_list ignore_list_new(word_list patterns)
{
    ignore_list list = {.patterns = patterns};
    file_identity file;
    cpool_bytes key = cpool_bytes_at(&file, sizeof file);

    for (size_t i = 0; i < patterns.count; i++) {
        const char *pattern = patterns.words[i];

        sieve_add_glob(&list.by_name, i, pattern);
        /* It must say that it means a jar, or the package "app.*" would hide all of app.jar. */
        if (!is_jar_name(pattern))
            continue;
        sieve_add_glob(&list.by_jar, i, pattern);
        if (identify_file(pattern, &file) && !map_find(&list.files, key))
            map_add(&list.files, key, 0);
    }
    return list;
}

void ignore_list_free(ignore_list *list)
{
    sieve_free(&list->by_name);
    sieve_free(&list->by_jar);
    sieve_scratch_release(&list->scratch);
    map_free(&list->files);
    map_free(&list->verdicts);
}

static bool lists_name(ignore_list *list, cpool_bytes name)
{
    const id_list *picked = sieve_pick_name(&list->by_name, name, &list->scratch);

    for (size_t i = 0; i < picked->count; i++)
        if (glob_matches(list->patterns.words[picked->ids[i]], name))
            return true;
    return false;
}

static bool lists_location(ignore_list *list, const char *location)
{
    const id_list *picked = sieve_pick(&list->by_jar, from_c_string(location), &list->scratch);
    file_identity file;

    for (size_t i = 0; i < picked->count; i++)
        if (matches_last_steps(list->patterns.words[picked->ids[i]], location))
            return true;
    return list->files.count > 0 && identify_file(location, &file) &&
           map_find(&list->files, cpool_bytes_at(&file, sizeof file));
}

static bool lists_jar(ignore_list *list, const cpool_container *jar)
{
    if (!jar)
        return false;

    uintptr_t address = (uintptr_t)jar;
    cpool_bytes key = cpool_bytes_at(&address, sizeof address);
    bool *is_listed = map_find(&list->verdicts, key);
    if (!is_listed) {
        is_listed = map_add(&list->verdicts, key, sizeof *is_listed);
        *is_listed = lists_location(list, cpool_container_location(jar));
    }
    return *is_listed;
}

static bool lists_member(ignore_list *list, const kept_problem *problem, buffer *target)
{
    target->size = 0;
    add_target(target, problem->class_name, problem->member_name, problem->descriptor);
    return lists_name(list, buffer_bytes(target)) ||
           lists_name(list,
                      cpool_bytes_at(target->data, target->size - problem->descriptor.size - 1));
}

void apply_ignores(ignore_list *list, link_report *report, size_t first)
{
    buffer target = {0};

    for (size_t i = first; list->patterns.count > 0 && i < report->finding_count; i++) {
        finding *found = &report->findings[i];
        const kept_problem *problem = found->problem;

        if (found->status == CPOOL_STATUS_LIVE &&
            (lists_jar(list, problem->referrer->origin.container) ||
             lists_jar(list, problem->supplier) || lists_name(list, problem->referrer->name) ||
             lists_name(list, problem->class_name) ||
             (problem->member_name.data && lists_member(list, problem, &target))))
            found->status = FINDING_IGNORED;
    }
    buffer_free(&target);
}
