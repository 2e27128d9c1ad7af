/* Asking the loader for classes, preparing what it loads, and turning its failures into errors. */
#ifndef INTERP_LOADING_H
#define INTERP_LOADING_H

#include "interp/runtime/machine.h"

/* These end the run with status 3 if the library lacks what is asked for. They never collect. */
vm_class *library_class(vm *machine, const char *name);
vm_method *library_method(vm *machine, const char *class_name, const char *name,
                          const char *descriptor);
vm_class *primitive_class(vm *machine, char letter);

/* Whether this run's JDK, or our library, might have a class of this name. */
bool is_jdk_name(const vm *machine, cpool_bytes name);

/* These may throw. */
vm_class *array_class_of(vm *machine, vm_class *component);
cpool_object *class_mirror(vm *machine, vm_class *type);

/* Follows every load that may have brought in classes of the program. May throw. */
bool prepare_loaded(vm *machine);

/* Gives a static field its ConstantValue, if it has one. May throw. */
bool assign_constant_values(vm *machine, vm_class *type);

/* Throws the JVM's error, or ends the run if our library may be the cause. Returns false. */
bool throw_failure(vm *machine, const cpool_failure *failure);

#endif
