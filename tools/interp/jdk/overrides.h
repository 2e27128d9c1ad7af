/*
 * Where a method of our library would call a subclass's overrides otherwise than the JDK's does.
 * The rows, in overrides.def, are observed: see tools/dev/conformance/javalib/overrides.
 */
#ifndef INTERP_OVERRIDES_H
#define INTERP_OVERRIDES_H

#include "interp/runtime/machine.h"

/* Ends the run, and returns false, if the receiver has an override that could tell the two apart.
 */
bool vm_check_overrides(vm *machine, const vm_class *receiver, const vm_method *selected);

#endif
