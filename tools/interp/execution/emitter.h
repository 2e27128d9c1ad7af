/*
 * From the operand stack to instructions that name their operands.
 *
 * The depth of the stack is known at each bytecode, so each of its slots has a fixed place in the
 * frame. A load, a constant or a dup makes no instruction: its slot stays unwritten, and whoever
 * pops it reads the source instead. A store redirects the instruction that made the value. So
 * `a = b + 1` is one instruction. All slots are written before a call and at the end of a block.
 */
#ifndef INTERP_EMITTER_H
#define INTERP_EMITTER_H

#include "interp/execution/instruction.h"

/* What belongs in an unwritten slot. */
typedef struct {
    slot constant; /* TAG_NONE if it is a copy of `place` */
    frame_place place;
} slot_source;

typedef struct {
    const cpool_classfile *file;
    unsigned max_locals;
    size_t pc;

    instruction *out;
    size_t count;
    size_t capacity;
    bool may_amend; /* the last instruction only computes its `result`, and is of this block */

    unsigned depth;
    unsigned unwritten; /* a bit for each slot of the stack */
    slot_source sources[MOST_UNWRITTEN];
} emitter;

/* An instruction that leaves the stack as it is. The pointer lasts until the next one is made. */
instruction *vm_emit(emitter *code, unsigned operation);

/* The same, with the top slot as `left`, or the top two as `left` and `right`. */
void vm_emit_peek(emitter *code, unsigned operation, unsigned count);

/* An instruction that replaces the int on top of the stack. */
void vm_emit_narrowing(emitter *code, unsigned operation);

/* A branch is left without its target. */
void vm_emit_bytecode(emitter *code, const cpool_instruction *at);

/* Ends the block before, and starts one that other paths may enter. */
void vm_start_block(emitter *code, unsigned depth);

#endif
