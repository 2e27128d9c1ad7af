/* From the options to what the explainer is asked for. */
#include "cli/run/explain_options.h"

#include "cli/output.h"
#include "support/escape.h"
#include "support/memory.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

const option_spec explain_options[] = {
    {.name = "--explain",
     .help = "Give the reason for each intern(), and each == and != of strings or boxes, "
             "on standard error."},
    {.name = "--at",
     .argument = "[FILE:]LINE",
     .help = "Show variables, runtime pools, heap and StringTable before the line first runs. "
             "Repeatable."},
    {.name = "--trace", .argument = "FILE", .help = "Write every event as JSON Lines."},
    {.name = "--html",
     .argument = "FILE",
     .help = "Write one self-contained page that steps through the run."},
    {.name = "--full-text",
     .help = "Keep long strings whole. Default: 1,000 characters in --trace, and 200 in --html."},
    {.name = "--source-path",
     .argument = "PATH",
     .help = "Folders and jars in which --explain and --html look for source files first."},
    {0},
};

/* Where a project keeps its sources, seen from its top folder. */
#define USUAL_SOURCE_FOLDERS ".:src:src/main/java"

const char *explain_option_given(const arguments *args)
{
    for (const option_spec *option = explain_options; option->name; option++)
        if (option_given(args, option->name))
            return option->name;
    return NULL;
}

/* A class file knows its source by the last part of the path alone. */
static bool parse_breakpoint(const char *spelled, breakpoint *parsed)
{
    const char *colon = strrchr(spelled, ':');
    const char *digits = colon ? colon + 1 : spelled;
    char *end;
    long line = strtol(digits, &end, 10);

    *parsed = (breakpoint){.spelled = spelled, .line = (int32_t)line};
    if (colon) {
        const char *name = colon;
        while (name > spelled && name[-1] != '/')
            name--;
        add_mutf8(&parsed->file, from_utf8(cpool_bytes_at(name, (size_t)(colon - name))));
    }
    return isdigit((unsigned char)*digits) && *end == '\0' && line >= 1 && line <= UINT16_MAX;
}

static bool parse_breakpoints(explain_request *request, const arguments *args)
{
    word_list lines = option_values(args, "--at");

    request->breakpoints = must_allocate_zeroed(lines.count, sizeof *request->breakpoints);
    for (size_t i = 0; i < lines.count; i++) {
        if (!parse_breakpoint(lines.words[i], &request->breakpoints[request->breakpoint_count++])) {
            (void)usage_error(args, "--at takes a line such as 9 or Main.java:9, not '%s'",
                              lines.words[i]);
            return false;
        }
    }
    return true;
}

static bool find_sources(source_finder *sources, const arguments *args, program *subject,
                         const char *class_path)
{
    const char *source_path = option_value(args, "--source-path");

    if (!add_source_roots(sources, source_path)) {
        (void)usage_error(args, "--source-path takes folders and jars, and cannot open all of '%s'",
                          source_path);
        return false;
    }
    if (subject->source.path) {
        set_compiled_file(sources, subject->source.path, buffer_string(&subject->source.copy),
                          buffer_bytes(&subject->source.outline.package),
                          buffer_bytes(&subject->source.text));
        (void)add_source_root(
            sources, subject->source.root.size > 0 ? buffer_string(&subject->source.root) : ".");
    } else if (subject->container &&
               cpool_container_kind_of(subject->container) != CPOOL_CONTAINER_CLASS) {
        (void)add_source_root(sources, cpool_container_location(subject->container));
    }
    (void)add_source_roots(sources, class_path);
    (void)add_source_roots(sources, USUAL_SOURCE_FOLDERS);
    return true;
}

/* `cpool run --html A.java B.java` has lost an argument, and must not cost the user A.java. */
static bool names_a_program(const char *path)
{
    static const char *const endings[] = {".java", ".class", ".jar"};

    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (cpool_bytes_ends_with(cpool_bytes_of(path), endings[i]))
            return true;
    return false;
}

static bool open_sink(sink *file, const arguments *args, const char *option)
{
    const char *path = option_value(args, option);

    if (!path)
        return true;
    if (names_a_program(path)) {
        diagnose("%s: %s takes the file to write, and this is named like a program", path, option);
        return false;
    }
    *file = (sink){.path = path, .stream = fopen(path, "ab")};
    if (!file->stream)
        diagnose("%s: %s", path, strerror(errno));
    return file->stream != NULL;
}

static bool close_sink(sink *file)
{
    if (file->stream && fclose(file->stream) != 0 && !file->error)
        file->error = errno;
    buffer_free(&file->pending);
    if (file->error)
        diagnose("%s: %s", file->path, strerror(file->error));
    return !file->error;
}

static bool sinks_share_a_file(const sink *first, const sink *second)
{
    struct stat one;
    struct stat other;

    return first->stream && second->stream && fstat(fileno(first->stream), &one) == 0 &&
           fstat(fileno(second->stream), &other) == 0 && S_ISREG(one.st_mode) &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool open_request(explain_request *request, const arguments *args, program *subject,
                  const vm_options *options)
{
    *request = (explain_request){.main_class = buffer_string(&subject->main_class),
                                 .literals = options->literals,
                                 .has_full_text = option_given(args, "--full-text"),
                                 .gives_reasons = option_given(args, "--explain")};
    if (!parse_breakpoints(request, args) ||
        !find_sources(&request->sources, args, subject, options->class_path) ||
        !open_sink(&request->trace, args, "--trace") || !open_sink(&request->page, args, "--html"))
        return false;
    if (sinks_share_a_file(&request->trace, &request->page)) {
        (void)usage_error(args, "--trace and --html name the same file");
        return false;
    }
    return true;
}

bool close_request(explain_request *request)
{
    for (size_t i = 0; i < request->breakpoint_count; i++) {
        breakpoint *point = &request->breakpoints[i];

        if (point->why_missed)
            diagnose("--at %s: %s", point->spelled, point->why_missed);
        buffer_free(&point->file);
    }
    free(request->breakpoints);
    free_sources(&request->sources);

    bool has_trace = close_sink(&request->trace);
    return close_sink(&request->page) && has_trace;
}
