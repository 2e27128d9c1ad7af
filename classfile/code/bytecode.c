/* The opcode table, and the decoding of one instruction. */
#include "classfile/code/instruction.h"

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

/* Switches are made of aligned words. iload_0 to iload_3 is one run of implied locals. */
enum {
    WORD = 4,
    IMPLIED_LOCALS = 4
};

#define INFO(name, mnemonic, format, pops, pushes) {mnemonic, CPOOL_FORMAT_##format, pops, pushes},
static const cpool_opcode_info infos[] = {CPOOL_OPCODES(INFO)};

#define SIZE(name, mnemonic, format, pops, pushes) SIZE_##format,
static const uint8_t sizes[] = {CPOOL_OPCODES(SIZE)};

/* The sizes of the instructions that a search for constants may step over unread; else 0. */
#define STRIDE(name, mnemonic, format, pops, pushes) \
    CPOOL_FORMAT_##format < CPOOL_FORMAT_NARROW_CONSTANT ? SIZE_##format : 0,
static const uint8_t strides[UINT8_MAX + 1] = {CPOOL_OPCODES(STRIDE)};

const cpool_opcode_info *cpool_opcode_describe(unsigned opcode)
{
    return opcode < CPOOL_OPCODE_COUNT ? &infos[opcode] : NULL;
}

static int32_t signed_u1(const uint8_t *at)
{
    return *at > INT8_MAX ? *at - (UINT8_MAX + 1) : *at;
}

static int32_t signed_u2(const uint8_t *at)
{
    return (int16_t)cpool_u2(at);
}

static int32_t signed_u4(const uint8_t *at)
{
    return (int32_t)cpool_u4(at);
}

static int32_t branch_target(cpool_bytes code, uint32_t pc, int32_t distance)
{
    int64_t target = (int64_t)pc + distance;
    return target >= 0 && (uint64_t)target < code.size ? (int32_t)target : -1;
}

static bool decode_wide(cpool_bytes code, cpool_instruction *instruction)
{
    const uint8_t *at = code.data + instruction->pc;
    size_t remaining = code.size - instruction->pc;
    const cpool_opcode_info *info = remaining > 1 ? cpool_opcode_describe(at[1]) : NULL;

    if (!info || (info->format != CPOOL_FORMAT_LOCAL && info->format != CPOOL_FORMAT_INCREMENT))
        return false;
    instruction->opcode = (cpool_opcode)at[1];
    instruction->format = info->format;
    instruction->size = 2U * sizes[at[1]];
    if (instruction->size > remaining)
        return false;
    instruction->local = cpool_u2(at + 2);
    if (info->format == CPOOL_FORMAT_INCREMENT)
        instruction->value = signed_u2(at + 4);
    return true;
}

/*
 *     tableswitch   padding  default  low  high  distance...
 *     lookupswitch  padding  default  count  (key distance)...
 */
static bool decode_switch(cpool_bytes code, cpool_instruction *instruction)
{
    bool is_table = instruction->format == CPOOL_FORMAT_TABLE_SWITCH;
    size_t header = ((size_t)instruction->pc / WORD + 1) * WORD;
    size_t cases = header + (is_table ? 3 * WORD : 2 * WORD);
    size_t case_size = is_table ? WORD : 2 * WORD;

    if (cases > code.size)
        return false;
    int64_t count = signed_u4(code.data + header + WORD);
    if (is_table) {
        instruction->value = (int32_t)count;
        count = signed_u4(code.data + cases - WORD) - count + 1;
    }
    if (count < (is_table ? 1 : 0) || (uint64_t)count > (code.size - cases) / case_size)
        return false;
    instruction->target = branch_target(code, instruction->pc, signed_u4(code.data + header));
    instruction->case_count = (uint32_t)count;
    instruction->cases = code.data + cases;
    instruction->size = (uint32_t)(cases + (size_t)count * case_size - instruction->pc);
    return true;
}

static uint16_t implied_local(cpool_opcode opcode)
{
    cpool_opcode first = opcode < CPOOL_OP_ISTORE_0 ? CPOOL_OP_ILOAD_0 : CPOOL_OP_ISTORE_0;
    return (uint16_t)((opcode - first) % IMPLIED_LOCALS);
}

static bool decode_operands(cpool_bytes code, cpool_instruction *instruction)
{
    const uint8_t *operands = code.data + instruction->pc + 1;

    switch (instruction->format) {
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
        instruction->local = implied_local(instruction->opcode);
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
        return decode_switch(code, instruction);
    case CPOOL_FORMAT_WIDE:
        return decode_wide(code, instruction);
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

bool cpool_instruction_decode(cpool_bytes code, size_t pc, cpool_instruction *instruction)
{
    if (pc >= code.size)
        return false;
    uint8_t opcode = code.data[pc];
    if (opcode >= CPOOL_OPCODE_COUNT || sizes[opcode] > code.size - pc)
        return false;
    *instruction = (cpool_instruction){.opcode = (cpool_opcode)opcode,
                                       .format = infos[opcode].format,
                                       .pc = (uint32_t)pc,
                                       .size = sizes[opcode]};
    return decode_operands(code, instruction);
}

bool cpool_instruction_next_with_constant(cpool_bytes code, size_t *pc,
                                          cpool_instruction *instruction)
{
    size_t at = *pc;

    while (at < code.size) {
        size_t stride = strides[code.data[at]];

        if (stride != 0 && stride <= code.size - at) {
            at += stride;
            continue;
        }
        if (!cpool_instruction_decode(code, at, instruction))
            break;
        at += instruction->size;
        if (cpool_format_has_constant(instruction->format)) {
            *pc = at;
            return true;
        }
    }
    *pc = at;
    return false;
}

cpool_switch_case cpool_instruction_case(cpool_bytes code, const cpool_instruction *instruction,
                                         size_t position)
{
    const uint8_t *distance;
    int32_t key;

    if (instruction->format == CPOOL_FORMAT_TABLE_SWITCH) {
        distance = instruction->cases + position * WORD;
        key = instruction->value + (int32_t)position;
    } else {
        distance = instruction->cases + (2 * position + 1) * WORD;
        key = signed_u4(distance - WORD);
    }
    return (cpool_switch_case){key, branch_target(code, instruction->pc, signed_u4(distance))};
}
