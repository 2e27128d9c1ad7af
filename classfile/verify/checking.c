/* Type checking: one pass over the code, in which the StackMapTable gives the frame where paths
 * meet. */
#include "classfile/verify/verifier.h"

#include <stdio.h>

typedef struct type_check {
    verifier *v;
    declared_frame **frames;

    /* Handlers need no second look while these and the frame stay the same. */
    const handler_list *checked_handlers;
    type_frame checked_frame;
} type_check;

static bool match_slot(verifier *v, vtype value, vtype wanted, size_t pc)
{
    if (cpool_is_assignable(v, value, wanted))
        return cpool_spend(v, 0);
    char verb[sizeof "carried to offset 65535"];
    snprintf(verb, sizeof verb, "carried to offset %u", (uint16_t)pc);
    return cpool_refuse_type(v, value, verb, wanted);
}

static bool match(type_check *job, const type_frame *frame, size_t pc)
{
    verifier *v = job->v;
    declared_frame *declared = job->frames ? job->frames[pc] : NULL;

    if (!declared)
        return cpool_refuse(v, "the StackMapTable has no frame for offset %zu, where control goes",
                            pc);
    const type_frame *wanted = &declared->frame;
    if (frame->depth != wanted->depth)
        return cpool_refuse(v, "the operand stack has %u slots, but its frame at offset %zu has %u",
                            frame->depth, pc, wanted->depth);
    for (unsigned i = 0;
         cpool_next_mismatch(v, frame->locals, declared->matched, wanted->locals, &i); i++)
        if (!match_slot(v, local_type(v, frame->locals, i), local_type(v, wanted->locals, i), pc))
            return false;
    for (unsigned i = 0; i < frame->depth; i++)
        if (!match_slot(v, frame->stack[i], wanted->stack[i], pc))
            return false;
    if (frame->is_this_uninitialized && !wanted->is_this_uninitialized)
        return cpool_refuse(v, "this is uninitialized, unlike in the frame at offset %zu", pc);
    if (has_many_locals(v)) {
        declared->matched = frame->locals;
        share_locals(v);
    }
    return cpool_spend(v, 1);
}

static bool match_handlers(type_check *job, bool is_this_uninitialized)
{
    verifier *v = job->v;
    const handler_list *handler = v->handlers[v->at.pc];
    type_frame *frame = &job->checked_frame;

    if (handler == job->checked_handlers && frame->locals == v->frame.locals &&
        frame->is_this_uninitialized == is_this_uninitialized)
        return true;
    job->checked_handlers = handler;
    *frame =
        (type_frame){v->frame.locals, .depth = 1, .is_this_uninitialized = is_this_uninitialized};
    share_locals(v);
    for (; handler; handler = handler->next) {
        frame->stack = (vtype *)&handler->caught;
        if (!match(job, frame, handler->pc))
            return false;
    }
    return true;
}

static bool match_targets(type_check *job)
{
    verifier *v = job->v;

    for (size_t i = falls_through(v->at.opcode); i < successor_count(&v->at); i++)
        if (!match(job, &v->frame, (size_t)cpool_successor(v->code.bytecode, &v->at, i)))
            return false;
    return true;
}

/* Handlers see the locals as they were before a store, but as they are after a constructor's call.
 */
static bool check_instruction(type_check *job, size_t pc)
{
    verifier *v = job->v;
    const uint8_t *bytes = v->code.bytecode.data + pc;
    cpool_opcode opcode = bytes[*bytes == CPOOL_OP_WIDE];
    bool is_store = opcode_is_in(opcode, CPOOL_OP_ISTORE, CPOOL_OP_ASTORE_3);
    bool was_uninitialized = v->frame.is_this_uninitialized;
    bool may_construct = opcode == CPOOL_OP_INVOKESPECIAL && v->frame.uninitialized_locals > 0;

    if (!v->handlers || !v->handlers[pc])
        return cpool_apply_instruction(v, pc) && (!has_target(v->at.format) || match_targets(job));
    if ((is_store || may_construct) && !match_handlers(job, was_uninitialized))
        return false;
    return cpool_apply_instruction(v, pc) && (!has_target(v->at.format) || match_targets(job)) &&
           (is_store || match_handlers(job, was_uninitialized));
}

bool cpool_check_types(verifier *v, unsigned parameter_slots)
{
    type_check job = {.v = v};
    bool is_reached = true;

    if (!cpool_check_handlers(v) || !cpool_check_variable_table(v) ||
        !cpool_read_stack_map(v, parameter_slots, &job.frames))
        return false;
    for (size_t pc = 0; pc < v->code.bytecode.size; pc += v->at.size) {
        const declared_frame *declared = job.frames ? job.frames[pc] : NULL;

        v->at.pc = (uint32_t)pc;
        if (!declared && !is_reached)
            return cpool_refuse(v, "the StackMapTable has no frame for offset %zu, after a jump",
                                pc);
        if (declared && is_reached && !match(&job, &v->frame, pc))
            return false;
        if (declared)
            take_frame(v, &declared->frame);
        if (!check_instruction(&job, pc) || !cpool_spend(v, 0))
            return false;
        is_reached = falls_through(v->at.opcode);
    }
    return !is_reached || cpool_refuse(v, "control runs off the end of the code");
}
