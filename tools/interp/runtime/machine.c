/* A machine's life: its creation, the ways in which a run ends, and its destruction. */
#include "interp/native/native_call.h"
#include "interp/runtime/class_names.h"
#include "support/memory.h"

#include <errno.h>
#include <stdlib.h>

enum {
    STATUS_NOT_LAUNCHED = 1,
    STATUS_FAILED = 2,
    STATUS_OF_SIGNALS = 128,
    STATUS_UNSUPPORTED = 3
};

vm *vm_create(const vm_options *options)
{
    vm *machine = must_allocate_zeroed(1, sizeof *machine);
    vm_streams *streams = &machine->options.streams;

    machine->options = *options;
    machine->observer = options->observer;
    machine->class_list_end = &machine->first_class;
    streams->input = streams->input ? streams->input : stdin;
    streams->output = streams->output ? streams->output : stdout;
    streams->errors = streams->errors ? streams->errors : stderr;
    return machine;
}

void vm_destroy(vm *machine)
{
    if (!machine)
        return;
    vm_release_native_states(machine);
    for (vm_thread *thread = machine->threads.alive; thread; thread = thread->next_alive)
        vm_stack_free(thread);
    free(machine->monitors.buckets);
    free(machine->roots);
    map_free(&machine->jit_deciders);
    cpool_loader_free(machine->loader);
    cpool_classpath_free(machine->classpath);
    cpool_platform_free(machine->platform);
    cpool_stringtable_free(machine->table);
    cpool_heap_free(machine->heap);
    cpool_arena_free(&machine->arena);
    buffer_free(&machine->message);
    free(machine);
}

vm_statistics vm_statistics_of(const vm *machine)
{
    vm_statistics statistics = machine->statistics;
    if (machine->table) {
        statistics.table_size = cpool_stringtable_count(machine->table);
        statistics.heap_bytes = cpool_heap_used(machine->heap);
    }
    return statistics;
}

void *vm_allocate(vm *machine, size_t count, size_t size)
{
    return must_exist(cpool_arena_array(&machine->arena, count, size));
}

const char *vm_keep_text(vm *machine, buffer *text)
{
    const char *copy = must_exist(cpool_arena_copy(&machine->arena, text->data, text->size));
    buffer_free(text);
    return copy;
}

/* False if the run had ended already. */
static bool end(vm *machine, vm_ending ending, int status)
{
    if (machine->has_ended)
        return false;
    machine->has_ended = true;
    machine->must_yield = true;
    machine->result.ending = ending;
    machine->result.status = status;
    return true;
}

static int status_of(vm_ending ending)
{
    switch (ending) {
    case VM_FAILED:
        return STATUS_FAILED;
    case VM_UNSUPPORTED:
    case VM_OUT_OF_BUDGET:
        return STATUS_UNSUPPORTED;
    default:
        return STATUS_NOT_LAUNCHED;
    }
}

bool vm_exit(vm *machine, int status)
{
    end(machine, VM_FINISHED, status);
    return false;
}

bool vm_heed_signal(vm *machine)
{
    int number = machine->options.signal ? *machine->options.signal : 0;

    if (number && end(machine, VM_INTERRUPTED, STATUS_OF_SIGNALS + number))
        buffer_add_string(&machine->message, strsignal(number));
    return number != 0;
}

bool vm_stop(vm *machine, vm_ending ending, const char *format, ...)
{
    if (end(machine, ending, status_of(ending))) {
        va_list arguments;
        va_start(arguments, format);
        buffer_vprintf(&machine->message, format, arguments);
        va_end(arguments);
    }
    return false;
}

/* Names the innermost place in the program's own code, if there is one. */
static void add_place(buffer *out, const vm *machine)
{
    frame_view view;

    for (size_t depth = 0; vm_frame_at(machine, depth, &view); depth++) {
        const vm_class *owner = view.method->owner;
        if (!owner->is_program)
            continue;
        cpool_bytes source = cpool_classfile_source_file(owner->file);
        int32_t line = cpool_code_line(owner->file, &view.method->code, view.pc);
        buffer_printf(out, " (in %s.%.*s", vm_binary_name(owner),
                      CPOOL_BYTES_ARGS(view.method->name));
        if (source.data && line != CPOOL_NO_LINE)
            buffer_printf(out, ", %.*s:%d", CPOOL_BYTES_ARGS(source), line);
        buffer_add_char(out, ')');
        return;
    }
}

bool vm_unsupported(vm *machine, const char *format, ...)
{
    if (end(machine, VM_UNSUPPORTED, STATUS_UNSUPPORTED)) {
        va_list arguments;
        va_start(arguments, format);
        buffer_vprintf(&machine->message, format, arguments);
        va_end(arguments);
        buffer_add_string(&machine->message, " is not supported");
        add_place(&machine->message, machine);
    }
    return false;
}

bool vm_follows(const vm *machine, rule_id id)
{
    rulebook unrecorded = machine->rules;
    return vm_rule_holds(&unrecorded, id);
}

digit_style vm_digit_style(const vm *machine)
{
    return vm_follows(machine, RULE_FLOAT_DIGITS_ARE_SHORTEST) ? DIGITS_SHORTEST : DIGITS_LEGACY;
}

void vm_flush(vm *machine)
{
    if (fflush(machine->options.streams.output) == 0)
        return;
    if (machine->result.ending == VM_FINISHED)
        machine->has_ended = false; /* Lost output outranks the program's own status. */
    vm_stop(machine, VM_FAILED, "standard output: %s", strerror(errno));
}
