/*
 * What HotSpot's compilers do to the StringTable. Nothing is compiled here: the program's methods
 * count their calls and loop turns, and at HotSpot's thresholds their literals are interned.
 */
#ifndef INTERP_JIT_H
#define INTERP_JIT_H

#include "interp/runtime/machine.h"

/* As in HotSpot's interpreter, the counts are weighed only at multiples of these. */
enum {
    CALLS_PER_CHECK = 1 << 7,
    TURNS_PER_CHECK = 1 << 10
};

/* Whether the method is to be translated with OP_COUNT_CALL and OP_COUNT_TURN. */
bool vm_jit_watches(const vm *machine, const vm_method *method);

/* The running method has just counted up to such a multiple. These may throw. */
bool vm_jit_check_calls(vm *machine);
bool vm_jit_check_turns(vm *machine);

#endif
