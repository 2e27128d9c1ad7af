/* What the verifier must know of the JDK's classes that our library lacks. */
#ifndef INTERP_HIERARCHY_H
#define INTERP_HIERARCHY_H

#include "interp/runtime/machine.h"

/* Has the machine's loader verify as if the whole API of its release were there. */
void vm_fill_library_gaps(vm *machine);

#endif
