/* The natives of Class. */
#include "interp/execution/execute.h"
#include "interp/jdk/known_names.h"
#include "interp/native/native_call.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/initialize.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/text_view.h"
#include "support/escape.h"

#include <cpool/descriptor.h>

bool vm_native_return_class(native_call *call, cpool_class *loaded)
{
    if (!loaded)
        return native_return_object(call, NULL);
    return native_return_made(call,
                              vm_class_mirror(call->machine, vm_class_for(call->machine, loaded)));
}

static bool return_name(native_call *call, cpool_bytes name)
{
    return native_return_made(
        call, vm_new_string_decoded(call->machine, from_mutf8(name), ORIGIN_LIBRARY));
}

static bool class_primitive(native_call *call)
{
    cpool_text keyword;

    if (!vm_native_text(call, 0, &keyword))
        return false;
    for (const char *letter = "ZBCSIJFDV"; *letter; letter++) {
        const char *name = cpool_primitive_name((unsigned)*letter);
        if (cpool_text_equal(keyword, cpool_text_latin1(name, strlen(name))))
            return vm_native_return_class(call, vm_primitive_class(call->machine, *letter)->loaded);
    }
    return native_return_object(call, NULL);
}

static bool class_find(native_call *call)
{
    cpool_text text;
    buffer name = {0};
    cpool_failure failure;

    if (!vm_native_text(call, 0, &text))
        return false;
    add_mutf8(&name, from_text(text));
    cpool_bytes wanted = cpool_bytes_at(buffer_string(&name), name.size);
    cpool_class *loaded = cpool_load_class(call->machine->loader, wanted, &failure);
    bool is_absent = !loaded && failure.cause == CPOOL_CAUSE_ABSENT_CLASS &&
                     !vm_is_jdk_name(call->machine, wanted) &&
                     cpool_bytes_equal(failure.class_name, cpool_class_name_element(wanted));
    bool is_done = loaded || is_absent
                       ? vm_prepare_loaded(call->machine) && vm_native_return_class(call, loaded)
                       : vm_throw_failure(call->machine, &failure);
    buffer_free(&name);
    return is_done;
}

/* If this pushes a frame, the native is called again afterwards. */
static bool class_initialize(native_call *call)
{
    vm_class *type = vm_native_class(call, 0);
    return type && vm_initialize_class(call->machine, type);
}

/* Turns into a call of values(), whose result the caller then takes for this native's. */
static bool class_call_values(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    buffer descriptor = {0};

    if (!type)
        return false;
    buffer_printf(&descriptor, "()[L%.*s;", CPOOL_BYTES_ARGS(type->name));
    cpool_method *values = cpool_class_declared_method(type->loaded, cpool_bytes_of("values"),
                                                       buffer_bytes(&descriptor));
    buffer_free(&descriptor);
    if (!values || !(values->flags & CPOOL_ACC_STATIC))
        return native_return_object(call, NULL);
    vm_add_reflected_names(call->machine, type, true);
    call->machine->thread->top = call->arguments;
    vm_push_frame(call->machine, vm_method_for(call->machine, values));
    return false;
}

static bool class_has_flag(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    return type && native_return_int(call, (type->loaded->flags & native_int(call, 1)) != 0);
}

static bool class_is_primitive(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    return type && native_return_int(call, type->loaded->primitive != 0);
}

static bool class_is_hidden(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    return type && native_return_int(call, type->loaded->host != NULL);
}

static bool class_is_assignable_from(native_call *call)
{
    const vm_class *target = vm_native_class(call, 0);
    vm_class *type = target ? vm_native_class(call, 1) : NULL;
    return type && native_return_int(call, class_is_subtype(type, target));
}

/* The receiver, unless its name is ours rather than the JDK's. */
static vm_class *named_receiver(native_call *call)
{
    vm_class *type = vm_native_class(call, 0);

    if (!type || !vm_has_private_name(type))
        return type;
    vm_unsupported(call->machine, "the name of a class that is private to the JDK");
    return NULL;
}

static bool class_binary_name(native_call *call)
{
    const vm_class *type = named_receiver(call);
    return type && return_name(call, cpool_bytes_of(vm_binary_name(type)));
}

static bool class_inner_name(native_call *call)
{
    const vm_class *type = named_receiver(call);
    cpool_inner_class inner;

    if (!type)
        return false;
    if (!type->file || !cpool_classfile_inner_class(type->file, &inner))
        return native_return_object(call, NULL);
    return return_name(call, inner.simple_name);
}

/* HotSpot makes sure that `outer` lists `member`, and loads each member that it passes on the way.
 */
static bool load_earlier_siblings(vm *machine, vm_class *outer, const vm_class *member)
{
    cpool_inner_class row;

    for (size_t i = 0; cpool_classfile_inner_class_at(outer->file, i, &row); i++) {
        cpool_bytes around = cpool_constant_class_name(outer->file, row.outer_class);
        if (!around.data || vm_is_jdk_name(machine, around))
            continue;
        const vm_class *listed = vm_resolve_class(machine, outer, row.outer_class);
        if (listed == outer)
            listed = vm_resolve_class(machine, outer, row.inner_class);
        if (!listed || (listed == member && cpool_bytes_equal(around, outer->name)))
            return listed != NULL;
    }
    return true;
}

static bool class_get_declaring_class(native_call *call)
{
    vm_class *type = named_receiver(call);
    cpool_inner_class inner;

    if (!type)
        return false;
    if (!type->file || !cpool_classfile_inner_class(type->file, &inner) || !inner.outer_class)
        return vm_native_return_class(call, NULL);
    vm_class *outer = vm_resolve_class(call->machine, type, inner.outer_class);
    if (outer && outer->is_program &&
        vm_follows(call->machine, RULE_NESTING_CHECK_LOADS_SIBLINGS) &&
        !load_earlier_siblings(call->machine, outer, type))
        return false;
    return outer && vm_native_return_class(call, outer->loaded);
}

static bool class_is_local_or_anonymous(native_call *call)
{
    vm_class *type = named_receiver(call);
    cpool_enclosing_method enclosing;

    if (!type || !type->file || !cpool_classfile_enclosing_method(type->file, &enclosing))
        return type && native_return_int(call, false);
    return vm_resolve_class(call->machine, type, enclosing.class_index) &&
           native_return_int(call, true);
}

static bool class_get_enclosing_class(native_call *call)
{
    vm_class *type = named_receiver(call);
    cpool_enclosing_method enclosing;

    if (!type || !type->file || !cpool_classfile_enclosing_method(type->file, &enclosing))
        return type && class_get_declaring_class(call);
    const vm_class *outer = vm_resolve_class(call->machine, type, enclosing.class_index);
    return outer && vm_native_return_class(call, outer->loaded);
}

static bool class_get_component_type(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    return type && vm_native_return_class(call, type->loaded->component);
}

static bool class_get_superclass(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);

    if (!type)
        return false;
    if (cpool_class_is_interface(type->loaded))
        return vm_native_return_class(call, NULL);

    /* Our collections do not share the JDK's family tree. */
    if (cpool_bytes_starts_with(type->name, "java/util/") &&
        !(type->loaded->flags & CPOOL_ACC_ENUM))
        return vm_unsupported(call->machine, "asking for the superclass of a class of java.util");
    return vm_native_return_class(call, type->loaded->super);
}

static bool class_direct_interface(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    uint32_t position = (uint32_t)native_int(call, 1);

    if (!type)
        return false;
    if (type->file && !type->is_program)
        return vm_unsupported(call->machine, "listing the interfaces of a class of the JDK");
    return vm_native_return_class(
        call, position < type->loaded->interface_count ? type->loaded->interfaces[position] : NULL);
}

const native_method vm_class_natives[] = {
    {CLASS_CLASS, "primitive", "(Ljava/lang/String;)Ljava/lang/Class;", class_primitive},
    {CLASS_CLASS, "find", "(Ljava/lang/String;)Ljava/lang/Class;", class_find},
    {"cpool/junit/Member", "find", "(Ljava/lang/String;)Ljava/lang/Class;", class_find},
    {CLASS_CLASS, "initialize", "()V", class_initialize},
    {"java/lang/reflect/Declaration", "initialize", "(Ljava/lang/Class;)V", class_initialize},
    {CLASS_CLASS, "callValues", "()[Ljava/lang/Object;", class_call_values},
    {CLASS_CLASS, "hasFlag", "(I)Z", class_has_flag},
    {CLASS_CLASS, "isPrimitive", "()Z", class_is_primitive},
    {CLASS_CLASS, "isHidden", "()Z", class_is_hidden},
    {CLASS_CLASS, "isAssignableFrom", "(Ljava/lang/Class;)Z", class_is_assignable_from},
    {CLASS_CLASS, "binaryName", "()Ljava/lang/String;", class_binary_name},
    {CLASS_CLASS, "innerName", "()Ljava/lang/String;", class_inner_name},
    {CLASS_CLASS, "getDeclaringClass", "()Ljava/lang/Class;", class_get_declaring_class},
    {CLASS_CLASS, "isLocalOrAnonymous", "()Z", class_is_local_or_anonymous},
    {CLASS_CLASS, "getEnclosingClass", "()Ljava/lang/Class;", class_get_enclosing_class},
    {CLASS_CLASS, "getComponentType", "()Ljava/lang/Class;", class_get_component_type},
    {CLASS_CLASS, "getSuperclass", "()Ljava/lang/Class;", class_get_superclass},
    {CLASS_CLASS, "directInterface", "(I)Ljava/lang/Class;", class_direct_interface},
    {0},
};
