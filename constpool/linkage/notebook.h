/* What the check has worked out about the classes of one loader. Any thread may call. */
#ifndef CONSTPOOL_LINKAGE_NOTEBOOK_H
#define CONSTPOOL_LINKAGE_NOTEBOOK_H

#include "classfile/base/map.h"
#include "constpool/linkage/sites.h"

#include <cpool/loader.h>
#include <pthread.h>

typedef struct class_notes {
    cpool_bytes name;
    const cpool_class *type;
    _Atomic(const struct method_list *) unimplemented; /* See implementations.c. */
    error_set exposed;                                 /* See reach.c. */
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

#endif
