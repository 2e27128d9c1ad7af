/* From the operand stack to instructions that name their operands. */
#include "interp/execution/emitter.h"

#include "support/memory.h"

instruction *vm_emit(emitter *code, unsigned operation)
{
    ARRAY_PUSH(code->out, code->count, code->capacity,
               (instruction){.operation = (uint16_t)operation,
                             .pc = (uint16_t)code->pc,
                             .depth = (uint16_t)code->depth,
                             .unwritten = (uint16_t)code->unwritten});
    code->may_amend = false;
    return &code->out[code->count - 1];
}

/* Slots of the stack, by their position from its bottom */

static frame_place own_place(const emitter *code, unsigned position)
{
    return place_of_slot(code->max_locals + position);
}

static bool is_unwritten(const emitter *code, unsigned position)
{
    return position < MOST_UNWRITTEN && (code->unwritten >> position & 1);
}

static slot_source source_of(const emitter *code, unsigned position)
{
    return is_unwritten(code, position) ? code->sources[position]
                                        : (slot_source){.place = own_place(code, position)};
}

static bool is_constant(const emitter *code, unsigned position)
{
    return source_of(code, position).constant.tag != TAG_NONE;
}

static void mark_written(emitter *code, unsigned position, unsigned count)
{
    for (unsigned i = position; i < position + count && i < MOST_UNWRITTEN; i++)
        code->unwritten &= ~(1U << i);
}

static instruction *emit_copy(emitter *code, slot_source from, frame_place to)
{
    slot_tag tag = from.constant.tag;
    instruction *made = vm_emit(code, tag == TAG_NONE    ? OP_MOVE
                                      : tag_is_wide(tag) ? OP_PUSH_WIDE
                                                         : OP_PUSH);

    made->constant = from.constant.as;
    made->tag = (uint16_t)tag;
    made->left = from.place;
    made->result = to;
    return made;
}

/* Copies the slot at `position`, and the next too if one instruction may. Returns how many. */
static unsigned copy_slots(emitter *code, unsigned position, bool may_pair, frame_place to)
{
    instruction *made = emit_copy(code, source_of(code, position), to);

    if (made->operation == OP_MOVE && may_pair && !is_constant(code, position + 1)) {
        made->operation = OP_MOVE_PAIR;
        made->right = source_of(code, position + 1).place;
    }
    return made->operation == OP_MOVE || made->operation == OP_PUSH ? 1 : 2;
}

static void write_slots(emitter *code, unsigned start, unsigned end)
{
    for (unsigned i = start; i < end && i < MOST_UNWRITTEN; i++) {
        if (!is_unwritten(code, i))
            continue;
        bool may_pair = i + 1 < end && is_unwritten(code, i + 1);
        mark_written(code, i, copy_slots(code, i, may_pair, own_place(code, i)));
    }
}

/* Where an instruction can read the slot. */
static frame_place readable_place(emitter *code, unsigned position)
{
    if (is_constant(code, position))
        write_slots(code, position, position + 1);
    return source_of(code, position).place;
}

static void push_source(emitter *code, slot_source source)
{
    if (code->depth < MOST_UNWRITTEN) {
        code->sources[code->depth] = source;
        code->unwritten |= 1U << code->depth;
    } else {
        emit_copy(code, source, own_place(code, code->depth));
    }
    code->depth++;
}

static void apply(emitter *code, stack_effect effect)
{
    mark_written(code, code->depth - effect.pops, effect.pops);
    code->depth += effect.pushes - effect.pops;
}

/* The last instruction, if it made the value at `position` and may still be changed. */
static instruction *maker_of(const emitter *code, unsigned position)
{
    if (!code->may_amend || is_unwritten(code, position))
        return NULL;
    instruction *last = &code->out[code->count - 1];
    return last->result == own_place(code, position) ? last : NULL;
}

void vm_start_block(emitter *code, unsigned depth)
{
    write_slots(code, 0, code->depth);
    code->depth = depth;
    code->may_amend = false;
}

/* Locals and constants */

static void push_constant(emitter *code, slot constant)
{
    push_source(code, (slot_source){.constant = constant});
    if (tag_is_wide(constant.tag))
        push_source(code, (slot_source){.constant.tag = TAG_SECOND_HALF});
}

/* Locals are about to change, so the slots below `end` can no longer be left as copies of them. */
static void write_copies_of(emitter *code, unsigned local, unsigned count, unsigned end)
{
    for (unsigned i = 0; i < end && i < MOST_UNWRITTEN; i++) {
        frame_place place = source_of(code, i).place;
        if (!is_constant(code, i) && place >= place_of_slot(local) &&
            place < place_of_slot(local + count))
            write_slots(code, i, i + 1);
    }
}

static void emit_store(emitter *code, unsigned local, stack_effect effect)
{
    unsigned value = code->depth - effect.pops;

    write_copies_of(code, local, effect.pops, value);
    instruction *maker = maker_of(code, value);
    if (maker)
        maker->result = place_of_slot(local);
    else
        copy_slots(code, value, effect.pops == 2, place_of_slot(local));
    apply(code, effect);
}

static void emit_increment(emitter *code, const cpool_instruction *at)
{
    write_copies_of(code, at->local, 1, code->depth);
    instruction *made = vm_emit(code, CPOOL_OP_IADD | WITH_CONSTANT);
    made->left = made->result = place_of_slot(at->local);
    made->constant.integer = at->value;
    code->may_amend = true;
}

/* Instructions with operands */

/* `left` and `right` are positions, and the same if there is one operand. */
static instruction *emit_reading(emitter *code, unsigned operation, unsigned left, unsigned right)
{
    frame_place left_place = readable_place(code, left);
    frame_place right_place = readable_place(code, right);
    instruction *made = vm_emit(code, operation);

    made->left = left_place;
    made->right = right_place;
    made->result = own_place(code, left);
    return made;
}

/* For the operations that have a form WITH_CONSTANT. */
static instruction *emit_binary(emitter *code, unsigned operation, unsigned left, unsigned right)
{
    if (!is_constant(code, right))
        return emit_reading(code, operation, left, right);
    instruction *made = emit_reading(code, operation | WITH_CONSTANT, left, left);
    made->constant = code->sources[right].constant.as;
    return made;
}

void vm_emit_peek(emitter *code, unsigned operation, unsigned count)
{
    emit_reading(code, operation, code->depth - count, code->depth - 1);
}

void vm_emit_narrowing(emitter *code, unsigned operation)
{
    vm_emit_peek(code, operation, 1);
    apply(code, (stack_effect){1, 1});
}

/* How many slots the second operand takes; 0 unless the opcode computes a value from two. */
static unsigned right_width(cpool_opcode opcode, stack_effect effect)
{
    if (opcode_is_in(opcode, CPOOL_OP_IALOAD, CPOOL_OP_SALOAD) ||
        opcode_is_in(opcode, CPOOL_OP_ISHL, CPOOL_OP_LUSHR))
        return 1;
    if (opcode_is_in(opcode, CPOOL_OP_IADD, CPOOL_OP_DREM) ||
        opcode_is_in(opcode, CPOOL_OP_IAND, CPOOL_OP_LXOR) ||
        opcode_is_in(opcode, CPOOL_OP_LCMP, CPOOL_OP_DCMPG))
        return effect.pops / 2;
    return 0;
}

static bool is_unary(cpool_opcode opcode)
{
    return opcode_is_in(opcode, CPOOL_OP_INEG, CPOOL_OP_DNEG) ||
           opcode_is_in(opcode, CPOOL_OP_I2L, CPOOL_OP_I2S) || opcode == CPOOL_OP_GETFIELD ||
           opcode == CPOOL_OP_ARRAYLENGTH || opcode == CPOOL_OP_INSTANCEOF;
}

/* NULL if the opcode does more than compute a value. */
static instruction *emit_computation(emitter *code, cpool_opcode opcode, stack_effect effect)
{
    unsigned first = code->depth - effect.pops;
    unsigned width = right_width(opcode, effect);
    instruction *made;

    if (width > 0) {
        made = emit_binary(code, opcode, first, code->depth - width);
    } else if (is_unary(opcode)) {
        made = emit_reading(code, opcode, first, first);
    } else if (opcode == CPOOL_OP_GETSTATIC || opcode == CPOOL_OP_LDC) {
        made = vm_emit(code, opcode);
        made->result = own_place(code, first);
    } else {
        return NULL;
    }
    code->may_amend = true;
    return made;
}

static instruction *emit_action(emitter *code, cpool_opcode opcode, stack_effect effect)
{
    unsigned first = code->depth - effect.pops;
    instruction *made;

    if (opcode_is_in(opcode, CPOOL_OP_IASTORE, CPOOL_OP_SASTORE)) {
        frame_place stored = readable_place(code, first + 2);
        made = emit_binary(code, opcode, first, first + 1);
        made->stored = stored;
    } else if (opcode == CPOOL_OP_PUTFIELD) {
        made = emit_reading(code, opcode, first, first + 1);
    } else if (opcode == CPOOL_OP_PUTSTATIC ||
               opcode_is_in(opcode, CPOOL_OP_IRETURN, CPOOL_OP_ARETURN)) {
        made = emit_reading(code, opcode, first, first);
    } else {
        write_slots(code, 0, code->depth);
        made = vm_emit(code, opcode);
        made->left = made->result = own_place(code, first);
    }
    return made;
}

/* Branches */

/* Makes a comparison of longs or doubles take over the branch that tests its result. */
static bool fuse_comparison(instruction *comparison, cpool_opcode test)
{
    static const uint8_t outcomes_of_test[] = {OUTCOME_EQUAL,   OUTCOME_LESS | OUTCOME_GREATER,
                                               OUTCOME_LESS,    OUTCOME_GREATER | OUTCOME_EQUAL,
                                               OUTCOME_GREATER, OUTCOME_LESS | OUTCOME_EQUAL};
    unsigned opcode = comparison->operation & ~WITH_CONSTANT;
    unsigned outcomes = outcomes_of_test[test - CPOOL_OP_IFEQ];

    if (opcode != CPOOL_OP_LCMP && opcode != CPOOL_OP_DCMPL && opcode != CPOOL_OP_DCMPG)
        return false;
    if (outcomes & (opcode == CPOOL_OP_DCMPL ? OUTCOME_LESS : OUTCOME_GREATER))
        outcomes |= OUTCOME_UNORDERED;
    comparison->outcomes = (uint16_t)outcomes;
    comparison->operation = (uint16_t)((opcode == CPOOL_OP_LCMP ? OP_IF_LONGS : OP_IF_DOUBLES) |
                                       (comparison->operation & WITH_CONSTANT));
    return true;
}

/* Makes the instruction before a branch take it over, where there is an operation for both. */
static bool fuse_branch(emitter *code, cpool_opcode opcode)
{
    if (!code->may_amend)
        return false;
    instruction *last = &code->out[code->count - 1];

    if (opcode == CPOOL_OP_GOTO && last->operation == (CPOOL_OP_IADD | WITH_CONSTANT))
        last->operation = OP_ADD_AND_GOTO;
    else if (!opcode_is_in(opcode, CPOOL_OP_IFEQ, CPOOL_OP_IFLE) ||
             !maker_of(code, code->depth - 1) || !fuse_comparison(last, opcode))
        return false;
    last->pc = (uint16_t)code->pc;
    code->may_amend = false;
    return true;
}

static void emit_branch(emitter *code, cpool_opcode opcode, stack_effect effect)
{
    unsigned first = code->depth - effect.pops;

    write_slots(code, 0, first);
    if (fuse_branch(code, opcode))
        return;
    /* A test of one value compares it with the constant 0, or null. */
    if (opcode_is_in(opcode, CPOOL_OP_IFEQ, CPOOL_OP_IFLE))
        vm_emit_peek(code, (CPOOL_OP_IF_ICMPEQ + opcode - CPOOL_OP_IFEQ) | WITH_CONSTANT, 1);
    else if (opcode_is_in(opcode, CPOOL_OP_IFNULL, CPOOL_OP_IFNONNULL))
        vm_emit_peek(code, (CPOOL_OP_IF_ACMPEQ + opcode - CPOOL_OP_IFNULL) | WITH_CONSTANT, 1);
    else if (effect.pops == 2)
        emit_binary(code, opcode, first, first + 1);
    else if (effect.pops == 1)
        vm_emit_peek(code, opcode, 1);
    else
        vm_emit(code, opcode)->result = own_place(code, first);
}

/* Bytecodes */

slot vm_number_constant(const cpool_classfile *file, unsigned index)
{
    switch (cpool_constant_tag(file, index)) {
    case CPOOL_TAG_INTEGER:
        return int_slot(cpool_constant_integer(file, index));
    case CPOOL_TAG_FLOAT:
        return float_slot(cpool_constant_float(file, index));
    case CPOOL_TAG_LONG:
        return long_slot(cpool_constant_long(file, index));
    case CPOOL_TAG_DOUBLE:
        return double_slot(cpool_constant_double(file, index));
    default:
        return (slot){.tag = TAG_NONE};
    }
}

/* What an instruction pushes, if that needs no resolution; otherwise TAG_NONE. */
static slot constant_pushed(const cpool_classfile *file, const cpool_instruction *at)
{
    int opcode = (int)at->opcode;

    if (opcode == CPOOL_OP_NOP || opcode > CPOOL_OP_LDC2_W)
        return (slot){.tag = TAG_NONE};
    if (opcode == CPOOL_OP_ACONST_NULL)
        return reference_slot(NULL);
    if (opcode <= CPOOL_OP_ICONST_5)
        return int_slot(opcode - CPOOL_OP_ICONST_0);
    if (opcode <= CPOOL_OP_LCONST_1)
        return long_slot(opcode - CPOOL_OP_LCONST_0);
    if (opcode <= CPOOL_OP_FCONST_2)
        return float_slot((float)(opcode - CPOOL_OP_FCONST_0));
    if (opcode <= CPOOL_OP_DCONST_1)
        return double_slot(opcode - CPOOL_OP_DCONST_0);
    return opcode <= CPOOL_OP_SIPUSH ? int_slot(at->value) : vm_number_constant(file, at->constant);
}

static void emit_operation(emitter *code, const cpool_instruction *at, stack_effect effect)
{
    cpool_opcode opcode = plain_opcode(at->opcode);

    if (has_target(at->format)) {
        emit_branch(code, opcode, effect);
    } else if (opcode > CPOOL_OP_NOP && !opcode_is_in(opcode, CPOOL_OP_POP, CPOOL_OP_POP2)) {
        instruction *made = emit_computation(code, opcode, effect);
        if (!made)
            made = emit_action(code, opcode, effect);
        made->index = cpool_format_has_constant(at->format) ? at->constant : at->local;
        if (!(made->operation & WITH_CONSTANT))
            made->constant.integer = at->value;
    }
    apply(code, effect);
}

void vm_emit_bytecode(emitter *code, const cpool_instruction *at)
{
    cpool_opcode opcode = plain_opcode(at->opcode);
    stack_effect effect = cpool_stack_effect(code->file, at);
    slot constant = constant_pushed(code->file, at);

    if (constant.tag != TAG_NONE) {
        push_constant(code, constant);
    } else if (opcode_is_in(opcode, CPOOL_OP_ILOAD, CPOOL_OP_ALOAD)) {
        for (unsigned i = 0; i < effect.pushes; i++)
            push_source(code, (slot_source){.place = place_of_slot(at->local + i)});
    } else if (opcode == CPOOL_OP_DUP || opcode == CPOOL_OP_DUP2) {
        for (unsigned i = 0; i < effect.pops; i++)
            push_source(code, source_of(code, code->depth - effect.pops));
    } else if (opcode_is_in(opcode, CPOOL_OP_ISTORE, CPOOL_OP_ASTORE)) {
        emit_store(code, at->local, effect);
    } else if (opcode == CPOOL_OP_IINC) {
        emit_increment(code, at);
    } else if (opcode == CPOOL_OP_CHECKCAST) {
        vm_emit_peek(code, opcode, 1);
        code->out[code->count - 1].index = at->constant;
    } else {
        emit_operation(code, at, effect);
    }
}
