/* Follows the operand stack once through a method, in the order of its code. */
#include "cli/diff/concatenation.h"

#include "classfile/code/instruction.h"
#include "classfile/code/recipe.h"
#include "cli/diff/literal.h"
#include "support/memory.h"
#include <cpool/descriptor.h>
#include <stdlib.h>

enum {
    UNKNOWN = -1,    /* in place of a pc */
    MAX_SHUFFLED = 4 /* slots, by dup2_x2 */
};

/* What is known of one instruction. */
typedef struct step {
    int32_t before;  /* for a call on a builder: the previous one, or the `new` */
    int32_t operand; /* and the source of its argument */
    uint32_t depth;  /* of the stack after a jump to here, plus one */
    bool is_join;    /* of a `goto`, so the top of the stack has several sources */
    bool is_builder; /* it leaves a builder that has only been appended to */
    char type;       /* of the argument; 0 if there is none */
} step;

typedef struct stack_walk {
    concatenations *found;
    const cpool_classfile *file;
    cpool_bytes code;
    cpool_arena *arena;
    step *steps;
    bool *is_absorbed;
    int32_t *stack; /* the pc that pushed each slot */
    size_t depth, max_depth;
    uint32_t run_pc;
} stack_walk;

bool is_builder_class(cpool_bytes name)
{
    return cpool_bytes_is(name, "java/lang/StringBuilder") ||
           cpool_bytes_is(name, "java/lang/StringBuffer");
}

/* The descriptor letter of the only parameter, if a concatenation can pass that; otherwise 0. */
static char operand_type(cpool_bytes descriptor)
{
    if (descriptor.size > 2 && descriptor.data[2] == ')')
        return (char)descriptor.data[1];
    return cpool_bytes_starts_with(descriptor, "(Ljava/lang/String;)") ||
                   cpool_bytes_starts_with(descriptor, "(Ljava/lang/Object;)") ||
                   cpool_bytes_starts_with(descriptor, "(Ljava/lang/StringBuffer;)")
               ? 'L'
               : 0;
}

static int32_t source_at(const stack_walk *walk, size_t slots_down)
{
    return slots_down < walk->depth ? walk->stack[walk->depth - 1 - slots_down] : UNKNOWN;
}

static void end_run(stack_walk *walk)
{
    concatenations *found = walk->found;
    size_t size = found->text.size;

    if (size == 0)
        return;
    char *text = must_exist(cpool_arena_copy(walk->arena, found->text.data, size));
    ARRAY_PUSH(found->runs, found->count, found->capacity,
               (text_run){cpool_bytes_at(text, size), walk->run_pc});
    found->text.size = 0;
}

static void extend_run(stack_walk *walk, literal value, uint32_t pc)
{
    concatenations *found = walk->found;

    if (found->text.size == 0)
        walk->run_pc = pc;
    found->joined_bytes += value.text.size;
    if (found->joined_bytes <= MAX_JOINED_BYTES)
        add_literal_text(&found->text, &value);
}

static bool is_value_of(const stack_walk *walk, const cpool_instruction *at)
{
    cpool_member_ref ref;

    return at->opcode == CPOOL_OP_INVOKESTATIC &&
           cpool_constant_member_ref(walk->file, at->constant, &ref) &&
           cpool_bytes_is(ref.name, "valueOf") &&
           cpool_bytes_is(ref.class_name, "java/lang/String") && operand_type(ref.descriptor);
}

static void add_operand(stack_walk *walk, int32_t source, char type)
{
    cpool_instruction at = cpool_instruction_at(walk->code, (size_t)source);

    if (source != UNKNOWN && is_value_of(walk, &at)) {
        walk->is_absorbed[source] = true;
        type = walk->steps[source].type;
        source = walk->steps[source].operand;
        at = cpool_instruction_at(walk->code, (size_t)source);
    }
    literal value = at.opcode == CPOOL_OP_ACONST_NULL
                        ? (literal){CPOOL_TAG_STRING, .text = cpool_bytes_of("null")}
                        : literal_pushed_by(walk->file, &at);
    if (source == UNKNOWN || value.tag == CPOOL_TAG_NONE) {
        end_run(walk);
        return;
    }
    value.type = type;
    walk->is_absorbed[source] = true;
    extend_run(walk, value, at.pc);
}

static void read_recipe(stack_walk *walk, const cpool_instruction *at, size_t slots)
{
    recipe rest;

    if (!cpool_recipe_open(&rest, walk->file, at->constant))
        return;
    bool is_whole = true;
    walk->found->joined_bytes += rest.text.size;
    for (recipe_piece piece;
         walk->found->joined_bytes <= MAX_JOINED_BYTES && cpool_recipe_next(&rest, &piece);) {
        if (!piece.text.data) {
            is_whole = false;
            end_run(walk);
        } else if (piece.kind == PIECE_OPERAND) {
            slots -= cpool_type_slots(piece.text);
            add_operand(walk, source_at(walk, slots), (char)piece.text.data[0]);
        } else {
            extend_run(walk, (literal){CPOOL_TAG_STRING, .text = piece.text}, at->pc);
        }
    }
    end_run(walk);
    walk->is_absorbed[at->pc] = is_whole && rest.constants.count == 0;
}

/* The calls are linked from the last to the first, so the links are turned round on the way. */
static void read_builder(stack_walk *walk, int32_t last)
{
    int32_t first = UNKNOWN;

    for (int32_t pc = last, before; pc != UNKNOWN; first = pc, pc = before) {
        if (walk->is_absorbed[pc])
            return;
        walk->is_absorbed[pc] = true;
        before = walk->steps[pc].before;
        walk->steps[pc].before = first;
    }
    for (int32_t pc = first; pc != UNKNOWN; pc = walk->steps[pc].before)
        if (walk->steps[pc].type)
            add_operand(walk, walk->steps[pc].operand, walk->steps[pc].type);
    end_run(walk);
}

static void follow_call(stack_walk *walk, const cpool_instruction *at, size_t pops)
{
    int32_t receiver = source_at(walk, pops - 1);
    step *call = &walk->steps[at->pc];
    cpool_member_ref ref;

    if (receiver == UNKNOWN || !walk->steps[receiver].is_builder ||
        !cpool_constant_member_ref(walk->file, at->constant, &ref) ||
        !is_builder_class(ref.class_name))
        return;
    call->before = receiver;
    call->type = operand_type(ref.descriptor);
    call->operand = source_at(walk, 0);
    if (cpool_bytes_is(ref.name, "append")) {
        call->is_builder = call->type != 0;
    } else if (cpool_bytes_is(ref.name, "toString") && pops == 1) {
        read_builder(walk, (int32_t)at->pc);
    } else if (cpool_bytes_is(ref.name, "<init>") && source_at(walk, pops) == receiver) {
        call->is_builder = pops == 1 || call->type == 'L';
        walk->stack[walk->depth - 1 - pops] = (int32_t)at->pc;
    }
}

/* Returns the source of what the instruction pushes. */
static int32_t follow(stack_walk *walk, const cpool_instruction *at, stack_effect effect)
{
    step *here = &walk->steps[at->pc];
    int32_t top = source_at(walk, 0);

    switch (at->opcode) {
    case CPOOL_OP_NEW:
        here->before = UNKNOWN;
        here->is_builder = is_builder_class(cpool_constant_class_name(walk->file, at->constant));
        break;
    case CPOOL_OP_CHECKCAST:
        return top;
    case CPOOL_OP_INVOKESTATIC:
        here->operand = top;
        here->type = operand_type(cpool_constant_descriptor(walk->file, at->constant));
        if (is_appending_accessor(walk->file, at->constant)) {
            add_operand(walk, top, 'L');
            end_run(walk);
        }
        break;
    case CPOOL_OP_INVOKEVIRTUAL:
    case CPOOL_OP_INVOKESPECIAL:
        follow_call(walk, at, effect.pops);
        break;
    case CPOOL_OP_INVOKEDYNAMIC:
        read_recipe(walk, at, effect.pops);
        break;
    default:
        break;
    }
    return (int32_t)at->pc;
}

static void pop(stack_walk *walk, size_t slots)
{
    walk->depth = walk->depth > slots ? walk->depth - slots : 0;
}

static void push(stack_walk *walk, int32_t source)
{
    if (walk->depth < walk->max_depth)
        walk->stack[walk->depth++] = source;
}

/* `a[i] += x` shuffles slots past the builder. A value that is copied may be used elsewhere too. */
static void shuffle(stack_walk *walk, stack_effect effect)
{
    size_t copies = effect.pushes - effect.pops;
    int32_t slots[MAX_SHUFFLED] = {0}; /* from the top down */

    for (size_t i = 0; i < effect.pops; i++) {
        slots[i] = source_at(walk, i);
        if (i < copies && slots[i] != UNKNOWN && walk->code.data[slots[i]] != CPOOL_OP_NEW)
            slots[i] = UNKNOWN;
    }
    pop(walk, effect.pops);
    if (copies == 0) { /* swap */
        push(walk, slots[0]);
        push(walk, slots[1]);
        return;
    }
    for (size_t i = copies; i-- > 0;)
        push(walk, slots[i]);
    for (size_t i = effect.pops; i-- > 0;)
        push(walk, slots[i]);
}

static void apply(stack_walk *walk, const cpool_instruction *at)
{
    stack_effect effect = cpool_stack_effect(walk->file, at);

    if (opcode_is_in(at->opcode, CPOOL_OP_DUP, CPOOL_OP_SWAP)) {
        shuffle(walk, effect);
        return;
    }
    int32_t pushed = follow(walk, at, effect);
    pop(walk, effect.pops);
    for (size_t i = 0; i < effect.pushes; i++)
        push(walk, pushed);
}

static void note_jumps(stack_walk *walk, const cpool_instruction *at)
{
    for (size_t i = falls_through(at->opcode); i < successor_count(at); i++) {
        int32_t target = cpool_successor(walk->code, at, i);

        if (target < 0)
            continue;
        walk->steps[target].depth = (uint32_t)walk->depth + 1;
        walk->steps[target].is_join |= plain_opcode(at->opcode) == CPOOL_OP_GOTO;
    }
}

static void arrive(stack_walk *walk, const step *here, bool is_after_jump)
{
    if (is_after_jump)
        walk->depth = here->depth > 0 ? here->depth - 1 : 0;
    if (here->is_join && walk->depth > 0)
        walk->stack[walk->depth - 1] = UNKNOWN;
}

void find_concatenations(concatenations *found, const method_code *in, cpool_arena *arena)
{
    cpool_bytes code = in->code.bytecode;
    stack_walk walk = {found, in->file, code, arena, .max_depth = in->code.max_stack};
    bool is_after_jump = false;
    cpool_instruction at;

    if (walk.max_depth > 2 * code.size)
        walk.max_depth = 2 * code.size;
    walk.steps = must_exist(cpool_arena_array(arena, code.size, sizeof *walk.steps));
    walk.is_absorbed = must_exist(cpool_arena_array(arena, code.size, sizeof(bool)));
    walk.stack = must_exist(cpool_arena_array(arena, walk.max_depth, sizeof *walk.stack));
    found->count = 0;
    found->is_absorbed = walk.is_absorbed;
    for (size_t pc = 0; cpool_instruction_decode(code, pc, &at); pc += at.size) {
        arrive(&walk, &walk.steps[pc], is_after_jump);
        apply(&walk, &at);
        if (has_target(at.format))
            note_jumps(&walk, &at);
        is_after_jump = !falls_through(at.opcode);
    }
}

void concatenations_release(concatenations *found)
{
    free(found->runs);
    buffer_free(&found->text);
}
