/* Telling call sites apart by their bootstrap method. */
#include "interp/callsite/callsite.h"

#include "classfile/code/uses.h"
#include "interp/execution/execute.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/intern.h"
#include "support/memory.h"

static const struct {
    const char *class_name;
    const char *name;
    unsigned (*link)(const call_site *site);
    startup_cause cause;
} bootstraps[] = {
    {"java/lang/invoke/StringConcatFactory", "makeConcatWithConstants", vm_link_concat,
     STARTUP_CONCAT},
    {"java/lang/invoke/StringConcatFactory", "makeConcat", vm_link_concat, STARTUP_CONCAT},
    {"java/lang/invoke/LambdaMetafactory", "metafactory", vm_link_lambda, STARTUP_LAMBDA},
    {"java/lang/invoke/LambdaMetafactory", "altMetafactory", vm_link_lambda, STARTUP_LAMBDA},
    {"java/lang/runtime/ObjectMethods", "bootstrap", vm_link_record_method, STARTUP_RECORD},
    {"java/lang/runtime/SwitchBootstraps", "typeSwitch", vm_link_switch, STARTUP_SWITCH},
    {"java/lang/runtime/SwitchBootstraps", "enumSwitch", vm_link_switch, STARTUP_SWITCH},
};

unsigned vm_refuse_site(const call_site *site)
{
    vm_unsupported(site->machine, "this use of the bootstrap method %.*s",
                   CPOOL_BYTES_ARGS(site->bootstrap_name));
    return OP_RESUME;
}

unsigned vm_site_argument(const call_site *site, size_t position, cpool_tag tag)
{
    unsigned index = cpool_index_at(site->arguments, position);
    return cpool_constant_tag(site->file, index) == tag ? index : 0;
}

/* As on any JVM, even the strings that only the bootstrap method reads are interned. */
static bool resolve_string_arguments(const call_site *site)
{
    for (size_t i = 0; site->owner->is_program && i < site->arguments.count; i++) {
        unsigned index = vm_site_argument(site, i, CPOOL_TAG_STRING);
        if (index && !vm_resolve_literal(site->machine, site->owner, index, INTERN_BY_LITERAL))
            return false;
    }
    return true;
}

static unsigned refuse_bootstrap(vm *machine, cpool_member_ref method)
{
    buffer name = {0};

    vm_add_binary_name(&name, method.class_name);
    vm_unsupported(machine, "the bootstrap method %s.%.*s", buffer_string(&name),
                   CPOOL_BYTES_ARGS(method.name));
    buffer_free(&name);
    return OP_RESUME;
}

unsigned vm_link_call_site(vm *machine, vm_class *owner, instruction *at)
{
    const cpool_classfile *file = &owner->loaded->file;
    unsigned index = at->index;
    cpool_dynamic dynamic = {0};
    cpool_bootstrap bootstrap = cpool_bootstrap_of(file, index);
    cpool_method_handle handle = {0};

    cpool_constant_dynamic(file, index, &dynamic);
    cpool_constant_method_handle(file, bootstrap.handle_index, &handle);
    call_site site = {machine,
                      owner,
                      file,
                      at,
                      handle.member.name,
                      dynamic.name,
                      dynamic.descriptor,
                      bootstrap.arguments};

    for (size_t i = 0; i < COUNT_OF(bootstraps); i++) {
        if (!cpool_bytes_is(handle.member.class_name, bootstraps[i].class_name) ||
            !cpool_bytes_is(handle.member.name, bootstraps[i].name))
            continue;
        if (owner->is_program)
            vm_startup_reach(&machine->startup, bootstraps[i].cause);
        unsigned operation =
            resolve_string_arguments(&site) ? bootstraps[i].link(&site) : OP_RESUME;
        if (operation != OP_RESUME)
            vm_report_resolved(machine, owner, index, NULL);
        return operation;
    }
    return refuse_bootstrap(machine, handle.member);
}
