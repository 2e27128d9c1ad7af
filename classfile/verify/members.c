/*
 * Field access and calls. Type checking compares the operands from the last to the receiver.
 * Inference first looks only at their kinds, and then compares from the receiver on, so it may load
 * other classes.
 */
#include "classfile/verify/verifier.h"

#include <cpool/descriptor.h>

/* A copy of `use`, with room for parameters after it. */
static member_use *keep_use(verifier *v, unsigned index, member_use use, size_t parameter_count)
{
    member_use *kept =
        cpool_arena_allocate(&v->class_arena, sizeof use + parameter_count * sizeof(vtype));

    if (kept)
        *kept = use;
    else
        cpool_fail_out_of_memory(&v->failure->error);
    return v->members[index] = kept;
}

/* Kept under the Utf8's own index, since thousands of members may share one long descriptor. */
static const member_use *read_descriptor(verifier *v, unsigned index)
{
    if (v->members[index])
        return v->members[index];
    cpool_bytes descriptor = cpool_constant_utf8(v->file, index);
    const uint8_t *first = descriptor.data, *next = first;
    member_use use = {0};

    if (cpool_bytes_starts_with(descriptor, "(")) {
        for (next = ++first; *next != ')'; use.parameter_count++)
            use.parameter_slots += is_wide(cpool_read_type(v, &next)) ? 2 : 1;
        next++;
    }
    use.result = cpool_read_type(v, &next);

    member_use *kept = keep_use(v, index, use, use.parameter_count);
    if (!kept)
        return NULL;
    vtype *parameters = (vtype *)(kept + 1);
    for (unsigned i = 0; i < use.parameter_count; i++)
        parameters[i] = cpool_read_type(v, &first);
    kept->parameters = parameters;
    return kept;
}

const member_use *cpool_read_member(verifier *v)
{
    unsigned name_and_type = cpool_constant_operands(v->file, v->at.constant).second;
    const member_use *types =
        read_descriptor(v, cpool_constant_operands(v->file, name_and_type).second);
    cpool_dynamic site;

    if (!types)
        return NULL;
    member_use use = *types;
    if (cpool_constant_member_ref(v->file, v->at.constant, &use.ref)) {
        use.owner = cpool_type_of_class(v, use.ref.class_index);
        use.is_protected =
            v->hierarchy && v->hierarchy->is_protected(v->hierarchy->context, &use.ref);
    } else if (cpool_constant_dynamic(v->file, v->at.constant, &site)) {
        use.ref = (cpool_member_ref){.name = site.name, .descriptor = site.descriptor};
    }
    use.is_constructor = cpool_bytes_is(use.ref.name, "<init>");
    return keep_use(v, v->at.constant, use, 0);
}

static bool pop_values(verifier *v, const char *verb, const vtype *wanted, size_t count)
{
    for (vtype value; count-- > 0;)
        if (!pop_any(v, &value) ||
            !((v->infers && is_reference(value) && is_reference(wanted[count])) ||
              expect_type(v, value, verb, wanted[count])))
            return false;
    return true;
}

/* The second look of inference. `popped` still holds the values. */
static bool compare_values(verifier *v, const vtype *popped, const char *verb, const vtype *wanted,
                           size_t count)
{
    for (size_t i = 0; v->infers && i < count; popped += 1 + is_wide(wanted[i++]))
        if (!expect_type(v, *popped, verb, wanted[i]))
            return false;
    return true;
}

static bool refuse_protected(verifier *v, const member_use *use, vtype receiver)
{
    return cpool_refuse(v, "the protected %s is used through %s, not through %s or a subclass",
                        cpool_spelled(use->ref.class_name, use->ref.name, use->ref.descriptor).text,
                        cpool_type_phrase(receiver).text, cpool_type_phrase(v->this_type).text);
}

/* JVMS 4.10.1.8 */
static bool check_protected(verifier *v, const member_use *use, vtype receiver)
{
    if (!use->is_protected || same_type(receiver, v->this_type))
        return true;
    if ((v->infers || !same_type(receiver, OBJECT_TYPE)) &&
        cpool_is_assignable(v, receiver, v->this_type))
        return true;
    /* An array's clone() is public. */
    return (!has_failed_to_load(v) && receiver.dimensions > 0 &&
            same_type(use->owner, OBJECT_TYPE) && v->at.opcode == CPOOL_OP_INVOKEVIRTUAL &&
            cpool_bytes_is(use->ref.name, "clone")) ||
           refuse_protected(v, use, receiver);
}

static bool declares_field(verifier *v, const cpool_member_ref *ref)
{
    for (size_t i = 0; i < v->file->field_count; i++) {
        const cpool_member *field = &v->file->fields[i];

        v->steps += 1 + (ref->name.size + ref->descriptor.size) / NAME_BYTES_IN_A_STEP;
        if (cpool_bytes_equal(cpool_member_name(v->file, field), ref->name) &&
            cpool_bytes_equal(cpool_member_descriptor(v->file, field), ref->descriptor))
            return true;
    }
    return false;
}

/* A constructor may set its class's own fields before it calls super(). */
static bool is_early_store(verifier *v, const member_use *use, vtype operand)
{
    return operand.kind == TYPE_UNINITIALIZED_THIS && v->at.opcode == CPOOL_OP_PUTFIELD &&
           same_type(use->owner, v->this_type) && declares_field(v, &use->ref);
}

static bool pop_field_owner(verifier *v, const member_use *use)
{
    vtype receiver;

    if (!pop_any(v, &receiver))
        return false;
    if (is_early_store(v, use, receiver))
        return true;
    return expect_type(v, receiver, "used", use->owner) && check_protected(v, use, receiver);
}

bool cpool_apply_field_access(verifier *v)
{
    bool writes = v->at.opcode == CPOOL_OP_PUTSTATIC || v->at.opcode == CPOOL_OP_PUTFIELD;
    bool has_receiver = v->at.opcode >= CPOOL_OP_GETFIELD;
    const member_use *use = current_member(v);

    if (!use)
        return false;
    if (use->owner.dimensions > 0 && !v->infers && (has_receiver || v->release <= 8))
        return cpool_refuse(v, "an array has no field %.*s", CPOOL_BYTES_ARGS(use->ref.name));
    /* Inference lets this be the value of such a store too. */
    if (v->infers && v->frame.depth > 0 &&
        is_early_store(v, use, v->frame.stack[v->frame.depth - 1]))
        v->frame.stack[v->frame.depth - 1] = v->this_type;
    if (!pop_values(v, "stored", &use->result, writes))
        return false;
    const vtype *popped = v->frame.stack + v->frame.depth;
    if (has_receiver && !pop_field_owner(v, use))
        return false;
    return writes ? compare_values(v, popped, "stored", &use->result, 1)
                  : push_type(v, use->result);
}

static bool is_direct_supertype(verifier *v, cpool_bytes name)
{
    bool is_named = cpool_bytes_equal(cpool_classfile_super_name(v->file), name);

    for (size_t i = 0; !is_named && i < v->file->interfaces.count; i++) {
        v->steps += steps_for(class_type(name));
        is_named = cpool_bytes_equal(
            cpool_constant_class_name(v->file, cpool_index_at(v->file->interfaces, i)), name);
    }
    return is_named;
}

/* Inference has looked at the name of the class already. */
static bool check_special_owner(verifier *v, const member_use *use)
{
    if (v->infers || same_type(use->owner, v->this_type) ||
        is_direct_supertype(v, use->ref.class_name))
        return true;
    if (!expect_type(v, v->this_type, "called by invokespecial", use->owner))
        return false;
    /* Java 25 goes by the class, and earlier releases by the constant's tag. */
    bool is_interface = v->release >= 25 ? cpool_is_interface_type(v, use->owner)
                                         : use->ref.tag == CPOOL_TAG_INTERFACE_METHODREF;
    return !is_interface ||
           cpool_refuse(v, "invokespecial names %s, which is no direct superinterface",
                        cpool_type_phrase(use->owner).text);
}

static bool check_receiver(verifier *v, const member_use *use, vtype receiver)
{
    bool is_special = v->at.opcode == CPOOL_OP_INVOKESPECIAL;

    if ((v->infers || !is_special) && !expect_type(v, receiver, "used", use->owner))
        return false;
    if (is_special)
        return expect_type(v, receiver, "used", v->this_type);
    return v->at.opcode == CPOOL_OP_INVOKEINTERFACE || check_protected(v, use, receiver);
}

static bool check_construction(verifier *v, const member_use *use, vtype receiver, vtype *made)
{
    cpool_instruction creation = cpool_instruction_at(v->code.bytecode, receiver.number);

    *made = v->this_type;
    if (receiver.kind == TYPE_UNINITIALIZED_THIS) {
        if (same_type(use->owner, v->this_type) ||
            cpool_bytes_equal(use->ref.class_name, cpool_classfile_super_name(v->file)))
            return true;
    } else if (receiver.kind == TYPE_UNINITIALIZED && creation.opcode == CPOOL_OP_NEW &&
               cpool_constant_tag(v->file, creation.constant) == CPOOL_TAG_CLASS) {
        *made = cpool_type_of_class(v, creation.constant);
        /* Java 8 does not look at a constructor's access up to version 49. */
        if (same_type(use->owner, *made))
            return !use->is_protected ||
                   (v->release <= 8 && v->file->major_version < FIRST_MAJOR_WITH_STACK_MAPS) ||
                   refuse_protected(v, use, *made);
    } else {
        return cpool_refuse(v, "a constructor is called on %s, which is not new",
                            cpool_type_phrase(receiver).text);
    }
    return cpool_refuse(v, "a constructor of %s is called on a new %s",
                        cpool_type_phrase(use->owner).text, cpool_type_phrase(*made).text);
}

bool cpool_apply_call(verifier *v)
{
    const member_use *use = v->members[v->at.constant];
    cpool_opcode opcode = v->at.opcode;
    bool has_receiver = opcode != CPOOL_OP_INVOKESTATIC && opcode != CPOOL_OP_INVOKEDYNAMIC;
    vtype receiver = {0}, made = {0};

    if (v->infers && use->parameter_count + has_receiver > CPOOL_MAX_PARAMETER_SLOTS)
        return cpool_refuse(v, "a call has more than 255 arguments");
    if ((opcode == CPOOL_OP_INVOKESPECIAL && !use->is_constructor &&
         !check_special_owner(v, use)) ||
        !pop_values(v, "passed", use->parameters, use->parameter_count))
        return false;

    const vtype *popped = v->frame.stack + v->frame.depth;
    if (has_receiver && !(pop_any(v, &receiver) &&
                          (use->is_constructor ? check_construction(v, use, receiver, &made)
                                               : check_receiver(v, use, receiver))))
        return false;
    if (!compare_values(v, popped, "passed", use->parameters, use->parameter_count))
        return false;
    if (use->is_constructor) {
        v->frame.is_this_uninitialized &= receiver.kind != TYPE_UNINITIALIZED_THIS;
        return cpool_replace_type(v, receiver, made);
    }
    return use->result.kind == TYPE_TOP || push_type(v, use->result);
}
