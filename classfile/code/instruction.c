/* Successors and stack effects. */
#include "classfile/code/instruction.h"

#include <cpool/descriptor.h>

int32_t cpool_successor(cpool_bytes code, const cpool_instruction *at, size_t position)
{
    if (falls_through(at->opcode) && position-- == 0)
        return at->pc + at->size < code.size ? (int32_t)(at->pc + at->size) : -1;
    return position == 0 ? at->target : cpool_instruction_case(code, at, position - 1).target;
}

cpool_instruction cpool_instruction_at(cpool_bytes code, size_t pc)
{
    cpool_instruction at;

    return cpool_instruction_decode(code, pc, &at) ? at : (cpool_instruction){0};
}

cpool_bytes cpool_constant_descriptor(const cpool_classfile *file, unsigned index)
{
    cpool_name_and_type member = {0};

    cpool_constant_name_and_type(file, cpool_constant_operands(file, index).second, &member);
    return member.descriptor;
}

stack_effect cpool_stack_effect(const cpool_classfile *file, const cpool_instruction *at)
{
    const cpool_opcode_info *info = cpool_opcode_describe(at->opcode);
    stack_effect effect = {info->pops, info->pushes};
    cpool_opcode opcode = at->opcode;

    if (opcode == CPOOL_OP_MULTIANEWARRAY)
        effect.pops += (unsigned)at->value;
    if (!opcode_is_in(opcode, CPOOL_OP_GETSTATIC, CPOOL_OP_INVOKEDYNAMIC))
        return effect;

    cpool_bytes descriptor = cpool_constant_descriptor(file, at->constant);
    if (opcode == CPOOL_OP_GETSTATIC || opcode == CPOOL_OP_GETFIELD) {
        effect.pushes += cpool_type_slots(descriptor);
    } else if (opcode == CPOOL_OP_PUTSTATIC || opcode == CPOOL_OP_PUTFIELD) {
        effect.pops += cpool_type_slots(descriptor);
    } else {
        effect.pops += cpool_descriptor_parameter_slots(descriptor);
        effect.pushes += cpool_type_slots(cpool_descriptor_result(descriptor));
    }
    return effect;
}

char cpool_array_type_letter(int32_t type_code)
{
    static const char letters[] = "\0\0\0\0ZCFDBSIJ";

    return (char)(type_code >= 0 && (size_t)type_code < sizeof letters ? letters[type_code] : 0);
}
