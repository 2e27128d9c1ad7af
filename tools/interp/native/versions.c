/* The natives of cpool.Rules and cpool.Startup: the library's way to what differs between JDKs. */
#include "interp/native/native_call.h"
#include "interp/runtime/class.h"
#include "interp/runtime/text_view.h"
#include "support/escape.h"

static bool rules_holds(native_call *call)
{
    cpool_text name;

    if (!vm_native_text(call, 0, &name))
        return false;
    rule_id id = name.wide ? RULE_COUNT : vm_rule_named(name.units, name.length);
    if (id == RULE_COUNT)
        return vm_stop(call->machine, VM_FAILED,
                       "the library asked for a version rule that does not exist");
    return native_return_int(call, vm_rule_holds(vm_rules(call->machine), id));
}

static bool rules_literal(native_call *call)
{
    cpool_text text;
    return vm_native_text(call, 0, &text) && vm_native_return_literal(call, text);
}

static bool rules_unsupported(native_call *call)
{
    cpool_text what;
    buffer shown = {0};

    if (!vm_native_text(call, 0, &what))
        return false;
    add_escaped(&shown, from_text(what));
    vm_unsupported(call->machine, "%s", buffer_string(&shown));
    buffer_free(&shown);
    return false;
}

static bool rules_is_built_on_skeleton(native_call *call)
{
    const vm_class *type = class_of(native_object(call, 0));
    const vm_class *base = type;

    while (base->is_program)
        base = base->super;
    bool is_skeleton = !base->super || (base->loaded->flags & CPOOL_ACC_ABSTRACT);
    return native_return_int(call, type->is_program && is_skeleton);
}

static bool reach_regex(native_call *call)
{
    vm_startup_reach(vm_startup(call->machine), STARTUP_REGEX);
    return true;
}

static bool reach_format(native_call *call)
{
    vm_startup_reach(vm_startup(call->machine), STARTUP_FORMAT);
    return true;
}

static bool reach_number_format(native_call *call)
{
    vm_startup_reach(vm_startup(call->machine), STARTUP_NUMBER_FORMAT);
    return true;
}

static bool reach_scanner(native_call *call)
{
    vm_startup_reach(vm_startup(call->machine), STARTUP_SCANNER);
    return true;
}

static bool reach_use(native_call *call)
{
    const vm_class *owner = vm_native_class(call, 0);
    cpool_text name;

    if (!owner || !vm_native_text(call, 1, &name))
        return false;
    vm_startup_use(vm_startup(call->machine), owner->name, cpool_bytes_at(name.units, name.length),
                   cpool_bytes_of(""));
    return true;
}

const native_method vm_versions_natives[] = {
    {"cpool/Rules", "holds", "(Ljava/lang/String;)Z", rules_holds},
    {"cpool/Rules", "literal", "(Ljava/lang/String;)Ljava/lang/String;", rules_literal},
    {"cpool/Rules", "unsupported", "(Ljava/lang/String;)Ljava/lang/Error;", rules_unsupported},
    {"cpool/Rules", "isBuiltOnSkeleton", "(Ljava/lang/Object;)Z", rules_is_built_on_skeleton},
    {"cpool/Startup", "reachRegex", "()V", reach_regex},
    {"cpool/Startup", "reachFormat", "()V", reach_format},
    {"cpool/Startup", "reachNumberFormat", "()V", reach_number_format},
    {"cpool/Startup", "reachScanner", "()V", reach_scanner},
    {"cpool/Startup", "reach", "(Ljava/lang/Class;Ljava/lang/String;)V", reach_use},
    {0},
};
