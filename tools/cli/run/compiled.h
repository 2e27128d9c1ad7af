/* The class files that javac made of one source file. */
#ifndef CLI_RUN_COMPILED_H
#define CLI_RUN_COMPILED_H

#include "source/snippet.h"

/*
 * Finds the classes under `folder` whose source file is `file_name`, and adds their binary names to
 * `names`, each with an LF. Their line numbers become those that the lines of `wrapped` stand for.
 * On failure it says why.
 */
bool review_compiled(const char *folder, const char *file_name, const snippet *wrapped,
                     buffer *names);

#endif
