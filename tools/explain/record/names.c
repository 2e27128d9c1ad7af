/* Spelling an operand as the source did, from the instructions that pushed it. */
#include "classfile/code/recipe.h"
#include "explain/record/recorder.h"
#include "support/escape.h"
#include "support/spelling.h"

#include <cpool/descriptor.h>

enum {
    DEEPEST_NESTING = 3,
    LONGEST_LITERAL = 24,
    LONGEST_NAME = 48 /* beyond it, the parts of an expression give way to "..." */
};

typedef struct expression_writer {
    buffer *out;
    const vm_method *method;
    const cpool_classfile *file;
    unsigned nesting_left;
    bool is_in_operation; /* so that another needs parentheses */
} expression_writer;

static void add_operand(expression_writer spell, unsigned pc, unsigned depth);

void add_local_name(buffer *out, const vm_method *method, unsigned index, unsigned pc)
{
    cpool_local local;

    if (cpool_code_local(method->owner->file, &method->code, index, pc, &local))
        add_escaped(out, from_mutf8(local.name));
    else if (index == 0 && !(method->access_flags & CPOOL_ACC_STATIC))
        buffer_add_string(out, "this");
    else
        buffer_printf(out, "local %u", index);
}

/* Takes the next parameter off `rest`, which leaves above it those that remain. */
static void add_next_argument(expression_writer spell, unsigned pc, cpool_bytes *rest,
                              unsigned *slots_left)
{
    cpool_bytes type;

    if (!cpool_type_next(rest, &type))
        return;
    add_operand(spell, pc, *slots_left - 1);
    *slots_left -= cpool_type_slots(type);
}

static void add_arguments(expression_writer spell, unsigned pc, cpool_bytes descriptor)
{
    cpool_bytes rest = cpool_descriptor_parameters(descriptor);
    unsigned slots_left = cpool_descriptor_parameter_slots(descriptor);

    spell.is_in_operation = false;
    buffer_add_char(spell.out, '(');
    if (spell.nesting_left == 0 && slots_left > 0)
        buffer_add_string(spell.out, "...");
    while (spell.nesting_left > 0 && slots_left > 0) {
        add_next_argument(spell, pc, &rest, &slots_left);
        if (slots_left > 0)
            buffer_add_string(spell.out, ", ");
    }
    buffer_add_char(spell.out, ')');
}

/* Dots alone read badly before a member's name, and as a whole operand. */
static void bracket_if_unknown(buffer *out, size_t start)
{
    if (cpool_bytes_is(cpool_bytes_slice(buffer_bytes(out), start, out->size), "...")) {
        out->size = start;
        buffer_add_string(out, "(...)");
    }
}

static void add_member_use(expression_writer spell, const cpool_instruction *use)
{
    cpool_member_ref member;

    if (!cpool_constant_member_ref(spell.file, use->constant, &member))
        return;
    bool is_call = member.tag != CPOOL_TAG_FIELDREF;
    if (use->opcode != CPOOL_OP_GETSTATIC && use->opcode != CPOOL_OP_INVOKESTATIC) {
        if (spell.nesting_left > 0) {
            size_t start = spell.out->size;

            add_operand(spell, use->pc,
                        is_call ? cpool_descriptor_parameter_slots(member.descriptor) : 0);
            bracket_if_unknown(spell.out, start);
            buffer_add_char(spell.out, '.');
        }
    } else if (!cpool_bytes_equal(member.class_name, spell.method->owner->name)) {
        add_simple_name(spell.out, member.class_name);
        buffer_add_char(spell.out, '.');
    }
    add_escaped(spell.out, from_mutf8(member.name));
    if (is_call)
        add_arguments(spell, use->pc, member.descriptor);
}

/* The constructor of the object that `creation` made is the first whose receiver it is. */
static void add_creation(expression_writer spell, const cpool_instruction *creation)
{
    cpool_instruction call;
    cpool_instruction receiver;
    cpool_member_ref member;

    buffer_add_string(spell.out, "new ");
    add_simple_name(spell.out, cpool_constant_class_name(spell.file, creation->constant));
    for (size_t pc = creation->pc;
         cpool_instruction_next_with_constant(spell.method->code.bytecode, &pc, &call);) {
        if (call.opcode == CPOOL_OP_INVOKESPECIAL &&
            cpool_constant_member_ref(spell.file, call.constant, &member) &&
            cpool_operand_source(vm_graph_of(spell.method), call.pc,
                                 cpool_descriptor_parameter_slots(member.descriptor), &receiver) &&
            receiver.pc == creation->pc) {
            add_arguments(spell, call.pc, member.descriptor);
            return;
        }
    }
}

static void add_concatenation(expression_writer spell, const cpool_instruction *call)
{
    unsigned slots_left = cpool_stack_effect(spell.file, call).pops;
    const char *separator = "";
    recipe rest;

    if (!cpool_recipe_open(&rest, spell.file, call->constant) || !rest.text.data) {
        buffer_add_string(spell.out, "...");
        return;
    }
    spell.is_in_operation = true;
    /* javac drops an empty literal from the recipe. */
    buffer_add_string(spell.out, rest.text.size == 1 ? "(\"\" + " : "(");
    for (recipe_piece piece; cpool_recipe_next(&rest, &piece); separator = " + ") {
        buffer_add_string(spell.out, separator);
        if (piece.kind == PIECE_OPERAND)
            add_next_argument(spell, call->pc, &piece.text, &slots_left);
        else if (piece.kind == PIECE_CONSTANT)
            buffer_add_string(spell.out, "...");
        else
            add_quoted_prefix(spell.out, from_mutf8(piece.text), LONGEST_LITERAL);
    }
    buffer_add_char(spell.out, ')');
}

static const char *operator_of(cpool_opcode opcode)
{
    static const char *const operators[CPOOL_OPCODE_COUNT] = {
        [CPOOL_OP_IADD] = " + ", [CPOOL_OP_ISUB] = " - ", [CPOOL_OP_IMUL] = " * ",
        [CPOOL_OP_IDIV] = " / ", [CPOOL_OP_IREM] = " % ",
    };
    return operators[opcode];
}

static void add_arithmetic(expression_writer spell, const cpool_instruction *operation)
{
    bool needs_parentheses = spell.is_in_operation;

    spell.is_in_operation = true;
    buffer_add_string(spell.out, needs_parentheses ? "(" : "");
    add_operand(spell, operation->pc, 1);
    buffer_add_string(spell.out, operator_of(operation->opcode));
    add_operand(spell, operation->pc, 0);
    buffer_add_string(spell.out, needs_parentheses ? ")" : "");
}

static void add_source(expression_writer spell, const cpool_instruction *source)
{
    cpool_opcode opcode = source->opcode;
    cpool_bytes literal = cpool_constant_string(spell.file, source->constant);
    cpool_bytes type = cpool_constant_class_name(spell.file, source->constant);

    if (opcode_is_in(opcode, CPOOL_OP_ILOAD, CPOOL_OP_ALOAD_3)) {
        add_local_name(spell.out, spell.method, source->local, source->pc);
    } else if (literal.data) {
        add_quoted_prefix(spell.out, from_mutf8(literal), LONGEST_LITERAL);
    } else if (plain_opcode(opcode) == CPOOL_OP_LDC && type.data) {
        add_simple_name(spell.out, type);
        buffer_add_string(spell.out, ".class");
    } else if (opcode == CPOOL_OP_ACONST_NULL) {
        buffer_add_string(spell.out, "null");
    } else if (opcode >= CPOOL_OP_ICONST_M1 && opcode <= CPOOL_OP_ICONST_5) {
        buffer_add_signed(spell.out, (int)opcode - CPOOL_OP_ICONST_0);
    } else if (opcode == CPOOL_OP_BIPUSH || opcode == CPOOL_OP_SIPUSH) {
        buffer_add_signed(spell.out, source->value);
    } else if (opcode >= CPOOL_OP_GETSTATIC && opcode <= CPOOL_OP_INVOKEINTERFACE) {
        add_member_use(spell, source);
    } else if (opcode == CPOOL_OP_NEW) {
        add_creation(spell, source);
    } else if (opcode == CPOOL_OP_INVOKEDYNAMIC && spell.nesting_left > 0) {
        add_concatenation(spell, source);
    } else if (operator_of(opcode) && spell.nesting_left > 0) {
        add_arithmetic(spell, source);
    } else if (plain_opcode(opcode) == CPOOL_OP_LDC &&
               cpool_constant_tag(spell.file, source->constant) == CPOOL_TAG_INTEGER) {
        buffer_add_signed(spell.out, cpool_constant_integer(spell.file, source->constant));
    } else if (opcode_is_in(opcode, CPOOL_OP_IALOAD, CPOOL_OP_SALOAD) && spell.nesting_left > 0) {
        spell.is_in_operation = false;
        add_operand(spell, source->pc, 1);
        buffer_add_char(spell.out, '[');
        add_operand(spell, source->pc, 0);
        buffer_add_char(spell.out, ']');
    } else {
        buffer_add_string(spell.out, "...");
    }
}

static void add_operand(expression_writer spell, unsigned pc, unsigned depth)
{
    cpool_instruction source;

    /* The size test keeps calls with hundreds of nested arguments from multiplying. */
    if (spell.nesting_left == 0 || spell.out->size > (size_t)LONGEST_NAME * DEEPEST_NESTING ||
        !cpool_operand_source(vm_graph_of(spell.method), pc, depth, &source)) {
        buffer_add_string(spell.out, "...");
        return;
    }
    spell.nesting_left--;
    add_source(spell, &source);
}

void add_operand_spelling(buffer *out, const vm_method *method, unsigned pc, unsigned depth)
{
    buffer name = {0};

    for (unsigned nesting = DEEPEST_NESTING + 1; nesting > 0; nesting--) {
        name.size = 0;
        add_operand((expression_writer){&name, method, method->owner->file, nesting, false}, pc,
                    depth);
        if (buffer_width(&name, 0) <= LONGEST_NAME)
            break;
    }
    bracket_if_unknown(&name, 0);
    buffer_add_bytes(out, buffer_bytes(&name));
    buffer_free(&name);
}

const char *operand_name(location_state *user, unsigned depth)
{
    buffer name = {0};

    if (user->operand_names[depth])
        return user->operand_names[depth];
    add_operand_spelling(&name, user->location.method, user->location.instruction.pc, depth);
    return user->operand_names[depth] = buffer_take(&name);
}
