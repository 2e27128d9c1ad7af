/* The inside of a class path: its roots in order, and an index of the classes in them. */
#ifndef CONSTPOOL_CLASSPATH_ROOTS_H
#define CONSTPOOL_CLASSPATH_ROOTS_H

#include "classfile/base/fail.h"
#include "classfile/base/map.h"

#include <cpool/classpath.h>
#include <cpool/manifest.h>

/* A place where packages start: a container, or a folder in one. */
typedef struct class_root {
    struct class_root *next;
    struct class_root *next_unindexed;
    cpool_container *container;
    cpool_manifest *manifest;  /* NULL unless it is an archive's top. */
    const char *folder;        /* "" or such as "WEB-INF/classes/". */
    struct class_copy *copies; /* In the container's order. */
    unsigned position;         /* From 1. */
    unsigned application;      /* From 1; 0 if every application sees it. */
    unsigned wildcard; /* The same, from 1, for the jars whose order is the file system's. */
    const struct jdk_module *module; /* NULL unless it is on the module path. */
    bool is_input;
    bool is_run_by_name; /* An input only for holding the main class, so not as after -jar. */
} class_root;

/* The one file that a root has for a class. */
typedef struct class_copy {
    cpool_bytes name;
    cpool_entry entry;
    const class_root *root;
    struct class_copy *next;  /* In the same root. */
    struct class_copy *later; /* Of the same name, in a later root. */
    struct class_copy *last;  /* Of the same name. Kept in the first copy only. */
    unsigned release;         /* Of a multi-release entry; otherwise 0. */
} class_copy;

struct cpool_classpath {
    cpool_arena arena;
    unsigned release;
    unsigned root_count;
    unsigned application_count;
    class_root *roots, **roots_end;
    class_root *unindexed, **unindexed_end; /* Directories that are no input: they may be vast. */
    const cpool_omission *omissions, **omissions_end;
    name_map classes; /* The first class_copy of each name. */
    name_map files;   /* What has been added, by real path. */
};

/* Those that return a pointer or a bool give NULL or false only if memory runs out. */

/* Appends a root with the `container`, `folder`, `application` and `is_input` of `wanted`. */
class_root *cpool_add_root(cpool_classpath *classpath, class_root wanted);

/* Adds an input with all that it brings. `*top` becomes the root at its top. `application` is the
 * one that it lies in, or 0. */
bool cpool_add_input_roots(cpool_classpath *classpath, cpool_container *container,
                           unsigned application, class_root **top);

/* Notes that `container`, or an entry of it if one is named, is left out. */
bool cpool_omit_entry(cpool_classpath *classpath, cpool_omission_kind kind,
                      const cpool_container *container, cpool_bytes entry_name,
                      const cpool_error *error);
bool cpool_omit_file(cpool_classpath *classpath, cpool_omission_kind kind, const char *location,
                     const cpool_error *error);

/* Adds the jars in a directory, by name. */
bool cpool_classpath_add_jars(cpool_classpath *classpath, const char *directory);

static inline bool root_is_visible(const class_root *root, unsigned application)
{
    return root->application == 0 || root->application == application + 1;
}

/* A search for the copies of one class, in class path order. Zero the rest to start. */
typedef struct class_search {
    cpool_bytes name;
    unsigned application;
    const class_root *root; /* Of the copy last found; NULL when there is no more. */
    cpool_origin origin;
} class_search;

/* Finds the next copy. The origin may borrow from `arena`. */
bool cpool_search_next(const cpool_classpath *classpath, class_search *search, cpool_arena *arena);

/* Calls `visit` on each file, until it returns false. What cannot be listed is an omission. */
bool cpool_each_entry(cpool_classpath *classpath, const cpool_container *container,
                      bool (*visit)(void *context, const cpool_entry *entry), void *context);

#endif
