/* Putting a reason together from a verdict, two provenances and notes. */
#include "explain/reason.h"

#include "explain/boxes.h"
#include "explain/constants.h"
#include "explain/notes.h"
#include "explain/written.h"

#include <inttypes.h>

static bool have_equal_text(const operand *left, const operand *right)
{
    return left->string && right->string &&
           cpool_text_equal(cpool_string_text(left->string->string),
                            cpool_string_text(right->string->string));
}

static const char *verdict_on_boxes(const cpool_object *left, const cpool_object *right)
{
    if (left == right)
        return "one object";
    if (class_of(left) != class_of(right))
        return "boxes of different classes";
    return boxes_are_equal(left, right) ? "equal values, two objects" : "different values";
}

static const char *verdict_of(const operand *left, const operand *right)
{
    if (left->box)
        return verdict_on_boxes(left->box, right->box);
    if (left->string == right->string)
        return "one object";
    if (left->is_null || right->is_null)
        return "one side is null";
    if (!left->string || !right->string)
        return "one side is not a String";
    return have_equal_text(left, right) ? "equal text, two objects" : "different text";
}

/* As in println("same: " + a == b), where a and b have equal text. */
static bool is_label_joined_in(explain_context *context, const operand *left, const operand *right)
{
    if (!left->string || !right->string || left->name[0] != '"' || left->route.kind != ROUTE_MADE ||
        !is_concatenated(context, left->string))
        return false;
    cpool_text whole = cpool_string_text(left->string->string);
    cpool_text end = cpool_string_text(right->string->string);
    bool is_end = end.length > 0 && end.length < whole.length;

    for (size_t i = 0; is_end && i < end.length; i++)
        is_end = cpool_text_at(end, i) == cpool_text_at(whole, whole.length - end.length + i);
    return is_end;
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
    else if (subject->box)
        add_box_provenance(&row->provenance, context, subject);
    else
        buffer_add_string(&row->provenance, subject->is_null ? "null" : "not a String");
    if (subject->string && subject->string->is_overwritten &&
        (row == why->rows || why->rows[0].string != subject->string))
        buffer_printf(&why->notes,
                      "the text of @%" PRIu64 " was overwritten through String.value\n",
                      subject->string->id);
}

static void explain_comparison(reason *why, explain_context *context, const event *happened)
{
    const source_form *written = written_form(context, happened);
    operand left = happened->compare.left;
    operand right = happened->compare.right;

    left.name = written->names[0];
    right.name = written->names[1];
    buffer_printf(&why->headline, "%s %s %s is %s", left.name,
                  written->is_unequal ? "!=" : "==", right.name,
                  happened->compare.same != written->is_unequal ? "true" : "false");
    end_claim(why, verdict_of(&left, &right));
    add_row(why, context, &left, left.route);
    add_row(why, context, &right, right.route);
    if (left.box)
        add_box_note(&why->notes, &left, &right);
    else if (have_equal_text(&left, &right)) /* otherwise no cause could have changed the result */
        add_comparison_notes(&why->notes, context, &left, &right);
    else if (is_label_joined_in(context, &left, &right))
        buffer_add_string(
            &why->notes,
            "+ binds more tightly than == and !=, so the left side is the whole concatenation\n");
}

static void explain_intern(reason *why, explain_context *context, const event *happened)
{
    operand named = happened->intern.receiver;
    const operand *receiver = &named;
    const operand *result = &happened->intern.result;
    bool is_same = receiver->string == result->string;

    named.name = written_form(context, happened)->names[0];
    buffer_printf(&why->headline, "%s.intern() returns %s", receiver->name,
                  is_same ? "its receiver" : "another object");
    if (result->route.kind == ROUTE_FOUND)
        end_claim(why, is_same ? "it is in the StringTable already"
                               : "the StringTable has that text already");
    else
        end_claim(why, is_same ? "the text was not in the StringTable, which adopts it"
                               : "the StringTable takes a copy, as Java 6 did");
    add_row(why, context, receiver, receiver->route);
    if (!is_same)
        add_row(why, context, result, (route){.kind = ROUTE_UNKNOWN});
    if (!is_same || result->route.kind != ROUTE_FOUND)
        add_intern_notes(&why->notes, context, receiver, result);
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

    if (subject->box) {
        key[0] = (uintptr_t)class_of(subject->box);
        key[1] = (uintptr_t)subject->source;
        key[2] = is_cached_box(subject->box);
        return key + OPERAND_KEY_WORDS;
    }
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
        (uintptr_t)string->entry.deciding,
        (uintptr_t)string->offered_at,
        (uintptr_t)string->made_by,
        string->is_overwritten,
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
    *next++ = first->string == second->string && first->box == second->box;
    *next = first->box ? boxes_are_equal(first->box, second->box) : have_equal_text(first, second);
    return key;
}

reason reason_for_constants(const token_list *tokens, const comparison *decided)
{
    token_range expression = {decided->left.start, decided->right.end};
    reason why = {0};

    add_tokens(&why.headline, tokens, expression);
    buffer_printf(&why.headline, " is %s", decided->result ? "true" : "false");
    end_claim(&why, "both sides are constants, so javac decided it and no comparison runs");
    if (add_why_constant(&why.notes, tokens, expression))
        buffer_add_string(&why.notes, " (JLS 15.29)\n");
    if (decided->result != decided->is_unequal)
        buffer_add_string(&why.notes,
                          "constants with equal text are one interned object (JLS 3.10.5)\n");
    return why;
}

void reason_free(reason *why)
{
    buffer_free(&why->headline);
    buffer_free(&why->notes);
    for (size_t i = 0; i < why->row_count; i++)
        buffer_free(&why->rows[i].provenance);
}
