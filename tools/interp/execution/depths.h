/* The depth of the operand stack at each instruction of a method. */
#ifndef INTERP_DEPTHS_H
#define INTERP_DEPTHS_H

#include "interp/runtime/class.h"

typedef struct {
    bool is_reached;
    bool starts_block; /* it is entered otherwise than from the instruction before */
    uint16_t depth;
    uint16_t caller; /* inside a subroutine: the pc of a jsr that leads there, plus 1 */
    bool returns;    /* at the start of a subroutine: whether it does, */
    uint16_t depth_at_return;
} stack_state;

/* One for each byte of the code, to be freed. NULL if paths disagree, or leave the stack's room. */
stack_state *vm_stack_states(const vm_method *method);

#endif
