/*
 * Field access and calls. Type checking compares the operands from the last to the receiver.
 * Inference first looks only at their kinds, and then compares from the receiver on, so it may load
 * other classes.
 */
#include "classfile/verify/verifier.h"

#include <cpool/descriptor.h>

static member_use describe_member(const verifier *v)
{
    member_use use = {0};
    cpool_dynamic site;

    if (cpool_constant_member_ref(v->file, v->at.constant, &use.ref)) {
        use.owner = cpool_type_of_class(v, use.ref.class_index);
        use.is_protected =
            v->hierarchy && v->hierarchy->is_protected(v->hierarchy->context, &use.ref);
    } else if (cpool_constant_dynamic(v->file, v->at.constant, &site)) {
        use.ref = (cpool_member_ref){.name = site.name, .descriptor = site.descriptor};
    }
    use.is_constructor = cpool_bytes_is(use.ref.name, "<init>");
    return use;
}

const member_use *cpool_read_member(verifier *v)
{
    member_use use = describe_member(v);
    const uint8_t *descriptor = use.ref.descriptor.data;
    vtype parameters[CPOOL_MAX_PARAMETER_SLOTS];

    if (*descriptor == '(') {
        for (descriptor++; *descriptor != ')'; use.parameter_count++) {
            if (use.parameter_count == CPOOL_MAX_PARAMETER_SLOTS) {
                cpool_refuse(v, "a call has more than 255 arguments");
                return NULL;
            }
            parameters[use.parameter_count] = cpool_read_type(v, &descriptor);
            use.parameter_slots += is_wide(parameters[use.parameter_count]) ? 2 : 1;
        }
        descriptor++;
    }
    use.result = cpool_read_type(v, &descriptor);

    size_t size = use.parameter_count * sizeof(vtype);
    member_use *kept = cpool_arena_allocate(&v->class_arena, sizeof *kept + size);
    if (!kept) {
        cpool_fail_out_of_memory(&v->failure->error);
        return NULL;
    }
    *kept = use;
    memcpy(kept->parameters, parameters, size);
    return v->members[v->at.constant] = kept;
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
    return (receiver.dimensions > 0 && same_type(use->owner, OBJECT_TYPE) &&
            v->at.opcode == CPOOL_OP_INVOKEVIRTUAL && cpool_bytes_is(use->ref.name, "clone")) ||
           refuse_protected(v, use, receiver);
}

static bool declares_field(verifier *v, const cpool_member_ref *ref)
{
    for (size_t i = 0; i < v->file->field_count; i++) {
        const cpool_member *field = &v->file->fields[i];

        v->steps++;
        if (cpool_bytes_equal(cpool_member_name(v->file, field), ref->name) &&
            cpool_bytes_equal(cpool_member_descriptor(v->file, field), ref->descriptor))
            return true;
    }
    return false;
}

static bool pop_field_owner(verifier *v, const member_use *use)
{
    vtype receiver;

    if (!pop_any(v, &receiver))
        return false;
    /* A constructor may set its class's own fields before it calls super(). */
    if (receiver.kind == TYPE_UNINITIALIZED_THIS && v->at.opcode == CPOOL_OP_PUTFIELD &&
        same_type(use->owner, v->this_type) && declares_field(v, &use->ref))
        return cpool_spend(v, 0);
    if (use->owner.dimensions > 0 && !v->infers)
        return cpool_refuse(v, "an array has no field %.*s", CPOOL_BYTES_ARGS(use->ref.name));
    return expect_type(v, receiver, "used", use->owner) && check_protected(v, use, receiver);
}

bool cpool_apply_field_access(verifier *v)
{
    bool writes = v->at.opcode == CPOOL_OP_PUTSTATIC || v->at.opcode == CPOOL_OP_PUTFIELD;
    const member_use *use = current_member(v);

    if (!use || !pop_values(v, "stored", &use->result, writes))
        return false;
    const vtype *popped = v->frame.stack + v->frame.depth;
    if (v->at.opcode >= CPOOL_OP_GETFIELD && !pop_field_owner(v, use))
        return false;
    return writes ? compare_values(v, popped, "stored", &use->result, 1)
                  : push_type(v, use->result);
}

static bool is_direct_supertype(const verifier *v, cpool_bytes name)
{
    for (size_t i = 0; i < v->file->interfaces.count; i++)
        if (cpool_bytes_equal(
                cpool_constant_class_name(v->file, cpool_index_at(v->file->interfaces, i)), name))
            return true;
    return cpool_bytes_equal(cpool_classfile_super_name(v->file), name);
}

/* Inference has looked at the name of the class already. */
static bool check_special_owner(verifier *v, const member_use *use)
{
    if (v->infers || same_type(use->owner, v->this_type) ||
        is_direct_supertype(v, use->ref.class_name))
        return true;
    return expect_type(v, v->this_type, "called by invokespecial", use->owner) &&
           (use->ref.tag != CPOOL_TAG_INTERFACE_METHODREF ||
            cpool_refuse(v, "invokespecial names %s, which is no direct superinterface",
                         cpool_type_phrase(use->owner).text));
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
        if (same_type(use->owner, *made))
            return !use->is_protected || refuse_protected(v, use, *made);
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
    vtype receiver = {0}, made = {0};

    if ((opcode == CPOOL_OP_INVOKESPECIAL && !use->is_constructor &&
         !check_special_owner(v, use)) ||
        !pop_values(v, "passed", use->parameters, use->parameter_count))
        return false;

    const vtype *popped = v->frame.stack + v->frame.depth;
    if (opcode != CPOOL_OP_INVOKESTATIC && opcode != CPOOL_OP_INVOKEDYNAMIC &&
        !(pop_any(v, &receiver) &&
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
