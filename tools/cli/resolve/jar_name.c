/* Matches a jar by its file name or its path. */
#include "cli/resolve/jar_name.h"

#include "support/escape.h"
#include "support/glob.h"

#include <sys/stat.h>

bool is_jar_name(const char *name)
{
    return cpool_entry_is_archive(&(cpool_entry){.name = cpool_bytes_of(name)});
}

/* As many steps of `location` as `pattern` has, so that a star does not match folders. */
static const char *last_steps(const char *location, const char *pattern)
{
    const char *start = location + strlen(location);

    for (const char *slash = strchr(pattern, '/'); start > location; start--) {
        if (start[-1] != '/')
            continue;
        if (!slash)
            break;
        slash = strchr(slash + 1, '/');
    }
    return start;
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat first, second;

    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool names_jar(const char *pattern, const cpool_container *jar)
{
    if (!jar)
        return false;

    const char *location = cpool_container_location(jar);
    buffer tail = {0};
    add_mutf8(&tail, from_c_string(last_steps(location, pattern)));
    bool matches = glob_matches(pattern, buffer_bytes(&tail)) || is_same_file(pattern, location);
    buffer_free(&tail);
    return matches;
}
