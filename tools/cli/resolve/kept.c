#include "cli/resolve/kept.h"

#include "support/memory.h"

static void *copy_of(keeper *self, const void *record, size_t size)
{
    return memcpy(must_exist(cpool_arena_allocate(&self->arena, size)), record, size);
}

static cpool_bytes copy_bytes(keeper *self, cpool_bytes text)
{
    if (!text.data)
        return text;
    return cpool_bytes_at(must_exist(cpool_arena_copy(&self->arena, text.data, text.size)),
                          text.size);
}

cpool_bytes keep_bytes(keeper *self, cpool_bytes text)
{
    cpool_bytes *known = text.data ? cpool_map_find(&self->texts, text) : &text;

    if (known)
        return *known;
    text = copy_bytes(self, text);
    if (!cpool_map_add(&self->texts, copy_of(self, &text, sizeof text), &self->arena))
        out_of_memory();
    return text;
}

const char *keep_string(keeper *self, const char *text)
{
    return text ? (const char *)keep_bytes(self, cpool_bytes_of(text)).data : NULL;
}

/* Where the copy of a class or a member is noted; it holds NULL at first. */
static const void **note_on(keeper *self, const void *original)
{
    uintptr_t address = (uintptr_t)original;
    cpool_bytes key = cpool_bytes_at(&address, sizeof address);
    void *note = map_find(&self->by_address, key);

    return (const void **)(note ? note : map_add(&self->by_address, key, sizeof(void *)));
}

static const kept_class *keep_class(keeper *self, const cpool_class *type)
{
    const void **note = note_on(self, type);

    if (!*note) {
        kept_class kept = {keep_bytes(self, type->name), .origin = type->origin};

        if (type->file.bytes.data)
            kept.source_file = keep_bytes(self, cpool_classfile_source_file(&type->file));
        kept.origin.entry.name = keep_bytes(self, type->origin.entry.name);
        *note = copy_of(self, &kept, sizeof kept);
    }
    return *note;
}

const kept_member *keep_member(keeper *self, const cpool_declaration *member)
{
    if (!member)
        return NULL;

    const void **note = note_on(self, member);
    if (!*note) {
        kept_member kept = {keep_class(self, member->owner),
                            keep_bytes(self, cpool_declaration_name(member)),
                            keep_bytes(self, cpool_declaration_descriptor(member))};

        *note = copy_of(self, &kept, sizeof kept);
    }
    return *note;
}

static const kept_use *keep_uses(keeper *self, const cpool_use *use)
{
    const kept_use *first = NULL;

    for (const kept_use **end = &first; use; use = use->next) {
        kept_use *kept = copy_of(self, &(kept_use){NULL, keep_member(self, use->method), use->line},
                                 sizeof *kept);

        *end = kept;
        end = &kept->next;
    }
    return first;
}

static const kept_fault *keep_fault(keeper *self, const cpool_verify_fault *fault)
{
    kept_fault kept = {keep_member(self, fault->method),
                       .reason = keep_string(self, fault->reason)};

    if (fault->subclass) {
        kept.subclass = keep_bytes(self, fault->subclass->name);
        kept.superclass = keep_bytes(self, fault->superclass);
    }
    return copy_of(self, &kept, sizeof kept);
}

kept_problem *keep_problem(keeper *self, const cpool_problem *problem)
{
    kept_problem kept = {
        .referrer = keep_class(self, problem->referrer),
        .kind = problem->kind,
        .cause = problem->cause,
        .class_name = keep_bytes(self, problem->class_name),
        .member_name = copy_bytes(self, problem->member_name),
        .descriptor = keep_bytes(self, problem->descriptor),
        .culprit = keep_bytes(self, problem->culprit),
        .supplier = problem->culprit_origin.container,
    };

    return copy_of(self, &kept, sizeof kept);
}

void keep_details(keeper *self, kept_problem *kept, const cpool_problem *problem)
{
    kept->uses = keep_uses(self, problem->uses);
    kept->message = (const char *)copy_bytes(self, cpool_bytes_of(problem->message)).data;
    kept->verify_fault = problem->verify_fault ? keep_fault(self, problem->verify_fault) : NULL;
}

kept_path keep_path(keeper *self, const cpool_path *path)
{
    return (kept_path){path->is_reached, keep_string(self, path->list),
                       keep_uses(self, path->calls)};
}

void keeper_forget_loader(keeper *self)
{
    map_free(&self->by_address);
}

void keeper_free(keeper *self)
{
    map_free(&self->by_address);
    cpool_arena_free(&self->arena);
}
