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
    struct class_root *next_in_index;
    struct class_root *next_unindexed;
    cpool_container *container;
    cpool_manifest *manifest;   /* NULL unless it is an archive's top. */
    const char *folder;         /* "" or such as "WEB-INF/classes/". */
    struct class_copy *copies;  /* In the container's order. */
    struct resource *resources; /* Likewise, if it has that list. */
    unsigned position;          /* From 1. */
    unsigned application;       /* From 1; 0 if every application sees it. */
    unsigned wildcard; /* The same, from 1, for the jars whose order is the file system's. */
    const struct named_module *module; /* NULL unless it is on the module path. */
    const name_map *listed;  /* If not NULL, it supplies only these packages and class files. */
    const char *unlisted;    /* Why it does not supply the rest; NULL if another root does. */
    unsigned newest_release; /* Of a multi-release jar's classes; otherwise 0. */
    bool is_boot; /* The boot loader has it, which reads no manifest and sees no class path. */
    bool is_input;
    bool has_resource_list; /* It holds applications, of which each would else list them all. */
    bool is_deferred;       /* Its classes are listed only while its application is open. */
    bool is_run_by_name;    /* An input only for holding the main class, so not as after -jar. */
} class_root;

/* The one file that a root has for a class. */
typedef struct class_copy {
    cpool_bytes name;
    cpool_entry entry;
    const class_root *root;
    struct class_copy *next;  /* In the same root. */
    struct class_copy *later; /* Of the same name, in a later root of the same index. */
    struct class_copy *last;  /* Of the same name. Kept in the first copy only. */
    unsigned release;         /* Of a multi-release entry; otherwise 0. */
} class_copy;

/* A file in META-INF, or with the suffix of a configuration. */
typedef struct resource {
    cpool_entry entry;
    struct resource *next;
} resource;

/* A class that some file has, where no loader looks. */
typedef struct unsearched_class {
    cpool_bytes name;
    const char *note;
} unsearched_class;

/* Each application has its own, so that a search never walks over the copies of the others. */
typedef struct class_index {
    name_map classes;    /* The first class_copy of each name. */
    name_map unsearched; /* The first unsearched_class of each name. */
    class_root *first, *last;
    cpool_arena arena; /* For the classes of deferred roots. */
} class_index;

struct cpool_classpath {
    cpool_arena arena;
    unsigned release;
    unsigned root_count;
    unsigned application_count;
    class_root *roots, **roots_end;
    class_root *unindexed, **unindexed_end; /* Directories that are no input: they may be vast. */
    const cpool_omission *omissions, **omissions_end;
    class_index *indexes; /* By class_root.application. */
    name_map files;       /* What has been added, by real path. */
    name_map passed_over; /* The paths that a Class-Path names in vain. */
    unsigned wildcard_count;
    bool takes_everything;
    bool has_empty_application;
    bool defers_applications; /* Set it first. A loader then needs its application to be open. */
};

/* Those that return a pointer or a bool give NULL or false only if memory runs out. */

/* Appends a root like `wanted`. It takes over the manifest, or reads it if there is none. */
class_root *cpool_add_root(cpool_classpath *classpath, class_root wanted);

/* Returns the number for class_root.application, or 0 if memory runs out. */
unsigned cpool_add_application(cpool_classpath *classpath);

/* Puts an application without roots first: what lies outside the others is checked with that. */
bool cpool_add_empty_application(cpool_classpath *classpath);

/* Leaves a shared root that has no classes to the empty application, or to none. */
void cpool_unshare_root(cpool_classpath *classpath, class_root *root);

/* Adds the classes of a root to its index, or to the unsearched ones if it does not list them. */
bool cpool_index_root(cpool_classpath *classpath, class_root *root);

/* Indexes a directory that has only been searched so far, or all of them if `only` is NULL. */
bool cpool_index_directories(cpool_classpath *classpath, const class_root *only);

/*
 * So that memory follows one application at a time: the first lists the classes of one that was
 * deferred, and the second forgets them. No other call may be under way. They count from 0.
 */
bool cpool_open_application(cpool_classpath *classpath, unsigned application);
void cpool_close_application(cpool_classpath *classpath, unsigned application);

/* Visits the classes that a root lists, or would if it were open. A name lasts only for the call.
 */
typedef bool class_visitor(void *context, const class_root *root, cpool_bytes name);
bool cpool_each_class(const cpool_classpath *classpath, const class_root *root,
                      class_visitor *visit, void *context);

bool cpool_list_resources(cpool_classpath *classpath, class_root *root);

/* Appends a copy to those of its name. */
bool cpool_link_copy(cpool_classpath *classpath, class_copy *copy);

/* Remembers the classes of an archive that is no root. `why` completes "X has it, but ". */
bool cpool_pass_over(cpool_classpath *classpath, cpool_container *container, unsigned application,
                     const char *why);

/* NULL if no file is known to have that class in vain. `application` counts from 0. */
const unsearched_class *cpool_find_unsearched(const cpool_classpath *classpath, cpool_bytes name,
                                              unsigned application);

/* Notes that `container`, or an entry of it if one is named, is left out. Accepts no class path. */
bool cpool_omit_entry(cpool_classpath *classpath, cpool_omission_kind kind,
                      const cpool_container *container, cpool_bytes entry_name,
                      const cpool_error *error);
bool cpool_omit_file(cpool_classpath *classpath, cpool_omission_kind kind, const char *location,
                     const cpool_error *error);

/* Adds the jars in a directory, by name, as one wildcard. */
bool cpool_classpath_add_jars(cpool_classpath *classpath, const char *directory);

/* For class_root.listed. */
extern const name_map cpool_nothing_listed;

static inline const char *cpool_top_folder(const cpool_container *container)
{
    return cpool_container_kind_of(container) == CPOOL_CONTAINER_JMOD ? "classes/" : "";
}

/* Goes through the roots that one application sees, in order, without meeting the others'. */
typedef struct root_walk {
    const class_root *shared, *own;
} root_walk;

/* `application` counts from 0. */
root_walk cpool_walk_roots(const cpool_classpath *classpath, unsigned application);

/* NULL at the end. */
const class_root *cpool_next_root(root_walk *walk);

/* A search for the copies of one class, in class path order. Zero the rest to start. */
typedef struct class_search {
    cpool_bytes name;
    unsigned application;
    const class_root *root; /* Of the copy last found; NULL when there is no more. */
    cpool_origin origin;
    const class_copy *shared, *own; /* Private: how far it has come in the two indexes. */
} class_search;

/* Finds the next copy. The origin may borrow from `arena`. */
bool cpool_search_next(const cpool_classpath *classpath, class_search *search, cpool_arena *arena);

/* The same in one root alone, of which `copies` has the listed ones by name. */
bool cpool_search_root(const class_root *root, const name_map *copies, class_search *search,
                       cpool_arena *arena);

bool cpool_is_multi_release(const cpool_manifest *manifest);

/* Calls `visit` on each file, until it returns false. What cannot be listed is an omission. */
bool cpool_each_entry(cpool_classpath *classpath, const cpool_container *container,
                      bool (*visit)(void *context, const cpool_entry *entry), void *context);

#endif
