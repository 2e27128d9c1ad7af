/* The hidden class through which reflection calls one method, since C never calls Java. */
#include "interp/callsite/writer.h"

#include <cpool/descriptor.h>

#define OBJECT_TYPE "L" OBJECT_CLASS ";"

enum {
    RECEIVER_LOCAL = 1,
    ARGUMENTS_LOCAL = 2,
    WORKING_SLOTS = 4 /* a new object twice, the array of arguments and an index */
};

static void emit_arguments(class_writer *writer, cpool_bytes descriptor)
{
    cpool_bytes object = cpool_bytes_of(OBJECT_TYPE);
    cpool_bytes rest = cpool_descriptor_parameters(descriptor);
    cpool_bytes type;

    for (unsigned i = 0; cpool_type_next(&rest, &type); i++) {
        vm_emit_load(writer, object, ARGUMENTS_LOCAL);
        vm_emit_with(writer, CPOOL_OP_SIPUSH, i);
        vm_emit_plain(writer, CPOOL_OP_AALOAD);
        vm_emit_conversion(writer, object, type);
    }
}

/* Emits what goes under the arguments, and returns the instruction that makes the call. */
static cpool_opcode emit_receiver(class_writer *writer, const vm_method *target)
{
    if (target->access_flags & CPOOL_ACC_STATIC)
        return CPOOL_OP_INVOKESTATIC;
    if (cpool_bytes_is(target->name, "<init>")) {
        vm_emit_with(writer, CPOOL_OP_NEW, vm_add_class_constant(writer, target->owner->name));
        vm_emit_plain(writer, CPOOL_OP_DUP);
        return CPOOL_OP_INVOKESPECIAL;
    }
    vm_emit_load(writer, cpool_bytes_of(OBJECT_TYPE), RECEIVER_LOCAL);
    return cpool_class_is_interface(target->owner->loaded) ? CPOOL_OP_INVOKEINTERFACE
                                                           : CPOOL_OP_INVOKEVIRTUAL;
}

vm_class *vm_define_invoker(vm *machine, const vm_method *target)
{
    vm_class *owner = target->owner;
    call_site site = {.machine = machine, .owner = owner, .bootstrap_name = target->name};
    cpool_tag tag = cpool_class_is_interface(owner->loaded) ? CPOOL_TAG_INTERFACE_METHODREF
                                                            : CPOOL_TAG_METHODREF;
    cpool_bytes result = cpool_descriptor_result(target->descriptor);
    class_writer writer;

    vm_writer_begin(&writer, &site, "Invoker");
    vm_add_interface(&writer, cpool_bytes_of("cpool/Invoker"));
    cpool_opcode call = emit_receiver(&writer, target);
    emit_arguments(&writer, target->descriptor);
    vm_emit_call(&writer, call,
                 (cpool_member_ref){tag, 0, owner->name, target->name, target->descriptor});
    if (!cpool_bytes_is(result, "V"))
        vm_emit_conversion(&writer, result, cpool_bytes_of(OBJECT_TYPE));
    else if (call != CPOOL_OP_INVOKESPECIAL)
        vm_emit_plain(&writer, CPOOL_OP_ACONST_NULL);
    vm_emit_plain(&writer, CPOOL_OP_ARETURN);
    vm_add_method(&writer, 0, cpool_bytes_of("call"),
                  cpool_bytes_of("(" OBJECT_TYPE "[" OBJECT_TYPE ")" OBJECT_TYPE),
                  target->argument_slots + (unsigned)WORKING_SLOTS);
    return vm_writer_define(&writer);
}
