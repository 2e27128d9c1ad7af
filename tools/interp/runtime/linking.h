/* Linking (JVMS 5.4.1): verification, and the loads that it causes. */
#ifndef INTERP_LINKING_H
#define INTERP_LINKING_H

#include "interp/runtime/machine.h"

/* May throw. A class that fails stays as it was, and fails in the same way the next time. */
bool vm_link_class(vm *machine, const vm_class *type);

/* For a class that a call site needs. A failure ends the run with status 3. May throw. */
bool vm_link_for_call_site(vm *machine, const vm_class *type);

#endif
