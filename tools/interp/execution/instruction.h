/* The form in which methods run: fixed-size instructions that name the slots they work on. */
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
    OP_GET_FIELD, /* offset, field, tag, the layout last seen */
    OP_GET_WIDE_FIELD,
    OP_PUT_FIELD,
    OP_CALL,             /* method */
    OP_CALL_ON_RECEIVER, /* the layout last seen, and the method selected for it */
    OP_CONSTRUCT_OBJECT, /* a constructor of the library that does nothing */
    OP_SQUARE_ROOT,      /* Math.sqrt */
    OP_NEW,              /* type */
    OP_NEW_ARRAY,        /* type, count of dimensions to fill */
    OP_CAST,             /* type; the layout last seen, and was_instance */
    OP_TEST_TYPE,        /* likewise */
    OP_CONCAT,           /* concat */
    OP_NEW_LAMBDA,       /* type, count of captured slots */
    OP_CHOOSE_CASE,      /* labels */

    /* Added by translation */
    OP_MOVE,
    OP_MOVE_PAIR,    /* `left` and `right`, to `result` and the slot after it */
    OP_IF_LONGS,     /* outcomes, target */
    OP_IF_DOUBLES,   /* likewise */
    OP_ADD_AND_GOTO, /* constant, target */
    OP_TO_BOOLEAN,
    OP_LOCK_METHOD,
    OP_UNLOCK_METHOD,
    OP_COUNT_CALL,
    OP_COUNT_TURN,  /* target */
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

/* Added to an operation on two values: the second is the instruction's `constant`. */
#define WITH_CONSTANT 0x100U
_Static_assert(OP_RESUME < WITH_CONSTANT, "an operation would be taken for a form of another");

/* Of a comparison. */
enum {
    OUTCOME_LESS = 1,
    OUTCOME_EQUAL = 2,
    OUTCOME_GREATER = 4,
    OUTCOME_UNORDERED = 8
};

/* Only so many slots, at the bottom of the operand stack, may be left unwritten. */
enum {
    MOST_UNWRITTEN = 16
};

/* A local or a slot of the operand stack, as its distance in bytes from the first local. */
typedef uint32_t frame_place;

static inline frame_place place_of_slot(unsigned number)
{
    return number * (frame_place)sizeof(slot);
}

static inline slot *slot_at(slot *locals, frame_place place)
{
    return (slot *)((char *)locals + place);
}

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
        uint16_t count; /* of slots or dimensions; of a jsr, 1 more than the depth after it, or 0 */
        uint16_t tag;
        uint16_t outcomes; /* for which it jumps */
        bool was_instance;
    };

    /* The operand stack before it runs: see emitter.h. */
    uint16_t depth;
    uint16_t unwritten; /* a bit for each slot */

    frame_place left;
    frame_place right;
    union {
        frame_place result; /* of a call, also its first argument */
        frame_place stored; /* in an array */
    };
    uint32_t offset;
    union {
        slot_value constant;
        const cpool_layout *seen;
        const switch_table *table;
        uint16_t box_reports[3]; /* so far, of different values, equal values and one object */
    };
    union {
        struct instruction *target;
        vm_class *type;
        vm_field *field;
        vm_method *method;
        const struct concat_site *concat;
        const struct label_list *labels;
    };
} instruction;

static inline bool is_branch(const instruction *at)
{
    unsigned operation = at->operation & ~WITH_CONSTANT;
    const cpool_opcode_info *info = cpool_opcode_describe(operation);

    return info ? has_target(info->format)
                : operation >= OP_IF_LONGS && operation <= OP_ADD_AND_GOTO;
}

typedef struct handler {
    uint16_t start_pc;
    uint16_t end_pc;
    cpool_bytes caught; /* a class name; absent for any exception */
    instruction *target;
} handler;

/* emitter.c */

/* TAG_NONE if the entry is no number. */
slot vm_number_constant(const cpool_classfile *file, unsigned index);

/* translate.c */

cpool_opcode vm_return_opcode_for(cpool_bytes type);

/* Translates a method at its first call. May throw. */
bool vm_link_method(vm *machine, vm_method *method);

/* A method of the interpreter's own, made of these instructions. They run straight through, and
   work on top of the stack: aload of the first local, dup, or operations of ours. */
vm_method *vm_make_stub(vm *machine, uint16_t argument_slots, const instruction *instructions,
                        size_t count);

#endif
