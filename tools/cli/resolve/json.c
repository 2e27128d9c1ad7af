/* The problems of `resolve`, as JSON Lines. */
#include "cli/resolve/resolve.h"

#include "cli/output.h"
#include "support/json.h"

static void json_member(json *line, const char *key, const kept_member *member, bool with_owner)
{
    json_begin_text(line, key);
    if (with_owner) {
        json_add_text(line, from_mutf8(member->owner->name));
        json_add_text(line, from_c_string("."));
    }
    json_add_text(line, from_mutf8(member->name));
    json_add_text(line, from_c_string(":"));
    json_add_text(line, from_mutf8(member->descriptor));
    json_end_text(line);
}

static void json_uses(json *line, const char *key, const kept_use *use, bool with_owner)
{
    json_begin_array(line, key);
    for (; use; use = use->next) {
        json_begin_object(line, NULL);
        if (with_owner)
            json_text(line, "class", from_mutf8(use->method->owner->name));
        json_member(line, "method", use->method, false);
        if (use->line == CPOOL_NO_LINE)
            json_null(line, "line");
        else
            json_int(line, "line", use->line);
        json_end_object(line);
        flush_if_large(line->out);
    }
    json_end_array(line);
}

void json_path(json *line, const kept_path *path)
{
    if (path->list)
        json_string(line, "named_in", path->list);
    if (path->is_reached)
        json_uses(line, "path", path->calls, true);
}

static void json_container(json *line, const char *key, const cpool_container *container)
{
    if (container)
        json_string(line, key, cpool_container_location(container));
}

static void json_source(json *line, const cpool_origin *origin)
{
    buffer location = {0};

    if (!origin->container) {
        json_null(line, "source");
        return;
    }
    add_location(&location, origin);
    json_text(line, "source", from_utf8(buffer_bytes(&location)));
    buffer_free(&location);
}

static void json_causes(json *line, const finding *found)
{
    const cpool_explanation *why = &found->explanation;

    json_text(line, "culprit", from_mutf8(found->problem->culprit));
    json_container(line, "supplier", found->problem->supplier);
    if (why->module.data)
        json_text(line, "module", from_utf8(why->module));
    if (found->nearest)
        json_member(line, "nearest", found->nearest, true);
    json_container(line, "shadowed", why->shadowed ? why->shadowed : why->overruled);
    if (why->absent_package.data)
        json_text(line, "missing_package", from_mutf8(why->absent_package));
    if (why->note)
        json_string(line, "note", why->note);
}

void print_findings_as_json(buffer *out, const link_report *report)
{
    buffer text = {0};

    for (size_t i = 0; i < report->finding_count; i++) {
        const kept_problem *problem = report->findings[i].problem;
        json line = json_begin_line(out, "problem");

        json_string(&line, "error", cpool_error_java_name(problem->kind));
        json_text(&line, "class", from_mutf8(problem->referrer->name));
        text.size = 0;
        add_target(&text, problem->class_name, problem->member_name, problem->descriptor);
        json_text(&line, "target", from_mutf8(buffer_bytes(&text)));
        json_string(&line, "status", status_name(report->findings[i].status));
        if (report->findings[i].is_at_launch || problem->verify_fault)
            json_string(&line, "phase", problem->verify_fault ? "verify" : "launch");
        json_uses(&line, "uses", problem->uses, false);
        json_source(&line, &problem->referrer->origin);
        json_text(&line, "message", from_mutf8(cpool_bytes_of(problem->message)));
        json_causes(&line, &report->findings[i]);
        json_path(&line, &report->findings[i].path);
        json_end_line(&line);
        flush_if_large(out);
    }
    buffer_free(&text);
}
