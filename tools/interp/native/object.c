/* The natives of Object and of reflect.Array. */
#include "interp/native/native_call.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"

#include <cpool/descriptor.h>

static bool object_get_class(native_call *call)
{
    return native_return_made(call,
                              vm_class_mirror(call->machine, class_of(native_object(call, 0))));
}

/* Spreads the identities over 31 bits, one to one, so that they look like HotSpot's. */
static bool identity_hash(native_call *call)
{
    const uint32_t odd_multiplier = 0x1B6D3587;
    cpool_object *object = native_object(call, 0);
    uint32_t identity = object ? vm_identity_of(call->machine, object) : 0;

    return native_return_int(call, (int32_t)((identity * odd_multiplier) & INT32_MAX));
}

static bool object_clone(native_call *call)
{
    vm *machine = call->machine;
    const cpool_object *original = native_object(call, 0);
    vm_class *type = class_of(original);
    const vm_class *cloneable = vm_library_class(machine, "java/lang/Cloneable");

    if (!cloneable)
        return false;
    if (!class_is_subtype(type, cloneable))
        return vm_throw_new(machine, "CloneNotSupportedException", "%s", vm_binary_name(type));
    cpool_object *copy =
        type->element
            ? (cpool_object *)vm_new_array(machine, type, (size_t)((cpool_array *)original)->length)
            : vm_new_object(machine, type);
    if (!copy)
        return false;
    memcpy(copy + 1, native_object(call, 0) + 1, cpool_object_size(copy) - sizeof *copy);
    return native_return_object(call, copy);
}

static bool array_new_instance(native_call *call)
{
    vm *machine = call->machine;
    vm_class *component = vm_native_class(call, 0);
    int32_t length = native_int(call, 1);

    if (!component)
        return false;
    if (length < 0)
        return vm_throw_negative_size(machine, length);
    if (component->loaded->primitive == 'V' ||
        cpool_type_dimensions(component->name) == CPOOL_MAX_ARRAY_DIMENSIONS)
        return vm_throw_new(machine, "IllegalArgumentException", NULL);
    const vm_class *type = vm_array_class_of(machine, component);
    return type && native_return_made(call, vm_new_array(machine, type, (size_t)length));
}

static bool array_get_length(native_call *call)
{
    const cpool_object *object = native_object(call, 0);

    if (!object)
        return vm_throw_new(call->machine, "NullPointerException", NULL);
    if (!class_of(object)->element)
        return vm_throw_new(call->machine, "IllegalArgumentException", "Argument is not an array");
    return native_return_int(call, ((const cpool_array *)object)->length);
}

const native_method vm_object_natives[] = {
    {OBJECT_CLASS, "getClass", "()Ljava/lang/Class;", object_get_class},
    {OBJECT_CLASS, "hashCode", "()I", identity_hash},
    {OBJECT_CLASS, "clone", "()Ljava/lang/Object;", object_clone},
    {"java/lang/System", "identityHashCode", "(Ljava/lang/Object;)I", identity_hash},
    {"java/lang/reflect/Array", "newInstance", "(Ljava/lang/Class;I)Ljava/lang/Object;",
     array_new_instance},
    {"java/lang/reflect/Array", "getLength", "(Ljava/lang/Object;)I", array_get_length},
    {0},
};
