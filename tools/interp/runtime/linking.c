/* Linking (JVMS 5.4.1): verification, and the loads that it causes. */
#include "interp/runtime/linking.h"

#include "interp/runtime/exception.h"
#include "interp/runtime/loading.h"

#include <cpool/resolve.h>

/* These are no rows of the rule table, as no program that javac compiles can probe them. */
enum {
    LAST_TO_WRAP_FOR_BOOTSTRAP = 8,
    FIRST_TO_HIDE_LAMBDA_CLASSES = 15
};

/* What the verifier has loaded stays loaded, and interns its constants, whatever the verdict. */
bool vm_link_class(vm *machine, const vm_class *type)
{
    cpool_failure failure;
    bool is_verified = cpool_verify_class(type->loaded, &failure);

    return vm_prepare_loaded(machine) && (is_verified || vm_throw_failure(machine, &failure));
}

/* The JVM remembers the class and the message of a failed resolution, but not the cause. */
static bool drop_cause(vm *machine)
{
    if (machine->exception)
        vm_field_in(machine->exception, machine->throwable_class, "cause")->object = NULL;
    return false;
}

static bool wrap_with_unknown_message(vm *machine, const char *class_name)
{
    vm_wrap_exception(machine, class_name, NULL);
    if (machine->exception)
        vm_field_in(machine->exception, machine->throwable_class, "isMessageUnknown")->integer = 1;
    return false;
}

bool vm_link_for_handle(vm *machine, const vm_class *type, bool is_repeated)
{
    bool is_wrapped = machine->statistics.release <= LAST_TO_WRAP_FOR_BOOTSTRAP;

    if (vm_link_class(machine, type))
        return true;
    if (machine->has_ended)
        return false;
    if (is_wrapped)
        wrap_with_unknown_message(machine, "IllegalAccessError");
    if (is_repeated)
        drop_cause(machine);
    return is_wrapped && wrap_with_unknown_message(machine, "BootstrapMethodError");
}

bool vm_link_lambda_class(vm *machine, vm_class *type)
{
    bool is_repeated = type->has_failed_to_link;

    if (vm_link_class(machine, type))
        return true;
    type->has_failed_to_link = true;
    if (machine->has_ended)
        return false;
    if (machine->statistics.release <= LAST_TO_WRAP_FOR_BOOTSTRAP)
        return vm_wrap_exception(machine, "BootstrapMethodError",
                                 "call site initialization exception");
    if (machine->statistics.release >= FIRST_TO_HIDE_LAMBDA_CLASSES)
        return wrap_with_unknown_message(machine, "InternalError");
    return is_repeated && drop_cause(machine);
}
