/* Part of vm_dispatch: branches, calls and returns. A call or a backward branch costs a tick. */

#define TICK()                                  \
    if (UNLIKELY(--machine->ticks_left <= 0))   \
        goto end_turn

#define JUMP(destination)                   \
    do {                                    \
        const instruction *branch = at;     \
        at = (destination);                 \
        if (at > branch)                    \
            RUN();                          \
        TICK();                             \
        RUN();                              \
    } while (0)

#define BRANCH(name, TYPE, condition) \
    WITH_OPERANDS(name, TYPE, TYPE, if (condition) JUMP(at->target); NEXT())

/* The arguments, from `result` on, become the callee's first locals. */
#define CALL()                                                                   \
    do {                                                                         \
        vm_method *callee = at->method;                                          \
        slot *arguments = RESULT;                                                \
        if (UNLIKELY(!may_enter(thread, frame, callee, arguments)))              \
            goto call_out;                                                       \
        frame++->at = at;                                                        \
        frame->method = callee;                                                  \
        frame->locals = locals = arguments;                                      \
        for (size_t i = callee->argument_slots; i < callee->code.max_locals; i++) \
            locals[i].tag = TAG_NONE;                                            \
        at = callee->instructions;                                               \
        TICK();                                                                  \
        RUN();                                                                   \
    } while (0)

/* There is always a caller: a thread's outermost frame is a stub, which never returns. */
#define LEAVE()                 \
    do {                        \
        frame--;                \
        locals = frame->locals; \
        at = frame->at;         \
        NEXT();                 \
    } while (0)

BRANCH(CPOOL_OP_IF_ICMPEQ, INT, left == right)
BRANCH(CPOOL_OP_IF_ICMPNE, INT, left != right)
BRANCH(CPOOL_OP_IF_ICMPLT, INT, left < right)
BRANCH(CPOOL_OP_IF_ICMPGE, INT, left >= right)
BRANCH(CPOOL_OP_IF_ICMPGT, INT, left > right)
BRANCH(CPOOL_OP_IF_ICMPLE, INT, left <= right)
BRANCH(CPOOL_OP_IF_ACMPEQ, REFERENCE, left == right)
BRANCH(CPOOL_OP_IF_ACMPNE, REFERENCE, left != right)
BRANCH(OP_IF_LONGS, LONG, at->outcomes & outcome_of_longs(left, right))
BRANCH(OP_IF_DOUBLES, DOUBLE, at->outcomes & outcome_of_doubles(left, right))
CASE(CPOOL_OP_GOTO):
    JUMP(at->target);
CASE(OP_ADD_AND_GOTO):
    PUT(INT, wrapping_add(GET_INT(LEFT->as), GET_INT(at->constant)));
    JUMP(at->target);
CASE(CPOOL_OP_TABLESWITCH):
    JUMP(table_target(at, GET_INT(LEFT->as)));
CASE(CPOOL_OP_LOOKUPSWITCH):
    JUMP(lookup_target(at, GET_INT(LEFT->as)));
CASE(CPOOL_OP_JSR):
    put_narrow(RESULT, (slot_value){.handle = at}, TAG_RETURN_ADDRESS);
    JUMP(at->target);
CASE(CPOOL_OP_RET): {
    REQUIRE(locals[at->index].tag == TAG_RETURN_ADDRESS);
    instruction *jsr = locals[at->index].as.handle;
    if (jsr->count != at->depth + 1) {
        SAVE();
        vm_unsupported(machine, "a subroutine that returns to a place that was not foreseen");
        return;
    }
    JUMP(jsr + 1);
}

CASE(OP_CALL):
    CALL();
CASE(OP_CALL_ON_RECEIVER):
    REQUIRE_OBJECT(RESULT);
    if (UNLIKELY(RESULT->as.object->layout != at->seen) &&
        !recall_selection(machine, at, RESULT->as.object->layout)) {
        SAVE();
        if (!vm_select_method(machine, at, RESULT->as.object))
            return;
    }
    CALL();
CASE(OP_CONSTRUCT_OBJECT):
    REQUIRE_OBJECT(RESULT);
    NEXT();

CASE(CPOOL_OP_IRETURN):
    copy_slot(locals, LEFT);
    LEAVE();
CASE(CPOOL_OP_FRETURN):
    copy_slot(locals, LEFT);
    LEAVE();
CASE(CPOOL_OP_ARETURN):
    copy_slot(locals, LEFT);
    LEAVE();
CASE(CPOOL_OP_LRETURN):
    put_wide(locals, LEFT->as, TAG_LONG);
    LEAVE();
CASE(CPOOL_OP_DRETURN):
    put_wide(locals, LEFT->as, TAG_DOUBLE);
    LEAVE();
CASE(CPOOL_OP_RETURN):
    LEAVE();

CASE(OP_COUNT_CALL):
    if (UNLIKELY(++frame->method->profile.calls % CALLS_PER_CHECK == 0)) {
        SAVE();
        if (!vm_jit_check_calls(machine))
            return;
    }
    NEXT();
CASE(OP_COUNT_TURN):
    if (UNLIKELY(++frame->method->profile.turns % TURNS_PER_CHECK == 0)) {
        SAVE();
        if (!vm_jit_check_turns(machine))
            return;
    }
    at = at->target;
    RUN();
