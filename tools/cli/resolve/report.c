/* What the text and the JSON of `resolve` have in common. */
#include "cli/resolve/resolve.h"

#include "cli/output.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <cpool/attributes.h>
#include <cpool/descriptor.h>
#include <stdlib.h>

enum {
    LARGE_OUTPUT = 1 << 16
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

void flush_if_large(buffer *out)
{
    if (out->size < LARGE_OUTPUT)
        return;
    output_write(out->data, out->size);
    out->size = 0;
}

cpool_path path_to_finding(const finding *found)
{
    cpool_path path = {.is_reached = true};

    if (!found->is_the_launchers &&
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
        bool is_shown = count <= most || index < most / 2 || count - index <= (most - 1) / 2;

        if (!is_shown && index > most / 2)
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

void explain_findings(link_report *report, bool live_only)
{
    finding *end = report->findings + report->finding_count;
    map absent = {0};

    for (finding *found = report->findings; found != end; found++) {
        if (live_only && found->status != CPOOL_STATUS_LIVE)
            continue;
        explain(found);

        cpool_bytes package = found->explanation.absent_package;
        if (package.data && !map_find(&absent, package))
            map_add(&absent, package, 0);
    }
    for (finding *found = report->findings; found != end; found++) {
        cpool_bytes *package = &found->explanation.absent_package;

        for (cpool_bytes above = *package; above.size != 0; above = cpool_class_name_package(above))
            if (map_find(&absent, above))
                *package = above;
    }
    map_free(&absent);
}
