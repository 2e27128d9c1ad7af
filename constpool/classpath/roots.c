/* Keeps the roots and what was left out, and finds the copies of a class in class path order. */
#include "constpool/classpath/roots.h"

#include "classfile/container/details.h"
#include "constpool/classpath/names.h"

#include <stdlib.h>

cpool_classpath *cpool_classpath_new(unsigned release)
{
    cpool_classpath *classpath = calloc(1, sizeof *classpath);

    if (classpath)
        classpath->indexes = cpool_arena_array(&classpath->arena, 1, sizeof *classpath->indexes);
    if (!classpath || !classpath->indexes) {
        free(classpath);
        return NULL;
    }
    classpath->release = release;
    classpath->roots_end = &classpath->roots;
    classpath->unindexed_end = &classpath->unindexed;
    classpath->omissions_end = &classpath->omissions;
    return classpath;
}

void cpool_classpath_free(cpool_classpath *classpath)
{
    if (!classpath)
        return;
    for (class_root *root = classpath->roots; root; root = root->next) {
        cpool_manifest_free(root->manifest);
        cpool_container_close(root->container);
    }
    for (unsigned i = 1; i <= classpath->application_count; i++)
        cpool_arena_free(&classpath->indexes[i].arena);
    cpool_arena_free(&classpath->arena);
    free(classpath);
}

void cpool_classpath_take_everything(cpool_classpath *classpath)
{
    classpath->takes_everything = true;
}

unsigned cpool_add_application(cpool_classpath *classpath)
{
    size_t used = classpath->application_count + 1;

    if ((used & (used - 1)) == 0) {
        class_index *grown = cpool_arena_array(&classpath->arena, used * 2, sizeof *grown);

        if (!grown)
            return 0;
        classpath->indexes = memcpy(grown, classpath->indexes, used * sizeof *grown);
    }
    return ++classpath->application_count;
}

bool cpool_add_empty_application(cpool_classpath *classpath)
{
    size_t moved = classpath->application_count;

    if (classpath->has_empty_application)
        return true;
    if (!cpool_add_application(classpath))
        return false;
    memmove(&classpath->indexes[2], &classpath->indexes[1], moved * sizeof(class_index));
    classpath->indexes[1] = (class_index){0};
    for (class_root *root = classpath->roots; root; root = root->next)
        root->application += root->application != 0;
    classpath->has_empty_application = true;
    return true;
}

unsigned cpool_classpath_application_count(const cpool_classpath *classpath)
{
    return classpath->application_count != 0 ? classpath->application_count : 1;
}

void cpool_classpath_each_container(const cpool_classpath *classpath,
                                    void (*visit)(void *context, const cpool_container *container),
                                    void *context)
{
    for (const class_root *root = classpath->roots; root; root = root->next)
        visit(context, root->container);
}

const cpool_omission *cpool_classpath_omissions(const cpool_classpath *classpath)
{
    return classpath->omissions;
}

bool cpool_omit_file(cpool_classpath *classpath, cpool_omission_kind kind, const char *location,
                     const cpool_error *error)
{
    if (error->kind == CPOOL_ERROR_OUT_OF_MEMORY)
        return false;
    if (!classpath)
        return true;

    cpool_arena *arena = &classpath->arena;
    cpool_omission *omission = cpool_arena_allocate(arena, sizeof *omission);
    char *place = cpool_arena_copy(arena, location, strlen(location));
    if (!omission || !place)
        return false;
    *omission = (cpool_omission){.kind = kind, .location = place, .error = *error};
    *classpath->omissions_end = omission;
    classpath->omissions_end = &omission->next;
    return true;
}

bool cpool_omit_entry(cpool_classpath *classpath, cpool_omission_kind kind,
                      const cpool_container *container, cpool_bytes entry_name,
                      const cpool_error *error)
{
    char *location = cpool_entry_location(container, entry_name);
    bool ok = location && cpool_omit_file(classpath, kind, location, error);

    free(location);
    return ok;
}

bool cpool_each_entry(cpool_classpath *classpath, const cpool_container *container,
                      bool (*visit)(void *context, const cpool_entry *entry), void *context)
{
    cpool_error error;
    cpool_cursor *cursor = cpool_cursor_open(container, &error);

    if (!cursor)
        return cpool_omit_file(classpath, CPOOL_OMITTED_UNREADABLE,
                               cpool_container_location(container), &error);

    bool ok = true;
    cpool_entry entry;
    for (cpool_step step; ok && (step = cpool_cursor_next(cursor, &entry, &error));) {
        if (step == CPOOL_STEP_ENTRY)
            ok = visit(context, &entry);
        else
            ok = cpool_omit_entry(classpath, CPOOL_OMITTED_UNREADABLE, container, entry.name,
                                  &error);
    }
    cpool_cursor_close(cursor);
    return ok;
}

static void append_root(class_index *index, class_root *root)
{
    if (index->last)
        index->last->next_in_index = root;
    else
        index->first = root;
    index->last = root;
    root->next_in_index = NULL;
}

void cpool_unshare_root(cpool_classpath *classpath, class_root *root)
{
    class_index *shared = &classpath->indexes[0];
    class_root *rest = shared->first;

    shared->first = shared->last = NULL;
    while (rest) {
        class_root *each = rest;

        rest = each->next_in_index;
        if (each != root)
            append_root(shared, each);
    }
    if (classpath->has_empty_application) {
        root->application = 1;
        append_root(&classpath->indexes[1], root);
    }
}

class_root *cpool_add_root(cpool_classpath *classpath, class_root wanted)
{
    class_root *root = cpool_arena_allocate(&classpath->arena, sizeof *root);
    cpool_container_kind kind = cpool_container_kind_of(wanted.container);

    if (!root) {
        cpool_manifest_free(wanted.manifest);
        return NULL;
    }
    *root = wanted;
    if (!root->folder)
        root->folder = cpool_top_folder(root->container);
    root->position = ++classpath->root_count;
    root->is_deferred = classpath->defers_applications && root->application != 0;
    cpool_container_retain(root->container);
    *classpath->roots_end = root;
    classpath->roots_end = &root->next;
    append_root(&classpath->indexes[root->application], root);

    if (kind != CPOOL_CONTAINER_DIRECTORY || root->is_input || root->application || root->listed)
        return cpool_index_root(classpath, root) ? root : NULL;
    *classpath->unindexed_end = root;
    classpath->unindexed_end = &root->next_unindexed;
    return root;
}

/* The copies of a class are listed in class path order, so all of them are listed anew. */
bool cpool_index_directories(cpool_classpath *classpath, const class_root *only)
{
    class_root **link = &classpath->unindexed;

    classpath->indexes[0].classes = (name_map){0};
    for (class_root *root = classpath->roots; root; root = root->next) {
        for (class_copy *copy = root->copies; copy && !root->application; copy = copy->next)
            if (!cpool_link_copy(classpath, copy))
                return false;
        if (root != *link)
            continue;
        if (only && root != only) {
            link = &root->next_unindexed;
            continue;
        }
        *link = root->next_unindexed;
        if (!*link)
            classpath->unindexed_end = link;
        if (!cpool_index_root(classpath, root))
            return false;
    }
    return true;
}

bool cpool_classpath_make_program(cpool_classpath *classpath, cpool_bytes main_class)
{
    class_search search = {.name = main_class};
    class_root *root = classpath->roots;

    if (!cpool_search_next(classpath, &search, &classpath->arena))
        return false;
    if (!search.root || search.root->is_input)
        return true;
    while (root != search.root)
        root = root->next;
    root->is_input = root->is_run_by_name = true;
    return root->copies || cpool_index_directories(classpath, root);
}

/* NULL while there is no such application. */
static const class_index *index_of(const cpool_classpath *classpath, unsigned application)
{
    return application < classpath->application_count ? &classpath->indexes[application + 1] : NULL;
}

root_walk cpool_walk_roots(const cpool_classpath *classpath, unsigned application)
{
    const class_index *own = index_of(classpath, application);

    return (root_walk){classpath->indexes[0].first, own ? own->first : NULL};
}

const class_root *cpool_next_root(root_walk *walk)
{
    bool is_own = walk->own && (!walk->shared || walk->own->position < walk->shared->position);
    const class_root **cursor = is_own ? &walk->own : &walk->shared;
    const class_root *root = *cursor;

    if (root)
        *cursor = root->next_in_index;
    return root;
}

const unsearched_class *cpool_find_unsearched(const cpool_classpath *classpath, cpool_bytes name,
                                              unsigned application)
{
    const class_index *own = index_of(classpath, application);
    const unsearched_class *found = own ? cpool_map_find(&own->unsearched, name) : NULL;

    return found ? found : cpool_map_find(&classpath->indexes[0].unsearched, name);
}

/* `*passed` is the last copy at or before the position, from which the next call goes on. */
static const class_copy *copy_after(const class_index *index, cpool_bytes name, unsigned position,
                                    const class_copy **passed)
{
    const class_copy *copy = *passed;

    if (!copy && index)
        copy = cpool_map_find(&index->classes, name);
    for (; copy && copy->root->position <= position; copy = copy->later)
        *passed = copy;
    return copy;
}

bool cpool_search_root(const class_root *root, const name_map *copies, class_search *search,
                       cpool_arena *arena)
{
    const class_copy *copy = cpool_map_find(copies, search->name);
    bool is_found = copy != NULL;

    if (copy) {
        search->origin.entry = copy->entry;
    } else if (!root->copies) {
        cpool_bytes file = cpool_file_of_class(cpool_bytes_of(""), search->name, arena);

        if (!file.data)
            return false;
        is_found = cpool_container_find(root->container, file, &search->origin.entry);
    }
    search->root = is_found ? root : NULL;
    search->origin.container = is_found ? root->container : NULL;
    return true;
}

bool cpool_search_next(const cpool_classpath *classpath, class_search *search, cpool_arena *arena)
{
    unsigned after = search->root ? search->root->position : 0;
    const class_copy *copy = copy_after(classpath->indexes, search->name, after, &search->shared);
    const class_copy *own =
        copy_after(index_of(classpath, search->application), search->name, after, &search->own);
    cpool_bytes file = {0};

    if (own && (!copy || own->root->position < copy->root->position))
        copy = own;
    for (const class_root *root = classpath->unindexed; root; root = root->next_unindexed) {
        if (root->position <= after || (copy && root->position > copy->root->position))
            continue;
        if (!file.data)
            file = cpool_file_of_class(cpool_bytes_of(""), search->name, arena);
        if (!file.data)
            return false;
        if (cpool_container_find(root->container, file, &search->origin.entry)) {
            search->origin.container = root->container;
            search->root = root;
            return true;
        }
    }
    search->root = copy ? copy->root : NULL;
    if (copy)
        search->origin = (cpool_origin){copy->root->container, copy->entry};
    return true;
}
