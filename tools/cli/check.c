/* cpool check: would the JVM accept these class files? */
#include "classfile/base/fail.h"
#include "classfile/base/releases.h"
#include "classfile/spelling.h"
#include "cli/output.h"
#include "cli/scan/scan.h"
#include "constpool/classpath/names.h"
#include "support/escape.h"
#include "support/json.h"
#include "support/memory.h"

#include <cpool/verify.h>

/* The newest two have not been recorded, and get the rules of the last that has. */
#define EACH_JUDGE(X) EACH_RELEASE(X) X(26) X(27)

static const unsigned judges[] = {EACH_JUDGE(RELEASE_ITEM)};

typedef struct check_settings {
    unsigned release;
    bool as_json;
    bool verifies;
} check_settings;

/* A message quotes names as the class file has them. */
static encoded_text message_of(const cpool_error *error)
{
    return from_mutf8(cpool_bytes_of(error->message));
}

static void write_problem_json(scanned_class *subject, const cpool_error *error, bool in_verify)
{
    json line = json_begin_line(subject->out, "problem");

    json_string(&line, "error", cpool_error_java_name(error->kind));
    if (in_verify)
        json_string(&line, "phase", "verify");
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

/* A jar may hold classes for later releases, in places where this one never looks. */
static bool is_for_later_release(const char *location, unsigned release)
{
    enum {
        FIRST_WITH_MODULES = 9
    };
    const char *entry = strrchr(location, '!');
    cpool_bytes path = cpool_bytes_of(entry && entry[1] == '/' ? entry + 2 : "");

    if (cpool_strip_release_folder(&path) > release)
        return true;
    return release < FIRST_WITH_MODULES &&
           cpool_bytes_ends_with(cpool_bytes_of(location), "/module-info.class");
}

static bool verify(const cpool_classfile *file, unsigned release, cpool_error *error)
{
    cpool_verify_failure failure;

    if (cpool_verify(file, release, NULL, &failure))
        return true;
    if (failure.error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        out_of_memory();
    phrase method =
        cpool_spelled(cpool_classfile_name(file), cpool_member_name(file, failure.method),
                      cpool_member_descriptor(file, failure.method));
    return cpool_fail(error, failure.error.kind, failure.error.offset, "%s, at offset %zu of %s",
                      failure.error.message, failure.pc, method.text);
}

static void check_class(void *context, scanned_class *subject)
{
    const check_settings *settings = context;
    cpool_classfile file;
    cpool_error error;

    bool is_defined = cpool_classfile_parse_checked(
        &file, subject->bytes, CPOOL_MAJOR_OF_RELEASE(settings->release), subject->arena, &error);
    if (is_defined && (!settings->verifies || verify(&file, settings->release, &error)))
        return;
    if (error.kind == CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION &&
        is_for_later_release(subject->location, settings->release))
        return;
    if (!cpool_error_java_name(error.kind)) {
        scan_fail_with(subject, &error);
        return;
    }
    subject->findings++;
    if (settings->as_json)
        write_problem_json(subject, &error, is_defined);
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
    int choice = -1;

    if (!option_choice(args, "--java", &choice))
        return STATUS_TROUBLE;
    check_settings settings = {choice < 0 ? CPOOL_RELEASE_OF_MAJOR(CPOOL_NEWEST_MAJOR)
                                          : judges[choice],
                               option_given(args, "--json"), !option_given(args, "--no-verify")};
    scan_job job = {.visit = check_class, .context = &settings};
    if (!option_threads(args, &job.threads))
        return STATUS_TROUBLE;
    scan_totals totals = scan_inputs(command_operands(args), &job);
    print_summary(totals, settings.as_json);
    scan_require_classes(&totals);
    if (totals.failures > 0)
        return STATUS_TROUBLE;
    return totals.findings > 0 ? STATUS_FINDINGS : STATUS_OK;
}

static const option_spec check_options[] = {
    {.name = "--java",
     .argument = &(EACH_JUDGE(RELEASE_CHOICE))[1],
     .help = "Whose verdict to give. Default: 27."},
    {.name = "--no-verify",
     .help = "Give defineClass's verdict alone, and leave bytecode unverified."},
    {0},
};

static const command_example check_examples[] = {
    {"Check what a bytecode generator wrote", "cpool check build/classes"},
    {"Would Java 11 load all of this, nested jars included?", "cpool check --java 11 app.war"},
    {0},
};

const command check_command = {
    .name = "check",
    .synopsis = "[--java N] [--no-verify] INPUT...",
    .summary = "would the JVM accept these class files?",
    .description =
        "Makes HotSpot's format and version checks, and verifies bytecode as far as that "
        "needs no other class. Gives the first fault of each refused class with its byte "
        "offset. Exits 1 if a class is refused, and 2 if an input could not be read or "
        "there is no class at all.",
    .options = {check_options, scan_options},
    .examples = check_examples,
    .run = run_check,
};
