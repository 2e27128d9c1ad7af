/* Picks the algorithm by the class's version, and sets each method up for it. */
#include "classfile/verify/verifier.h"

static bool add_parameter(verifier *v, unsigned *slots, vtype type)
{
    if (*slots >= v->code.max_locals)
        return cpool_refuse(v, "the parameters do not fit the method's %u locals",
                            v->code.max_locals);
    return cpool_frame_set(v, &v->frame, (*slots)++, type);
}

/* An old <clinit> is static whatever its flags say. Java 8 takes a newer one at their word. */
static bool is_static(const verifier *v, cpool_bytes name)
{
    return (v->method->access_flags & CPOOL_ACC_STATIC) ||
           (v->file->major_version <= FIRST_MAJOR_WITH_STACK_MAPS &&
            cpool_bytes_is(name, "<clinit>"));
}

static bool make_initial_frame(verifier *v, unsigned *slots)
{
    const uint8_t *descriptor = cpool_member_descriptor(v->file, v->method).data + 1;
    cpool_bytes name = cpool_member_name(v->file, v->method);
    bool constructs = cpool_bytes_is(name, "<init>") && !same_type(v->this_type, OBJECT_TYPE);

    v->frame = (type_frame){.stack = cpool_verifier_allocate(v, v->code.max_stack * sizeof(vtype)),
                            .is_this_uninitialized = constructs};
    if (!v->frame.stack)
        return false;
    if (!is_static(v, name) &&
        !add_parameter(v, slots, constructs ? plain_type(TYPE_UNINITIALIZED_THIS) : v->this_type))
        return false;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a checked method has a descriptor. */
    while (*descriptor != ')') {
        vtype type = cpool_read_type(v, &descriptor);

        if (!add_parameter(v, slots, type) ||
            (is_wide(type) && !add_parameter(v, slots, plain_type(TYPE_SECOND_HALF))))
            return false;
    }
    descriptor++;
    v->result = cpool_read_type(v, &descriptor);
    return true;
}

static bool verify_method(verifier *v, const cpool_member *method)
{
    unsigned parameter_slots = 0;

    if (!cpool_member_code(v->file, method, &v->code))
        return true;
    cpool_arena_reset(&v->arena);
    v->method = method;
    v->steps = 0;
    v->handlers = NULL;
    v->subroutines = NULL;
    v->at.pc = 0;
    cpool_locals_begin(v);
    return make_initial_frame(v, &parameter_slots) && cpool_find_instructions(v) &&
           (v->infers ? cpool_infer_types(v) : cpool_check_types(v, parameter_slots));
}

static bool verify_methods(verifier *v, bool infers)
{
    v->infers = infers;
    v->allows_fallback = false;
    memset(v->failure, 0, offsetof(cpool_verify_failure, error));
    v->members = cpool_arena_array(&v->class_arena, v->file->constant_count, sizeof *v->members);
    if (!v->members)
        return cpool_fail_out_of_memory(&v->failure->error);
    for (size_t i = 0; i < v->file->method_count; i++) {
        if (!verify_method(v, &v->file->methods[i])) {
            v->failure->method = v->method;
            v->failure->pc = v->at.pc;
            return false;
        }
    }
    return true;
}

bool cpool_verify(const cpool_classfile *file, unsigned release, const cpool_hierarchy *hierarchy,
                  cpool_verify_failure *failure)
{
    verifier v = {file, hierarchy, failure, release,
                  .this_type = class_type(cpool_classfile_name(file))};
    bool ok = verify_methods(&v, file->major_version < FIRST_MAJOR_WITH_STACK_MAPS);

    if (!ok && file->major_version == FIRST_MAJOR_WITH_STACK_MAPS && v.allows_fallback)
        ok = verify_methods(&v, true);
    cpool_arena_free(&v.arena);
    cpool_arena_free(&v.class_arena);
    return ok;
}
