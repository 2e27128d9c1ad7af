/* Where the source of a class lies, by its package and its SourceFile attribute. */
#ifndef CLI_RESOLVE_SOURCE_FILES_H
#define CLI_RESOLVE_SOURCE_FILES_H

#include "cli/command.h"
#include "cli/resolve/resolve.h"

typedef struct source_file {
    char *path;    /* "app/Main.java", after its root if found; NULL if the class names none */
    bool is_found; /* under one of the roots */
    bool is_of_program;
    bool is_sought;
} source_file;

typedef struct source_files {
    word_list roots;
    map by_class;
} source_files;

/* Without `roots`, takes the usual ones of Maven and Gradle. */
source_files source_files_new(const link_report *report, word_list roots);
void source_files_free(source_files *sources);

const source_file *source_file_of(source_files *sources, const cpool_class *type);

/* 2 if the source is at hand, else 1 for a class of the program and 0 for a library's. */
unsigned source_nearness(source_files *sources, const cpool_class *type);

#endif
