/* Finds the modules of a path, as java.lang.module.ModuleFinder.of documents. */
#include "constpool/classpath/module_path.h"

#include "classfile/container/details.h"
#include "classfile/container/file.h"
#include "constpool/classpath/names.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct module_finder {
    cpool_platform *platform;
    cpool_error *error;
    named_module **end; /* Of the platform's list. */
    name_map nearby;    /* The modules of the path's current element. */
    size_t count;
} module_finder;

typedef enum file_role {
    ROLE_ABSENT,
    ROLE_MODULE,
    ROLE_FOLDER,
    ROLE_OTHER
} file_role;

static bool role_of(module_finder *finder, const char *path, file_role *role)
{
    const char *descriptor = cpool_join_path(
        cpool_bytes_of(path), cpool_bytes_of("module-info.class"), &finder->platform->arena);
    struct stat status;

    *role = ROLE_ABSENT;
    if (!descriptor)
        return cpool_fail_out_of_memory(finder->error);
    if (stat(path, &status) != 0)
        return errno == ENOENT || fail_to_find(finder->error, "%s cannot be examined", path);
    if (S_ISDIR(status.st_mode))
        *role = access(descriptor, F_OK) == 0 ? ROLE_MODULE : ROLE_FOLDER;
    else if (S_ISREG(status.st_mode) && cpool_bytes_ends_with(cpool_bytes_of(path), ".jar"))
        *role = ROLE_MODULE;
    else
        *role = ROLE_OTHER;
    return true;
}

static bool refuse_file(module_finder *finder, const char *path, const cpool_error *cause)
{
    if (cause->kind == CPOOL_ERROR_OUT_OF_MEMORY)
        return cpool_fail_out_of_memory(finder->error);
    return fail_to_find(finder->error, "%s cannot be on the module path: %s", path, cause->message);
}

static bool open_module(cpool_platform *platform, named_module *module, const char *path,
                        cpool_error *error)
{
    module->container = cpool_container_open(path, error);
    if (!module->container)
        return false;

    cpool_container_kind kind = cpool_container_kind_of(module->container);
    if (kind != CPOOL_CONTAINER_ZIP && kind != CPOOL_CONTAINER_DIRECTORY)
        return fail_to_find(error, "it is no jar");
    if (kind == CPOOL_CONTAINER_ZIP &&
        !cpool_jvm_opens(module->container, platform->release, error))
        return false;
    return cpool_read_path_module(platform, module, error);
}

/* Of two modules with one name, the JDK's wins, and then the earlier element's. */
static bool add_module(module_finder *finder, const char *path)
{
    cpool_platform *platform = finder->platform;
    named_module *module = cpool_arena_array(&platform->arena, 1, sizeof *module);
    cpool_error cause;

    if (!module)
        return cpool_fail_out_of_memory(finder->error);
    if (++finder->count > MAX_PATH_MODULES)
        return cpool_fail(finder->error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET,
                          "the module path has more than %d modules", MAX_PATH_MODULES);
    module->opened_before = platform->last_opened;
    platform->last_opened = module;
    if (!open_module(platform, module, path, &cause))
        return refuse_file(finder, path, &cause);

    const named_module *twin = cpool_map_find(&finder->nearby, module->name);
    if (twin)
        return fail_to_find(finder->error, "one folder has two versions of module %.*s: %s and %s",
                            CPOOL_BYTES_ARGS(module->name), module_location(twin), path);
    if (!cpool_map_add(&finder->nearby, module, &platform->arena))
        return cpool_fail_out_of_memory(finder->error);
    if (cpool_map_find(&platform->modules_by_name, module->name))
        return true;
    *finder->end = module;
    finder->end = &module->next;
    return cpool_map_add(&platform->modules_by_name, module, &platform->arena) ||
           cpool_fail_out_of_memory(finder->error);
}

static bool add_child(module_finder *finder, const char *folder, const char *name)
{
    const char *path =
        cpool_join_path(cpool_bytes_of(folder), cpool_bytes_of(name), &finder->platform->arena);
    file_role role;

    if (!path)
        return cpool_fail_out_of_memory(finder->error);
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return true;
    return role_of(finder, path, &role) && (role != ROLE_MODULE || add_module(finder, path));
}

static bool add_folder(module_finder *finder, const char *folder)
{
    struct dirent **children;
    int count = scandir(folder, &children, NULL, alphasort);
    bool ok = true;

    if (count < 0) {
        cpool_error cause;

        cpool_fail_errno(&cause);
        return refuse_file(finder, folder, &cause);
    }
    for (int i = 0; i < count; i++) {
        ok = ok && add_child(finder, folder, children[i]->d_name);
        free(children[i]);
    }
    free(children);
    return ok;
}

static bool add_element(module_finder *finder, const char *path)
{
    file_role role;

    finder->nearby = (name_map){0};
    if (!role_of(finder, path, &role))
        return false;
    if (role == ROLE_OTHER)
        return fail_to_find(finder->error,
                            "%s cannot be on the module path: java takes only folders and *.jar",
                            path);
    return role == ROLE_ABSENT ||
           (role == ROLE_MODULE ? add_module(finder, path) : add_folder(finder, path));
}

bool cpool_find_modules(cpool_platform *platform, const char *module_path, cpool_error *error)
{
    module_finder finder = {.platform = platform, .error = error, .end = &platform->modules};

    while (*finder.end)
        finder.end = &(*finder.end)->next;
    /* An empty element is the current directory, unless only empty ones follow it. */
    for (const char *rest = module_path; rest[strspn(rest, ":")] != '\0';) {
        size_t size = strcspn(rest, ":");
        const char *path = size != 0 ? cpool_arena_copy(&platform->arena, rest, size) : ".";

        if (!path)
            return cpool_fail_out_of_memory(error);
        if (!add_element(&finder, path))
            return false;
        rest += size + (rest[size] == ':');
    }
    return true;
}
