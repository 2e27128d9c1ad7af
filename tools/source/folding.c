/* Evaluating constant expressions in the source. */
#include "source/folding.h"

#include "source/declarations.h"
#include "support/escape.h"

#include <ctype.h>

enum {
    MOST_STEPS = 500, /* for one expression, with the variables it names; bounds the recursion */
    LONGEST_VALUE = 65535,
    MOST_DIGITS = 9,
    UNICODE_DIGITS = 4,
    LONGEST_QUOTATION = 72
};

typedef enum {
    CONSTANT_STRING,
    CONSTANT_INTEGER,
    CONSTANT_CHARACTER,
    CONSTANT_BOOLEAN
} constant_type;

/* Its text, as concatenation would give it, ends the evaluator's `text` from `start` on. */
typedef struct constant {
    constant_type type;
    size_t start;
    int64_t number;
} constant;

typedef struct evaluator {
    const token_list *tokens;
    buffer text; /* modified UTF-8 */
    unsigned steps_left;
} evaluator;

static bool evaluate_sum(evaluator *state, size_t *index, constant *value);

static bool is_punctuation(const token_list *tokens, size_t index, const char *characters)
{
    token found = token_at(tokens, index);
    return found.kind == TOKEN_OTHER && found.text.size == 1 && found.text.data[0] &&
           strchr(characters, found.text.data[0]);
}

/* `text` follows a backslash. Returns how much of it the escape takes, or 0 if we do not know it.
 */
static size_t read_escape(cpool_bytes text, uint16_t *unit)
{
    static const char letters[] = "btnfrs\"'\\";
    static const char meanings[] = "\b\t\n\f\r \"'\\";
    const char *letter = text.size > 0 && text.data[0] ? strchr(letters, text.data[0]) : NULL;

    if (letter) {
        *unit = (uint16_t)meanings[letter - letters];
        return 1;
    }
    if (text.size <= UNICODE_DIGITS || text.data[0] != 'u')
        return 0;
    *unit = 0;
    for (size_t i = 1; i <= UNICODE_DIGITS; i++) {
        int digit = tolower(text.data[i]);
        if (!isxdigit(digit))
            return 0;
        *unit = (uint16_t)(*unit * 16 + (isdigit(digit) ? digit - '0' : digit - 'a' + 10));
    }
    /* Java reads this one before the literal, so it starts another escape. */
    return *unit == '\\' ? 0 : 1 + UNICODE_DIGITS;
}

static bool add_literal(buffer *out, cpool_bytes literal)
{
    size_t end = literal.size - 1;

    for (size_t offset = 1; offset < end;) {
        const uint8_t *backslash = memchr(literal.data + offset, '\\', end - offset);
        size_t plain_end = backslash ? (size_t)(backslash - literal.data) : end;
        uint16_t unit;

        add_mutf8(out, from_utf8(cpool_bytes_slice(literal, offset, plain_end)));
        if (!backslash)
            break;
        size_t size = read_escape(cpool_bytes_slice(literal, plain_end + 1, end), &unit);
        if (size == 0)
            return false;
        add_mutf8(out, from_utf16(&unit, 1));
        offset = plain_end + 1 + size;
    }
    return true;
}

static bool read_decimal(cpool_bytes digits, int64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < digits.size; i++) {
        if (!isdigit(digits.data[i]) || i == MOST_DIGITS)
            return false;
        *number = *number * 10 + (digits.data[i] - '0');
    }
    return digits.size == 1 || digits.data[0] != '0';
}

/* Whether the declaration is of a type that keeps such a value as it is. */
static bool keeps_constant(const token_list *tokens, size_t declaration, constant_type type)
{
    static const char *const type_names[] = {"String", "int", "char", "boolean"};
    size_t declared = declared_type(tokens, declaration);

    return token_is(tokens, declared, type_names[type]) || token_is(tokens, declared, "var");
}

static bool evaluate_initializer(evaluator *state, size_t declaration, constant *value)
{
    size_t index = declaration + 2;

    return token_is(state->tokens, declaration + 1, "=") && evaluate_sum(state, &index, value) &&
           is_punctuation(state->tokens, index, ",;") &&
           keeps_constant(state->tokens, declaration, value->type);
}

static bool evaluate_name(evaluator *state, size_t *index, constant *value)
{
    const token_list *tokens = state->tokens;

    /* Only a class may qualify a constant, and we know classes by their capital. */
    while (isupper(tokens->items[*index].text.data[0]) && token_is(tokens, *index + 1, ".") &&
           token_at(tokens, *index + 2).kind == TOKEN_WORD)
        *index += 2;
    size_t use = (*index)++;
    if (token_is_among(tokens, *index, "( . [") || token_at(tokens, *index).kind == TOKEN_WORD)
        return false;
    size_t declaration = declaration_of(tokens, use);
    return declaration != SIZE_MAX && evaluate_initializer(state, declaration, value) &&
           is_declared_final(tokens, declaration);
}

static bool evaluate_term(evaluator *state, size_t *index, constant *value)
{
    token first = token_at(state->tokens, *index);
    bool is_truth = cpool_bytes_is(first.text, "true") || cpool_bytes_is(first.text, "false");

    if (state->steps_left == 0 || state->text.size > LONGEST_VALUE)
        return false;
    state->steps_left--;
    *value = (constant){.start = state->text.size};
    if (first.kind == TOKEN_WORD && !is_truth)
        return evaluate_name(state, index, value);
    ++*index;
    if (first.kind == TOKEN_STRING || first.kind == TOKEN_CHARACTER) {
        value->type = first.kind == TOKEN_STRING ? CONSTANT_STRING : CONSTANT_CHARACTER;
        return add_literal(&state->text, first.text);
    }
    if (is_truth || first.kind == TOKEN_NUMBER) {
        value->type = is_truth ? CONSTANT_BOOLEAN : CONSTANT_INTEGER;
        buffer_add_bytes(&state->text, first.text);
        return is_truth || read_decimal(first.text, &value->number);
    }
    return cpool_bytes_is(first.text, "(") && evaluate_sum(state, index, value) &&
           token_is(state->tokens, (*index)++, ")");
}

static bool add_constants(evaluator *state, constant *sum, constant term)
{
    if (sum->type == CONSTANT_STRING || term.type == CONSTANT_STRING) {
        sum->type = CONSTANT_STRING;
        return true;
    }
    sum->number += term.number;
    state->text.size = sum->start;
    buffer_add_signed(&state->text, sum->number);
    return sum->type == CONSTANT_INTEGER && term.type == CONSTANT_INTEGER &&
           sum->number <= INT32_MAX;
}

static bool evaluate_sum(evaluator *state, size_t *index, constant *value)
{
    if (!evaluate_term(state, index, value))
        return false;
    while (token_is(state->tokens, *index, "+")) {
        constant term;

        ++*index;
        if (!evaluate_term(state, index, &term) || !add_constants(state, value, term))
            return false;
    }
    return !is_punctuation(state->tokens, *index, "-*/%.([<>=");
}

/* False where what precedes binds the token more tightly than + does, or declares it. */
static bool starts_expression(const token_list *tokens, size_t index)
{
    return is_punctuation(tokens, index - 1, "(,=?:&|{[") ||
           token_is(tokens, index - 1, "return") || token_is(tokens, index - 1, "->") ||
           token_is(tokens, index - 1, "==") || token_is(tokens, index - 1, "!=");
}

/* Appends the string's text to the evaluator's. */
static bool evaluate_string(evaluator *state, size_t *index)
{
    constant value;

    state->steps_left = MOST_STEPS;
    return starts_expression(state->tokens, *index) && evaluate_sum(state, index, &value) &&
           value.type == CONSTANT_STRING;
}

static bool is_plain_literal(const token_list *tokens, token_range range)
{
    while (token_is(tokens, range.start, "(") && token_is(tokens, range.end - 1, ")"))
        range = (token_range){range.start + 1, range.end - 1};
    return range.end == range.start + 1 && tokens->items[range.start].kind == TOKEN_STRING;
}

bool find_folded_string(const token_list *tokens, token_range range, cpool_bytes value,
                        token_range *expression)
{
    evaluator state = {.tokens = tokens};
    bool found = false;

    for (size_t start = range.start; start < range.end && !found; start++) {
        *expression = (token_range){start, start};
        state.text.size = 0;
        found = evaluate_string(&state, &expression->end) &&
                cpool_bytes_equal(buffer_bytes(&state.text), value) &&
                !is_plain_literal(tokens, *expression);
    }
    buffer_free(&state.text);
    return found;
}

bool add_constant_string(buffer *out, const token_list *tokens, token_range expression)
{
    evaluator state = {.tokens = tokens, .steps_left = MOST_STEPS};
    size_t index = expression.start;
    constant value;
    bool is_string = evaluate_sum(&state, &index, &value) && index == expression.end &&
                     value.type == CONSTANT_STRING;

    buffer_add_bytes(out, buffer_bytes(&state.text));
    buffer_free(&state.text);
    return is_string;
}

bool add_constant_term(buffer *out, const token_list *tokens, size_t index)
{
    evaluator state = {.tokens = tokens, .steps_left = MOST_STEPS};
    constant value;
    bool is_constant =
        token_at(tokens, index).kind != TOKEN_OTHER && evaluate_term(&state, &index, &value);

    buffer_add_bytes(out, buffer_bytes(&state.text));
    buffer_free(&state.text);
    return is_constant;
}

bool has_constant_initializer(const token_list *tokens, size_t declaration)
{
    evaluator state = {.tokens = tokens, .steps_left = MOST_STEPS};
    constant value;
    bool is_constant = evaluate_initializer(&state, declaration, &value);

    buffer_free(&state.text);
    return is_constant;
}

void add_tokens(buffer *out, const token_list *tokens, token_range range)
{
    size_t start = out->size;

    for (size_t index = range.start; index < range.end; index++) {
        cpool_bytes previous = token_at(tokens, index - 1).text;
        cpool_bytes text = tokens->items[index].text;

        if (index > range.start && previous.data + previous.size != text.data)
            buffer_add_char(out, ' ');
        if (out->size - start + text.size > LONGEST_QUOTATION) {
            buffer_add_string(out, "...");
            return;
        }
        add_escaped(out, from_utf8(text));
    }
}
