/* Lambdas and method references: a hidden class for each site, whose fields hold what it captures.
 */
#include "interp/callsite/writer.h"
#include "interp/execution/execute.h"
#include "interp/jdk/known_names.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/initialize.h"
#include "interp/runtime/memory.h"
#include "support/memory.h"

#include <cpool/descriptor.h>

/* The static arguments of the metafactory. */
enum {
    ERASED_TYPE_ARGUMENT,
    TARGET_ARGUMENT,
    EXACT_TYPE_ARGUMENT,
    FLAGS_ARGUMENT
};

enum {
    FLAG_SERIALIZABLE = 1,
    FLAG_MARKERS = 2,
    FLAG_BRIDGES = 4,
    WORKING_SLOTS = 5, /* a new object twice, a receiver, and a value being converted */
    SIGNATURE_SIZE = 32
};

typedef struct {
    class_writer writer;
    cpool_method_handle target;
    cpool_opcode call;
    cpool_bytes exact_type;
    unsigned captured[CPOOL_MAX_PARAMETER_SLOTS]; /* a Fieldref for each */
    size_t captured_count;
} lambda;

typedef struct {
    char letter;
    const char *name;
} box;

static const box boxes[] = {
    {'Z', "java/lang/Boolean"}, {'B', "java/lang/Byte"},    {'C', "java/lang/Character"},
    {'S', "java/lang/Short"},   {'I', "java/lang/Integer"}, {'J', "java/lang/Long"},
    {'F', "java/lang/Float"},   {'D', "java/lang/Double"},
};

/* For a primitive type or its box; otherwise NULL. */
static const box *box_for(cpool_bytes type)
{
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        if ((char)type.data[0] == boxes[i].letter ||
            cpool_bytes_is(vm_class_name_of_type(type), boxes[i].name))
            return &boxes[i];
    }
    return NULL;
}

static bool is_reference(cpool_bytes type)
{
    return tag_of_type(type.data[0]) == TAG_REFERENCE;
}

static void emit_widening(class_writer *writer, char from, char to)
{
    static const cpool_opcode conversions[TAG_REFERENCE][TAG_REFERENCE] = {
        [TAG_INT] =
            {[TAG_LONG] = CPOOL_OP_I2L, [TAG_FLOAT] = CPOOL_OP_I2F, [TAG_DOUBLE] = CPOOL_OP_I2D},
        [TAG_LONG] = {[TAG_FLOAT] = CPOOL_OP_L2F, [TAG_DOUBLE] = CPOOL_OP_L2D},
        [TAG_FLOAT] = {[TAG_DOUBLE] = CPOOL_OP_F2D},
    };
    cpool_opcode opcode = conversions[tag_of_type((unsigned)from)][tag_of_type((unsigned)to)];

    if (opcode != CPOOL_OP_NOP)
        vm_emit_plain(writer, opcode);
}

static void emit_unboxing(class_writer *writer, cpool_bytes from, char to)
{
    const box *known = box_for(from);
    const box *wanted = known ? known : box_for(cpool_bytes_at(&to, 1));
    bool is_any_number = !known && to != 'Z' && to != 'C';
    const char *owner = is_any_number ? "java/lang/Number" : wanted->name;
    char name[SIGNATURE_SIZE];
    const char descriptor[] = {'(', ')', wanted->letter, '\0'};

    if (!known)
        vm_emit_with(writer, CPOOL_OP_CHECKCAST,
                     vm_add_class_constant(writer, cpool_bytes_of(owner)));
    snprintf(name, sizeof name, "%sValue", cpool_primitive_name((unsigned)wanted->letter));
    vm_emit_library_call(writer, CPOOL_OP_INVOKEVIRTUAL, owner, name, descriptor);
    emit_widening(writer, wanted->letter, to);
}

static void emit_boxing(class_writer *writer, cpool_bytes from, const box *known)
{
    const box *wanted = known ? known : box_for(from);
    char descriptor[SIGNATURE_SIZE];

    emit_widening(writer, (char)from.data[0], wanted->letter);
    snprintf(descriptor, sizeof descriptor, "(%c)L%s;", wanted->letter, wanted->name);
    vm_emit_library_call(writer, CPOOL_OP_INVOKESTATIC, wanted->name, "valueOf", descriptor);
}

static void emit_cast(class_writer *writer, cpool_bytes from, cpool_bytes to)
{
    if (is_reference(from) && is_reference(to) && !cpool_bytes_equal(from, to) &&
        !cpool_bytes_is(to, "L" OBJECT_CLASS ";"))
        vm_emit_with(writer, CPOOL_OP_CHECKCAST,
                     vm_add_class_constant(writer, vm_class_name_of_type(to)));
}

/* Between a primitive and anything; neither type is void. References pass as they are. */
static void emit_conversion(class_writer *writer, cpool_bytes from, cpool_bytes to)
{
    if (is_reference(from) && !is_reference(to))
        emit_unboxing(writer, from, (char)to.data[0]);
    else if (!is_reference(from) && is_reference(to))
        emit_boxing(writer, from, box_for(to));
    else if (!is_reference(from))
        emit_widening(writer, (char)from.data[0], (char)to.data[0]);
}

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
    cpool_bytes exact_rest = cpool_descriptor_parameters(work->exact_type);
    target_parameters parameters = {work->call == CPOOL_OP_INVOKEVIRTUAL ||
                                        work->call == CPOOL_OP_INVOKEINTERFACE,
                                    cpool_descriptor_parameters(work->target.member.descriptor)};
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
        emit_cast(writer, erased, exact);
        emit_conversion(writer, exact, wanted);
    }
    return !next_parameter(&parameters, &wanted);
}

static bool add_forwarder(lambda *work, unsigned type_index)
{
    class_writer *writer = &work->writer;
    cpool_bytes descriptor =
        cpool_constant_text(writer->site->file, type_index, CPOOL_TAG_METHOD_TYPE);
    cpool_member_ref target = work->target.member;
    cpool_bytes returned = cpool_descriptor_result(target.descriptor);

    if (work->target.kind == CPOOL_REF_NEW_INVOKE_SPECIAL) {
        vm_emit_with(writer, CPOOL_OP_NEW, vm_add_class_constant(writer, target.class_name));
        vm_emit_plain(writer, CPOOL_OP_DUP);
        returned = cpool_bytes_of("L" OBJECT_CLASS ";");
    }
    if (!descriptor.data || !emit_arguments(work, descriptor))
        return false;
    vm_emit_call(writer, work->call, target);

    cpool_bytes result = cpool_descriptor_result(descriptor);
    if (!cpool_bytes_is(result, "V")) {
        if (cpool_bytes_is(returned, "V"))
            return false;
        emit_conversion(writer, returned, result);
        emit_cast(writer, returned, result);
    }
    vm_emit_plain(writer, vm_return_opcode_for(result));
    vm_add_method(writer, 0, writer->site->name, descriptor,
                  cpool_descriptor_parameter_slots(target.descriptor) + WORKING_SLOTS);
    return true;
}

/* altMetafactory's further arguments: flags, then counted lists of interfaces and of bridges. */
static bool add_extras(lambda *work)
{
    const call_site *site = work->writer.site;
    size_t position = FLAGS_ARGUMENT;
    int32_t flags = cpool_constant_integer(site->file, cpool_index_at(site->arguments, position++));
    bool lacks_serializable = flags & FLAG_SERIALIZABLE;

    for (int32_t list = FLAG_MARKERS; list <= FLAG_BRIDGES; list *= 2) {
        int32_t count =
            flags & list
                ? cpool_constant_integer(site->file, cpool_index_at(site->arguments, position++))
                : 0;
        for (; count > 0; count--) {
            unsigned index = cpool_index_at(site->arguments, position++);
            cpool_bytes marker = cpool_constant_class_name(site->file, index);
            if (list == FLAG_BRIDGES ? !add_forwarder(work, index) : !marker.data)
                return false;
            if (list == FLAG_MARKERS)
                vm_add_interface(&work->writer, marker);
            lacks_serializable &= !cpool_bytes_is(marker, "java/io/Serializable");
        }
    }
    if (lacks_serializable)
        vm_add_interface(&work->writer, cpool_bytes_of("java/io/Serializable"));
    return true;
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
    cpool_bytes interface = cpool_descriptor_result(site->descriptor);
    cpool_bytes rest = cpool_descriptor_parameters(site->descriptor);
    cpool_bytes type;

    if (work->call == CPOOL_OP_NOP || !work->exact_type.data || interface.data[0] != 'L' ||
        cpool_bytes_starts_with(site->name, "<") ||
        cpool_descriptor_parameter_slots(site->descriptor) > COUNT_OF(work->captured))
        return false;
    vm_add_interface(&work->writer, vm_class_name_of_type(interface));
    while (cpool_type_next(&rest, &type))
        work->captured[work->captured_count++] = vm_add_field(&work->writer, type);
    return add_forwarder(work, cpool_index_at(site->arguments, ERASED_TYPE_ARGUMENT)) &&
           (cpool_bytes_is(site->bootstrap_name, "metafactory") || add_extras(work));
}

unsigned vm_link_lambda(const call_site *site)
{
    unsigned handle = vm_site_argument(site, TARGET_ARGUMENT, CPOOL_TAG_METHOD_HANDLE);
    lambda work = {0};
    cpool_failure failure;

    if (!cpool_constant_method_handle(site->file, handle, &work.target))
        return vm_refuse_site(site);
    const cpool_declaration *resolved =
        cpool_resolve_method_handle(site->owner->loaded, handle, &failure);
    if (!vm_finish_resolution(site->machine, site->owner, handle, resolved, &failure))
        return OP_RESUME;
    /* The JVM hands the bootstrap method its name as an interned string. */
    if (site->owner->is_program)
        vm_add_known_name(site->machine, site->name);
    work.call = call_for(&work.target, resolved);
    work.exact_type = cpool_constant_text(
        site->file, cpool_index_at(site->arguments, EXACT_TYPE_ARGUMENT), CPOOL_TAG_METHOD_TYPE);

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
