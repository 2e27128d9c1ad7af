/* Allocation that collects when it must, the collector's roots, and OutOfMemoryError. */
#include "interp/runtime/memory.h"

#include "interp/runtime/exception.h"
#include "support/memory.h"

#include <assert.h>

enum {
    LAST_ATTEMPT = 2, /* one before any collection, one after, and one after letting go of more */
    RESERVE_BYTES = 32 << 10,        /* enough to make the error and to print its trace */
    MAX_ARRAY_LENGTH = INT32_MAX - 2 /* HotSpot's */
};

void vm_add_root(vm *machine, void *address)
{
    ARRAY_PUSH(machine->roots, machine->root_count, machine->root_capacity, address);
}

cpool_object **vm_hold(vm *machine, void *object)
{
    assert(machine->held_count < MAX_HELD);
    machine->held[machine->held_count] = object;
    return &machine->held[machine->held_count++];
}

void *vm_let_go(vm *machine)
{
    return machine->held[--machine->held_count];
}

void vm_pin(vm *machine, cpool_object *object)
{
    if (object->tag & PINNED_FLAG)
        return;
    cpool_object **root = vm_allocate(machine, 1, sizeof *root);
    *root = object;
    vm_add_root(machine, root);
    object->tag |= PINNED_FLAG;
}

uint32_t vm_identity_if_any(const cpool_object *object)
{
    return object->tag & IDENTITY_MASK;
}

uint32_t vm_identity_of(vm *machine, cpool_object *object)
{
    if (!vm_identity_if_any(object))
        object->tag |= machine->identity_count++ % IDENTITY_MASK + 1;
    return vm_identity_if_any(object);
}

typedef struct {
    vm *machine;
    size_t table_dropped;
} collection;

static void keep_literal(void *collector, cpool_string **literal)
{
    cpool_collector_keep(collector, literal);
}

static void keep_thread(vm_thread *thread, cpool_collector *collector)
{
    cpool_collector_keep(collector, &thread->object);
    for (slot *at = thread->slots; at < thread->top; at++) {
        if (at->tag == TAG_REFERENCE)
            cpool_collector_keep(collector, &at->as.object);
    }
}

static void keep_roots(void *context, cpool_collector *collector)
{
    vm *machine = ((collection *)context)->machine;

    cpool_collector_keep(collector, &machine->exception);
    cpool_collector_keep(collector, &machine->reserve);
    cpool_collector_keep(collector, &machine->memory_error);
    if (machine->native && machine->native->result.tag == TAG_REFERENCE)
        cpool_collector_keep(collector, &machine->native->result.as.object);
    for (size_t i = 0; i < machine->root_count; i++)
        cpool_collector_keep(collector, machine->roots[i]);
    for (size_t i = 0; i < machine->held_count; i++)
        cpool_collector_keep(collector, &machine->held[i]);
    for (vm_thread *thread = machine->threads.alive; thread; thread = thread->next_alive)
        keep_thread(thread, collector);
    vm_monitors_keep(&machine->monitors, collector);
    cpool_loader_visit_strings(machine->loader, keep_literal, collector);
}

static void sweep_table(void *context, cpool_collector *collector)
{
    collection *current = context;

    NOTIFY(current->machine, collecting, collector);
    current->table_dropped = cpool_stringtable_sweep(current->machine->table, collector);
}

static void collect(vm *machine)
{
    collection current = {machine, 0};
    cpool_roots roots = {keep_roots, sweep_table, &current};
    size_t before = cpool_heap_used(machine->heap);

    if (!cpool_heap_collect(machine->heap, &roots, cpool_heap_shortfall(machine->heap)))
        out_of_memory();
    machine->statistics.collections++;

    size_t live = cpool_heap_used(machine->heap);
    collection_report report = {live, before - live, current.table_dropped};
    NOTIFY(machine, collected, &report);
}

/* HotSpot does not count a local that the code can no longer read on every path to here. */
static bool is_out_of_scope(const vm_method *method, unsigned pc, unsigned local)
{
    unsigned allowed = FROM_ASTORE | (local < method->argument_slots ? FROM_CALLER : 0);
    unsigned kinds = cpool_local_sources(vm_graph_of(method), pc, local, ALL_PATHS).kinds;

    return (kinds & ~allowed) != 0 && !(kinds & FROM_SUBROUTINE);
}

static void forget_unreadable_locals_of(const vm_frame *frame)
{
    const vm_method *method = frame->method;

    for (unsigned i = 0; method->owner->is_program && i < method->code.max_locals; i++) {
        slot *local = &frame->locals[i];
        if (local->tag == TAG_REFERENCE && local->as.object &&
            is_out_of_scope(method, frame->at->pc, i))
            local->as.object = NULL;
    }
}

/* This is slow, so it is left to the collections whose result a program can see. */
static void forget_unreadable_locals(const vm *machine)
{
    for (const vm_thread *thread = machine->threads.alive; thread; thread = thread->next_alive) {
        for (const vm_frame *frame = thread->frames; frame <= thread->frame; frame++)
            forget_unreadable_locals_of(frame);
    }
}

static size_t count_finalizable(const vm *machine)
{
    size_t count = 0;
    for (cpool_object *object = NULL; (object = cpool_heap_next(machine->heap, object));)
        count += class_of(object) && class_of(object)->has_finalizer;
    return count;
}

bool vm_collect_on_request(vm *machine)
{
    size_t finalizable = machine->has_finalizers ? count_finalizable(machine) : 0;

    forget_unreadable_locals(machine);
    collect(machine);
    return finalizable == 0 || count_finalizable(machine) == finalizable ||
           vm_unsupported(machine, "running finalize()");
}

static void weaken_soft_references(vm *machine)
{
    const vm_class *soft = machine->soft_reference_class;

    for (cpool_object *object = NULL; soft && (object = cpool_heap_next(machine->heap, object));) {
        if (object->layout->weak_offset && class_is_subtype(class_of(object), soft))
            vm_field_in(object, soft, "hold")->object = NULL;
    }
}

void vm_set_reserve_aside(vm *machine)
{
    static const cpool_layout bytes = {.element_size = 1};
    machine->reserve =
        (cpool_object *)cpool_heap_allocate_array(machine->heap, &bytes, RESERVE_BYTES);
}

bool vm_throw_out_of_memory(vm *machine, const char *message)
{
    if (!machine->is_out_of_memory) {
        machine->is_out_of_memory = true;
        machine->reserve = NULL;
        vm_throw_new(machine, "OutOfMemoryError", "%s", message);
        machine->is_out_of_memory = false;
        if (!machine->exception)
            return vm_stop(machine, VM_FAILED, "the heap is too small to run any program");
        machine->memory_error = machine->exception;
    }
    machine->exception = machine->memory_error;
    return false;
}

bool vm_make_room_slowly(vm *machine, int attempt)
{
    if (attempt > LAST_ATTEMPT)
        return vm_throw_out_of_memory(machine, "Java heap space");
    if (attempt == LAST_ATTEMPT) {
        forget_unreadable_locals(machine);
        weaken_soft_references(machine);
    }
    collect(machine);
    if (!machine->reserve && cpool_heap_used(machine->heap) < cpool_heap_size(machine->heap) / 2)
        vm_set_reserve_aside(machine);
    return true;
}

cpool_object *vm_new_object(vm *machine, const vm_class *type)
{
    for (int attempt = 0; make_room(machine, attempt); attempt++) {
        cpool_object *object = cpool_heap_allocate(machine->heap, type->layout);
        if (object)
            return object;
    }
    return NULL;
}

cpool_array *vm_new_array(vm *machine, const vm_class *type, size_t length)
{
    if (length > MAX_ARRAY_LENGTH) {
        vm_throw_out_of_memory(machine, "Requested array size exceeds VM limit");
        return NULL;
    }
    for (int attempt = 0; make_room(machine, attempt); attempt++) {
        cpool_array *array = cpool_heap_allocate_array(machine->heap, type->layout, length);
        if (array)
            return array;
    }
    return NULL;
}
