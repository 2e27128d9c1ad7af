/* Finding the instruction that runs just when a constant comparison would have. */
#include "explain/decided.h"

#include "classfile/code/recipe.h"
#include "source/comparisons.h"
#include "support/memory.h"

#include <stdlib.h>

typedef struct search {
    explain_context *context;
    const vm_method *method;
    const token_list *tokens;
    const int32_t *lines; /* by pc */
    comparison sought;
    token_range range; /* whole lines, in whose code it looks */
} search;

static void watch(const search *work, unsigned pc)
{
    const location *place = recorder_watch(work->context->events, work->method, pc);
    cpool_bytes key = cpool_bytes_at(&place, sizeof(const location *));
    decided_comparison **end = map_find(&work->context->decided, key);

    if (!end)
        end = map_add(&work->context->decided, key, ITEM_SIZE(end));
    while (*end)
        end = &(*end)->next;
    decided_comparison *added = *end = must_allocate_zeroed(1, sizeof *added);
    added->at = *place;
    added->at.line = work->tokens->items[work->sought.left.end].line;
    added->at.label = label_of(&added->at);
    added->why = reason_for_constants(work->tokens, &work->sought);
}

static bool is_in_range(const search *work, size_t pc)
{
    return work->lines[pc] >= work->tokens->items[work->range.start].line &&
           work->lines[pc] <= work->tokens->items[work->range.end - 1].line;
}

static bool mentions(cpool_bytes text, bool result)
{
    for (size_t i = 0; i < text.size; i++)
        if (cpool_bytes_starts_with(cpool_bytes_slice(text, i, text.size),
                                    result ? "true" : "false"))
            return true;
    return false;
}

/* Counts what would compile to the same constant as the result; `place` is the result's own. */
static size_t count_in_source(const search *work, size_t *place)
{
    bool result = work->sought.result;
    buffer text = {0};
    size_t count = 0;

    for (size_t index = work->range.start; index < work->range.end; index++) {
        comparison other;

        if (next_comparison(work->tokens, &(token_range){index, index + 1}, &other)) {
            if (index == work->sought.left.end)
                *place = count;
            count += other.is_constant && other.result == result &&
                     is_used_as_value(work->tokens, &other);
        }
        text.size = 0;
        count += !token_is(work->tokens, index - 1, ".") &&
                 add_constant_term(&text, work->tokens, index) &&
                 (mentions(buffer_bytes(&text), result) ||
                  cpool_bytes_is(buffer_bytes(&text), result ? "1" : "0"));
    }
    buffer_free(&text);
    return count;
}

/* javac pushes 0 and 1 of its own accord: for varargs, for ++, and as the outcome of a test. */
static bool is_compilers_own(const search *work, const cpool_instruction *before,
                             const cpool_instruction *at)
{
    cpool_instruction next = cpool_instruction_at(work->method->code.bytecode, at->pc + at->size);
    const cpool_instruction *jump = at->opcode == CPOOL_OP_ICONST_1 ? &next : before;

    if (before->opcode == CPOOL_OP_DUP || next.opcode == CPOOL_OP_ANEWARRAY ||
        next.opcode == CPOOL_OP_NEWARRAY || next.opcode == CPOOL_OP_IADD ||
        next.opcode == CPOOL_OP_ISUB)
        return true;
    return jump->opcode == CPOOL_OP_GOTO && jump->target == (int32_t)(jump->pc + jump->size + 1) &&
           count_tokens(work->tokens, work->range, "?") == 0;
}

static bool pushes_result(const search *work, const cpool_instruction *before,
                          const cpool_instruction *at)
{
    const cpool_classfile *file = work->method->owner->file;
    bool result = work->sought.result;
    recipe pieces;

    if (at->opcode == (result ? CPOOL_OP_ICONST_1 : CPOOL_OP_ICONST_0))
        return !is_compilers_own(work, before, at);
    if (at->opcode == CPOOL_OP_INVOKEDYNAMIC)
        return cpool_recipe_open(&pieces, file, at->constant) && mentions(pieces.text, result);
    return mentions(cpool_constant_string(file, at->constant), result);
}

/* The result is known by its place among its like, if source and code have as many of them. */
static bool watch_result(const search *work)
{
    size_t place = 0;
    size_t expected = count_in_source(work, &place);
    size_t count = 0;
    unsigned found = 0;
    cpool_instruction before = {0};

    for (cpool_instruction at;
         cpool_instruction_decode(work->method->code.bytecode, before.pc + before.size, &at);
         before = at)
        if (is_in_range(work, at.pc) && pushes_result(work, &before, &at) && count++ == place)
            found = at.pc;
    if (count == expected)
        watch(work, found);
    return count == expected;
}

/* The code of a finally block is there several times, and starts alike each time. */
static void watch_start(const search *work)
{
    cpool_instruction first = {0};
    cpool_instruction at;
    bool was_in_range = false;

    for (size_t pc = 0; cpool_instruction_decode(work->method->code.bytecode, pc, &at);
         pc += at.size) {
        bool is_entry = is_in_range(work, pc) && !was_in_range;

        was_in_range = is_in_range(work, pc);
        if (is_entry && first.size == 0)
            first = at;
        if (is_entry && at.opcode == first.opcode && at.constant == first.constant)
            watch(work, at.pc);
    }
}

static void watch_comparison(search *work)
{
    const token_list *tokens = work->tokens;

    work->range = whole_lines_around(tokens, tokens->items[work->sought.left.end].line);
    if (is_used_as_value(tokens, &work->sought) && watch_result(work))
        return;
    size_t statement = statement_reached_with(tokens, &work->sought);
    if (statement != SIZE_MAX) {
        work->range = whole_lines_around(tokens, tokens->items[statement].line);
        watch_start(work);
    }
}

/* From the end of the method before it, since an `if` that javac decided has no line in the code.
 */
static token_range tokens_of_method(const search *work)
{
    int32_t first = INT32_MAX;
    int32_t last = CPOOL_NO_LINE;

    for (size_t pc = 0; pc < work->method->code.bytecode.size; pc++) {
        int32_t line = work->lines[pc];

        first = line > 0 && line < first ? line : first;
        last = line > last ? line : last;
    }
    if (last < first)
        return (token_range){0};
    token_range range = {statements_on(work->tokens, first).start,
                         statements_on(work->tokens, last).end};
    while (range.start > 0 &&
           !token_is_among(work->tokens, range.start - 1, "class void static public private"))
        range.start--;
    return range;
}

void watch_decided_comparisons(explain_context *context, const vm_method *method)
{
    const source_file *source = source_of(context->sources, method->owner->file);

    if (!source)
        return;
    int32_t *lines = must_allocate_zeroed(method->code.bytecode.size, sizeof *lines);
    search work = {.context = context, .method = method, .tokens = &source->tokens, .lines = lines};

    cpool_code_lines(method->owner->file, &method->code, lines);
    for (token_range rest = tokens_of_method(&work);
         next_comparison(work.tokens, &rest, &work.sought);)
        if (work.sought.is_constant)
            watch_comparison(&work);
    free(lines);
}

const decided_comparison *decided_at(const explain_context *context, const location *at)
{
    decided_comparison **first =
        map_find(&context->decided, cpool_bytes_at(&at, sizeof(const location *)));

    return *first;
}

void free_decided_comparisons(explain_context *context)
{
    for (size_t i = 0; i < context->decided.count; i++) {
        decided_comparison **first = context->decided.records[i];

        while (*first) {
            decided_comparison *freed = *first;

            *first = freed->next;
            reason_free(&freed->why);
            free(freed->at.label);
            free(freed);
        }
    }
    map_free(&context->decided);
}
