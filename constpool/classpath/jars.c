/* What java makes of one jar: whether it keeps it, and which others its manifest or index adds. */
#include "constpool/classpath/elements.h"

#include "classfile/container/details.h"
#include "constpool/classpath/urls.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#define URL_SEPARATORS " \t\f"

enum {
    LAST_TO_READ_INDEXES = 17
};

static bool find_index(const cpool_classpath *classpath, const cpool_container *jar,
                       cpool_entry *entry)
{
    return classpath->release <= LAST_TO_READ_INDEXES && !classpath->takes_everything &&
           cpool_container_find(jar, cpool_bytes_of("META-INF/INDEX.LIST"), entry);
}

static cpool_bytes class_path_of(const cpool_manifest *manifest)
{
    const char *value = cpool_manifest_get(manifest, "Class-Path");

    return cpool_bytes_of(value ? value : "");
}

static bool has_sound_urls(const cpool_manifest *manifest, unsigned release, cpool_error *error)
{
    cpool_bytes rest = class_path_of(manifest);

    for (cpool_bytes word, path; cpool_next_word(&rest, URL_SEPARATORS, &word);)
        if (cpool_read_url(word, release, &path) == URL_MALFORMED)
            return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                              "its Class-Path has %.*s, a URL that is malformed or of an unknown "
                              "scheme",
                              (int)word.size, (const char *)word.data);
    return true;
}

bool cpool_java_keeps(const cpool_classpath *classpath, const cpool_container *jar,
                      cpool_manifest **manifest, cpool_error *error)
{
    cpool_entry index;

    *manifest = NULL;
    if (classpath->takes_everything)
        return true;
    if (!cpool_jvm_opens(jar, classpath->release, error))
        return false;
    *manifest = cpool_manifest_read(jar, error);
    if (*manifest && (find_index(classpath, jar, &index) ||
                      has_sound_urls(*manifest, classpath->release, error)))
        return true;
    cpool_manifest_free(*manifest);
    *manifest = NULL;
    return false;
}

/* An input that is dropped goes unchecked, which must not pass for a clean result. */
bool cpool_drop(cpool_classpath *classpath, const class_root *wanted, const cpool_error *why)
{
    bool is_trouble = wanted->is_input || why->kind != CPOOL_ERROR_DAMAGED;
    cpool_error error;

    cpool_fail(&error, why->kind, why->offset, "%s; left off the class path, as by java",
               why->message);
    if (!cpool_omit_file(classpath, is_trouble ? CPOOL_OMITTED_UNREADABLE : CPOOL_OMITTED_DROPPED,
                         cpool_container_location(wanted->container), &error))
        return false;

    const char *note =
        cpool_arena_format(&classpath->arena, "Java %u leaves that off the class path: %s",
                           classpath->release, why->message);
    return note && cpool_pass_over(classpath, wanted->container, wanted->application, note);
}

/* A jar whose words are being followed. */
typedef struct namer {
    cpool_classpath *classpath;
    const char *path; /* As the user would write it. */
    const char *url;
    element **end;
} namer;

static bool is_same_file(const char *path, const struct stat *wanted)
{
    struct stat status;

    return stat(path, &status) == 0 && status.st_dev == wanted->st_dev &&
           status.st_ino == wanted->st_ino;
}

/* `*found` stays NULL unless `word` names a file of the kind that its spelling says. */
static bool locate(const namer *jar, cpool_bytes word, element **found)
{
    cpool_arena *arena = &jar->classpath->arena;
    cpool_bytes escaped;
    struct stat status;
    url_kind kind = cpool_read_url(word, jar->classpath->release, &escaped);

    *found = NULL;
    if (kind != URL_JAR && kind != URL_DIRECTORY)
        return true;
    const char *name = cpool_unescape_url(escaped, arena);
    char *url = name ? cpool_path_beside(jar->url, name, arena) : NULL;
    const char *path = url ? cpool_path_beside(jar->path, name, arena) : NULL;
    if (!path)
        return false;
    if (name[0] != '/' || kind == URL_DIRECTORY)
        cpool_remove_dots(url);
    if (stat(url, &status) != 0 ||
        !(kind == URL_DIRECTORY ? S_ISDIR(status.st_mode) : S_ISREG(status.st_mode)))
        return true;
    *found = cpool_arena_allocate(arena, sizeof **found);
    if (*found)
        **found = (element){.path = is_same_file(path, &status) ? path : url, .url = url};
    return *found != NULL;
}

static void queue(namer *jar, element *named)
{
    named->next = *jar->end;
    *jar->end = named;
    jar->end = &named->next;
}

/* `why` completes "the Class-Path of X ". */
static bool pass_over_file(const namer *jar, const char *path, const char *why)
{
    cpool_classpath *classpath = jar->classpath;
    struct stat status;
    cpool_error error;

    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        cpool_map_find(&classpath->passed_over, cpool_bytes_of(path)))
        return true;
    cpool_container *container = cpool_container_open(path, &error);
    if (!container)
        return error.kind != CPOOL_ERROR_OUT_OF_MEMORY;

    const char *note =
        cpool_arena_format(&classpath->arena, "the Class-Path of %s %s", jar->path, why);
    bool ok =
        note &&
        cpool_map_add_name(&classpath->passed_over, cpool_bytes_of(path), &classpath->arena) &&
        cpool_pass_over(classpath, container, 0, note);
    cpool_container_close(container);
    return ok;
}

/* The word may have been meant as a file's name. */
static bool note_unfollowed(const namer *jar, cpool_bytes word)
{
    cpool_classpath *classpath = jar->classpath;
    cpool_bytes unused;
    cpool_error error;

    if (cpool_read_url(word, classpath->release, &unused) == URL_BAD_ESCAPE &&
        !classpath->takes_everything) {
        cpool_fail(&error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                   "its Class-Path has %.*s, with a malformed %% escape; Java %u throws "
                   "IllegalArgumentException when a search gets that far",
                   (int)word.size, (const char *)word.data, classpath->release);
        if (!cpool_omit_file(classpath, CPOOL_OMITTED_UNREADABLE, jar->path, &error))
            return false;
    }
    const char *name = cpool_arena_copy(&classpath->arena, word.data, word.size);
    const char *path = name ? cpool_path_beside(jar->path, name, &classpath->arena) : NULL;
    return path && pass_over_file(jar, path, "holds URLs, in which # and % must be escaped");
}

static bool follow_class_path(namer *jar, cpool_bytes rest, bool is_overruled)
{
    element *named;

    for (cpool_bytes word; cpool_next_word(&rest, URL_SEPARATORS, &word);) {
        if (!locate(jar, word, &named))
            return false;
        if (named && !is_overruled)
            queue(jar, named);
        else if (named ? !pass_over_file(jar, named->path,
                                         "is ignored up to Java 17, as that jar has a "
                                         "META-INF/INDEX.LIST")
                       : !is_overruled && !note_unfollowed(jar, word))
            return false;
    }
    return true;
}

/* A line that names a jar is followed by the packages that it is asked for. */
static bool follow_index(namer *jar, cpool_bytes rest)
{
    cpool_arena *arena = &jar->classpath->arena;
    const char *why = cpool_arena_format(
        arena, "the META-INF/INDEX.LIST of %s does not list its package there", jar->path);
    name_map *listed = NULL;
    element *named;

    for (cpool_bytes line; why && cpool_next_word(&rest, "\r\n", &line);) {
        if (!cpool_bytes_ends_with(line, ".jar")) {
            if (listed && !cpool_map_add_name(listed, line, arena))
                return false;
            continue;
        }
        listed = cpool_arena_array(arena, 1, sizeof *listed);
        if (!listed || !locate(jar, line, &named))
            return false;
        if (named) {
            named->root = (class_root){.listed = listed, .unlisted = why};
            queue(jar, named);
        }
    }
    return why != NULL;
}

bool cpool_queue_named(cpool_classpath *classpath, const class_root *root, const char *url,
                       element **waiting)
{
    char real_path[PATH_MAX];
    namer jar = {classpath, cpool_container_location(root->container), url, waiting};
    cpool_entry entry;
    cpool_bytes index;
    cpool_error error;

    if (!root->manifest)
        return true;
    bool has_index = find_index(classpath, root->container, &entry);
    cpool_bytes words = root->unlisted ? cpool_bytes_of("") : class_path_of(root->manifest);
    if (!has_index && words.size == 0)
        return true;
    /* java follows the symbolic links of its own arguments, but not those that jars name. */
    if (!url && !(jar.url = realpath(jar.path, real_path)))
        return errno != ENOMEM;
    if (!has_index)
        return follow_class_path(&jar, words, false);
    if (!cpool_container_copy(root->container, &entry, &classpath->arena, &index, &error))
        return cpool_omit_entry(classpath, CPOOL_OMITTED_UNREADABLE, root->container, entry.name,
                                &error);
    return follow_index(&jar, index) && follow_class_path(&jar, words, true);
}
