/* Code that casts, boxes, unboxes and widens, for the generated classes. */
#include "constpool/resolve/lambda.h"
#include "interp/callsite/writer.h"

#include <cpool/descriptor.h>

enum {
    SIGNATURE_SIZE = 32
};

static bool is_reference(cpool_bytes type)
{
    return tag_of_type(type.data[0]) == TAG_REFERENCE;
}

static void emit_widening(class_writer *writer, char from, char to)
{
    static const cpool_opcode conversions[TAG_REFERENCE + 1][TAG_REFERENCE + 1] = {
        [TAG_INT] =
            {[TAG_LONG] = CPOOL_OP_I2L, [TAG_FLOAT] = CPOOL_OP_I2F, [TAG_DOUBLE] = CPOOL_OP_I2D},
        [TAG_LONG] = {[TAG_FLOAT] = CPOOL_OP_L2F, [TAG_DOUBLE] = CPOOL_OP_L2D},
        [TAG_FLOAT] = {[TAG_DOUBLE] = CPOOL_OP_F2D},
    };
    cpool_opcode opcode = conversions[tag_of_type((unsigned)from)][tag_of_type((unsigned)to)];

    if (opcode != CPOOL_OP_NOP)
        vm_emit_plain(writer, opcode);
}

static void emit_unboxing(class_writer *writer, cpool_bytes from, char to)
{
    const primitive_box *known = cpool_box_for(from);
    const primitive_box *wanted = known ? known : cpool_box_for(cpool_bytes_at(&to, 1));
    bool is_any_number = !known && to != 'Z' && to != 'C';
    const char *owner = is_any_number ? "java/lang/Number" : wanted->name;
    char name[SIGNATURE_SIZE];
    const char descriptor[] = {'(', ')', wanted->letter, '\0'};

    if (!known)
        vm_emit_with(writer, CPOOL_OP_CHECKCAST,
                     vm_add_class_constant(writer, cpool_bytes_of(owner)));
    snprintf(name, sizeof name, "%sValue", cpool_primitive_name((unsigned)wanted->letter));
    vm_emit_library_call(writer, CPOOL_OP_INVOKEVIRTUAL, owner, name, descriptor);
    emit_widening(writer, wanted->letter, to);
}

static void emit_boxing(class_writer *writer, cpool_bytes from, const primitive_box *known)
{
    const primitive_box *wanted = known ? known : cpool_box_for(from);
    char descriptor[SIGNATURE_SIZE];

    emit_widening(writer, (char)from.data[0], wanted->letter);
    snprintf(descriptor, sizeof descriptor, "(%c)L%s;", wanted->letter, wanted->name);
    vm_emit_library_call(writer, CPOOL_OP_INVOKESTATIC, wanted->name, "valueOf", descriptor);
}

void vm_emit_cast(class_writer *writer, cpool_bytes from, cpool_bytes to)
{
    if (is_reference(from) && is_reference(to) && !cpool_bytes_equal(from, to) &&
        !cpool_bytes_is(to, "L" OBJECT_CLASS ";"))
        vm_emit_with(writer, CPOOL_OP_CHECKCAST,
                     vm_add_class_constant(writer, vm_class_name_of_type(to)));
}

void vm_emit_conversion(class_writer *writer, cpool_bytes from, cpool_bytes to)
{
    if (is_reference(from) && !is_reference(to))
        emit_unboxing(writer, from, (char)to.data[0]);
    else if (!is_reference(from) && is_reference(to))
        emit_boxing(writer, from, cpool_box_for(to));
    else if (!is_reference(from))
        emit_widening(writer, (char)from.data[0], (char)to.data[0]);
}
