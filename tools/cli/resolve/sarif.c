/* Writes a SARIF 2.1.0 log: one run, a rule for each error, and a result for each problem. */
#include "cli/resolve/sarif.h"

#include "cli/resolve/baseline.h"
#include "cli/resolve/source_files.h"
#include "support/escape.h"
#include "support/json.h"
#include "support/spelling.h"

#include <cpool/attributes.h>
#include <ctype.h>
#include <stdlib.h>

#define SCHEMA \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

typedef struct sarif_log {
    json writer;
    source_files sources;
    buffer text; /* the message or the URI that is being built */
    cpool_error_kind rules[CPOOL_ERROR_KIND_COUNT];
    size_t rule_count;
} sarif_log;

/* Takes the log's text. To a viewer, {0} would be a placeholder and [a](b) a link. */
static void write_message(sarif_log *log, const char *key)
{
    buffer plain = {0};

    for (const char *at = buffer_string(&log->text); *at; at++) {
        buffer_add_char(&plain, *at);
        if (*at == '{' || *at == '}')
            buffer_add_char(&plain, *at);
        else if (at[0] == ']' && at[1] == '(')
            buffer_add_char(&plain, ' ');
    }
    json_begin_object(&log->writer, key);
    json_string(&log->writer, "text", buffer_string(&plain));
    json_end_object(&log->writer);
    buffer_free(&plain);
    log->text.size = 0;
}

static void add_uri(buffer *out, cpool_bytes path)
{
    if (cpool_bytes_starts_with(path, "/"))
        buffer_add_string(out, "file://");
    for (size_t i = 0; i < path.size; i++) {
        if (isalnum(path.data[i]) || (path.data[i] && strchr("/-._~$", path.data[i])))
            buffer_add_char(out, (char)path.data[i]);
        else
            buffer_printf(out, "%%%02X", path.data[i]);
    }
}

static void write_file(sarif_log *log, cpool_bytes path, const char *base, int32_t line)
{
    json *writer = &log->writer;

    add_uri(&log->text, path);
    json_begin_object(writer, "physicalLocation");
    json_begin_object(writer, "artifactLocation");
    json_string(writer, "uri", buffer_string(&log->text));
    if (base)
        json_string(writer, "uriBaseId", base);
    json_end_object(writer);
    if (line > 0) {
        json_begin_object(writer, "region");
        json_int(writer, "startLine", line);
        json_end_object(writer);
    }
    json_end_object(writer);
    log->text.size = 0;
}

/* What is inside an archive has no URI, so the outermost file stands for it. */
static void write_outermost_file(sarif_log *log, const char *location)
{
    const char *inside = strstr(location, "!/");
    size_t size = inside ? (size_t)(inside - location) : strlen(location);

    write_file(log, cpool_bytes_at(location, size), NULL, CPOOL_NO_LINE);
}

/* The members of a location. Without a `use`, it is the class as a whole. */
static void write_place(sarif_log *log, const cpool_class *type, const cpool_use *use)
{
    const source_file *source = source_file_of(&log->sources, type);
    json *writer = &log->writer;

    if (source->path) {
        write_file(log, cpool_bytes_of(source->path), source->is_found ? NULL : "SRCROOT",
                   use ? use->line : CPOOL_NO_LINE);
    } else if (type->origin.container) {
        buffer location = {0};

        add_location(&location, &type->origin);
        write_outermost_file(log, buffer_string(&location));
        buffer_free(&location);
    }
    add_class_name(&log->text, type->name);
    if (use) {
        buffer_add_char(&log->text, '.');
        add_escaped(&log->text, from_mutf8(cpool_declaration_name(use->method)));
    }
    json_begin_array(writer, "logicalLocations");
    json_begin_object(writer, NULL);
    json_string(writer, "fullyQualifiedName", buffer_string(&log->text));
    json_string(writer, "kind", use ? "function" : "type");
    json_end_object(writer);
    json_end_array(writer);
    log->text.size = 0;
}

/* A library's source is not at hand, so its problem is shown where the program calls into it. */
static void write_location(sarif_log *log, const cpool_problem *problem, const cpool_path *path)
{
    const cpool_use *use = problem->uses;
    const cpool_class *type = use ? use->method->owner : problem->referrer;
    unsigned to_beat = source_nearness(&log->sources, type);

    for (const cpool_use *call = path->calls; call; call = call->next) {
        unsigned nearness = source_nearness(&log->sources, call->method->owner);

        if (nearness > to_beat || (nearness == to_beat && use != problem->uses)) {
            use = call;
            type = call->method->owner;
            to_beat = nearness;
        }
    }
    json_begin_array(&log->writer, "locations");
    json_begin_object(&log->writer, NULL);
    write_place(log, type, use);
    json_end_object(&log->writer);
    json_end_array(&log->writer);
}

static void write_use(sarif_log *log, const cpool_use *use)
{
    write_place(log, use->method->owner, use);
    add_use(&log->text, use);
    write_message(log, "message");
    flush_if_large(log->writer.out);
}

static void write_uses(sarif_log *log, const cpool_use *use)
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
static void write_step(sarif_log *log, const cpool_path *path, const cpool_use *call)
{
    json_begin_object(&log->writer, NULL);
    json_begin_object(&log->writer, "location");
    if (call) {
        write_use(log, call);
    } else {
        write_outermost_file(log, path->list);
        buffer_add_string(&log->text, "named in ");
        add_escaped(&log->text, from_c_string(path->list));
        write_message(log, "message");
    }
    json_end_object(&log->writer);
    json_end_object(&log->writer);
}

static void write_code_flow(sarif_log *log, const cpool_path *path)
{
    json *writer = &log->writer;

    json_begin_array(writer, "codeFlows");
    json_begin_object(writer, NULL);
    json_begin_array(writer, "threadFlows");
    json_begin_object(writer, NULL);
    json_begin_array(writer, "locations");
    if (path->list)
        write_step(log, path, NULL);
    for (const cpool_use *call = path->calls; call; call = call->next)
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
    const cpool_problem *problem = found->problem;
    const cpool_explanation *why = &found->explanation;

    buffer_printf(out, "%s: ", cpool_error_java_name(problem->kind));
    add_escaped(out, from_mutf8(cpool_bytes_of(problem->message)));
    buffer_add_string(out, found->is_at_launch ? ", at the launch of " : ", in ");
    add_class_name(out, problem->referrer->name);
    add_jar_after(out, " of ", problem->referrer->origin.container);
    if (problem->culprit_origin.container) {
        buffer_add_string(out, ". ");
        add_class_name(out, problem->culprit);
        if (why->is_platform)
            buffer_add_string(out, " comes from the JDK");
        else
            add_jar_after(out, " comes from ", problem->culprit_origin.container);
    }
    if (why->nearest) {
        buffer_add_string(out, ", which has ");
        add_member(out, why->nearest->owner->name, cpool_declaration_name(why->nearest),
                   cpool_declaration_descriptor(why->nearest), SPELL_FULL);
    }
    if (why->note) {
        buffer_add_string(out, ". ");
        add_escaped(out, from_c_string(why->note));
    }
    add_jar_after(out, ". A copy that works is shadowed, in ", why->shadowed);
    buffer_add_char(out, '.');
}

static bool is_suppressed(const finding *found)
{
    return found->status == FINDING_IGNORED || found->status == FINDING_IN_BASELINE;
}

static void write_status(json *writer, const finding *found)
{
    bool is_error = found->status == CPOOL_STATUS_LIVE || is_suppressed(found);

    json_string(writer, "level", is_error ? "error" : "note");
    json_begin_array(writer, "suppressions");
    if (is_suppressed(found)) {
        json_begin_object(writer, NULL);
        json_string(writer, "kind", "external");
        json_string(writer, "justification",
                    found->status == FINDING_IGNORED ? "It matches --ignore."
                                                     : "The baseline lists it.");
        json_end_object(writer);
    }
    json_end_array(writer);
    json_begin_object(writer, "properties");
    json_string(writer, "status", status_name(found->status));
    json_end_object(writer);
}

static size_t rule_index(sarif_log *log, cpool_error_kind kind)
{
    for (size_t i = 0; i < log->rule_count; i++)
        if (log->rules[i] == kind)
            return i;
    log->rules[log->rule_count] = kind;
    return log->rule_count++;
}

static void write_result(sarif_log *log, const finding *found)
{
    const cpool_problem *problem = found->problem;
    const cpool_path *path = &found->path;
    char *key = baseline_key(problem);
    json *writer = &log->writer;

    json_begin_object(writer, NULL);
    json_string(writer, "ruleId", cpool_error_java_name(problem->kind));
    json_unsigned(writer, "ruleIndex", rule_index(log, problem->kind));
    write_status(writer, found);
    add_description(&log->text, found);
    write_message(log, "message");
    json_begin_object(writer, "partialFingerprints");
    json_string(writer, "baselineLine/v1", key);
    json_end_object(writer);
    write_location(log, problem, path);
    write_uses(log, problem->uses);
    if (path->calls || path->list)
        write_code_flow(log, path);
    json_end_object(writer);
    flush_if_large(writer->out);
    free(key);
}

static void write_tool(sarif_log *log)
{
    json *writer = &log->writer;

    json_begin_object(writer, "tool");
    json_begin_object(writer, "driver");
    json_string(writer, "name", "cpool");
    json_string(writer, "version", CPOOL_VERSION);
    json_begin_array(writer, "rules");
    for (size_t i = 0; i < log->rule_count; i++) {
        const char *name = cpool_error_java_name(log->rules[i]);

        json_begin_object(writer, NULL);
        json_string(writer, "id", name);
        buffer_printf(&log->text, "The JVM would throw %s.", name);
        write_message(log, "shortDescription");
        buffer_printf(&log->text, "Loading or linking fails with %s on this class path.", name);
        write_message(log, "fullDescription");
        buffer_add_string(&log->text, "Put the versions that the code was compiled against on the "
                                      "class path, or record the problem with --write-baseline.");
        write_message(log, "help");
        json_end_object(writer);
    }
    json_end_array(writer);
    json_end_object(writer);
    json_end_object(writer);
}

void print_sarif(buffer *out, const link_report *report, const sarif_options *options)
{
    sarif_log log = {.writer.out = out, .sources = source_files_new(report, options->source_roots)};
    json *writer = &log.writer;

    json_begin_object(writer, NULL);
    json_string(writer, "$schema", SCHEMA);
    json_string(writer, "version", "2.1.0");
    json_begin_array(writer, "runs");
    json_begin_object(writer, NULL);
    json_begin_array(writer, "results");
    for (size_t i = 0; i < report->finding_count; i++) {
        const finding *found = &report->findings[i];

        if (options->shows_all || found->status == CPOOL_STATUS_LIVE || is_suppressed(found))
            write_result(&log, found);
    }
    json_end_array(writer);
    write_tool(&log);
    json_begin_array(writer, "invocations");
    json_begin_object(writer, NULL);
    json_bool(writer, "executionSuccessful", options->is_complete);
    json_end_object(writer);
    json_end_array(writer);
    json_end_object(writer);
    json_end_array(writer);
    json_end_line(writer);
    source_files_free(&log.sources);
    buffer_free(&log.text);
}
