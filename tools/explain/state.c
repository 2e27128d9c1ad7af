/* The four sections of --at. */
#include "explain/state.h"

#include "stringtable/execution.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_FRAMES = 32,
    MOST_COLUMNS = 8,
    LONGEST_LITERAL = 32
};

/* Appends `rows`, indented and aligned. No text in them holds a raw tab, so tabs part the cells. */
static void add_table(buffer *out, buffer *rows)
{
    size_t widths[MOST_COLUMNS] = {0};

    for (int pass = 0; pass < 2; pass++) {
        size_t column = 0;

        for (const char *cell = buffer_string(rows); *cell;) {
            size_t size = strcspn(cell, "\t\n");
            size_t start = out->size;
            bool is_last = cell[size] == '\n';

            buffer_add_string(out, column == 0 ? "    " : "  ");
            buffer_add(out, cell, size);
            if (is_last) {
                buffer_add_char(out, '\n');
            } else {
                buffer_pad(out, start, widths[column]);
                widths[column] = buffer_width(out, start);
            }
            if (pass == 0) /* only measures */
                out->size = start;
            column = is_last ? 0 : column + 1;
            cell += size + 1;
        }
    }
    buffer_free(rows);
}

typedef struct string_list {
    const string_facts **items;
    size_t count;
} string_list;

static void add_reference(buffer *out, string_list strings, uint64_t id)
{
    const string_facts *wanted = &(string_facts){.id = id};
    const string_facts **found = bsearch(&wanted, strings.items, strings.count,
                                         ITEM_SIZE(strings.items), compare_string_ids);

    buffer_printf(out, "@%" PRIu64 " ", id);
    add_sample(out, *found);
}

void add_scope_name(buffer *out, const scope *named)
{
    if (!named->at)
        buffer_add_string(out, "static fields of ");
    add_class_name(out, named->owner->name);
    if (named->at) {
        buffer_add_char(out, '.');
        add_escaped(out, from_mutf8(named->at->method->name));
    }
}

static void add_variable(buffer *rows, const variable *shown, string_list strings)
{
    buffer_printf(rows, "%s\t%s", shown->name, shown->value ? shown->value : "");
    for (size_t i = 0; i < shown->string_count; i++) {
        if (shown->value)
            buffer_add_string(rows, i == 0 ? " holding " : ", ");
        add_reference(rows, strings, shown->strings[i]);
    }
    buffer_add_string(rows, shown->holds_more ? ", ...\n" : "\n");
}

static void add_scopes(buffer *out, const explain_context *context, snapshot state,
                       string_list strings)
{
    for (size_t i = 0; i < state.scope_count; i++) {
        const scope *shown = &state.scopes[i];
        buffer rows = {0};

        buffer_add_string(out, shown->at ? "  locals of " : "  ");
        add_scope_name(out, shown);
        if (i > 0)
            add_where(out, context, shown->at);
        buffer_add_string(out, shown->variable_count > 0 ? "\n" : ": none\n");
        for (size_t j = 0; j < shown->variable_count; j++)
            add_variable(&rows, &shown->variables[j], strings);
        add_table(out, &rows);
    }
    if (state.frames_left_out > 0) {
        buffer_add_string(out, "  not shown: ");
        buffer_add_count(out, state.frames_left_out, "outer frame\n", "outer frames\n");
    }
}

static void add_pool(buffer *out, recorder *run, const vm_class *owner)
{
    buffer rows = {0};

    for (unsigned index = 1; index < owner->file->constant_count; index++) {
        cpool_bytes literal = cpool_constant_string(owner->file, index);

        if (!literal.data)
            continue;
        cpool_string *resolved = cpool_pool_string(owner->loaded, index);
        buffer_printf(&rows, "#%u\t", index);
        add_quoted_prefix(&rows, from_mutf8(literal), LONGEST_LITERAL);
        if (resolved)
            buffer_printf(&rows, "\tresolved to @%" PRIu64 "\n", recorder_facts(run, resolved)->id);
        else
            buffer_add_string(&rows, "\tsymbolic\n");
    }
    if (rows.size > 0) {
        buffer_add_string(out, "  runtime pool of ");
        add_class_name(out, owner->name);
        buffer_add_char(out, '\n');
    }
    add_table(out, &rows);
}

static void add_heap(buffer *out, explain_context *context, string_list strings)
{
    const cpool_heap *heap = vm_heap(recorder_machine(context->events));
    buffer rows = {0};

    buffer_add_string(out, "  heap: ");
    buffer_add_count(out, strings.count, "string\n", "strings\n");
    for (size_t i = 0; i < strings.count; i++) {
        const string_facts *string = strings.items[i];

        buffer_printf(&rows, "@%" PRIu64 "\t", string->id);
        add_sample(&rows, string);
        buffer_printf(&rows, "\t0x%06zx\tlength %zu\t",
                      cpool_heap_offset(heap, &string->string->header), text_of(string).length);
        add_origin(&rows, context, string);
        buffer_add_char(&rows, '\n');
    }
    add_table(out, &rows);
}

static void add_stringtable(buffer *out, const explain_context *context, string_list strings)
{
    size_t own = 0;
    buffer rows = {0};

    for (size_t i = 0; i < strings.count; i++) {
        const string_facts *string = strings.items[i];

        if (!string->entry.present)
            continue;
        own += string->origin != ORIGIN_STARTUP;
        add_sample(&rows, string);
        buffer_printf(&rows, "\t@%" PRIu64 "\t", string->id);
        if (string->origin == ORIGIN_STARTUP)
            buffer_add_string(&rows, "the JDK's, ");
        add_entry(&rows, context, string);
        buffer_add_char(&rows, '\n');
    }
    buffer_add_string(out, "  StringTable: ");
    buffer_add_count(out, own, "entry", "entries");
    buffer_add_string(out, " of the program's own, and ");
    buffer_add_grouped(out, vm_startup_count(vm_startup(recorder_machine(context->events))));
    buffer_add_string(out, " of the JDK's\n");
    add_table(out, &rows);
}

void add_state(buffer *out, explain_context *context, const location *at)
{
    snapshot state = recorder_snapshot(context->events, MOST_FRAMES);
    string_list strings;

    strings.items = recorder_strings(context->events, &strings.count);
    context->here = at;
    buffer_printf(out, "%s  before this line runs\n", at->label);
    add_scopes(out, context, state, strings);
    for (const vm_class *owner = vm_first_class(recorder_machine(context->events)); owner;
         owner = owner->next)
        if (owner->is_program && owner->file)
            add_pool(out, context->events, owner);
    add_heap(out, context, strings);
    add_stringtable(out, context, strings);
    free(strings.items);
}
