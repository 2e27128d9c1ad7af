/* Writes class files for tests. */
#include "dev/testkit/assembler.h"

#include "dev/testkit/testkit.h"

#include <cpool/descriptor.h>

#include <stdlib.h>

enum {
    DEFAULT_MAJOR = 61,
    SPARE_SLOTS = 16,
    KNOWN_CHAINS = 1021
};

typedef struct asm_attribute_entry {
    uint16_t name;
    asm_buffer contents;
    struct asm_attribute_entry *next;
} attribute_entry;

typedef struct asm_known_constant {
    cpool_bytes entry;
    uint16_t index;
    struct asm_known_constant *next;
} known_constant;

/* Not an assertion: Check writes a record for each one that passes, and that is slow. */
static void *allocated(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

static void *allocate(asm_class *c, size_t size)
{
    return allocated(cpool_arena_array(&c->arena, 1, size));
}

static cpool_bytes bytes_of(const asm_buffer *buffer)
{
    return cpool_bytes_at(buffer->data, buffer->size);
}

static void append(asm_buffer *buffer, cpool_bytes bytes)
{
    if (bytes.size == 0)
        return;
    if (!buffer->data || bytes.size > buffer->capacity - buffer->size) {
        buffer->capacity = 2 * (buffer->size + bytes.size);
        uint8_t *larger = allocate(buffer->owner, buffer->capacity);
        if (buffer->data)
            memcpy(larger, buffer->data, buffer->size);
        buffer->data = larger;
    }
    memcpy(buffer->data + buffer->size, bytes.data, bytes.size);
    buffer->size += bytes.size;
}

static void append_number(asm_buffer *buffer, uint64_t number, size_t size)
{
    while (size-- > 0) {
        uint8_t byte = (uint8_t)(number >> 8 * size);
        append(buffer, cpool_bytes_at(&byte, 1));
    }
}

static void append_list(asm_buffer *buffer, const char *layout, va_list values)
{
    for (; *layout; layout++) {
        if (*layout == 'b')
            append(buffer, va_arg(values, cpool_bytes));
        else if (*layout != ' ')
            append_number(buffer, va_arg(values, unsigned), (size_t)(*layout - '0'));
    }
}

void asm_put(asm_buffer *buffer, const char *layout, ...)
{
    va_list values;

    va_start(values, layout);
    append_list(buffer, layout, values);
    va_end(values);
    buffer->rows++;
}

static uint16_t add_constant(asm_class *c, cpool_bytes entry)
{
    uint16_t index = c->constant_count;

    append(&c->pool, entry);
    c->constant_count++;
    if (entry.data[0] == CPOOL_TAG_LONG || entry.data[0] == CPOOL_TAG_DOUBLE)
        c->constant_count++;
    return index;
}

static cpool_bytes make_entry(asm_class *c, unsigned tag, const char *layout, va_list values)
{
    asm_buffer entry = {.owner = c};

    append_number(&entry, tag, 1);
    append_list(&entry, layout, values);
    return bytes_of(&entry);
}

uint16_t asm_raw_constant(asm_class *c, unsigned tag, const char *layout, ...)
{
    va_list values;

    va_start(values, layout);
    cpool_bytes entry = make_entry(c, tag, layout, values);
    va_end(values);
    return add_constant(c, entry);
}

static uint16_t shared_constant(asm_class *c, cpool_tag tag, const char *layout, ...)
{
    va_list values;
    size_t chain = 0;

    va_start(values, layout);
    cpool_bytes entry = make_entry(c, tag, layout, values);
    va_end(values);
    for (size_t i = 0; i < entry.size; i++)
        chain = (chain << 8 | entry.data[i]) % KNOWN_CHAINS;
    for (known_constant *known = c->known[chain]; known; known = known->next) {
        if (cpool_bytes_equal(known->entry, entry))
            return known->index;
    }
    known_constant *added = allocate(c, sizeof *added);
    *added = (known_constant){entry, add_constant(c, entry), c->known[chain]};
    c->known[chain] = added;
    return added->index;
}

uint16_t asm_utf8(asm_class *c, const char *text)
{
    return shared_constant(c, CPOOL_TAG_UTF8, "2b", (unsigned)strlen(text), cpool_bytes_of(text));
}

uint16_t asm_named(asm_class *c, cpool_tag tag, const char *text)
{
    return shared_constant(c, tag, "2", asm_utf8(c, text));
}

uint16_t asm_string(asm_class *c, const char *text)
{
    return asm_named(c, CPOOL_TAG_STRING, text);
}

uint16_t asm_class_ref(asm_class *c, const char *name)
{
    return asm_named(c, CPOOL_TAG_CLASS, name);
}

uint16_t asm_method_type(asm_class *c, const char *descriptor)
{
    return asm_named(c, CPOOL_TAG_METHOD_TYPE, descriptor);
}

uint16_t asm_integer(asm_class *c, int32_t value)
{
    return shared_constant(c, CPOOL_TAG_INTEGER, "4", value);
}

uint16_t asm_float(asm_class *c, float value)
{
    uint32_t bits;

    memcpy(&bits, &value, sizeof bits);
    return shared_constant(c, CPOOL_TAG_FLOAT, "4", bits);
}

static uint16_t wide_constant(asm_class *c, cpool_tag tag, uint64_t bits)
{
    return shared_constant(c, tag, "44", (uint32_t)(bits >> 32), (uint32_t)bits);
}

uint16_t asm_long(asm_class *c, int64_t value)
{
    return wide_constant(c, CPOOL_TAG_LONG, (uint64_t)value);
}

uint16_t asm_double(asm_class *c, double value)
{
    uint64_t bits;

    memcpy(&bits, &value, sizeof bits);
    return wide_constant(c, CPOOL_TAG_DOUBLE, bits);
}

uint16_t asm_name_and_type(asm_class *c, const char *name, const char *descriptor)
{
    uint16_t name_index = asm_utf8(c, name);
    return shared_constant(c, CPOOL_TAG_NAME_AND_TYPE, "22", name_index, asm_utf8(c, descriptor));
}

/* Member references and dynamic constants share one shape. */
static uint16_t named_after(asm_class *c, cpool_tag tag, uint16_t first, const char *name,
                            const char *descriptor)
{
    return shared_constant(c, tag, "22", first, asm_name_and_type(c, name, descriptor));
}

uint16_t asm_field_ref(asm_class *c, const char *owner, const char *name, const char *descriptor)
{
    return named_after(c, CPOOL_TAG_FIELDREF, asm_class_ref(c, owner), name, descriptor);
}

uint16_t asm_method_ref(asm_class *c, const char *owner, const char *name, const char *descriptor)
{
    return named_after(c, CPOOL_TAG_METHODREF, asm_class_ref(c, owner), name, descriptor);
}

uint16_t asm_interface_method_ref(asm_class *c, const char *owner, const char *name,
                                  const char *descriptor)
{
    return named_after(c, CPOOL_TAG_INTERFACE_METHODREF, asm_class_ref(c, owner), name, descriptor);
}

uint16_t asm_dynamic(asm_class *c, cpool_tag tag, uint16_t bootstrap, const char *name,
                     const char *descriptor)
{
    return named_after(c, tag, bootstrap, name, descriptor);
}

uint16_t asm_method_handle(asm_class *c, cpool_reference_kind kind, uint16_t member)
{
    return shared_constant(c, CPOOL_TAG_METHOD_HANDLE, "12", kind, member);
}

asm_buffer *asm_attribute(asm_attributes *attributes, const char *name)
{
    asm_class *c = attributes->owner;
    attribute_entry *added = allocate(c, sizeof *added);

    added->name = asm_utf8(c, name);
    added->contents.owner = c;
    *(attributes->last ? &attributes->last->next : &attributes->first) = added;
    attributes->last = added;
    attributes->count++;
    return &added->contents;
}

uint16_t asm_bootstrap(asm_class *c, uint16_t handle, unsigned count, ...)
{
    va_list arguments;

    if (!c->bootstraps) {
        c->bootstraps = asm_attribute(&c->attributes, "BootstrapMethods");
        append_number(c->bootstraps, 0, 2);
    }
    asm_buffer *table = c->bootstraps;
    asm_put(table, "22", handle, count);
    va_start(arguments, count);
    while (count-- > 0)
        append_number(table, va_arg(arguments, unsigned), 2);
    va_end(arguments);
    table->data[0] = (uint8_t)(table->rows >> 8);
    table->data[1] = (uint8_t)table->rows;
    return (uint16_t)(table->rows - 1);
}

void asm_implements(asm_class *c, const char *name)
{
    asm_put(&c->interfaces, "2", asm_class_ref(c, name));
}

static asm_member *add_member(asm_class *c, asm_members *members, unsigned flags, const char *name,
                              const char *descriptor)
{
    asm_member *added = allocate(c, sizeof *added);

    added->flags = (uint16_t)flags;
    added->name = asm_utf8(c, name);
    added->descriptor = asm_utf8(c, descriptor);
    added->attributes.owner = added->code_attributes.owner = c;
    added->code.owner = added->handlers.owner = c;
    *(members->last ? &members->last->next : &members->first) = added;
    members->last = added;
    members->count++;
    return added;
}

asm_member *asm_field(asm_class *c, unsigned flags, const char *name, const char *descriptor)
{
    return add_member(c, &c->fields, flags, name, descriptor);
}

asm_member *asm_method(asm_class *c, unsigned flags, const char *name, const char *descriptor)
{
    asm_member *method = add_member(c, &c->methods, flags, name, descriptor);
    unsigned parameters = cpool_descriptor_parameter_slots(cpool_bytes_of(descriptor));

    method->max_stack = SPARE_SLOTS;
    method->max_locals = (uint16_t)(parameters + SPARE_SLOTS);
    asm_utf8(c, "Code");
    return method;
}

asm_class *asm_new(const char *name, const char *super)
{
    asm_class *c = allocated(calloc(1, sizeof *c));

    c->major = DEFAULT_MAJOR;
    c->flags = CPOOL_ACC_PUBLIC | CPOOL_ACC_SUPER;
    c->constant_count = 1;
    c->pool.owner = c->interfaces.owner = c->attributes.owner = c;
    c->known = allocate(c, KNOWN_CHAINS * sizeof *c->known);
    c->name = allocated(cpool_arena_copy(&c->arena, name, strlen(name)));
    c->this_class = asm_class_ref(c, name);
    c->super_class = super ? asm_class_ref(c, super) : 0;
    return c;
}

void asm_free(asm_class *c)
{
    cpool_arena_free(&c->arena);
    free(c);
}

static void write_attribute(asm_buffer *out, uint16_t name, const asm_buffer *contents)
{
    asm_put(out, "24b", name, (unsigned)contents->size, bytes_of(contents));
}

static void write_attributes(asm_buffer *out, const asm_attributes *attributes, unsigned following)
{
    asm_put(out, "2", attributes->count + following);
    for (const attribute_entry *entry = attributes->first; entry; entry = entry->next)
        write_attribute(out, entry->name, &entry->contents);
}

static void write_code(asm_buffer *out, const asm_member *method)
{
    asm_buffer code = {.owner = out->owner};

    asm_put(&code, "22 4b 2b", method->max_stack, method->max_locals, (unsigned)method->code.size,
            bytes_of(&method->code), method->handlers.rows, bytes_of(&method->handlers));
    write_attributes(&code, &method->code_attributes, 0);
    write_attribute(out, asm_utf8(out->owner, "Code"), &code);
}

static void write_members(asm_buffer *out, const asm_members *members)
{
    asm_put(out, "2", members->count);
    for (const asm_member *member = members->first; member; member = member->next) {
        bool has_code = member->code.size > 0;

        asm_put(out, "222", member->flags, member->name, member->descriptor);
        write_attributes(out, &member->attributes, has_code);
        if (has_code)
            write_code(out, member);
    }
}

cpool_bytes asm_bytes(asm_class *c)
{
    asm_buffer out = {.owner = c};

    asm_put(&out, "4 22 2b", CPOOL_CLASS_MAGIC, c->minor, c->major, c->constant_count,
            bytes_of(&c->pool));
    asm_put(&out, "222 2b", c->flags, c->this_class, c->super_class, c->interfaces.rows,
            bytes_of(&c->interfaces));
    write_members(&out, &c->fields);
    write_members(&out, &c->methods);
    write_attributes(&out, &c->attributes, 0);
    return bytes_of(&out);
}

char *asm_save(asm_class *c, const char *folder)
{
    cpool_bytes bytes = asm_bytes(c);
    char *path = scratch_file(test_format("%s/%s.class", folder, c->name), bytes.data, bytes.size);

    asm_free(c);
    return path;
}

cpool_bytes asm_finish(asm_class *c)
{
    cpool_bytes bytes = asm_bytes(c);
    char *lasting = test_format("%*s", (int)bytes.size, "");

    memcpy(lasting, bytes.data, bytes.size);
    asm_free(c);
    return cpool_bytes_at(lasting, bytes.size);
}
