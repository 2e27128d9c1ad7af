/*
 * The natives of java.lang.reflect.Declaration and cpool.serial. A member is named by its class and
 * its position there. Only those packages can call these, and they have checked positions,
 * receivers and values.
 */
#include "constpool/resolve/access.h"
#include "interp/callsite/callsite.h"
#include "interp/execution/execute.h"
#include "interp/native/native_call.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/linking.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"

#include <cpool/descriptor.h>

static bool declaration_is_of_program(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    return type && native_return_int(call, type->is_program);
}

static bool declaration_is_abstract(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    return type && native_return_int(call, (type->loaded->flags & CPOOL_ACC_ABSTRACT) != 0);
}

static bool declaration_count(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);

    return type && vm_link_class(call->machine, type) &&
           native_return_int(call, native_int(call, 1) ? type->loaded->method_count
                                                       : type->loaded->field_count);
}

/* From the arguments (owner, isMethod, position). */
static const cpool_declaration *member_argument(native_call *call)
{
    const cpool_class *owner = vm_native_class(call, 0)->loaded;
    return (native_int(call, 1) ? owner->methods : owner->fields) + native_int(call, 2);
}

/* From the arguments (owner, position). */
static cpool_method *method_argument(native_call *call)
{
    return vm_native_class(call, 0)->loaded->methods + native_int(call, 1);
}

static bool declaration_flags(native_call *call)
{
    return native_return_int(call, member_argument(call)->flags);
}

static bool declaration_kind(native_call *call)
{
    cpool_bytes name = cpool_declaration_name(method_argument(call));
    return native_return_int(call,
                             cpool_bytes_is(name, "<clinit>") ? 2 : cpool_bytes_is(name, "<init>"));
}

static bool declaration_name(native_call *call)
{
    cpool_bytes name = cpool_declaration_name(member_argument(call));

    /* No program is shown a constructor's name. */
    if (cpool_bytes_is(name, "<init>"))
        return vm_native_return_text(call, cpool_text_latin1(name.data, name.size), ORIGIN_LIBRARY);
    return native_return_made(call, vm_intern_name(call->machine, name));
}

static bool return_type(native_call *call, cpool_bytes descriptor)
{
    cpool_failure failure;
    cpool_class *loaded = cpool_load_type(call->machine->loader, descriptor, &failure);

    if (!loaded)
        return vm_throw_failure(call->machine, &failure);
    return vm_prepare_loaded(call->machine) && vm_native_return_class(call, loaded);
}

static bool declaration_type(native_call *call)
{
    cpool_bytes descriptor = cpool_declaration_descriptor(member_argument(call));
    return return_type(call,
                       native_int(call, 1) ? cpool_descriptor_result(descriptor) : descriptor);
}

static bool return_parameter(native_call *call, const cpool_method *method, size_t index)
{
    cpool_bytes rest = cpool_descriptor_parameters(cpool_declaration_descriptor(method));
    cpool_bytes type;

    for (size_t i = 0; cpool_type_next(&rest, &type); i++) {
        if (i == index)
            return return_type(call, type);
    }
    return native_return_object(call, NULL);
}

static bool return_thrown(native_call *call, const cpool_method *method, size_t index)
{
    cpool_bytes list =
        cpool_attribute_find(&method->owner->file, method->member->attributes, "Exceptions");
    /* The count comes first, in the form of an index. */
    cpool_indexes words = {.data = list.data, .count = (uint16_t)(list.size / sizeof(uint16_t))};

    if (index + 1 >= words.count)
        return native_return_object(call, NULL);
    const vm_class *thrown =
        vm_resolve_class(call->machine, vm_class_for(call->machine, method->owner),
                         cpool_index_at(words, index + 1));
    return thrown && vm_native_return_class(call, thrown->loaded);
}

static bool declaration_listed_type(native_call *call)
{
    size_t index = (size_t)native_int(call, 3);

    return native_int(call, 2) ? return_thrown(call, method_argument(call), index)
                               : return_parameter(call, method_argument(call), index);
}

/* A lambda counts as its host. */
static cpool_class *caller_of(const vm *machine)
{
    const vm_frame *frame = machine->thread->frame;

    while (frame > machine->thread->frames && frame->method->owner->loaded->is_platform)
        frame--;
    cpool_class *caller = frame->method->owner->loaded;
    return caller->host ? caller->host : caller;
}

static bool declaration_caller(native_call *call)
{
    return vm_native_return_class(call, caller_of(call->machine));
}

/* Asks about the caller of the method that calls this native. */
static bool integer_is_called_by_program(native_call *call)
{
    const vm_frame *frame = call->machine->thread->frame;

    return native_return_int(call, frame > call->machine->thread->frames &&
                                       !frame[-1].method->owner->loaded->is_platform);
}

static bool declaration_caller_has_access(native_call *call)
{
    const cpool_declaration *member = member_argument(call);
    const cpool_class *caller = caller_of(call->machine);
    cpool_failure failure;

    /* That would depend on the receiver too. */
    if ((member->flags & CPOOL_ACC_PROTECTED) && !cpool_same_package(caller, member->owner))
        return vm_unsupported(call->machine, "reflection on a protected member of another package");
    bool has_access = cpool_check_class_access(caller, member->owner, &failure) &&
                      cpool_check_member_access(caller, member->owner, member, &failure);
    return vm_prepare_loaded(call->machine) && native_return_int(call, has_access);
}

static bool declaration_invoker(native_call *call)
{
    vm *machine = call->machine;
    const vm_class *type =
        vm_define_invoker(machine, vm_method_for(machine, method_argument(call)));

    return type && native_return_made(call, vm_new_object(machine, type));
}

static bool form_allocate(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    return type && native_return_made(call, vm_new_object(call->machine, type));
}

static bool versions_source_flags(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    cpool_inner_class inner;

    if (!type)
        return false;
    bool is_nested = type->file && cpool_classfile_inner_class(type->file, &inner);
    return native_return_int(call, is_nested ? inner.access_flags : type->loaded->flags);
}

/* From the arguments (owner, position, object). */
static slot_value *field_argument(native_call *call)
{
    vm_field *field = &vm_native_class(call, 0)->fields[native_int(call, 1)];

    return field->access_flags & CPOOL_ACC_STATIC ? &field->value.as
                                                  : field_at(native_object(call, 2), field->offset);
}

/* The method's descriptor gives the result its tag. */
static bool declaration_read(native_call *call)
{
    call->result.as = *field_argument(call);
    return true;
}

static bool declaration_write(native_call *call)
{
    *field_argument(call) = call->arguments[3].as;
    return true;
}

#define DECLARATION "java/lang/reflect/Declaration"
#define CLASS "L" CLASS_CLASS ";"
#define OBJECT "L" OBJECT_CLASS ";"

const native_method vm_reflection_natives[] = {
    {DECLARATION, "caller", "()" CLASS, declaration_caller},
    {DECLARATION, "isOfProgram", "(" CLASS ")Z", declaration_is_of_program},
    {DECLARATION, "isAbstract", "(" CLASS ")Z", declaration_is_abstract},
    {DECLARATION, "count", "(" CLASS "Z)I", declaration_count},
    {DECLARATION, "flags", "(" CLASS "ZI)I", declaration_flags},
    {DECLARATION, "kind", "(" CLASS "I)I", declaration_kind},
    {DECLARATION, "name", "(" CLASS "ZI)L" STRING_CLASS ";", declaration_name},
    {DECLARATION, "type", "(" CLASS "ZI)" CLASS, declaration_type},
    {DECLARATION, "listedType", "(" CLASS "IZI)" CLASS, declaration_listed_type},
    {DECLARATION, "callerHasAccess", "(" CLASS "ZI)Z", declaration_caller_has_access},
    {DECLARATION, "invoker", "(" CLASS "I)Lcpool/Invoker;", declaration_invoker},
    {DECLARATION, "readObject", "(" CLASS "I" OBJECT ")" OBJECT, declaration_read},
    {DECLARATION, "readLong", "(" CLASS "I" OBJECT ")J", declaration_read},
    {DECLARATION, "readFloat", "(" CLASS "I" OBJECT ")F", declaration_read},
    {DECLARATION, "readDouble", "(" CLASS "I" OBJECT ")D", declaration_read},
    {DECLARATION, "writeObject", "(" CLASS "I" OBJECT OBJECT ")V", declaration_write},
    {DECLARATION, "writeLong", "(" CLASS "I" OBJECT "J)V", declaration_write},
    {DECLARATION, "writeFloat", "(" CLASS "I" OBJECT "F)V", declaration_write},
    {DECLARATION, "writeDouble", "(" CLASS "I" OBJECT "D)V", declaration_write},
    {"cpool/serial/Form", "isOfProgram", "(" CLASS ")Z", declaration_is_of_program},
    {"cpool/serial/Form", "allocate", "(" CLASS ")" OBJECT, form_allocate},
    {"cpool/serial/Versions", "sourceFlags", "(" CLASS ")I", versions_source_flags},
    {"java/lang/Integer", "isCalledByProgram", "()Z", integer_is_called_by_program},
    {0},
};
