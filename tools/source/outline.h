/* What `run` must know of a Java source file before javac sees it. */
#ifndef SOURCE_OUTLINE_H
#define SOURCE_OUTLINE_H

#include "support/buffer.h"

/* Stands in for a `public` that javac would refuse. It is as long, so that no column moves. */
#define HIDDEN_PUBLIC "/*pu*/"

/* Start with `source_outline outline = {0};`. */
typedef struct source_outline {
    buffer package;    /* with slashes; empty for the unnamed package */
    buffer main_class; /* with its package and slashes */
    bool has_class;    /* if not, main_class is made of the file's name */
} source_outline;

/*
 * Finds the class that `java STEM.java` would launch, or else the first with a main method. In
 * `text`, hides the `public` of each top-level class that is not called `stem`. Takes any bytes:
 * judging them is left to javac.
 */
void outline_source(buffer *text, cpool_bytes stem, source_outline *outline);

void outline_free(source_outline *outline);

#endif
