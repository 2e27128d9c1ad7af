/* C1 inlines a short method of an initialized class, if the call can have no other target. */
#include "interp/execution/inlining.h"

#include <cpool/resolve.h>

/* HotSpot's C1MaxInlineSize, C1MaxInlineLevel and NestedInliningSizeRatio. */
enum {
    MAX_INLINE_SIZE = 35,
    MAX_INLINE_LEVEL = 9,
    NESTED_SIZE_PERCENT = 90
};

typedef struct {
    vm *machine;
    const vm_method *hot;
    literal_visitor *visit;
} compilation;

/* The compiler loads nothing. */
static const cpool_class *loaded_program_class(const vm *machine, cpool_bytes name)
{
    for (const vm_class *type = machine->first_class; type; type = type->next) {
        if (type->is_program && cpool_bytes_equal(type->name, name))
            return type->loaded;
    }
    return NULL;
}

static cpool_method *inherited_method(const cpool_class *type, const cpool_member_ref *called)
{
    cpool_method *found = NULL;

    for (; type && !found; type = type->super)
        found = cpool_class_declared_method(type, called->name, called->descriptor);
    return found;
}

/* What all loaded subtypes of `named` would run, or NULL if they differ. */
static cpool_method *only_target(const vm *machine, const cpool_class *named,
                                 const cpool_member_ref *called)
{
    cpool_method *only = NULL;

    for (const vm_class *type = machine->first_class; type; type = type->next) {
        cpool_method *own = cpool_class_is_subtype(type->loaded, named)
                                ? inherited_method(type->loaded, called)
                                : NULL;
        if (!own || (own->flags & CPOOL_ACC_ABSTRACT))
            continue;
        if (only && own != only)
            return NULL;
        only = own;
    }
    return only;
}

/* NULL unless it is one method of the program. */
static vm_method *target_of(vm *machine, const vm_method *caller, const cpool_instruction *at)
{
    cpool_member_ref called;

    if (!opcode_is_in(at->opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKEINTERFACE) ||
        !cpool_constant_member_ref(&caller->owner->loaded->file, at->constant, &called))
        return NULL;
    const cpool_class *named = loaded_program_class(machine, called.class_name);
    if (!named)
        return NULL;
    cpool_method *target = opcode_is_in(at->opcode, CPOOL_OP_INVOKESPECIAL, CPOOL_OP_INVOKESTATIC)
                               ? inherited_method(named, &called)
                               : only_target(machine, named, &called);
    vm_method *method = target ? vm_method_for(machine, target) : NULL;
    return method && method->owner->is_program && method->owner->state != CLASS_LOADED ? method
                                                                                       : NULL;
}

static bool visit_code(const compilation *work, vm_method *method, cpool_bytes code, int level,
                       size_t max_size)
{
    bool **is_inlined_at = &method->profile.is_inlined_at;
    vm_class *owner = method->owner;
    cpool_instruction at;
    cpool_code inner;

    if (!*is_inlined_at)
        *is_inlined_at = vm_allocate(work->machine, code.size, sizeof(bool));
    for (size_t pc = 0; cpool_instruction_next_with_constant(code, &pc, &at);) {
        if (owner->file && cpool_constant_tag(owner->file, at.constant) == CPOOL_TAG_STRING &&
            !work->visit(work->machine, owner, at.constant, work->hot))
            return false;
        vm_method *callee = level < MAX_INLINE_LEVEL && !(*is_inlined_at)[at.pc]
                                ? target_of(work->machine, method, &at)
                                : NULL;
        if (!callee ||
            !cpool_member_code(callee->owner->file, callee->declaration->member, &inner) ||
            inner.bytecode.size > max_size)
            continue;
        (*is_inlined_at)[at.pc] = true;
        if (!visit_code(work, callee, inner.bytecode, level + 1,
                        max_size * NESTED_SIZE_PERCENT / 100))
            return false;
    }
    return true;
}

bool vm_visit_compiled_literals(vm *machine, vm_method *hot, literal_visitor *visit)
{
    return visit_code(&(compilation){machine, hot, visit}, hot, hot->code.bytecode, 0,
                      MAX_INLINE_SIZE);
}
