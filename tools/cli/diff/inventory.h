/* The classes of both inputs, parsed and kept in memory. Equal class files are kept once. */
#ifndef CLI_DIFF_INVENTORY_H
#define CLI_DIFF_INVENTORY_H

#include "classfile/base/map.h"
#include <cpool/classfile.h>
#include <pthread.h>

typedef enum side {
    OLD,
    NEW,
    SIDES
} side;

static inline side other_than(side which)
{
    return which == OLD ? NEW : OLD;
}

typedef struct stored_class {
    cpool_bytes key; /* first, for a name_map: the bytes of `hash` */
    uint64_t hash;
    cpool_classfile file;
    cpool_bytes role; /* its name, without the numbers that a compiler chose */
    bool is_numbered;
    bool is_scaffold;
} stored_class;

/* One place where an input has a class. */
typedef struct class_copy {
    cpool_bytes name; /* first, as the key of a name_map */
    const stored_class *stored;
    const char *location;
    const char *inner_path; /* the location, without the name of the input */
    size_t number;          /* in the order of the scan */
    unsigned release;       /* the N of META-INF/versions/N, or 0 */
    side side;
    struct class_copy *next; /* in its family */
} class_copy;

/* The classes that may be versions of each other: duplicates, or the anonymous ones of a class. */
typedef struct family {
    cpool_bytes role; /* first, as the key of a name_map */
    class_copy *copies[SIDES];
    size_t counts[SIDES];
} family;

typedef struct input_classes {
    const char *path;
    class_copy **by_number; /* NULL where a class could not be read */
    size_t capacity;
    name_map by_name;
    name_map damaged; /* what the classes that could not be read may be called */
} input_classes;

typedef struct inventory {
    input_classes inputs[SIDES];
    family **families; /* in no order */
    size_t family_count;
    size_t failures;

    /* Private. */
    size_t family_capacity;
    name_map by_role;
    name_map by_bytes;
    cpool_arena arena;
    cpool_arena **thread_arenas;
    size_t arena_count;
    size_t arena_capacity;
    side reading;
    pthread_mutex_t lock;
} inventory;

/* Reports and counts failures. False if an input gave no class at all. Release it in any case. */
bool inventory_read(inventory *all, const char *const paths[SIDES], unsigned threads);
void inventory_release(inventory *all);

/*
 * Whether the class or member that `ref` names lies outside the input. If a class of the input
 * inherits it from outside, `ref` is made to name that supertype.
 */
bool lies_outside(const input_classes *input, cpool_member_ref *ref);

#endif
