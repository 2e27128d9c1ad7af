/* Finds a JDK's classes: in lib/modules from Java 9 on, in rt.jar and its neighbours before. */
#include "constpool/classpath/elements.h"
#include "constpool/classpath/modules.h"

#include "classfile/base/fail.h"
#include "classfile/container/details.h"
#include "constpool/classpath/names.h"
#include "constpool/classpath/roots.h"

#include <cpool/descriptor.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

enum {
    LAST_WITHOUT_MODULES = 8
};

/* The boot class path of Java 8, in its order. A JRE may lack some, and only Azul's has the last.
 */
static const char *const boot_jars[] = {"resources.jar", "rt.jar",  "sunrsasign.jar",
                                        "jsse.jar",      "jce.jar", "charsets.jar",
                                        "jfr.jar",       "cat.jar"};

/* Where a home keeps its libraries: a JDK or JRE, a JDK 8, and macOS's bundles of those. */
static const char *const library_folders[] = {"lib", "jre/lib", "Contents/Home/lib",
                                              "Contents/Home/jre/lib"};

static char *path_in(cpool_platform *platform, const char *folder, const char *name)
{
    if (!folder)
        return NULL;
    return cpool_join_path(cpool_bytes_of(folder), cpool_bytes_of(name), &platform->arena);
}

static int is_extension(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int is_endorsed(const struct dirent *entry)
{
    const char *suffix = strrchr(entry->d_name, '.');

    return suffix && (strcasecmp(suffix, ".jar") == 0 || strcasecmp(suffix, ".zip") == 0);
}

/* As java does, this passes over a folder that cannot be listed. False if memory runs out. */
static bool add_folder(cpool_platform *platform, const char *folder,
                       int (*is_wanted)(const struct dirent *))
{
    struct dirent **entries;

    if (!folder)
        return false;
    int count = scandir(folder, &entries, is_wanted, alphasort);
    if (count < 0)
        return errno != ENOMEM;

    bool ok = true;
    for (int i = 0; i < count; i++) {
        const char *path = path_in(platform, folder, entries[i]->d_name);

        ok = ok && path && cpool_add_listed(platform->jars, path, (class_root){0});
        free(entries[i]);
    }
    free(entries);
    return ok;
}

static bool add_boot_jar(cpool_platform *platform, const char *path, cpool_error *error)
{
    if (!path || !cpool_classpath_add_file(platform->jars, path))
        return cpool_fail_out_of_memory(error);
    for (const cpool_omission *left = platform->jars->omissions; left; left = left->next)
        if (left->kind == CPOOL_OMITTED_UNREADABLE && strcmp(left->location, path) == 0)
            return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET, "%s: %s", path,
                              left->error.message);
    return true;
}

/* What is endorsed or an extension may be no archive at all, and then supplies nothing. */
static bool open_jars(cpool_platform *platform, const char *folder, cpool_error *error)
{
    platform->jars = cpool_classpath_new(LAST_WITHOUT_MODULES);
    if (!platform->jars ||
        !add_folder(platform, path_in(platform, folder, "endorsed"), is_endorsed))
        return cpool_fail_out_of_memory(error);
    for (size_t i = 0; i < sizeof boot_jars / sizeof boot_jars[0]; i++)
        if (!add_boot_jar(platform, path_in(platform, folder, boot_jars[i]), error))
            return false;
    return add_folder(platform, path_in(platform, folder, "ext"), is_extension) ||
           cpool_fail_out_of_memory(error);
}

static bool open_classes(cpool_platform *platform, const char *home, cpool_error *error)
{
    for (size_t i = 0; i < sizeof library_folders / sizeof library_folders[0]; i++) {
        const char *folder = path_in(platform, home, library_folders[i]);
        const char *image = path_in(platform, folder, "modules");
        const char *runtime = path_in(platform, folder, "rt.jar");

        if (!image || !runtime)
            return cpool_fail_out_of_memory(error);
        if (access(image, F_OK) == 0) {
            platform->image = cpool_container_open(image, error);
            return platform->image != NULL;
        }
        if (access(runtime, F_OK) == 0)
            return open_jars(platform, folder, error);
    }
    return cpool_fail(error, CPOOL_ERROR_IO, CPOOL_NO_OFFSET,
                      "not a JDK or JRE: it has neither lib/modules nor lib/rt.jar");
}

static bool find_in_jars(const cpool_platform *platform, cpool_bytes name, cpool_arena *arena,
                         cpool_origin *origin)
{
    class_search search = {.name = name};
    bool ok = cpool_search_next(platform->jars, &search, arena);

    *origin = search.origin;
    return ok;
}

static bool find_in_module(const cpool_platform *platform, cpool_bytes module, cpool_bytes name,
                           cpool_arena *arena, cpool_origin *origin)
{
    cpool_bytes file = cpool_file_of_class(module, name, arena);

    if (file.data && cpool_container_find(platform->image, file, &origin->entry))
        origin->container = platform->image;
    return file.data != NULL;
}

/* With --enable-preview, a module's preview version of a class stands in for the normal one. */
static bool find_preview(const cpool_platform *platform, cpool_bytes module, cpool_bytes name,
                         cpool_arena *arena, cpool_origin *origin)
{
    const char *folder = cpool_join_path(module, cpool_bytes_of("META-INF/preview"), arena);

    return folder && find_in_module(platform, cpool_bytes_of(folder), name, arena, origin);
}

static bool read_release(cpool_platform *platform, cpool_error *error)
{
    cpool_bytes name = cpool_bytes_of("java/lang/Object");
    cpool_arena *arena = &platform->arena;
    cpool_origin origin = {0};
    cpool_bytes bytes;
    cpool_classfile file;

    if (platform->jars
            ? !find_in_jars(platform, name, arena, &origin)
            : !find_in_module(platform, cpool_bytes_of("java.base"), name, arena, &origin))
        return cpool_fail_out_of_memory(error);
    if (!origin.container ||
        (platform->image && cpool_container_kind_of(platform->image) != CPOOL_CONTAINER_JIMAGE))
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "not a JDK or JRE: it has no java.lang.Object");
    if (!cpool_container_copy(origin.container, &origin.entry, arena, &bytes, error) ||
        !cpool_classfile_read_pool(&file, bytes, arena, error))
        return false;
    if (file.major_version < CPOOL_MAJOR_OF_RELEASE(LAST_WITHOUT_MODULES))
        return cpool_fail(error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET, "older than Java 8");
    platform->release = CPOOL_RELEASE_OF_MAJOR(file.major_version + 0u);
    return true;
}

cpool_platform *cpool_platform_open(const char *home, cpool_error *error)
{
    cpool_platform *platform = calloc(1, sizeof *platform);

    if (!platform)
        cpool_fail_out_of_memory(error);
    else if (open_classes(platform, home, error) && read_release(platform, error) &&
             (!platform->image || cpool_read_modules(platform, error)))
        return platform;
    cpool_platform_free(platform);
    return NULL;
}

cpool_platform *cpool_platform_of_container(cpool_container *container, unsigned release)
{
    cpool_platform *platform = calloc(1, sizeof *platform);

    if (!platform)
        return NULL;
    platform->release = release;
    platform->jars = cpool_classpath_new(release);
    if (platform->jars && cpool_classpath_add_container(platform->jars, container, false))
        return platform;
    cpool_platform_free(platform);
    return NULL;
}

void cpool_platform_fill_gaps(cpool_platform *platform, platform_gaps gaps)
{
    platform->gaps = gaps;
}

void cpool_platform_free(cpool_platform *platform)
{
    if (!platform)
        return;
    cpool_classpath_free(platform->jars);
    cpool_close_modules(platform);
    cpool_container_close(platform->image);
    cpool_arena_free(&platform->arena);
    free(platform);
}

unsigned cpool_platform_release(const cpool_platform *platform)
{
    return platform->release;
}

bool cpool_platform_find(const cpool_platform *platform, cpool_bytes name, cpool_arena *arena,
                         platform_answer *answer)
{
    *answer = (platform_answer){.is_exported = true};
    if (platform->jars)
        return find_in_jars(platform, name, arena, &answer->origin);

    cpool_bytes package = cpool_class_name_package(name);
    const named_module *module = cpool_module_of_package(platform, package);
    if (!module)
        return true;
    answer->module = module->name;
    answer->is_exported = cpool_map_find(&platform->exported, package) != NULL;
    if (platform->has_preview &&
        !find_preview(platform, module->name, name, arena, &answer->origin))
        return false;
    return answer->origin.container ||
           find_in_module(platform, module->name, name, arena, &answer->origin);
}
