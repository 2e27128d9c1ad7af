/* Making and interning strings. What returns one may throw. A text may lie even on the heap. */
#ifndef INTERP_INTERN_H
#define INTERP_INTERN_H

#include "interp/runtime/machine.h"

cpool_string *vm_new_string(vm *machine, cpool_text text, string_origin origin);
cpool_string *vm_new_string_decoded(vm *machine, encoded_text text, string_origin origin);
cpool_string *vm_new_string_built(vm *machine, cpool_builder *builder, string_origin origin);

/* A string that is not reported, as only its characters are wanted. */
cpool_string *vm_new_characters(vm *machine, cpool_text text);

/* The `id` of a String's array holds these, for native/string_value.c. */
enum {
    CHARACTERS_ARE_SHARED = 1,
    CHARACTERS_HAVE_A_COPY = 2
};

static inline void share_characters(cpool_string *string, const cpool_string *source)
{
    string->characters = source->characters;
    string->characters->header.id |= CHARACTERS_ARE_SHARED;
}

/* What a String entry of the pool resolves to. */
cpool_string *vm_resolve_literal(vm *machine, vm_class *owner, unsigned index, intern_cause cause);

/* The same, because HotSpot would compile `hot` now. */
bool vm_resolve_compiled_literal(vm *machine, vm_class *owner, unsigned index,
                                 const vm_method *hot);

/* The interned string, kept for good, that the JDK would have as a literal or a name. */
cpool_string *vm_intern_for_library(vm *machine, cpool_text text);
cpool_string *vm_intern_name(vm *machine, cpool_bytes name);

/* String.intern(), of a constructed String. */
cpool_string *vm_intern_string(vm *machine, cpool_string *string);

/* A class file's text, decoded outside the heap. It lasts as long as the machine. */
cpool_text vm_lasting_text(vm *machine, cpool_bytes constant);

#endif
