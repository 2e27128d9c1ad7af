/* cpool check: would the JVM accept these class files? */
#include "cli/output.h"
#include "cli/scan.h"
#include "text/escape.h"
#include "text/json.h"

#include <cpool/classfile.h>

/* A message quotes names as the class file has them. */
static encoded_text message_of(const cpool_error *error)
{
    return from_mutf8(cpool_bytes_of(error->message));
}

static void write_problem_json(scanned_class *subject, const cpool_error *error)
{
    json line = json_begin_line(subject->out, "problem");

    json_string(&line, "error", cpool_error_java_name(error->kind));
    json_string(&line, "source", subject->location);
    json_unsigned(&line, "offset", error->offset);
    json_text(&line, "message", message_of(error));
    json_end_line(&line);
}

static void write_problem_text(scanned_class *subject, const cpool_error *error)
{
    add_escaped(subject->out, from_c_string(subject->location));
    buffer_printf(subject->out, ": %s at byte %zu: ", cpool_error_java_name(error->kind),
                  error->offset);
    add_escaped(subject->out, message_of(error));
    buffer_add_char(subject->out, '\n');
}

static void check_class(void *context, scanned_class *subject)
{
    const bool *as_json = context;
    cpool_classfile file;
    cpool_error error;

    if (cpool_classfile_parse_checked(&file, subject->bytes, CPOOL_NEWEST_MAJOR, subject->arena,
                                      &error))
        return;
    if (!cpool_error_java_name(error.kind)) {
        scan_fail_with(subject, &error);
        return;
    }
    subject->findings++;
    if (*as_json)
        write_problem_json(subject, &error);
    else
        write_problem_text(subject, &error);
}

static void print_summary(scan_totals totals, bool as_json)
{
    buffer out = {0};

    if (as_json) {
        json line = json_begin_line(&out, "summary");
        json_unsigned(&line, "classes", totals.classes);
        json_unsigned(&line, "problems", totals.findings);
        if (totals.failures > 0)
            json_unsigned(&line, "unread", totals.failures);
        json_end_line(&line);
    } else {
        buffer_add_count(&out, totals.classes, "class", "classes");
        buffer_add_string(&out, ", ");
        buffer_add_count(&out, totals.findings, "problem", "problems");
        if (totals.failures > 0) {
            buffer_add_string(&out, "; ");
            buffer_add_count(&out, totals.failures, "file", "files");
            buffer_add_string(&out, " could not be read");
        }
        buffer_add_char(&out, '\n');
    }
    output_write(out.data, out.size);
    buffer_free(&out);
}

static int run_check(const arguments *args)
{
    bool as_json = option_given(args, "--json");
    scan_job job = {.visit = check_class, .context = &as_json};

    if (!option_threads(args, &job.threads))
        return STATUS_TROUBLE;
    scan_totals totals = scan_inputs(command_operands(args), &job);
    print_summary(totals, as_json);
    scan_require_classes(&totals);
    if (totals.failures > 0)
        return STATUS_TROUBLE;
    return totals.findings > 0 ? STATUS_FINDINGS : STATUS_OK;
}

static const command_example check_examples[] = {
    {"Check what a bytecode generator wrote", "cpool check build/classes"},
    {"Check an application and the jars inside it", "cpool check --json app.war"},
    {0},
};

const command check_command = {
    .name = "check",
    .synopsis = "INPUT...",
    .summary = "would the JVM accept these class files?",
    .description = "Makes the format and version checks that HotSpot 25 makes in defineClass, and "
                   "gives the first fault of each refused class with its byte offset. Bytecode and "
                   "supertypes are not judged. Exits 1 if a class is refused, and 2 if an input "
                   "could not be read or there is no class at all.",
    .options = {scan_options},
    .examples = check_examples,
    .run = run_check,
};
