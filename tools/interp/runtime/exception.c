/* Making exceptions, recording where they were made, and finding their handlers. */
#include "interp/runtime/exception.h"

#include "interp/runtime/initialize.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"

enum {
    MAX_TRACE_DEPTH = 1024 /* HotSpot's */
};

static slot_value *throwable_field(const vm *machine, const cpool_object *object, const char *name)
{
    return vm_field_in(object, machine->throwable_class, name);
}

/* The frames that are still making the exception are not part of its trace. */
static bool is_making(const vm_frame *frame, vm_class *thrown)
{
    return (cpool_bytes_is(frame->method->name, "<init>") ||
            cpool_bytes_is(frame->method->name, "fillInStackTrace")) &&
           class_is_subtype(thrown, frame->method->owner);
}

/* Counts the frames, and fills `entries` unless that is NULL. */
static size_t list_frames(const vm *machine, size_t depth, trace_entry *entries)
{
    const vm_thread *thread = machine->thread;
    const vm_method *native = machine->native ? machine->native->method : NULL;
    size_t count = native && native->owner != machine->throwable_class;

    if (count > 0 && entries)
        entries[0] = (trace_entry){native, 0};
    while (depth > 0 && count < MAX_TRACE_DEPTH) {
        const vm_frame *frame = &thread->frames[--depth];
        if (frame->method->is_generated)
            continue;
        if (entries)
            entries[count] = (trace_entry){frame->method, frame->at->pc};
        count++;
    }
    return count;
}

bool vm_record_backtrace(vm *machine, cpool_object *const *throwable)
{
    const vm_thread *thread = machine->thread;
    size_t depth = (size_t)(thread->frame - thread->frames) + 1;

    while (depth > 0 && is_making(&thread->frames[depth - 1], class_of(*throwable)))
        depth--;
    size_t length = list_frames(machine, depth, NULL) * sizeof(trace_entry) / sizeof(int64_t);
    const vm_class *longs = vm_array_class_of(machine, vm_primitive_class(machine, 'J'));
    cpool_array *backtrace = longs ? vm_new_array(machine, longs, length) : NULL;
    if (!backtrace)
        return false;
    list_frames(machine, depth, cpool_array_elements(backtrace));
    throwable_field(machine, *throwable, "backtrace")->object = &backtrace->header;
    return true;
}

static vm_class *exception_class(vm *machine, const char *name)
{
    buffer full_name = {0};

    if (!strchr(name, '/'))
        buffer_add_string(&full_name, "java/lang/");
    buffer_add_string(&full_name, name);
    vm_class *type = vm_library_class(machine, buffer_string(&full_name));
    buffer_free(&full_name);
    return type;
}

static bool set_message(vm *machine, cpool_object *const *throwable, cpool_bytes message)
{
    cpool_string *string = vm_new_string_decoded(machine, from_mutf8(message), ORIGIN_LIBRARY);
    if (string)
        throwable_field(machine, *throwable, "message")->object = &string->header;
    return string != NULL;
}

/* True if it is now pending, and false if something else went wrong on the way. */
static bool make_pending(vm *machine, const char *class_name, cpool_bytes message)
{
    const vm_class *type = exception_class(machine, class_name);
    cpool_object *object = type ? vm_new_object(machine, type) : NULL;
    if (!object)
        return false;

    cpool_object **held = vm_hold(machine, object);
    bool is_whole = (!message.data || set_message(machine, held, message)) &&
                    vm_record_backtrace(machine, held);
    object = vm_let_go(machine);
    if (is_whole)
        machine->exception = object;
    return is_whole;
}

bool vm_throw_with_text(vm *machine, const char *class_name, buffer *text)
{
    make_pending(machine, class_name, cpool_bytes_at(text->size ? text->data : "", text->size));
    buffer_free(text);
    return false;
}

bool vm_throw_formatted(vm *machine, const char *class_name, const char *format, va_list arguments)
{
    buffer text = {0};

    if (!format) {
        make_pending(machine, class_name, cpool_bytes_at(NULL, 0));
        return false;
    }
    buffer_vprintf(&text, format, arguments);
    return vm_throw_with_text(machine, class_name, &text);
}

bool vm_throw_new(vm *machine, const char *class_name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vm_throw_formatted(machine, class_name, format, arguments);
    va_end(arguments);
    return false;
}

bool vm_throw_in_own_words(vm *machine, const char *class_name, const char *reason)
{
    if (make_pending(machine, class_name, cpool_bytes_at(reason, reason ? strlen(reason) : 0)))
        throwable_field(machine, machine->exception, "isMessageUnknown")->integer = true;
    return false;
}

bool vm_throw_with_unknown_message(vm *machine, const char *class_name)
{
    return vm_throw_in_own_words(machine, class_name, NULL);
}

bool vm_wrap_exception(vm *machine, const char *class_name, const char *message)
{
    vm_hold(machine, machine->exception);
    bool is_made =
        make_pending(machine, class_name, cpool_bytes_at(message, message ? strlen(message) : 0));
    cpool_object *cause = vm_let_go(machine);
    if (is_made)
        throwable_field(machine, machine->exception, "cause")->object = cause;
    return false;
}

/* A name stands for one class only, so the caught class need not be loaded to rule it out. */
static instruction *find_handler(const vm_frame *frame, const vm_class *thrown)
{
    for (size_t i = 0; i < frame->method->code.handler_count; i++) {
        const handler *candidate = &frame->method->handlers[i];
        if (frame->at->pc >= candidate->start_pc && frame->at->pc < candidate->end_pc &&
            (!candidate->caught.data || vm_class_extends(thrown, candidate->caught)))
            return candidate->target;
    }
    return NULL;
}

void vm_unwind(vm *machine)
{
    vm_thread *thread = machine->thread;

    while (!machine->has_ended) {
        vm_frame *frame = thread->frame;

        /* A method that fails to take or to give up its lock does so outside all its handlers. */
        bool is_locking = frame->at->operation == OP_COUNT_CALL ||
                          frame->at->operation == OP_LOCK_METHOD ||
                          frame->at->operation == OP_UNLOCK_METHOD;
        instruction *target = is_locking ? NULL : find_handler(frame, class_of(machine->exception));
        if (target) {
            frame->at = target;
            thread->top = frame->locals + frame->method->code.max_locals;
            *thread->top++ = reference_slot(machine->exception);
            break;
        }
        if (frame == thread->frames) {
            vm_thread_end(machine, machine->exception);
            break;
        }
        if (frame->method == machine->initializer_stub)
            vm_fail_initializer(machine);
        else if ((frame->method->access_flags & CPOOL_ACC_SYNCHRONIZED) && !is_locking)
            vm_monitor_exit(machine, frame->held);
        vm_pop_frame(thread);
    }
    machine->exception = NULL;
}
