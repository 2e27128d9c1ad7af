/* Notes are found without a lock, and added under one. */
#include "constpool/linkage/notebook.h"
#include "constpool/resolve/lookup.h"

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

member_notes *cpool_notes_on_member(notebook *book, const cpool_declaration *member)
{
    const cpool_class *owner = member->owner;
    class_notes *notes = cpool_notes_on(book, owner);
    member_notes *members =
        notes ? atomic_load_explicit(&notes->members, memory_order_acquire) : NULL;

    if (notes && !members) {
        size_t count = (size_t)owner->method_count + owner->field_count;
        member_notes *added = cpool_notebook_allocate(book, count * sizeof *added);

        if (added && atomic_compare_exchange_strong(&notes->members, &members, added))
            members = added;
    }
    if (!members)
        return NULL;
    return is_method(member) ? &members[member - owner->methods]
                             : &members[owner->method_count + (member - owner->fields)];
}

const member_notes *cpool_method_notes(const notebook *book, const cpool_method *method)
{
    static const member_notes none;
    const class_notes *notes = find_notes(book, method->owner);
    const member_notes *members = notes ? atomic_load(&notes->members) : NULL;

    return members ? &members[method - method->owner->methods] : &none;
}
