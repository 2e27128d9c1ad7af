/*
 * The checks made before a method first runs: boundaries, targets, local indexes, pool tags and the
 * depth of the stack. The types of values are checked as it runs, by their tags.
 */
#include "interp/execution/instruction.h"

#include "classfile/code/worklist.h"

#include <cpool/descriptor.h>

typedef struct {
    const vm_method *method;
    const cpool_classfile *file;
    cpool_bytes code;
    int32_t *depths;
    worklist *reached;
    cpool_error *error;
} verifier;

cpool_opcode vm_return_opcode_for(cpool_bytes type)
{
    static const cpool_opcode by_tag[] = {
        [TAG_NONE] = CPOOL_OP_RETURN,    [TAG_INT] = CPOOL_OP_IRETURN,
        [TAG_FLOAT] = CPOOL_OP_FRETURN,  [TAG_LONG] = CPOOL_OP_LRETURN,
        [TAG_DOUBLE] = CPOOL_OP_DRETURN, [TAG_REFERENCE] = CPOOL_OP_ARETURN};
    return by_tag[tag_of_type(type.data[0])];
}

static bool refuse(const verifier *check, size_t pc, const char *problem)
{
    return cpool_fail(check->error, CPOOL_ERROR_VERIFY, pc, "%s", problem);
}

static bool is_boundary(const verifier *check, int64_t pc)
{
    return pc >= 0 && (size_t)pc < check->code.size && check->depths[pc] != DEPTH_NO_INSTRUCTION;
}

/* 1 or 2 for what ldc or ldc2_w can load; otherwise 0. */
static unsigned constant_slots(const cpool_classfile *file, unsigned index)
{
    switch (cpool_constant_tag(file, index)) {
    case CPOOL_TAG_INTEGER:
    case CPOOL_TAG_FLOAT:
    case CPOOL_TAG_STRING:
    case CPOOL_TAG_CLASS:
    case CPOOL_TAG_METHOD_HANDLE:
    case CPOOL_TAG_METHOD_TYPE:
        return 1;
    case CPOOL_TAG_LONG:
    case CPOOL_TAG_DOUBLE:
        return 2;
    case CPOOL_TAG_DYNAMIC:
        return cpool_type_slots(cpool_constant_descriptor(file, index));
    default:
        return 0;
    }
}

static bool suits_call(const cpool_classfile *file, const cpool_instruction *call)
{
    cpool_member_ref member;

    if (!cpool_constant_member_ref(file, call->constant, &member) ||
        member.tag == CPOOL_TAG_FIELDREF)
        return false;
    if (cpool_bytes_starts_with(member.name, "<"))
        return call->opcode == CPOOL_OP_INVOKESPECIAL && cpool_bytes_is(member.name, "<init>");
    if (call->opcode == CPOOL_OP_INVOKEINTERFACE)
        return member.tag == CPOOL_TAG_INTERFACE_METHODREF &&
               (unsigned)call->value == cpool_descriptor_parameter_slots(member.descriptor) + 1;
    return call->opcode != CPOOL_OP_INVOKEVIRTUAL || member.tag == CPOOL_TAG_METHODREF;
}

static bool suits_constant(const cpool_classfile *file, const cpool_instruction *at)
{
    cpool_tag tag = cpool_constant_tag(file, at->constant);
    size_t dimensions = cpool_type_dimensions(cpool_constant_class_name(file, at->constant));

    switch (plain_opcode(at->opcode)) {
    case CPOOL_OP_LDC:
        return constant_slots(file, at->constant) == 1;
    case CPOOL_OP_LDC2_W:
        return constant_slots(file, at->constant) == 2;
    case CPOOL_OP_GETSTATIC:
    case CPOOL_OP_PUTSTATIC:
    case CPOOL_OP_GETFIELD:
    case CPOOL_OP_PUTFIELD:
        return tag == CPOOL_TAG_FIELDREF;
    case CPOOL_OP_INVOKEDYNAMIC:
        return tag == CPOOL_TAG_INVOKE_DYNAMIC;
    case CPOOL_OP_NEW:
        return tag == CPOOL_TAG_CLASS && dimensions == 0;
    case CPOOL_OP_ANEWARRAY:
        return tag == CPOOL_TAG_CLASS && dimensions < CPOOL_MAX_ARRAY_DIMENSIONS;
    case CPOOL_OP_MULTIANEWARRAY:
        return at->value > 0 && (size_t)at->value <= dimensions;
    case CPOOL_OP_CHECKCAST:
    case CPOOL_OP_INSTANCEOF:
        return tag == CPOOL_TAG_CLASS;
    default:
        return suits_call(file, at);
    }
}

static bool has_good_targets(const verifier *check, const cpool_instruction *at)
{
    int64_t previous_key = INT64_MIN;

    for (size_t i = 0; i < at->case_count; i++) {
        cpool_switch_case entry = cpool_instruction_case(check->code, at, i);
        if (!is_boundary(check, entry.target) || entry.key <= previous_key)
            return false;
        previous_key = entry.key;
    }
    return is_boundary(check, at->target);
}

static bool check_operands(const verifier *check, const cpool_instruction *at)
{
    const cpool_opcode_info *info = cpool_opcode_describe(at->opcode);
    bool has_local = at->format >= CPOOL_FORMAT_LOCAL && at->format <= CPOOL_FORMAT_INCREMENT;
    bool is_wide = info->pops + info->pushes == 2;

    if (has_local && at->local + is_wide >= check->method->code.max_locals)
        return refuse(check, at->pc, "Illegal local variable number");
    if (has_target(at->format) && !has_good_targets(check, at))
        return refuse(check, at->pc, "Illegal target of jump or branch");
    if (cpool_format_has_constant(at->format) && !suits_constant(check->file, at))
        return refuse(check, at->pc, "Illegal type in constant pool");
    if (at->opcode == CPOOL_OP_NEWARRAY && !cpool_array_type_letter(at->value))
        return refuse(check, at->pc, "Illegal primitive array type");
    if (is_return(at->opcode) &&
        at->opcode != vm_return_opcode_for(cpool_descriptor_result(check->method->descriptor)))
        return refuse(check, at->pc, "Wrong return type");
    return true;
}

static bool check_instructions(const verifier *check)
{
    cpool_instruction at;
    size_t pc = 0;

    for (size_t i = 0; i < check->code.size; i++)
        check->depths[i] = DEPTH_NO_INSTRUCTION;
    for (; cpool_instruction_decode(check->code, pc, &at); pc += at.size)
        check->depths[pc] = DEPTH_UNREACHED;
    if (pc != check->code.size)
        return refuse(check, pc, "Bad instruction");
    for (pc = 0; cpool_instruction_decode(check->code, pc, &at); pc += at.size) {
        if (!check_operands(check, &at))
            return false;
    }
    return true;
}

static bool reach(verifier *check, size_t pc, int32_t depth)
{
    if (pc >= check->code.size)
        return refuse(check, pc, "Control flow falls through code end");
    if (depth > check->method->code.max_stack)
        return refuse(check, pc, "Operand stack overflow");
    if (check->depths[pc] == DEPTH_UNREACHED) {
        check->depths[pc] = depth;
        cpool_worklist_add(check->reached, (int32_t)pc);
    }
    return check->depths[pc] == depth || refuse(check, pc, "Inconsistent stack height");
}

static bool reach_handlers(verifier *check)
{
    for (size_t i = 0; i < check->method->code.handler_count; i++) {
        cpool_handler entry = cpool_code_handler(&check->method->code, i);
        if (entry.start_pc >= entry.end_pc || !is_boundary(check, entry.start_pc) ||
            !(is_boundary(check, entry.end_pc) || entry.end_pc == check->code.size) ||
            !is_boundary(check, entry.handler_pc))
            return refuse(check, entry.handler_pc, "Illegal exception table range or handler");
        if (!reach(check, entry.handler_pc, 1))
            return false;
    }
    return true;
}

static bool follow(verifier *check, size_t pc)
{
    cpool_instruction at = cpool_instruction_at(check->code, pc);
    stack_effect effect = cpool_stack_effect(check->file, &at);
    int32_t before = check->depths[pc];
    int32_t after = before - (int32_t)effect.pops + (int32_t)effect.pushes;

    if (before < (int32_t)effect.pops)
        return refuse(check, pc, "Operand stack underflow");
    for (size_t i = 0; i < successor_count(&at); i++) {
        int32_t next = cpool_successor(check->code, &at, i);
        /* `ret` checks, as it runs, that its subroutine has left the stack as deep as it was. */
        bool is_after_jsr = i == 0 && plain_opcode(at.opcode) == CPOOL_OP_JSR;

        if (!reach(check, next < 0 ? check->code.size : (size_t)next,
                   is_after_jsr ? before : after))
            return false;
    }
    return true;
}

bool vm_verify_code(const vm_method *method, int32_t *depths, cpool_error *error)
{
    worklist reached;
    verifier check = {method, &method->owner->loaded->file, method->code.bytecode, depths, &reached,
                      error};

    if (method->argument_slots > method->code.max_locals)
        return refuse(&check, 0, "Arguments do not fit into the locals");
    cpool_worklist_start(&reached, check.code.size, 0);
    bool is_good = check_instructions(&check) && reach(&check, 0, 0) && reach_handlers(&check);
    for (unsigned pc; is_good && cpool_worklist_take(&reached, &pc);)
        is_good = follow(&check, pc);
    return is_good;
}
