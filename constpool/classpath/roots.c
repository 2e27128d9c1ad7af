/* Indexes the classes of each root by name, and finds them again in class path order. */
#include "constpool/classpath/roots.h"

#include "classfile/container/details.h"
#include "constpool/classpath/names.h"

#include <cpool/classfile.h>
#include <limits.h>
#include <stdlib.h>
#include <strings.h>

enum {
    BASE_RELEASE = 8, /* The last without multi-release jars. */
    RELEASE_DIGITS = 4
};

cpool_classpath *cpool_classpath_new(unsigned release)
{
    cpool_classpath *classpath = calloc(1, sizeof *classpath);

    if (!classpath)
        return NULL;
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
    cpool_arena_free(&classpath->arena);
    free(classpath);
}

unsigned cpool_classpath_application_count(const cpool_classpath *classpath)
{
    return classpath->application_count != 0 ? classpath->application_count : 1;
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

static bool omit_unreadable(cpool_classpath *classpath, const cpool_container *container,
                            const cpool_error *error)
{
    return cpool_omit_entry(classpath, CPOOL_OMITTED_UNREADABLE, container, cpool_bytes_of(""),
                            error);
}

bool cpool_each_entry(cpool_classpath *classpath, const cpool_container *container,
                      bool (*visit)(void *context, const cpool_entry *entry), void *context)
{
    cpool_error error;
    cpool_cursor *cursor = cpool_cursor_open(container, &error);

    if (!cursor)
        return omit_unreadable(classpath, container, &error);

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

typedef struct indexer {
    cpool_classpath *classpath;
    class_root *root;
    class_copy **copies_end;
    bool is_multi_release;
} indexer;

static bool link_copy(cpool_classpath *classpath, class_copy *first, class_copy *copy)
{
    copy->later = NULL;
    copy->last = copy;
    if (!first)
        return cpool_map_add(&classpath->classes, copy, &classpath->arena);
    first->last->later = copy;
    first->last = copy;
    return true;
}

/* `name` and the entry's name must last. */
static bool add_copy(indexer *in, cpool_bytes name, const cpool_entry *entry, unsigned release)
{
    cpool_classpath *classpath = in->classpath;
    class_copy *first = cpool_map_find(&classpath->classes, name);

    if (first && first->last->root == in->root) {
        if (release >= first->last->release) {
            first->last->entry = *entry;
            first->last->release = release;
        }
        return true;
    }

    class_copy *copy = cpool_arena_allocate(&classpath->arena, sizeof *copy);
    if (!copy)
        return false;
    *copy = (class_copy){name, *entry, in->root, .release = release};
    *in->copies_end = copy;
    in->copies_end = &copy->next;
    return link_copy(classpath, first, copy);
}

static cpool_bytes strip_folder(cpool_bytes *path)
{
    cpool_bytes folder = cpool_text_before(*path, '/');

    *path = cpool_bytes_slice(*path, folder.size, path->size);
    cpool_strip_prefix(path, "/");
    return folder;
}

unsigned cpool_strip_release_folder(cpool_bytes *path)
{
    if (!cpool_strip_prefix(path, "META-INF/versions/"))
        return 0;

    cpool_bytes folder = strip_folder(path);
    unsigned release = 0;
    if (folder.size > RELEASE_DIGITS || cpool_bytes_starts_with(folder, "0"))
        return UINT_MAX;
    for (size_t at = 0; at < folder.size; at++) {
        if (folder.data[at] < '0' || folder.data[at] > '9')
            return UINT_MAX;
        release = release * 10 + (unsigned)(folder.data[at] - '0');
    }
    return release >= BASE_RELEASE ? release : UINT_MAX;
}

/* Reduces an entry's path to a class's name. False if no class loader would take it. */
static bool to_class_name(const indexer *in, cpool_bytes *path, unsigned *release)
{
    if (!cpool_strip_prefix(path, in->root->folder))
        return false;
    if (cpool_container_kind_of(in->root->container) == CPOOL_CONTAINER_JIMAGE)
        strip_folder(path);
    *release = in->is_multi_release ? cpool_strip_release_folder(path) : 0;
    if (*release > in->classpath->release)
        return false;
    if (cpool_bytes_ends_with(*path, "/"))
        path->size--;
    if (!cpool_bytes_ends_with(*path, ".class"))
        return false;
    path->size -= strlen(".class");

    cpool_bytes top = cpool_text_before(*path, '/');
    return !cpool_bytes_is(*path, "module-info") && !cpool_bytes_is(top, "META-INF") &&
           !cpool_bytes_is(top, "BOOT-INF") && !cpool_bytes_is(top, "WEB-INF");
}

static bool index_entry(void *context, const cpool_entry *entry)
{
    indexer *in = context;
    cpool_arena *arena = &in->classpath->arena;
    cpool_bytes name = entry->name;
    unsigned release = 0;

    if (!cpool_entry_is_class(entry) || !to_class_name(in, &name, &release))
        return true;

    cpool_entry kept = *entry;
    kept.name.data = (const uint8_t *)cpool_arena_copy(arena, entry->name.data, entry->name.size);
    if (!kept.name.data)
        return false;
    name.data = kept.name.data + (name.data - entry->name.data);
    name = cpool_name_of_utf8(name, arena);
    return name.data && add_copy(in, name, &kept, release);
}

/* A lone class file has no path to go by, so it stands for whichever class it holds. */
static bool index_lone_class(void *context, const cpool_entry *entry)
{
    indexer *in = context;
    cpool_arena scratch = {0};
    cpool_bytes bytes;
    cpool_classfile file;
    cpool_error error;
    bool ok;

    if (cpool_container_copy(in->root->container, entry, &scratch, &bytes, &error) &&
        cpool_classfile_parse(&file, bytes, &scratch, &error)) {
        cpool_bytes name = cpool_classfile_name(&file);
        cpool_entry kept = *entry;

        kept.name = cpool_bytes_of("");
        name.data = (const uint8_t *)cpool_arena_copy(&in->classpath->arena, name.data, name.size);
        ok = name.data && (cpool_bytes_is(name, "module-info") || add_copy(in, name, &kept, 0));
    } else {
        ok = omit_unreadable(in->classpath, in->root->container, &error);
    }
    cpool_arena_free(&scratch);
    return ok;
}

static bool read_manifest(indexer *in)
{
    const cpool_container *jar = in->root->container;
    cpool_error error;
    const cpool_manifest *manifest = in->root->manifest = cpool_manifest_read(jar, &error);

    if (!manifest)
        return omit_unreadable(in->classpath, jar, &error);

    const char *flag = cpool_manifest_get(manifest, "Multi-Release");
    in->is_multi_release =
        flag && strcasecmp(flag, "true") == 0 && in->classpath->release > BASE_RELEASE;
    if (!cpool_manifest_warning(manifest))
        return true;
    cpool_fail(&error, CPOOL_ERROR_NONE, CPOOL_NO_OFFSET, "%s", cpool_manifest_warning(manifest));
    return cpool_omit_file(in->classpath, CPOOL_OMITTED_IGNORED, cpool_container_location(jar),
                           &error);
}

static bool index_root(cpool_classpath *classpath, class_root *root)
{
    indexer in = {classpath, root, &root->copies, false};
    cpool_container_kind kind = cpool_container_kind_of(root->container);

    if (kind == CPOOL_CONTAINER_ZIP && root->folder[0] == '\0' && !read_manifest(&in))
        return false;
    return cpool_each_entry(classpath, root->container,
                            kind == CPOOL_CONTAINER_CLASS ? index_lone_class : index_entry, &in);
}

class_root *cpool_add_root(cpool_classpath *classpath, class_root wanted)
{
    class_root *root = cpool_arena_allocate(&classpath->arena, sizeof *root);
    cpool_container_kind kind = cpool_container_kind_of(wanted.container);

    if (!root)
        return NULL;
    *root = wanted;
    if (!root->folder)
        root->folder = kind == CPOOL_CONTAINER_JMOD ? "classes/" : "";
    root->position = ++classpath->root_count;
    cpool_container_retain(root->container);
    *classpath->roots_end = root;
    classpath->roots_end = &root->next;

    if (kind != CPOOL_CONTAINER_DIRECTORY || root->is_input)
        return index_root(classpath, root) ? root : NULL;
    *classpath->unindexed_end = root;
    classpath->unindexed_end = &root->next_unindexed;
    return root;
}

/* The copies of a class are listed in class path order, so all of them are listed anew. */
static bool index_late(cpool_classpath *classpath, class_root *directory)
{
    class_root **link = &classpath->unindexed;

    while (*link != directory)
        link = &(*link)->next_unindexed;
    *link = directory->next_unindexed;
    if (!*link)
        classpath->unindexed_end = link;

    classpath->classes = (name_map){0};
    for (class_root *root = classpath->roots; root; root = root->next) {
        for (class_copy *copy = root->copies; copy; copy = copy->next)
            if (!link_copy(classpath, cpool_map_find(&classpath->classes, copy->name), copy))
                return false;
        if (root == directory && !index_root(classpath, root))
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
    return root->copies || index_late(classpath, root);
}

bool cpool_search_next(const cpool_classpath *classpath, class_search *search, cpool_arena *arena)
{
    unsigned after = search->root ? search->root->position : 0;
    const class_copy *copy = cpool_map_find(&classpath->classes, search->name);
    cpool_bytes file = {0};

    while (copy &&
           (copy->root->position <= after || !root_is_visible(copy->root, search->application)))
        copy = copy->later;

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
