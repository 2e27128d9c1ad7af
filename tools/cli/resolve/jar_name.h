/* How an option names a jar of the class path. */
#ifndef CLI_RESOLVE_JAR_NAME_H
#define CLI_RESOLVE_JAR_NAME_H

#include <cpool/container.h>

/* Whether it ends as an archive's name does, such as in ".jar". */
bool is_jar_name(const char *name);

/* `pattern` is a glob for the end of the location, such as "db-*.jar" or "WEB-INF/lib/db.jar". */
bool matches_last_steps(const char *pattern, const char *location);

typedef struct file_identity {
    uint64_t device, inode;
} file_identity;

/* False if there is no such file. */
bool identify_file(const char *path, file_identity *file);

/* Whether `pattern` is such a glob, or any path to the same file. */
bool names_jar(const char *pattern, const cpool_container *jar);

#endif
