/* A thread's frames and slots: two arrays that grow until StackOverflowError. */
#include "interp/native/native_call.h"
#include "interp/runtime/exception.h"
#include "support/memory.h"

#include <stdlib.h>

enum {
    INITIAL_FRAMES = 16,
    INITIAL_SLOTS = 128,
    BYTES_PER_FRAME = 32, /* so that HotSpot's stack size gives about its depth */
    DEFAULT_FRAMES = (1 << 20) / BYTES_PER_FRAME,
    MIN_FRAMES = 1 << 10,
    MAX_FRAMES = 1 << 22,
    SLOTS_PER_FRAME = 32,
    ANY_FRAME_SLOTS = 2 << 16,

    /* The library may go deeper, as an overflow must not leave one of its classes unusable. */
    LIBRARY_FRAMES = 256
};

static void set_frames_end(vm_thread *thread)
{
    size_t capacity = thread->frame_capacity;
    thread->frames_end =
        thread->frames + (capacity < thread->max_frames ? capacity : thread->max_frames);
}

void vm_stack_create(vm_thread *thread, uint64_t stack_size)
{
    uint64_t frames = stack_size ? stack_size / BYTES_PER_FRAME : DEFAULT_FRAMES;

    thread->max_frames = frames < MIN_FRAMES   ? MIN_FRAMES
                         : frames > MAX_FRAMES ? MAX_FRAMES
                                               : (size_t)frames;
    thread->frame_capacity = INITIAL_FRAMES;
    thread->frames = must_allocate_zeroed(INITIAL_FRAMES, sizeof *thread->frames);
    thread->slots = must_allocate_zeroed(INITIAL_SLOTS, sizeof *thread->slots);
    thread->slots_end = thread->slots + INITIAL_SLOTS;
    set_frames_end(thread);
}

void vm_stack_free(vm_thread *thread)
{
    free(thread->frames);
    free(thread->slots);
    thread->frames = thread->frame = NULL;
    thread->slots = thread->top = NULL;
}

void vm_stack_restart(vm_thread *thread, vm_method *stub, cpool_object *argument)
{
    thread->frame = thread->frames;
    *thread->frame = (vm_frame){.method = stub, .at = stub->instructions, .locals = thread->slots};
    thread->top = thread->slots;
    push(thread, reference_slot(argument));
}

static void grow_frames(vm_thread *thread, size_t depth)
{
    thread->frames =
        must_grow(thread->frames, &thread->frame_capacity, depth + 1, sizeof *thread->frames);
    thread->frame = thread->frames + depth - 1;
    set_frames_end(thread);
}

static void grow_slots(vm_thread *thread, size_t needed)
{
    slot *old = thread->slots;
    size_t used = (size_t)(thread->top - old);
    slot *slots = must_reallocate(NULL, 2 * needed, sizeof *slots);

    memcpy(slots, old, used * sizeof *slots);
    for (vm_frame *frame = thread->frames; frame <= thread->frame; frame++)
        frame->locals = slots + (frame->locals - old);
    thread->slots = slots;
    thread->top = slots + used;
    thread->slots_end = slots + 2 * needed;
    free(old);
}

bool vm_push_frame(vm *machine, vm_method *method)
{
    vm_thread *thread = machine->thread;
    size_t depth = (size_t)(thread->frame - thread->frames) + 1;
    size_t max_frames = thread->max_frames + (method->owner->is_program ? 0 : LIBRARY_FRAMES);

    if (!method->instructions && !vm_link_method(machine, method))
        return false;
    size_t needed = (size_t)(thread->top - thread->slots) + method->frame_slots;
    bool lacks_slots = needed > (size_t)(thread->slots_end - thread->slots);
    if (depth >= max_frames || (lacks_slots && method->owner->is_program &&
                                needed > max_frames * SLOTS_PER_FRAME + ANY_FRAME_SLOTS))
        return vm_throw_new(machine, "StackOverflowError", NULL);
    if (lacks_slots)
        grow_slots(thread, needed);
    if (depth >= thread->frame_capacity)
        grow_frames(thread, depth);

    slot *locals = thread->top - method->argument_slots;
    *++thread->frame = (vm_frame){.method = method, .at = method->instructions, .locals = locals};
    while (thread->top < locals + method->code.max_locals)
        thread->top++->tag = TAG_NONE;
    machine->ticks_left--;
    return true;
}

bool vm_invoke(vm *machine, vm_method *method)
{
    if (method->access_flags & CPOOL_ACC_NATIVE)
        return vm_call_native(machine, method);
    vm_push_frame(machine, method);
    return false;
}

void vm_pop_frame(vm_thread *thread)
{
    thread->top = thread->frame->locals;
    thread->frame--;
}
