/* Class initialization. */
#ifndef INTERP_INITIALIZE_H
#define INTERP_INITIALIZE_H

#include "interp/runtime/machine.h"

/* True once the running thread may use the class (JVMS 5.5). May throw, or block the thread. */
bool vm_initialize_class(vm *machine, vm_class *type);

/* The steps of the initializer stub. */
bool vm_initialize_supertypes(vm *machine);
bool vm_call_initializer(vm *machine);
void vm_end_initializer(vm *machine);

/* The pending exception is leaving the initializer stub. It may be replaced. */
void vm_fail_initializer(vm *machine);

#endif
