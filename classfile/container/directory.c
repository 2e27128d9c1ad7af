/* A directory tree as a container. Nothing is listed until a cursor asks. */
#include "classfile/base/map.h"
#include "classfile/container/format.h"
#include "classfile/container/reader.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* A name may come from a class file, and must not lead out of the tree. */
static bool stays_inside(cpool_bytes name)
{
    size_t start = 0;

    for (size_t end = 0; end <= name.size; end++) {
        if (end < name.size && name.data[end] == '\0')
            return false;
        if (end < name.size && name.data[end] != '/')
            continue;
        if (end == start || cpool_bytes_is(cpool_bytes_slice(name, start, end), ".."))
            return false;
        start = end + 1;
    }
    return true;
}

static bool means_absent(int code)
{
    return code == ENOENT || code == ENOTDIR || code == ENAMETOOLONG || code == ELOOP;
}

static bool find_in_directory(const cpool_container *container, cpool_bytes name,
                              cpool_entry *entry)
{
    struct stat status = {0};

    if (!stays_inside(name))
        return false;
    char *path = cpool_entry_location(container, name);
    bool examined = path && stat(path, &status) == 0;
    bool found = examined ? !S_ISDIR(status.st_mode) : !path || !means_absent(errno);
    free(path);
    *entry = (cpool_entry){.name = name, .size = (uint64_t)status.st_size};
    return found;
}

static bool read_file(int descriptor, uint64_t size, cpool_reader *reader, cpool_bytes *content,
                      cpool_error *error)
{
    if (size > CPOOL_MAX_ENTRY_SIZE)
        return cpool_fail(error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET,
                          "it has grown past the limit of %d MiB", CPOOL_MAX_ENTRY_SIZE >> 20);
    uint8_t *buffer = cpool_reader_reserve(reader, (size_t)size, error);
    content->data = buffer;
    return buffer && cpool_file_read(descriptor, buffer, (size_t)size, &content->size, error);
}

static bool read_from_directory(const cpool_container *container, const cpool_entry *entry,
                                cpool_reader *reader, cpool_bytes *content, cpool_error *error)
{
    char *path = cpool_entry_location(container, entry->name);
    uint64_t size = 0;

    if (!path)
        return cpool_fail_out_of_memory(error);
    int descriptor = cpool_file_open_regular(path, &size, error);
    free(path);
    if (descriptor < 0)
        return false;
    bool read = read_file(descriptor, size, reader, content, error);
    close(descriptor);
    return read;
}

/* A path that has yet to be looked at. */
typedef struct pending_path {
    struct pending_path *next;
    bool follow; /* whether to enter it even if it is a link */
    char path[];
} pending_path;

typedef struct tree_listing {
    size_t root_size; /* how much of a path precedes the entry's name */
    pending_path *current;
    pending_path *stack;
    /* Links to directories wait, so that a directory in the tree is listed under its own name. */
    pending_path *links;
    pending_path **links_end;
    name_map entered; /* the device and inode of each directory */
    cpool_arena arena;
} tree_listing;

static bool push_path(tree_listing *listing, const char *parent, const char *name)
{
    pending_path *pending = malloc(sizeof *pending + strlen(parent) + strlen(name) + sizeof "/");

    if (!pending)
        return false;
    char *end = stpcpy(pending->path, parent);
    stpcpy(end > pending->path && end[-1] != '/' ? stpcpy(end, "/") : end, name);
    pending->follow = false;
    pending->next = listing->stack;
    listing->stack = pending;
    return true;
}

static int is_child(const struct dirent *child)
{
    return strcmp(child->d_name, ".") != 0 && strcmp(child->d_name, "..") != 0;
}

static int compare_children(const struct dirent **left, const struct dirent **right)
{
    return strcmp((*left)->d_name, (*right)->d_name);
}

static bool push_children(tree_listing *listing, const char *path, cpool_error *error)
{
    struct dirent **children;
    int count = scandir(path, &children, is_child, compare_children);
    bool pushed = true;

    if (count < 0)
        return cpool_fail_errno(error);
    while (count-- > 0) {
        pushed = pushed && push_path(listing, path, children[count]->d_name);
        free(children[count]);
    }
    free((void *)children);
    return pushed || cpool_fail_out_of_memory(error);
}

static bool enter_once(tree_listing *listing, const struct stat *status, cpool_error *error)
{
    const uint64_t id[] = {(uint64_t)status->st_dev, status->st_ino};
    cpool_bytes key = cpool_bytes_at(id, sizeof id);

    if (cpool_map_find(&listing->entered, key))
        return true;
    if (cpool_map_add_name(&listing->entered, key, &listing->arena))
        return push_children(listing, listing->current->path, error);
    return cpool_fail_out_of_memory(error);
}

static void postpone_link(tree_listing *listing)
{
    listing->current->follow = true;
    listing->current->next = NULL;
    *listing->links_end = listing->current;
    listing->links_end = &listing->current->next;
    listing->current = NULL;
}

static bool take_path(tree_listing *listing)
{
    free(listing->current);
    if (!listing->stack && listing->links) {
        listing->stack = listing->links;
        listing->links = NULL;
        listing->links_end = &listing->links;
    }
    listing->current = listing->stack;
    if (listing->current)
        listing->stack = listing->current->next;
    return listing->current != NULL;
}

/* A link that leads nowhere keeps its own status, and fails if it is ever read. */
static bool examine(const char *path, struct stat *status, bool *is_link, cpool_error *error)
{
    struct stat target;

    if (lstat(path, status) != 0)
        return cpool_fail_errno(error);
    *is_link = S_ISLNK(status->st_mode);
    if (!*is_link)
        return true;
    if (stat(path, &target) != 0)
        return means_absent(errno) || cpool_fail_errno(error);
    *status = target;
    return true;
}

static cpool_step next_in_directory(cpool_cursor *cursor, cpool_entry *entry, cpool_error *error)
{
    tree_listing *listing = cursor->listing;

    while (take_path(listing)) {
        const pending_path *current = listing->current;
        struct stat status;
        bool is_link = false;

        entry->name = cpool_bytes_of(current->path + listing->root_size);
        if (!examine(current->path, &status, &is_link, error))
            return CPOOL_STEP_FAILED;
        if (!S_ISDIR(status.st_mode)) {
            entry->size = S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
            return CPOOL_STEP_ENTRY;
        }
        if (is_link && !current->follow)
            postpone_link(listing);
        else if (!enter_once(listing, &status, error))
            return CPOOL_STEP_FAILED;
    }
    return CPOOL_STEP_END;
}

static bool start_tree_listing(cpool_cursor *cursor, cpool_error *error)
{
    tree_listing *listing = cursor->listing = calloc(1, sizeof *listing);

    if (!listing)
        return cpool_fail_out_of_memory(error);
    listing->links_end = &listing->links;
    if (!push_path(listing, cursor->container->location, ""))
        return cpool_fail_out_of_memory(error);
    listing->root_size = strlen(listing->stack->path);
    return true;
}

static void free_tree_listing(void *state)
{
    tree_listing *listing = state;

    if (!listing)
        return;
    while (take_path(listing))
        continue;
    cpool_arena_free(&listing->arena);
    free(listing);
}

const container_format cpool_directory_format = {.find = find_in_directory,
                                                 .read = read_from_directory,
                                                 .next = next_in_directory,
                                                 .start_listing = start_tree_listing,
                                                 .free_listing = free_tree_listing};
