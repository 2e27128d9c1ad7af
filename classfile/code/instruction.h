/* What an instruction does to control and to the operand stack. Safe on any bytes. */
#ifndef CLASSFILE_CODE_INSTRUCTION_H
#define CLASSFILE_CODE_INSTRUCTION_H

#include <cpool/attributes.h>
#include <cpool/bytecode.h>

static inline bool opcode_is_in(cpool_opcode opcode, cpool_opcode first, cpool_opcode last)
{
    return opcode >= first && opcode <= last;
}

/* iload for iload_2, goto for goto_w, and so on. */
static inline cpool_opcode plain_opcode(cpool_opcode opcode)
{
    const unsigned forms = CPOOL_OP_LLOAD_0 - CPOOL_OP_ILOAD_0;

    if (opcode_is_in(opcode, CPOOL_OP_ILOAD_0, CPOOL_OP_ALOAD_3))
        return CPOOL_OP_ILOAD + (opcode - CPOOL_OP_ILOAD_0) / forms;
    if (opcode_is_in(opcode, CPOOL_OP_ISTORE_0, CPOOL_OP_ASTORE_3))
        return CPOOL_OP_ISTORE + (opcode - CPOOL_OP_ISTORE_0) / forms;
    if (opcode == CPOOL_OP_GOTO_W || opcode == CPOOL_OP_JSR_W)
        return opcode - CPOOL_OP_GOTO_W + CPOOL_OP_GOTO;
    return opcode == CPOOL_OP_LDC_W ? CPOOL_OP_LDC : opcode;
}

static inline bool is_return(cpool_opcode opcode)
{
    return opcode_is_in(opcode, CPOOL_OP_IRETURN, CPOOL_OP_RETURN);
}

/* Whether the next instruction can follow it. After a jsr, it does so once the subroutine returns.
 */
static inline bool falls_through(cpool_opcode opcode)
{
    return !opcode_is_in(opcode, CPOOL_OP_RET, CPOOL_OP_RETURN) && opcode != CPOOL_OP_GOTO &&
           opcode != CPOOL_OP_GOTO_W && opcode != CPOOL_OP_ATHROW;
}

static inline bool has_target(cpool_format format)
{
    return format >= CPOOL_FORMAT_BRANCH && format <= CPOOL_FORMAT_LOOKUP_SWITCH;
}

/* The successors are the next instruction, the target and the cases, as far as it has them. */
static inline size_t successor_count(const cpool_instruction *at)
{
    return (size_t)falls_through(at->opcode) + has_target(at->format) + at->case_count;
}

/* A pc, or -1 if it lies outside the code. */
int32_t cpool_successor(cpool_bytes code, const cpool_instruction *at, size_t position);

/* Sets the mark at the pc of each instruction. Returns that of the first bad one, or code.size. */
size_t cpool_mark_instructions(cpool_bytes code, uint8_t *marks);

/* Zeroed if there is none at `pc`. */
cpool_instruction cpool_instruction_at(cpool_bytes code, size_t pc);

/* How many slots an instruction takes from the operand stack, and how many it leaves there. */
typedef struct stack_effect {
    unsigned pops;
    unsigned pushes;
} stack_effect;

stack_effect cpool_stack_effect(const cpool_classfile *file, const cpool_instruction *at);

/* Of a field, a method or a call site. */
cpool_bytes cpool_constant_descriptor(const cpool_classfile *file, unsigned index);

/* The descriptor letter for the operand of newarray; 0 if it is no type. */
char cpool_array_type_letter(int32_t type_code);

/*
 * Skips quickly from `*pc` to the next instruction that names a constant, decodes it and moves
 * `*pc` past it. When there is none, `*pc` is left at code.size, or at the first bad instruction.
 */
bool cpool_instruction_next_with_constant(cpool_bytes code, size_t *pc,
                                          cpool_instruction *instruction);

#endif
