/* Compiling the X.java of `run`, in the forms in which people save it. */
#ifndef CLI_RUN_SOURCE_H
#define CLI_RUN_SOURCE_H

#include "cli/run/temporary_folder.h"
#include "source/snippet.h"

/* Start with `java_source source = {0};`. */
typedef struct java_source {
    const char *path;
    const char *encoding; /* NULL for UTF-8 */
    buffer text;          /* in UTF-8 */
    source_outline outline;
    snippet wrapped; /* empty unless the latest compilation was of that */
    temporary_folder scratch;
    buffer copy;       /* the path of the file that javac reads */
    buffer root;       /* the folder of the sources that it may use */
    buffer neighbours; /* that, or a folder of links to it that javac can take */
    buffer junit;      /* the path of cpool's JUnit; empty if the file has no need of it */

    /* Of the latest compilation */
    buffer classes; /* its folder */
    buffer
        class_names; /* of the file's own classes, each with an LF; only for JUnit or a snippet */
    buffer messages; /* what javac said, safe for a terminal */
} java_source;

/* Borrows its arguments. Returns an exit status, after a diagnostic; close the source either way.
 */
int source_open(java_source *source, const char *path, const char *charset);

/* With slashes. */
const char *source_main_class(java_source *source);

/*
 * Compiles for `release`, or for javac's own if that is 0 or too new for it, but for none that
 * `run` does not know. `class_path` may be NULL.
 * Returns STATUS_FINDINGS if javac found errors, and any other failure after a diagnostic.
 */
int source_compile(java_source *source, int release, const char *class_path);

void source_close(java_source *source);

/*
 * Adds the folder that `file` would have on a class path: its own, less the folders of `package`.
 * If it does not lie in those, adds its own and returns false.
 */
bool add_package_root(buffer *out, const char *file, cpool_bytes package);

#endif
