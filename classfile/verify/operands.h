/* What the current instruction's operands must be, whatever the types of the values (JVMS 4.9.1).
 */
#ifndef CLASSFILE_VERIFY_OPERANDS_H
#define CLASSFILE_VERIFY_OPERANDS_H

#include "classfile/code/decode.h"
#include "classfile/verify/verifier.h"

enum {
    FIRST_MAJOR_WITH_INTERFACE_CODE = CPOOL_MAJOR_OF_RELEASE(8)
};

bool cpool_refuse_local(verifier *v, unsigned index);
bool cpool_refuse_constant(verifier *v);
bool cpool_check_target(verifier *v, int32_t target);
bool cpool_check_switch(verifier *v);
bool cpool_check_call(verifier *v);
bool cpool_check_creation(verifier *v);

/* 1 or 2 for what ldc or ldc2_w can load; otherwise 0. */
unsigned cpool_loadable_slots(const cpool_classfile *file, unsigned index);

ALWAYS_INLINE bool check_local(verifier *v, cpool_opcode opcode)
{
    bool has_two_slots = opcode == CPOOL_OP_LLOAD || opcode == CPOOL_OP_DLOAD ||
                         opcode == CPOOL_OP_LSTORE || opcode == CPOOL_OP_DSTORE;
    unsigned last = v->at.local + (unsigned)has_two_slots;

    return last < v->code.max_locals || cpool_refuse_local(v, last);
}

ALWAYS_INLINE bool has_suitable_tag(const verifier *v, cpool_opcode opcode)
{
    cpool_tag tag = cpool_constant_tag(v->file, v->at.constant);

    if (opcode <= CPOOL_OP_LDC2_W)
        return cpool_loadable_slots(v->file, v->at.constant) == (opcode == CPOOL_OP_LDC2_W ? 2 : 1);
    if (opcode <= CPOOL_OP_PUTFIELD)
        return tag == CPOOL_TAG_FIELDREF;
    if (opcode <= CPOOL_OP_INVOKESTATIC)
        return tag == CPOOL_TAG_METHODREF ||
               (tag == CPOOL_TAG_INTERFACE_METHODREF && opcode != CPOOL_OP_INVOKEVIRTUAL &&
                v->file->major_version >= FIRST_MAJOR_WITH_INTERFACE_CODE);
    return tag == (opcode == CPOOL_OP_INVOKEINTERFACE ? CPOOL_TAG_INTERFACE_METHODREF
                   : opcode == CPOOL_OP_INVOKEDYNAMIC ? CPOOL_TAG_INVOKE_DYNAMIC
                                                      : CPOOL_TAG_CLASS);
}

/* The opcode and the format are the instruction's own, passed apart so that they can be constants.
 */
ALWAYS_INLINE bool check_operands(verifier *v, cpool_opcode opcode, cpool_format format)
{
    if (format >= CPOOL_FORMAT_LOCAL && format <= CPOOL_FORMAT_INCREMENT)
        return check_local(v, plain_opcode(opcode));
    if (has_target(format))
        return format >= CPOOL_FORMAT_TABLE_SWITCH ? cpool_check_switch(v)
                                                   : cpool_check_target(v, v->at.target);
    if (opcode == CPOOL_OP_NEWARRAY)
        return cpool_array_type_letter(v->at.value) ||
               cpool_refuse(v, "newarray has no element type %d", v->at.value);
    if (!cpool_format_has_constant(format))
        return true;
    if (!has_suitable_tag(v, opcode))
        return cpool_refuse_constant(v);
    if (opcode_is_in(opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKEDYNAMIC))
        return cpool_check_call(v);
    return opcode < CPOOL_OP_NEW || opcode == CPOOL_OP_CHECKCAST || opcode == CPOOL_OP_INSTANCEOF ||
           cpool_check_creation(v);
}

#endif
