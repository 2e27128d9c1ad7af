/* Linking (JVMS 5.4.1): verification, and the loads that it causes. */
#include "interp/runtime/linking.h"

#include "interp/runtime/loading.h"

#include <cpool/resolve.h>

/* What the verifier has loaded stays loaded, and interns its constants, whatever the verdict. */
bool vm_link_class(vm *machine, const vm_class *type)
{
    cpool_failure failure;
    bool is_verified = cpool_verify_class(type->loaded, &failure);

    return vm_prepare_loaded(machine) && (is_verified || vm_throw_failure(machine, &failure));
}

/* java.lang.invoke wraps the error, in ways that differ from one release to the next. */
bool vm_link_for_call_site(vm *machine, const vm_class *type)
{
    cpool_failure failure;

    if (cpool_verify_class(type->loaded, &failure))
        return vm_prepare_loaded(machine);
    const char *error = cpool_error_java_name(failure.error.kind);
    if (!error || failure.error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        return vm_throw_failure(machine, &failure);
    return vm_unsupported(machine,
                          "a lambda or method reference whose class cannot be linked (%s: %s)",
                          error, failure.error.message);
}
