/* Reads just enough Java to find a file's package, its top-level classes and their main methods. */
#include "source/outline.h"

#include "source/tokens.h"

#include <stdlib.h>

typedef struct top_level {
    size_t depth;          /* of braces and parentheses */
    char *public_word;     /* of the declaration being read, or NULL */
    cpool_bytes current;   /* the class being read */
    cpool_bytes fallback;  /* the class to launch if none declares main: it may inherit one */
    cpool_bytes with_main; /* the first that declares it */
} top_level;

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

static bool declares_class(cpool_bytes keyword)
{
    return cpool_bytes_is(keyword, "class") || cpool_bytes_is(keyword, "interface") ||
           cpool_bytes_is(keyword, "enum") || cpool_bytes_is(keyword, "record");
}

static void begin_class(top_level *top, cpool_bytes name, cpool_bytes stem)
{
    if (top->public_word != NULL && !cpool_bytes_equal(name, stem))
        memcpy(top->public_word, HIDDEN_PUBLIC, sizeof HIDDEN_PUBLIC - 1);
    if (top->public_word != NULL || top->fallback.size == 0)
        top->fallback = name;
    top->current = name;
    top->public_word = NULL;
}

static top_level read_top_level(buffer *text, cpool_bytes stem, buffer *package)
{
    token_list tokens = tokenize(buffer_bytes(text));
    top_level top = {0};

    for (size_t i = 0; i < tokens.count; i++) {
        cpool_bytes word = tokens.items[i].text;

        if (cpool_bytes_is(word, "{") || cpool_bytes_is(word, "(")) {
            top.depth++;
        } else if (cpool_bytes_is(word, "}") || cpool_bytes_is(word, ")")) {
            top.depth -= top.depth > 0;
        } else if (cpool_bytes_is(word, "void") && top.depth <= 1 && is_main_at(&tokens, i + 1)) {
            /* Outside any class it makes a compact source file, whose class has the file's name. */
            if (top.depth == 0 || top.with_main.size == 0)
                top.with_main = top.depth == 0 ? stem : top.current;
        } else if (top.depth > 0) {
            continue;
        } else if (cpool_bytes_is(word, "package")) {
            while (++i < tokens.count && !token_is(&tokens, i, ";"))
                buffer_add_bytes(package, token_is(&tokens, i, ".") ? cpool_bytes_of("/")
                                                                    : tokens.items[i].text);
        } else if (cpool_bytes_is(word, "import")) {
            while (i < tokens.count && !token_is(&tokens, i, ";"))
                i++;
        } else if (cpool_bytes_is(word, "public")) {
            top.public_word = text->data + ((const char *)word.data - text->data);
        } else if (declares_class(word)) {
            begin_class(&top, token_at(&tokens, ++i).text, stem);
        }
    }
    free(tokens.items);
    return top;
}

void outline_source(buffer *text, cpool_bytes stem, source_outline *outline)
{
    top_level top = read_top_level(text, stem, &outline->package);
    cpool_bytes name = top.with_main.size > 0 ? top.with_main : top.fallback;

    outline->has_class = name.size > 0;
    buffer_add_bytes(&outline->main_class, buffer_bytes(&outline->package));
    buffer_add_string(&outline->main_class, outline->package.size > 0 ? "/" : "");
    buffer_add_bytes(&outline->main_class, name.size > 0 ? name : stem);
}

void outline_free(source_outline *outline)
{
    buffer_free(&outline->package);
    buffer_free(&outline->main_class);
}
