/* Lambdas and method references: a hidden class for each site, whose fields hold what it captures.
 */
#include "constpool/resolve/lambda.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/resolve.h"
#include "interp/callsite/writer.h"
#include "interp/execution/execute.h"
#include "interp/jdk/known_names.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/initialize.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"
#include "support/memory.h"

#include <cpool/descriptor.h>

enum {
    WORKING_SLOTS = 5 /* a new object twice, a receiver, and a value being converted */
};

typedef struct {
    class_writer writer;
    lambda_site read;
    cpool_opcode call;
    unsigned captured[CPOOL_MAX_PARAMETER_SLOTS]; /* a Fieldref for each */
    size_t captured_count;
} lambda;

/* The parameters of the target in turn, its receiver first. */
typedef struct {
    bool has_receiver;
    cpool_bytes rest;
} target_parameters;

static bool next_parameter(target_parameters *parameters, cpool_bytes *type)
{
    if (!parameters->has_receiver)
        return cpool_type_next(&parameters->rest, type);
    parameters->has_receiver = false;
    *type = cpool_bytes_of("L" OBJECT_CLASS ";");
    return true;
}

static bool emit_arguments(lambda *work, cpool_bytes descriptor)
{
    class_writer *writer = &work->writer;
    cpool_bytes erased_rest = cpool_descriptor_parameters(descriptor);
    cpool_bytes exact_rest = cpool_descriptor_parameters(work->read.dynamic_type);
    target_parameters parameters = {
        work->call == CPOOL_OP_INVOKEVIRTUAL || work->call == CPOOL_OP_INVOKEINTERFACE,
        cpool_descriptor_parameters(work->read.implementation.member.descriptor)};
    cpool_bytes erased;
    cpool_bytes exact;
    cpool_bytes wanted;

    for (size_t i = 0; i < work->captured_count; i++) {
        if (!next_parameter(&parameters, &wanted))
            return false;
        vm_emit_plain(writer, CPOOL_OP_ALOAD_0);
        vm_emit_with(writer, CPOOL_OP_GETFIELD, work->captured[i]);
    }
    for (unsigned local = 1; cpool_type_next(&erased_rest, &erased);
         local += cpool_type_slots(erased)) {
        if (!cpool_type_next(&exact_rest, &exact) || !next_parameter(&parameters, &wanted))
            return false;
        vm_emit_load(writer, erased, local);
        vm_emit_cast(writer, erased, exact);
        vm_emit_conversion(writer, exact, wanted);
    }
    return !next_parameter(&parameters, &wanted);
}

static bool add_forwarder(lambda *work, cpool_bytes descriptor)
{
    class_writer *writer = &work->writer;
    cpool_member_ref target = work->read.implementation.member;
    cpool_bytes returned = cpool_descriptor_result(target.descriptor);

    if (work->read.implementation.kind == CPOOL_REF_NEW_INVOKE_SPECIAL) {
        vm_emit_with(writer, CPOOL_OP_NEW, vm_add_class_constant(writer, target.class_name));
        vm_emit_plain(writer, CPOOL_OP_DUP);
        returned = cpool_bytes_of("L" OBJECT_CLASS ";");
    }
    if (!emit_arguments(work, descriptor))
        return false;
    vm_emit_call(writer, work->call, target);

    cpool_bytes result = cpool_descriptor_result(descriptor);
    if (!cpool_bytes_is(result, "V")) {
        if (cpool_bytes_is(returned, "V"))
            return false;
        vm_emit_conversion(writer, returned, result);
        vm_emit_cast(writer, returned, result);
    }
    vm_emit_plain(writer, vm_return_opcode_for(result));
    vm_add_method(writer, 0, writer->site->name, descriptor,
                  cpool_descriptor_parameter_slots(target.descriptor) + WORKING_SLOTS);
    return true;
}

static bool add_bridges(lambda *work)
{
    cpool_indexes bridges = work->read.bridges;

    for (size_t i = 0; i < bridges.count; i++)
        if (!add_forwarder(work,
                           cpool_constant_text(work->writer.site->file, cpool_index_at(bridges, i),
                                               CPOOL_TAG_METHOD_TYPE)))
            return false;
    return true;
}

static void add_interfaces(lambda *work)
{
    const lambda_site *read = &work->read;
    const cpool_classfile *file = work->writer.site->file;
    cpool_bytes serializable = cpool_bytes_of("java/io/Serializable");

    vm_add_interface(&work->writer, read->interface);
    for (size_t i = 0; i < read->markers.count; i++)
        vm_add_interface(&work->writer,
                         cpool_constant_class_name(file, cpool_index_at(read->markers, i)));
    if (read->is_serializable && !cpool_lists_class(file, read->markers, serializable))
        vm_add_interface(&work->writer, serializable);
}

/* NOP if a nestmate cannot make the call. Before Java 15, javac names private methods as special.
 */
static cpool_opcode call_for(const cpool_method_handle *handle, const cpool_declaration *resolved)
{
    bool is_interface = handle->member.tag == CPOOL_TAG_INTERFACE_METHODREF;

    switch (handle->kind) {
    case CPOOL_REF_INVOKE_STATIC:
        return CPOOL_OP_INVOKESTATIC;
    case CPOOL_REF_NEW_INVOKE_SPECIAL:
        return CPOOL_OP_INVOKESPECIAL;
    case CPOOL_REF_INVOKE_SPECIAL:
        if (!(resolved->flags & CPOOL_ACC_PRIVATE))
            return CPOOL_OP_NOP;
        return is_interface ? CPOOL_OP_INVOKEINTERFACE : CPOOL_OP_INVOKEVIRTUAL;
    case CPOOL_REF_INVOKE_VIRTUAL:
        return CPOOL_OP_INVOKEVIRTUAL;
    case CPOOL_REF_INVOKE_INTERFACE:
        return CPOOL_OP_INVOKEINTERFACE;
    default:
        return CPOOL_OP_NOP;
    }
}

static bool write_class(lambda *work, const call_site *site)
{
    cpool_bytes rest = cpool_descriptor_parameters(site->descriptor);
    cpool_bytes type;

    if (work->call == CPOOL_OP_NOP ||
        cpool_descriptor_parameter_slots(site->descriptor) > COUNT_OF(work->captured))
        return false;
    add_interfaces(work);
    while (cpool_type_next(&rest, &type))
        work->captured[work->captured_count++] = vm_add_field(&work->writer, type);
    return add_forwarder(work, work->read.erased_type) && add_bridges(work);
}

/* May throw. */
static bool check_site(const call_site *site, const lambda_site *read)
{
    cpool_class *owner = site->owner->loaded;
    lambda_verdict verdict = LAMBDA_UNRESOLVED;
    cpool_failure failure;

    if (cpool_resolve_site_types(owner, site->at->index, &failure))
        verdict = cpool_check_lambda(owner, read, &failure);
    if (verdict == LAMBDA_LINKS)
        return true;
    vm_throw_failure(site->machine, &failure);
    if (site->machine->exception && cpool_wrap_for_site(owner, &failure))
        return vm_wrap_exception(site->machine, "BootstrapMethodError", failure.error.message);
    return verdict == LAMBDA_NOT_PERMITTED &&
           vm_wrap_exception(site->machine, "InternalError", failure.error.message);
}

unsigned vm_link_lambda(const call_site *site)
{
    lambda work = {0};
    cpool_failure failure;

    if (!cpool_read_lambda(site->file, site->at->index, &work.read))
        return vm_refuse_site(site);
    /* The library's own lambdas are trusted. */
    if (site->owner->is_program && !check_site(site, &work.read))
        return OP_RESUME;
    unsigned handle = work.read.implementation_index;
    const cpool_method *target = cpool_resolve_method_handle(site->owner->loaded, handle, &failure);
    if (!vm_finish_resolution(site->machine, site->owner, handle, target, &failure))
        return OP_RESUME;
    /* The JVM hands the bootstrap method its name as an interned string. */
    if (site->owner->is_program)
        vm_add_known_name(site->machine, site->name);
    work.call = call_for(&work.read.implementation, target);

    vm_writer_begin(&work.writer, site, "Lambda");
    if (!write_class(&work, site)) {
        vm_writer_free(&work.writer);
        return vm_refuse_site(site);
    }
    site->at->type = vm_writer_define(&work.writer);
    site->at->count = (uint16_t)cpool_descriptor_parameter_slots(site->descriptor);
    return site->at->type ? vm_rewrite(site->at, OP_NEW_LAMBDA) : OP_RESUME;
}

bool vm_make_lambda(vm *machine, instruction *at)
{
    vm_thread *thread = machine->thread;
    vm_class *type = at->type;
    cpool_object *object = vm_initialize_class(machine, type) ? vm_new_object(machine, type) : NULL;
    if (!object)
        return false;

    slot *captured = thread->top - at->count;
    const slot *value = captured;
    for (size_t i = 0; i < type->field_count; i++) {
        if (value->tag != type->fields[i].value.tag)
            return vm_throw_bad_operand(machine);
        *field_at(object, type->fields[i].offset) = value->as;
        value += 1 + tag_is_wide(value->tag);
    }
    thread->top = captured;
    push(thread, reference_slot(object));

    /* As on HotSpot, a site that captures nothing always gives the same object. */
    if (type->field_count == 0)
        vm_rewrite_as_constant(machine, at, object);
    return true;
}
