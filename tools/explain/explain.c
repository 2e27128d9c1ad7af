/* Reads the options, and hands each event to the outputs that they ask for. */
#include "explain/explain.h"

#include "cli/output.h"
#include "explain/page.h"
#include "explain/report.h"
#include "explain/sink.h"
#include "explain/state.h"
#include "explain/trace.h"
#include "interp/runtime/class_names.h"
#include "support/escape.h"
#include "support/memory.h"

#include <ctype.h>
#include <stdlib.h>

const option_spec explain_options[] = {
    {.name = "--explain",
     .help = "Give the reason for each string ==, != and intern(), on standard error."},
    {.name = "--at",
     .argument = "[FILE:]LINE",
     .help = "Show variables, runtime pools, heap and StringTable before the line first runs. "
             "Repeatable."},
    {.name = "--trace", .argument = "FILE", .help = "Write every event as JSON Lines."},
    {.name = "--html",
     .argument = "FILE",
     .help = "Write one self-contained page that steps through the run."},
    {.name = "--source-path",
     .argument = "PATH",
     .help = "Folders and jars in which --explain and --html look for source files first."},
    {0},
};

/* Where a project keeps its sources, seen from its top folder. */
#define USUAL_SOURCE_FOLDERS ".:src:src/main/java"

typedef struct stop {
    const char *spelled;
    buffer file; /* modified UTF-8; empty for that of the main class */
    int32_t line;
    bool is_reached;
} stop;

struct explainer {
    narrator teller;
    buffer main_class; /* in internal form */
    cpool_bytes main_file;
    bool has_run;
    bool explains;
    report reasons;
    stop *stops;
    size_t stop_count;
    sink trace_file;
    sink page_file;
    page viewer;
};

const char *explain_option_given(const arguments *args)
{
    for (const option_spec *option = explain_options; option->name; option++)
        if (option_given(args, option->name))
            return option->name;
    return NULL;
}

/* A class file knows its source by the last part of the path alone. */
static bool parse_stop(const char *spelled, stop *parsed)
{
    const char *colon = strrchr(spelled, ':');
    const char *digits = colon ? colon + 1 : spelled;
    char *end;
    long line = strtol(digits, &end, 10);

    *parsed = (stop){.spelled = spelled, .line = (int32_t)line};
    if (colon) {
        const char *name = colon;
        while (name > spelled && name[-1] != '/')
            name--;
        add_mutf8(&parsed->file, from_utf8(cpool_bytes_at(name, (size_t)(colon - name))));
    }
    return isdigit((unsigned char)*digits) && *end == '\0' && line >= 1 && line <= UINT16_MAX;
}

static bool parse_stops(explainer *self, const arguments *args)
{
    word_list lines = option_values(args, "--at");

    self->stops = must_allocate_zeroed(lines.count, sizeof *self->stops);
    for (size_t i = 0; i < lines.count; i++) {
        if (!parse_stop(lines.words[i], &self->stops[self->stop_count++])) {
            (void)usage_error(args, "--at takes a line such as 9 or Main.java:9, not '%s'",
                              lines.words[i]);
            return false;
        }
    }
    return true;
}

static bool is_stop_at(const explainer *self, const stop *wanted, const place *at)
{
    return at->line == wanted->line &&
           cpool_bytes_equal(cpool_classfile_source_file(at->method->owner->file),
                             wanted->file.size > 0 ? buffer_bytes(&wanted->file) : self->main_file);
}

static void show_state_if_asked(explainer *self, const place *at)
{
    bool is_due = false;

    for (size_t i = 0; i < self->stop_count; i++)
        if (!self->stops[i].is_reached && is_stop_at(self, &self->stops[i], at))
            is_due = self->stops[i].is_reached = true;
    if (is_due) {
        buffer text = {0};

        add_state(&text, &self->teller, at);
        show_on_terminal(&text);
        buffer_free(&text);
    }
}

static void show_folded(void *context, const place *at, const reason *why)
{
    explainer *self = context;

    if (self->explains)
        report_reason(&self->reasons, at, why);
    if (self->page_file.stream)
        page_folded(&self->viewer, at, why);
}

static void on_step(explainer *self, const place *at, bool is_first_visit)
{
    self->has_run = true;
    report_flush(&self->reasons);
    if (!is_first_visit)
        return;
    show_state_if_asked(self, at);
    if (self->explains || self->page_file.stream)
        find_folded_comparisons(&self->teller, at, show_folded, self);
}

static void on_event(void *context, const event *happened)
{
    explainer *self = context;
    event_type type = happened->type;

    if (self->trace_file.stream && type != EVENT_STEP && type != EVENT_END) {
        json writer = {.out = &self->trace_file.pending};

        json_begin_object(&writer, NULL);
        write_event(&writer, happened, SIZE_MAX);
        json_end_line(&writer);
        sink_drain_if_full(&self->trace_file);
    }
    if (self->page_file.stream && !self->viewer.is_cut) {
        page_event(&self->viewer, &self->teller, happened);
        sink_drain_if_full(&self->page_file);
    }
    if (type == EVENT_STEP)
        on_step(self, happened->at, happened->is_first_visit);
    else if (self->explains && (type == EVENT_COMPARE || type == EVENT_INTERN))
        report_event(&self->reasons, &self->teller, happened);
    else if (type == EVENT_LOAD &&
             cpool_bytes_equal(happened->loaded->name, buffer_bytes(&self->main_class)))
        self->main_file = cpool_classfile_source_file(happened->loaded->file);
}

static bool open_files(explainer *self, const arguments *args)
{
    const char *trace_path = option_value(args, "--trace");
    const char *page_path = option_value(args, "--html");

    if ((trace_path && !sink_open(&self->trace_file, "--trace", trace_path)) ||
        (page_path && !sink_open(&self->page_file, "--html", page_path)))
        return false;
    if (sinks_share_a_file(&self->trace_file, &self->page_file)) {
        (void)usage_error(args, "--trace and --html name the same file");
        return false;
    }
    self->viewer.out = &self->page_file.pending;
    if (page_path)
        page_begin(&self->viewer);
    return true;
}

static bool describe_program(explainer *self, const arguments *args,
                             const explained_program *program)
{
    source_finder *sources = &self->teller.sources;
    const char *source_path = option_value(args, "--source-path");

    add_internal_name(&self->main_class, from_c_string(program->main_class));
    if (!add_source_roots(sources, source_path)) {
        (void)usage_error(args, "--source-path takes folders and jars, and cannot open all of '%s'",
                          source_path);
        return false;
    }
    if (program->source_file)
        set_compiled_file(sources, program->source_file);
    (void)add_source_roots(sources, program->class_path);
    (void)add_source_roots(sources, USUAL_SOURCE_FOLDERS);
    return true;
}

/* Returns whether both files were written. */
static bool release(explainer *self)
{
    bool has_trace = sink_close(&self->trace_file);
    bool has_page = sink_close(&self->page_file);

    for (size_t i = 0; i < self->stop_count; i++)
        buffer_free(&self->stops[i].file);
    free(self->stops);
    recorder_destroy(self->teller.run);
    free_sources(&self->teller.sources);
    map_free(&self->teller.foldings_told);
    buffer_free(&self->main_class);
    free(self);
    return has_trace && has_page;
}

explainer *explainer_open(const arguments *args, const explained_program *program)
{
    explainer *self = must_allocate_zeroed(1, sizeof *self);

    self->teller.run = recorder_create(on_event, self);
    self->explains = option_given(args, "--explain");
    int timing = LITERALS_AT_LDC;
    if (!option_choice(args, "--literals", &timing) || !parse_stops(self, args) ||
        !describe_program(self, args, program) || !open_files(self, args)) {
        (void)release(self);
        return NULL;
    }
    self->teller.literals = (literal_timing)timing;
    return self;
}

vm_observer *explainer_observer(explainer *self)
{
    return recorder_observer(self->teller.run);
}

bool explainer_close(explainer *self)
{
    if (self->explains && self->has_run && self->reasons.told.count == 0 &&
        self->teller.foldings_told.count == 0)
        buffer_add_string(&self->reasons.pending,
                          "cpool: nothing to explain: no string ==, != or intern() ran\n");
    report_finish(&self->reasons);
    for (size_t i = 0; i < self->stop_count && self->has_run; i++)
        if (!self->stops[i].is_reached)
            diagnose("--at %s: %s", self->stops[i].spelled,
                     self->main_file.data ? "no code of that line ran"
                                          : "the class has no debug information; compile with -g");
    if (self->page_file.stream)
        page_end(&self->viewer);
    return release(self);
}
