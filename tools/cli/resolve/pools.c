/* `resolve --table` and `resolve --pool`: the StringTable, and one class's runtime pool. */
#include "cli/resolve/resolve.h"

#include "cli/output.h"
#include "support/escape.h"
#include "support/json.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <cpool/resolve.h>
#include <cpool/string.h>
#include <stdlib.h>

enum {
    INDEX_WIDTH = 6,
    TAG_WIDTH = 19,
    VALUE_WIDTH = 40
};

void number_strings(const link_report *report)
{
    uint32_t count = 0;

    for (size_t i = 0; i < report->class_count; i++) {
        const cpool_class *type = report->classes[i]->type;

        for (unsigned index = 1; index < type->file.constant_count; index++) {
            cpool_string *string = cpool_pool_string(type, index);

            if (string && string->header.id == 0)
                string->header.id = ++count;
        }
    }
}

typedef struct table_row {
    cpool_bytes value;
    const cpool_class **holders;
    size_t count, capacity;
} table_row;

static void add_holder(table_row *rows, const cpool_class *type)
{
    for (unsigned index = 1; index < type->file.constant_count; index++) {
        const cpool_string *string = cpool_pool_string(type, index);
        table_row *row = string ? &rows[string->header.id - 1] : NULL;

        if (!row || (row->count > 0 && row->holders[row->count - 1] == type))
            continue;
        row->value = cpool_constant_string(&type->file, index);
        ARRAY_PUSH(row->holders, row->count, row->capacity, type);
    }
}

static void add_row_as_json(buffer *out, size_t id, const table_row *row)
{
    json line = json_begin_line(out, "interned");

    json_unsigned(&line, "id", id);
    json_text(&line, "value", from_mutf8(row->value));
    json_begin_array(&line, "classes");
    for (size_t i = 0; i < row->count; i++)
        json_text(&line, NULL, from_mutf8(row->holders[i]->name));
    json_end_array(&line);
    json_end_line(&line);
}

static void add_number(buffer *out, char mark, size_t number)
{
    size_t start = out->size;

    buffer_add_char(out, mark);
    buffer_add_unsigned(out, number);
    buffer_align_right(out, start, INDEX_WIDTH);
}

static void add_row_as_text(buffer *out, size_t id, const table_row *row)
{
    add_number(out, '@', id);
    buffer_add_string(out, "  ");

    size_t start = out->size;
    add_quoted(out, from_mutf8(row->value));
    buffer_pad(out, start, VALUE_WIDTH);
    for (size_t i = 0; i < row->count; i++) {
        buffer_add_string(out, i == 0 ? "  " : ", ");
        add_class_name(out, row->holders[i]->name);
    }
    buffer_add_char(out, '\n');
}

void print_string_table(buffer *out, const link_report *report, bool as_json)
{
    table_row *rows = must_allocate_zeroed(report->distinct_strings, sizeof *rows);

    for (size_t i = 0; i < report->class_count; i++)
        add_holder(rows, report->classes[i]->type);
    buffer_add_string(out, as_json ? "" : "StringTable:\n");
    for (size_t i = 0; i < report->distinct_strings; i++) {
        (as_json ? add_row_as_json : add_row_as_text)(out, i + 1, &rows[i]);
        free((void *)rows[i].holders);
        flush_if_large(out);
    }
    buffer_add_string(out, as_json ? "" : "\n");
    free(rows);
}

/* One entry that resolution applies to. */
typedef struct pool_entry {
    unsigned index;
    cpool_tag tag;
    cpool_slot_state state;
    buffer symbolic;
    buffer target;
    const cpool_class *holder; /* of the target */
    const cpool_string *string;
    cpool_failure failure;
} pool_entry;

/* False for a constant that is never resolved, such as a number. */
static bool spell_symbolic(const cpool_classfile *file, pool_entry *entry)
{
    cpool_method_handle handle;
    cpool_member_ref *ref = &handle.member;
    cpool_dynamic dynamic;

    if (cpool_constant_method_handle(file, entry->index, &handle)) {
        buffer_printf(&entry->symbolic, "%s ", cpool_reference_kind_name(handle.kind));
        add_target(&entry->symbolic, ref->class_name, ref->name, ref->descriptor);
    } else if (cpool_constant_member_ref(file, entry->index, ref)) {
        add_target(&entry->symbolic, ref->class_name, ref->name, ref->descriptor);
    } else if (cpool_constant_dynamic(file, entry->index, &dynamic)) {
        buffer_add_bytes(&entry->symbolic, dynamic.name);
        buffer_add_char(&entry->symbolic, ':');
        buffer_add_bytes(&entry->symbolic, dynamic.descriptor);
    } else if (entry->tag == CPOOL_TAG_CLASS || entry->tag == CPOOL_TAG_STRING ||
               entry->tag == CPOOL_TAG_METHOD_TYPE) {
        buffer_add_bytes(&entry->symbolic, cpool_constant_text(file, entry->index, entry->tag));
    } else {
        return false;
    }
    return true;
}

/* The slot is full, so these calls only read it. */
static void read_slot(cpool_class *type, pool_entry *entry)
{
    const cpool_declaration *member = NULL;

    switch (entry->tag) {
    case CPOOL_TAG_STRING:
        entry->string = cpool_pool_string(type, entry->index);
        break;
    case CPOOL_TAG_CLASS:
        entry->holder = cpool_resolve_class(type, entry->index, &entry->failure);
        if (entry->holder)
            buffer_add_bytes(&entry->target, entry->holder->name);
        break;
    case CPOOL_TAG_METHOD_TYPE:
        cpool_resolve_method_type(type, entry->index, &entry->failure);
        break;
    case CPOOL_TAG_FIELDREF:
        member = cpool_resolve_field(type, entry->index, &entry->failure);
        break;
    case CPOOL_TAG_METHOD_HANDLE:
        member = cpool_resolve_method_handle(type, entry->index, &entry->failure);
        break;
    case CPOOL_TAG_DYNAMIC:
    case CPOOL_TAG_INVOKE_DYNAMIC:
        member = cpool_resolve_dynamic(type, entry->index, &entry->failure);
        break;
    default:
        member = cpool_resolve_method(type, entry->index, &entry->failure);
    }
    if (member) {
        entry->holder = member->owner;
        add_target(&entry->target, member->owner->name, cpool_declaration_name(member),
                   cpool_declaration_descriptor(member));
    }
}

static const char *const state_names[] = {
    [CPOOL_SLOT_SYMBOLIC] = "symbolic",
    [CPOOL_SLOT_RESOLVED] = "resolved",
    [CPOOL_SLOT_FAILED] = "failed",
};

static const char *supplier_of(const cpool_class *type)
{
    while (type && type->component)
        type = type->component;
    return type && type->origin.container ? cpool_container_location(type->origin.container) : NULL;
}

static void add_entry_as_json(buffer *out, const cpool_class *type, const pool_entry *entry)
{
    json line = json_begin_line(out, "entry");

    json_text(&line, "class", from_mutf8(type->name));
    json_unsigned(&line, "index", entry->index);
    json_string(&line, "tag", cpool_tag_name(entry->tag));
    json_text(&line, "value", from_mutf8(buffer_bytes(&entry->symbolic)));
    json_string(&line, "state", state_names[entry->state]);
    if (entry->string)
        json_unsigned(&line, "id", entry->string->header.id);
    if (entry->holder) {
        json_text(&line, "target", from_mutf8(buffer_bytes(&entry->target)));
        json_string(&line, "supplier", supplier_of(entry->holder));
    }
    if (entry->state == CPOOL_SLOT_FAILED) {
        json_string(&line, "error", cpool_error_java_name(entry->failure.error.kind));
        json_text(&line, "message", from_mutf8(cpool_bytes_of(entry->failure.error.message)));
    }
    json_end_line(&line);
}

static void add_outcome(buffer *out, const pool_entry *entry)
{
    const char *error = cpool_error_java_name(entry->failure.error.kind);

    if (entry->string) {
        buffer_printf(out, "@%u", (unsigned)entry->string->header.id);
    } else if (entry->holder) {
        const char *supplier = supplier_of(entry->holder);

        add_class_name(out, entry->holder->name);
        if (entry->holder->is_platform || supplier) {
            buffer_add_string(out, " in ");
            add_escaped(out, from_c_string(entry->holder->is_platform ? "the JDK" : supplier));
        }
    } else if (entry->state == CPOOL_SLOT_FAILED) {
        buffer_printf(out, "%s: ", error ? error : "unread");
        add_escaped(out, from_mutf8(cpool_bytes_of(entry->failure.error.message)));
    } else {
        buffer_add_string(out, entry->state == CPOOL_SLOT_RESOLVED ? "resolved" : "still symbolic");
    }
}

static void add_entry_as_text(buffer *out, const pool_entry *entry)
{
    add_number(out, '#', entry->index);
    buffer_printf(out, " = %-*s", TAG_WIDTH, cpool_tag_name(entry->tag));

    size_t start = out->size;
    (entry->tag == CPOOL_TAG_STRING ? add_quoted
                                    : add_escaped)(out, from_mutf8(buffer_bytes(&entry->symbolic)));
    buffer_pad(out, start, VALUE_WIDTH);
    buffer_add_string(out, " -> ");
    add_outcome(out, entry);
    buffer_add_char(out, '\n');
}

void print_runtime_pool(buffer *out, const cpool_checked_class *checked, bool as_json)
{
    cpool_class *type = checked->type;

    if (!as_json) {
        buffer_add_string(out, "Runtime pool of ");
        add_class_name(out, type->name);
        buffer_add_string(out, ":\n");
    }
    for (unsigned index = 1; index < type->file.constant_count; index++) {
        pool_entry entry = {index, cpool_constant_tag(&type->file, index),
                            .state = cpool_pool_state(type, index)};

        if (!spell_symbolic(&type->file, &entry))
            continue;
        if (entry.state != CPOOL_SLOT_SYMBOLIC)
            read_slot(type, &entry);
        if (as_json)
            add_entry_as_json(out, type, &entry);
        else
            add_entry_as_text(out, &entry);
        buffer_free(&entry.symbolic);
        buffer_free(&entry.target);
        flush_if_large(out);
    }
    buffer_add_string(out, as_json ? "" : "\n");
}
