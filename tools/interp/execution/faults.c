/* The exceptions that instructions throw, in HotSpot's words. */
#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"

bool vm_throw_bad_code(vm *machine, const vm_method *method, size_t pc, const char *problem)
{
    return vm_throw_new(machine, "VerifyError", "%s at offset %zu of %.*s.%.*s%.*s", problem, pc,
                        CPOOL_BYTES_ARGS(method->owner->name), CPOOL_BYTES_ARGS(method->name),
                        CPOOL_BYTES_ARGS(method->descriptor));
}

bool vm_throw_bad_operand(vm *machine)
{
    const vm_frame *frame = machine->thread->frame;
    return vm_throw_bad_code(machine, frame->method, frame->at->pc, "Bad type of operand");
}

bool vm_throw_bad_index(vm *machine, int32_t index, int32_t length)
{
    const char *name = "ArrayIndexOutOfBoundsException";

    if (!vm_follows(machine, RULE_FAULT_MESSAGES_ARE_DETAILED))
        return vm_throw_new(machine, name, "%d", index);
    return vm_throw_new(machine, name, "Index %d out of bounds for length %d", index, length);
}

bool vm_throw_negative_size(vm *machine, int32_t size)
{
    if (!vm_follows(machine, RULE_FAULT_MESSAGES_ARE_DETAILED))
        return vm_throw_new(machine, "NegativeArraySizeException", NULL);
    return vm_throw_new(machine, "NegativeArraySizeException", "%d", size);
}

static const char *home_of(const vm_class *type)
{
    const cpool_class *element = vm_innermost_element(type);
    return element->is_platform || element->primitive ? "module java.base of loader 'bootstrap'"
                                                      : "unnamed module of loader 'app'";
}

bool vm_throw_bad_cast(vm *machine, const vm_class *actual, const vm_class *wanted)
{
    if (vm_has_private_name(actual) || vm_has_private_name(wanted))
        return vm_throw_with_unknown_message(machine, "ClassCastException");

    buffer names[2] = {{0}, {0}};
    vm_add_binary_name(&names[0], actual->name);
    vm_add_binary_name(&names[1], wanted->name);
    const char *from = buffer_string(&names[0]);
    const char *to = buffer_string(&names[1]);
    buffer text = {0};

    if (!vm_follows(machine, RULE_FAULT_MESSAGES_ARE_DETAILED)) {
        buffer_printf(&text, "%s cannot be cast to %s", from, to);
    } else {
        buffer_printf(&text, "class %s cannot be cast to class %s ", from, to);
        if (strcmp(home_of(actual), home_of(wanted)) == 0)
            buffer_printf(&text, "(%s and %s are in %s)", from, to, home_of(actual));
        else
            buffer_printf(&text, "(%s is in %s; %s is in %s)", from, home_of(actual), to,
                          home_of(wanted));
    }
    buffer_free(&names[0]);
    buffer_free(&names[1]);
    return vm_throw_with_text(machine, "ClassCastException", &text);
}

bool vm_throw_bad_store(vm *machine, const vm_class *stored)
{
    buffer text = {0};

    if (vm_has_private_name(stored))
        return vm_throw_with_unknown_message(machine, "ArrayStoreException");
    vm_add_binary_name(&text, stored->name);
    return vm_throw_with_text(machine, "ArrayStoreException", &text);
}

bool vm_throw_not_owner(vm *machine)
{
    if (!vm_follows(machine, RULE_MONITOR_FAULT_HAS_A_MESSAGE))
        return vm_throw_new(machine, "IllegalMonitorStateException", NULL);
    return vm_throw_new(machine, "IllegalMonitorStateException", "current thread is not owner");
}
