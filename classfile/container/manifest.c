/* Parses a manifest by the JAR File Specification, refusing what the JVM refuses. */
#include "classfile/container/format.h"

#include "classfile/base/map.h"
#include "classfile/container/sections.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    MAX_LINE_SIZE = 511,
    MAX_NAME_SIZE = 70
};

struct cpool_manifest {
    const char *warning;
    manifest_section main;
    name_map sections;
    cpool_arena arena;
    pthread_mutex_t lock; /* held while `derived` is worked out */
    _Atomic(const void *) derived;
    char attributes[]; /* of all the sections */
};

typedef struct manifest_parser {
    cpool_manifest *manifest;
    manifest_section *section; /* the latest */
    bool is_between_sections;
    char *kept_end;
    char *attribute_start; /* NULL if there is none to continue */
} manifest_parser;

static const char no_memory[] = "";

bool cpool_is_named(cpool_bytes name, const char *wanted)
{
    return name.size == strlen(wanted) && cpool_name_has_suffix(name, wanted);
}

static void keep(manifest_parser *parser, cpool_bytes text)
{
    char *end = parser->kept_end;

    for (size_t i = 0; i < text.size; i++)
        *end++ = (char)(text.data[i] ? text.data[i] : '?');
    *end++ = '\0';
    parser->kept_end = end;
}

static void end_attributes(manifest_parser *parser)
{
    cpool_bytes *attributes = &parser->section->attributes;

    attributes->size = (size_t)(parser->kept_end - (const char *)attributes->data);
}

static bool start_section(manifest_parser *parser)
{
    manifest_section *section = cpool_arena_array(&parser->manifest->arena, 1, sizeof *section);

    if (!section)
        return false;
    end_attributes(parser);
    section->attributes = cpool_bytes_at(parser->kept_end, 0);
    parser->section = parser->section->next = section;
    parser->is_between_sections = false;
    return true;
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
    if (parser->is_between_sections && !cpool_is_named(name, "Name"))
        return "follows an empty line, so it must start with \"Name: \"";
    if (parser->is_between_sections && !start_section(parser))
        return no_memory;
    parser->attribute_start = parser->kept_end;
    keep(parser, name);
    keep(parser, cpool_bytes_slice(rest, strlen(": "), rest.size));
    return NULL;
}

static const char *parse_line(manifest_parser *parser, cpool_bytes line)
{
    if (line.size > MAX_LINE_SIZE)
        return "is too long; continue it on lines that start with a space";
    if (line.size == 0) {
        parser->is_between_sections = true;
        parser->attribute_start = NULL;
        return NULL;
    }
    if (line.data[0] != ' ')
        return parse_attribute(parser, line);
    if (!parser->attribute_start)
        return "starts with a space, but continues nothing";
    parser->kept_end--; /* the value's NUL */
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
    if (parser->is_between_sections || rest.size == 0 || cpool_bytes_is(rest, "\x1a"))
        return;
    if (rest.data[0] == ' ' && parser->attribute_start)
        parser->kept_end = parser->attribute_start;
    if (parser->section == &parser->manifest->main)
        parser->manifest->warning =
            "the manifest does not end with a line break, so the JVM ignores its last attribute";
}

/* Notes where a line that has just been parsed lies in the text. */
static void place_line(manifest_parser *parser, size_t start, size_t end)
{
    manifest_section *section = parser->section;

    if (!parser->is_between_sections) {
        if (section->end == 0)
            section->start = start;
        section->end = section->end_of_gap = end;
    } else if (section->end == start) {
        section->end_of_gap = end;
    }
}

static bool index_sections(cpool_manifest *manifest)
{
    for (manifest_section *section = manifest->main.next; section; section = section->next) {
        cpool_bytes rest = section->attributes, header;
        const char *name;

        section->name = cpool_bytes_of(cpool_next_attribute(&rest, &header, &name) ? name : "");
        manifest_section *first = cpool_map_find(&manifest->sections, section->name);
        if (first) {
            first->last_namesake = first->last_namesake->namesake = section;
            continue;
        }
        section->last_namesake = section;
        if (!cpool_map_add(&manifest->sections, section, &manifest->arena))
            return false;
    }
    return true;
}

static bool parse_text(cpool_manifest *manifest, cpool_bytes text, cpool_error *error)
{
    manifest_parser parser = {manifest, &manifest->main, .kept_end = manifest->attributes};
    cpool_bytes rest = text, line;

    manifest->main.attributes = cpool_bytes_at(manifest->attributes, 0);
    for (size_t number = 1; take_line(&rest, &line); number++) {
        const char *fault = parse_line(&parser, line);
        size_t offset = (size_t)(line.data - text.data);

        if (fault == no_memory)
            return cpool_fail_out_of_memory(error);
        if (fault)
            return cpool_fail(error, CPOOL_ERROR_DAMAGED, offset, "line %zu of the manifest %s",
                              number, fault);
        place_line(&parser, offset, text.size - rest.size);
    }
    drop_unfinished(&parser, rest);
    end_attributes(&parser);
    return index_sections(manifest) || cpool_fail_out_of_memory(error);
}

cpool_manifest *cpool_manifest_parse(cpool_bytes text, cpool_error *error)
{
    cpool_manifest *manifest = calloc(1, sizeof *manifest + text.size);

    if (!manifest || pthread_mutex_init(&manifest->lock, NULL) != 0) {
        free(manifest);
        cpool_fail_out_of_memory(error);
        return NULL;
    }
    if (parse_text(manifest, text, error))
        return manifest;
    cpool_manifest_free(manifest);
    return NULL;
}

/* In an archive, the JVM takes the name in any case. */
static bool find_manifest(const cpool_container *container, cpool_entry *entry)
{
    cpool_cursor cursor = {.container = container}; /* a zip's listing needs no start */

    if (cpool_container_find(container, cpool_bytes_of(MANIFEST_PATH), entry))
        return true;
    while (container->kind == CPOOL_CONTAINER_ZIP &&
           cpool_cursor_next(&cursor, entry, NULL) == CPOOL_STEP_ENTRY) {
        if (cpool_is_named(entry->name, MANIFEST_PATH))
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
        cpool_fail(error, cause.kind, cause.offset, "%s: %s", MANIFEST_PATH, cause.message);
        return NULL;
    }
    cpool_manifest *manifest = cpool_manifest_parse(text.bytes, error);
    cpool_file_release(&text);
    return manifest;
}

const manifest_section *cpool_main_section(const cpool_manifest *manifest)
{
    return &manifest->main;
}

const manifest_section *cpool_find_section(const cpool_manifest *manifest, cpool_bytes name)
{
    return cpool_map_find(&manifest->sections, name);
}

bool cpool_next_attribute(cpool_bytes *rest, cpool_bytes *name, const char **value)
{
    if (rest->size == 0)
        return false;
    *name = cpool_bytes_of((const char *)rest->data);
    *value = (const char *)name->data + name->size + 1;
    *rest = cpool_bytes_slice(*rest, name->size + 1 + strlen(*value) + 1, rest->size);
    return true;
}

const char *cpool_section_get(const manifest_section *section, const char *name)
{
    const char *found = NULL, *value;

    for (; section; section = section->namesake)
        for (cpool_bytes rest = section->attributes, key;
             cpool_next_attribute(&rest, &key, &value);)
            if (cpool_is_named(key, name))
                found = value;
    return found;
}

const char *cpool_manifest_get(const cpool_manifest *manifest, const char *name)
{
    return cpool_section_get(&manifest->main, name);
}

const void *cpool_manifest_derived(cpool_manifest *manifest,
                                   const void *(*derive)(const void *context, cpool_arena *arena),
                                   const void *context)
{
    const void *derived = atomic_load(&manifest->derived);

    if (derived)
        return derived;
    pthread_mutex_lock(&manifest->lock);
    derived = atomic_load(&manifest->derived);
    if (!derived) {
        derived = derive(context, &manifest->arena);
        atomic_store(&manifest->derived, derived);
    }
    pthread_mutex_unlock(&manifest->lock);
    return derived;
}

const char *cpool_manifest_warning(const cpool_manifest *manifest)
{
    return manifest->warning;
}

void cpool_manifest_free(cpool_manifest *manifest)
{
    if (!manifest)
        return;
    pthread_mutex_destroy(&manifest->lock);
    cpool_arena_free(&manifest->arena);
    free(manifest);
}
