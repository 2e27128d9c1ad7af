/* The opcode table, and the decoding of one instruction. */
#include "classfile/code/decode.h"

/* Switches are made of aligned words. */
enum {
    WORD = 4
};

#define INFO(name, mnemonic, format, pops, pushes) {mnemonic, CPOOL_FORMAT_##format, pops, pushes},
static const cpool_opcode_info infos[] = {CPOOL_OPCODES(INFO)};

#define SIZE(name, mnemonic, format, pops, pushes) SIZE_##format,
static const uint8_t sizes[UINT8_MAX + 1] = {CPOOL_OPCODES(SIZE)};

/* The sizes of the instructions that a search for constants may step over unread; else 0. */
#define STRIDE(name, mnemonic, format, pops, pushes) \
    CPOOL_FORMAT_##format < CPOOL_FORMAT_NARROW_CONSTANT ? SIZE_##format : 0,
static const uint8_t strides[UINT8_MAX + 1] = {CPOOL_OPCODES(STRIDE)};

const cpool_opcode_info *cpool_opcode_describe(unsigned opcode)
{
    return opcode < CPOOL_OPCODE_COUNT ? &infos[opcode] : NULL;
}

bool cpool_decode_wide(cpool_bytes code, cpool_instruction *instruction)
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
bool cpool_decode_switch(cpool_bytes code, cpool_instruction *instruction)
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

bool cpool_instruction_decode(cpool_bytes code, size_t pc, cpool_instruction *instruction)
{
    if (pc >= code.size)
        return false;
    uint8_t opcode = code.data[pc];
    if (opcode >= CPOOL_OPCODE_COUNT || sizes[opcode] > code.size - pc)
        return false;
    return decode_as(code, pc, (cpool_opcode)opcode, infos[opcode].format, sizes[opcode],
                     instruction);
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

size_t cpool_mark_instructions(cpool_bytes code, uint8_t *marks)
{
    cpool_instruction varying;
    size_t pc = 0;

    for (size_t size; pc < code.size; pc += size) {
        size = sizes[code.data[pc]];
        if (size == 0 || size > code.size - pc) {
            if (!cpool_instruction_decode(code, pc, &varying))
                break;
            size = varying.size;
        }
        marks[pc] = 1;
    }
    return pc;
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
