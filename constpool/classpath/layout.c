/* What an input brings to the class path: Spring Boot jars, wars, and archives of archives. */
#include "constpool/classpath/elements.h"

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
    bool is_indexed;
} inner_archive;

/* What one pass over a container finds. */
typedef struct survey {
    cpool_classpath *classpath;
    cpool_container *container;
    unsigned application;
    const layout *layout;
    inner_archive *archives, **archives_end;
    size_t archive_count;
    cpool_manifest *manifest;
    bool has_top_classes; /* Outside the layouts' folders. */
    bool has_own_classes; /* In a layout's folder for them. */
    bool has_launcher;    /* Spring Boot's. */
    bool is_launched;     /* Whether it is the jar after -jar. */
} survey;

static const layout *layout_of(cpool_bytes path)
{
    for (size_t i = 0; i < LAYOUT_COUNT; i++)
        if (cpool_bytes_starts_with(path, layouts[i].top))
            return &layouts[i];
    return NULL;
}

static bool survey_entry(void *context, const cpool_entry *entry)
{
    survey *found = context;
    bool is_class = cpool_entry_is_class(entry);

    if (!is_class && !cpool_entry_is_archive(entry))
        return true;
    const layout *plan = layout_of(entry->name);
    if (!found->layout)
        found->layout = plan;
    if (is_class) {
        found->has_top_classes |= !plan;
        found->has_own_classes |= plan && cpool_bytes_starts_with(entry->name, plan->classes);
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
    bool ok = path && cpool_add_listed(found->classpath, path, (class_root){.is_input = true});

    free(path);
    return ok;
}

static const char *attribute(const survey *found, const char *name)
{
    return found->manifest ? cpool_manifest_get(found->manifest, name) : NULL;
}

/* Whether it is Spring Boot's loader that reads the layout, rather than a servlet container's. */
static bool is_boot(const survey *found)
{
    return found->layout == &layouts[0] || found->has_launcher || attribute(found, "Start-Class");
}

/* Why the layout's loader does not search an archive; NULL if it does. */
static const char *why_unsearched(const survey *found, const cpool_entry *archive)
{
    cpool_bytes name = archive->name;
    const char *provided = found->layout->libraries[1];
    bool is_provided = provided && cpool_strip_prefix(&name, provided);

    if (!is_provided && !cpool_strip_prefix(&name, found->layout->libraries[0]))
        return "it lies outside the application's lib folder";
    if (is_boot(found))
        return cpool_entry_is_stored(found->container, archive)
                   ? NULL
                   : "it is compressed, and Spring Boot loads only nested jars that are stored";
    if (is_provided && !found->is_launched)
        return "a servlet container does not search WEB-INF/lib-provided";
    if (cpool_text_before(name, '/').size != name.size || !cpool_bytes_ends_with(name, ".jar"))
        return "a servlet container searches only the .jar files directly in WEB-INF/lib";
    return NULL;
}

/* Spring Boot has a zip reader of its own for nested jars; everything else uses the JDK's. */
static bool add_library(const survey *found, cpool_container *jar)
{
    class_root root = {
        .container = jar, .application = found->application, .is_input = !found->has_own_classes};
    cpool_error error;

    if (cpool_container_kind_of(jar) == CPOOL_CONTAINER_ZIP &&
        (!is_boot(found) || is_directory(found)) &&
        !cpool_jvm_opens(jar, found->classpath->release, &error))
        return cpool_drop(found->classpath, &root, &error);
    return cpool_add_root(found->classpath, root) != NULL;
}

/* `why` is NULL unless it is only to be remembered. */
static bool open_archive(const survey *found, const inner_archive *archive, const char *why)
{
    cpool_classpath *classpath = found->classpath;
    cpool_error error;
    cpool_container *inner = cpool_container_open_nested(found->container, &archive->entry, &error);
    bool ok;

    if (!inner && why)
        return error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
    if (!inner)
        return cpool_omit_entry(classpath, CPOOL_OMITTED_UNREADABLE, found->container,
                                archive->entry.name, &error);
    if (why)
        ok = cpool_pass_over(classpath, inner, found->application, why);
    else if (found->layout)
        ok = add_library(found, inner);
    else
        ok = cpool_add_input_roots(classpath, inner);
    cpool_container_close(inner);
    return ok;
}

static bool add_archive(const survey *found, inner_archive *archive)
{
    if (archive->is_added || (found->layout && why_unsearched(found, &archive->entry)))
        return true;
    archive->is_added = true;
    return is_directory(found) && found->application == 0 ? add_archive_on_disk(found, archive)
                                                          : open_archive(found, archive, NULL);
}

static int compare_archives(const void *left, const void *right)
{
    const inner_archive *const *first = left;
    const inner_archive *const *second = right;

    return cpool_compare_names((*first)->entry.name, (*second)->entry.name);
}

/* Those that no index lists. */
static bool add_archives(const survey *found, const char *folder, bool by_name)
{
    inner_archive **chosen =
        cpool_arena_array(&found->classpath->arena, found->archive_count, sizeof *chosen);
    size_t count = 0;

    if (!chosen)
        return false;
    for (inner_archive *archive = found->archives; archive; archive = archive->next)
        if (!archive->is_indexed && cpool_bytes_starts_with(archive->entry.name, folder))
            chosen[count++] = archive;
    if (by_name)
        qsort(chosen, count, sizeof *chosen, compare_archives);
    for (size_t i = 0; i < count; i++)
        if (!add_archive(found, chosen[i]))
            return false;
    return true;
}

/* Spring Boot takes libraries in the archive's order. Servlet containers promise none. */
static bool add_unindexed_libraries(const survey *found)
{
    for (size_t i = 0; i < LIBRARY_FOLDERS && found->layout->libraries[i]; i++)
        if (!add_archives(found, found->layout->libraries[i], !is_boot(found)))
            return false;
    return true;
}

/* The next archive in an index, which has a line for each: - "BOOT-INF/lib/a.jar" */
static inner_archive *next_indexed(cpool_bytes *index, const name_map *by_name)
{
    inner_archive *archive = NULL;

    for (cpool_bytes name; !archive && cpool_next_word(index, "\"\r\n", &name);)
        archive = cpool_map_find(by_name, name);
    return archive;
}

static bool add_libraries(const survey *found)
{
    cpool_arena *arena = &found->classpath->arena;
    cpool_entry entry;
    cpool_bytes index;
    cpool_error error;
    name_map by_name = {0};
    inner_archive *archive;

    if (!is_directory(found) || !is_boot(found) ||
        !cpool_container_find(found->container, cpool_bytes_of(found->layout->index), &entry))
        return add_unindexed_libraries(found);
    if (!cpool_container_copy(found->container, &entry, arena, &index, &error))
        return cpool_omit_entry(found->classpath, CPOOL_OMITTED_UNREADABLE, found->container,
                                entry.name, &error) &&
               add_unindexed_libraries(found);
    for (archive = found->archives; archive; archive = archive->next)
        if (!cpool_map_add(&by_name, archive, arena))
            return false;
    for (cpool_bytes rest = index; (archive = next_indexed(&rest, &by_name));)
        archive->is_indexed = true;

    bool ok = add_unindexed_libraries(found);
    while (ok && (archive = next_indexed(&index, &by_name)))
        ok = add_archive(found, archive);
    return ok;
}

static bool add_folder(const survey *found, class_root root)
{
    root.container = found->container;
    root.application = found->application;
    return cpool_add_root(found->classpath, root) != NULL;
}

/* The top as `java -jar` sees it, with what its manifest names. */
static bool add_top(const survey *found, bool is_input)
{
    class_root **added = found->classpath->roots_end;
    element *named = NULL;

    return add_folder(found, (class_root){.is_input = is_input}) &&
           cpool_queue_named(found->classpath, *added, NULL, &named) &&
           cpool_add_elements(found->classpath, named);
}

static bool begin_application(survey *found)
{
    found->application = cpool_add_application(found->classpath);
    return found->application != 0;
}

/*
 * Spring Boot's loader asks its parent first, which has the top of the jar. A servlet container
 * never looks there, so classes at the top are a program apart, if anything.
 */
static bool add_application(survey *found)
{
    cpool_bytes location = cpool_bytes_of(cpool_container_location(found->container));
    bool is_program = found->is_launched || !cpool_bytes_ends_with(location, ".war");
    class_root resources = {.is_input = true, .listed = &cpool_nothing_listed};

    if (!is_boot(found)) {
        resources.unlisted = "a war's classes are looked for only in WEB-INF";
        if (found->has_top_classes && is_program &&
            !(begin_application(found) && add_top(found, true)))
            return false;
    }
    if (!begin_application(found) || (is_boot(found) && !add_top(found, false)))
        return false;
    return add_folder(found, (class_root){.folder = found->layout->classes, .is_input = true}) &&
           add_libraries(found) && add_folder(found, resources);
}

static bool omit_the_rest(const survey *found)
{
    for (const inner_archive *archive = found->archives; archive; archive = archive->next) {
        const char *why = found->layout ? why_unsearched(found, &archive->entry) : NULL;
        cpool_error error;

        if (archive->is_added)
            continue;
        cpool_fail(&error, CPOOL_ERROR_NONE, CPOOL_NO_OFFSET, "not checked, since %s",
                   why ? why : "this archive is not on the class path");
        if (!cpool_omit_entry(found->classpath, CPOOL_OMITTED_IGNORED, found->container,
                              archive->entry.name, &error) ||
            !open_archive(found, archive, why ? why : "java does not search a jar inside a jar"))
            return false;
    }
    return true;
}

/* As in an ear, the classes beside the applications do not see into them. */
static bool add_members(const survey *found, class_root *const *first)
{
    unsigned before = found->classpath->application_count;

    if (!add_archives(found, "", false))
        return false;
    if (found->classpath->application_count == before)
        return true;
    for (const class_root *root = *first; root; root = root->next)
        if (root->application == 0 && root->is_input && root->copies &&
            !cpool_add_empty_application(found->classpath))
            return false;
    /* Or each application would list the files of all. */
    if (*first && (*first)->copies)
        return cpool_list_resources(found->classpath, *first);
    if (*first)
        cpool_unshare_root(found->classpath, *first);
    return true;
}

static bool add_surveyed(survey *found)
{
    class_root **first = found->classpath->roots_end;
    bool has_classes = found->has_top_classes || found->has_own_classes;

    if (found->layout) {
        bool ok = add_application(found) && omit_the_rest(found);

        cpool_container_trim(found->container);
        return ok;
    }
    if (!add_top(found, true))
        return false;
    if (found->has_launcher || (!found->is_launched && (!has_classes || is_directory(found))))
        return add_members(found, first);
    return omit_the_rest(found);
}

static bool take_survey(survey *found)
{
    cpool_classpath *classpath = found->classpath;
    const cpool_omission **omissions_end = classpath->omissions_end;

    found->archives_end = &found->archives;
    if (!cpool_each_entry(classpath, found->container, survey_entry, found))
        return false;
    /* Indexing meets the same faults again. */
    *omissions_end = NULL;
    classpath->omissions_end = omissions_end;
    return true;
}

/* The recursion is as deep as archives nest, which CPOOL_MAX_NESTING bounds. */
bool cpool_add_input_roots(cpool_classpath *classpath, cpool_container *container)
{
    survey found = {.classpath = classpath, .container = container};
    cpool_error error;

    if (cpool_container_kind_of(container) == CPOOL_CONTAINER_ZIP &&
        !cpool_java_keeps(classpath, container, &found.manifest, &error))
        return cpool_drop(classpath, &(class_root){.container = container, .is_input = true},
                          &error);

    bool ok = take_survey(&found) && add_surveyed(&found);
    cpool_manifest_free(found.manifest);
    return ok;
}

/* The class that an attribute names, without the blanks around it. Absent if there is none. */
static cpool_bytes class_in(const survey *found, const char *name)
{
    const char *value = attribute(found, name);
    cpool_bytes text = value ? cpool_bytes_of(value + strspn(value, " \t\v\f")) : (cpool_bytes){0};

    while (text.size != 0 && text.data[text.size - 1] <= ' ')
        text.size--;
    return text;
}

/* Only a Main-Class that java finds at the top can go on to read a layout. */
static bool find_main_class(survey *found, const char **main_class)
{
    cpool_arena *arena = &found->classpath->arena;
    cpool_bytes name = class_in(found, "Main-Class");
    cpool_bytes start = class_in(found, "Start-Class");
    cpool_entry entry;

    if (!name.data)
        return true;
    cpool_bytes file = cpool_name_of_dotted(name, arena);
    if (file.data)
        file = cpool_file_of_class(cpool_bytes_of(""), file, arena);
    if (!file.data)
        return false;
    if (!cpool_container_find(found->container, file, &entry) ||
        (found->layout == &layouts[0] && !found->has_launcher && !start.data))
        found->layout = NULL;
    else if ((found->layout || found->has_launcher) && start.data)
        name = start;
    *main_class = cpool_arena_copy(arena, name.data, name.size);
    return *main_class != NULL;
}

bool cpool_add_launched_roots(cpool_classpath *classpath, cpool_container *jar,
                              const char **main_class)
{
    survey found = {.classpath = classpath, .container = jar, .is_launched = true};

    found.manifest = cpool_manifest_read(jar, NULL);
    bool ok = found.manifest && take_survey(&found) && find_main_class(&found, main_class) &&
              add_surveyed(&found);
    cpool_manifest_free(found.manifest);
    return ok;
}
