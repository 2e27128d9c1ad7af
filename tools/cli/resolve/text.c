/* The problems of `resolve`, for people: as many findings as a screen holds, or all of them. */
#include "cli/resolve/resolve.h"

#include "cli/output.h"
#include "cli/resolve/causes.h"
#include "cli/resolve/item_list.h"
#include "cli/resolve/jar_table.h"
#include "support/escape.h"
#include "support/spelling.h"

#include <unistd.h>

enum {
    HEADING_WIDTH = 85,
    SCREEN_HEIGHT = 60,
    BRIEF_PATH = 4 /* lines */
};

typedef struct text_style {
    unsigned release;
    bool in_colour;
    bool is_brief;
} text_style;

static void add_places(buffer *out, const map *places, bool is_brief)
{
    item_list list = {out, .is_brief = is_brief};

    for (size_t i = 0; i < places->count; i++) {
        const place *where = places->records[i];

        if (where->use) {
            add_use(&list.item, where->use);
        } else {
            buffer_add_string(&list.item, "class ");
            add_class_name(&list.item, where->referrer->name);
        }
        if (!end_item(&list))
            break;
    }
    end_list(&list, places->count);
}

static void add_referring_jars(buffer *out, const finding_group *group, bool is_brief)
{
    item_list list = {out, .is_brief = is_brief};
    map jars = referring_jars(group);

    for (size_t i = 0; i < jars.count; i++) {
        buffer_add_string(&list.item, i == 0 ? "needed by " : "");
        add_container(&list.item, *(const cpool_container **)jars.records[i]);
        if (!end_item(&list))
            break;
    }
    if (jars.count > 0)
        end_list(&list, jars.count);
    map_free(&jars);
}

static void add_shortest_path(buffer *out, const finding_group *group, bool is_brief)
{
    const finding *nearest = nearest_finding(group);

    /* The list of places already has a use that is its own start. */
    if (nearest && (nearest->path.list || nearest->path_length > 1 ||
                    (nearest->path_length == 1 &&
                     (!nearest->problem->uses || nearest->problem->verify_fault))))
        add_path(out, &nearest->path, INDENT, is_brief ? BRIEF_PATH : SIZE_MAX);
}

static void add_subject(buffer *out, const finding_group *group, const culprits *classes)
{
    const kept_problem *problem = group->findings[0]->problem;

    buffer_printf(out, "%s: ", cpool_error_java_name(problem->kind));
    if (group->subject == SUBJECT_MEMBER) {
        add_member(out, problem->class_name, problem->member_name, problem->descriptor,
                   SPELL_SHORT);
    } else if (group->subject == SUBJECT_LAUNCH && group->findings[0]->is_before_loading) {
        add_escaped(out, from_mutf8(problem->culprit));
    } else if (classes->names.count == 1) {
        add_class_name(out, problem->culprit);
    } else {
        buffer_add_count(out, classes->names.count, "class", "classes");
        if (group->subject == SUBJECT_JAR) {
            buffer_add_string(out, " of ");
            add_container(out, problem->supplier);
        } else if (classes->package.size != 0) {
            buffer_add_string(out, " of package ");
            add_class_name(out, classes->package);
        }
    }
}

static void add_heading(buffer *out, const finding_group *group, const culprits *classes,
                        size_t use_count, bool in_colour)
{
    buffer uses = {0};

    if (in_colour)
        buffer_add_string(out, group->findings[0]->status == CPOOL_STATUS_LIVE ? "\033[1;31m"
                                                                               : "\033[1m");
    size_t start = out->size;
    add_subject(out, group, classes);
    buffer_add_string(out, "  ");
    if (group->subject == SUBJECT_LAUNCH)
        buffer_add_string(&uses, "at launch");
    else
        buffer_add_count(&uses, use_count, "use", "uses");
    buffer_pad(out, start, HEADING_WIDTH - uses.size);
    buffer_printf(out, "%s%s\n", in_colour ? "\033[0m" : "", buffer_string(&uses));
    buffer_free(&uses);
}

static const char *const why_not_live[] = {
    [CPOOL_STATUS_GUARDED] = "a handler or a probe lets the program carry on",
    [CPOOL_STATUS_UNREACHABLE] = "no entry point leads here",
    [CPOOL_STATUS_LATENT] = "Clojure's compiler leaves methods out on purpose",
    [CPOOL_STATUS_OPTIONAL] = "the library says that it can do without this package",
    [FINDING_IGNORED] = "it matches --ignore",
    [FINDING_IN_BASELINE] = "the baseline lists it",
};

static void add_group(buffer *out, const finding_group *group, const text_style *style)
{
    finding_status status = group->findings[0]->status;
    culprits classes = culprits_of(group);
    map places = places_of(group);

    add_heading(out, group, &classes, places.count, style->in_colour);
    if (group->subject != SUBJECT_LAUNCH)
        add_places(out, &places, style->is_brief);
    add_causes(out, group, &classes, style->release, style->is_brief);
    if (group->subject != SUBJECT_LAUNCH) {
        add_referring_jars(out, group, style->is_brief);
        add_shortest_path(out, group, style->is_brief);
    }
    if (status != CPOOL_STATUS_LIVE)
        buffer_printf(out, INDENT "%s: %s\n", status_name(status), why_not_live[status]);
    buffer_add_char(out, '\n');
    map_free(&places);
    map_free(&classes.names);
}

static size_t count_lines(const buffer *out, size_t start)
{
    size_t count = 0;

    for (size_t at = start; at < out->size; at++)
        count += out->data[at] == '\n';
    return count;
}

static size_t summary_height(const link_report *report)
{
    buffer summary = {0};

    print_summary_as_text(&summary, report, true);
    size_t height = count_lines(&summary, 0);
    buffer_free(&summary);
    return height;
}

/* If the groups overflow `height`, goes back to the last one that leaves room for a table. */
static void add_screenful(buffer *out, const map *groups, const text_style *style, size_t height)
{
    size_t start = out->size;
    size_t kept_size = start;
    size_t kept_groups = 0;

    for (size_t i = 0; i < groups->count; i++) {
        add_group(out, groups->records[i], style);

        size_t lines = count_lines(out, start);
        if (lines > height) {
            out->size = kept_size;
            add_jar_table(out, groups, kept_groups, height - count_lines(out, start));
            return;
        }
        if (lines + SMALLEST_JAR_TABLE <= height) {
            kept_size = out->size;
            kept_groups = i + 1;
        }
    }
}

void print_findings_as_text(buffer *out, const link_report *report, bool live_only)
{
    map groups = group_findings(report, live_only);
    text_style style = {report->release, wants_colour(STDOUT_FILENO), live_only};

    if (live_only) {
        add_screenful(out, &groups, &style, SCREEN_HEIGHT - summary_height(report));
    } else {
        for (size_t i = 0; i < groups.count; i++) {
            add_group(out, groups.records[i], &style);
            flush_if_large(out);
        }
    }
    free_groups(&groups);
}
