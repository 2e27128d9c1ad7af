/* Reasons as text. */
#include "explain/report.h"

#include <stdlib.h>

typedef struct shown_reason {
    char *claim; /* with its location */
    uint64_t repeats;
    bool has_uncounted; /* see boxes_compared */
} shown_reason;

void show_on_terminal(buffer *text)
{
    (void)fflush(stdout);
    (void)buffer_drain(text, stderr);
}

static void add_label(buffer *out, const reason_row *row, size_t name_width)
{
    size_t start = out->size;

    buffer_add_string(out, row->name);
    buffer_pad(out, start, name_width);
    if (row->string) {
        buffer_add_string(out, "  @");
        buffer_add_unsigned(out, row->string->id);
        buffer_add_char(out, ' ');
        add_sample(out, row->string);
    }
}

static size_t widest_label(const reason *why, size_t name_width, bool names_only)
{
    buffer label = {0};
    size_t widest = 0;

    for (size_t i = 0; i < why->row_count; i++) {
        label.size = 0;
        add_label(&label,
                  &(reason_row){why->rows[i].name, names_only ? NULL : why->rows[i].string, {0}},
                  name_width);
        size_t width = buffer_width(&label, 0);
        widest = width > widest ? width : widest;
    }
    buffer_free(&label);
    return widest;
}

/* An intern() and the comparison of its result often have the same note. */
static void add_new_notes(buffer *out, size_t line_start, cpool_bytes notes)
{
    buffer note = {0};

    for (size_t i = 0; i < notes.size; i++) {
        buffer_add_char(&note, (char)notes.data[i]);
        if (notes.data[i] != '\n')
            continue;
        if (!strstr(buffer_string(out) + line_start, buffer_string(&note)))
            buffer_printf(out, "    note: %s", note.data);
        note.size = 0;
    }
    buffer_free(&note);
}

static void add_reason(report *self, const location *at, const reason *why)
{
    buffer *out = &self->pending;
    size_t name_width = widest_label(why, 0, true);
    size_t label_width = widest_label(why, name_width, false);

    if (out->size == 0 || strcmp(at->label, self->latest->label) != 0)
        self->line_start = out->size;
    self->latest = at;
    buffer_printf(out, "%s  %.*s\n", at->label, CPOOL_BYTES_ARGS(buffer_bytes(&why->headline)));
    for (size_t i = 0; i < why->row_count; i++) {
        buffer_add_string(out, "    ");
        size_t start = out->size;
        add_label(out, &why->rows[i], name_width);
        buffer_pad(out, start, label_width);
        buffer_printf(out, "  %.*s\n", CPOOL_BYTES_ARGS(buffer_bytes(&why->rows[i].provenance)));
    }
    add_new_notes(out, self->line_start, buffer_bytes(&why->notes));
}

/* NULL if the reason is new. */
static shown_reason *count_repeat(report *self, cpool_bytes key)
{
    shown_reason *shown = map_find(&self->shown, key);

    if (shown)
        shown->repeats++;
    return shown;
}

static shown_reason *show_first(report *self, cpool_bytes key, const location *at,
                                const reason *why)
{
    shown_reason *shown = map_add(&self->shown, key, sizeof *shown);
    buffer claim = {0};

    buffer_printf(&claim, "%s  %.*s", at->label, (int)why->claim_size, why->headline.data);
    shown->claim = buffer_take(&claim);
    add_reason(self, at, why);
    return shown;
}

void report_event(report *self, explain_context *context, const event *happened)
{
    reason_key words = reason_key_of(happened);
    cpool_bytes key = cpool_bytes_at(&words, sizeof words);
    shown_reason *shown = count_repeat(self, key);

    if (!shown) {
        reason why = reason_for(context, happened);

        shown = show_first(self, key, happened->at, &why);
        reason_free(&why);
    }
    shown->has_uncounted |= happened->type == EVENT_COMPARE && happened->compare.is_last;
}

void report_decided(report *self, const decided_comparison *decided)
{
    cpool_bytes key = cpool_bytes_at(&decided, sizeof(const decided_comparison *));

    if (!count_repeat(self, key))
        (void)show_first(self, key, &decided->at, &decided->why);
}

void report_flush(report *self)
{
    if (self->pending.size > 0)
        show_on_terminal(&self->pending);
}

void report_finish(report *self)
{
    for (size_t i = 0; i < self->shown.count; i++) {
        shown_reason *shown = self->shown.records[i];

        if (shown->repeats > 0 || shown->has_uncounted) {
            buffer_printf(&self->pending, "%s ", shown->claim);
            buffer_add_count(&self->pending, shown->repeats, "more time", "more times");
            buffer_printf(&self->pending, ", for the same reason%s\n",
                          shown->has_uncounted ? "; later times were not followed" : "");
        }
        free(shown->claim);
    }
    report_flush(self);
    map_free(&self->shown);
    buffer_free(&self->pending);
}
