/* What `refs` looks for: a class or a member, spelled in any of the ways that people have it. */
#ifndef CLI_REFS_TARGET_H
#define CLI_REFS_TARGET_H

#include "cli/scan/sieve.h"
#include "support/buffer.h"

/* In all class names here, '.' also stands for '/' and '$'. */
typedef struct target {
    char *class_glob; /* the class, or the member's owner */
    size_t class_glob_size;
    bool is_plain;         /* the glob is ASCII, without wildcards */
    bool any_package;      /* the glob starts with "*.", for a package or an outer class, or none */
    char *member_glob;     /* NULL if the target is the class */
    char *parameters;      /* such as "String,int[],": each ends with a comma. NULL for any */
    char *result;          /* or a field's type. NULL for any */
    bool through_subtypes; /* whether a reference can name a subtype of the owner instead */
} target;

/* The targets that have one `member_glob`. */
typedef struct target_group {
    const char *member_glob;
    sieve by_class; /* an id is a position in the list */

    /* Whether any of them... */
    bool through_subtypes;
    bool takes_any_class;
    bool takes_all; /* any class and any types */
} target_group;

/* Start with zeroes. */
typedef struct target_list {
    target *targets;
    size_t count;
    size_t capacity;
    target_group classes;
    map groups;      /* of members, by their glob */
    sieve by_member; /* an id is a position in `groups` */
} target_list;

/* Adds each thing that the text can mean: a.b.c is a class, or a member of a.b. False if none. */
bool target_list_add(target_list *list, const char *text);

void target_list_free(target_list *list);

/* Puts the target at this position into its group. */
void target_list_index(target_list *list, size_t position);

typedef struct group_cursor {
    const target_list *list;
    cpool_bytes name;
    const id_list *picked;
    size_t position;
} group_cursor;

/* The groups whose glob matches a member's name. Valid until the next use of `scratch`. */
static inline group_cursor groups_named(const target_list *list, cpool_bytes name,
                                        sieve_scratch *scratch)
{
    return (group_cursor){list, name, sieve_pick_name(&list->by_member, name, scratch), 0};
}

/* NULL after the last. */
const target_group *next_group(group_cursor *cursor);

/* These take modified UTF-8, and overwrite `scratch`. */

bool target_has_class(const target *wanted, cpool_bytes name, buffer *scratch);

bool target_has_descriptor(const target *wanted, cpool_bytes descriptor, buffer *scratch);

#endif
