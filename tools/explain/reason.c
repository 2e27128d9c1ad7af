/* Putting a reason together from a verdict, two provenances and notes. */
#include "explain/reason.h"

#include "explain/notes.h"

static bool have_equal_text(const operand *left, const operand *right)
{
    return left->string && right->string &&
           cpool_text_equal(cpool_string_text(left->string->string),
                            cpool_string_text(right->string->string));
}

/* A class file has only a jump. javac jumps on the opposite of the test, except to loop back. */
static bool was_written_unequal(explain_context *context, const location *at)
{
    const cpool_instruction *jump = &at->instruction;
    token_range range;
    const token_list *tokens = tokens_at(context, at, &range);

    if (tokens) {
        bool has_unequal = count_tokens(tokens, range, "!=") > 0;
        if (has_unequal != (count_tokens(tokens, range, "==") > 0))
            return has_unequal;
    }
    return (jump->opcode == CPOOL_OP_IF_ACMPEQ) == (jump->target > (int32_t)jump->pc);
}

static const char *verdict_of(const operand *left, const operand *right)
{
    if (left->string == right->string)
        return "one object";
    if (left->is_null || right->is_null)
        return "one side is null";
    if (!left->string || !right->string)
        return "one side is not a String";
    return have_equal_text(left, right) ? "equal text, two objects" : "different text";
}

static void end_claim(reason *why, const char *verdict)
{
    why->claim_size = why->headline.size;
    buffer_printf(&why->headline, ": %s", verdict);
}

static void add_row(reason *why, explain_context *context, const operand *subject, route taken)
{
    reason_row *row = &why->rows[why->row_count++];

    *row = (reason_row){.name = subject->name, .string = subject->string};
    if (subject->string)
        add_provenance(&row->provenance, context, subject->string, taken);
    else
        buffer_add_string(&row->provenance, subject->is_null ? "null" : "not a String");
}

static void explain_comparison(reason *why, explain_context *context, const event *happened)
{
    const operand *left = &happened->compare.left;
    const operand *right = &happened->compare.right;
    bool is_unequal = was_written_unequal(context, happened->at);

    buffer_printf(&why->headline, "%s %s %s is %s", left->name,
                  is_unequal ? "!=" : "==", right->name,
                  happened->compare.same != is_unequal ? "true" : "false");
    end_claim(why, verdict_of(left, right));
    add_row(why, context, left, left->route);
    add_row(why, context, right, right->route);
    if (have_equal_text(left, right)) { /* otherwise no cause could have changed the result */
        add_notes(&why->notes, context, left);
        add_notes(&why->notes, context, right);
    }
}

static void explain_intern(reason *why, explain_context *context, const event *happened)
{
    const operand *receiver = &happened->intern.receiver;
    const operand *result = &happened->intern.result;
    bool is_same = receiver->string == result->string;

    buffer_printf(&why->headline, "%s.intern() returns %s", receiver->name,
                  is_same ? "its receiver" : "another object");
    if (result->route.kind == ROUTE_FOUND)
        end_claim(why, is_same ? "it is in the StringTable already"
                               : "the StringTable has that text already");
    else
        end_claim(why, is_same ? "the text was not in the StringTable, which adopts it"
                               : "the StringTable takes a copy (--intern-copies)");
    add_row(why, context, receiver, receiver->route);
    if (!is_same)
        add_row(why, context, result, (route){.kind = ROUTE_UNKNOWN});
    add_notes(&why->notes, context, result);
}

reason reason_for(explain_context *context, const event *happened)
{
    reason why = {0};

    context->here = happened->at;
    if (happened->type == EVENT_COMPARE)
        explain_comparison(&why, context, happened);
    else
        explain_intern(&why, context, happened);
    return why;
}

static uintptr_t *add_to_key(uintptr_t *key, const operand *subject)
{
    const string_facts *string = subject->string;

    if (!string) {
        *key = subject->is_null;
        return key + OPERAND_KEY_WORDS;
    }
    const route *taken = subject->route.kind == ROUTE_UNKNOWN ? &string->returned : &subject->route;
    const uintptr_t words[OPERAND_KEY_WORDS] = {
        subject->route.kind,
        taken->kind,
        (uintptr_t)taken->at,
        (uintptr_t)taken->rule,
        string->origin,
        (uintptr_t)string->made_at,
        (uintptr_t)string->made_by_rule,
        string->entry.present,
        string->entry.cause,
        string->entry.startup,
        string->entry.index,
        (uintptr_t)string->entry.at,
        string->entry.dropped_id != 0,
    };
    memcpy(key, words, sizeof words);
    return key + OPERAND_KEY_WORDS;
}

reason_key reason_key_of(const event *happened)
{
    bool compares = happened->type == EVENT_COMPARE;
    const operand *first = compares ? &happened->compare.left : &happened->intern.receiver;
    const operand *second = compares ? &happened->compare.right : &happened->intern.result;
    reason_key key = {{0}};
    uintptr_t *next = add_to_key(add_to_key(key.words, first), second);

    *next++ = (uintptr_t)happened->at;
    *next++ = first->string == second->string;
    *next = have_equal_text(first, second);
    return key;
}

void find_folded_comparisons(explain_context *context, const location *at,
                             void (*show)(void *listener, const location *at, const reason *why),
                             void *listener)
{
    token_range range;
    folded_comparison found;
    const token_list *tokens = tokens_at(context, at, &range);

    if (!tokens || count_tokens(tokens, range, "==") + count_tokens(tokens, range, "!=") == 0)
        return;
    while (next_folded_comparison(tokens, &range, &found)) {
        const token *first = &tokens->items[found.expression.start];
        cpool_bytes key = cpool_bytes_at(&first, sizeof(const token *));
        reason why = {0};

        if (map_find(&context->foldings_shown, key))
            continue;
        (void)map_add(&context->foldings_shown, key, 0);
        add_tokens(&why.headline, tokens, found.expression);
        buffer_printf(&why.headline, " is %s", found.result ? "true" : "false");
        end_claim(&why, "both sides are constants, so javac decided it and no comparison runs");
        show(listener, at, &why);
        reason_free(&why);
    }
}

void reason_free(reason *why)
{
    buffer_free(&why->headline);
    buffer_free(&why->notes);
    for (size_t i = 0; i < why->row_count; i++)
        buffer_free(&why->rows[i].provenance);
}
