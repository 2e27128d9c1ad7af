/* The form in which methods run: one fixed-size instruction for each bytecode, already decoded. */
#ifndef INTERP_INSTRUCTION_H
#define INTERP_INSTRUCTION_H

#include "classfile/code/instruction.h"
#include "interp/runtime/class.h"

/*
 * An operation is one of these, or a cpool_opcode. An opcode that names a pool entry resolves it
 * when it first runs, and is then replaced by a quick form.
 */
enum {
    /* Quick forms */
    OP_PUSH = CPOOL_OPCODE_COUNT, /* constant, tag */
    OP_PUSH_WIDE,
    OP_GET_STATIC, /* field, tag */
    OP_PUT_STATIC,
    OP_GET_FIELD, /* offset, field, tag */
    OP_PUT_FIELD,
    OP_CALL,             /* method */
    OP_CALL_ON_RECEIVER, /* count; the layout last seen, and the method selected for it */
    OP_CONSTRUCT_OBJECT, /* Object's constructor, which does nothing */
    OP_NEW,              /* type */
    OP_NEW_ARRAY,        /* type, count of dimensions to fill */
    OP_CAST,             /* type */
    OP_TEST_TYPE,        /* type */
    OP_CONCAT,           /* concat */
    OP_NEW_LAMBDA,       /* type, count of captured slots */
    OP_CHOOSE_CASE,      /* labels */

    /* Added by translation */
    OP_TO_BOOLEAN,
    OP_LOCK_METHOD,
    OP_UNLOCK_METHOD,
    OP_COUNT_CALL,  /* method */
    OP_COUNT_TURN,  /* method, target */
    OP_REPORT_LINE, /* constant */
    OP_REPORT_PLACE,
    OP_REPORT_COMPARISON, /* box_reports */
    OP_REPORT_RETURN,

    /* Only in stubs */
    OP_INITIALIZE, /* type */
    OP_INITIALIZE_SUPERTYPES,
    OP_CALL_INITIALIZER,
    OP_END_INITIALIZER,
    OP_REPLACE_OPERAND,
    OP_END_THREAD,

    /* In no instruction: the thread has changed, so the dispatcher must read it again. */
    OP_RESUME,
};

typedef struct switch_case {
    int32_t key;
    struct instruction *target;
} switch_case;

typedef struct switch_table {
    size_t count;
    switch_case cases[]; /* in order of key */
} switch_table;

typedef struct instruction {
    int32_t shortcut; /* the dispatch loop's own; 0 until the operation is final and has run */
    uint16_t operation;
    uint16_t pc;    /* of the bytecode that it stands for */
    uint16_t index; /* of a local, or in the pool */
    union {
        uint16_t count; /* of argument slots, or dimensions */
        uint16_t tag;
    };
    union {
        slot_value constant;
        struct instruction *target;
        const cpool_layout *seen;
        size_t offset;
        uint16_t box_reports[3]; /* so far, of different values, equal values and one object */
    };
    union {
        vm_class *type;
        vm_field *field;
        vm_method *method;
        const switch_table *table;
        const struct concat_site *concat;
        const struct label_list *labels;
    };
} instruction;

typedef struct handler {
    uint16_t start_pc;
    uint16_t end_pc;
    cpool_bytes caught; /* a class name; absent for any exception */
    instruction *target;
} handler;

/* translate.c */

cpool_opcode vm_return_opcode_for(cpool_bytes type);

/* TAG_NONE if the entry is no number. */
slot vm_number_constant(const cpool_classfile *file, unsigned index);

/* Translates a method at its first call. May throw. */
bool vm_link_method(vm *machine, vm_method *method);

/* A method of the interpreter's own, with a copy of these instructions. */
vm_method *vm_make_stub(vm *machine, uint16_t argument_slots, const instruction *instructions,
                        size_t count);

#endif
