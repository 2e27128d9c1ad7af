/* What `refs` looks for: a class or a member, spelled in any of the ways that people have it. */
#ifndef CLI_REFS_TARGET_H
#define CLI_REFS_TARGET_H

#include "support/buffer.h"

/* In all class names here, '.' also stands for '/' and '$'. */
typedef struct target {
    char *class_glob;      /* the class, or the member's owner */
    bool any_package;      /* the glob starts with "*.", for a package or an outer class, or none */
    char *member_glob;     /* NULL if the target is the class */
    char *parameters;      /* such as "String,int[],": each ends with a comma. NULL for any */
    char *result;          /* or a field's type. NULL for any */
    bool through_subtypes; /* whether a reference can name a subtype of the owner instead */
} target;

typedef struct target_list {
    target *targets;
    size_t count;
    size_t capacity;
} target_list;

/* Adds each thing that the text can mean: a.b.c is a class, or a member of a.b. False if none. */
bool target_list_add(target_list *list, const char *text);

void target_list_free(target_list *list);

/* These take modified UTF-8, and overwrite `scratch`. */

bool target_has_class(const target *wanted, cpool_bytes name, buffer *scratch);

/* False if the target is a class. */
bool target_has_member_name(const target *wanted, cpool_bytes name);

bool target_has_descriptor(const target *wanted, cpool_bytes descriptor, buffer *scratch);

#endif
