/* --include and --exclude. */
#include "cli/scan/file_filter.h"

#include "cli/options.h"
#include "support/glob.h"
#include "support/memory.h"
#include <fnmatch.h>
#include <stdlib.h>

typedef struct filter_rule {
    const char *glob;
    bool includes;
} filter_rule;

file_filter read_file_filter(const arguments *args)
{
    word_list names = options_in_order(args);
    file_filter filter = {0};
    size_t taken[2] = {0};

    for (size_t i = 0; i < names.count; i++) {
        bool includes = strcmp(names.words[i], "--include") == 0;

        if (includes || strcmp(names.words[i], "--exclude") == 0)
            ARRAY_PUSH(filter.rules, filter.count, filter.capacity,
                       (filter_rule){option_values(args, names.words[i]).words[taken[includes]++],
                                     includes});
    }
    return filter;
}

/* A glob without a slash is for the base name; one with a slash may start after any slash. */
static bool matches_path(const char *glob, const char *path)
{
    const char *slash = strrchr(path, '/');

    if (!strchr(glob, '/'))
        return fnmatch(glob, slash ? slash + 1 : path, 0) == 0;
    while (fnmatch(glob, path, 0) != 0) {
        slash = strchr(path, '/');
        if (!slash)
            return false;
        path = slash + 1;
    }
    return true;
}

/* Also the path of each archive on the way. */
static bool matches_location(const char *glob, char *location)
{
    bool matches = matches_path(glob, location);

    for (char *end = location; !matches && (end = strstr(end, "!/")); end++) {
        *end = '\0';
        matches = matches_path(glob, location);
        *end = '!';
    }
    return matches;
}

/* Such as com.acme.*, which may start after any folder: a class can lie in WEB-INF/classes. */
static bool matches_class_name(const char *glob, const scanned_class *subject)
{
    cpool_bytes name = subject->name;

    if (subject->is_resource || !subject->container || !strchr(glob, '.'))
        return false;
    while (name.size > 0 && name.data[--name.size] != '.')
        continue;
    for (size_t start = 0; start < name.size; start++) {
        if ((start == 0 || name.data[start - 1] == '/') &&
            glob_matches(glob, cpool_bytes_slice(name, start, name.size)))
            return true;
    }
    return false;
}

bool filter_admits(const file_filter *filter, const scanned_class *subject)
{
    if (filter->count == 0)
        return true;
    char *location = must_copy_string(subject->location);
    bool admits = !filter->rules[0].includes;
    for (size_t i = filter->count; i-- > 0;) {
        filter_rule rule = filter->rules[i];

        /* What could not be opened may hold a file that is included. */
        if ((rule.includes && !subject->container) || matches_location(rule.glob, location) ||
            matches_class_name(rule.glob, subject)) {
            admits = rule.includes;
            break;
        }
    }
    free(location);
    return admits;
}
