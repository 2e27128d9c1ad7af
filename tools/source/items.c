/* Tells declarations from statements by their first few tokens. Judging them is left to javac. */
#include "source/items.h"

#include "classfile/base/text.h"
#include "support/memory.h"

#define MEMBER_MODIFIERS "public protected private static volatile transient"
#define MODIFIERS MEMBER_MODIFIERS " final abstract strictfp native synchronized sealed"

enum {
    LONGEST_TYPE = 200 /* in tokens; it keeps a long chain of a < b < c from quadratic time */
};

bool token_among(const token_list *tokens, size_t index, const char *words)
{
    return cpool_has_word(cpool_bytes_of(words), " ", token_at(tokens, index).text);
}

static bool is_word(const token_list *tokens, size_t index)
{
    return token_at(tokens, index).kind == TOKEN_WORD;
}

size_t skip_group(const token_list *tokens, size_t index)
{
    size_t depth = 0;

    do {
        if (token_among(tokens, index, "( [ {"))
            depth++;
        else if (depth > 0 && token_among(tokens, index, ") ] }"))
            depth--;
    } while (++index < tokens->count && depth > 0);
    return index;
}

static size_t skip_modifiers(const token_list *tokens, size_t index)
{
    for (;;) {
        if (token_is(tokens, index, "@") && !token_is(tokens, index + 1, "interface")) {
            for (index += 2; token_is(tokens, index, ".");)
                index += 2;
            if (token_is(tokens, index, "("))
                index = skip_group(tokens, index);
        } else if (token_among(tokens, index, MODIFIERS) && !token_is(tokens, index + 1, "(")) {
            index++;
        } else {
            return index;
        }
    }
}

/* Stays at `start` unless type arguments or parameters begin there. */
static size_t skip_angle_brackets(const token_list *tokens, size_t start)
{
    size_t depth = 0;

    for (size_t index = start; token_is(tokens, start, "<") && index < start + LONGEST_TYPE;) {
        if (!is_word(tokens, index) && !token_among(tokens, index, "< > , . ? & [ ]"))
            break;
        depth += token_is(tokens, index, "<");
        depth -= token_is(tokens, index++, ">");
        if (depth == 0)
            return index;
    }
    return start;
}

size_t declared_name_at(const token_list *tokens, size_t index)
{
    size_t limit = index + LONGEST_TYPE;

    if (!is_word(tokens, index) ||
        token_among(tokens, index, "assert break case continue do else new return throw yield"))
        return 0;
    index = skip_angle_brackets(tokens, index + 1);
    while (index < limit && token_is(tokens, index, ".") && is_word(tokens, index + 1))
        index = skip_angle_brackets(tokens, index + 2);
    while (token_is(tokens, index, "[") && token_is(tokens, index + 1, "]"))
        index += 2;
    if (token_is(tokens, index, ".") && token_is(tokens, index + 1, "."))
        index += strlen("...");
    return is_word(tokens, index) && token_among(tokens, index + 1, "= ; , : [ ( )") ? index : 0;
}

static bool declares_class(const token_list *tokens, size_t index)
{
    if (token_is(tokens, index, "record"))
        return is_word(tokens, index + 1) && token_among(tokens, index + 2, "( <");
    return token_among(tokens, index, "class interface enum") && !token_is(tokens, index - 1, ".");
}

bool has_modifier(const token_list *tokens, const source_item *item, const char *modifier)
{
    return count_tokens(tokens, (token_range){item->range.start, item->after_modifiers}, modifier);
}

static item_kind kind_by_its_start(const token_list *tokens, const source_item *item)
{
    size_t start = item->range.start;
    bool is_member = false;

    for (size_t index = start; index < item->after_modifiers; index++)
        is_member |= token_among(tokens, index, MEMBER_MODIFIERS);
    if (token_is(tokens, item->after_modifiers, "package"))
        return ITEM_PACKAGE;
    if (token_is(tokens, start, "import"))
        return ITEM_IMPORT;
    if (token_is(tokens, start, ";"))
        return ITEM_EMPTY;
    if (item->name != 0 && token_is(tokens, item->name + 1, "("))
        return ITEM_METHOD;
    if (is_member)
        return ITEM_FIELD;
    return item->name != 0 ? ITEM_VARIABLE : ITEM_STATEMENT;
}

static source_item read_item(const token_list *tokens, size_t start)
{
    source_item item = {.range = {start, start}, .after_modifiers = skip_modifiers(tokens, start)};
    bool has_initializer = false;
    bool has_ended = false;

    item.name = declared_name_at(tokens, skip_angle_brackets(tokens, item.after_modifiers));
    item.kind = kind_by_its_start(tokens, &item);
    while (!has_ended && item.range.end < tokens->count) {
        size_t index = item.range.end;
        bool is_stray = token_among(tokens, index, ") ] }");

        has_initializer |= token_is(tokens, index, "=");
        if (is_stray) {
            item.kind = ITEM_STRAY;
        } else if (item.kind > ITEM_CLASS && declares_class(tokens, index)) {
            item.kind = ITEM_CLASS;
            item.name = index + 1;
        }
        has_ended = is_stray || token_is(tokens, index, ";") ||
                    (token_is(tokens, index, "{") && !has_initializer);
        item.range.end = skip_group(tokens, index);
    }
    return item;
}

source_items split_into_items(const token_list *tokens)
{
    source_items list = {0};

    for (size_t index = 0; index < tokens->count; index = list.items[list.count - 1].range.end)
        ARRAY_PUSH(list.items, list.count, list.capacity, read_item(tokens, index));
    return list;
}
