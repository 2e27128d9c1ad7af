/* Running instructions: the dispatch loop, and what it leaves to others. */
#ifndef INTERP_EXECUTE_H
#define INTERP_EXECUTE_H

#include "interp/runtime/machine.h"

/* dispatch.c */

/* Runs the current thread until it must yield, has thrown, or has used up `ticks_left`. */
void vm_dispatch(vm *machine);

/* quicken.c */

/* Resolves what the instruction names. Returns the operation to run, or OP_RESUME if it threw. */
unsigned vm_quicken(vm *machine, instruction *at);

/* Counts and reports an entry of the pool as resolved, unless that has been done. */
void vm_report_resolved(vm *machine, vm_class *owner, unsigned index, cpool_string *string);

/* Follows the resolution of an entry by the loader, whether it succeeded or not. May throw. */
bool vm_finish_resolution(vm *machine, vm_class *owner, unsigned index, bool is_resolved,
                          const cpool_failure *failure);

/* May throw. */
vm_class *vm_resolve_class(vm *machine, vm_class *owner, unsigned index);

/* These give the instruction a quick form, and return it. A NULL `object` gives OP_RESUME. */
unsigned vm_rewrite(instruction *at, unsigned operation);
unsigned vm_rewrite_as_constant(vm *machine, instruction *at, void *object);

static inline selection *selection_for(vm *machine, const instruction *call,
                                       const cpool_layout *layout)
{
    size_t hash = ((uintptr_t)call + (uintptr_t)layout) / sizeof(void *);
    return &machine->selections[hash % SELECTION_CACHE_SIZE];
}

/* Updates an OP_CALL_ON_RECEIVER for a receiver of another class than the last, if it has met one.
 */
static inline bool recall_selection(vm *machine, instruction *call, const cpool_layout *layout)
{
    const selection *cached = selection_for(machine, call, layout);

    if (cached->call != call || cached->layout != layout)
        return false;
    call->seen = layout;
    call->method = cached->method;
    return true;
}

/* The same for any receiver. May throw. */
bool vm_select_method(vm *machine, instruction *call, const cpool_object *receiver);

/* perform.c */

/* The rare and the long operations. True if the instruction is done; otherwise as "may throw". */
bool vm_perform(vm *machine, unsigned operation, instruction *at);

/* Reports a String that a library method has returned, if its caller is the program's. */
void vm_report_return(vm *machine, const vm_frame *caller, const vm_method *callee, slot result,
                      const slot *arguments);

#endif
