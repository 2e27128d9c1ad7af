/* Where the source of a class lies, by its package and its SourceFile attribute. */
#ifndef CLI_GATE_SOURCE_FILES_H
#define CLI_GATE_SOURCE_FILES_H

#include "cli/command.h"
#include "support/map.h"

typedef struct source_file {
    char *path;    /* "app/Main.java", after its root if found */
    bool is_found; /* under one of the roots */
} source_file;

typedef struct source_files {
    word_list roots;
    map by_path;
} source_files;

/* Without `roots`, takes the usual ones of Maven and Gradle. */
source_files source_files_new(word_list roots);
void source_files_free(source_files *sources);

/* NULL if `file_name`, the attribute's value, is empty. */
const source_file *source_file_of(source_files *sources, cpool_bytes class_name,
                                  cpool_bytes file_name);

#endif
