/* The members of each kind of event. */
#include "explain/trace.h"

#include "classfile/base/unicode.h"

static const char *const type_names[] = {
    [EVENT_LOAD] = "load",         [EVENT_LINK] = "link",       [EVENT_STRING] = "string",
    [EVENT_TABLE] = "table",       [EVENT_TEXT] = "text",       [EVENT_RESOLVE] = "resolve",
    [EVENT_INTERN] = "intern",     [EVENT_COMPARE] = "compare", [EVENT_GC] = "gc",
    [EVENT_STEP] = "step",         [EVENT_END] = "end",         [EVENT_OUTPUT] = "output",
    [EVENT_UNCAUGHT] = "uncaught",
};

static const char *const origin_names[] = {
    [ORIGIN_LITERAL] = "literal", [ORIGIN_NEW] = "new",     [ORIGIN_CONCAT] = "concat",
    [ORIGIN_LIBRARY] = "library", [ORIGIN_INPUT] = "input", [ORIGIN_STARTUP] = "startup",
};

static const char *const cause_names[] = {
    [INTERN_BY_LITERAL] = "literal", [INTERN_BY_CONSTANT_FIELD] = "constant",
    [INTERN_BY_JIT] = "jit",         [INTERN_BY_CALL] = "intern",
    [INTERN_BY_LIBRARY] = "library",
};

void write_method(json *writer, const char *key, cpool_bytes name, cpool_bytes descriptor)
{
    json_begin_text(writer, key);
    json_add_text(writer, from_mutf8(name));
    json_add_text(writer, from_c_string(":"));
    json_add_text(writer, from_mutf8(descriptor));
    json_end_text(writer);
}

static void write_id(json *writer, const char *key, const string_facts *string)
{
    if (string)
        json_unsigned(writer, key, string->id);
    else
        json_null(writer, key);
}

static bool splits_a_pair(cpool_text text, size_t size)
{
    return text.wide && is_half_of_pair(cpool_text_at(text, size - 1), HIGH_SURROGATE);
}

static void write_string(json *writer, const string_facts *string, size_t text_limit)
{
    encoded_text text = text_of(string);
    size_t length = text.length;

    if (length > text_limit)
        text.length = text_limit - splits_a_pair(cpool_string_text(string->string), text_limit);
    write_id(writer, "id", string);
    json_text(writer, "value", text);
    if (length > text_limit)
        json_unsigned(writer, "full_length", length);
}

static void write_resolution(json *writer, const event *happened)
{
    const vm_class *owner = happened->resolve.owner;

    json_text(writer, "class", from_mutf8(owner->name));
    json_unsigned(writer, "index", happened->resolve.index);
    json_string(writer, "tag",
                cpool_tag_name(cpool_constant_tag(owner->file, happened->resolve.index)));
    if (happened->resolve.string)
        write_id(writer, "id", happened->resolve.string);
}

static void write_intern(json *writer, const event *happened)
{
    write_id(writer, "id", happened->intern.receiver.string);
    write_id(writer, "result", happened->intern.result.string);
    json_bool(writer, "added", happened->intern.result.route.kind != ROUTE_FOUND);
    json_string(writer, "name", happened->intern.receiver.name);
}

static void write_comparison(json *writer, const event *happened)
{
    write_id(writer, "left", happened->compare.left.string);
    write_id(writer, "right", happened->compare.right.string);
    json_bool(writer, "same", happened->compare.same);
    json_string(writer, "left_name", happened->compare.left.name);
    json_string(writer, "right_name", happened->compare.right.name);
}

static void write_collection(json *writer, const event *happened)
{
    json_unsigned(writer, "live_bytes", happened->gc.totals.live_bytes);
    json_unsigned(writer, "freed_bytes", happened->gc.totals.freed_bytes);
    json_unsigned(writer, "table_dropped", happened->gc.totals.table_dropped);
    json_begin_array(writer, "dead");
    for (size_t i = 0; i < happened->gc.dead_count; i++)
        json_unsigned(writer, NULL, happened->gc.dead[i]);
    json_end_array(writer);
}

void write_event(json *writer, const event *happened, size_t text_limit)
{
    json_string(writer, "type", type_names[happened->type]);
    switch (happened->type) {
    case EVENT_LOAD:
        json_text(writer, "class", from_mutf8(happened->loaded->name));
        break;
    case EVENT_LINK:
        json_text(writer, "class", from_mutf8(happened->linked->owner->name));
        write_method(writer, "method", happened->linked->name, happened->linked->descriptor);
        break;
    case EVENT_STRING:
        write_string(writer, happened->string, text_limit);
        json_string(writer, "origin", origin_names[happened->string->origin]);
        break;
    case EVENT_TEXT:
        write_string(writer, happened->string, text_limit);
        break;
    case EVENT_TABLE:
        write_id(writer, "id", happened->string);
        json_string(writer, "by",
                    happened->string->origin == ORIGIN_STARTUP
                        ? "startup"
                        : cause_names[happened->string->entry.cause]);
        break;
    case EVENT_RESOLVE:
        write_resolution(writer, happened);
        break;
    case EVENT_INTERN:
        write_intern(writer, happened);
        break;
    case EVENT_COMPARE:
        write_comparison(writer, happened);
        break;
    case EVENT_GC:
        write_collection(writer, happened);
        break;
    case EVENT_STEP:
    case EVENT_WATCHED:
    case EVENT_END:
    case EVENT_OUTPUT:
    case EVENT_UNCAUGHT:
        break;
    }
    if (happened->at)
        json_string(writer, "at", happened->at->label);
}
