/* Reading the tokens around an == or a !=. */
#include "source/comparisons.h"

#include "source/folding.h"

/* What binds less tightly than ==, or as tightly. */
#define LOOSER ", = ? : & | ^ ; == != ->"

/* What may keep the code after it from running, or put that into another method. */
#define CONTROL                                                                                 \
    "if else for while do switch case default catch finally assert break continue throw ? & | " \
    "-> { }"

static size_t operand_start(const token_list *tokens, size_t end)
{
    size_t start = end;

    while (start - 1 < tokens->count &&
           !token_is_among(tokens, start - 1, LOOSER " ( [ { return assert yield")) {
        start--;
        if (token_is_among(tokens, start, ") ] }") &&
            (start = matching_bracket(tokens, start)) == SIZE_MAX)
            return end;
    }
    return start;
}

static size_t operand_end(const token_list *tokens, size_t start)
{
    size_t end = start;

    for (; end < tokens->count && !token_is_among(tokens, end, LOOSER " ) ] }"); end++)
        if (token_is_among(tokens, end, "( [ {") &&
            (end = matching_bracket(tokens, end)) == SIZE_MAX)
            return start;
    return end;
}

static bool may_be_object(const token_list *tokens, token_range operand)
{
    size_t first = operand.start + token_is(tokens, operand.start, "-");
    token_kind kind = token_at(tokens, first).kind;

    return operand.end > first + 1 ||
           (operand.end > first && kind != TOKEN_NUMBER && kind != TOKEN_CHARACTER &&
            !token_is_among(tokens, first, "true false"));
}

static void evaluate(const token_list *tokens, comparison *found)
{
    buffer left = {0};
    buffer right = {0};

    found->is_constant = add_constant_string(&left, tokens, found->left) &&
                         add_constant_string(&right, tokens, found->right);
    found->result =
        cpool_bytes_equal(buffer_bytes(&left), buffer_bytes(&right)) != found->is_unequal;
    buffer_free(&left);
    buffer_free(&right);
}

bool next_comparison(const token_list *tokens, token_range *range, comparison *found)
{
    while (range->start < range->end) {
        size_t sign = range->start++;

        if (!token_is_among(tokens, sign, "== !=") || token_is(tokens, sign + 1, "null"))
            continue;
        *found = (comparison){.left = {operand_start(tokens, sign), sign},
                              .right = {sign + 1, operand_end(tokens, sign + 1)},
                              .is_unequal = token_is(tokens, sign, "!=")};
        if (may_be_object(tokens, found->left) && may_be_object(tokens, found->right)) {
            evaluate(tokens, found);
            return true;
        }
    }
    return false;
}

token_range receiver_of(const token_list *tokens, size_t call)
{
    size_t start = call;

    while (token_is(tokens, start - 1, ".")) {
        start--;
        while (token_is_among(tokens, start - 1, ") ]") && !token_is_among(tokens, start, "( )"))
            if ((start = matching_bracket(tokens, start - 1)) == SIZE_MAX)
                return (token_range){0};
        token_kind kind = token_at(tokens, start - 1).kind;
        if (kind == TOKEN_STRING ||
            (kind == TOKEN_WORD &&
             !token_is_among(tokens, start - 1, "return else do yield assert")))
            start--;
    }
    start -= token_is(tokens, start - 1, "new");
    return start < call && !token_is(tokens, start, ".") && !token_is(tokens, start - 1, ">")
               ? (token_range){start, call - 1}
               : (token_range){0};
}

/* With the parentheses around it, but not those of a call or a statement. */
static token_range extent_of(const token_list *tokens, const comparison *found)
{
    token_range range = {found->left.start, found->right.end};

    while (token_is(tokens, range.start - 1, "(") && token_is(tokens, range.end, ")") &&
           (token_at(tokens, range.start - 2).kind != TOKEN_WORD ||
            token_is(tokens, range.start - 2, "return")))
        range = (token_range){range.start - 1, range.end + 1};
    return range;
}

bool is_used_as_value(const token_list *tokens, const comparison *found)
{
    token_range range = extent_of(tokens, found);

    return token_is_among(tokens, range.start - 1, "( , = + ? : { -> return") &&
           token_is_among(tokens, range.end, ") , ; + : }") &&
           !token_is_among(tokens, range.start - 2, "if while");
}

/* The index after a block or a plain statement; SIZE_MAX for a statement that has parts. */
static size_t after_statement(const token_list *tokens, size_t index)
{
    if (token_is(tokens, index, "{"))
        index = matching_bracket(tokens, index);
    else
        for (; index < tokens->count && !token_is(tokens, index, ";"); index++)
            if (token_is_among(tokens, index, "if for while do {"))
                return SIZE_MAX;
    return index < tokens->count ? index + 1 : SIZE_MAX;
}

/* Where an `if` with this result goes on, provided that nothing else leads there. */
static size_t branch_taken(const token_list *tokens, size_t keyword, size_t body, bool result)
{
    size_t next = result ? body : after_statement(tokens, body);

    if (!result && token_is(tokens, next, "else"))
        next++;
    else if (!result && !ends_statement(tokens, keyword - 1))
        return SIZE_MAX;
    while (token_is(tokens, next, "{"))
        next++;
    return token_is_among(tokens, next, "} ; case default for while do") ? SIZE_MAX : next;
}

/* Whether the lines may hold code of another method too. */
static bool nests_method(const token_list *tokens, token_range range)
{
    return count_tokens(tokens, range, "-> class") > 0 ||
           (count_tokens(tokens, range, "new") > 0 && token_is(tokens, range.end - 1, "{") &&
            !token_is(tokens, range.start, "if"));
}

static size_t statement_after_test(const token_list *tokens, token_range test, bool result)
{
    size_t keyword = test.start - 2;
    size_t first = keyword;

    if (token_is(tokens, first - 1, "else"))
        first -= token_is(tokens, first - 2, "}") ? 2 : 1;
    size_t taken = branch_taken(tokens, keyword, test.end + 1, result);
    if (taken >= tokens->count)
        return SIZE_MAX;
    token_range lines = whole_lines_around(tokens, tokens->items[taken].line);
    return lines.start >= first && !nests_method(tokens, (token_range){taken, lines.end})
               ? taken
               : SIZE_MAX;
}

size_t statement_reached_with(const token_list *tokens, const comparison *found)
{
    token_range range = extent_of(tokens, found);

    if (token_is(tokens, range.start - 2, "if") && token_is(tokens, range.end, ")"))
        return statement_after_test(tokens, range, found->result);

    token_range lines = whole_lines_around(tokens, tokens->items[range.start].line);
    token_range before = {lines.start + token_is(tokens, lines.start, "if"), range.start};
    bool is_plain =
        count_tokens(tokens, before, CONTROL) == 0 &&
        (before.start == lines.start || matching_bracket(tokens, before.start) >= range.end);
    return is_plain && !nests_method(tokens, lines) ? lines.start : SIZE_MAX;
}
