/* Follows the one path that two objects with equal contents would take after the comparison. */
#include "identity/shortcut.h"

#include "classfile/base/text.h"
#include "identity/origin.h"

#include <cpool/descriptor.h>

enum {
    LONGEST_PATH = 64,
    DEEPEST_EXPRESSION = 4
};

static bool is_call_of(const body *code, const cpool_instruction *at, const char *names)
{
    return at->opcode >= CPOOL_OP_INVOKEVIRTUAL &&
           cpool_has_word(cpool_bytes_of(names), " ", member_at(code, at).name);
}

/* As in `(k = entry.key) == key || key.equals(k)`. */
static bool is_saved_for(const body *code, const cpool_instruction *source,
                         const cpool_instruction *load)
{
    cpool_instruction copy = body_at(code, source->pc + source->size);
    cpool_instruction store = body_at(code, copy.pc + copy.size);

    return copy.opcode == CPOOL_OP_DUP && plain_opcode(store.opcode) == CPOOL_OP_ASTORE &&
           plain_opcode(load->opcode) == CPOOL_OP_ALOAD && store.local == load->local;
}

static bool is_same_expression(body *code, cpool_instruction first, cpool_instruction again,
                               unsigned levels)
{
    if (first.size == 0 || again.size == 0 || levels == 0)
        return false;
    if (first.pc == again.pc || is_saved_for(code, &first, &again))
        return true;
    unsigned operands = cpool_stack_effect(code->file, &first).pops;

    if (plain_opcode(first.opcode) != plain_opcode(again.opcode) || first.local != again.local ||
        first.constant != again.constant || first.value != again.value ||
        first.opcode == CPOOL_OP_NEW || operands > 2)
        return false;
    for (unsigned depth = 0; depth < operands; depth++) {
        if (!is_same_expression(code, only_source(code, first.pc, depth),
                                only_source(code, again.pc, depth), levels - 1))
            return false;
    }
    return true;
}

static bool is_same_operand(body *code, unsigned pc, unsigned depth, unsigned later,
                            unsigned later_depth)
{
    return is_same_expression(code, only_source(code, pc, depth),
                              only_source(code, later, later_depth), DEEPEST_EXPRESSION);
}

static bool compares_contents(body *code, unsigned comparison, const cpool_instruction *at)
{
    if (!is_call_of(code, at,
                    "equals equal areEqual equalsIgnoreCase contentEquals compareTo "
                    "compareToIgnoreCase compare") ||
        cpool_stack_effect(code->file, at).pops < 2)
        return false;
    for (unsigned first = 0; first < 2; first++) {
        if (is_same_operand(code, comparison, 0, at->pc, first) &&
            is_same_operand(code, comparison, 1, at->pc, 1 - first))
            return true;
    }
    return false;
}

/* Where a branch goes for objects that are there, alike and not yet found equal. -1 if unknown. */
static int32_t expected_successor(body *code, const cpool_instruction *at)
{
    int32_t next = (int32_t)(at->pc + at->size);
    cpool_instruction tested = only_source(code, at->pc, 0);

    switch (at->opcode) {
    case CPOOL_OP_IFNONNULL:
    case CPOOL_OP_IF_ACMPNE:
        return at->target;
    case CPOOL_OP_IFNULL:
    case CPOOL_OP_IF_ACMPEQ:
        return next;
    case CPOOL_OP_IFEQ:
    case CPOOL_OP_IFNE:
        if (tested.opcode != CPOOL_OP_INSTANCEOF && !is_call_of(code, &tested, "equals"))
            return -1;
        return (tested.opcode == CPOOL_OP_INSTANCEOF) == (at->opcode == CPOOL_OP_IFNE) ? at->target
                                                                                       : next;
    case CPOOL_OP_IF_ICMPEQ:
    case CPOOL_OP_IF_ICMPNE:
        if (!is_call_of(code, &tested, "length hashCode"))
            return -1;
        return at->opcode == CPOOL_OP_IF_ICMPEQ ? at->target : next;
    default:
        return -1;
    }
}

static bool has_effect(const body *code, const cpool_instruction *at)
{
    if (opcode_is_in(at->opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKEDYNAMIC))
        return cpool_stack_effect(code->file, at).pushes == 0;
    return opcode_is_in(at->opcode, CPOOL_OP_ISTORE, CPOOL_OP_SASTORE) ||
           at->opcode == CPOOL_OP_IINC || at->opcode == CPOOL_OP_PUTFIELD ||
           at->opcode == CPOOL_OP_PUTSTATIC;
}

static bool leads_to_equals(body *code, unsigned comparison, int32_t pc)
{
    for (unsigned steps = 0; steps < LONGEST_PATH && pc >= 0; steps++) {
        cpool_instruction at = body_at(code, (unsigned)pc);

        if (at.size == 0 || at.pc == comparison || has_effect(code, &at))
            return false;
        if (compares_contents(code, comparison, &at))
            return true;
        if (successor_count(&at) == 1)
            pc = cpool_successor(code->code.bytecode, &at, 0);
        else
            pc = has_target(at.format) ? expected_successor(code, &at) : -1;
    }
    return false;
}

bool is_shortcut(body *code, const cpool_instruction *comparison)
{
    int32_t next = (int32_t)(comparison->pc + comparison->size);
    bool jumps_if_same = comparison->opcode == CPOOL_OP_IF_ACMPEQ;

    return leads_to_equals(code, comparison->pc, jumps_if_same ? next : comparison->target) &&
           !leads_to_equals(code, comparison->pc, jumps_if_same ? comparison->target : next);
}
