/*
 * Class initialization (JVMS 5.5). It runs in a stub frame on the thread's own stack, after which
 * the instruction that needed the class runs again.
 */
#include "interp/runtime/initialize.h"

#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/linking.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"
#include "interp/runtime/text_view.h"
#include "support/escape.h"
#include "support/memory.h"

static cpool_method *initializer_of(const vm_class *type)
{
    return cpool_class_declared_method(type->loaded, cpool_bytes_of("<clinit>"),
                                       cpool_bytes_of("()V"));
}

static bool has_default_method(const cpool_class *interface)
{
    for (size_t i = 0; i < interface->method_count; i++) {
        if (!(interface->methods[i].flags & (CPOOL_ACC_ABSTRACT | CPOOL_ACC_STATIC)))
            return true;
    }
    return false;
}

static bool is_usable(const vm *machine, const vm_class *type)
{
    return type->state == CLASS_INITIALIZED ||
           (type->state == CLASS_INITIALIZING && type->initializer == machine->thread);
}

/* The library's interfaces may wait until they are used, since nobody can tell. */
static bool is_due(vm *machine, cpool_class *interface)
{
    return !interface->is_platform && !is_usable(machine, vm_class_for(machine, interface)) &&
           has_default_method(interface);
}

static bool has_due_interface(vm *machine, const cpool_class *type)
{
    for (const cpool_interface_list *link = type->all_interfaces; link; link = link->next) {
        if (is_due(machine, link->type))
            return true;
    }
    return false;
}

/* The first in the order of step 7: depth first, with each interface after those it extends. */
static vm_class *next_due_interface(vm *machine, cpool_class *type)
{
    size_t position = 0;

    while (position < type->interface_count) {
        cpool_class *interface = type->interfaces[position++];
        if (has_due_interface(machine, interface)) {
            type = interface;
            position = 0;
        } else if (is_due(machine, interface)) {
            return vm_class_for(machine, interface);
        }
    }
    return NULL;
}

static vm_class *next_due_supertype(vm *machine, const vm_class *type)
{
    if (cpool_class_is_interface(type->loaded))
        return NULL;
    if (type->super && !is_usable(machine, type->super))
        return type->super;
    return next_due_interface(machine, type->loaded);
}

static bool throw_erroneous(vm *machine, const vm_class *type)
{
    buffer text = {0};

    buffer_printf(&text, "Could not initialize class %s", vm_binary_name(type));
    if (!vm_follows(machine, RULE_FAILED_INITIALIZER_IS_A_CAUSE))
        return vm_throw_with_text(machine, "NoClassDefFoundError", &text);

    if (type->is_fault_in_own_words)
        vm_throw_in_own_words(machine, "ExceptionInInitializerError", type->initializer_fault);
    else
        vm_throw_new(machine, "ExceptionInInitializerError", "%s", type->initializer_fault);
    if (machine->exception)
        vm_field_in(machine->exception, machine->throwable_class, "backtrace")->object =
            type->initializer_backtrace;
    vm_wrap_exception(machine, "NoClassDefFoundError", buffer_string(&text));
    buffer_free(&text);
    return false;
}

static vm_method *initializer_stub(vm *machine)
{
    static const instruction code[] = {
        {.operation = OP_INITIALIZE_SUPERTYPES},
        {.operation = OP_CALL_INITIALIZER},
        {.operation = OP_END_INITIALIZER},
    };
    if (!machine->initializer_stub)
        machine->initializer_stub = vm_make_stub(machine, 0, code, COUNT_OF(code));
    return machine->initializer_stub;
}

bool vm_initialize_class(vm *machine, vm_class *type)
{
    if (is_usable(machine, type))
        return true;
    if (type->state == CLASS_ERRONEOUS)
        return throw_erroneous(machine, type);
    if (type->state == CLASS_INITIALIZING) {
        vm_queue_add(&machine->threads.awaiting_class, machine->thread);
        vm_thread_block(machine, THREAD_AWAITING_CLASS, 0);
        return false;
    }
    if (!(type->loaded->host ? vm_link_lambda_class(machine, type) : vm_link_class(machine, type)))
        return false;
    if (!type->is_program && !vm_assign_constant_values(machine, type))
        return false;
    if (!initializer_of(type) && !next_due_supertype(machine, type)) {
        type->state = CLASS_INITIALIZED;
        return true;
    }
    if (vm_push_frame(machine, initializer_stub(machine))) {
        machine->thread->frame->initializing = type;
        type->state = CLASS_INITIALIZING;
        type->initializer = machine->thread;
    }
    return false;
}

bool vm_initialize_supertypes(vm *machine)
{
    const vm_class *type = machine->thread->frame->initializing;
    vm_class *due;

    while ((due = next_due_supertype(machine, type))) {
        if (!vm_initialize_class(machine, due))
            return false;
    }
    return true;
}

bool vm_call_initializer(vm *machine)
{
    cpool_method *initializer = initializer_of(machine->thread->frame->initializing);
    if (initializer)
        vm_push_frame(machine, vm_method_for(machine, initializer));
    return !initializer;
}

static void settle(vm *machine, vm_class *type, class_state state)
{
    vm_thread *waiter;

    type->state = state;
    while ((waiter = vm_queue_take(&machine->threads.awaiting_class)))
        vm_thread_wake(machine, waiter);
}

void vm_end_initializer(vm *machine)
{
    settle(machine, machine->thread->frame->initializing, CLASS_INITIALIZED);
    vm_pop_frame(machine->thread);
}

/* HotSpot keeps a description of the exception, not the object. */
static void remember_fault(vm *machine, vm_class *type)
{
    const cpool_object *thrown = machine->exception;
    const vm_class *throwable = machine->throwable_class;
    const cpool_string *message =
        vm_as_string(machine, vm_field_in(thrown, throwable, "message")->object);
    buffer text = {0};

    type->is_fault_in_own_words = vm_field_in(thrown, throwable, "isMessageUnknown")->integer;
    type->initializer_backtrace = vm_field_in(thrown, throwable, "backtrace")->object;
    vm_add_root(machine, &type->initializer_backtrace);
    buffer_printf(&text, "Exception %s", vm_binary_name(class_of(thrown)));
    if (message) {
        buffer_add_string(&text, ": ");
        add_mutf8(&text, from_text(cpool_string_text(message)));
    }
    buffer_add_string(&text, " [in thread \"");
    vm_add_thread_name(machine, &text);
    buffer_add_string(&text, "\"]");
    type->initializer_fault = vm_keep_text(machine, &text);
}

void vm_fail_initializer(vm *machine)
{
    vm_class *type = machine->thread->frame->initializing;

    settle(machine, type, CLASS_ERRONEOUS);
    remember_fault(machine, type);
    if (!vm_class_extends(class_of(machine->exception), cpool_bytes_of("java/lang/Error")))
        vm_wrap_exception(machine, "ExceptionInInitializerError", NULL);
}
