/* What an observer may read of a running machine. */
#include "interp/runtime/exception.h"
#include "support/memory.h"

enum {
    MOST_CAUSES = 16 /* they may form a ring */
};

bool vm_frame_at(const vm *machine, size_t depth, frame_view *view)
{
    const vm_thread *thread = machine->thread;

    if (!thread || !thread->frames || depth > (size_t)(thread->frame - thread->frames))
        return false;
    const vm_frame *frame = thread->frame - depth;
    *view = (frame_view){frame->method, frame->at->pc, frame->locals};
    return true;
}

bool vm_frame_of_throwable(const vm *machine, const cpool_object *thrown, frame_view *view)
{
    for (int causes = 0; thrown && causes < MOST_CAUSES; causes++) {
        const cpool_array *trace =
            (cpool_array *)vm_field_in(thrown, machine->throwable_class, "backtrace")->object;
        size_t count = trace ? (size_t)trace->length * sizeof(int64_t) / sizeof(trace_entry) : 0;

        for (size_t i = 0; i < count; i++) {
            const trace_entry *entry = (const trace_entry *)cpool_array_elements(trace) + i;

            if (entry->method->owner->is_program && entry->method->instructions) {
                *view = (frame_view){entry->method, (unsigned)entry->pc, NULL};
                return true;
            }
        }
        thrown = vm_field_in(thrown, machine->throwable_class, "cause")->object;
    }
    return false;
}

unsigned vm_thread_number(const vm *machine)
{
    return machine->thread ? machine->thread->number : 0;
}

const vm_class *vm_first_class(const vm *machine)
{
    return machine->first_class;
}

cpool_string *vm_as_string(const vm *machine, const cpool_object *object)
{
    cpool_string *string = (cpool_string *)object;
    return object && class_of(object) == machine->string_class && string->characters ? string
                                                                                     : NULL;
}

const cpool_heap *vm_heap(const vm *machine)
{
    return machine->heap;
}

rulebook *vm_rules(vm *machine)
{
    return &machine->rules;
}

startup_strings *vm_startup(vm *machine)
{
    return &machine->startup;
}

code_graph *vm_graph_of(const vm_method *method)
{
    const vm_class *owner = method->owner;

    if (!method->graph)
        ((vm_method *)method)->graph = must_exist(
            cpool_graph_new(&owner->loaded->file, &method->code, &owner->machine->arena));
    return method->graph;
}
