/* What the check has worked out about the classes of one loader. Any thread may call. */
#ifndef CONSTPOOL_LINKAGE_NOTEBOOK_H
#define CONSTPOOL_LINKAGE_NOTEBOOK_H

#include "classfile/base/map.h"
#include "constpool/linkage/cover.h"

#include <cpool/loader.h>
#include <pthread.h>

/* One call on a way from a root, and the calls before it. It never changes. */
typedef struct call_path {
    const struct call_path *earlier;
    const cpool_method *method; /* NULL at a root. */
    const char *list;           /* At a root: the file that names it, if one does. */
    uint16_t pc;
    uint16_t length;
} call_path;

/* How something is reached: under what every path has in common, and by the best of them. */
typedef struct arrival {
    const call_path *path; /* NULL unless it is reached. */
    cover shield;
} arrival;

enum {
    PROBE_DEPTH = 3
};

/* Of a field or a method. */
typedef struct member_notes {
    arrival reached;
    bool is_unguarded; /* No probe or condition has a say in it. */
    bool is_sound;     /* It has been followed, and none of its uses needs a closer look. */
    uint8_t waits_at;  /* Its rank plus one, or 0. */
    _Atomic(uint8_t) results[2 * PROBE_DEPTH]; /* See probes.c. */
} member_notes;

typedef struct class_notes {
    cpool_bytes name;
    const cpool_class *type;
    _Atomic(member_notes *) members;                   /* The methods, then the fields. */
    _Atomic(const struct method_list *) unimplemented; /* See implementations.c. */
    _Atomic(uint8_t) condition;                        /* See conditions.c. */

    /* The rest is written while reaching, by one thread. */
    arrival named;
    arrival initialized;
    arrival instantiated;
    arrival reflected;
    bool stops_at_errors; /* What lies behind an error in its code is not reached. */
    struct class_notes *next_named;
    struct virtual_call *calls; /* Those whose reference names this class. */
    struct instance *instances; /* The subtypes that are instantiated. */
} class_notes;

typedef struct notebook {
    cpool_loader *loader;
    pthread_mutex_t lock;
    cpool_arena arena;
    name_map classes;
} notebook;

void cpool_notebook_open(notebook *book, cpool_loader *loader);
void cpool_notebook_close(notebook *book);

/* These give NULL if memory runs out. New memory is zeroed. */
void *cpool_notebook_allocate(notebook *book, size_t size);
class_notes *cpool_notes_on(notebook *book, const cpool_class *type);
member_notes *cpool_notes_on_member(notebook *book, const cpool_declaration *member);

/* These add nothing, and give NULL or a zeroed record if there are no notes. */
static inline class_notes *find_notes(const notebook *book, const cpool_class *type)
{
    return cpool_map_find(&book->classes, type->name);
}

const member_notes *cpool_method_notes(const notebook *book, const cpool_method *method);

static inline arrival cpool_arrival_at(const notebook *book, const cpool_method *method)
{
    return cpool_method_notes(book, method)->reached;
}

#endif
