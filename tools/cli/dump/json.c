/* A constant pool as one line of JSON, from which its bytes could be rebuilt. */
#include "cli/dump/dump.h"

#include "support/escape.h"

#include <math.h>

/* The specification's names for what cpool_constant_operands gives. */
static const struct {
    const char *first;
    const char *second;
} operand_keys[] = {
    [CPOOL_TAG_CLASS] = {"name_index", NULL},
    [CPOOL_TAG_STRING] = {"string_index", NULL},
    [CPOOL_TAG_FIELDREF] = {"class_index", "name_and_type_index"},
    [CPOOL_TAG_METHODREF] = {"class_index", "name_and_type_index"},
    [CPOOL_TAG_INTERFACE_METHODREF] = {"class_index", "name_and_type_index"},
    [CPOOL_TAG_NAME_AND_TYPE] = {"name_index", "descriptor_index"},
    [CPOOL_TAG_METHOD_HANDLE] = {"reference_kind", "reference_index"},
    [CPOOL_TAG_METHOD_TYPE] = {"descriptor_index", NULL},
    [CPOOL_TAG_DYNAMIC] = {"bootstrap_method_attr_index", "name_and_type_index"},
    [CPOOL_TAG_INVOKE_DYNAMIC] = {"bootstrap_method_attr_index", "name_and_type_index"},
    [CPOOL_TAG_MODULE] = {"name_index", NULL},
    [CPOOL_TAG_PACKAGE] = {"name_index", NULL},
};

static void add_literal(buffer *out, cpool_bytes text)
{
    add_in_style(out, from_mutf8(text), ESCAPE_JSON);
}

static inline void add_text(printer *p, cpool_bytes text)
{
    if (text_is(text, TEXT_PLAIN))
        buffer_add_padded(p->out, text);
    else
        phrase_literal(p->out, p->book, text);
}

static inline __attribute__((always_inline)) void write_text_or_null(printer *p, const char *key,
                                                                     cpool_bytes text)
{
    if (!text.data) {
        json_null(&p->line, key);
        return;
    }
    json_begin_text(&p->line, key);
    add_text(p, text);
    json_end_text(&p->line);
}

/* For a value that does not tell its own bytes: a NaN, or text that is not well formed. */
static void write_bytes(json *line, cpool_bytes bytes)
{
    json_begin_text(line, "bytes");
    for (size_t i = 0; i < bytes.size; i++)
        buffer_add_hex(line->out, bytes.data[i], 2);
    json_end_text(line);
}

static void write_utf8(printer *p, cpool_bytes text)
{
    write_text_or_null(p, "value", text);
    if (!text_is(text, TEXT_PLAIN) && cpool_mutf8_valid_prefix(text, false) < text.size)
        write_bytes(&p->line, text);
}

static void write_floating(json *line, const cpool_classfile *file, unsigned index, bool is_double)
{
    double value =
        is_double ? cpool_constant_double(file, index) : cpool_constant_float(file, index);

    if (is_double)
        json_double(line, "value", value);
    else
        json_float(line, "value", (float)value);
    if (isnan(value))
        write_bytes(line, cpool_bytes_at(file->bytes.data + file->offsets[index],
                                         is_double ? sizeof(double) : sizeof(float)));
}

/* "REF_invokeStatic a/B.m:()V", or its tail if there is no kind or no class. */
static void write_member(printer *p, const char *kind, cpool_bytes class_name, cpool_bytes name,
                         cpool_bytes descriptor)
{
    json *line = &p->line;

    json_begin_text(line, "value");
    if (kind) {
        buffer_add_string(line->out, kind);
        buffer_add_char(line->out, ' ');
    }
    if (class_name.data) {
        add_text(p, class_name);
        buffer_add_char(line->out, '.');
    }
    add_text(p, name);
    buffer_add_char(line->out, ':');
    add_text(p, descriptor);
    json_end_text(line);
}

static void write_handle(printer *p, unsigned index)
{
    cpool_method_handle handle;

    if (cpool_constant_method_handle(p->file, index, &handle))
        write_member(p, cpool_reference_kind_name(handle.kind), handle.member.class_name,
                     handle.member.name, handle.member.descriptor);
    else
        json_null(&p->line, "value");
}

static void write_reference(printer *p, unsigned index, cpool_tag tag)
{
    const cpool_bytes no_class = {0};
    const cpool_classfile *file = p->file;
    cpool_name_and_type pair;
    cpool_member_ref ref;
    cpool_dynamic dynamic;

    if (!operand_keys[tag].second) {
        write_text_or_null(p, "value", cpool_constant_text(file, index, tag));
        return;
    }
    if (tag == CPOOL_TAG_NAME_AND_TYPE && cpool_constant_name_and_type(file, index, &pair))
        write_member(p, NULL, no_class, pair.name, pair.descriptor);
    else if (cpool_constant_member_ref(file, index, &ref))
        write_member(p, NULL, ref.class_name, ref.name, ref.descriptor);
    else if (cpool_constant_dynamic(file, index, &dynamic))
        write_member(p, NULL, no_class, dynamic.name, dynamic.descriptor);
    else
        write_handle(p, index);
}

static void write_uses(printer *p, entry_uses uses)
{
    json_begin_array(&p->line, "uses");
    for (size_t i = 0; i < uses.count; i++) {
        json_begin_object(&p->line, NULL);
        json_site(&p->line, p->file, uses.first[i].site);
        json_end_object(&p->line);
        scan_flush(p->subject);
    }
    json_end_array(&p->line);
}

static void add_labels(buffer *label, buffer *separator, cpool_tag tag)
{
    json line = {.out = label, .needs_comma = true};

    json_string(&line, "tag", cpool_tag_name(tag));
    if (operand_keys[tag].first)
        json_key(&line, operand_keys[tag].first);
    line.out = separator;
    if (operand_keys[tag].second)
        json_key(&line, operand_keys[tag].second);
}

static void add_entry(printer *p, unsigned index, cpool_tag tag, entry_uses uses)
{
    const cpool_classfile *file = p->file;
    json *line = &p->line;

    json_key(line, NULL);
    buffer_add_string(p->out, "{\"index\":");
    phrase_entry(p->out, p->book, file, index);
    if (tag == CPOOL_TAG_UTF8)
        write_utf8(p, cpool_constant_utf8(file, index));
    else if (tag == CPOOL_TAG_INTEGER)
        json_int(line, "value", cpool_constant_integer(file, index));
    else if (tag == CPOOL_TAG_LONG)
        json_long(line, "value", cpool_constant_long(file, index));
    else if (tag == CPOOL_TAG_FLOAT || tag == CPOOL_TAG_DOUBLE)
        write_floating(line, file, index, tag == CPOOL_TAG_DOUBLE);
    else
        write_reference(p, index, tag);
    if (p->with_uses)
        write_uses(p, uses);
    json_end_object(line);
}

static void begin(printer *p)
{
    json *line = &p->line;

    *line = json_begin_line(p->out, "class");
    write_text_or_null(p, "name", cpool_classfile_name(p->file));
    json_string(line, "source", p->subject->location);
    json_unsigned(line, "major", p->file->major_version);
    json_unsigned(line, "minor", p->file->minor_version);
    if (p->partial)
        json_bool(line, "partial", true);
    json_begin_array(line, "pool");
}

static void write_bootstrap_methods(printer *p)
{
    json *line = &p->line;
    cpool_bootstrap method;

    json_begin_array(line, "bootstrap_methods");
    for (unsigned number = 0; cpool_classfile_bootstrap(p->file, number, &method); number++) {
        json_begin_object(line, NULL);
        json_unsigned(line, "index", number);
        json_unsigned(line, "bootstrap_method_ref", method.handle_index);
        write_handle(p, method.handle_index);
        json_begin_array(line, "bootstrap_arguments");
        for (size_t i = 0; i < method.arguments.count; i++)
            json_unsigned(line, NULL, cpool_index_at(method.arguments, i));
        json_end_array(line);
        json_end_object(line);
        scan_flush(p->subject);
    }
    json_end_array(line);
}

static void end(printer *p)
{
    json_end_array(&p->line);
    if (p->with_bootstrap)
        write_bootstrap_methods(p);
    json_end_line(&p->line);
}

const pool_form pool_as_json = {{add_labels, add_literal}, begin, add_entry, end};
