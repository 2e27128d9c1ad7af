/* Compiling the X.java of `run`, in the forms in which people save it. */
#ifndef CLI_RUN_SOURCE_H
#define CLI_RUN_SOURCE_H

#include "cli/run/temporary_folder.h"
#include "source/outline.h"

/* Start with `java_source source = {0};`. */
typedef struct java_source {
    const char *path;
    source_outline outline;
    temporary_folder scratch;
    buffer copy;     /* the path of the file that javac reads */
    buffer classes;  /* the folder of the latest compilation */
    buffer messages; /* what javac said then, safe for a terminal */
} java_source;

/* Borrows `path`. On failure it says why; close the source either way. */
bool source_open(java_source *source, const char *path);

/*
 * Compiles for `release`, or for javac's own if that is 0 or too new for it, but for none that
 * `run` does not know. `class_path` may be NULL.
 * Returns STATUS_FINDINGS if javac found errors, and STATUS_TROUBLE after a diagnostic.
 */
int source_compile(java_source *source, int release, const char *class_path);

void source_close(java_source *source);

/*
 * Adds the folder that `file` would have on a class path: its own, less the folders of `package`.
 * If it does not lie in those, adds its own and returns false.
 */
bool add_package_root(buffer *out, const char *file, cpool_bytes package);

#endif
