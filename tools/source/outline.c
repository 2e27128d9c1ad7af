/* Reads just enough Java to find a file's package, its top-level classes and their main methods. */
#include "source/outline.h"

#include <stdlib.h>

/* main(), or main with one parameter that is an array of String. */
static bool is_main_at(const token_list *tokens, size_t index)
{
    token_range parameters = {index + 2, index + 2};

    if (!token_is(tokens, index, "main") || !token_is(tokens, index + 1, "("))
        return false;
    for (; !token_is(tokens, parameters.end, ")"); parameters.end++)
        if (parameters.end == tokens->count || token_is(tokens, parameters.end, ",") ||
            token_is(tokens, parameters.end, "("))
            return false;
    return parameters.end == parameters.start ||
           (count_tokens(tokens, parameters, "String") > 0 &&
            count_tokens(tokens, parameters, "[") + count_tokens(tokens, parameters, ".") > 0);
}

static bool declares_main(const token_list *tokens, size_t index)
{
    return token_is(tokens, index, "void") && is_main_at(tokens, index + 1);
}

static bool class_declares_main(const token_list *tokens, const source_item *type)
{
    size_t index = type->name;

    while (index < type->range.end && !token_is(tokens, index, "{"))
        index = skip_group(tokens, index);
    for (index++; index < type->range.end; index = skip_group(tokens, index))
        if (declares_main(tokens, index))
            return true;
    return false;
}

static void read_package(source_outline *self, const source_item *item)
{
    const token_list *tokens = &self->tokens;

    for (size_t i = item->after_modifiers + 1; i < item->range.end; i++) {
        if (token_is(tokens, i, "."))
            buffer_add_char(&self->package, '/');
        else if (tokens->items[i].kind == TOKEN_WORD)
            buffer_add_bytes(&self->package, tokens->items[i].text);
    }
}

static void look_for_tests(source_outline *self)
{
    const token_list *tokens = &self->tokens;

    for (size_t i = 0; i < tokens->count; i++) {
        size_t name = i + 1;

        self->names_junit |=
            token_is(tokens, i, "org") && token_among(tokens, i + 2, "junit hamcrest");
        if (!token_is(tokens, i, "@"))
            continue;
        while (token_is(tokens, name + 1, "."))
            name += 2;
        self->has_tests |=
            token_among(tokens, name, "Test RepeatedTest ParameterizedTest TestFactory");
    }
}

bool is_nested_test_class(const token_list *tokens, const source_item *item)
{
    return item->kind == ITEM_CLASS && has_modifier(tokens, item, "Nested");
}

/* After a bracket too many, the rest of a class only looks as if it stood outside. */
static source_form form_of(const source_outline *self, const size_t counts[ITEM_KIND_COUNT])
{
    size_t members = counts[ITEM_METHOD] + counts[ITEM_FIELD] + counts[ITEM_VARIABLE];

    if (counts[ITEM_STRAY] > 0 && counts[ITEM_CLASS] > 0)
        return FORM_CLASSES;
    if (counts[ITEM_STATEMENT] + counts[ITEM_STRAY] > 0 ||
        (counts[ITEM_VARIABLE] > 0 && !self->with_main && !self->has_tests))
        return FORM_STATEMENTS;
    if (self->with_main && self->with_main->kind == ITEM_METHOD)
        return FORM_COMPACT;
    return members > 0 ? FORM_MEMBERS : FORM_CLASSES;
}

/* Returns the class to launch if none declares main: it may inherit one. */
static const source_item *read_top_level(source_outline *self)
{
    const token_list *tokens = &self->tokens;
    const source_item *fallback = NULL;
    size_t counts[ITEM_KIND_COUNT] = {0};

    for (size_t i = 0; i < self->top_level.count; i++) {
        const source_item *item = &self->top_level.items[i];
        bool is_class = item->kind == ITEM_CLASS && item->name < tokens->count;

        /* A class of nested tests needs one around it, as a method does. */
        counts[is_nested_test_class(tokens, item) ? ITEM_METHOD : item->kind]++;
        if (item->kind == ITEM_PACKAGE && self->package.size == 0)
            read_package(self, item);
        if ((item->kind == ITEM_METHOD && declares_main(tokens, item->name - 1)) ||
            (is_class && !self->with_main && class_declares_main(tokens, item)))
            self->with_main = item;
        if (is_class && (!fallback || has_modifier(tokens, item, "public")))
            fallback = item;
    }
    self->form = form_of(self, counts);
    return fallback;
}

source_outline outline_source(cpool_bytes text, cpool_bytes stem)
{
    source_outline self = {.tokens = tokenize(text)};

    self.top_level = split_into_items(&self.tokens);
    look_for_tests(&self);

    const source_item *fallback = read_top_level(&self);
    const source_item *launched = self.with_main ? self.with_main : fallback;
    bool is_named = launched && launched->kind == ITEM_CLASS;

    self.has_class = launched || self.form != FORM_CLASSES;
    buffer_add_bytes(&self.main_class, buffer_bytes(&self.package));
    buffer_add_string(&self.main_class, self.package.size > 0 ? "/" : "");
    buffer_add_bytes(&self.main_class, is_named ? self.tokens.items[launched->name].text : stem);
    return self;
}

void add_with_public_hidden(buffer *out, const source_outline *outline, cpool_bytes text,
                            cpool_bytes stem)
{
    const token_list *tokens = &outline->tokens;
    size_t start = out->size;

    buffer_add_bytes(out, text);
    for (size_t i = 0; i < outline->top_level.count; i++) {
        const source_item *item = &outline->top_level.items[i];

        if (item->kind != ITEM_CLASS || cpool_bytes_equal(token_at(tokens, item->name).text, stem))
            continue;
        for (size_t word = item->range.start; word < item->name; word++)
            if (token_is(tokens, word, "public"))
                memcpy(out->data + start + (tokens->items[word].text.data - text.data),
                       HIDDEN_PUBLIC, sizeof HIDDEN_PUBLIC - 1);
    }
}

void outline_free(source_outline *outline)
{
    free(outline->tokens.items);
    free(outline->top_level.items);
    buffer_free(&outline->package);
    buffer_free(&outline->main_class);
}
