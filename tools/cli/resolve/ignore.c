/* Matches problems by their class, their target or their jars. */
#include "cli/resolve/ignore.h"

#include "cli/resolve/jar_name.h"
#include "support/glob.h"

static bool matches_a_name(const char *pattern, const cpool_problem *problem, cpool_bytes target)
{
    size_t up_to_descriptor = target.size - problem->descriptor.size - 1;

    return glob_matches(pattern, problem->referrer->name) ||
           glob_matches(pattern, problem->class_name) || glob_matches(pattern, target) ||
           (problem->member_name.data &&
            glob_matches(pattern, cpool_bytes_slice(target, 0, up_to_descriptor)));
}

/* The pattern must say that it means a jar, or the package "app.*" would hide all of app.jar. */
static bool matches_a_jar(const char *pattern, const cpool_problem *problem)
{
    return is_jar_name(pattern) && (names_jar(pattern, problem->referrer->origin.container) ||
                                    names_jar(pattern, problem->culprit_origin.container));
}

void apply_ignores(link_report *report, size_t first, word_list patterns)
{
    buffer target = {0};

    for (size_t i = first; patterns.count > 0 && i < report->finding_count; i++) {
        finding *found = &report->findings[i];

        target.size = 0;
        add_target(&target, found->problem);
        for (size_t k = 0; k < patterns.count && found->status == CPOOL_STATUS_LIVE; k++)
            if (matches_a_name(patterns.words[k], found->problem, buffer_bytes(&target)) ||
                matches_a_jar(patterns.words[k], found->problem))
                found->status = FINDING_IGNORED;
    }
    buffer_free(&target);
}
