/* A class file writer with just what call sites need. */
#include "interp/callsite/writer.h"

#include "interp/runtime/loading.h"

#include <cpool/descriptor.h>
#include <limits.h>

enum {
    NESTMATES_MAJOR = CPOOL_MAJOR_OF_RELEASE(11),
    CODE_ATTRIBUTE_OVERHEAD = 12, /* the sizes and counts around the bytecode */
    NAME_SIZE = 32
};

static void put_u1(buffer *out, size_t value)
{
    buffer_add_char(out, (char)(uint8_t)value);
}

static void put_u2(class_writer *writer, buffer *out, size_t value)
{
    writer->is_too_large |= value > UINT16_MAX;
    put_u1(out, value >> CHAR_BIT);
    put_u1(out, value);
}

static void put_u4(class_writer *writer, buffer *out, size_t value)
{
    put_u2(writer, out, value >> 2 * CHAR_BIT);
    put_u2(writer, out, value & UINT16_MAX);
}

static unsigned add_utf8_constant(class_writer *writer, cpool_bytes text)
{
    put_u1(&writer->constants.bytes, CPOOL_TAG_UTF8);
    put_u2(writer, &writer->constants.bytes, text.size);
    buffer_add_bytes(&writer->constants.bytes, text);
    return (unsigned)writer->constants.count++;
}

/* `second` is 0 for a constant with one operand. */
static unsigned add_constant(class_writer *writer, cpool_tag tag, unsigned first, unsigned second)
{
    put_u1(&writer->constants.bytes, tag);
    put_u2(writer, &writer->constants.bytes, first);
    if (second)
        put_u2(writer, &writer->constants.bytes, second);
    return (unsigned)writer->constants.count++;
}

unsigned vm_add_class_constant(class_writer *writer, cpool_bytes name)
{
    return add_constant(writer, CPOOL_TAG_CLASS, add_utf8_constant(writer, name), 0);
}

unsigned vm_add_string_constant(class_writer *writer, cpool_bytes text)
{
    return add_constant(writer, CPOOL_TAG_STRING, add_utf8_constant(writer, text), 0);
}

unsigned vm_add_member_constant(class_writer *writer, cpool_member_ref member)
{
    unsigned owner = vm_add_class_constant(writer, member.class_name);
    unsigned name = add_utf8_constant(writer, member.name);
    unsigned descriptor = add_utf8_constant(writer, member.descriptor);
    return add_constant(writer, member.tag, owner,
                        add_constant(writer, CPOOL_TAG_NAME_AND_TYPE, name, descriptor));
}

void vm_writer_begin(class_writer *writer, const call_site *site, const char *kind)
{
    buffer name = {0};

    *writer = (class_writer){.site = site, .constants.count = 1};
    buffer_add_bytes(&name, site->owner->name);
    buffer_printf(&name, "$$%s$%u", kind, ++site->machine->generated_count);
    writer->this_class = vm_add_class_constant(writer, buffer_bytes(&name));
    buffer_free(&name);
}

void vm_add_interface(class_writer *writer, cpool_bytes name)
{
    put_u2(writer, &writer->interfaces.bytes, vm_add_class_constant(writer, name));
    writer->interfaces.count++;
}

unsigned vm_add_field(class_writer *writer, cpool_bytes descriptor)
{
    buffer *out = &writer->fields.bytes;
    char text[NAME_SIZE];

    snprintf(text, sizeof text, "captured%zu", writer->fields.count++);
    unsigned name = add_utf8_constant(writer, cpool_bytes_of(text));
    unsigned type = add_utf8_constant(writer, descriptor);
    put_u2(writer, out, CPOOL_ACC_PRIVATE | CPOOL_ACC_FINAL);
    put_u2(writer, out, name);
    put_u2(writer, out, type);
    put_u2(writer, out, 0);
    return add_constant(writer, CPOOL_TAG_FIELDREF, writer->this_class,
                        add_constant(writer, CPOOL_TAG_NAME_AND_TYPE, name, type));
}

void vm_add_method(class_writer *writer, unsigned flags, cpool_bytes name, cpool_bytes descriptor,
                   unsigned max_stack)
{
    buffer *out = &writer->methods.bytes;

    put_u2(writer, out, CPOOL_ACC_PUBLIC | flags);
    put_u2(writer, out, add_utf8_constant(writer, name));
    put_u2(writer, out, add_utf8_constant(writer, descriptor));
    put_u2(writer, out, 1);
    put_u2(writer, out, add_utf8_constant(writer, cpool_bytes_of("Code")));
    put_u4(writer, out, CODE_ATTRIBUTE_OVERHEAD + writer->code.size);
    put_u2(writer, out, max_stack);
    put_u2(writer, out, cpool_descriptor_parameter_slots(descriptor) + !(flags & CPOOL_ACC_STATIC));
    put_u2(writer, out, 0);
    put_u2(writer, out, writer->code.size);
    buffer_add_bytes(out, buffer_bytes(&writer->code));
    put_u4(writer, out, 0); /* no handlers and no attributes */
    writer->methods.count++;
    writer->code.size = 0;
}

void vm_emit_plain(class_writer *writer, cpool_opcode opcode)
{
    put_u1(&writer->code, opcode);
}

void vm_emit_with(class_writer *writer, cpool_opcode opcode, unsigned operand)
{
    vm_emit_plain(writer, opcode);
    put_u2(writer, &writer->code, operand);
}

void vm_emit_load(class_writer *writer, cpool_bytes type, unsigned local)
{
    /* Loads and returns list their types in the same order. */
    vm_emit_plain(writer, CPOOL_OP_WIDE);
    vm_emit_with(writer, CPOOL_OP_ILOAD + (vm_return_opcode_for(type) - CPOOL_OP_IRETURN), local);
}

void vm_emit_call(class_writer *writer, cpool_opcode opcode, cpool_member_ref method)
{
    vm_emit_with(writer, opcode, vm_add_member_constant(writer, method));
    if (opcode == CPOOL_OP_INVOKEINTERFACE) {
        put_u1(&writer->code, cpool_descriptor_parameter_slots(method.descriptor) + 1);
        put_u1(&writer->code, 0);
    }
}

void vm_emit_library_call(class_writer *writer, cpool_opcode opcode, const char *class_name,
                          const char *name, const char *descriptor)
{
    vm_emit_call(writer, opcode,
                 (cpool_member_ref){CPOOL_TAG_METHODREF, 0, cpool_bytes_of(class_name),
                                    cpool_bytes_of(name), cpool_bytes_of(descriptor)});
}

cpool_bytes vm_class_name_of_type(cpool_bytes type)
{
    return type.data[0] == 'L' ? cpool_type_element_class(type) : type;
}

static void put_list(class_writer *writer, buffer *out, const writer_list *list)
{
    put_u2(writer, out, list->count);
    buffer_add_bytes(out, buffer_bytes(&list->bytes));
}

void vm_writer_free(class_writer *writer)
{
    buffer_free(&writer->constants.bytes);
    buffer_free(&writer->interfaces.bytes);
    buffer_free(&writer->fields.bytes);
    buffer_free(&writer->methods.bytes);
    buffer_free(&writer->code);
}

static void put_class(class_writer *writer, buffer *out)
{
    unsigned super = vm_add_class_constant(writer, cpool_bytes_of(OBJECT_CLASS));

    put_u4(writer, out, CPOOL_CLASS_MAGIC);
    put_u4(writer, out, NESTMATES_MAJOR);
    put_list(writer, out, &writer->constants);
    put_u2(writer, out, CPOOL_ACC_FINAL | CPOOL_ACC_SUPER | CPOOL_ACC_SYNTHETIC);
    put_u2(writer, out, writer->this_class);
    put_u2(writer, out, super);
    put_list(writer, out, &writer->interfaces);
    put_list(writer, out, &writer->fields);
    put_list(writer, out, &writer->methods);
    put_u2(writer, out, 0);
}

vm_class *vm_writer_define(class_writer *writer)
{
    const call_site *site = writer->site;
    buffer bytes = {0};
    cpool_failure failure;
    cpool_class *loaded = NULL;

    put_class(writer, &bytes);
    if (writer->is_too_large)
        vm_refuse_site(site);
    else if (!(loaded =
                   cpool_define_hidden_class(site->owner->loaded, buffer_bytes(&bytes), &failure)))
        vm_throw_failure(site->machine, &failure);
    buffer_free(&bytes);
    vm_writer_free(writer);
    return loaded && vm_prepare_loaded(site->machine) ? vm_class_for(site->machine, loaded) : NULL;
}
