/* The instructions that are too rare, or too long, for the dispatch loop. */
#include "interp/callsite/callsite.h"
#include "interp/execution/execute.h"
#include "interp/execution/reports.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/initialize.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"

/* The object on top of the stack, which stays there. May throw. */
static cpool_object *object_on_top(vm *machine)
{
    const slot *operand = machine->thread->top - 1;

    if (operand->tag != TAG_REFERENCE) {
        vm_throw_bad_operand(machine);
        return NULL;
    }
    if (!operand->as.object)
        vm_throw_null_pointer(machine);
    return machine->exception || machine->has_ended ? NULL : operand->as.object;
}

static bool throw_operand(vm *machine)
{
    cpool_object *thrown = object_on_top(machine);

    if (!thrown)
        return false;
    if (!machine->throwable_class || !class_is_subtype(class_of(thrown), machine->throwable_class))
        return vm_throw_bad_operand(machine);
    machine->exception = thrown;
    return false;
}

static cpool_array *new_nested_array(vm *machine, const vm_class *type, const slot *lengths,
                                     unsigned dimensions)
{
    size_t length = (size_t)lengths->as.integer;
    cpool_array *array = vm_new_array(machine, type, length);
    if (!array || dimensions == 1)
        return array;

    cpool_object *const *held = vm_hold(machine, array);
    size_t filled = 0;
    for (; filled < length; filled++) {
        cpool_array *inner =
            new_nested_array(machine, type->component, lengths + 1, dimensions - 1);
        if (!inner)
            break;
        ((cpool_array **)cpool_array_elements((cpool_array *)*held))[filled] = inner;
    }
    array = vm_let_go(machine);
    return filled == length ? array : NULL;
}

static bool make_array(vm *machine, const instruction *at)
{
    vm_thread *thread = machine->thread;
    slot *lengths = thread->top - at->count;

    for (const slot *length = lengths; length < thread->top; length++) {
        if (length->tag != TAG_INT)
            return vm_throw_bad_operand(machine);
        if (length->as.integer < 0)
            return vm_throw_negative_size(machine, (int32_t)length->as.integer);
    }
    cpool_array *array = new_nested_array(machine, at->type, lengths, at->count);
    if (!array)
        return false;
    thread->top = lengths;
    push(thread, reference_slot(array));
    return true;
}

static bool enter_block(vm *machine)
{
    cpool_object *object = object_on_top(machine);

    if (!object)
        return false;
    machine->thread->top--;
    vm_monitor_enter(machine, object);
    return true;
}

static bool exit_block(vm *machine)
{
    const cpool_object *object = object_on_top(machine);

    if (!object)
        return false;
    machine->thread->top--;
    return vm_monitor_exit(machine, vm_monitor_owned(machine, object)) ||
           vm_throw_not_owner(machine);
}

static bool lock_method(vm *machine)
{
    vm_frame *frame = machine->thread->frame;
    cpool_object *object = frame->method->access_flags & CPOOL_ACC_STATIC
                               ? vm_class_mirror(machine, frame->method->owner)
                               : frame->locals[0].as.object;
    if (object)
        frame->held = vm_monitor_enter(machine, object);
    return object != NULL;
}

static void report_comparison(vm *machine, instruction *at)
{
    const slot *left = slot_at(machine->thread->frame->locals, at->left);
    const slot *right = slot_at(machine->thread->frame->locals, at->right);

    if (holds_box(left) && holds_box(right))
        NOTIFY(machine, boxes_compared, left->as.object, right->as.object,
               ++*box_reports_of(at, left->as.object, right->as.object) == MOST_BOX_REPORTS);
    else if (left->tag == TAG_REFERENCE && right->tag == TAG_REFERENCE)
        NOTIFY(machine, compared, left->as.object, right->as.object);
}

void vm_report_return(vm *machine, const vm_frame *caller, const vm_method *callee, slot result,
                      const slot *arguments)
{
    cpool_string *string =
        result.tag == TAG_REFERENCE ? vm_as_string(machine, result.as.object) : NULL;

    while (caller > machine->thread->frames && caller->method->is_generated)
        caller--;
    if (!string || !caller->method->owner->is_program)
        return;
    bool is_receiver =
        !(callee->access_flags & CPOOL_ACC_STATIC) && arguments[0].as.object == &string->header;
    NOTIFY(machine, string_returned, callee, string, is_receiver);
}

bool vm_perform(vm *machine, unsigned operation, instruction *at)
{
    vm_thread *thread = machine->thread;
    const vm_frame *frame = thread->frame;

    switch (operation) {
    case CPOOL_OP_ATHROW:
        return throw_operand(machine);
    case CPOOL_OP_MONITORENTER:
        return enter_block(machine);
    case CPOOL_OP_MONITOREXIT:
        return exit_block(machine);
    case OP_LOCK_METHOD:
        return lock_method(machine);
    case OP_UNLOCK_METHOD:
        return vm_monitor_exit(machine, frame->held) || vm_throw_not_owner(machine);
    case OP_NEW_ARRAY:
        return make_array(machine, at);
    case OP_CONCAT:
        return vm_concatenate(machine, at->concat);
    case OP_REPLACE_OPERAND:
        return vm_replace_operand(machine);
    case OP_NEW_LAMBDA:
        return vm_make_lambda(machine, at);
    case OP_CHOOSE_CASE:
        return vm_choose_case(machine, at->labels);
    case OP_REPORT_LINE:
        NOTIFY(machine, line_reached, (int32_t)at->constant.integer);
        return true;
    case OP_REPORT_PLACE:
        NOTIFY(machine, place_reached, frame->method, at->pc);
        return true;
    case OP_REPORT_COMPARISON:
        report_comparison(machine, at);
        return true;
    case OP_REPORT_RETURN:
        vm_report_return(machine, frame - 1, frame->method, *slot_at(frame->locals, at->left),
                         frame->locals);
        return true;
    case OP_INITIALIZE:
        return vm_initialize_class(machine, at->type);
    case OP_INITIALIZE_SUPERTYPES:
        return vm_initialize_supertypes(machine);
    case OP_CALL_INITIALIZER:
        return vm_call_initializer(machine);
    case OP_END_INITIALIZER:
        vm_end_initializer(machine);
        return false;
    default:
        vm_thread_end(machine, NULL);
        return false;
    }
}
