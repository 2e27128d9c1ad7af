/* The depth of the operand stack at each instruction of a method. */
#ifndef INTERP_DEPTHS_H
#define INTERP_DEPTHS_H

#include "interp/runtime/class.h"

/*
 * By pc, and negative where no instruction is reached. NULL if the stack leaves its bounds. A
 * subroutine is taken to leave it as deep as it was. The caller frees the result.
 */
int32_t *vm_stack_depths(const vm_method *method);

#endif
