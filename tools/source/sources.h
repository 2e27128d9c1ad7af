/* Finding the source file of a class. */
#ifndef SOURCE_SOURCES_H
#define SOURCE_SOURCES_H

#include "source/tokens.h"
#include "support/buffer.h"
#include "support/map.h"

#include <cpool/classfile.h>
#include <cpool/container.h>

typedef struct source_file {
    size_t number; /* from 0, among those found */
    buffer text;   /* without a byte order mark, and with LF after each line */
    int32_t line_count;
    token_list tokens;
} source_file;

/* Zero it, then say where to look. */
typedef struct source_finder {
    const source_file *compiled;
    buffer compiled_as; /* the package and the SourceFile of its classes, as a path */
    cpool_container **roots;
    size_t root_count;
    size_t root_capacity;
    map by_path;
    map by_class;
} source_finder;

/* Folders and jars between colons, or NULL. False if one of them cannot be opened. */
bool add_source_roots(source_finder *finder, const char *paths);

/* One folder or jar, whatever its name. False if it cannot be opened. */
bool add_source_root(source_finder *finder, const char *path);

/*
 * The file that was compiled for this run, and its text in UTF-8. What javac read was `copy`, whose
 * name its classes give. `package` has slashes.
 */
void set_compiled_file(source_finder *finder, const char *path, const char *copy,
                       cpool_bytes package, cpool_bytes text);

/* NULL if there is none, or if it is evidently not what the class was compiled from. */
const source_file *source_of(source_finder *finder, const cpool_classfile *file);

void free_sources(source_finder *finder);

#endif
