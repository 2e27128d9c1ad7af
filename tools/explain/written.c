/* Matching an instruction with one of the comparisons or calls on its lines. */
#include "explain/written.h"

#include "source/comparisons.h"
#include "source/folding.h"
#include "support/memory.h"

#include <stdlib.h>

enum {
    LONGEST_CONDITION = 16, /* in jumps */
    LONGEST_NAME = 48
};

static bool is_conditional(cpool_opcode opcode)
{
    return opcode_is_in(opcode, CPOOL_OP_IFEQ, CPOOL_OP_IF_ACMPNE) || opcode == CPOOL_OP_IFNULL ||
           opcode == CPOOL_OP_IFNONNULL;
}

static cpool_instruction instruction_before(cpool_bytes code, int32_t target)
{
    cpool_instruction at;

    for (size_t pc = 0; cpool_instruction_decode(code, pc, &at); pc += at.size)
        if ((int32_t)(pc + at.size) == target)
            return at;
    return (cpool_instruction){0};
}

/*
 * The last test of a condition jumps if it fails, except to loop back. An earlier one that jumps to
 * just after another test does the opposite of that one, as in `a != b || x`.
 */
static bool guess_unequal(const location *at)
{
    cpool_instruction jump = at->instruction;
    bool jumps_if_true = false;

    for (int i = 0; i < LONGEST_CONDITION && jump.target > (int32_t)jump.pc; i++) {
        cpool_instruction last = instruction_before(at->method->code.bytecode, jump.target);

        if (!is_conditional(last.opcode) || last.pc == jump.pc)
            break;
        jumps_if_true = !jumps_if_true;
        jump = last;
    }
    jumps_if_true ^= jump.target <= (int32_t)jump.pc;
    return jumps_if_true == (at->instruction.opcode == CPOOL_OP_IF_ACMPNE);
}

static const char *skip_trimmings(const char *text)
{
    for (;;) {
        text += strspn(text, " ()");
        if (strncmp(text, "this.", strlen("this.")) != 0)
            return text;
        text += strlen("this.");
    }
}

static bool is_spelled(const token_list *tokens, token_range side, const char *name)
{
    buffer written = {0};

    add_tokens(&written, tokens, side);
    const char *text = skip_trimmings(buffer_string(&written));
    for (name = skip_trimmings(name); *name && *name == *text; name = skip_trimmings(name + 1))
        text = skip_trimmings(text + 1);
    bool is_same = *name == *text;
    buffer_free(&written);
    return is_same;
}

static bool is_like(const location *at, const cpool_instruction *other)
{
    if (at->instruction.opcode == CPOOL_OP_INVOKEVIRTUAL)
        return other->opcode == CPOOL_OP_INVOKEVIRTUAL &&
               other->constant == at->instruction.constant;
    return opcode_is_in(other->opcode, CPOOL_OP_IF_ACMPEQ, CPOOL_OP_IF_ACMPNE);
}

/* Counts the method's instructions like `at` on these lines, and those of them before it. */
static size_t count_alike(const location *at, const token_list *tokens, token_range range,
                          size_t *earlier)
{
    int32_t first = token_at(tokens, range.start).line;
    int32_t last = token_at(tokens, range.end - 1).line;
    const cpool_code *code = &at->method->code;
    int32_t *lines = must_allocate_zeroed(code->bytecode.size, sizeof *lines);
    cpool_instruction other;
    size_t count = 0;

    cpool_code_lines(at->method->owner->file, code, lines);
    for (size_t pc = 0; cpool_instruction_decode(code->bytecode, pc, &other); pc += other.size) {
        if (pc == at->instruction.pc)
            *earlier = count;
        count += is_like(at, &other) && lines[pc] >= first && lines[pc] <= last;
    }
    free(lines);
    return count;
}

/* The comparisons whose operands are most like those of the instruction. */
typedef struct candidates {
    comparison chosen;
    int likeness; /* how many of the operands are spelled alike */
    size_t count;
    size_t unequal_count;
    bool
        is_in_place; /* `chosen` comes as early among the source's as the instruction in the code */
} candidates;

static candidates find_candidates(const token_list *tokens, token_range range,
                                  const event *happened)
{
    size_t place = 0;
    size_t jump_count = count_alike(happened->at, tokens, range, &place);
    size_t seen = 0;
    candidates best = {0};

    for (comparison found; next_comparison(tokens, &range, &found);) {
        if (found.is_constant)
            continue;
        int likeness = is_spelled(tokens, found.left, happened->compare.left.name) +
                       is_spelled(tokens, found.right, happened->compare.right.name);
        bool is_in_place = seen++ == place;

        if (likeness > best.likeness)
            best = (candidates){.likeness = likeness};
        if (likeness < best.likeness)
            continue;
        best.count++;
        best.unequal_count += found.is_unequal;
        if (!best.is_in_place)
            best.chosen = found;
        best.is_in_place |= is_in_place;
    }
    best.is_in_place &= seen == jump_count;
    return best;
}

static void take_name(char **name, const token_list *tokens, token_range side)
{
    buffer written = {0};

    add_tokens(&written, tokens, side);
    if (buffer_width(&written, 0) <= LONGEST_NAME &&
        !cpool_bytes_ends_with(buffer_bytes(&written), "...")) {
        free(*name);
        *name = buffer_take(&written);
    }
    buffer_free(&written);
}

static void read_comparison(source_form *form, const token_list *tokens, const event *happened)
{
    candidates best =
        find_candidates(tokens, whole_lines_around(tokens, happened->at->line), happened);

    if (best.is_in_place || (best.count == 1 && best.likeness > 0)) {
        form->is_unequal = best.chosen.is_unequal;
        take_name(&form->names[0], tokens, best.chosen.left);
        take_name(&form->names[1], tokens, best.chosen.right);
    } else if (best.count > 0 && (best.unequal_count == 0 || best.unequal_count == best.count)) {
        form->is_unequal = best.unequal_count > 0;
    }
}

/* Calls end in the order in which the source names them. */
static void read_receiver(char **name, const token_list *tokens, const location *at)
{
    token_range range = whole_lines_around(tokens, at->line);
    size_t place = 0;

    if (!cpool_bytes_is(called_at(at).name, "intern") ||
        count_alike(at, tokens, range, &place) != count_tokens(tokens, range, "intern"))
        return;
    for (size_t index = range.start; index < range.end; index++) {
        if (!token_is(tokens, index, "intern") || place-- != 0)
            continue;
        token_range receiver = receiver_of(tokens, index);
        if (receiver.start < receiver.end)
            take_name(name, tokens, receiver);
    }
}

const source_form *written_form(explain_context *context, const event *happened)
{
    cpool_bytes key = cpool_bytes_at(&happened->at, sizeof(const location *));
    source_form *form = map_find(&context->written, key);
    token_range range;

    if (form)
        return form;
    const token_list *tokens = tokens_at(context, happened->at, &range);
    form = map_add(&context->written, key, sizeof *form);
    if (happened->type == EVENT_INTERN) {
        form->names[0] = must_copy_string(happened->intern.receiver.name);
        if (tokens)
            read_receiver(&form->names[0], tokens, happened->at);
        return form;
    }
    form->is_unequal = guess_unequal(happened->at);
    form->names[0] = must_copy_string(happened->compare.left.name);
    form->names[1] = must_copy_string(happened->compare.right.name);
    if (tokens)
        read_comparison(form, tokens, happened);
    return form;
}

void free_written_forms(explain_context *context)
{
    for (size_t i = 0; i < context->written.count; i++) {
        source_form *form = context->written.records[i];

        free(form->names[0]);
        free(form->names[1]);
    }
    map_free(&context->written);
}
