/* Puts each problem in a SARIF log, with a rule for each error. */
#include "cli/resolve/sarif.h"

#include "cli/gate/sarif.h"
#include "cli/resolve/known.h"
#include "support/escape.h"
#include "support/spelling.h"

#include <stdlib.h>

/* Without a `use`, it is the class as a whole. The place borrows `location`. */
static sarif_place place_of(const kept_class *type, const kept_use *use, buffer *location)
{
    sarif_place place = {.class_name = type->name, .source_name = type->source_file};

    if (use) {
        place.method_name = use->method->name;
        place.line = use->line;
    }
    if (type->origin.container) {
        add_location(location, &type->origin);
        place.location = buffer_string(location);
    }
    return place;
}

/* 2 if the source is at hand, else 1 for a class of the program and 0 for a library's. */
static unsigned nearness_of(sarif_log *log, const map *program, const kept_class *type)
{
    const source_file *source = source_file_of(&log->sources, type->name, type->source_file);

    return source && source->is_found ? 2 : map_find(program, type->name) != NULL;
}

/* A library's source is not at hand, so its problem is shown where the program calls into it. */
static const kept_use *nearest_use(sarif_log *log, const map *program, const finding *found)
{
    const kept_problem *problem = found->problem;
    const kept_use *use = problem->uses;
    unsigned to_beat = nearness_of(log, program, use ? use->method->owner : problem->referrer);

    for (const kept_use *call = found->path.calls; call; call = call->next) {
        unsigned nearness = nearness_of(log, program, call->method->owner);

        if (nearness > to_beat || (nearness == to_beat && use != problem->uses)) {
            use = call;
            to_beat = nearness;
        }
    }
    return use;
}

static void write_use(sarif_log *log, const kept_use *use)
{
    buffer location = {0};
    sarif_place place = place_of(use->method->owner, use, &location);

    sarif_write_place(log, &place);
    add_use(&log->text, use);
    sarif_write_message(log);
    buffer_free(&location);
}

static void write_uses(sarif_log *log, const kept_use *use)
{
    json_begin_array(&log->writer, "relatedLocations");
    for (size_t id = 0; use; use = use->next) {
        json_begin_object(&log->writer, NULL);
        json_unsigned(&log->writer, "id", id++);
        write_use(log, use);
        json_end_object(&log->writer);
    }
    json_end_array(&log->writer);
}

/* Without a `call`, the step is the list of classes that the path starts from. */
static void write_step(sarif_log *log, const kept_path *path, const kept_use *call)
{
    json_begin_object(&log->writer, NULL);
    json_begin_object(&log->writer, "location");
    if (call) {
        write_use(log, call);
    } else {
        sarif_write_outermost_file(log, path->list);
        buffer_add_string(&log->text, "named in ");
        add_escaped(&log->text, from_c_string(path->list));
        sarif_write_message(log);
    }
    json_end_object(&log->writer);
    json_end_object(&log->writer);
}

static void write_code_flow(sarif_log *log, const kept_path *path)
{
    json *writer = &log->writer;

    json_begin_array(writer, "codeFlows");
    json_begin_object(writer, NULL);
    json_begin_array(writer, "threadFlows");
    json_begin_object(writer, NULL);
    json_begin_array(writer, "locations");
    if (path->list)
        write_step(log, path, NULL);
    for (const kept_use *call = path->calls; call; call = call->next)
        write_step(log, path, call);
    json_end_array(writer);
    json_end_object(writer);
    json_end_array(writer);
    json_end_object(writer);
    json_end_array(writer);
}

static void add_jar_after(buffer *out, const char *words, const cpool_container *jar)
{
    if (!jar)
        return;
    buffer_add_string(out, words);
    add_container(out, jar);
}

static void add_description(buffer *out, const finding *found)
{
    const kept_problem *problem = found->problem;
    const cpool_explanation *why = &found->explanation;

    buffer_printf(out, "%s: ", cpool_error_java_name(problem->kind));
    add_escaped(out, from_mutf8(cpool_bytes_of(problem->message)));
    buffer_add_string(out, found->is_at_launch ? ", at the launch of " : ", in ");
    add_class_name(out, problem->referrer->name);
    add_jar_after(out, " of ", problem->referrer->origin.container);
    if (problem->supplier) {
        buffer_add_string(out, ". ");
        add_class_name(out, problem->culprit);
        if (why->is_platform)
            buffer_add_string(out, " comes from the JDK");
        else
            add_jar_after(out, " comes from ", problem->supplier);
    }
    if (found->nearest) {
        buffer_add_string(out, ", which has ");
        add_member(out, found->nearest->owner->name, found->nearest->name,
                   found->nearest->descriptor, SPELL_FULL);
    }
    if (why->note) {
        buffer_add_string(out, ". ");
        add_escaped(out, from_c_string(why->note));
    }
    add_jar_after(out, ". A copy that works is shadowed, in ", why->shadowed);
    buffer_add_char(out, '.');
}

static const char *suppression_of(const finding *found)
{
    if (found->status == FINDING_IGNORED)
        return "It matches --ignore.";
    return found->status == FINDING_IN_BASELINE ? SARIF_IN_BASELINE : NULL;
}

static bool is_error(const finding *found)
{
    return found->status == CPOOL_STATUS_LIVE || suppression_of(found);
}

static void begin_result(sarif_log *log, const finding *found, const sarif_place *place)
{
    const char *error = cpool_error_java_name(found->problem->kind);
    char *key = problem_key(found->problem);
    buffer summary = {0};
    buffer description = {0};

    buffer_printf(&summary, "The JVM would throw %s.", error);
    buffer_printf(&description, "Loading or linking fails with %s on this class path.", error);
    sarif_result result = {
        .rule = {error, buffer_string(&summary), buffer_string(&description),
                 "Put the versions that the code was compiled against on the class path, or record "
                 "the problem with --write-baseline."},
        .level = is_error(found) ? "error" : "note",
        .suppression = suppression_of(found),
        .status = status_name(found->status),
        .key = key,
    };
    add_description(&log->text, found);
    sarif_begin_result(log, &result, place);
    buffer_free(&summary);
    buffer_free(&description);
    free(key);
}

static void write_result(sarif_log *log, const map *program, const finding *found)
{
    const kept_use *use = nearest_use(log, program, found);
    buffer location = {0};
    sarif_place place =
        place_of(use ? use->method->owner : found->problem->referrer, use, &location);

    begin_result(log, found, &place);
    write_uses(log, found->problem->uses);
    if (found->path.calls || found->path.list)
        write_code_flow(log, &found->path);
    sarif_end_result(log);
    buffer_free(&location);
}

void print_sarif(buffer *out, const link_report *report, const sarif_options *options)
{
    sarif_log log;

    sarif_begin(&log, out, options->source_roots);
    for (size_t i = 0; i < report->finding_count; i++)
        if (options->shows_all || is_error(&report->findings[i]))
            write_result(&log, &report->class_names, &report->findings[i]);
    sarif_end(&log, options->is_complete);
}
