/* Declarations, recognised by the tokens on either side of the name. */
#include "source/declarations.h"

static bool declares(const token_list *tokens, size_t index, cpool_bytes name)
{
    if (!cpool_bytes_equal(token_at(tokens, index).text, name) || token_is(tokens, index + 1, "("))
        return false;
    if (token_is(tokens, index - 1, ","))
        return token_is(tokens, index + 1, "=");
    return token_is(tokens, index - 1, "]") ||
           (token_at(tokens, index - 1).kind == TOKEN_WORD &&
            !token_is_among(tokens, index - 1, "return case else do assert yield throw"));
}

/* The arrow of the lambda that has this name as a parameter, or SIZE_MAX. */
static size_t arrow_after(const token_list *tokens, size_t index)
{
    if (token_is(tokens, index + 1, "->"))
        return token_is(tokens, index - 1, "case") ? SIZE_MAX : index + 1;
    while (token_is(tokens, index + 1, ","))
        index += 2;
    return token_is(tokens, index + 1, ")") && token_is(tokens, index + 2, "->") ? index + 2
                                                                                 : SIZE_MAX;
}

/* The nearest declaration in an enclosing block, or SIZE_MAX. */
static size_t declaration_in_scope(const token_list *tokens, size_t use)
{
    cpool_bytes name = tokens->items[use].text;
    size_t closed_blocks = 0;
    bool in_closed_header = false; /* its parameters have gone with the block */
    bool in_closed_statement = false;

    for (size_t index = use; index-- > 0;) {
        if (token_is(tokens, index, "}")) {
            closed_blocks++;
        } else if (closed_blocks > 0) {
            closed_blocks -= token_is(tokens, index, "{");
            in_closed_header = in_closed_statement = true;
        } else if (ends_statement(tokens, index)) {
            in_closed_header = false;
            in_closed_statement = token_is(tokens, index, ";");
        } else if (declares(tokens, index, name)) {
            if (!(in_closed_header && token_is_among(tokens, index + 1, ", ) :")))
                return index;
        } else if (!in_closed_statement && cpool_bytes_equal(tokens->items[index].text, name) &&
                   arrow_after(tokens, index) != SIZE_MAX) {
            return index;
        }
    }
    return SIZE_MAX;
}

/* For a field further down, or of another class: the file's only declaration, or SIZE_MAX. */
static size_t only_declaration(const token_list *tokens, size_t use)
{
    size_t found = SIZE_MAX;

    for (size_t index = 0; index < tokens->count; index++) {
        if (!declares(tokens, index, tokens->items[use].text))
            continue;
        if (found != SIZE_MAX)
            return SIZE_MAX;
        found = index;
    }
    return found;
}

static size_t statement_start(const token_list *tokens, size_t index)
{
    while (!ends_statement(tokens, index - 1))
        index--;
    return index;
}

/* The index of the name of the class or interface whose body directly holds the token, or SIZE_MAX.
 */
static size_t enclosing_type(const token_list *tokens, size_t index)
{
    while (index < tokens->count && !token_is(tokens, index, "{")) {
        if (token_is(tokens, index, "}") && (index = matching_bracket(tokens, index)) == SIZE_MAX)
            break;
        index--;
    }
    for (; index < tokens->count && !ends_statement(tokens, index - 1); index--)
        if (token_is_among(tokens, index - 1, "class interface enum") &&
            !token_is(tokens, index - 2, "."))
            return index;
    return SIZE_MAX;
}

size_t declaration_of(const token_list *tokens, size_t use)
{
    bool is_qualified = token_is(tokens, use - 1, ".");
    size_t found = is_qualified ? SIZE_MAX : declaration_in_scope(tokens, use);

    if (found != SIZE_MAX)
        return found;
    found = only_declaration(tokens, use);

    /* Otherwise the name may be one that another file declares. */
    cpool_bytes owner = token_at(tokens, enclosing_type(tokens, found)).text;
    return owner.data && (!is_qualified || cpool_bytes_equal(owner, token_at(tokens, use - 2).text))
               ? found
               : SIZE_MAX;
}

size_t declared_type(const token_list *tokens, size_t declaration)
{
    if (!token_is(tokens, declaration - 1, ","))
        return declaration - 1;
    size_t first = statement_start(tokens, declaration);
    while (first < declaration && !token_is_among(tokens, first + 1, "= ,"))
        first++;
    return first - 1;
}

bool is_declared_final(const token_list *tokens, size_t declaration)
{
    size_t type = declared_type(tokens, declaration);

    if (type >= tokens->count)
        return false;
    return count_tokens(tokens, (token_range){statement_start(tokens, type), type}, "final") > 0 ||
           token_is(tokens, enclosing_type(tokens, declaration) - 1, "interface");
}
