/* Matches linkage problems with the lines of a baseline. */
#include "cli/resolve/known.h"

#include <stdlib.h>

char *problem_key(const kept_problem *problem)
{
    buffer target = {0};

    add_target(&target, problem->class_name, problem->member_name, problem->descriptor);
    char *key = baseline_key(cpool_error_java_name(problem->kind), problem->referrer->name,
                             buffer_bytes(&target));
    buffer_free(&target);
    return key;
}

static bool confirm_line(baseline *known, const kept_problem *problem)
{
    char *key = problem_key(problem);
    bool is_listed = baseline_confirm(known, key);

    free(key);
    return is_listed;
}

/* Whether a call site wraps its error depends on the JDK, so a line may name the error inside. */
static bool confirm(baseline *known, const kept_problem *problem)
{
    kept_problem inner = *problem;

    if (confirm_line(known, problem))
        return true;
    if (problem->kind != CPOOL_ERROR_BOOTSTRAP_METHOD)
        return false;
    for (inner.kind = CPOOL_ERROR_LINKAGE; inner.kind < CPOOL_ERROR_KIND_COUNT; inner.kind++)
        if (confirm_line(known, &inner))
            return true;
    return false;
}

void apply_baseline(baseline *known, link_report *report, size_t first)
{
    for (size_t i = first; known->lines.count > 0 && i < report->finding_count; i++) {
        finding *found = &report->findings[i];

        if (confirm(known, found->problem) && found->status == CPOOL_STATUS_LIVE)
            found->status = FINDING_IN_BASELINE;
    }
}

bool record_as_known(const char *path, link_report *report)
{
    baseline known = {.owner = BASELINE_OF_RESOLVE};
    bool ok = baseline_reopen(&known, path);

    for (size_t i = 0; ok && i < report->finding_count; i++) {
        const finding *found = &report->findings[i];
        bool belongs = found->status == CPOOL_STATUS_LIVE || found->status == FINDING_IN_BASELINE;

        if (belongs && !confirm(&known, found->problem)) {
            char *key = problem_key(found->problem);

            baseline_add(&known, key);
            free(key);
        }
    }
    ok = ok && baseline_write(&known, path);
    if (ok)
        apply_baseline(&known, report, 0);
    baseline_free(&known);
    return ok;
}
