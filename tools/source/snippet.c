/* Sorts the top level of a file into imports, members and a main method, noting each line's origin.
 */
#include "source/snippet.h"

#include "support/map.h"
#include "support/memory.h"

#include <ctype.h>
#include <stdlib.h>

#define USUAL_IMPORTS                                                                             \
    "import java.io.*; import java.lang.ref.*; import java.lang.reflect.*; import java.math.*; "  \
    "import java.nio.charset.*; import java.nio.file.*; import java.time.*; import java.util.*; " \
    "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "                       \
    "import java.util.function.*; import java.util.regex.*; import java.util.stream.*;"

enum {
    WIDEST_INDENT = 200
};

typedef struct wrapping {
    snippet result;
    const source_outline *outline;
    const token_list *tokens;
    cpool_bytes file;
    buffer name;         /* of the class */
    map free_names;      /* that members use and do not declare */
    size_t continues_at; /* the token that follows in the file what was added last, or SIZE_MAX */
} wrapping;

static void begin_line(wrapping *self, int32_t line)
{
    snippet *result = &self->result;

    if (result->line_count > 0)
        buffer_add_char(&result->text, '\n');
    ARRAY_PUSH(result->lines, result->line_count, result->line_capacity, line);
}

/* Begins a line that is not the file's. It stands for that of a token. */
static buffer *own_line(wrapping *self, size_t index)
{
    begin_line(self, token_at(self->tokens, index).line);
    self->continues_at = SIZE_MAX;
    return &self->result.text;
}

static size_t offset_before(const wrapping *self, size_t index)
{
    cpool_bytes previous = token_at(self->tokens, index - 1).text;

    return index > 0 ? (size_t)(previous.data - self->file.data) + previous.size : 0;
}

static void indent_like(wrapping *self, size_t offset)
{
    size_t start = offset;

    while (start > 0 && offset - start < WIDEST_INDENT && self->file.data[start - 1] != '\n')
        start--;
    buffer_add_spaces(&self->result.text, offset - start);
}

/* With the comments before it, since a Unicode escape can end one early. */
static void add_range(wrapping *self, token_range range)
{
    size_t start = offset_before(self, range.start);
    bool is_last = range.end >= self->tokens->count;
    size_t end = is_last ? self->file.size : offset_before(self, range.end);
    int32_t line = start > 0 ? token_at(self->tokens, range.start - 1).line : 1;

    if (self->continues_at != range.start) {
        begin_line(self, line);
        indent_like(self, start);
    }
    for (size_t at = start; at < end; at++) {
        if (self->file.data[at] == '\n')
            begin_line(self, ++line);
        else
            buffer_add_char(&self->result.text, (char)self->file.data[at]);
    }
    self->continues_at = range.end;
}

static void add_tokens(buffer *out, const token_list *tokens, token_range range)
{
    for (size_t index = range.start; index < range.end; index++)
        buffer_printf(out, " %.*s", CPOOL_BYTES_ARGS(tokens->items[index].text));
}

static bool mentions(const wrapping *self, const char *word)
{
    return count_tokens(self->tokens, (token_range){0, self->tokens->count}, word) > 0;
}

/* A capital keeps it from being a keyword. It must not hide a class that the file uses. */
static void choose_name(wrapping *self, cpool_bytes stem)
{
    bool is_name = stem.size > 0 && isupper(stem.data[0]);

    for (size_t i = 0; i < stem.size; i++)
        is_name &= isalnum(stem.data[i]) || stem.data[i] == '_';
    buffer_add_bytes(&self->name, stem);
    for (unsigned attempt = 0; !is_name || mentions(self, buffer_string(&self->name)); attempt++) {
        self->name.size = 0;
        buffer_printf(&self->name, "Snippet%.0u", attempt);
        is_name = true;
    }
}

static void add_name(map *names, cpool_bytes name)
{
    if (!map_find(names, name))
        map_add(names, name, 1);
}

static void gather_free_names(wrapping *self, const source_item *member)
{
    const token_list *tokens = self->tokens;
    map declared = {0};

    for (size_t index = member->range.start; index < member->range.end; index++) {
        size_t name = declared_name_at(tokens, index);

        if (name != 0 && !token_is(tokens, name + 1, "("))
            add_name(&declared, tokens->items[name].text);
    }
    for (size_t index = member->range.start; index < member->range.end; index++) {
        token word = tokens->items[index];

        if (word.kind == TOKEN_WORD && !token_is(tokens, index - 1, ".") &&
            !token_is(tokens, index + 1, "(") && !map_find(&declared, word.text))
            add_name(&self->free_names, word.text);
    }
    map_free(&declared);
}

/* The name after the one at `name` in a declaration such as `int a = 1, b;`, or 0. */
static size_t next_variable(const token_list *tokens, const source_item *item, size_t name)
{
    for (size_t index = name; index < item->range.end; index = skip_group(tokens, index))
        if (token_is(tokens, index, ",") && token_among(tokens, index + 2, "= , ; ["))
            return index + 1;
    return 0;
}

static bool is_shared(const wrapping *self, size_t name)
{
    return map_find(&self->free_names, token_at(self->tokens, name).text) != NULL;
}

/* A constant that a method uses becomes a constant field, so that it is folded there too. */
static bool is_shared_constant(const wrapping *self, const source_item *item)
{
    if (!has_modifier(self->tokens, item, "final") || !is_shared(self, item->name) ||
        !token_is(self->tokens, item->name + 1, "="))
        return false;
    for (size_t index = item->name + 1; index < item->range.end; index++)
        if (self->tokens->items[index].kind == TOKEN_WORD)
            return false;
    return true;
}

static bool is_member(const wrapping *self, const source_item *item)
{
    if (item->kind == ITEM_VARIABLE)
        return self->outline->form != FORM_STATEMENTS || is_shared_constant(self, item);
    return item->kind == ITEM_CLASS || item->kind == ITEM_METHOD || item->kind == ITEM_FIELD;
}

static bool is_shared_variable(const wrapping *self, const source_item *item)
{
    if (item->kind != ITEM_VARIABLE || token_is(self->tokens, item->after_modifiers, "var"))
        return false;
    for (size_t name = item->name; name != 0; name = next_variable(self->tokens, item, name))
        if (is_shared(self, name))
            return true;
    return false;
}

static size_t skip_dimensions(const token_list *tokens, size_t index)
{
    while (token_among(tokens, index, "[ ]"))
        index++;
    return index;
}

static void add_fields_for(wrapping *self, const source_item *item)
{
    for (size_t name = item->name; name != 0; name = next_variable(self->tokens, item, name)) {
        buffer *out = own_line(self, name);

        buffer_add_string(out, "static");
        add_tokens(out, self->tokens, (token_range){item->after_modifiers, item->name});
        add_tokens(out, self->tokens, (token_range){name, skip_dimensions(self->tokens, name + 1)});
        buffer_add_char(out, ';');
    }
}

/* Each value is computed in its turn among the statements, and then goes to its field. */
static void add_shared_variable(wrapping *self, const source_item *item)
{
    for (size_t name = item->name, next; name != 0; name = next) {
        cpool_bytes text = self->tokens->items[name].text;
        bool is_first = name == item->name;
        buffer *out = own_line(self, name);

        next = next_variable(self->tokens, item, name);
        buffer_add_char(out, '{');
        if (!is_first)
            add_tokens(out, self->tokens, (token_range){item->after_modifiers, item->name});
        add_range(self, (token_range){is_first ? item->range.start : name,
                                      next != 0 ? next - 1 : item->range.end});
        buffer_add_string(own_line(self, name), next != 0 ? ";" : "");
        if (token_is(self->tokens, skip_dimensions(self->tokens, name + 1), "="))
            buffer_printf(out, "%s.%.*s = %.*s;", buffer_string(&self->name),
                          CPOOL_BYTES_ARGS(text), CPOOL_BYTES_ARGS(text));
        buffer_add_char(out, '}');
    }
}

/* Tests, and a main method that is not static, are called on an instance. */
static bool has_instance(const wrapping *self)
{
    const source_outline *outline = self->outline;

    if (outline->form == FORM_COMPACT)
        return !has_modifier(self->tokens, outline->with_main, "static");
    return outline->form == FORM_MEMBERS && outline->has_tests && !outline->with_main;
}

static void add_members(wrapping *self)
{
    const source_items *list = &self->outline->top_level;

    for (const source_item *item = list->items; item < list->items + list->count; item++) {
        if (is_member(self, item)) {
            bool stays = has_instance(self) &&
                         (item->kind != ITEM_CLASS || self->outline->form == FORM_COMPACT ||
                          is_nested_test_class(self->tokens, item));

            if (!stays && !has_modifier(self->tokens, item, "static"))
                buffer_add_string(own_line(self, item->range.start), "static");
            add_range(self, item->range);
        } else if (is_shared_variable(self, item)) {
            add_fields_for(self, item);
        }
    }
}

/* The parameter is `args`, unless a statement declares a variable of that name. */
static void begin_main(wrapping *self, size_t index)
{
    const source_items *list = &self->outline->top_level;
    bool is_taken = false;

    for (const source_item *item = list->items; item < list->items + list->count; item++) {
        bool is_local = item->kind == ITEM_VARIABLE || item->kind == ITEM_STATEMENT;

        for (size_t at = item->range.start; is_local && at < item->range.end; at++) {
            size_t name = declared_name_at(self->tokens, at);
            is_taken |= name != 0 && token_is(self->tokens, name, "args");
        }
    }
    buffer_printf(own_line(self, index), "public static void main(String[] %s) throws Throwable {",
                  is_taken ? "$args" : "args");
}

static void add_statements(wrapping *self)
{
    const source_items *list = &self->outline->top_level;
    size_t last = 0;

    begin_main(self, 0);
    for (const source_item *item = list->items; item < list->items + list->count; item++) {
        bool continues = self->continues_at == item->range.start;

        if (item->kind <= ITEM_IMPORT || is_member(self, item) ||
            (item->kind == ITEM_EMPTY && !continues))
            continue;
        if (is_shared_variable(self, item))
            add_shared_variable(self, item);
        else
            add_range(self, item->range);
        last = item->range.end - 1;
    }
    buffer_add_char(own_line(self, last), '}');
}

/* With nothing else to run, the only method that takes and gives nothing is what was meant. */
static void add_call_of_only_method(wrapping *self)
{
    const source_items *list = &self->outline->top_level;
    size_t name = 0;
    size_t count = 0;

    for (const source_item *item = list->items; item < list->items + list->count; item++) {
        if (item->kind == ITEM_METHOD && token_is(self->tokens, item->name - 1, "void") &&
            token_is(self->tokens, item->name + 2, ")")) {
            name = item->name;
            count++;
        }
    }
    if (count != 1)
        return;
    begin_main(self, name);
    buffer_printf(&self->result.text, " %.*s(); }",
                  CPOOL_BYTES_ARGS(self->tokens->items[name].text));
}

/* Named in full, assertThat outranks that of JUnit 4. */
#define HAMCREST_IMPORTS \
    "import static org.hamcrest.MatcherAssert.assertThat; import static org.hamcrest.CoreMatchers.*;"

/* JUnit 4 runs only public methods, so tests that have none are for 5. */
static const char *junit_imports(const wrapping *self)
{
    bool is_jupiter = !mentions(self, "public") && !mentions(self, "junit");

    for (size_t index = 0; index < self->tokens->count; index++)
        is_jupiter |= token_is(self->tokens, index, "jupiter") ||
                      (token_is(self->tokens, index - 1, "@") &&
                       token_among(self->tokens, index,
                                   "BeforeEach AfterEach BeforeAll AfterAll Disabled DisplayName "
                                   "RepeatedTest Nested ParameterizedTest"));
    /* Named in full, Test outranks a Test.java that happens to lie beside the file. */
    if (is_jupiter)
        return "import org.junit.jupiter.api.Test; import org.junit.jupiter.api.*; "
               "import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; "
               "import static org.junit.jupiter.api.Assertions.*;";
    return "import org.junit.Test; import org.junit.*; import static org.junit.Assert.*;";
}

static void add_header(wrapping *self)
{
    const source_items *list = &self->outline->top_level;

    for (const source_item *item = list->items; item < list->items + list->count; item++)
        if (item->kind <= ITEM_IMPORT)
            add_range(self, item->range);
    buffer_add_string(own_line(self, 0), USUAL_IMPORTS);
    if (self->outline->has_tests)
        buffer_add_string(own_line(self, 0), junit_imports(self));
    if (self->outline->has_tests && mentions(self, "assertThat") && !mentions(self, "hamcrest") &&
        !mentions(self, "assertj"))
        buffer_add_string(own_line(self, 0), HAMCREST_IMPORTS);
    buffer_printf(own_line(self, 0), "class %s {", buffer_string(&self->name));
}

static void name_main_class(wrapping *self)
{
    const source_outline *outline = self->outline;
    buffer *out = &self->result.main_class;

    buffer_add_bytes(out, buffer_bytes(&outline->package));
    buffer_printf(out, "%s%s", out->size > 0 ? "/" : "", buffer_string(&self->name));
    if (outline->form == FORM_MEMBERS && outline->with_main)
        buffer_printf(out, "$%.*s",
                      CPOOL_BYTES_ARGS(self->tokens->items[outline->with_main->name].text));
}

snippet wrap_snippet(const source_outline *outline, cpool_bytes text, cpool_bytes stem)
{
    const source_items *list = &outline->top_level;
    wrapping self = {
        .outline = outline, .tokens = &outline->tokens, .file = text, .continues_at = SIZE_MAX};

    choose_name(&self, stem);
    name_main_class(&self);
    for (const source_item *item = list->items; item < list->items + list->count; item++)
        if (item->kind >= ITEM_CLASS && item->kind <= ITEM_FIELD)
            gather_free_names(&self, item);
    add_header(&self);
    add_members(&self);
    if (outline->form == FORM_STATEMENTS)
        add_statements(&self);
    else if (!outline->with_main && !outline->has_tests)
        add_call_of_only_method(&self);
    buffer_add_string(own_line(&self, outline->tokens.count - 1), "}\n");
    buffer_free(&self.name);
    map_free(&self.free_names);
    return self.result;
}

int32_t line_in_file(const snippet *self, int32_t line)
{
    return line >= 1 && (size_t)line <= self->line_count ? self->lines[line - 1] : line;
}

void snippet_free(snippet *self)
{
    buffer_free(&self->text);
    buffer_free(&self->main_class);
    free(self->lines);
    *self = (snippet){0};
}
