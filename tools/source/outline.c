/* Reads just enough Java to find a file's package, its top-level classes and their main methods. */
#include "source/outline.h"

#include <ctype.h>

typedef struct scanner {
    cpool_bytes text;
    size_t offset;
} scanner;

typedef struct top_level {
    size_t depth;          /* of braces and parentheses */
    char *public_word;     /* of the declaration being read, or NULL */
    cpool_bytes current;   /* the class being read */
    cpool_bytes fallback;  /* the class to launch if none declares main: it may inherit one */
    cpool_bytes with_main; /* the first that declares it */
} top_level;

static bool is_word_byte(uint8_t byte)
{
    return isalnum(byte) || byte == '_' || byte == '$' || !isascii(byte);
}

static bool skip(scanner *in, const char *prefix)
{
    bool found =
        cpool_bytes_starts_with(cpool_bytes_slice(in->text, in->offset, in->text.size), prefix);

    in->offset += found ? strlen(prefix) : 0;
    return found;
}

static void skip_literal(scanner *in, const char *closing)
{
    while (in->offset < in->text.size && !skip(in, closing)) {
        skip(in, "\\");
        in->offset += in->offset < in->text.size;
    }
}

/* Passes one comment, literal or blank, if that is what comes next. */
static bool skip_filler(scanner *in)
{
    if (skip(in, "//")) {
        while (in->offset < in->text.size && !skip(in, "\n") && !skip(in, "\r"))
            in->offset++;
    } else if (skip(in, "/*")) {
        while (in->offset < in->text.size && !skip(in, "*/"))
            in->offset++;
    } else if (skip(in, "\"\"\"")) {
        skip_literal(in, "\"\"\"");
    } else if (skip(in, "\"")) {
        skip_literal(in, "\"");
    } else if (skip(in, "'")) {
        skip_literal(in, "'");
    } else if (in->offset < in->text.size && isspace(in->text.data[in->offset])) {
        in->offset++;
    } else {
        return false;
    }
    return true;
}

/* A word or one other byte; empty at the end. */
static cpool_bytes next_token(scanner *in)
{
    while (skip_filler(in))
        continue;

    size_t start = in->offset;
    while (in->offset < in->text.size && is_word_byte(in->text.data[in->offset]))
        in->offset++;
    in->offset += in->offset == start && start < in->text.size;
    return cpool_bytes_slice(in->text, start, in->offset);
}

static bool next_is(scanner *in, const char *token)
{
    return cpool_bytes_is(next_token(in), token);
}

/* After `void`: main(), or main with one parameter that is an array of String. */
static bool main_follows(scanner in)
{
    bool names_string = false;
    bool is_array = false;

    if (!next_is(&in, "main") || !next_is(&in, "("))
        return false;
    for (size_t count = 0;; count++) {
        cpool_bytes token = next_token(&in);
        if (cpool_bytes_is(token, ")"))
            return count == 0 || (names_string && is_array);
        if (token.size == 0 || cpool_bytes_is(token, ",") || cpool_bytes_is(token, "("))
            return false;
        names_string |= cpool_bytes_is(token, "String");
        is_array |= cpool_bytes_is(token, "[") || cpool_bytes_is(token, ".");
    }
}

static void read_package(scanner *in, buffer *package)
{
    for (cpool_bytes token; (token = next_token(in)).size > 0 && !cpool_bytes_is(token, ";");)
        buffer_add_bytes(package, cpool_bytes_is(token, ".") ? cpool_bytes_of("/") : token);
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

void outline_source(buffer *text, cpool_bytes stem, source_outline *outline)
{
    scanner in = {buffer_bytes(text), 0};
    top_level top = {0};

    for (cpool_bytes token; (token = next_token(&in)).size > 0;) {
        if (cpool_bytes_is(token, "{") || cpool_bytes_is(token, "(")) {
            top.depth++;
        } else if (cpool_bytes_is(token, "}") || cpool_bytes_is(token, ")")) {
            top.depth -= top.depth > 0;
        } else if (cpool_bytes_is(token, "void") && top.depth <= 1 && main_follows(in)) {
            /* Outside any class it makes a compact source file, whose class has the file's name. */
            if (top.depth == 0 || top.with_main.size == 0)
                top.with_main = top.depth == 0 ? stem : top.current;
        } else if (top.depth > 0) {
            continue;
        } else if (cpool_bytes_is(token, "package")) {
            read_package(&in, &outline->package);
        } else if (cpool_bytes_is(token, "import")) {
            while ((token = next_token(&in)).size > 0 && !cpool_bytes_is(token, ";"))
                continue;
        } else if (cpool_bytes_is(token, "public")) {
            top.public_word = text->data + in.offset - token.size;
        } else if (declares_class(token)) {
            begin_class(&top, next_token(&in), stem);
        }
    }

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
