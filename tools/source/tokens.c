/* Splitting Java source into tokens. */
#include "source/tokens.h"

#include "support/memory.h"

#include <ctype.h>

static bool is_word_byte(uint8_t byte)
{
    return isalnum(byte) || byte == '_' || byte == '$' || byte >= 0x80;
}

static cpool_bytes rest_of(cpool_bytes text, size_t start)
{
    return cpool_bytes_slice(text, start, text.size);
}

/* The size of `text` up to and including `closing`, which is looked for from `offset` on. */
static size_t size_through(cpool_bytes text, size_t offset, const char *closing, bool has_escapes)
{
    for (; offset < text.size; offset++) {
        if (cpool_bytes_starts_with(rest_of(text, offset), closing))
            return offset + strlen(closing);
        offset += has_escapes && text.data[offset] == '\\';
    }
    return text.size;
}

static size_t word_size(cpool_bytes text, bool is_number)
{
    size_t size = 1;

    while (size < text.size &&
           (is_word_byte(text.data[size]) || (is_number && text.data[size] == '.')))
        size++;
    return size;
}

/* Measures what `text` starts with. Blanks and comments are TOKEN_NONE. */
static token_kind measure(cpool_bytes text, size_t *size)
{
    static const struct {
        const char *opening;
        const char *closing;
        token_kind kind;
    } delimited[] = {
        {"/*", "*/", TOKEN_NONE},    {"\"\"\"", "\"\"\"", TOKEN_OTHER}, {"\"", "\"", TOKEN_STRING},
        {"'", "'", TOKEN_CHARACTER}, {"==", "", TOKEN_OTHER},           {"!=", "", TOKEN_OTHER},
        {"->", "", TOKEN_OTHER},
    };
    uint8_t first = text.data[0];

    if (is_word_byte(first)) {
        *size = word_size(text, isdigit(first));
        return isdigit(first) ? TOKEN_NUMBER : TOKEN_WORD;
    }
    if (cpool_bytes_starts_with(text, "//")) {
        for (*size = 0; *size < text.size && text.data[*size] != '\n' && text.data[*size] != '\r';)
            ++*size;
        return TOKEN_NONE;
    }
    for (size_t i = 0; i < COUNT_OF(delimited); i++) {
        if (cpool_bytes_starts_with(text, delimited[i].opening)) {
            *size = size_through(text, strlen(delimited[i].opening), delimited[i].closing,
                                 delimited[i].kind != TOKEN_NONE);
            return delimited[i].kind;
        }
    }
    *size = 1;
    return isspace(first) ? TOKEN_NONE : TOKEN_OTHER;
}

token_list tokenize(cpool_bytes source)
{
    token_list tokens = {0};
    int32_t line = 1;

    while (source.size > 0) {
        size_t size;
        token_kind kind = measure(source, &size);

        if (kind != TOKEN_NONE)
            ARRAY_PUSH(tokens.items, tokens.count, tokens.capacity,
                       (token){kind, line, cpool_bytes_slice(source, 0, size)});
        for (size_t i = 0; i < size; i++)
            line += source.data[i] == '\n';
        source = rest_of(source, size);
    }
    return tokens;
}

token token_at(const token_list *tokens, size_t index)
{
    return index < tokens->count ? tokens->items[index] : (token){0};
}

bool token_is(const token_list *tokens, size_t index, const char *text)
{
    return cpool_bytes_is(token_at(tokens, index).text, text);
}

bool token_is_among(const token_list *tokens, size_t index, const char *texts)
{
    cpool_bytes text = token_at(tokens, index).text;

    while (*texts) {
        size_t size = strcspn(texts, " ");

        if (cpool_bytes_equal(text, cpool_bytes_at(texts, size)))
            return true;
        texts += size + (texts[size] == ' ');
    }
    return false;
}

bool ends_statement(const token_list *tokens, size_t index)
{
    return index >= tokens->count || token_is(tokens, index, ";") || token_is(tokens, index, "{") ||
           token_is(tokens, index, "}");
}

static size_t first_token_from(const token_list *tokens, int32_t line)
{
    size_t low = 0;
    size_t high = tokens->count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;

        if (tokens->items[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

token_range statements_on(const token_list *tokens, int32_t line)
{
    token_range range = {first_token_from(tokens, line), first_token_from(tokens, line + 1)};

    if (range.start == range.end)
        return range;
    while (!ends_statement(tokens, range.start - 1))
        range.start--;
    while (range.end < tokens->count && !ends_statement(tokens, range.end - 1))
        range.end++;
    return range;
}

token_range whole_lines_around(const token_list *tokens, int32_t line)
{
    token_range range = statements_on(tokens, line);

    for (token_range before = {0};
         range.start < range.end && (range.start != before.start || range.end != before.end);) {
        before = range;
        range.start = statements_on(tokens, tokens->items[before.start].line).start;
        range.end = statements_on(tokens, tokens->items[before.end - 1].line).end;
    }
    return range;
}

size_t count_tokens(const token_list *tokens, token_range range, const char *texts)
{
    size_t count = 0;

    for (size_t index = range.start; index < range.end; index++)
        count += token_is_among(tokens, index, texts);
    return count;
}

size_t matching_bracket(const token_list *tokens, size_t index)
{
    bool is_opening = token_is_among(tokens, index, "( [ {");

    for (long depth = 0; index < tokens->count; index = is_opening ? index + 1 : index - 1) {
        depth += token_is_among(tokens, index, "( [ {") - token_is_among(tokens, index, ") ] }");
        if (depth == 0)
            return index;
    }
    return SIZE_MAX;
}
