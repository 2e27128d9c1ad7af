/* Parses a manifest by the JAR File Specification, refusing what the JVM refuses. */
#include "classfile/container/format.h"

#include <cpool/manifest.h>
#include <stdlib.h>

enum {
    MAX_LINE_SIZE = 511,
    MAX_NAME_SIZE = 70
};

struct cpool_manifest {
    const char *warning;
    size_t size;
    char attributes[]; /* a name, a value, a name and so on, each ending with a NUL */
};

typedef enum section {
    SECTION_MAIN,
    SECTION_BETWEEN,
    SECTION_NAMED
} section;

typedef struct manifest_parser {
    cpool_manifest *manifest;
    section section;
    bool in_attribute;
    size_t attribute_start;
} manifest_parser;

static bool is_named(cpool_bytes name, const char *wanted)
{
    return name.size == strlen(wanted) && cpool_name_has_suffix(name, wanted);
}

static void keep(manifest_parser *parser, cpool_bytes text)
{
    cpool_manifest *manifest = parser->manifest;

    if (parser->section != SECTION_MAIN)
        return;
    for (size_t i = 0; i < text.size; i++)
        manifest->attributes[manifest->size++] = (char)(text.data[i] ? text.data[i] : '?');
    manifest->attributes[manifest->size++] = '\0';
}

static bool is_name_character(uint8_t character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '-' || character == '_';
}

/* These return what is wrong with the line, or NULL. */
static const char *parse_attribute(manifest_parser *parser, cpool_bytes line)
{
    size_t size = 0;

    while (size < line.size && is_name_character(line.data[size]))
        size++;
    cpool_bytes name = cpool_bytes_slice(line, 0, size);
    cpool_bytes rest = cpool_bytes_slice(line, size, line.size);
    if (cpool_bytes_starts_with(line, "\xef\xbb\xbf") ||
        cpool_bytes_starts_with(line, "\xff\xfe") || cpool_bytes_starts_with(line, "\xfe\xff"))
        return "starts with a byte order mark; save it as UTF-8 without one";
    if (size == 0 || size > MAX_NAME_SIZE || !cpool_bytes_starts_with(rest, ":"))
        return "is not \"Name: value\"";
    if (!cpool_bytes_starts_with(rest, ": "))
        return "needs a space after its colon";
    if (parser->section == SECTION_BETWEEN) {
        if (!is_named(name, "Name"))
            return "follows an empty line, so it must start with \"Name: \"";
        parser->section = SECTION_NAMED;
    }
    parser->in_attribute = true;
    parser->attribute_start = parser->manifest->size;
    keep(parser, name);
    keep(parser, cpool_bytes_slice(rest, strlen(": "), rest.size));
    return NULL;
}

static const char *parse_line(manifest_parser *parser, cpool_bytes line)
{
    if (line.size > MAX_LINE_SIZE)
        return "is too long; continue it on lines that start with a space";
    if (line.size == 0) {
        parser->section = SECTION_BETWEEN;
        parser->in_attribute = false;
        return NULL;
    }
    if (line.data[0] != ' ')
        return parse_attribute(parser, line);
    if (!parser->in_attribute)
        return "starts with a space, but continues nothing";
    if (parser->section == SECTION_MAIN)
        parser->manifest->size--; /* the value's NUL */
    keep(parser, cpool_bytes_slice(line, 1, line.size));
    return NULL;
}

/* Takes a line that ends with CR, LF or both off `text`. False if no line end is left. */
static bool take_line(cpool_bytes *text, cpool_bytes *line)
{
    size_t size = 0;

    while (size < text->size && text->data[size] != '\r' && text->data[size] != '\n')
        size++;
    if (size == text->size)
        return false;
    *line = cpool_bytes_slice(*text, 0, size);
    *text = cpool_bytes_slice(*text, size, text->size);
    *text = cpool_bytes_slice(*text, cpool_bytes_starts_with(*text, "\r\n") ? 2 : 1, text->size);
    return true;
}

static void drop_unfinished(manifest_parser *parser, cpool_bytes rest)
{
    /* Old tools end a file with Ctrl-Z. */
    if (parser->section != SECTION_MAIN || rest.size == 0 || cpool_bytes_is(rest, "\x1a"))
        return;
    if (rest.data[0] == ' ')
        parser->manifest->size = parser->attribute_start;
    parser->manifest->warning =
        "the manifest does not end with a line break, so the JVM ignores its last attribute";
}

cpool_manifest *cpool_manifest_parse(cpool_bytes text, cpool_error *error)
{
    manifest_parser parser = {.manifest = calloc(1, sizeof(cpool_manifest) + text.size)};
    cpool_bytes line;

    if (!parser.manifest) {
        cpool_fail_out_of_memory(error);
        return NULL;
    }
    cpool_bytes rest = text;
    for (size_t number = 1; take_line(&rest, &line); number++) {
        const char *fault = parse_line(&parser, line);

        if (fault) {
            cpool_fail(error, CPOOL_ERROR_DAMAGED, (size_t)(line.data - text.data),
                       "line %zu of the manifest %s", number, fault);
            free(parser.manifest);
            return NULL;
        }
    }
    drop_unfinished(&parser, rest);
    return parser.manifest;
}

static const char manifest_name[] = "META-INF/MANIFEST.MF";

/* In an archive, the JVM takes the name in any case. */
static bool find_manifest(const cpool_container *container, cpool_entry *entry)
{
    cpool_cursor cursor = {.container = container}; /* a zip's listing needs no start */

    if (cpool_container_find(container, cpool_bytes_of(manifest_name), entry))
        return true;
    while (container->kind == CPOOL_CONTAINER_ZIP &&
           cpool_cursor_next(&cursor, entry, NULL) == CPOOL_STEP_ENTRY) {
        if (is_named(entry->name, manifest_name))
            return true;
    }
    return false;
}

cpool_manifest *cpool_manifest_read(const cpool_container *container, cpool_error *error)
{
    cpool_entry entry;
    file_content text = {0};
    cpool_error cause;

    if (!find_manifest(container, &entry))
        return cpool_manifest_parse(cpool_bytes_of(""), error);
    if (!cpool_container_load_up_to(container, &entry, CPOOL_MAX_ENTRY_SIZE, &text, &cause)) {
        cpool_fail(error, cause.kind, cause.offset, "%s: %s", manifest_name, cause.message);
        return NULL;
    }
    cpool_manifest *manifest = cpool_manifest_parse(text.bytes, error);
    cpool_file_release(&text);
    return manifest;
}

const char *cpool_manifest_get(const cpool_manifest *manifest, const char *name)
{
    const char *found = NULL;

    for (const char *at = manifest->attributes; at < manifest->attributes + manifest->size;) {
        const char *value = at + strlen(at) + 1;

        if (is_named(cpool_bytes_of(at), name))
            found = value;
        at = value + strlen(value) + 1;
    }
    return found;
}

const char *cpool_manifest_warning(const cpool_manifest *manifest)
{
    return manifest->warning;
}

void cpool_manifest_free(cpool_manifest *manifest)
{
    free(manifest);
}
