/* Notes are found without a lock, and added under one. */
#include "constpool/linkage/notebook.h"

void cpool_notebook_open(notebook *book, cpool_loader *loader)
{
    *book = (notebook){.loader = loader};
    pthread_mutex_init(&book->lock, NULL);
}

void cpool_notebook_close(notebook *book)
{
    pthread_mutex_destroy(&book->lock);
    cpool_arena_free(&book->arena);
}

void *cpool_notebook_allocate(notebook *book, size_t size)
{
    pthread_mutex_lock(&book->lock);
    void *memory = cpool_arena_array(&book->arena, 1, size);
    pthread_mutex_unlock(&book->lock);
    return memory;
}

class_notes *cpool_notes_on(notebook *book, const cpool_class *type)
{
    class_notes *notes = cpool_map_find(&book->classes, type->name);

    if (notes)
        return notes;
    pthread_mutex_lock(&book->lock);
    notes = cpool_map_find(&book->classes, type->name);
    if (!notes && (notes = cpool_arena_allocate(&book->arena, sizeof *notes))) {
        *notes = (class_notes){.name = type->name, .type = type};
        if (!cpool_map_add(&book->classes, notes, &book->arena))
            notes = NULL;
    }
    pthread_mutex_unlock(&book->lock);
    return notes;
}
