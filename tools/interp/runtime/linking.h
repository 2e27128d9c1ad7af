/* Linking (JVMS 5.4.1): verification, and the loads that it causes. */
#ifndef INTERP_LINKING_H
#define INTERP_LINKING_H

#include "interp/runtime/machine.h"

/* May throw. A class that fails stays as it was, and fails in the same way the next time. */
bool vm_link_class(vm *machine, const vm_class *type);

/* The same for java.lang.invoke, which wraps the error in ways that differ between releases. */
bool vm_link_for_handle(vm *machine, const vm_class *type, bool is_repeated);
bool vm_link_lambda_class(vm *machine, vm_class *type);

#endif
