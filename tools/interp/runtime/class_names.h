/* The spellings of a class's name, and whose name it is. */
#ifndef INTERP_CLASS_NAMES_H
#define INTERP_CLASS_NAMES_H

#include "interp/runtime/machine.h"

/* As Class.getName() spells it. */
void vm_add_binary_name(buffer *out, cpool_bytes name);

/* The same for a loaded class. It lasts as long as the machine. */
const char *vm_binary_name(const vm_class *type);

/* The reverse, in modified UTF-8. */
void vm_add_internal_name(buffer *out, encoded_text name);

/* Whether a program would see another name for this class on a JDK. */
bool vm_has_private_name(const vm_class *type);

#endif
