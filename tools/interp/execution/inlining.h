/* Which calls HotSpot's C1 compiler inlines, and so which literals it meets. */
#ifndef INTERP_INLINING_H
#define INTERP_INLINING_H

#include "interp/runtime/machine.h"

/* Gets a String entry of `owner`, and the method being compiled. May throw. */
typedef bool literal_visitor(vm *machine, vm_class *owner, unsigned index, const vm_method *hot);

/* Visits the literals of the method and of what it inlines, and remembers those calls. */
bool vm_visit_compiled_literals(vm *machine, vm_method *hot, literal_visitor *visit);

static inline bool vm_is_inlined_call(const vm_method *caller, unsigned pc)
{
    return caller->profile.is_inlined_at && caller->profile.is_inlined_at[pc];
}

#endif
