/* Allocation that collects when it must, and the collector's roots. */
#ifndef INTERP_MEMORY_H
#define INTERP_MEMORY_H

#include "interp/runtime/machine.h"

/* An object header's `tag` holds two flags and the object's identity. */
#define PINNED_FLAG (UINT32_C(1) << 31)
#define PRIVATE_LITERAL_FLAG (UINT32_C(1) << 30) /* a literal of our library, not interned */
#define IDENTITY_MASK (PRIVATE_LITERAL_FLAG - 1)

/* These may throw OutOfMemoryError. */
cpool_object *vm_new_object(vm *machine, const vm_class *type);
cpool_array *vm_new_array(vm *machine, const vm_class *type, size_t length);

/*
 * For an allocation that may have to be tried again:
 *
 *     for (int attempt = 0; make_room(machine, attempt); attempt++)
 *         if ((string = cpool_string_new(machine->heap, text)))
 *             return string;
 */
bool vm_make_room_slowly(vm *machine, int attempt);

static inline bool make_room(vm *machine, int attempt)
{
    return (attempt == 0 && !machine->options.stress) || vm_make_room_slowly(machine, attempt);
}

/* System.gc(). It may end the run. */
bool vm_collect_on_request(vm *machine);

void vm_set_reserve_aside(vm *machine);
bool vm_throw_out_of_memory(vm *machine, const char *message);

/* `address` holds a pointer to an object, and lasts as long as the machine. */
void vm_add_root(vm *machine, void *address);

/* Keeps an object up to date until the matching vm_let_go, which returns it. */
cpool_object **vm_hold(vm *machine, void *object);
void *vm_let_go(vm *machine);

/* Keeps an object alive for good. */
void vm_pin(vm *machine, cpool_object *object);

/* A number of its own, given out in order of first request. */
uint32_t vm_identity_of(vm *machine, cpool_object *object);
uint32_t vm_identity_if_any(const cpool_object *object); /* 0 if it has none yet */

#endif
