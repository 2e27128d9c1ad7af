/* What a native method may ask of the machine. */
#include "interp/native/native_call.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"

struct vm_native_state {
    void (*release)(void *state);
    void *contents;
    struct vm_native_state *next;
};

/* Returns false, so that the caller can pass it on. */
static bool refuse(const native_call *call, const cpool_object *object)
{
    return object ? vm_throw_bad_operand(call->machine) : vm_throw_null_argument(call->machine);
}

bool vm_native_text_of(native_call *call, const cpool_object *object, cpool_text *text)
{
    const cpool_string *string = (const cpool_string *)object;

    if (!object || object->layout != call->machine->string_class->layout || !string->characters)
        return refuse(call, object);
    *text = cpool_string_text(string);
    return true;
}

bool vm_native_text(native_call *call, unsigned index, cpool_text *text)
{
    return vm_native_text_of(call, native_object(call, index), text);
}

cpool_array *vm_native_array(native_call *call, unsigned index, char element)
{
    cpool_object *object = native_object(call, index);

    if (object && class_of(object)->element == element)
        return (cpool_array *)object;
    refuse(call, object);
    return NULL;
}

void *vm_native_array_range(native_call *call, unsigned index, char element, int32_t start,
                            int32_t count)
{
    const cpool_array *array = vm_native_array(call, index, element);

    if (!array)
        return NULL;
    if (start >= 0 && count >= 0 && count <= array->length - start)
        return (char *)cpool_array_elements(array) + (size_t)start * array->element_size;
    vm_throw_with_unknown_message(call->machine, "ArrayIndexOutOfBoundsException");
    return NULL;
}

cpool_object *vm_native_instance(native_call *call, unsigned index, const vm_class *type)
{
    cpool_object *object = native_object(call, index);

    if (object && type && class_is_subtype(class_of(object), type))
        return object;
    refuse(call, object);
    return NULL;
}

vm_class *vm_native_class(native_call *call, unsigned index)
{
    const vm_class *class_class = call->machine->class_class;
    const cpool_object *mirror = vm_native_instance(call, index, class_class);
    vm_class *type = mirror ? vm_field_in(mirror, class_class, "handle")->handle : NULL;

    if (mirror && !type)
        refuse(call, mirror);
    return type;
}

bool vm_native_return_text(native_call *call, cpool_text text, string_origin origin)
{
    return native_return_made(call, vm_new_string(call->machine, text, origin));
}

bool vm_native_return_built(native_call *call, cpool_builder *builder, string_origin origin)
{
    return native_return_made(call, vm_new_string_built(call->machine, builder, origin));
}

cpool_array *vm_native_return_array(native_call *call, char element, size_t length)
{
    const vm_class *type =
        vm_array_class_of(call->machine, vm_primitive_class(call->machine, element));
    cpool_array *array = type ? vm_new_array(call->machine, type, length) : NULL;

    native_return_object(call, array);
    return array;
}

bool vm_native_return_literal(native_call *call, cpool_text text)
{
    return native_return_made(call, vm_intern_for_library(call->machine, text));
}

void *vm_native_state(native_call *call, size_t size, void (*release)(void *state))
{
    vm *machine = call->machine;
    struct vm_native_state *state = machine->native_states;

    while (state && state->release != release)
        state = state->next;
    if (!state) {
        state = vm_allocate(machine, 1, sizeof *state);
        *state = (struct vm_native_state){release, vm_allocate(machine, 1, size),
                                          machine->native_states};
        machine->native_states = state;
    }
    return state->contents;
}

void vm_release_native_states(vm *machine)
{
    for (const struct vm_native_state *state = machine->native_states; state; state = state->next)
        state->release(state->contents);
}
