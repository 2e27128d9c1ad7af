/* Only code that can run is followed: in an old class file, nothing else has been verified. */
#include "interp/execution/depths.h"

#include "classfile/code/instruction.h"
#include "classfile/code/worklist.h"
#include "support/memory.h"

#include <stdlib.h>

typedef struct {
    const cpool_classfile *file;
    const cpool_code *code;
    stack_state *states;
    bool has_subroutines;
    bool has_news;
    bool fits;
    worklist pending;
} survey;

static void reach(survey *work, int32_t pc, unsigned depth, unsigned caller, bool is_jump)
{
    if (pc < 0 || depth > work->code->max_stack) {
        work->fits = false;
        return;
    }
    stack_state *state = &work->states[pc];
    if (!state->is_reached) {
        state->is_reached = work->has_news = true;
        state->depth = (uint16_t)depth;
        state->caller = (uint16_t)caller;
        cpool_worklist_add(&work->pending, pc);
    }
    state->starts_block |= is_jump;
    work->fits &= state->depth == depth;
}

/* A ret may leave several subroutines. It passes those that keep their address in another local. */
static void note_return(survey *work, const cpool_instruction *ret)
{
    cpool_bytes code = work->code->bytecode;

    for (unsigned caller = work->states[ret->pc].caller; caller != 0;) {
        cpool_instruction first =
            cpool_instruction_at(code, (size_t)cpool_instruction_at(code, caller - 1).target);
        caller = work->states[caller - 1].caller;
        if (caller == 0 || plain_opcode(first.opcode) != CPOOL_OP_ASTORE ||
            first.local == ret->local) {
            work->states[first.pc].returns = true;
            work->states[first.pc].depth_at_return = work->states[ret->pc].depth;
            return;
        }
    }
}

static void follow(survey *work, unsigned pc)
{
    cpool_instruction at = cpool_instruction_at(work->code->bytecode, pc);
    stack_effect effect = cpool_stack_effect(work->file, &at);
    const stack_state *state = &work->states[pc];
    unsigned after = state->depth - effect.pops + effect.pushes;

    if (state->depth < effect.pops) {
        work->fits = false;
    } else if (plain_opcode(at.opcode) == CPOOL_OP_JSR) {
        work->has_subroutines = true;
        reach(work, at.target, after, pc + 1, true);
    } else if (at.opcode == CPOOL_OP_RET) {
        note_return(work, &at);
    } else {
        for (size_t i = 0; i < successor_count(&at); i++)
            reach(work, cpool_successor(work->code->bytecode, &at, i), after, state->caller,
                  i > 0 || !falls_through(at.opcode));
    }
}

static void reach_handlers(survey *work)
{
    for (size_t i = 0; i < work->code->handler_count; i++) {
        cpool_handler entry = cpool_code_handler(work->code, i);
        size_t pc = entry.start_pc;

        while (pc < entry.end_pc && !work->states[pc].is_reached)
            pc++;
        if (pc < entry.end_pc)
            reach(work, entry.handler_pc, 1, work->states[pc].caller, true);
    }
}

static void reach_return_addresses(survey *work)
{
    cpool_bytes code = work->code->bytecode;
    const stack_state *states = work->states;
    cpool_instruction at;

    for (size_t pc = 0; cpool_instruction_decode(code, pc, &at); pc += at.size) {
        if (states[pc].is_reached && plain_opcode(at.opcode) == CPOOL_OP_JSR &&
            states[at.target].returns)
            reach(work, cpool_successor(code, &at, 0), states[at.target].depth_at_return,
                  states[pc].caller, true);
    }
}

stack_state *vm_stack_states(const vm_method *method)
{
    survey work;

    work.file = &method->owner->loaded->file;
    work.code = &method->code;
    work.states = must_allocate_zeroed(method->code.bytecode.size, sizeof *work.states);
    work.states[0].is_reached = work.has_news = work.fits = true;
    work.has_subroutines = false;
    cpool_worklist_start(&work.pending, method->code.bytecode.size, 0);
    while (work.fits && work.has_news) {
        for (unsigned pc; work.fits && cpool_worklist_take(&work.pending, &pc);)
            follow(&work, pc);
        work.has_news = false;
        reach_handlers(&work);
        if (work.has_subroutines)
            reach_return_addresses(&work);
    }
    if (work.fits)
        return work.states;
    free(work.states);
    return NULL;
}
