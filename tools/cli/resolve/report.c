/* What the text and the JSON of `resolve` have in common. */
#include "cli/resolve/resolve.h"

#include "cli/output.h"
#include "cli/resolve/libraries.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <cpool/attributes.h>
#include <stdlib.h>

enum {
    CALLS_PER_FINDING = 64,
    SPARE_CALLS = 100000
};

const char *status_name(finding_status status)
{
    static const char *const names[] = {
        [CPOOL_STATUS_LIVE] = "live",
        [CPOOL_STATUS_GUARDED] = "guarded",
        [CPOOL_STATUS_UNREACHABLE] = "unreachable",
        [CPOOL_STATUS_LATENT] = "latent",
        [CPOOL_STATUS_OPTIONAL] = "optional",
        [FINDING_IGNORED] = "ignored",
        [FINDING_IN_BASELINE] = "baseline",
    };

    return names[status];
}

void add_location(buffer *out, const cpool_origin *origin)
{
    char *location = must_exist(cpool_entry_location(origin->container, origin->entry.name));

    buffer_add_string(out, location);
    free(location);
}

void add_container(buffer *out, const cpool_container *container)
{
    add_escaped(out, from_c_string(cpool_container_location(container)));
}

void add_target(buffer *out, const cpool_problem *problem)
{
    buffer_add_bytes(out, problem->class_name);
    if (!problem->member_name.data)
        return;
    buffer_add_char(out, '.');
    buffer_add_bytes(out, problem->member_name);
    buffer_add_char(out, ':');
    buffer_add_bytes(out, problem->descriptor);
}

cpool_path path_to_finding(const finding *found)
{
    cpool_path path = found->path;

    if (!found->is_traced && !found->is_the_launchers &&
        !cpool_linkage_path_to_problem(found->linkage, found->problem, &path))
        out_of_memory();
    return path;
}

void add_use(buffer *out, const cpool_use *use)
{
    const cpool_class *owner = use->method->owner;
    cpool_bytes source = cpool_classfile_source_file(&owner->file);

    add_class_name(out, owner->name);
    buffer_add_char(out, '.');
    add_escaped(out, from_mutf8(cpool_declaration_name(use->method)));
    if (use->line == CPOOL_NO_LINE)
        return;
    buffer_add_string(out, source.data ? " (" : " (line ");
    add_escaped(out, from_mutf8(source));
    buffer_printf(out, "%s%d)", source.data ? ":" : "", (int)use->line);
}

void add_path(buffer *out, const cpool_path *path, const char *indent, size_t most)
{
    size_t head = (most - 1) / 2;
    size_t count = 0;
    size_t index = 0;

    for (const cpool_use *call = path->calls; call; call = call->next)
        count++;
    if (path->list) {
        buffer_printf(out, "%snamed in ", indent);
        add_escaped(out, from_c_string(path->list));
        buffer_add_char(out, '\n');
    }
    for (const cpool_use *call = path->calls; call; call = call->next, index++) {
        bool is_shown = count <= most || index < head || count - index < most - head;

        if (!is_shown && index > head)
            continue;
        buffer_printf(out, "%s%s", indent, index == 0 && !path->list ? "from " : "  -> ");
        if (is_shown)
            add_use(out, call);
        else
            buffer_printf(out, "(%zu more calls)", count - most + 1);
        buffer_add_char(out, '\n');
    }
}

static void explain(finding *found)
{
    cpool_problem problem = *found->problem;

    /* Other copies of a class are tried by checking its user again, and the launcher is none. */
    if (found->is_the_launchers && problem.cause != CPOOL_CAUSE_ABSENT_CLASS)
        return;
    problem.uses = &(const cpool_use){0};
    if (!cpool_linkage_explain(found->linkage, found->is_the_launchers ? &problem : found->problem,
                               &found->explanation))
        out_of_memory();
}

/*
 * The paths to every link of one long chain would together be quadratic. So they share an
 * allowance, far above what real programs need, and the findings that come after it get none.
 */
static void find_path(finding *found, size_t *spent, size_t allowance)
{
    if (*spent <= allowance)
        found->path = path_to_finding(found);
    found->is_traced = true;
    for (const cpool_use *call = found->path.calls; call; call = call->next)
        found->path_length++;
    *spent += found->path_length;
}

void explain_findings(link_report *report, bool live_only)
{
    size_t allowance = SPARE_CALLS + CALLS_PER_FINDING * report->finding_count;
    size_t spent_on_live = 0;
    size_t spent_on_others = 0;

    for (size_t i = 0; i < report->finding_count; i++) {
        finding *found = &report->findings[i];
        bool is_live = found->status == CPOOL_STATUS_LIVE;

        /* The summary names the optional packages. */
        if (is_live || !live_only || found->status == CPOOL_STATUS_OPTIONAL)
            explain(found);
        if (is_live || !live_only)
            find_path(found, is_live ? &spent_on_live : &spent_on_others, allowance);
    }
    name_absent_libraries(report);
}
