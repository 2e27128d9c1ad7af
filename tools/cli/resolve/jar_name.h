/* How an option names a jar of the class path. */
#ifndef CLI_RESOLVE_JAR_NAME_H
#define CLI_RESOLVE_JAR_NAME_H

#include <cpool/container.h>

/* Whether it ends as an archive's name does, such as in ".jar". */
bool is_jar_name(const char *name);

/*
 * `pattern` is a glob for the end of the location, such as "db-*.jar" or "WEB-INF/lib/db.jar", or
 * any path to the same file. Accepts a NULL container.
 */
bool names_jar(const char *pattern, const cpool_container *jar);

#endif
