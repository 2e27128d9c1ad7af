/* Writes the parts of a SARIF log that every command shares. */
#include "cli/gate/sarif.h"

#include "cli/output.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <ctype.h>
#include <stdlib.h>

#define SCHEMA \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

typedef struct used_rule {
    size_t index;
    char *id, *summary, *description, *help;
} used_rule;

/* Takes the log's text. To a viewer, {0} would be a placeholder and [a](b) a link. */
static void write_text(sarif_log *log, const char *key)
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

void sarif_write_message(sarif_log *log)
{
    write_text(log, "message");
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

void sarif_write_outermost_file(sarif_log *log, const char *location)
{
    const char *inside = strstr(location, "!/");
    size_t size = inside ? (size_t)(inside - location) : strlen(location);

    write_file(log, cpool_bytes_at(location, size), NULL, 0);
}

void sarif_write_place(sarif_log *log, const sarif_place *place)
{
    const source_file *source =
        source_file_of(&log->sources, place->class_name, place->source_name);
    json *writer = &log->writer;

    if (source)
        write_file(log, cpool_bytes_of(source->path), source->is_found ? NULL : "SRCROOT",
                   place->line);
    else if (place->location)
        sarif_write_outermost_file(log, place->location);
    add_class_name(&log->text, place->class_name);
    if (place->method_name.size > 0) {
        buffer_add_char(&log->text, '.');
        add_escaped(&log->text, from_mutf8(place->method_name));
    }
    json_begin_array(writer, "logicalLocations");
    json_begin_object(writer, NULL);
    json_string(writer, "fullyQualifiedName", buffer_string(&log->text));
    json_string(writer, "kind", place->method_name.size > 0 ? "function" : "type");
    json_end_object(writer);
    json_end_array(writer);
    log->text.size = 0;
    flush_if_large(writer->out);
}

static size_t rule_index(sarif_log *log, const sarif_rule *rule)
{
    used_rule *used = map_find(&log->rules, cpool_bytes_of(rule->id));

    if (!used) {
        used = map_add(&log->rules, cpool_bytes_of(rule->id), sizeof *used);
        *used = (used_rule){log->rules.count - 1, must_copy_string(rule->id),
                            must_copy_string(rule->summary), must_copy_string(rule->description),
                            must_copy_string(rule->help)};
    }
    return used->index;
}

static void write_status(json *writer, const sarif_result *result)
{
    json_string(writer, "level", result->level);
    json_begin_array(writer, "suppressions");
    if (result->suppression) {
        json_begin_object(writer, NULL);
        json_string(writer, "kind", "external");
        json_string(writer, "justification", result->suppression);
        json_end_object(writer);
    }
    json_end_array(writer);
    json_begin_object(writer, "properties");
    json_string(writer, "status", result->status);
    json_end_object(writer);
}

void sarif_begin_result(sarif_log *log, const sarif_result *result, const sarif_place *place)
{
    json *writer = &log->writer;

    json_begin_object(writer, NULL);
    json_string(writer, "ruleId", result->rule.id);
    json_unsigned(writer, "ruleIndex", rule_index(log, &result->rule));
    write_status(writer, result);
    sarif_write_message(log);
    json_begin_object(writer, "partialFingerprints");
    json_string(writer, "baselineLine/v1", result->key);
    json_end_object(writer);
    json_begin_array(writer, "locations");
    json_begin_object(writer, NULL);
    sarif_write_place(log, place);
    json_end_object(writer);
    json_end_array(writer);
}

void sarif_end_result(sarif_log *log)
{
    json_end_object(&log->writer);
}

/* Frees the sentence. */
static void write_sentence(sarif_log *log, const char *key, char *sentence)
{
    buffer_add_string(&log->text, sentence);
    write_text(log, key);
    free(sentence);
}

static void write_tool(sarif_log *log)
{
    json *writer = &log->writer;

    json_begin_object(writer, "tool");
    json_begin_object(writer, "driver");
    json_string(writer, "name", "cpool");
    json_string(writer, "version", CPOOL_VERSION);
    json_begin_array(writer, "rules");
    for (size_t i = 0; i < log->rules.count; i++) {
        used_rule *rule = log->rules.records[i];

        json_begin_object(writer, NULL);
        json_string(writer, "id", rule->id);
        free(rule->id);
        write_sentence(log, "shortDescription", rule->summary);
        write_sentence(log, "fullDescription", rule->description);
        write_sentence(log, "help", rule->help);
        json_end_object(writer);
    }
    json_end_array(writer);
    json_end_object(writer);
    json_end_object(writer);
}

void sarif_begin(sarif_log *log, buffer *out, word_list source_roots)
{
    json *writer = &log->writer;

    *log = (sarif_log){.writer.out = out, .sources = source_files_new(source_roots)};
    json_begin_object(writer, NULL);
    json_string(writer, "$schema", SCHEMA);
    json_string(writer, "version", "2.1.0");
    json_begin_array(writer, "runs");
    json_begin_object(writer, NULL);
    json_begin_array(writer, "results");
}

void sarif_end(sarif_log *log, bool is_complete)
{
    json *writer = &log->writer;

    json_end_array(writer);
    write_tool(log);
    json_begin_array(writer, "invocations");
    json_begin_object(writer, NULL);
    json_bool(writer, "executionSuccessful", is_complete);
    json_end_object(writer);
    json_end_array(writer);
    json_end_object(writer);
    json_end_array(writer);
    json_end_line(writer);
    source_files_free(&log->sources);
    map_free(&log->rules);
    buffer_free(&log->text);
}
