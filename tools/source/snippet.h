/* Making a compilation unit of statements, methods and fields that stand outside any class. */
#ifndef SOURCE_SNIPPET_H
#define SOURCE_SNIPPET_H

#include "source/outline.h"

typedef struct snippet {
    buffer text;
    buffer main_class; /* with its package and slashes */
    int32_t *lines;    /* for each line of `text`, the one in the file that it stands for */
    size_t line_count;
    size_t line_capacity;
} snippet;

/*
 * The statements become a main method, and the rest members of its class, which is called `stem`
 * if it can be. The file's text keeps its columns, and what is added has lines of its own.
 */
snippet wrap_snippet(const source_outline *outline, cpool_bytes text, cpool_bytes stem);

/* Lines count from 1. One that the snippet lacks stays as it is. */
int32_t line_in_file(const snippet *self, int32_t line);

void snippet_free(snippet *self);

#endif
