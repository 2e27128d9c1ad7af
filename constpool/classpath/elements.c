/* From paths to roots: -cp, its wildcards, and the Class-Path of each jar's manifest. */
#include "constpool/classpath/roots.h"

#include "classfile/container/file.h"
#include "constpool/classpath/names.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* A path that waits to be added. */
typedef struct element {
    struct element *next;
    const char *path;
    bool is_input;
    bool is_from_manifest;
} element;

static bool add_roots(cpool_classpath *classpath, cpool_container *container, bool is_input,
                      class_root **top)
{
    if (is_input)
        return cpool_add_input_roots(classpath, container, 0, top);
    *top = cpool_add_root(classpath, (class_root){.container = container});
    return *top != NULL;
}

static void decode_percents(char *url)
{
    char *out = url;

    for (; *url; url++) {
        if (url[0] == '%' && isxdigit((unsigned char)url[1]) && isxdigit((unsigned char)url[2])) {
            char digits[] = {url[1], url[2], '\0'};

            *out++ = (char)strtol(digits, NULL, 16);
            url += 2;
        } else {
            *out++ = *url;
        }
    }
    *out = '\0';
}

/* The path of a URL in the manifest of `jar`. Empty if it is not a file's. */
static char *path_of_url(cpool_bytes url, const char *jar, cpool_arena *arena)
{
    char *path = cpool_arena_copy(arena, url.data, url.size);

    if (!path)
        return NULL;
    if (strncasecmp(path, "file:", strlen("file:")) == 0)
        path += strlen("file:");
    else if (path[strcspn(path, ":/")] == ':')
        path[0] = '\0';
    decode_percents(path);

    const char *slash = strrchr(jar, '/');
    if (path[0] == '/' || path[0] == '\0' || !slash)
        return path;
    return cpool_join_path(cpool_bytes_at(jar, (size_t)(slash - jar) + 1), cpool_bytes_of(path),
                           arena);
}

/* Puts what the manifest of the jar at `path` names at the front of `*waiting`. */
static bool queue_class_path(cpool_classpath *classpath, const class_root *jar, const char *path,
                             element **waiting)
{
    const char *value = jar->manifest ? cpool_manifest_get(jar->manifest, "Class-Path") : NULL;
    cpool_bytes rest = cpool_bytes_of(value ? value : "");

    for (cpool_bytes url; cpool_next_word(&rest, " \t\f", &url);) {
        element *named = cpool_arena_allocate(&classpath->arena, sizeof *named);

        if (!named)
            return false;
        *named = (element){*waiting, path_of_url(url, path, &classpath->arena), false, true};
        if (!named->path)
            return false;
        *waiting = named;
        waiting = &named->next;
    }
    return true;
}

/* What has been added from one real path. */
typedef struct known_file {
    cpool_bytes real_path;
    class_root *top; /* NULL if it could not be read. */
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

static bool open_element(cpool_classpath *classpath, const element *wanted, class_root **top)
{
    cpool_error error;
    cpool_container *container = wanted->is_input && strcmp(wanted->path, "-") == 0
                                     ? cpool_container_open_descriptor(STDIN_FILENO, "-", &error)
                                     : cpool_container_open(wanted->path, &error);

    if (!container)
        return cpool_omit_file(classpath, CPOOL_OMITTED_UNREADABLE, wanted->path, &error);
    bool ok = add_roots(classpath, container, wanted->is_input, top);
    cpool_container_close(container);
    return ok;
}

/* A manifest's URL means a directory if, and only if, it ends with a slash. */
static bool suits_its_url(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 &&
           (cpool_bytes_ends_with(cpool_bytes_of(path), "/") ? S_ISDIR(status.st_mode)
                                                             : S_ISREG(status.st_mode));
}

static bool is_link(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static bool add_element(cpool_classpath *classpath, const element *wanted, element **waiting)
{
    char real_path[PATH_MAX];
    class_root *top = NULL;

    if (wanted->is_from_manifest && !suits_its_url(wanted->path))
        return true;
    if (!realpath(wanted->path, real_path)) {
        cpool_error error;

        if (errno == ENOMEM)
            return false;
        if (wanted->is_input || (errno != ENOENT && errno != ENOTDIR))
            return open_element(classpath, wanted, &top);
        cpool_fail(&error, CPOOL_ERROR_IO, CPOOL_NO_OFFSET, "no such file or directory");
        return cpool_omit_file(classpath, CPOOL_OMITTED_ABSENT, wanted->path, &error);
    }

    known_file *file = cpool_map_find(&classpath->files, cpool_bytes_of(real_path));
    if (file) {
        if (!wanted->is_input || (file->top && file->top->is_input))
            return true;
        /* An input that an earlier jar's manifest has named keeps that place. */
        if (file->top && file->top->copies &&
            cpool_container_kind_of(file->top->container) == CPOOL_CONTAINER_ZIP) {
            file->top->is_input = true;
            return true;
        }
    } else if (!(file = remember_file(classpath, real_path))) {
        return false;
    }
    if (!open_element(classpath, wanted, &file->top))
        return false;
    /* java follows the symbolic links of its own arguments, but not those that manifests name. */
    const char *base =
        !wanted->is_from_manifest && is_link(wanted->path) ? real_path : wanted->path;
    return !file->top || queue_class_path(classpath, file->top, base, waiting);
}

static bool add_with_manifests(cpool_classpath *classpath, element *waiting)
{
    while (waiting) {
        const element *wanted = waiting;

        waiting = wanted->next;
        if (!add_element(classpath, wanted, &waiting))
            return false;
    }
    return true;
}

bool cpool_classpath_add_file(cpool_classpath *classpath, const char *path)
{
    return add_with_manifests(classpath, &(element){.path = path});
}

bool cpool_classpath_add_input(cpool_classpath *classpath, const char *path)
{
    return add_with_manifests(classpath, &(element){.path = path, .is_input = true});
}

bool cpool_classpath_add_container(cpool_classpath *classpath, cpool_container *container,
                                   bool is_input)
{
    char real_path[PATH_MAX];
    class_root *top;
    element *waiting = NULL;

    if (!add_roots(classpath, container, is_input, &top))
        return false;
    if (!realpath(cpool_container_location(container), real_path))
        return errno != ENOMEM;
    return queue_class_path(classpath, top, real_path, &waiting) &&
           add_with_manifests(classpath, waiting);
}

bool cpool_classpath_add_main_jar(cpool_classpath *classpath, const char *path,
                                  const char **main_class, cpool_error *error)
{
    cpool_container *jar = cpool_container_open(path, error);
    class_root **added = classpath->roots_end;

    *main_class = NULL;
    if (!jar)
        return false;
    bool ok = cpool_classpath_add_container(classpath, jar, true);
    for (const class_root *root = *added; ok && root; root = root->next) {
        if (root->container != jar || !root->manifest)
            continue;
        *main_class = cpool_manifest_get(root->manifest, "Main-Class");
        if (*main_class && root->application && cpool_manifest_get(root->manifest, "Start-Class"))
            *main_class = cpool_manifest_get(root->manifest, "Start-Class");
    }
    cpool_container_close(jar);
    return ok || cpool_fail_out_of_memory(error);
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
    for (int i = 0; i < count; i++) {
        const char *path = cpool_join_path(cpool_bytes_of(directory),
                                           cpool_bytes_of(jars[i]->d_name), &classpath->arena);

        ok = ok && path && cpool_classpath_add_file(classpath, path);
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
