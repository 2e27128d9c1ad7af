/*
 * The dispatch loop: the instructions that are common and quick. The rest are in perform.c.
 *
 * Every write of a slot sets its tag, so the collector finds exactly the references. Arithmetic
 * reads no tags: a number of the wrong type could do no harm. But memory safety should not rest on
 * the verifier, which trusts our library, generated code and the classes that it cannot see. So
 * whatever follows or stores a reference checks its tag and its class.
 *
 * The thread's state lives in local variables, and is saved before each call out.
 */
#include "interp/execution/arithmetic.h"
#include "interp/execution/jit.h"
#include "interp/execution/reports.h"
#include "interp/execution/steps.h"
#include "interp/native/native_call.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/memory.h"

/*
 * An instruction goes through the switch once, and its case leaves a shortcut in it. From then on
 * each case jumps straight to the next, with a branch of its own for the processor to predict.
 */
#define RUN() goto *((const char *)&&decode + at->shortcut)
#define NEXT() \
    do {       \
        at++;  \
        RUN(); \
    } while (0)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a label can have none. */
#define SHORTCUT_TO(label) (int32_t)((const char *)&&label - (const char *)&&decode)
#define LABELLED_CASE(value, label)            \
    case value:                                \
        if (at->operation == (value))          \
            at->shortcut = SHORTCUT_TO(label); \
        label
#define CASE(name) LABELLED_CASE(name, run_##name)

#define SAVE() save_state(thread, frame, at)
#define PERFORM(name)     \
    do {                  \
        operation = name; \
        goto perform;     \
    } while (0)

/* The slots that the instruction names. */
#define LEFT slot_at(locals, at->left)
#define RIGHT slot_at(locals, at->right)
#define STORED slot_at(locals, at->stored)
#define RESULT slot_at(locals, at->result)

#define TYPE_INT int32_t
#define TYPE_LONG int64_t
#define TYPE_FLOAT float
#define TYPE_DOUBLE double
#define TYPE_REFERENCE cpool_object *
#define GET_INT(value) ((int32_t)(value).integer)
#define GET_LONG(value) ((value).integer)
#define GET_FLOAT(value) ((value).single)
#define GET_DOUBLE(value) ((value).real)
#define GET_REFERENCE(value) ((value).object)
#define PUT_INT(value) put_narrow(RESULT, (slot_value){.integer = (int32_t)(value)}, TAG_INT)
#define PUT_LONG(value) put_wide(RESULT, (slot_value){.integer = (int64_t)(value)}, TAG_LONG)
#define PUT_FLOAT(value) put_narrow(RESULT, (slot_value){.single = (float)(value)}, TAG_FLOAT)
#define PUT_DOUBLE(value) put_wide(RESULT, (slot_value){.real = (double)(value)}, TAG_DOUBLE)
#define PUT_REFERENCE(value) put_narrow(RESULT, (slot_value){.object = (value)}, TAG_REFERENCE)
#define PUT(TYPE, value) PUT_##TYPE(value)

/* Both forms of an operation on `left` and `right`, which is a slot or the constant. */
#define WITH_OPERANDS(name, LEFT_TYPE, RIGHT_TYPE, ...)               \
    CASE(name) :                                                      \
    {                                                                 \
        TYPE_##LEFT_TYPE left = GET_##LEFT_TYPE(LEFT->as);            \
        TYPE_##RIGHT_TYPE right = GET_##RIGHT_TYPE(RIGHT->as);        \
        __VA_ARGS__;                                                  \
    }                                                                 \
    LABELLED_CASE((name) | WITH_CONSTANT, run_with_constant_##name) : \
    {                                                                 \
        TYPE_##LEFT_TYPE left = GET_##LEFT_TYPE(LEFT->as);            \
        TYPE_##RIGHT_TYPE right = GET_##RIGHT_TYPE(at->constant);     \
        __VA_ARGS__;                                                  \
    }

#define REQUIRE(condition)      \
    if (UNLIKELY(!(condition))) \
    goto bad_operand

#define REQUIRE_OBJECT(operand)               \
    REQUIRE((operand)->tag == TAG_REFERENCE); \
    if (UNLIKELY(!(operand)->as.object))      \
    goto null_pointer

#define REQUIRE_FIELD()   \
    REQUIRE_OBJECT(LEFT); \
    REQUIRE(has_field(LEFT->as.object, at))
#define FIELD field_at(LEFT->as.object, at->offset)

/* The operations that may be the first of a pair. */
#define MOVE() copy_slot(RESULT, LEFT)
#define MOVE_PAIR() copy_pair(RESULT, LEFT, RIGHT)
#define REPORT_LINE()                      \
    if (UNLIKELY(is_line_wanted(machine))) \
    PERFORM(OP_REPORT_LINE)
#define GET_FIELD()  \
    REQUIRE_FIELD(); \
    put_narrow(RESULT, *FIELD, at->tag)

/* clang-format off */
void vm_dispatch(vm *machine)
{
    vm_thread *const thread = machine->thread;
    vm_frame *frame;
    instruction *at;
    slot *locals;
    unsigned operation;

    /* What the cases pass to bad_index. */
    cpool_array *array;
    int32_t index;

resume:
    if (machine->exception || machine->must_yield || machine->ticks_left <= 0)
        return;
    frame = thread->frame;
    at = frame->at;
    locals = frame->locals;
    RUN();

decode:
    operation = at->operation;
execute:
#include "interp/execution/pairs.inc"
    switch (operation) {
#include "interp/execution/control.inc"
#include "interp/execution/numbers.inc"
#include "interp/execution/objects.inc"

    CASE(OP_PUSH): put_narrow(RESULT, at->constant, at->tag); NEXT();
    CASE(OP_PUSH_WIDE): put_wide(RESULT, at->constant, at->tag); NEXT();
    CASE(OP_MOVE): MOVE(); NEXT();
    CASE(OP_MOVE_PAIR): MOVE_PAIR(); NEXT();
    CASE(CPOOL_OP_DUP_X1): duplicate(LEFT, 1, 1); NEXT();
    CASE(CPOOL_OP_DUP_X2): duplicate(LEFT, 1, 2); NEXT();
    CASE(CPOOL_OP_DUP2_X1): duplicate(LEFT, 2, 1); NEXT();
    CASE(CPOOL_OP_DUP2_X2): duplicate(LEFT, 2, 2); NEXT();
    CASE(CPOOL_OP_SWAP): {
        slot lower = LEFT[0];
        LEFT[0] = LEFT[1];
        LEFT[1] = lower;
        NEXT();
    }

    case CPOOL_OP_LDC:
    case CPOOL_OP_LDC2_W:
    case CPOOL_OP_GETSTATIC:
    case CPOOL_OP_PUTSTATIC:
    case CPOOL_OP_GETFIELD:
    case CPOOL_OP_PUTFIELD:
    case CPOOL_OP_INVOKEVIRTUAL:
    case CPOOL_OP_INVOKESPECIAL:
    case CPOOL_OP_INVOKESTATIC:
    case CPOOL_OP_INVOKEINTERFACE:
    case CPOOL_OP_INVOKEDYNAMIC:
    case CPOOL_OP_NEW:
    case CPOOL_OP_NEWARRAY:
    case CPOOL_OP_ANEWARRAY:
    case CPOOL_OP_MULTIANEWARRAY:
    case CPOOL_OP_CHECKCAST:
    case CPOOL_OP_INSTANCEOF:
        SAVE();
        operation = vm_quicken(machine, at);
        goto execute;
    case OP_RESUME:
        goto resume;

    CASE(OP_REPORT_LINE):
        REPORT_LINE();
        NEXT();
    CASE(OP_REPORT_COMPARISON):
        if (UNLIKELY(is_comparison_wanted(machine, at, LEFT, RIGHT)))
            PERFORM(OP_REPORT_COMPARISON);
        NEXT();
    CASE(OP_REPORT_RETURN):
        if (UNLIKELY(holds_string(machine, LEFT)))
            PERFORM(OP_REPORT_RETURN);
        NEXT();

    default:
    perform:
        SAVE();
        if (vm_perform(machine, operation, at))
            frame->at++;
        goto resume;
    }

call_out:
    SAVE();
    if (!at->method->native) {
        if (vm_invoke(machine, at->method))
            frame->at++;
        goto resume;
    }
    if (UNLIKELY(!vm_call_native(machine, at->method)))
        goto resume;
    if (UNLIKELY(machine->must_yield)) {
        frame->at++;
        return;
    }
    NEXT();

end_turn:
    SAVE();
    return;
bad_operand:
    SAVE();
    vm_throw_bad_operand(machine);
    return;
null_pointer:
    SAVE();
    vm_throw_null_pointer(machine);
    return;
bad_index:
    SAVE();
    vm_throw_bad_index(machine, index, array->length);
    return;
bad_store:
    SAVE();
    vm_throw_bad_store(machine, class_of(STORED->as.object));
    return;
bad_cast:
    SAVE();
    vm_throw_bad_cast(machine, class_of(LEFT->as.object), at->type);
    return;
division_by_zero:
    SAVE();
    vm_throw_new(machine, "ArithmeticException", "/ by zero");
}
/* clang-format on */
