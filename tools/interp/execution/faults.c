/* The exceptions that instructions throw, in HotSpot's words. */
#include "constpool/resolve/access.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"

bool vm_throw_bad_operand(vm *machine)
{
    const vm_frame *frame = machine->thread->frame;
    buffer reason = {0};

    buffer_printf(&reason, "an operand has the wrong type in %s.%.*s (offset %u)",
                  vm_binary_name(frame->method->owner), CPOOL_BYTES_ARGS(frame->method->name),
                  frame->at->pc);
    vm_throw_in_own_words(machine, "VerifyError", buffer_string(&reason));
    buffer_free(&reason);
    return false;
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
    const cpool_class *element = element_of(type->loaded);
    return element->is_platform || element->primitive ? "module java.base of loader 'bootstrap'"
                                                      : "unnamed module of loader 'app'";
}

bool vm_throw_bad_cast(vm *machine, const vm_class *actual, const vm_class *wanted)
{
    if (vm_has_private_name(actual) || vm_has_private_name(wanted))
        return vm_throw_with_unknown_message(machine, "ClassCastException");

    const char *error = "ClassCastException";
    const char *from = vm_binary_name(actual);
    const char *to = vm_binary_name(wanted);

    if (!vm_follows(machine, RULE_FAULT_MESSAGES_ARE_DETAILED))
        return vm_throw_new(machine, error, "%s cannot be cast to %s", from, to);
    if (strcmp(home_of(actual), home_of(wanted)) == 0)
        return vm_throw_new(machine, error,
                            "class %s cannot be cast to class %s (%s and %s are in %s)", from, to,
                            from, to, home_of(actual));
    return vm_throw_new(machine, error,
                        "class %s cannot be cast to class %s (%s is in %s; %s is in %s)", from, to,
                        from, home_of(actual), to, home_of(wanted));
}

bool vm_throw_bad_store(vm *machine, const vm_class *stored)
{
    if (vm_has_private_name(stored))
        return vm_throw_with_unknown_message(machine, "ArrayStoreException");
    return vm_throw_new(machine, "ArrayStoreException", "%s", vm_binary_name(stored));
}

bool vm_throw_not_owner(vm *machine)
{
    if (!vm_follows(machine, RULE_MONITOR_FAULT_HAS_A_MESSAGE))
        return vm_throw_new(machine, "IllegalMonitorStateException", NULL);
    return vm_throw_new(machine, "IllegalMonitorStateException", "current thread is not owner");
}
