/* The program's variables, and the strings that each of them reaches. */
#include "explain/record/recorder.h"
#include "support/escape.h"
#include "support/floats.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <stdlib.h>

enum {
    SEARCH_BUDGET = 256, /* references followed for one variable */
    SEARCH_DEPTH = 12
};

typedef struct string_search {
    recorder *self;
    variable *holder;
    const cpool_object *seen[SEARCH_BUDGET];
    size_t seen_count;
    size_t budget;
    const vm_field *path[SEARCH_DEPTH]; /* by depth; NULL for a step that is no program's field */
} string_search;

/* Other library objects, such as a Scanner, hold strings that are none of the program's business.
 */
static bool is_named_like_a_container(const vm_class *type)
{
    static const char *const kinds[] = {"List",     "Map",        "Set",      "Deque",
                                        "Queue",    "Stack",      "Vector",   "Hashtable",
                                        "Optional", "Collection", "Reference"};

    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strstr((const char *)type->name.data, kinds[i]))
            return true;
    return false;
}

static bool is_container(recorder *self, const vm_class *type)
{
    cpool_bytes key = cpool_bytes_at(&type, sizeof(const vm_class *));
    bool *verdict = map_find(&self->containers, key);

    if (!verdict) {
        verdict = map_add(&self->containers, key, sizeof *verdict);
        *verdict = type->is_program || type->component || is_named_like_a_container(type);
    }
    return *verdict;
}

static bool is_first_visit(string_search *walk, const cpool_object *object)
{
    for (size_t i = 0; i < walk->seen_count; i++)
        if (walk->seen[i] == object)
            return false;
    walk->seen[walk->seen_count++] = object;
    return true;
}

static const vm_field *program_field_at(const vm_class *type, uint32_t offset)
{
    for (; type && type->is_program; type = type->super)
        for (size_t i = 0; i < type->field_count; i++)
            if (!(type->fields[i].access_flags & CPOOL_ACC_STATIC) &&
                type->fields[i].offset == offset)
                return &type->fields[i];
    return NULL;
}

static char *spell_path(const string_search *walk, unsigned depth)
{
    buffer path = {0};

    for (unsigned i = 0; i < depth; i++)
        if (!walk->path[i])
            return NULL;
    for (unsigned i = 0; i < depth; i++) {
        buffer_add_char(&path, '.');
        add_escaped(&path, from_mutf8(walk->path[i]->name));
    }
    return depth > 0 ? buffer_take(&path) : NULL;
}

static void find_strings(string_search *walk, cpool_object *object, unsigned depth)
{
    variable *holder = walk->holder;
    cpool_string *string = vm_as_string(walk->self->machine, object);

    if (walk->budget == 0 || (string && holder->string_count == HELD_STRINGS_MAX)) {
        holder->holds_more = holder->string_count > 0;
        walk->budget = 0;
        return;
    }
    walk->budget--;
    if (string) {
        holder->fields[holder->string_count] = spell_path(walk, depth);
        holder->strings[holder->string_count++] = identify_string(walk->self, string)->id;
        return;
    }
    if (!object || depth == SEARCH_DEPTH || !is_container(walk->self, class_of(object)) ||
        !is_first_visit(walk, object))
        return;

    const cpool_layout *layout = object->layout;
    walk->path[depth] = NULL;
    if (layout->elements_are_references) {
        const cpool_array *array = (const cpool_array *)object;
        cpool_object **elements = cpool_array_elements(array);

        for (int32_t i = 0; i < array->length && !holder->holds_more && i <= SEARCH_BUDGET; i++)
            find_strings(walk, elements[i], depth + 1);
    }
    if (layout->weak_offset)
        find_strings(walk, reference_in(object, layout->weak_offset), depth + 1);
    for (uint32_t i = 0; i < layout->reference_count; i++) {
        walk->path[depth] = program_field_at(class_of(object), layout->reference_offsets[i]);
        find_strings(walk, reference_in(object, layout->reference_offsets[i]), depth + 1);
    }
}

static void add_object(buffer *out, const cpool_object *object)
{
    const vm_class *element = class_of(object);
    size_t dimensions = 0;

    for (; element->component; element = element->component)
        dimensions++;
    add_simple_name(out, element->name);
    if (dimensions > 0)
        buffer_printf(out, "[%d]", (int)((const cpool_array *)object)->length);
    for (; dimensions > 1; dimensions--)
        buffer_add_string(out, "[]");
}

void add_value(buffer *out, slot value, cpool_bytes type)
{
    if (value.tag == TAG_REFERENCE && value.as.object) {
        add_object(out, value.as.object);
    } else if (value.tag == TAG_REFERENCE) {
        buffer_add_string(out, "null");
    } else if (value.tag == TAG_FLOAT) {
        add_float(out, value.as.single);
    } else if (value.tag == TAG_DOUBLE) {
        add_double(out, value.as.real);
    } else if (cpool_bytes_is(type, "Z")) {
        buffer_add_string(out, value.as.integer ? "true" : "false");
    } else if (cpool_bytes_is(type, "C")) {
        uint16_t unit = (uint16_t)value.as.integer;

        buffer_add_char(out, '\'');
        add_escaped(out, from_utf16(&unit, 1));
        buffer_add_char(out, '\'');
    } else {
        buffer_add_signed(out, value.as.integer);
    }
}

/* Empties `name`. */
static void add_variable(recorder *self, buffer *name, slot value, cpool_bytes type)
{
    snapshot_storage *storage = &self->snapshot;
    variable added = {.name = buffer_take(name)};
    cpool_object *object = value.tag == TAG_REFERENCE ? value.as.object : NULL;

    if (!vm_as_string(self->machine, object)) {
        buffer text = {0};

        if (object && class_of(object)->boxed)
            add_box(&text, object);
        else
            add_value(&text, value, type);
        added.value = buffer_take(&text);
    }
    if (object)
        find_strings(&(string_search){.self = self, .holder = &added, .budget = SEARCH_BUDGET},
                     object, 0);
    ARRAY_PUSH(storage->variables, storage->variable_count, storage->variable_capacity, added);
    storage->scopes[storage->scope_count - 1].variable_count++;
}

static void begin_scope(snapshot_storage *storage, const vm_class *owner, const location *at)
{
    ARRAY_PUSH(storage->scopes, storage->scope_count, storage->scope_capacity,
               (scope){.owner = owner, .at = at});
}

/* Every program has them, and in an example they are only in the way. */
static bool is_empty_arguments(const frame_view *frame, unsigned index)
{
    const slot *value = &frame->locals[index];

    return index == !(frame->method->access_flags & CPOOL_ACC_STATIC) &&
           cpool_bytes_is(frame->method->name, "main") && value->tag == TAG_REFERENCE &&
           value->as.object && class_of(value->as.object)->component &&
           ((const cpool_array *)value->as.object)->length == 0;
}

static void add_frame(recorder *self, const frame_view *frame)
{
    const vm_method *method = frame->method;
    const cpool_classfile *file = method->owner->file;
    bool has_names = cpool_attribute_find(file, method->code.attributes, "LocalVariableTable").data;

    begin_scope(&self->snapshot, method->owner,
                &location_state_at(self, method, frame->pc)->location);
    for (unsigned index = 0; index < method->code.max_locals; index++) {
        slot value = frame->locals[index];
        cpool_local local = {0};
        buffer name = {0};

        if (value.tag == TAG_NONE || value.tag > TAG_REFERENCE ||
            is_empty_arguments(frame, index) ||
            (has_names && !cpool_code_local(file, &method->code, index, frame->pc, &local)))
            continue;
        add_local_name(&name, method, index, frame->pc);
        add_variable(self, &name, value, local.descriptor);
    }
}

static void add_statics(recorder *self, const vm_class *owner)
{
    bool has_scope = false;

    for (size_t i = 0; i < owner->field_count; i++) {
        const vm_field *field = &owner->fields[i];
        buffer name = {0};

        if ((field->access_flags & (CPOOL_ACC_STATIC | CPOOL_ACC_SYNTHETIC)) != CPOOL_ACC_STATIC)
            continue;
        if (!has_scope)
            begin_scope(&self->snapshot, owner, NULL);
        has_scope = true;
        add_escaped(&name, from_mutf8(field->name));
        add_variable(self, &name, field->value, field->descriptor);
    }
}

void free_snapshot(recorder *self)
{
    snapshot_storage *storage = &self->snapshot;

    for (size_t i = 0; i < storage->variable_count; i++) {
        free((char *)storage->variables[i].name);
        free((char *)storage->variables[i].value);
        for (size_t j = 0; j < storage->variables[i].string_count; j++)
            free((char *)storage->variables[i].fields[j]);
    }
    free(storage->variables);
    free(storage->scopes);
    *storage = (snapshot_storage){0};
}

snapshot recorder_snapshot(recorder *self, size_t frame_limit)
{
    snapshot_storage *storage = &self->snapshot;
    size_t frames_left_out = 0;
    frame_view frame;

    free_snapshot(self);
    notice_new_texts(self);
    for (size_t depth = 0; vm_frame_at(self->machine, depth, &frame); depth++) {
        if (!is_program_method(frame.method))
            continue;
        if (storage->scope_count < frame_limit)
            add_frame(self, &frame);
        else
            frames_left_out++;
    }
    for (const vm_class *owner = vm_first_class(self->machine); owner; owner = owner->next)
        if (owner->is_program)
            add_statics(self, owner);

    /* Only now has the array of variables stopped moving. */
    for (size_t i = 0, first = 0; i < storage->scope_count; i++) {
        if (storage->scopes[i].variable_count > 0)
            storage->scopes[i].variables = &storage->variables[first];
        first += storage->scopes[i].variable_count;
    }
    return (snapshot){storage->scopes, storage->scope_count, frames_left_out};
}
