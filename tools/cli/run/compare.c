/* Runs a program under every release, and shows the lines that differ side by side. */
#include "cli/run/compare.h"

#include "cli/output.h"
#include "cli/run/replay.h"
#include "interp/jdk/rules.h"
#include "support/escape.h"
#include "support/memory.h"

#include <stdlib.h>

enum {
    GUTTER = 2,
    WIDEST_CELL = 100 /* A longer line pushes the rest of its row aside, and no other row. */
};

typedef enum {
    PART_OUTPUT,
    PART_ERRORS,
    PART_ENDING,
    PART_COUNT
} outcome_part;

/* What a run gave, and the releases that gave just that. */
typedef struct outcome {
    release_set releases;
    buffer parts[PART_COUNT];
} outcome;

typedef struct outcome_list {
    outcome items[RELEASE_COUNT];
    size_t count;
} outcome_list;

typedef struct comparison {
    outcome_list runs;
    outcome_list refusals; /* of the releases that cannot load the program; the ending says why */
    input_replay input;
    int status;  /* of the newest release that loaded it */
    int trouble; /* the status of a run that failed or met something unsupported */
} comparison;

static void outcome_free(outcome *self)
{
    for (size_t part = 0; part < PART_COUNT; part++)
        buffer_free(&self->parts[part]);
}

static bool same_outcome(const outcome *left, const outcome *right)
{
    for (size_t part = 0; part < PART_COUNT; part++)
        if (!cpool_bytes_equal(buffer_bytes(&left->parts[part]), buffer_bytes(&right->parts[part])))
            return false;
    return true;
}

/* Takes over the buffers of `added`. */
static void add_outcome(outcome_list *list, outcome *added)
{
    for (size_t i = 0; i < list->count; i++) {
        if (same_outcome(&list->items[i], added)) {
            list->items[i].releases |= added->releases;
            outcome_free(added);
            return;
        }
    }
    list->items[list->count++] = *added;
}

/* The next line without its end; `data` is NULL if there is none. */
static cpool_bytes take_line(cpool_bytes *rest)
{
    if (rest->size == 0)
        return cpool_bytes_at(NULL, 0);

    const uint8_t *end = memchr(rest->data, '\n', rest->size);
    cpool_bytes line = cpool_bytes_at(rest->data, end ? (size_t)(end - rest->data) : rest->size);
    *rest = cpool_bytes_slice(*rest, line.size + (end != NULL), rest->size);
    return line;
}

static FILE *capture(buffer *into)
{
    return must_exist(open_memstream(&into->data, &into->size));
}

static void end_capture(FILE *stream, buffer *into)
{
    if (fclose(stream) != 0)
        out_of_memory();
    into->capacity = into->size;
}

/* Returns whether the release loaded the program. */
static bool run_captured(comparison *self, program *subject, vm_options options, outcome *result)
{
    buffer *ending = &result->parts[PART_ENDING];

    options.streams = (vm_streams){self->input.stream, capture(&result->parts[PART_OUTPUT]),
                                   capture(&result->parts[PART_ERRORS])};

    vm *machine = vm_create(&options);
    vm_result ran = program_run(subject, machine);
    bool loaded = ran.ending != VM_TOO_NEW && ran.ending != VM_CANNOT_LAUNCH;
    if (ran.ending == VM_TOO_NEW)
        buffer_add_string(ending, "it is compiled for a later release");
    else if (ran.ending == VM_CANNOT_LAUNCH)
        buffer_add_string(ending, ran.message);
    else
        buffer_printf(ending, "status %d%s%s", ran.status, *ran.message ? ": " : "", ran.message);
    if (loaded && ran.ending != VM_FINISHED && self->trouble != STATUS_TROUBLE)
        self->trouble = ran.status;
    if (loaded)
        self->status = ran.status;
    vm_destroy(machine);
    end_capture(options.streams.output, &result->parts[PART_OUTPUT]);
    end_capture(options.streams.errors, &result->parts[PART_ERRORS]);
    return loaded;
}

/* False after a diagnostic. */
static bool run_release(comparison *self, program *subject, vm_options options)
{
    outcome result = {.releases = release_bit(options.release)};
    int prepared = program_prepare(subject, &options);
    bool loaded = false;

    if (subject->refusal.size > 0) {
        buffer_add_bytes(&result.parts[PART_ENDING], buffer_bytes(&subject->refusal));
        if (prepared == STATUS_UNSUPPORTED && self->trouble == STATUS_OK)
            self->trouble = prepared;
    } else if (prepared == STATUS_FINDINGS) {
        cpool_bytes messages = buffer_bytes(&subject->source.messages);
        buffer_add_bytes(&result.parts[PART_ENDING], take_line(&messages));
    } else if (prepared == STATUS_OK && replay_begin(&self->input)) {
        loaded = run_captured(self, subject, options, &result);
        replay_end(&self->input);
    } else {
        self->trouble = prepared == STATUS_UNSUPPORTED ? prepared : STATUS_TROUBLE;
        return false;
    }
    add_outcome(loaded ? &self->runs : &self->refusals, &result);
    return true;
}

static void add_releases(buffer *out, release_set set)
{
    const char *separator = "Java ";

    for (size_t i = 0; i < RELEASE_COUNT; i++) {
        if (set & release_bit(releases[i])) {
            buffer_printf(out, "%s%d", separator, releases[i]);
            separator = ", ";
        }
    }
}

/* Rows are laid out twice: once to find the widths, and once for good. */
typedef struct table {
    const outcome_list *runs;
    size_t widths[1 + RELEASE_COUNT];
    buffer text;
} table;

static void end_cell(table *self, size_t column, size_t start)
{
    size_t width = buffer_width(&self->text, start);

    if (width > self->widths[column] && width <= WIDEST_CELL)
        self->widths[column] = width;
    if (column < self->runs->count) {
        buffer_pad(&self->text, start, self->widths[column]);
        buffer_add_spaces(&self->text, GUTTER);
    } else {
        buffer_add_char(&self->text, '\n');
    }
}

static bool same_lines(const cpool_bytes *lines, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (!cpool_bytes_equal(lines[0], lines[i]) || !lines[0].data != !lines[i].data)
            return false;
    return true;
}

static void add_row(table *self, outcome_part part, size_t number, const cpool_bytes *lines)
{
    size_t start = self->text.size;

    if (part == PART_ENDING)
        buffer_add_string(&self->text, "end");
    else
        buffer_printf(&self->text, "%s%zu", part == PART_ERRORS ? "stderr " : "", number);
    end_cell(self, 0, start);
    for (size_t i = 0; i < self->runs->count; i++) {
        start = self->text.size;
        add_escaped(&self->text, lines[i].data ? from_utf8(lines[i]) : from_c_string("(no line)"));
        end_cell(self, 1 + i, start);
    }
}

/* Returns how many lines were left out. With one outcome there is nothing to contrast: none is. */
static size_t add_rows(table *self, outcome_part part)
{
    size_t count = self->runs->count;
    cpool_bytes rests[RELEASE_COUNT];
    cpool_bytes lines[RELEASE_COUNT] = {0};
    size_t left_out = 0;

    for (size_t i = 0; i < count; i++)
        rests[i] = buffer_bytes(&self->runs->items[i].parts[part]);
    for (size_t number = 1;; number++) {
        for (size_t i = 0; i < count; i++)
            lines[i] = take_line(&rests[i]);

        bool same = same_lines(lines, count);
        if (same && lines[0].data == NULL)
            return left_out;
        if (part == PART_ENDING ? !same || !cpool_bytes_is(lines[0], "status 0")
                                : !same || count == 1)
            add_row(self, part, number, lines);
        else
            left_out += part != PART_ENDING;
    }
}

static void lay_out(table *self)
{
    size_t left_out = 0;

    self->text.size = 0;
    buffer_add_string(&self->text, "line");
    end_cell(self, 0, 0);
    for (size_t i = 0; i < self->runs->count; i++) {
        size_t start = self->text.size;
        add_releases(&self->text, self->runs->items[i].releases);
        end_cell(self, 1 + i, start);
    }
    for (outcome_part part = 0; part < PART_COUNT; part++)
        left_out += add_rows(self, part);
    if (self->runs->count == 1) {
        buffer_add_string(&self->text, "\nNo line differs.\n");
    } else if (left_out > 0) {
        buffer_add_char(&self->text, '\n');
        buffer_add_count(&self->text, left_out, "other line is", "other lines are");
        buffer_add_string(&self->text, " the same.\n");
    }
}

static void print_comparison(const comparison *self)
{
    table rows = {.runs = &self->runs};

    if (self->runs.count > 0) {
        lay_out(&rows);
        lay_out(&rows);
    }
    for (size_t i = 0; i < self->refusals.count; i++) {
        const outcome *refusal = &self->refusals.items[i];
        add_releases(&rows.text, refusal->releases);
        buffer_add_string(&rows.text, " cannot load it: ");
        add_escaped(&rows.text, from_utf8(buffer_bytes(&refusal->parts[PART_ENDING])));
        buffer_add_char(&rows.text, '\n');
    }
    output_write(rows.text.data, rows.text.size);
    buffer_free(&rows.text);
}

int compare_releases(program *subject, vm_options options)
{
    comparison self = {.status = STATUS_FINDINGS};
    bool complete = true;

    for (size_t i = 0; complete && i < RELEASE_COUNT; i++) {
        options.release = releases[i];
        complete = run_release(&self, subject, options);
    }
    if (complete) {
        buffer_drain(&subject->source.messages, stderr); /* those for the newest release */
        print_comparison(&self);
    }
    for (size_t i = 0; i < RELEASE_COUNT; i++) {
        outcome_free(&self.runs.items[i]);
        outcome_free(&self.refusals.items[i]);
    }
    buffer_free(&self.input.seen);
    return self.trouble != STATUS_OK ? self.trouble : self.status;
}
