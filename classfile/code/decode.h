/* Decoding inline, for a loop with a case for each opcode, in which most of this folds away. */
#ifndef CLASSFILE_CODE_DECODE_H
#define CLASSFILE_CODE_DECODE_H

#include "classfile/code/instruction.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Each format's size with its opcode; 0 if it varies. */
enum {
    SIZE_NONE = 1,
    SIZE_BYTE = 2,
    SIZE_SHORT = 3,
    SIZE_LOCAL = 2,
    SIZE_IMPLIED_LOCAL = 1,
    SIZE_INCREMENT = 3,
    SIZE_BRANCH = 3,
    SIZE_WIDE_BRANCH = 5,
    SIZE_TABLE_SWITCH = 0,
    SIZE_LOOKUP_SWITCH = 0,
    SIZE_WIDE = 0,
    SIZE_NARROW_CONSTANT = 2,
    SIZE_CONSTANT = 3,
    SIZE_LONG_INVOKE = 5,
    SIZE_DIMENSIONS = 4
};

bool cpool_decode_wide(cpool_bytes code, cpool_instruction *instruction);
bool cpool_decode_switch(cpool_bytes code, cpool_instruction *instruction);

static inline int32_t signed_u1(const uint8_t *at)
{
    return *at > INT8_MAX ? *at - (UINT8_MAX + 1) : *at;
}

static inline int32_t signed_u2(const uint8_t *at)
{
    return (int16_t)cpool_u2(at);
}

static inline int32_t signed_u4(const uint8_t *at)
{
    return (int32_t)cpool_u4(at);
}

static inline int32_t branch_target(cpool_bytes code, uint32_t pc, int32_t distance)
{
    int64_t target = (int64_t)pc + distance;
    return target >= 0 && (uint64_t)target < code.size ? (int32_t)target : -1;
}

static inline uint16_t implied_local(cpool_opcode opcode)
{
    cpool_opcode first = opcode < CPOOL_OP_ISTORE_0 ? CPOOL_OP_ILOAD_0 : CPOOL_OP_ISTORE_0;
    return (uint16_t)((opcode - first) % (CPOOL_OP_LLOAD_0 - CPOOL_OP_ILOAD_0));
}

/* `size` is that of the format, and fits the code. */
ALWAYS_INLINE bool decode_as(cpool_bytes code, size_t pc, cpool_opcode opcode, cpool_format format,
                             unsigned size, cpool_instruction *instruction)
{
    const uint8_t *operands = code.data + pc + 1;

    *instruction = (cpool_instruction){opcode, format, (uint32_t)pc, .size = size};
    switch (format) {
    case CPOOL_FORMAT_NONE:
        break;
    case CPOOL_FORMAT_BYTE:
        instruction->value = signed_u1(operands);
        break;
    case CPOOL_FORMAT_SHORT:
        instruction->value = signed_u2(operands);
        break;
    case CPOOL_FORMAT_LOCAL:
        instruction->local = operands[0];
        break;
    case CPOOL_FORMAT_IMPLIED_LOCAL:
        instruction->local = implied_local(opcode);
        break;
    case CPOOL_FORMAT_INCREMENT:
        instruction->local = operands[0];
        instruction->value = signed_u1(operands + 1);
        break;
    case CPOOL_FORMAT_BRANCH:
        instruction->target = branch_target(code, instruction->pc, signed_u2(operands));
        break;
    case CPOOL_FORMAT_WIDE_BRANCH:
        instruction->target = branch_target(code, instruction->pc, signed_u4(operands));
        break;
    case CPOOL_FORMAT_TABLE_SWITCH:
    case CPOOL_FORMAT_LOOKUP_SWITCH:
        return cpool_decode_switch(code, instruction);
    case CPOOL_FORMAT_WIDE:
        return cpool_decode_wide(code, instruction);
    case CPOOL_FORMAT_NARROW_CONSTANT:
        instruction->constant = operands[0];
        break;
    case CPOOL_FORMAT_CONSTANT:
        instruction->constant = cpool_u2(operands);
        break;
    case CPOOL_FORMAT_LONG_INVOKE:
    case CPOOL_FORMAT_DIMENSIONS:
        instruction->constant = cpool_u2(operands);
        instruction->value = operands[2];
        break;
    }
    return true;
}

#endif
