/* Calling natives, and what only the interpreter's own natives need beyond native.h. */
#ifndef INTERP_NATIVE_CALL_H
#define INTERP_NATIVE_CALL_H

#include "interp/runtime/machine.h"

/* Runs a native method on the arguments on top of the stack. May throw. */
bool vm_call_native(vm *machine, vm_method *method);
void vm_release_native_states(vm *machine);

/* An argument that is an instance of this library class; as vm_native_array otherwise. */
cpool_object *vm_native_instance(native_call *call, unsigned index, const vm_class *type);

/* What a java.lang.Class argument stands for. */
vm_class *vm_native_class(native_call *call, unsigned index);

/* Returns the java.lang.Class; NULL gives null. Allocates. */
bool vm_native_return_class(native_call *call, cpool_class *loaded);

/* string_value.c: ends the run if the program has changed a mere copy of a String's array. */
bool vm_check_string_copies(native_call *call);

/* Passes on the result of a function that may throw. */
static inline bool native_return_made(native_call *call, void *object)
{
    return object && native_return_object(call, object);
}

#endif
