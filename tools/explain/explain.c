/* Hands each event to the outputs that were asked for. */
#include "explain/explain.h"

#include "explain/page.h"
#include "explain/report.h"
#include "explain/state.h"
#include "explain/trace.h"
#include "explain/written.h"
#include "interp/runtime/class_names.h"
#include "support/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    DRAIN_SIZE = 64 * 1024 /* worth a system call */
};

struct explainer {
    explain_request *asked;
    explain_context context;
    buffer main_class; /* in internal form */
    cpool_bytes main_file;
    bool has_run;
    report reasons;
    page viewer;
};

static void drain(sink *file, size_t least_size)
{
    if (file->pending.size < least_size)
        return;
    if (!file->is_begun)
        (void)!ftruncate(fileno(file->stream), 0); /* It fails for a pipe, which needs none. */
    file->is_begun = true;
    if (!file->error && !buffer_drain(&file->pending, file->stream))
        file->error = errno;
    file->pending.size = 0;
}

static bool is_breakpoint_at(const explainer *self, const breakpoint *wanted, const location *at)
{
    return at->line == wanted->line &&
           cpool_bytes_equal(cpool_classfile_source_file(at->method->owner->file),
                             wanted->file.size > 0 ? buffer_bytes(&wanted->file) : self->main_file);
}

static void show_state_if_asked(explainer *self, const location *at)
{
    bool is_due = false;

    for (size_t i = 0; i < self->asked->breakpoint_count; i++) {
        breakpoint *point = &self->asked->breakpoints[i];

        if (!point->is_reached && is_breakpoint_at(self, point, at))
            is_due = point->is_reached = true;
    }
    if (is_due) {
        buffer text = {0};

        add_state(&text, &self->context, at);
        show_on_terminal(&text);
        buffer_free(&text);
    }
}

static void show_decided(explainer *self, const location *at)
{
    for (const decided_comparison *one = decided_at(&self->context, at); one; one = one->next) {
        if (self->asked->gives_reasons)
            report_decided(&self->reasons, one);
        if (self->asked->page.stream)
            page_folded(&self->viewer, &one->at, &one->why);
    }
}

static void on_link(explainer *self, const vm_method *linked)
{
    self->has_run = true;
    if (self->asked->gives_reasons || self->asked->page.stream)
        watch_decided_comparisons(&self->context, linked);
}

static void on_step(explainer *self, const location *at, bool is_first_visit)
{
    report_flush(&self->reasons);
    if (is_first_visit)
        show_state_if_asked(self, at);
}

static bool needs_steps(const explainer *self)
{
    for (size_t i = 0; i < self->asked->breakpoint_count; i++)
        if (!self->asked->breakpoints[i].is_reached)
            return true;
    return self->reasons.pending.size > 0 || (self->asked->page.stream && !self->viewer.is_cut);
}

static bool is_traced(const event *happened)
{
    return happened->type < EVENT_STEP &&
           !(happened->type == EVENT_COMPARE && happened->compare.left.box);
}

static void on_event(void *listener, const event *happened)
{
    explainer *self = listener;
    event_type type = happened->type;

    if (self->asked->trace.stream && is_traced(happened)) {
        json writer = {.out = &self->asked->trace.pending};

        json_begin_object(&writer, NULL);
        write_event(&writer, happened, self->asked->has_full_text ? SIZE_MAX : TRACE_TEXT_LIMIT);
        json_end_line(&writer);
        drain(&self->asked->trace, DRAIN_SIZE);
    }
    if (self->asked->page.stream && !self->viewer.is_cut && type != EVENT_WATCHED)
        page_event(&self->viewer, &self->context, happened);
    if (type == EVENT_STEP)
        on_step(self, happened->at, happened->is_first_visit);
    else if (type == EVENT_WATCHED)
        show_decided(self, happened->at);
    else if (type == EVENT_LINK)
        on_link(self, happened->linked);
    else if (type == EVENT_UNCAUGHT)
        report_flush(&self->reasons);
    else if (self->asked->gives_reasons && (type == EVENT_COMPARE || type == EVENT_INTERN))
        report_event(&self->reasons, &self->context, happened);
    else if (type == EVENT_LOAD &&
             cpool_bytes_equal(happened->loaded->name, buffer_bytes(&self->main_class)))
        self->main_file = cpool_classfile_source_file(happened->loaded->file);
    recorder_await_steps(self->context.events, needs_steps(self));
}

explainer *explainer_start(explain_request *request, vm_options *options)
{
    explainer *self = must_allocate_zeroed(1, sizeof *self);

    self->asked = request;
    self->context = (explain_context){.sources = &request->sources,
                                      .literals = request->literals,
                                      .modelled_release = options->modelled_release,
                                      .has_full_text = request->has_full_text,
                                      .events = recorder_create(on_event, self)};
    vm_add_internal_name(&self->main_class, from_c_string(request->main_class));
    self->viewer.out = &request->page.pending;
    if (request->page.stream)
        page_begin(&self->viewer);
    options->observer = recorder_observer(self->context.events);
    options->observer->skips_quiet_lines = request->breakpoint_count == 0 && !request->page.stream;
    return self;
}

void explainer_finish(explainer *self)
{
    explain_request *asked = self->asked;

    if (asked->gives_reasons && self->has_run && self->reasons.shown.count == 0)
        buffer_add_string(
            &self->reasons.pending,
            "cpool: nothing to explain: no intern() ran, and no == or != of strings or boxes\n");
    report_finish(&self->reasons);
    for (size_t i = 0; i < asked->breakpoint_count && self->has_run; i++)
        if (!asked->breakpoints[i].is_reached)
            asked->breakpoints[i].why_missed =
                self->main_file.data ? "no code of that line ran"
                                     : "the class has no debug information; compile with -g";
    if (asked->page.stream)
        page_end(&self->viewer);
    if (asked->trace.stream)
        drain(&asked->trace, 0);
    if (asked->page.stream) /* Only now, so that a run that is killed spares the earlier page. */
        drain(&asked->page, 0);
    recorder_destroy(self->context.events);
    free_written_forms(&self->context);
    free_decided_comparisons(&self->context);
    buffer_free(&self->main_class);
    free(self);
}
