/* The inside of a linkage, and what its files share. */
#ifndef CONSTPOOL_LINKAGE_LINKAGE_H
#define CONSTPOOL_LINKAGE_LINKAGE_H

#include "constpool/classpath/roots.h"
#include "constpool/linkage/findings.h"
#include "constpool/linkage/nearest.h"
#include "constpool/load/attempt.h"
#include "constpool/resolve/select.h"

#include <cpool/linkage.h>
#include <cpool/resolve.h>

struct reach;

typedef struct entry_points {
    bool (*is_entry)(void *context, cpool_bytes name);
    void *context;
    const cpool_class *main_class;
    const cpool_method *main_method;
    const char *const *arguments;
    size_t argument_count;
} entry_points;

struct cpool_linkage {
    notebook book;
    const cpool_loader_options *options;
    cpool_checked_class *classes; /* Of the program. */
    size_t class_count;
    cpool_arena *batch_arenas;
    entry_points entries;
    cpool_for_each *for_each; /* May be NULL. */
    void *threads;

    /* After reaching. */
    cpool_checked_class *library_classes;
    size_t library_class_count, library_class_capacity;
    cpool_arena *library_arenas;
    size_t library_batch_count;
    class_notes *first_named;
    struct other_order *orders;
    atomic_bool has_failed; /* Memory ran out in work that was shared. */

    /* For one thread, and filled as they are needed. */
    cpool_arena arena;
    name_map packages;
    bool has_packages;
    name_map declarations; /* See optional.c. */
    struct trial *trials;
    name_map trials_by_root;
    name_map other_copies;
    namesake_index namesakes;
    name_map application_classes; /* See explain.c. */
    bool has_application_classes;
};

enum {
    BATCH_SIZE = 32
};

static inline size_t batches_of(size_t class_count)
{
    return (class_count + BATCH_SIZE - 1) / BATCH_SIZE;
}

/* The program's, then the libraries'. */
static inline cpool_checked_class *checked_class_at(const cpool_linkage *linkage, size_t index)
{
    return index < linkage->class_count ? &linkage->classes[index]
                                        : &linkage->library_classes[index - linkage->class_count];
}

static inline bool is_of_the_program(const cpool_class *type)
{
    return cpool_class_root(type) && cpool_class_root(type)->is_input;
}

/* Moves `*index` on to the next String constant. False if there is none. */
static inline bool next_string(const cpool_classfile *file, unsigned *index)
{
    const uint8_t *tag =
        memchr(file->tags + *index + 1, CPOOL_TAG_STRING, file->constant_count - *index - 1);

    *index = tag ? (unsigned)(tag - file->tags) : 0;
    return tag != NULL;
}

/* Whether the JDK calls an instance back before the method that it is given to returns. */
static inline bool runs_at_once(const cpool_class *type)
{
    return cpool_bytes_starts_with(type->name, "java/security/Privileged");
}

/* Through the caller's threads, if it has lent any and there is enough to do. */
void cpool_share_work(const cpool_linkage *linkage, size_t count,
                      void (*work)(void *job, size_t index), void *job);

/* These give false if memory runs out. */

bool cpool_add_library_class(cpool_linkage *linkage, cpool_checked_class checked);

/* entries.c: cpool_linkage_reach for the class path as it stands. Fills `error` for a file that
 * cannot be read. */
bool cpool_reach_in_one_order(cpool_linkage *linkage, cpool_error *error);

/* orders.c */
bool cpool_check_other_orders(cpool_linkage *linkage, cpool_error *error);
void cpool_free_other_orders(cpool_linkage *linkage);

/* That of the order in which the problem was found. */
cpool_linkage *cpool_linkage_of(cpool_linkage *linkage, const cpool_problem *problem);

/*
 * check.c: sets the problems and `unknown_count` of `checked->type`. They lie in `arena`.
 * Given `reached`, it checks only as much of the class as that has come to.
 */
bool cpool_find_problems(notebook *book, cpool_checked_class *checked, const struct reach *reached,
                         cpool_arena *arena);

/* by_name.c */
bool cpool_loads_by_name(const cpool_method *called);

/* Notes what is wrong if the site gives a constant to such a method. */
bool cpool_check_load_by_name(findings *found, use_site *site, const cpool_method *called);

/* listings.c: likewise for getMethod and its kin, on a class literal. */
bool cpool_lists_members(const cpool_method *called);
bool cpool_check_listing(findings *found, use_site *site, const cpool_method *called);

/* implementations.c */

/* The methods that a concrete class inherits, but for which a call would select nothing. */
bool cpool_unimplemented(notebook *book, const cpool_class *type, const method_list **methods);

/* How such a method is called. */
static inline cpool_opcode opcode_to_call(const cpool_method *method)
{
    return cpool_class_is_interface(method->owner) ? CPOOL_OP_INVOKEINTERFACE
                                                   : CPOOL_OP_INVOKEVIRTUAL;
}

/* triage.c: gives each live problem its status by what has been reached. */
bool cpool_triage(cpool_linkage *linkage, bool has_entries);

/* The best of the ways that lead to a problem; its path is NULL if none does. */
arrival cpool_arrival_at_problem(const notebook *book, const cpool_problem *problem,
                                 const cpool_use **use);

/* packages.c */

typedef struct known_package {
    cpool_bytes name;
    const cpool_container *container; /* NULL if only packages below it have classes. */
} known_package;

/* `*package` is NULL if the class path has nothing at or below that name. */
bool cpool_find_package(cpool_linkage *linkage, cpool_bytes name, const known_package **package);

/* Adds a problem for each class that a seal or a signature keeps out of its package. */
bool cpool_check_packages(cpool_linkage *linkage, bool has_entries);

/* optional.c: whether a jar says that it can do without a package. */
bool cpool_is_optional(cpool_linkage *linkage, const class_root *root, cpool_bytes package,
                       bool *is_optional);

/* trials.c: sets `shadowed`, and what goes with it, if another copy of some class would do. */
bool cpool_find_cure(cpool_linkage *linkage, const cpool_problem *problem,
                     const cpool_class *culprit, const cpool_class *named,
                     cpool_explanation *explanation);
void cpool_free_trials(cpool_linkage *linkage);

#endif
