/* Asking the loader for classes, preparing what it loads, and turning its failures into errors. */
#ifndef INTERP_LOADING_H
#define INTERP_LOADING_H

#include "interp/runtime/machine.h"

/* These end the run with status 3 if the library lacks what is asked for. They never collect. */
vm_class *vm_library_class(vm *machine, const char *name);
vm_method *vm_library_method(vm *machine, const char *class_name, const char *name,
                             const char *descriptor);
vm_class *vm_primitive_class(vm *machine, char letter);

/* Whether this run's JDK, or our library, might have a class of this name. */
bool vm_is_jdk_name(const vm *machine, cpool_bytes name);

/* These may throw. */
vm_class *vm_array_class_of(vm *machine, vm_class *component);
cpool_object *vm_class_mirror(vm *machine, vm_class *type);

/* Follows every load that may have brought in classes of the program. May throw. */
bool vm_prepare_loaded(vm *machine);

/* Gives a static field its ConstantValue, if it has one. May throw. */
bool vm_assign_constant_values(vm *machine, vm_class *type);

/* Throws the JVM's error, or ends the run if our library may be the cause. Returns false. */
bool vm_throw_failure(vm *machine, const cpool_failure *failure);

#endif
