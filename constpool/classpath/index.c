/* Lists the classes of a root by name, and remembers those that it has where no loader looks. */
#include "constpool/classpath/roots.h"

#include "classfile/container/details.h"
#include "constpool/classpath/names.h"

#include <cpool/classfile.h>
#include <cpool/descriptor.h>
#include <limits.h>
#include <strings.h>

enum {
    BASE_RELEASE = 8, /* The last without multi-release jars. */
    RELEASE_DIGITS = 4
};

static bool omit_unreadable(cpool_classpath *classpath, const cpool_container *container,
                            const cpool_error *error)
{
    return cpool_omit_entry(classpath, CPOOL_OMITTED_UNREADABLE, container, cpool_bytes_of(""),
                            error);
}

const name_map cpool_nothing_listed = {0};

/* A deferred root is gone through first for what it has in vain, and later for its copies. */
typedef struct indexer {
    const cpool_classpath *settings;
    cpool_classpath *classpath; /* For what is left out; NULL if that has been noted. */
    class_root *root;
    name_map *classes; /* NULL if the copies are not wanted. */
    cpool_arena *arena;
    class_copy **copies_end;
    bool is_multi_release;
    const char *unlisted_note, *versioned_note; /* Each is worded when first needed. */
} indexer;

static bool link_copy(name_map *classes, class_copy *copy, cpool_arena *arena)
{
    class_copy *first = cpool_map_find(classes, copy->name);

    copy->later = NULL;
    copy->last = copy;
    if (!first)
        return cpool_map_add(classes, copy, arena);
    first->last->later = copy;
    first->last = copy;
    return true;
}

bool cpool_link_copy(cpool_classpath *classpath, class_copy *copy)
{
    return link_copy(&classpath->indexes[copy->root->application].classes, copy, &classpath->arena);
}

/* `name` and the entry's name must last. */
static bool add_copy(indexer *in, cpool_bytes name, const cpool_entry *entry, unsigned release)
{
    if (!in->classes)
        return true;

    class_copy *first = cpool_map_find(in->classes, name);
    if (first && first->last->root == in->root) {
        if (release >= first->last->release) {
            first->last->entry = *entry;
            first->last->release = release;
        }
        return true;
    }

    class_copy *copy = cpool_arena_allocate(in->arena, sizeof *copy);
    if (!copy)
        return false;
    *copy = (class_copy){name, *entry, in->root, .release = release};
    *in->copies_end = copy;
    in->copies_end = &copy->next;
    return link_copy(in->classes, copy, in->arena);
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

/* Reduces an entry's path to a class's name. False if no manifest could make a loader take it. */
static bool to_class_name(const indexer *in, cpool_bytes *path, unsigned *release)
{
    if (!cpool_strip_prefix(path, in->root->folder))
        return false;
    if (cpool_container_kind_of(in->root->container) == CPOOL_CONTAINER_JIMAGE)
        strip_folder(path);
    *release = in->root->manifest && in->settings->release > BASE_RELEASE
                   ? cpool_strip_release_folder(path)
                   : 0;
    if (*release > in->settings->release)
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

/* `*note` is kept for the root's other classes. */
static bool add_unsearched(const indexer *in, cpool_bytes name, const char **note, const char *why)
{
    if (!why || !in->classpath)
        return true;

    cpool_arena *arena = &in->classpath->arena;
    name_map *known = &in->classpath->indexes[in->root->application].unsearched;
    if (cpool_map_find(known, name))
        return true;
    if (!*note)
        *note = cpool_arena_format(arena, "%s has it, but %s",
                                   cpool_container_location(in->root->container), why);
    unsearched_class *kept = *note ? cpool_arena_allocate(arena, sizeof *kept) : NULL;
    name.data = (const uint8_t *)cpool_arena_copy(arena, name.data, name.size);
    if (!kept || !name.data)
        return false;
    *kept = (unsearched_class){name, *note};
    return cpool_map_add(known, kept, arena);
}

/* A jar index lists a class by its file or its package, and one in no package by its file. */
static bool is_listed(const class_root *root, cpool_bytes name, const cpool_entry *entry)
{
    return !root->listed || cpool_map_find(root->listed, entry->name) ||
           cpool_map_find(root->listed, cpool_class_name_package(name));
}

static bool place_class(indexer *in, cpool_bytes name, const cpool_entry *entry, unsigned release)
{
    if (!is_listed(in->root, name, entry))
        return add_unsearched(in, name, &in->unlisted_note, in->root->unlisted);
    if (release != 0 && !in->is_multi_release)
        return add_unsearched(
            in, name, &in->versioned_note,
            in->root->is_boot
                ? "under META-INF/versions, which the boot loader does not read"
                : "under META-INF/versions, and its manifest lacks Multi-Release: true");
    return add_copy(in, name, entry, release);
}

static void note_release(const indexer *in, cpool_bytes path)
{
    unsigned release = cpool_strip_release_folder(&path);

    if (release != UINT_MAX && release > in->root->newest_release && in->root->manifest &&
        cpool_is_multi_release(in->root->manifest))
        in->root->newest_release = release;
}

static bool index_entry(void *context, const cpool_entry *entry)
{
    indexer *in = context;
    cpool_arena *arena = in->arena;
    cpool_bytes name = entry->name;
    unsigned release = 0;

    if (!cpool_entry_is_class(entry))
        return true;
    note_release(in, name);
    if (!to_class_name(in, &name, &release))
        return true;

    cpool_entry kept = *entry;
    kept.name.data = (const uint8_t *)cpool_arena_copy(arena, entry->name.data, entry->name.size);
    if (!kept.name.data)
        return false;
    name.data = kept.name.data + (name.data - entry->name.data);
    name = cpool_name_of_utf8(name, arena);
    return name.data && place_class(in, name, &kept, release);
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
        name.data = (const uint8_t *)cpool_arena_copy(in->arena, name.data, name.size);
        ok = name.data && (cpool_bytes_is(name, "module-info") || place_class(in, name, &kept, 0));
    } else {
        ok = omit_unreadable(in->classpath, in->root->container, &error);
    }
    cpool_arena_free(&scratch);
    return ok;
}

bool cpool_is_multi_release(const cpool_manifest *manifest)
{
    const char *flag = cpool_manifest_get(manifest, "Multi-Release");

    return flag && strcasecmp(flag, "true") == 0;
}

static bool read_manifest(indexer *in)
{
    const cpool_container *jar = in->root->container;
    cpool_error error;

    if (!in->root->manifest)
        in->root->manifest = cpool_manifest_read(jar, &error);
    const cpool_manifest *manifest = in->root->manifest;
    if (!manifest)
        return omit_unreadable(in->classpath, jar, &error);

    if (!cpool_manifest_warning(manifest))
        return true;
    cpool_fail(&error, CPOOL_ERROR_NONE, CPOOL_NO_OFFSET, "%s", cpool_manifest_warning(manifest));
    return cpool_omit_file(in->classpath, CPOOL_OMITTED_IGNORED, cpool_container_location(jar),
                           &error);
}

static bool index_entries(indexer *in)
{
    const class_root *root = in->root;
    bool is_lone = cpool_container_kind_of(root->container) == CPOOL_CONTAINER_CLASS;

    in->copies_end = &in->root->copies;
    in->is_multi_release =
        root->manifest && !root->is_boot && cpool_is_multi_release(root->manifest);
    return cpool_each_entry(in->classpath, root->container,
                            is_lone ? index_lone_class : index_entry, in);
}

/* Notes only what is left out. */
static bool survey_root(cpool_classpath *classpath, class_root *root)
{
    cpool_arena scratch = {0};
    bool ok = index_entries(&(indexer){classpath, classpath, root, .arena = &scratch});

    cpool_arena_free(&scratch);
    return ok;
}

bool cpool_index_root(cpool_classpath *classpath, class_root *root)
{
    name_map *classes = &classpath->indexes[root->application].classes;
    indexer in = {classpath, classpath, root, classes, .arena = &classpath->arena};
    bool is_jar = cpool_container_kind_of(root->container) == CPOOL_CONTAINER_ZIP;

    if (is_jar && root->folder[0] == '\0' && !read_manifest(&in))
        return false;
    return root->is_deferred ? survey_root(classpath, root) : index_entries(&in);
}

bool cpool_pass_over(cpool_classpath *classpath, cpool_container *container, unsigned application,
                     const char *why)
{
    class_root root = {.container = container,
                       .folder = cpool_top_folder(container),
                       .application = application,
                       .listed = &cpool_nothing_listed,
                       .unlisted = why};

    return survey_root(classpath, &root);
}

bool cpool_open_application(cpool_classpath *classpath, unsigned application)
{
    if (application >= classpath->application_count)
        return true;

    class_index *index = &classpath->indexes[application + 1];
    for (class_root *root = index->first; root; root = root->next_in_index)
        if (root->is_deferred && !index_entries(&(indexer){classpath, NULL, root, &index->classes,
                                                           .arena = &index->arena}))
            return false;
    return true;
}

void cpool_close_application(cpool_classpath *classpath, unsigned application)
{
    if (application >= classpath->application_count || !classpath->defers_applications)
        return;

    class_index *index = &classpath->indexes[application + 1];
    for (class_root *root = index->first; root; root = root->next_in_index) {
        root->copies = NULL;
        cpool_container_trim(root->container);
    }
    index->classes = (name_map){0};
    cpool_arena_free(&index->arena);
}

bool cpool_each_class(const cpool_classpath *classpath, const class_root *root,
                      class_visitor *visit, void *context)
{
    class_root opened = *root;
    name_map classes = {0};
    cpool_arena scratch = {0};
    bool is_closed = root->is_deferred && !root->copies;
    bool ok = !is_closed ||
              index_entries(&(indexer){classpath, NULL, &opened, &classes, .arena = &scratch});

    for (const class_copy *copy = opened.copies; ok && copy; copy = copy->next)
        ok = visit(context, root, copy->name);
    cpool_arena_free(&scratch);
    if (is_closed)
        cpool_container_trim(root->container);
    return ok;
}

typedef struct resource_lister {
    cpool_arena *arena;
    resource **end;
} resource_lister;

static bool list_resource(void *context, const cpool_entry *entry)
{
    resource_lister *lister = context;

    if (cpool_bytes_ends_with(entry->name, ".class") ||
        !(cpool_bytes_starts_with(entry->name, "META-INF/") ||
          cpool_has_configuration_suffix(entry->name)))
        return true;
    resource *added = cpool_arena_array(lister->arena, 1, sizeof *added);
    char *name = cpool_arena_copy(lister->arena, entry->name.data, entry->name.size);
    if (!added || !name)
        return false;
    added->entry = *entry;
    added->entry.name.data = (const uint8_t *)name;
    *lister->end = added;
    lister->end = &added->next;
    return true;
}

bool cpool_list_resources(cpool_classpath *classpath, class_root *root)
{
    root->has_resource_list = true;
    return cpool_each_entry(NULL, root->container, list_resource,
                            &(resource_lister){&classpath->arena, &root->resources});
}
