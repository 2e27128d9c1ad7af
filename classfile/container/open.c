/* The life of a container: the ways to open one, sharing and closing. */
#include "classfile/container/format.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static cpool_container *new_container(const char *location, cpool_error *error)
{
    size_t size = strlen(location) + 1;
    cpool_container *container = calloc(1, sizeof *container + size);

    if (!container) {
        cpool_fail_out_of_memory(error);
        return NULL;
    }
    atomic_init(&container->owners, 1);
    container->depth = 1;
    container->damage = CPOOL_NO_OFFSET;
    container->file_size = size - 1;
    memcpy(container->location, location, size);
    return container;
}

cpool_container *cpool_container_retain(cpool_container *container)
{
    atomic_fetch_add(&container->owners, 1);
    return container;
}

void cpool_container_close(cpool_container *container)
{
    while (container && atomic_fetch_sub(&container->owners, 1) == 1) {
        cpool_container *lender = container->lender;

        if (container->format && container->format->free_index)
            container->format->free_index(container->index);
        cpool_file_release(&container->content);
        free(container);
        container = lender;
    }
}

/* Ends an attempt to open. `container` may be NULL if it was not `loaded`. */
static open_result conclude(cpool_container *container, bool loaded, cpool_container **opened,
                            cpool_error *error)
{
    open_result result = loaded ? cpool_container_recognise(container, error) : OPEN_FAILED;

    *opened = result == OPEN_DONE ? container : NULL;
    if (result != OPEN_DONE)
        cpool_container_close(container);
    return result;
}

open_result cpool_container_try_descriptor(int descriptor, const char *location,
                                           cpool_container **opened, cpool_error *error)
{
    cpool_container *container = new_container(location, error);
    bool loaded = container && cpool_file_load(descriptor, &container->content, error);

    return conclude(container, loaded, opened, error);
}

/* Takes over `descriptor`, which is negative if the file could not be opened. */
static open_result try_file(int descriptor, const char *path, cpool_container **opened,
                            cpool_error *error)
{
    *opened = NULL;
    if (descriptor < 0)
        return OPEN_FAILED;
    open_result result = cpool_container_try_descriptor(descriptor, path, opened, error);
    close(descriptor);
    return result;
}

static open_result try_directory(const char *path, cpool_container **opened, cpool_error *error)
{
    *opened = new_container(path, error);
    if (!*opened)
        return OPEN_FAILED;
    (*opened)->kind = CPOOL_CONTAINER_DIRECTORY;
    (*opened)->format = &cpool_directory_format;
    (*opened)->depth = 0;
    return OPEN_DONE;
}

open_result cpool_container_try_path(const char *path, cpool_container **opened, cpool_error *error)
{
    struct stat status;

    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return try_directory(path, opened, error);
    int descriptor = open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        cpool_fail_errno(error);
    return try_file(descriptor, path, opened, error);
}

static bool load_nested(cpool_container *container, cpool_container *parent,
                        const cpool_entry *entry, cpool_error *error)
{
    container->depth = parent->depth + 1;
    container->file_size = parent->file_size;
    if (container->depth > CPOOL_MAX_NESTING)
        return cpool_fail(error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET,
                          "over the limit of %d archives inside each other", CPOOL_MAX_NESTING);
    bool loaded = cpool_container_load_up_to(parent, entry, CPOOL_MAX_NESTED_SIZE,
                                             &container->content, error);
    if (loaded && !container->content.allocation)
        container->lender = cpool_container_retain(parent);
    return loaded;
}

open_result cpool_container_try_nested(cpool_container *parent, const cpool_entry *entry,
                                       cpool_container **opened, cpool_error *error)
{
    char *location = cpool_entry_location(parent, entry->name);
    open_result result = OPEN_FAILED;

    *opened = NULL;
    if (!location) {
        cpool_fail_out_of_memory(error);
    } else if (parent->kind == CPOOL_CONTAINER_DIRECTORY) {
        uint64_t size;
        result = try_file(cpool_file_open_regular(location, &size, error), location, opened, error);
    } else {
        cpool_container *container = new_container(location, error);
        bool loaded = container && load_nested(container, parent, entry, error);
        result = conclude(container, loaded, opened, error);
    }
    free(location);
    return result;
}

bool cpool_container_check_whole(const cpool_container *container, cpool_error *error)
{
    return container->damage == CPOOL_NO_OFFSET ||
           cpool_fail(error, CPOOL_ERROR_DAMAGED, container->damage,
                      "the archive's directory is damaged at byte %zu", container->damage);
}

bool cpool_container_check_not_shrunk(const cpool_container *container, cpool_error *error)
{
    struct stat status;

    while (container->lender)
        container = container->lender;
    return !container->content.mapping || stat(container->location, &status) != 0 ||
           (uintmax_t)status.st_size >= container->content.bytes.size ||
           cpool_fail(error, CPOOL_ERROR_IO, CPOOL_NO_OFFSET, "the file shrank while it was read");
}

/* In a broken index a lookup could miss an entry, and say nothing. */
static cpool_container *only_if_whole(cpool_container *container, cpool_error *error)
{
    if (!container || cpool_container_check_whole(container, error))
        return container;
    cpool_container_close(container);
    return NULL;
}

cpool_container *cpool_container_open_any(const char *path, bool *is_foreign, cpool_error *error)
{
    cpool_container *container;

    *is_foreign = cpool_container_try_path(path, &container, error) == OPEN_FOREIGN;
    return only_if_whole(container, error);
}

cpool_container *cpool_container_open(const char *path, cpool_error *error)
{
    bool is_foreign;

    return cpool_container_open_any(path, &is_foreign, error);
}

cpool_container *cpool_container_open_descriptor(int descriptor, const char *location,
                                                 cpool_error *error)
{
    cpool_container *container;

    cpool_container_try_descriptor(descriptor, location, &container, error);
    return only_if_whole(container, error);
}

cpool_container *cpool_container_open_memory(cpool_bytes bytes, const char *location,
                                             cpool_error *error)
{
    cpool_container *container = new_container(location, error);

    if (container)
        container->content.bytes = bytes;
    conclude(container, container != NULL, &container, error);
    return only_if_whole(container, error);
}

cpool_container *cpool_container_open_nested(cpool_container *parent, const cpool_entry *entry,
                                             cpool_error *error)
{
    cpool_container *container;

    cpool_container_try_nested(parent, entry, &container, error);
    return only_if_whole(container, error);
}
