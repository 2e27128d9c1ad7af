/* From paths to roots: the inputs, -jar, and -cp with its wildcards. */
#include "constpool/classpath/elements.h"

#include "classfile/container/details.h"
#include "classfile/container/file.h"
#include "constpool/classpath/names.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* What has been added from one real path. */
typedef struct known_file {
    cpool_bytes real_path;
    class_root *library; /* Its root, if it was taken and not as an input. */
    bool is_input;
} known_file;

static known_file *remember_file(cpool_classpath *classpath, const char *real_path)
{
    known_file *file = cpool_arena_array(&classpath->arena, 1, sizeof *file);
    char *copy = cpool_arena_copy(&classpath->arena, real_path, strlen(real_path));

    if (!file || !copy)
        return NULL;
    file->real_path = cpool_bytes_of(copy);
    return cpool_map_add(&classpath->files, file, &classpath->arena) ? file : NULL;
}

/* `*added` stays NULL if java drops it. */
static bool add_library(cpool_classpath *classpath, class_root wanted, class_root **added)
{
    cpool_error error;

    if (cpool_container_kind_of(wanted.container) == CPOOL_CONTAINER_ZIP &&
        !cpool_java_keeps(classpath, wanted.container, &wanted.manifest, &error))
        return cpool_drop(classpath, &wanted, &error);
    *added = cpool_add_root(classpath, wanted);
    return *added != NULL;
}

static bool add_opened(cpool_classpath *classpath, class_root wanted, class_root **added)
{
    cpool_container_kind kind = cpool_container_kind_of(wanted.container);
    cpool_error error;

    if (wanted.is_input)
        return cpool_add_input_roots(classpath, wanted.container);
    if (kind == CPOOL_CONTAINER_ZIP || kind == CPOOL_CONTAINER_DIRECTORY ||
        classpath->takes_everything)
        return add_library(classpath, wanted, added);
    cpool_fail(&error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET, "it is neither a jar nor a directory");
    return cpool_drop(classpath, &wanted, &error);
}

static bool open_element(cpool_classpath *classpath, const element *wanted, class_root **added)
{
    class_root root = wanted->root;
    bool is_foreign = false;
    cpool_error error;

    root.container = root.is_input && strcmp(wanted->path, "-") == 0
                         ? cpool_container_open_descriptor(STDIN_FILENO, "-", &error)
                         : cpool_container_open_any(wanted->path, &is_foreign, &error);
    if (!root.container) {
        bool is_dropped = is_foreign && !root.is_input && !classpath->takes_everything;

        return cpool_omit_file(classpath,
                               is_dropped ? CPOOL_OMITTED_DROPPED : CPOOL_OMITTED_UNREADABLE,
                               wanted->path, &error);
    }
    bool ok = add_opened(classpath, root, added);
    cpool_container_close(root.container);
    return ok;
}

static bool add_element(cpool_classpath *classpath, const element *wanted, element **waiting)
{
    char real_path[PATH_MAX];
    bool is_input = wanted->root.is_input;
    class_root *added = NULL;

    if (!realpath(wanted->path, real_path)) {
        cpool_error error;

        if (errno == ENOMEM)
            return false;
        if (is_input || (errno != ENOENT && errno != ENOTDIR))
            return open_element(classpath, wanted, &added);
        cpool_fail(&error, CPOOL_ERROR_IO, CPOOL_NO_OFFSET, "no such file or directory");
        return cpool_omit_file(classpath, CPOOL_OMITTED_ABSENT, wanted->path, &error);
    }

    known_file *file = cpool_map_find(&classpath->files, cpool_bytes_of(real_path));
    /* Another jar of the same wildcard has named it, and need not come first for java. */
    if (file && file->library && wanted->root.wildcard &&
        file->library->position > wanted->root.position)
        file->library->wildcard = wanted->root.wildcard;
    if (file && (!is_input || file->is_input))
        return true;
    if (!file && !(file = remember_file(classpath, real_path)))
        return false;
    file->is_input = is_input;
    /* An input that an earlier jar's manifest has named keeps that place. */
    if (file->library && file->library->copies && file->library->manifest) {
        file->library->is_input = true;
        return true;
    }
    if (!open_element(classpath, wanted, &added))
        return false;
    file->library = added;
    return !added || added->is_boot || cpool_queue_named(classpath, added, wanted->url, waiting);
}

bool cpool_add_elements(cpool_classpath *classpath, element *waiting)
{
    while (waiting) {
        const element *wanted = waiting;

        waiting = wanted->next;
        if (!add_element(classpath, wanted, &waiting))
            return false;
    }
    return true;
}

bool cpool_add_listed(cpool_classpath *classpath, const char *path, class_root root)
{
    struct stat status;
    cpool_error error;

    if (stat(path, &status) != 0 || S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))
        return cpool_add_elements(classpath, &(element){.path = path, .root = root});
    cpool_fail(&error, CPOOL_ERROR_IO, CPOOL_NO_OFFSET, "not a regular file");
    return cpool_omit_file(classpath, CPOOL_OMITTED_UNREADABLE, path, &error);
}

bool cpool_classpath_add_file(cpool_classpath *classpath, const char *path)
{
    return cpool_add_elements(classpath, &(element){.path = path});
}

bool cpool_classpath_add_boot(cpool_classpath *classpath, const char *path)
{
    return cpool_add_elements(classpath, &(element){.path = path, .root.is_boot = true});
}

bool cpool_classpath_add_input(cpool_classpath *classpath, const char *path)
{
    return cpool_add_elements(classpath, &(element){.path = path, .root.is_input = true});
}

/* So that a jar which names this one back does not add it again. */
static bool remember_container(cpool_classpath *classpath, const cpool_container *container)
{
    char real_path[PATH_MAX];

    if (!realpath(cpool_container_location(container), real_path))
        return errno != ENOMEM;
    return cpool_map_find(&classpath->files, cpool_bytes_of(real_path)) ||
           remember_file(classpath, real_path);
}

bool cpool_classpath_add_container(cpool_classpath *classpath, cpool_container *container,
                                   bool is_input)
{
    class_root *added = NULL;
    element *waiting = NULL;

    if (is_input)
        return cpool_add_input_roots(classpath, container);
    if (!add_library(classpath, (class_root){.container = container}, &added))
        return false;
    return !added || (cpool_queue_named(classpath, added, NULL, &waiting) &&
                      cpool_add_elements(classpath, waiting));
}

bool cpool_classpath_add_main_jar(cpool_classpath *classpath, const char *path,
                                  const char **main_class, cpool_error *error)
{
    cpool_error cause;
    cpool_manifest *manifest = NULL;
    cpool_container *jar = cpool_container_open(path, &cause);
    bool is_kept = jar && cpool_launcher_opens(jar, &cause) &&
                   cpool_java_keeps(classpath, jar, &manifest, &cause);

    *main_class = NULL;
    cpool_manifest_free(manifest);
    bool ok = is_kept && remember_container(classpath, jar) &&
              cpool_add_launched_roots(classpath, jar, main_class);
    cpool_container_close(jar);
    if (is_kept)
        return ok || cpool_fail_out_of_memory(error);
    if (cause.kind != CPOOL_ERROR_DAMAGED)
        return cpool_fail(error, cause.kind, cause.offset, "%s", cause.message);
    return cpool_fail(error, CPOOL_ERROR_CLASS_NOT_FOUND, cause.offset, "Java %u refuses it: %s",
                      classpath->release, cause.message);
}

static int is_jar(const struct dirent *entry)
{
    cpool_bytes name = cpool_bytes_of(entry->d_name);

    return cpool_bytes_ends_with(name, ".jar") || cpool_bytes_ends_with(name, ".JAR");
}

static int compare_entries(const struct dirent **left, const struct dirent **right)
{
    return strcmp((*left)->d_name, (*right)->d_name);
}

bool cpool_classpath_add_jars(cpool_classpath *classpath, const char *directory)
{
    struct dirent **jars;
    int count = scandir(directory[0] ? directory : ".", &jars, is_jar, compare_entries);

    if (count < 0) {
        cpool_error error;
        cpool_omission_kind kind =
            errno == ENOENT ? CPOOL_OMITTED_ABSENT : CPOOL_OMITTED_UNREADABLE;

        cpool_fail_errno(&error);
        return cpool_omit_file(classpath, kind, directory, &error);
    }

    bool ok = true;
    class_root root = {.position = classpath->root_count, .wildcard = ++classpath->wildcard_count};
    for (int i = 0; i < count; i++) {
        const char *path = cpool_join_path(cpool_bytes_of(directory),
                                           cpool_bytes_of(jars[i]->d_name), &classpath->arena);

        ok = ok && path && cpool_add_listed(classpath, path, root);
        free(jars[i]);
    }
    free(jars);
    return ok;
}

bool cpool_classpath_add(cpool_classpath *classpath, const char *paths)
{
    for (;;) {
        cpool_bytes given = cpool_bytes_at(paths, strcspn(paths, ":"));
        bool is_wildcard = cpool_bytes_is(given, "*") || cpool_bytes_ends_with(given, "/*");
        const char *path = cpool_arena_copy(&classpath->arena, paths, given.size - is_wildcard);

        if (!path)
            return false;
        if (is_wildcard ? !cpool_classpath_add_jars(classpath, path)
                        : !cpool_classpath_add_file(classpath, path[0] ? path : "."))
            return false;
        if (paths[given.size] == '\0')
            return true;
        paths += given.size + 1;
    }
}
