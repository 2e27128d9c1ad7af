/* Binding a native method to its C function, and calling it. */
#include "interp/native/native_call.h"

#include "interp/execution/execute.h"
#include "interp/runtime/exception.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <cpool/descriptor.h>

#define NATIVES(name) extern const native_method vm_##name##_natives[];
#include "interp/native/tables.def"
#undef NATIVES

static const native_method *const tables[] = {
#define NATIVES(name) vm_##name##_natives,
#include "interp/native/tables.def"
#undef NATIVES
};

typedef struct native_binding {
    native_function *function;
    bool has_wide_argument;
    slot_tag result;
    slot_tag tags[]; /* of each argument slot */
} native_binding;

static native_function *find_function(const vm_method *method)
{
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const native_method *entry = tables[i]; entry->name; entry++) {
            if ((uint8_t)entry->name[0] == method->name.data[0] &&
                cpool_bytes_is(method->name, entry->name) &&
                cpool_bytes_is(method->descriptor, entry->descriptor) &&
                cpool_bytes_is(method->owner->name, entry->class_name))
                return entry->function;
        }
    }
    return NULL;
}

static bool bind(vm *machine, vm_method *method)
{
    native_function *function = method->owner->is_program ? NULL : find_function(method);
    if (!function) {
        buffer text = {0};
        add_member(&text, method->owner->name, method->name, method->descriptor, SPELL_SHORT);
        vm_unsupported(machine, "the native method %s", buffer_string(&text));
        buffer_free(&text);
        return false;
    }
    native_binding *binding =
        vm_allocate(machine, 1, sizeof *binding + method->argument_slots * sizeof(slot_tag));
    cpool_bytes rest = cpool_descriptor_parameters(method->descriptor);
    cpool_bytes type;
    slot_tag *tag = binding->tags;

    if (!(method->access_flags & CPOOL_ACC_STATIC))
        *tag++ = TAG_REFERENCE;
    while (cpool_type_next(&rest, &type)) {
        *tag++ = tag_of_type(type.data[0]);
        if (tag_is_wide(tag[-1])) {
            *tag++ = TAG_SECOND_HALF;
            binding->has_wide_argument = true;
        }
    }
    binding->function = function;
    binding->result = tag_of_type(cpool_descriptor_result(method->descriptor).data[0]);
    method->native = binding;
    machine->statistics.methods_linked++;
    return true;
}

static void close_up_halves(slot *arguments, size_t count)
{
    slot *kept = arguments;

    for (size_t i = 0; i < count; i++) {
        if (arguments[i].tag != TAG_SECOND_HALF)
            *kept++ = arguments[i];
    }
}

bool vm_call_native(vm *machine, vm_method *method)
{
    vm_thread *thread = machine->thread;
    native_call call = {machine, thread->top - method->argument_slots, {.tag = TAG_NONE}, method};

    if (!method->native && !bind(machine, method))
        return false;
    const native_binding *binding = method->native;
    for (size_t i = 0; i < method->argument_slots; i++) {
        if (call.arguments[i].tag != binding->tags[i])
            return vm_throw_bad_operand(machine);
    }
    if (binding->has_wide_argument)
        close_up_halves(call.arguments, method->argument_slots);

    machine->native = &call;
    bool is_done = binding->function(&call);
    machine->native = NULL;
    if (!is_done)
        return false;
    if (machine->observer)
        vm_report_return(machine, thread->frame, method, call.result, call.arguments);
    thread->top = binding->result == TAG_NONE
                      ? call.arguments
                      : push_value(call.arguments, call.result.as, binding->result);
    return true;
}
