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

bool matches_last_steps(const char *pattern, const char *location)
{
    buffer tail = {0};

    add_mutf8(&tail, from_c_string(last_steps(location, pattern)));
    bool matches = glob_matches(pattern, buffer_bytes(&tail));
    buffer_free(&tail);
    return matches;
}

bool identify_file(const char *path, file_identity *file)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return false;
    *file = (file_identity){status.st_dev, status.st_ino};
    return true;
}

bool names_jar(const char *pattern, const cpool_container *jar)
{
    const char *location = cpool_container_location(jar);
    file_identity one, other;

    return matches_last_steps(pattern, location) ||
           (identify_file(pattern, &one) && identify_file(location, &other) &&
            one.device == other.device && one.inode == other.inode);
}
