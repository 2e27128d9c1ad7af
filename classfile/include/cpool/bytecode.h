/* Decoding instructions (JVMS chapter 6). Safe on any bytes and on any thread; never allocates. */
#ifndef CPOOL_BYTECODE_H
#define CPOOL_BYTECODE_H

#include <cpool/bytes.h>
#include <cpool/opcodes.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What follows an opcode, and which fields of a cpool_instruction it fills. */
typedef enum cpool_format {
    CPOOL_FORMAT_NONE,
    CPOOL_FORMAT_BYTE,            /* value: bipush's number, newarray's element type */
    CPOOL_FORMAT_SHORT,           /* value */
    CPOOL_FORMAT_LOCAL,           /* local */
    CPOOL_FORMAT_IMPLIED_LOCAL,   /* local, from the opcode: iload_0 */
    CPOOL_FORMAT_INCREMENT,       /* local, value */
    CPOOL_FORMAT_BRANCH,          /* target */
    CPOOL_FORMAT_WIDE_BRANCH,     /* target */
    CPOOL_FORMAT_TABLE_SWITCH,    /* target (the default), case_count, value (the lowest key) */
    CPOOL_FORMAT_LOOKUP_SWITCH,   /* target (the default), case_count */
    CPOOL_FORMAT_WIDE,            /* never seen: decoded as the instruction that it widens */
    CPOOL_FORMAT_NARROW_CONSTANT, /* constant */
    CPOOL_FORMAT_CONSTANT,        /* constant */
    CPOOL_FORMAT_LONG_INVOKE,     /* constant, value (invokeinterface's count) */
    CPOOL_FORMAT_DIMENSIONS       /* constant, value (the dimensions) */
} cpool_format;

static inline bool cpool_format_has_constant(cpool_format format)
{
    return format >= CPOOL_FORMAT_NARROW_CONSTANT;
}

typedef struct cpool_opcode_info {
    const char *mnemonic;
    cpool_format format;
    uint8_t pops; /* See opcodes.h. */
    uint8_t pushes;
} cpool_opcode_info;

/* NULL if there is no such opcode. */
const cpool_opcode_info *cpool_opcode_describe(unsigned opcode);

/* Fields that the format does not fill are 0. */
typedef struct cpool_instruction {
    cpool_opcode opcode;
    cpool_format format;
    uint32_t pc;
    uint32_t size;
    uint16_t constant; /* A constant pool index, unchecked. */
    uint16_t local;
    int32_t value;
    int32_t target; /* An absolute pc, or -1 if it lies outside the code. */
    uint32_t case_count;
    const uint8_t *cases; /* For cpool_instruction_case. */
} cpool_instruction;

/*
 * Decodes the instruction at `pc`. False at the end of the code, and for an instruction that is
 * unknown, malformed or cut short:
 *
 *     for (size_t pc = 0; cpool_instruction_decode(code, pc, &instruction); pc += instruction.size)
 */
bool cpool_instruction_decode(cpool_bytes code, size_t pc, cpool_instruction *instruction);

typedef struct cpool_switch_case {
    int32_t key;
    int32_t target; /* As in cpool_instruction. */
} cpool_switch_case;

/* `position` is below the switch's case_count. */
cpool_switch_case cpool_instruction_case(cpool_bytes code, const cpool_instruction *instruction,
                                         size_t position);

#ifdef __cplusplus
}
#endif

#endif
