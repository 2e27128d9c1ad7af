/* The events of --trace, with what the viewer needs besides: wording, variables and listings. */
#include "explain/page.h"

#include "explain/listing.h"
#include "explain/state.h"
#include "explain/trace.h"
#include "support/escape.h"
#include "support/saved.h"
#include "support/spelling.h"

extern const unsigned char embedded_page_html[];
extern const unsigned char embedded_page_css[];
extern const unsigned char embedded_page_js[];

enum {
    MOST_FRAMES = 4,
    MOST_VARIABLES = 48, /* of one scope */
    MOST_SCOPES = 12,
    LONGEST_UTF8 = 4,
    LONGEST_VALUE = 200
};

/* The template has a comment in the place of each of the three parts. */
static const char *template_after(const char *marker)
{
    return strstr((const char *)embedded_page_html, marker) + strlen(marker);
}

static void add_template(buffer *out, const char *from, const char *marker)
{
    buffer_add(out, from, (size_t)(strstr(from, marker) - from));
}

#define STYLE_MARKER "/* style */"
#define EVENTS_MARKER "/* events */"
#define SCRIPT_MARKER "/* script */"

void page_begin(page *self)
{
    add_template(self->out, (const char *)embedded_page_html, STYLE_MARKER);
    buffer_add_string(self->out, (const char *)embedded_page_css);
    add_template(self->out, template_after(STYLE_MARKER), EVENTS_MARKER);
}

void page_end(page *self)
{
    add_template(self->out, template_after(EVENTS_MARKER), SCRIPT_MARKER);
    buffer_add_string(self->out, (const char *)embedded_page_js);
    buffer_add_string(self->out, template_after(SCRIPT_MARKER));
    map_free(&self->sources_written);
    buffer_free(&self->output);
}

static json begin_record(page *self)
{
    json writer = {.out = self->out, .in_html = true};

    json_begin_object(&writer, NULL);
    self->event_count++;
    return writer;
}

static bool has_room(page *self)
{
    if (!self->is_cut && self->event_count >= PAGE_MOST_EVENTS) {
        json writer = json_begin_line(self->out, "cut");

        json_unsigned(&writer, "limit", PAGE_MOST_EVENTS);
        json_end_line(&writer);
        self->is_cut = true;
    }
    return !self->is_cut;
}

/* The size without a last character that the program has only begun to print. */
static size_t whole_characters(cpool_bytes text)
{
    for (size_t tail = 1; tail < LONGEST_UTF8 && tail <= text.size; tail++) {
        cpool_bytes last = cpool_bytes_slice(text, text.size - tail, text.size);

        if (last.data[0] >= 0xC0)
            return is_utf8(last) ? text.size : text.size - tail;
    }
    return text.size;
}

/* Lines and tabs stay, and all other controls become visible. */
static void add_output(buffer *out, cpool_bytes text)
{
    size_t start = 0;

    for (size_t end = 0; end < text.size; end++) {
        if (text.data[end] != '\t' && text.data[end] != '\n')
            continue;
        cpool_bytes piece = cpool_bytes_slice(text, start, end);

        piece.size -= cpool_bytes_ends_with(piece, "\r");
        add_escaped(out, from_utf8(piece));
        buffer_add_char(out, (char)text.data[end]);
        start = end + 1;
    }
    add_escaped(out, from_utf8(cpool_bytes_slice(text, start, text.size)));
}

/* Makes a record of the first `size` bytes that are waiting. */
static void write_output(page *self, size_t size)
{
    if (size == 0 || !has_room(self))
        return;
    json writer = begin_record(self);
    buffer text = {0};

    add_output(&text, cpool_bytes_at(self->output.data, size));
    json_string(&writer, "type", "output");
    write_buffer(&writer, "text", &text);
    json_bool(&writer, "error", self->output_is_error);
    json_bool(&writer, "is_last", self->output_size > PAGE_MOST_OUTPUT);
    json_end_line(&writer);
    self->output.size -= size;
    memmove(self->output.data, self->output.data + size, self->output.size);
}

static void keep_output(page *self, cpool_bytes bytes, bool is_error)
{
    if (self->output_size > PAGE_MOST_OUTPUT)
        return;
    size_t room = PAGE_MOST_OUTPUT + 1 - self->output_size;
    size_t size = bytes.size < room ? bytes.size : room;

    if (is_error != self->output_is_error)
        write_output(self, self->output.size);
    self->output_is_error = is_error;
    self->output_size += size;
    buffer_add(&self->output, bytes.data, size);
}

static void write_position(json *writer, const location *at)
{
    json_begin_object(writer, "position");
    json_text(writer, "class", from_mutf8(at->method->owner->name));
    write_method(writer, "method", at->method->name, at->method->descriptor);
    json_unsigned(writer, "pc", at->instruction.pc);
    json_int(writer, "line", at->line);
    json_end_object(writer);
}

static void write_class(page *self, json *writer, explain_context *context, const vm_class *loaded)
{
    const source_file *source = source_of(context->sources, loaded->file);
    buffer text = {0};

    add_class_name(&text, loaded->name);
    write_buffer(writer, "title", &text);
    write_pool(writer, loaded->file);
    if (!source) {
        write_bytecode(writer, loaded->file);
        return;
    }
    cpool_bytes key = cpool_bytes_at(&source->number, sizeof source->number);
    json_unsigned(writer, "source", source->number);
    add_escaped(&text, from_mutf8(cpool_classfile_source_file(loaded->file)));
    write_buffer(writer, "file", &text);
    if (!map_find(&self->sources_written, key)) {
        (void)map_add(&self->sources_written, key, 0);
        write_source(writer, source);
    }
}

static size_t text_limit(const explain_context *context)
{
    return context->has_full_text ? SIZE_MAX : LONGEST_VALUE;
}

static void write_string_details(json *writer, explain_context *context, const string_facts *string)
{
    buffer text = {0};

    add_quoted_prefix(&text, text_of(string), text_limit(context));
    write_buffer(writer, "quoted", &text);
    json_unsigned(writer, "length", text_of(string).length);
    add_origin(&text, context, string);
    write_buffer(writer, "story", &text);
}

static void write_reason(json *writer, const reason *why)
{
    json_begin_object(writer, "reason");
    json_text(writer, "headline", from_utf8(buffer_bytes(&why->headline)));
    json_begin_array(writer, "rows");
    for (size_t i = 0; i < why->row_count; i++) {
        json_begin_object(writer, NULL);
        json_string(writer, "name", why->rows[i].name);
        if (why->rows[i].string)
            json_unsigned(writer, "id", why->rows[i].string->id);
        json_text(writer, "story", from_utf8(buffer_bytes(&why->rows[i].provenance)));
        json_end_object(writer);
    }
    json_end_array(writer);
    json_text(writer, "notes", from_utf8(buffer_bytes(&why->notes)));
    json_end_object(writer);
}

static void write_variable(json *writer, const variable *shown)
{
    json_begin_object(writer, NULL);
    json_string(writer, "name", shown->name);
    if (shown->value)
        json_string(writer, "value", shown->value);
    json_begin_array(writer, "ids");
    for (size_t i = 0; i < shown->string_count; i++)
        json_unsigned(writer, NULL, shown->strings[i]);
    json_end_array(writer);
    json_begin_array(writer, "fields");
    for (size_t i = 0; i < shown->string_count; i++)
        json_string(writer, NULL, shown->fields[i]);
    json_end_array(writer);
    if (shown->holds_more)
        json_bool(writer, "more", true);
    json_end_object(writer);
}

static void write_scopes(json *writer, snapshot state)
{
    size_t left_out = state.frames_left_out;

    json_begin_array(writer, "scopes");
    for (size_t i = 0; i < state.scope_count; i++) {
        const scope *shown = &state.scopes[i];
        buffer name = {0};

        if (i >= MOST_SCOPES) {
            left_out++;
            continue;
        }
        add_scope_name(&name, shown);
        json_begin_object(writer, NULL);
        write_buffer(writer, "name", &name);
        json_bool(writer, "is_frame", shown->at != NULL);
        json_unsigned(writer, "count", shown->variable_count);
        json_begin_array(writer, "variables");
        for (size_t j = 0; j < shown->variable_count && j < MOST_VARIABLES; j++)
            write_variable(writer, &shown->variables[j]);
        json_end_array(writer);
        json_end_object(writer);
    }
    json_end_array(writer);
    json_unsigned(writer, "scopes_left_out", left_out);
}

static size_t count_startup_strings(page *self, const startup_strings *strings)
{
    if (self->startup_count == 0 || self->startup_causes != strings->reached)
        self->startup_count = vm_startup_count(strings);
    self->startup_causes = strings->reached;
    return self->startup_count;
}

static void write_uncaught(json *writer, const vm *machine, const vm_class *thrown)
{
    buffer name = {0};

    add_simple_name(&name, thrown->name);
    write_buffer(writer, "exception", &name);
    json_unsigned(writer, "thread", vm_thread_number(machine));
}

static void write_ending(json *writer, vm_result ending)
{
    buffer message = {0};

    add_escaped(&message, from_c_string(ending.message));
    write_buffer(writer, "message", &message);
    json_int(writer, "status", ending.status);
}

static void write_details(page *self, json *writer, explain_context *context, const event *happened)
{
    vm *machine = recorder_machine(context->events);

    if (happened->type == EVENT_LOAD) {
        write_class(self, writer, context, happened->loaded);
    } else if (happened->type == EVENT_STRING || happened->type == EVENT_TEXT) {
        write_string_details(writer, context, happened->string);
    } else if (happened->type == EVENT_TABLE) {
        buffer text = {0};

        add_entry(&text, context, happened->string);
        write_buffer(writer, "story", &text);
    } else if (happened->type == EVENT_COMPARE || happened->type == EVENT_INTERN) {
        reason why = reason_for(context, happened);

        write_reason(writer, &why);
        reason_free(&why);
    } else if (happened->type == EVENT_STEP) {
        json_unsigned(writer, "thread", vm_thread_number(machine));
        json_int(writer, "release",
                 context->modelled_release ? context->modelled_release
                                           : vm_statistics_of(machine).release);
        json_unsigned(writer, "startup", count_startup_strings(self, vm_startup(machine)));
    } else if (happened->type == EVENT_UNCAUGHT) {
        write_uncaught(writer, machine, happened->uncaught);
    } else if (happened->type == EVENT_END) {
        write_ending(writer, happened->ending);
    }
}

void page_event(page *self, explain_context *context, const event *happened)
{
    bool is_stop =
        happened->at && (happened->type == EVENT_STEP || happened->type == EVENT_GC ||
                         happened->type == EVENT_END || happened->type == EVENT_COMPARE ||
                         happened->type == EVENT_INTERN);
    snapshot state = {0};

    if (happened->type == EVENT_OUTPUT) {
        keep_output(self, happened->output.bytes, happened->output.is_error);
        return;
    }
    write_output(self, happened->type == EVENT_END ? self->output.size
                                                   : whole_characters(buffer_bytes(&self->output)));

    /* Taking a snapshot may bring string events, which come first and need room too. */
    if (is_stop && has_room(self))
        state = recorder_snapshot(context->events, MOST_FRAMES);
    if (!has_room(self))
        return;
    json writer = begin_record(self);

    /* An object's story is read later, beside any file, so its places name theirs. */
    context->here =
        happened->type == EVENT_STRING || happened->type == EVENT_TABLE ? NULL : happened->at;
    write_event(&writer, happened, text_limit(context));
    write_details(self, &writer, context, happened);
    if (is_stop || (happened->at && happened->type == EVENT_UNCAUGHT))
        write_position(&writer, happened->at);
    if (is_stop)
        write_scopes(&writer, state);
    json_end_line(&writer);
}

void page_folded(page *self, const location *at, const reason *why)
{
    write_output(self, whole_characters(buffer_bytes(&self->output)));
    if (!has_room(self))
        return;
    json writer = begin_record(self);

    json_string(&writer, "type", "folded");
    json_string(&writer, "at", at->label);
    write_position(&writer, at);
    write_reason(&writer, why);
    json_end_line(&writer);
}
