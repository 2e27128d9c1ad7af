/* Names from the program that a JVM interns for its own use. */
#ifndef INTERP_KNOWN_NAMES_H
#define INTERP_KNOWN_NAMES_H

#include "interp/runtime/machine.h"

/* `name` is in modified UTF-8. */
void vm_add_known_name(vm *machine, cpool_bytes name);
bool vm_is_known_name(const vm *machine, cpool_text text);

/* The JDK finds a method by reflection, which interns the names of all that it lists. */
void vm_add_reflected_names(vm *machine, const vm_class *type, bool only_public);

#endif
