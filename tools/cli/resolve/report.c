/* What the text and the JSON of `resolve` have in common. */
#include "cli/resolve/resolve.h"

#include "cli/output.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <stdlib.h>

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

void add_target(buffer *out, cpool_bytes class_name, cpool_bytes member_name,
                cpool_bytes descriptor)
{
    buffer_add_bytes(out, class_name);
    if (!member_name.data)
        return;
    buffer_add_char(out, '.');
    buffer_add_bytes(out, member_name);
    buffer_add_char(out, ':');
    buffer_add_bytes(out, descriptor);
}

kept_path path_to_finding(keeper *kept, const finding *found)
{
    cpool_path path = {0};

    if (!found->is_the_launchers &&
        !cpool_linkage_path_to_problem(found->linkage, found->original, &path))
        out_of_memory();
    return keep_path(kept, &path);
}

void add_use(buffer *out, const kept_use *use)
{
    const kept_class *owner = use->method->owner;
    cpool_bytes source = owner->source_file;

    add_class_name(out, owner->name);
    buffer_add_char(out, '.');
    add_escaped(out, from_mutf8(use->method->name));
    if (use->line == CPOOL_NO_LINE)
        return;
    buffer_add_string(out, source.data ? " (" : " (line ");
    add_escaped(out, from_mutf8(source));
    buffer_printf(out, "%s%d)", source.data ? ":" : "", (int)use->line);
}

void add_path(buffer *out, const kept_path *path, const char *indent, size_t most)
{
    size_t head = (most - 1) / 2;
    size_t count = 0;
    size_t index = 0;

    for (const kept_use *call = path->calls; call; call = call->next)
        count++;
    if (path->list) {
        buffer_printf(out, "%snamed in ", indent);
        add_escaped(out, from_c_string(path->list));
        buffer_add_char(out, '\n');
    }
    for (const kept_use *call = path->calls; call; call = call->next, index++) {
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
