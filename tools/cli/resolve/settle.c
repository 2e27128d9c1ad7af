#include "cli/resolve/settle.h"

#include "cli/resolve/libraries.h"
#include "support/memory.h"

enum {
    CALLS_PER_FINDING = 64,
    SPARE_CALLS = 100000
};

static bool is_shown(const link_report *report, const finding *found)
{
    return found->status == CPOOL_STATUS_LIVE || !report->shows_live_only;
}

/* The summary names the optional packages. */
static bool needs_explanation(const link_report *report, const finding *found)
{
    return is_shown(report, found) || found->status == CPOOL_STATUS_OPTIONAL;
}

static void explain(keeper *kept, finding *found)
{
    cpool_problem problem = *found->original;
    cpool_explanation *why = &found->explanation;

    /* Other copies of a class are tried by checking its user again, and the launcher is none. */
    if (found->is_the_launchers && problem.cause != CPOOL_CAUSE_ABSENT_CLASS)
        return;
    problem.uses = &(const cpool_use){0};
    if (!cpool_linkage_explain(found->linkage, found->is_the_launchers ? &problem : found->original,
                               why))
        out_of_memory();
    found->nearest = keep_member(kept, why->nearest);
    why->nearest = NULL;
    why->absent_package = keep_bytes(kept, why->absent_package);
    why->note = keep_string(kept, why->note);
}

/*
 * The paths to every link of one long chain would together be quadratic. So they share an
 * allowance, far above what real programs need, and the findings that come after it get none.
 */
static void find_path(link_report *report, finding *found)
{
    size_t *spent =
        found->status == CPOOL_STATUS_LIVE ? &report->calls_to_live : &report->calls_to_others;

    if (*spent <= SPARE_CALLS + CALLS_PER_FINDING * report->finding_count)
        found->path = path_to_finding(&report->kept, found);
    for (const kept_use *call = found->path.calls; call; call = call->next)
        found->path_length++;
    *spent += found->path_length;
}

void settle_findings(link_report *report, size_t first)
{
    for (size_t i = first; i < report->finding_count; i++) {
        finding *found = &report->findings[i];

        if (needs_explanation(report, found))
            explain(&report->kept, found);
        if (is_shown(report, found)) {
            keep_details(&report->kept, found->problem, found->original);
            find_path(report, found);
        }
        found->original = NULL;
        found->linkage = NULL;
    }
    keeper_forget_loader(&report->kept);
}

void conclude_findings(link_report *report)
{
    for (size_t i = 0; i < report->finding_count; i++) {
        finding *found = &report->findings[i];

        report->with_status[found->status]++;
        /* A new baseline may have hidden it since. */
        if (!needs_explanation(report, found))
            found->explanation = (cpool_explanation){0};
    }
    name_absent_libraries(report);
}
