/* The longer checks of operands. */
#include "classfile/verify/operands.h"

#include <cpool/descriptor.h>

enum {
    FIRST_MAJOR_LOADING_CLASSES = CPOOL_MAJOR_OF_RELEASE(5),
    FIRST_MAJOR_WITH_FREE_PADDING = CPOOL_MAJOR_OF_RELEASE(7),
    SWITCH_ALIGNMENT = 4
};

static const char *mnemonic(const verifier *v)
{
    return cpool_opcode_describe(v->at.opcode)->mnemonic;
}

bool cpool_refuse_local(verifier *v, unsigned index)
{
    return cpool_refuse(v, "%s uses local %u, but the method has only %u", mnemonic(v), index,
                        v->code.max_locals);
}

bool cpool_check_target(verifier *v, int32_t target)
{
    return is_instruction_at(v, target) ||
           cpool_refuse(v, "%s jumps to where no instruction starts", mnemonic(v));
}

bool cpool_check_switch(verifier *v)
{
    int64_t previous_key = INT64_MIN;

    for (size_t pc = v->at.pc + 1; pc % SWITCH_ALIGNMENT != 0; pc++)
        if (v->code.bytecode.data[pc] != 0 &&
            v->file->major_version < FIRST_MAJOR_WITH_FREE_PADDING)
            return cpool_refuse(v, "the padding of a switch is not zero");
    for (size_t i = 0; i < v->at.case_count; i++) {
        cpool_switch_case entry = cpool_instruction_case(v->code.bytecode, &v->at, i);

        if (entry.key <= previous_key)
            return cpool_refuse(v, "the keys of a switch are not in rising order");
        if (!cpool_check_target(v, entry.target))
            return false;
        previous_key = entry.key;
    }
    return cpool_check_target(v, v->at.target);
}

unsigned cpool_loadable_slots(const cpool_classfile *file, unsigned index)
{
    switch (cpool_constant_tag(file, index)) {
    case CPOOL_TAG_CLASS:
        return file->major_version >= FIRST_MAJOR_LOADING_CLASSES;
    case CPOOL_TAG_INTEGER:
    case CPOOL_TAG_FLOAT:
    case CPOOL_TAG_STRING:
    case CPOOL_TAG_METHOD_HANDLE:
    case CPOOL_TAG_METHOD_TYPE:
        return 1;
    case CPOOL_TAG_LONG:
    case CPOOL_TAG_DOUBLE:
        return 2;
    case CPOOL_TAG_DYNAMIC:
        return cpool_type_slots(cpool_constant_descriptor(file, index));
    default:
        return 0;
    }
}

bool cpool_refuse_constant(verifier *v)
{
    return cpool_refuse(v, "constant #%u does not suit %s", v->at.constant, mnemonic(v));
}

static bool may_be_superclass(const verifier *v, cpool_bytes name)
{
    return !v->hierarchy || cpool_bytes_equal(name, name_of(v->this_type)) ||
           v->hierarchy->is_superclass(v->hierarchy->context, name);
}

bool cpool_check_call(verifier *v)
{
    const uint8_t *bytes = v->code.bytecode.data + v->at.pc;
    bool is_special = v->at.opcode == CPOOL_OP_INVOKESPECIAL;
    const member_use *method = current_member(v);

    if (!method)
        return false;
    if (v->at.format == CPOOL_FORMAT_LONG_INVOKE &&
        (bytes[4] != 0 ||
         bytes[3] != (v->at.opcode == CPOOL_OP_INVOKEINTERFACE ? method->parameter_slots + 1 : 0)))
        return cpool_refuse(v, "the last two bytes of %s do not suit its method", mnemonic(v));
    if (cpool_bytes_starts_with(method->ref.name, "<"))
        return (is_special && method->is_constructor && method->result.kind == TYPE_TOP) ||
               cpool_refuse(v, "%s cannot call %.*s", mnemonic(v),
                            CPOOL_BYTES_ARGS(method->ref.name));
    return !v->infers || !is_special || may_be_superclass(v, method->ref.class_name) ||
           cpool_refuse_type(v, v->this_type, "called by invokespecial", method->owner);
}

bool cpool_check_creation(verifier *v)
{
    size_t dimensions = cpool_type_dimensions(cpool_constant_class_name(v->file, v->at.constant));

    if (v->at.opcode == CPOOL_OP_NEW && dimensions != 0)
        return cpool_refuse(v, "new names an array");
    /* Java 8 has this limit only in inference. */
    if (v->at.opcode == CPOOL_OP_ANEWARRAY && dimensions >= CPOOL_MAX_ARRAY_DIMENSIONS &&
        (v->infers || v->release > 8))
        return cpool_refuse(v, "anewarray makes an array of more than 255 dimensions");
    if (v->at.opcode == CPOOL_OP_MULTIANEWARRAY &&
        (v->at.value == 0 || (size_t)v->at.value > dimensions))
        return cpool_refuse(v, "multianewarray fills %d of %zu dimensions", v->at.value,
                            dimensions);
    return true;
}
