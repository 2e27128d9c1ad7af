/* Walks an input depth first, entering the archives inside it. */
#include "classfile/container/format.h"

#include <cpool/walk.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct archive_level {
    cpool_container *container;
    cpool_cursor *cursor; /* NULL before the first step in this container */
} archive_level;

struct cpool_walk {
    archive_level levels[1 + CPOOL_MAX_NESTING]; /* a directory, then the archives */
    size_t depth;
    cpool_entry entry;
    char *entry_location;
    const char *location;
    cpool_reader *reader;
    cpool_walk_gate *gate;
    void *gate_context;
    bool unopened;
    bool wants_resources;
    bool is_at_resource;
    char path[];
};

/* Whether to look at an entry that is no error if it turns out not to be an archive. */
static bool may_be_archive(const cpool_container *container, const cpool_entry *entry)
{
    /* Other files have these names too. A .jar is here only as litter, or posing as litter. */
    static const char *const suffixes[] = {".rar", ".sar",        ".har", ".par", ".nar",
                                           ".kar", ".hpi",        ".jpi", ".nbm", ".esa",
                                           ".jar", "lib/modules", NULL};

    /* An executable jar can have any name, and looking at a file on disk costs no inflating. */
    if (container->kind == CPOOL_CONTAINER_DIRECTORY)
        return entry->size > 0;
    return cpool_name_has_any_suffix(entry->name, suffixes);
}

static cpool_walk *new_walk(const char *path)
{
    size_t size = strlen(path) + 1;
    cpool_walk *walk = calloc(1, sizeof *walk + size);

    if (walk)
        walk->location = memcpy(walk->path, path, size);
    return walk;
}

cpool_walk *cpool_walk_open(const char *path)
{
    cpool_walk *walk = new_walk(path);

    if (walk)
        walk->unopened = true;
    return walk;
}

cpool_walk *cpool_walk_open_container(cpool_container *container)
{
    cpool_walk *walk = new_walk(container->location);

    if (walk)
        walk->levels[walk->depth++].container = cpool_container_retain(container);
    return walk;
}

void cpool_walk_include_resources(cpool_walk *walk)
{
    walk->wants_resources = true;
}

void cpool_walk_set_gate(cpool_walk *walk, cpool_walk_gate *gate, void *context)
{
    walk->gate = gate;
    walk->gate_context = context;
}

/* Enters the container even if its index is broken in part, which is a failure. */
static bool enter(cpool_walk *walk, cpool_container *container, cpool_error *error)
{
    walk->levels[walk->depth++] = (archive_level){.container = container};
    return cpool_container_check_whole(container, error);
}

static void leave(cpool_walk *walk)
{
    archive_level *top = &walk->levels[--walk->depth];

    cpool_cursor_close(top->cursor);
    cpool_container_close(top->container);
}

static bool enter_input(cpool_walk *walk, cpool_error *error)
{
    cpool_container *container;

    walk->unopened = false;
    if (strcmp(walk->path, "-") == 0)
        cpool_container_try_descriptor(STDIN_FILENO, walk->path, &container, error);
    else
        cpool_container_try_path(walk->path, &container, error);
    return container && enter(walk, container, error);
}

/* True also if the entry is no archive, and need not be one. */
static bool enter_entry(cpool_walk *walk, cpool_container *parent, cpool_error *error)
{
    bool is_certain = cpool_entry_is_archive(&walk->entry);
    cpool_container *nested;

    if (!is_certain && !may_be_archive(parent, &walk->entry))
        return true;
    if (walk->gate && !walk->gate(walk->gate_context, parent, &walk->entry))
        return true;
    open_result result = cpool_container_try_nested(parent, &walk->entry, &nested, error);
    if (result != OPEN_DONE)
        return result == OPEN_FOREIGN && !is_certain;
    if (nested->kind != CPOOL_CONTAINER_CLASS || is_certain)
        return enter(walk, nested, error);
    cpool_container_close(nested); /* Mach-O binaries share the magic of class files */
    return true;
}

/* Ends a step at the current entry of `container`. */
static cpool_step arrive(cpool_walk *walk, const cpool_container *container, cpool_step step,
                         cpool_error *error)
{
    free(walk->entry_location);
    walk->entry_location = cpool_entry_location(container, walk->entry.name);
    walk->location = walk->entry_location ? walk->entry_location : walk->path;
    if (walk->entry_location)
        return step;
    cpool_fail_out_of_memory(error);
    return CPOOL_STEP_FAILED;
}

/* Ends a step with a failure of the innermost container as a whole. */
static cpool_step abandon(cpool_walk *walk, cpool_error *error)
{
    walk->entry.name = cpool_bytes_of("");
    arrive(walk, cpool_walk_container(walk), CPOOL_STEP_FAILED, error);
    leave(walk);
    return CPOOL_STEP_FAILED;
}

static bool holds_class(const cpool_container *container, const cpool_entry *entry)
{
    return container->kind == CPOOL_CONTAINER_CLASS || cpool_entry_is_class(entry) ||
           cpool_name_is_agent_class(entry->name);
}

/* Not so a folder's own entry, or a pipe. An archive's claim of no bytes is checked by reading. */
static bool may_have_content(const cpool_container *container, const cpool_entry *entry)
{
    return entry->size > 0 || (container->kind != CPOOL_CONTAINER_DIRECTORY &&
                               !cpool_bytes_ends_with(entry->name, "/"));
}

cpool_step cpool_walk_next(cpool_walk *walk, cpool_error *error)
{
    walk->is_at_resource = false;
    if (walk->unopened && !enter_input(walk, error))
        return CPOOL_STEP_FAILED;
    while (walk->depth > 0) {
        archive_level *top = &walk->levels[walk->depth - 1];
        cpool_container *container = top->container;

        if (!top->cursor && !(top->cursor = cpool_cursor_open(container, error)))
            return abandon(walk, error);
        cpool_step step = cpool_cursor_next(top->cursor, &walk->entry, error);
        if (step != CPOOL_STEP_ENTRY && !cpool_container_check_not_shrunk(container, error))
            return abandon(walk, error);
        if (step == CPOOL_STEP_END) {
            leave(walk);
            continue;
        }
        if (step == CPOOL_STEP_FAILED || holds_class(container, &walk->entry))
            return arrive(walk, container, step, error);
        if (!enter_entry(walk, container, error))
            return arrive(walk, container, CPOOL_STEP_FAILED, error);
        bool was_entered = top != &walk->levels[walk->depth - 1];
        if (walk->wants_resources && !was_entered && may_have_content(container, &walk->entry)) {
            walk->is_at_resource = true;
            return arrive(walk, container, step, error);
        }
    }
    return CPOOL_STEP_END;
}

bool cpool_walk_is_at_resource(const cpool_walk *walk)
{
    return walk->is_at_resource;
}

const char *cpool_walk_location(const cpool_walk *walk)
{
    return walk->location;
}

cpool_container *cpool_walk_container(const cpool_walk *walk)
{
    return walk->levels[walk->depth - 1].container;
}

const cpool_entry *cpool_walk_entry(const cpool_walk *walk)
{
    return &walk->entry;
}

bool cpool_walk_read(cpool_walk *walk, cpool_bytes *content, cpool_error *error)
{
    if (!walk->reader)
        walk->reader = cpool_reader_new();
    if (!walk->reader)
        return cpool_fail_out_of_memory(error);
    return cpool_container_read(cpool_walk_container(walk), &walk->entry, walk->reader, content,
                                error);
}

void cpool_walk_close(cpool_walk *walk)
{
    if (!walk)
        return;
    while (walk->depth > 0)
        leave(walk);
    cpool_reader_free(walk->reader);
    free(walk->entry_location);
    free(walk);
}
