/*
 * Type inference: frames are kept where paths meet, and merged until none changes. Merging loads
 * classes and depends on who came first, so the order of the work is HotSpot's: sweeps over the
 * code.
 */
#include "classfile/code/worklist.h"
#include "classfile/verify/operands.h"

/* The frame before an instruction at which paths meet. */
typedef struct join {
    type_frame frame;
    subroutine *subroutines;
    const locals_node *merged; /* The latest locals that changed nothing. */
    uint32_t changes;          /* 0 until it is reached. */
    uint32_t returned;         /* Of a jsr: its changes and its ret's, when that last came back. */
    int32_t ret_pc;            /* Of a jsr: the ret that comes back to it, or -1. */
    int32_t next_jsr;          /* Of a jsr: the one before it with the same target, or -1. */
    int32_t latest_jsr;        /* Of a subroutine's start. */
} join;

typedef struct inference {
    verifier *v;
    join **joins; /* By pc. */
    worklist changed;

    /* Handlers need no second look while these and the frame stay the same. */
    const handler_list *merged_handlers;
    type_frame merged_frame;
    const subroutine *merged_subroutines;
} inference;

static bool add_join(inference *job, int32_t pc)
{
    if (pc < 0 || job->joins[pc])
        return true;
    if (!(job->joins[pc] = cpool_verifier_allocate(job->v, sizeof(join))))
        return false;
    *job->joins[pc] = (join){.ret_pc = -1, .latest_jsr = -1};
    return true;
}

/* A jsr keeps its frame for the return, and a ret keeps its own to run again for each new caller.
 */
static bool find_joins(inference *job)
{
    verifier *v = job->v;
    cpool_bytes code = v->code.bytecode;

    for (size_t pc = 0; cpool_instruction_decode(code, pc, &v->at); pc += v->at.size) {
        bool is_jsr = plain_opcode(v->at.opcode) == CPOOL_OP_JSR;

        if (!check_operands(v, v->at.opcode, v->at.format))
            return false;
        for (size_t i = falls_through(v->at.opcode) && !is_jsr; i < successor_count(&v->at); i++)
            if (!add_join(job, cpool_successor(code, &v->at, i)))
                return false;
        if ((pc == 0 || is_jsr || v->at.opcode == CPOOL_OP_RET) && !add_join(job, (int32_t)pc))
            return false;
        if (is_jsr) {
            job->joins[pc]->next_jsr = job->joins[v->at.target]->latest_jsr;
            job->joins[v->at.target]->latest_jsr = (int32_t)pc;
        }
    }
    for (size_t i = 0; i < v->code.handler_count; i++)
        if (!add_join(job, cpool_code_handler(&v->code, i).handler_pc))
            return false;
    return true;
}

static bool refuse_merge(verifier *v, vtype first, vtype second, size_t pc)
{
    return cpool_refuse(v, "paths meet at offset %zu with %s and with %s", pc,
                        cpool_type_phrase(first).text, cpool_type_phrase(second).text);
}

static bool merge_stack(verifier *v, const type_frame *given, size_t pc, join *at,
                        bool *has_changed)
{
    vtype *kept = at->frame.stack;
    bool fits = true;

    if (given->depth != at->frame.depth)
        return cpool_refuse(
            v, "paths meet at offset %zu with %u and with %u slots on the operand stack", pc,
            at->frame.depth, given->depth);
    for (unsigned i = given->depth; fits && i-- > 0;) {
        if (!(fits = cpool_is_assignable(v, given->stack[i], kept[i])) && has_failed_to_load(v))
            return refuse_merge(v, kept[i], given->stack[i], pc);
        if (!cpool_spend(v, 0))
            return false;
    }
    for (unsigned i = given->depth; !fits && i-- > 0;) {
        vtype common = cpool_common_supertype(v, kept[i], given->stack[i]);

        if (common.kind == TYPE_TOP)
            return refuse_merge(v, kept[i], given->stack[i], pc);
        if (!cpool_spend(v, steps_for(common)))
            return false;
        kept[i] = common;
    }
    *has_changed |= !fits;
    return true;
}

/* Once one local does not fit, all that follow are widened, even an interface that took anything.
 */
static bool merge_locals(verifier *v, const type_frame *given, size_t pc, join *at,
                         bool *has_changed)
{
    const locals_node *known = at->merged;
    bool fits = true;

    for (unsigned i = 0; cpool_next_mismatch(v, given->locals, known, at->frame.locals, &i); i++) {
        vtype kept = local_type(v, at->frame.locals, i);
        vtype value = local_type(v, given->locals, i);

        if (!cpool_spend(v, 0))
            return false;
        fits = fits && cpool_is_assignable(v, value, kept);
        if (fits)
            continue;
        /* Unlike on the stack, the type that was there is loaded first. */
        vtype common = has_failed_to_load(v) ? kept : cpool_common_supertype(v, value, kept);
        if (has_failed_to_load(v))
            return refuse_merge(v, kept, value, pc);
        if (!cpool_frame_set(v, &at->frame, i, common))
            return false;
        known = at->frame.locals;
    }
    at->merged = has_many_locals(v) ? given->locals : at->frame.locals;
    *has_changed |= !fits;
    return true;
}

static bool merge(inference *job, const type_frame *given, int32_t pc)
{
    verifier *v = job->v;

    if (pc < 0)
        return cpool_refuse(v, "control runs off the end of the code");
    join *at = job->joins[pc];
    bool has_changed = at->changes == 0 || given->cannot_return > at->frame.cannot_return ||
                       given->is_this_uninitialized > at->frame.is_this_uninitialized;
    share_locals(v);
    if (at->changes == 0) {
        at->frame = *given;
        at->subroutines = v->subroutines;
        at->merged = given->locals;
        if (!(at->frame.stack = cpool_verifier_allocate(v, given->depth * sizeof(vtype))))
            return false;
        memcpy(at->frame.stack, given->stack, given->depth * sizeof(vtype));
    } else if (!merge_stack(v, given, (size_t)pc, at, &has_changed) ||
               !merge_locals(v, given, (size_t)pc, at, &has_changed) ||
               !cpool_merge_subroutines(v, &at->subroutines, &has_changed)) {
        return false;
    }
    at->frame.cannot_return |= given->cannot_return;
    at->frame.is_this_uninitialized |= given->is_this_uninitialized;
    share_locals(v);
    at->changes += has_changed;
    if (has_changed)
        cpool_worklist_add(&job->changed, pc);
    return cpool_spend(v, 1);
}

static bool merge_handlers(inference *job, type_frame frame)
{
    verifier *v = job->v;
    const handler_list *handler = v->handlers[v->at.pc];

    if (handler == job->merged_handlers && v->subroutines == job->merged_subroutines &&
        frame.locals == job->merged_frame.locals &&
        frame.is_this_uninitialized == job->merged_frame.is_this_uninitialized &&
        frame.cannot_return == job->merged_frame.cannot_return)
        return true;
    job->merged_handlers = handler;
    job->merged_subroutines = v->subroutines;
    job->merged_frame = frame;
    for (frame.depth = 1; handler; handler = handler->next) {
        frame.stack = (vtype *)&handler->caught;
        if (!merge(job, &frame, handler->pc))
            return false;
    }
    return true;
}

/* A handler sees the locals before the instruction, and those after it too if it calls a
 * constructor. */
static bool apply_under_handlers(inference *job, size_t pc)
{
    verifier *v = job->v;
    if (!v->handlers || !v->handlers[pc])
        return cpool_apply_instruction(v, pc);
    subroutine *entered = v->subroutines;
    type_frame before = v->frame;
    share_locals(v);
    if (!cpool_apply_instruction(v, pc))
        return false;
    type_frame after = v->frame;
    subroutine *touched = v->subroutines;
    before.cannot_return |= before.is_this_uninitialized && !after.is_this_uninitialized;
    after.cannot_return = before.cannot_return;
    after.is_this_uninitialized = before.is_this_uninitialized;
    v->subroutines = entered;
    if (!merge_handlers(job, before))
        return false;
    v->subroutines = touched;
    return v->at.opcode != CPOOL_OP_INVOKESPECIAL || merge_handlers(job, after);
}

/* No new object passes into or out of a subroutine. */
static bool forget_new_objects(verifier *v)
{
    type_frame *frame = &v->frame;

    for (unsigned i = 0; i < frame->depth; i++)
        if (frame->stack[i].kind == TYPE_UNINITIALIZED)
            frame->stack[i] = plain_type(TYPE_TOP);
    for (unsigned i = 0; frame->uninitialized_locals > 0 && next_local(v, frame->locals, &i); i++)
        if (local_type(v, frame->locals, i).kind == TYPE_UNINITIALIZED &&
            !cpool_frame_set(v, frame, i, plain_type(TYPE_TOP)))
            return false;
    return true;
}

static bool follow_jsr(inference *job)
{
    verifier *v = job->v;

    cpool_worklist_add(&job->changed, job->joins[v->at.pc]->ret_pc);
    return cpool_enter_subroutine(v, (unsigned)v->at.target) && forget_new_objects(v) &&
           merge(job, &v->frame, v->at.target);
}

static bool return_to(inference *job, unsigned start, int32_t jsr_pc)
{
    verifier *v = job->v;
    cpool_instruction jsr = cpool_instruction_at(v->code.bytecode, (size_t)jsr_pc);
    int32_t next = cpool_successor(v->code.bytecode, &jsr, 0);
    const join *caller = job->joins[jsr_pc];

    if (caller->changes == 0)
        return next >= 0 || merge(job, &v->frame, next);
    return cpool_leave_subroutine(v, start, &caller->frame) && merge(job, &v->frame, next);
}

static bool follow_ret(inference *job)
{
    verifier *v = job->v;
    unsigned start = local_type(v, v->frame.locals, v->at.local).number;
    uint32_t own_changes = job->joins[v->at.pc]->changes;

    if (!forget_new_objects(v))
        return false;
    type_frame frame = v->frame;
    subroutine *entered = v->subroutines;
    for (int32_t pc = job->joins[start]->latest_jsr; pc >= 0; pc = job->joins[pc]->next_jsr) {
        join *caller = job->joins[pc];
        bool is_news = caller->returned != caller->changes + own_changes;

        if (caller->ret_pc >= 0 && caller->ret_pc != (int32_t)v->at.pc)
            return cpool_refuse(v, "the subroutine at offset %u has more than one ret", start);
        caller->ret_pc = (int32_t)v->at.pc;
        caller->returned = caller->changes + own_changes;
        v->frame = frame;
        v->subroutines = entered;
        if (!cpool_spend(v, 1) || (is_news && !return_to(job, start, pc)))
            return false;
    }
    return true;
}

/* Runs from one join as far as the next. */
static bool follow(inference *job, size_t pc)
{
    verifier *v = job->v;

    take_frame(v, &job->joins[pc]->frame);
    v->subroutines = job->joins[pc]->subroutines;
    for (;; pc += v->at.size) {
        if (!apply_under_handlers(job, pc) || !cpool_spend(v, 1))
            return false;
        if (plain_opcode(v->at.opcode) == CPOOL_OP_JSR)
            return follow_jsr(job);
        if (v->at.opcode == CPOOL_OP_RET)
            return follow_ret(job);
        size_t next = pc + v->at.size;
        bool goes_on =
            falls_through(v->at.opcode) && next < v->code.bytecode.size && !job->joins[next];
        for (size_t i = goes_on; i < successor_count(&v->at); i++)
            if (!merge(job, &v->frame, cpool_successor(v->code.bytecode, &v->at, i)))
                return false;
        if (!goes_on)
            return true;
    }
}

bool cpool_infer_types(verifier *v)
{
    inference job;

    job.v = v;
    job.merged_handlers = NULL;
    job.joins = cpool_verifier_zeroed(v, v->code.bytecode.size, sizeof *job.joins);
    cpool_worklist_start(&job.changed, v->code.bytecode.size, -1);
    bool ok = job.joins && find_joins(&job) && cpool_check_handlers(v) && merge(&job, &v->frame, 0);
    for (unsigned pc; ok && cpool_worklist_take(&job.changed, &pc);)
        ok = follow(&job, pc);
    return ok;
}
