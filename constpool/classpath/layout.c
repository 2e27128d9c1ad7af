/* What an input brings to the class path: Spring Boot jars, wars, and archives of archives. */
#include "constpool/classpath/roots.h"

#include "classfile/container/details.h"
#include "constpool/classpath/names.h"

#include <stdlib.h>

typedef struct layout {
    const char *top; /* An entry below this folder marks the layout. */
    const char *classes;
    const char *libraries[2];
    const char *index; /* Spring Boot's list of the libraries, which it obeys once unpacked. */
} layout;

static const layout layouts[] = {
    {"BOOT-INF/", "BOOT-INF/classes/", {"BOOT-INF/lib/"}, "BOOT-INF/classpath.idx"},
    {"WEB-INF/",
     "WEB-INF/classes/",
     {"WEB-INF/lib/", "WEB-INF/lib-provided/"},
     "WEB-INF/classpath.idx"},
};

enum {
    LAYOUT_COUNT = sizeof layouts / sizeof layouts[0],
    LIBRARY_FOLDERS = sizeof layouts[0].libraries / sizeof layouts[0].libraries[0]
};

typedef struct inner_archive {
    cpool_entry entry;
    struct inner_archive *next;
    bool is_added;
} inner_archive;

/* What one pass over a container finds. */
typedef struct survey {
    cpool_classpath *classpath;
    cpool_container *container;
    unsigned application;
    const layout *layout;
    inner_archive *archives, **archives_end;
    size_t archive_count;
    bool has_classes;
    bool has_launcher; /* Spring Boot's. */
} survey;

static bool survey_entry(void *context, const cpool_entry *entry)
{
    survey *found = context;
    bool is_class = cpool_entry_is_class(entry);

    if (!is_class && !cpool_entry_is_archive(entry))
        return true;
    for (size_t i = 0; i < LAYOUT_COUNT && !found->layout; i++)
        if (cpool_bytes_starts_with(entry->name, layouts[i].top))
            found->layout = &layouts[i];
    if (is_class) {
        found->has_classes = true;
        found->has_launcher |=
            cpool_bytes_starts_with(entry->name, "org/springframework/boot/loader/");
        return true;
    }

    cpool_arena *arena = &found->classpath->arena;
    inner_archive *archive = cpool_arena_array(arena, 1, sizeof *archive);
    char *name = cpool_arena_copy(arena, entry->name.data, entry->name.size);
    if (!archive || !name)
        return false;
    archive->entry = *entry;
    archive->entry.name.data = (const uint8_t *)name;
    *found->archives_end = archive;
    found->archives_end = &archive->next;
    found->archive_count++;
    return true;
}

static bool is_directory(const survey *found)
{
    return cpool_container_kind_of(found->container) == CPOOL_CONTAINER_DIRECTORY;
}

/* As if it had been named itself, so that its manifest counts and links to it are one file. */
static bool add_archive_on_disk(const survey *found, const inner_archive *archive)
{
    char *path = cpool_entry_location(found->container, archive->entry.name);
    bool ok = path && cpool_classpath_add_input(found->classpath, path);

    free(path);
    return ok;
}

static bool add_archive(survey *found, inner_archive *archive)
{
    cpool_error error;
    class_root *top;

    if (archive->is_added)
        return true;
    archive->is_added = true;
    if (is_directory(found) && found->application == 0)
        return add_archive_on_disk(found, archive);

    cpool_container *inner = cpool_container_open_nested(found->container, &archive->entry, &error);
    if (!inner)
        return cpool_omit_entry(found->classpath, CPOOL_OMITTED_UNREADABLE, found->container,
                                archive->entry.name, &error);
    bool ok = cpool_add_input_roots(found->classpath, inner, found->application, &top);
    cpool_container_close(inner);
    return ok;
}

/* The index has a line for each library: - "BOOT-INF/lib/a.jar" */
static bool add_indexed_libraries(survey *found)
{
    cpool_entry entry;
    cpool_bytes rest;
    cpool_error error;
    name_map by_name = {0};

    if (!cpool_container_find(found->container, cpool_bytes_of(found->layout->index), &entry))
        return true;
    for (inner_archive *archive = found->archives; archive; archive = archive->next)
        if (!cpool_map_add(&by_name, archive, &found->classpath->arena))
            return false;
    if (!cpool_container_copy(found->container, &entry, &found->classpath->arena, &rest, &error))
        return cpool_omit_entry(found->classpath, CPOOL_OMITTED_UNREADABLE, found->container,
                                entry.name, &error);
    for (cpool_bytes name; cpool_next_word(&rest, "\"\r\n", &name);) {
        inner_archive *archive = cpool_map_find(&by_name, name);

        if (archive && !add_archive(found, archive))
            return false;
    }
    return true;
}

static int compare_archives(const void *left, const void *right)
{
    const inner_archive *const *first = left;
    const inner_archive *const *second = right;

    return cpool_compare_names((*first)->entry.name, (*second)->entry.name);
}

static bool add_libraries(survey *found, const char *folder, bool by_name)
{
    inner_archive **chosen =
        cpool_arena_array(&found->classpath->arena, found->archive_count, sizeof *chosen);
    size_t count = 0;

    if (!chosen)
        return false;
    for (inner_archive *archive = found->archives; archive; archive = archive->next)
        if (cpool_bytes_starts_with(archive->entry.name, folder))
            chosen[count++] = archive;
    if (by_name)
        qsort(chosen, count, sizeof *chosen, compare_archives);
    for (size_t i = 0; i < count; i++)
        if (!add_archive(found, chosen[i]))
            return false;
    return true;
}

static class_root *add_folder(const survey *found, const char *folder)
{
    return cpool_add_root(found->classpath, (class_root){.container = found->container,
                                                         .folder = folder,
                                                         .application = found->application,
                                                         .is_input = true});
}

/* Spring Boot takes libraries in the archive's order. Servlet containers promise none. */
static bool add_application(survey *found)
{
    const layout *plan = found->layout;
    bool by_name = plan != &layouts[0] && !found->has_launcher;

    found->application = ++found->classpath->application_count;
    if (!add_folder(found, plan->classes) || (is_directory(found) && !add_indexed_libraries(found)))
        return false;
    for (size_t i = 0; i < LIBRARY_FOLDERS && plan->libraries[i]; i++)
        if (!add_libraries(found, plan->libraries[i], by_name))
            return false;
    return true;
}

static bool omit_the_rest(const survey *found)
{
    cpool_error error;

    cpool_fail(&error, CPOOL_ERROR_NONE, CPOOL_NO_OFFSET,
               "not checked, since this archive is not on the class path");
    for (const inner_archive *archive = found->archives; archive; archive = archive->next)
        if (!archive->is_added && !cpool_omit_entry(found->classpath, CPOOL_OMITTED_IGNORED,
                                                    found->container, archive->entry.name, &error))
            return false;
    return true;
}

/* The recursion is as deep as archives nest, which CPOOL_MAX_NESTING bounds. */
bool cpool_add_input_roots(cpool_classpath *classpath, cpool_container *container,
                           unsigned application, class_root **top)
{
    survey found = {.classpath = classpath, .container = container, .application = application};
    const cpool_omission **omissions_end = classpath->omissions_end;

    found.archives_end = &found.archives;
    if (!cpool_each_entry(classpath, container, survey_entry, &found))
        return false;
    /* Indexing meets the same faults again. */
    *omissions_end = NULL;
    classpath->omissions_end = omissions_end;

    if (found.layout && application != 0)
        found.layout = NULL;
    if (found.layout && !add_application(&found))
        return false;
    *top = add_folder(&found, NULL);
    if (!*top)
        return false;
    if (!found.layout && (!found.has_classes || found.has_launcher || is_directory(&found)))
        return add_libraries(&found, "", false);
    return omit_the_rest(&found);
}
