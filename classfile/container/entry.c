/* Names, finds, lists and reads entries, whatever the format. */
#include "classfile/base/text.h"
#include "classfile/container/format.h"
#include "classfile/container/reader.h"

#include <inttypes.h>
#include <stdlib.h>

cpool_container_kind cpool_container_kind_of(const cpool_container *container)
{
    return container->kind;
}

const char *cpool_container_location(const cpool_container *container)
{
    return container->location;
}

cpool_bytes cpool_container_file(const cpool_container *container)
{
    return cpool_bytes_at(container->location, container->file_size);
}

const char *cpool_container_separator(const cpool_container *container)
{
    if (container->kind == CPOOL_CONTAINER_CLASS)
        return "";
    if (container->kind != CPOOL_CONTAINER_DIRECTORY)
        return "!/";
    return cpool_bytes_ends_with(cpool_bytes_of(container->location), "/") ? "" : "/";
}

char *cpool_entry_location(const cpool_container *container, cpool_bytes name)
{
    const char *separator = name.size > 0 ? cpool_container_separator(container) : "";
    size_t start = strlen(container->location);
    char *location = malloc(start + strlen(separator) + name.size + 1);

    if (!location)
        return NULL;
    memcpy(location, container->location, start);
    char *end = stpcpy(location + start, separator);
    end[name.size] = '\0';
    if (name.size > 0 && memchr(memcpy(end, name.data, name.size), '\0', name.size))
        cpool_replace_all(end, name.size, '\0', '?'); /* a NUL would hide the rest */
    return location;
}

/* tolower would follow the host program's locale. */
static int lower_case(uint8_t character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

bool cpool_name_has_suffix(cpool_bytes name, const char *suffix)
{
    size_t size = strlen(suffix);

    if (name.size < size)
        return false;
    for (size_t i = 0; i < size; i++) {
        if (lower_case(name.data[name.size - size + i]) != lower_case((uint8_t)suffix[i]))
            return false;
    }
    return true;
}

bool cpool_name_has_any_suffix(cpool_bytes name, const char *const *suffixes)
{
    while (*suffixes && !cpool_name_has_suffix(name, *suffixes))
        suffixes++;
    return *suffixes != NULL;
}

/* Some Windows tools separate folders with backslashes. */
static bool is_macos_litter(cpool_bytes name)
{
    size_t start = name.size;

    if (!memchr(name.data, '_', name.size))
        return false;
    while (start > 0 && name.data[start - 1] != '/' && name.data[start - 1] != '\\')
        start--;
    return cpool_bytes_starts_with(cpool_bytes_slice(name, start, name.size), "._");
}

bool cpool_entry_is_class(const cpool_entry *entry)
{
    cpool_bytes name = entry->name;

    if (cpool_bytes_ends_with(name, "/"))
        name.size--;
    return (cpool_bytes_ends_with(name, ".class") || cpool_name_has_suffix(name, ".class")) &&
           !is_macos_litter(name);
}

bool cpool_name_is_agent_class(cpool_bytes name)
{
    static const char *const suffixes[] = {".classdata", ".esclazz", NULL};

    return cpool_name_has_any_suffix(name, suffixes) && !is_macos_litter(name);
}

bool cpool_entry_is_archive(const cpool_entry *entry)
{
    static const char *const suffixes[] = {".jar", ".war", ".ear", ".aar", ".zip", ".jmod", NULL};

    return cpool_name_has_any_suffix(entry->name, suffixes) && !is_macos_litter(entry->name);
}

bool cpool_container_find(const cpool_container *container, cpool_bytes name, cpool_entry *entry)
{
    return container->format->find(container, name, entry);
}

static bool check_size(const cpool_entry *entry, size_t limit, cpool_error *error)
{
    return entry->size <= limit ||
           cpool_fail(error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET,
                      "its %" PRIu64 " bytes are over the limit of %zu MiB for %s", entry->size,
                      limit >> 20,
                      limit == CPOOL_MAX_NESTED_SIZE ? "a nested archive" : "a class or resource");
}

static bool read_entry(const cpool_container *container, const cpool_entry *entry,
                       cpool_reader *reader, cpool_bytes *content, cpool_error *error)
{
    if (container->format->read(container, entry, reader, content, error))
        return true;
    cpool_container_check_not_shrunk(container, error); /* That would be the real cause. */
    return false;
}

bool cpool_container_read(const cpool_container *container, const cpool_entry *entry,
                          cpool_reader *reader, cpool_bytes *content, cpool_error *error)
{
    return check_size(entry, CPOOL_MAX_ENTRY_SIZE, error) &&
           read_entry(container, entry, reader, content, error);
}

bool cpool_container_load_up_to(const cpool_container *container, const cpool_entry *entry,
                                size_t limit, file_content *content, cpool_error *error)
{
    /* A new reader allocates a buffer that fits, and can be given away. */
    cpool_reader *reader = cpool_reader_new();

    if (!reader)
        return cpool_fail_out_of_memory(error);
    bool read = check_size(entry, limit, error) &&
                read_entry(container, entry, reader, &content->bytes, error);
    content->allocation = reader->buffer.data;
    reader->buffer.data = NULL;
    cpool_reader_free(reader);
    if (!read)
        cpool_file_release(content);
    return read;
}

bool cpool_container_copy(const cpool_container *container, const cpool_entry *entry,
                          cpool_arena *arena, cpool_bytes *content, cpool_error *error)
{
    file_content loaded = {0};

    if (!cpool_container_load_up_to(container, entry, CPOOL_MAX_ENTRY_SIZE, &loaded, error))
        return false;
    *content = loaded.bytes;
    content->data = (const uint8_t *)cpool_arena_copy(arena, content->data, content->size);
    cpool_file_release(&loaded);
    return content->data || cpool_fail_out_of_memory(error);
}

cpool_cursor *cpool_cursor_open(const cpool_container *container, cpool_error *error)
{
    cpool_cursor *cursor = calloc(1, sizeof *cursor);

    if (!cursor) {
        cpool_fail_out_of_memory(error);
        return NULL;
    }
    cursor->container = container;
    if (!container->format->start_listing || container->format->start_listing(cursor, error))
        return cursor;
    cpool_cursor_close(cursor);
    return NULL;
}

cpool_step cpool_cursor_next(cpool_cursor *cursor, cpool_entry *entry, cpool_error *error)
{
    *entry = (cpool_entry){.name = cpool_bytes_of("")};
    return cursor->container->format->next(cursor, entry, error);
}

void cpool_cursor_close(cpool_cursor *cursor)
{
    if (cursor && cursor->container->format->free_listing)
        cursor->container->format->free_listing(cursor->listing);
    free(cursor);
}
