/* The constants that a method's code uses, and those that a call site uses in its turn. */
#ifndef CLASSFILE_CODE_USES_H
#define CLASSFILE_CODE_USES_H

#include "classfile/code/instruction.h"
#include "classfile/code/worklist.h"

/* Two opcodes that take no constant stand for the uses that are no instruction. */
#define USED_BY_HANDLER CPOOL_OP_ATHROW
#define USED_BY_BAD_CODE CPOOL_OP_NOP

/* Zero it to start. */
typedef struct code_use {
    cpool_opcode opcode;
    unsigned index; /* Unchecked. */
    size_t pc;
    size_t next_pc, next_handler;
} code_use;

/* The instructions, as far as they can be decoded, and then the handlers that name a class. */
bool cpool_next_use(const cpool_code *code, code_use *use);

static inline bool is_dynamic(const cpool_classfile *file, unsigned index)
{
    cpool_tag tag = cpool_constant_tag(file, index);

    return tag == CPOOL_TAG_DYNAMIC || tag == CPOOL_TAG_INVOKE_DYNAMIC;
}

/*
 * Lists the bootstrap method's handle and the static arguments of a Dynamic or an InvokeDynamic,
 * each once. Dynamic constants are arguments of each other, to any depth and even in circles:
 *
 *     for (cpool_bootstrap_start(&walk, file, index); cpool_bootstrap_next(&walk, &index);)
 *         cpool_bootstrap_enter(&walk, index);
 */
typedef struct bootstrap_walk {
    const cpool_classfile *file;
    unsigned user;   /* Whose constant came last. */
    size_t position; /* After that one: 1 for the handle, 2 for the first argument. */
    size_t steps;    /* The arguments so far, repeated ones included. */
    cpool_bootstrap bootstrap;
    worklist users;
} bootstrap_walk;

void cpool_bootstrap_start(bootstrap_walk *walk, const cpool_classfile *file, unsigned index);
bool cpool_bootstrap_next(bootstrap_walk *walk, unsigned *index);

/* If the constant is dynamic, the walk will list what it uses too. */
void cpool_bootstrap_enter(bootstrap_walk *walk, unsigned index);

/* That of a Dynamic or an InvokeDynamic; zeroed if there is none. */
cpool_bootstrap cpool_bootstrap_of(const cpool_classfile *file, unsigned index);

#endif
