/* What `run` must know of a Java source file before javac sees it. */
#ifndef SOURCE_OUTLINE_H
#define SOURCE_OUTLINE_H

#include "source/items.h"
#include "support/buffer.h"

/* Stands in for a `public` that javac would refuse. It is as long, so that no column moves. */
#define HIDDEN_PUBLIC "/*pu*/"

typedef enum source_form {
    FORM_CLASSES,
    FORM_COMPACT,   /* a main method outside any class, as Java 25 allows */
    FORM_MEMBERS,   /* methods or fields outside any class, and no statement to run */
    FORM_STATEMENTS /* with or without methods and classes */
} source_form;

typedef struct source_outline {
    token_list tokens;
    source_items top_level;
    source_form form;
    const source_item *with_main; /* the method, or the first class that declares one; or NULL */
    bool has_tests;               /* there is a @Test, or one of its kin */
    bool names_junit;             /* or Hamcrest */
    buffer package;               /* with slashes; empty for the unnamed package */
    buffer main_class;            /* with its package and slashes */
    bool has_class;               /* if not, main_class is made of the file's name */
} source_outline;

/*
 * Finds the class that `java STEM.java` would launch, or else the first with a main method. Takes
 * any bytes, and borrows them: judging them is left to javac.
 */
source_outline outline_source(cpool_bytes text, cpool_bytes stem);

/* Appends the outlined `text`, hiding the `public` of each top-level class not called `stem`. */
void add_with_public_hidden(buffer *out, const source_outline *outline, cpool_bytes text,
                            cpool_bytes stem);

bool is_nested_test_class(const token_list *tokens, const source_item *item);

void outline_free(source_outline *outline);

#endif
