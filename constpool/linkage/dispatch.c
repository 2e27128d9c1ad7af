/* Virtual calls: each goes to what it selects in every subtype that is instantiated, whichever came
 * first. */
#include "constpool/linkage/reach.h"

#include "constpool/linkage/linkage.h"
#include "constpool/resolve/lookup.h"
#include "constpool/resolve/select.h"

typedef struct virtual_call {
    cpool_bytes key; /* The next two fields. */
    const cpool_class *named;
    cpool_method *resolved;
    arrival reached;
    struct virtual_call *next;
} virtual_call;

typedef struct instance {
    const class_notes *notes;
    struct instance *next;
} instance;

/* The members of serialization, which the JDK finds by name. */
static const char *const serial_methods[] = {"readObject", "writeObject", "readObjectNoData",
                                             "readResolve", "writeReplace"};

static bool select_and_reach(reach *job, const class_notes *receiver, cpool_method *resolved,
                             arrival how)
{
    const cpool_method *selected = cpool_selected_method(receiver->type, resolved);

    /* Handlers around the making of an object guard nothing later, but it may never be made. */
    if (selected != resolved || covers(receiver->instantiated.shield, CONDITIONAL))
        how.shield = cover_union(how.shield, cover_later(receiver->instantiated.shield));
    return !selected || cpool_reach_method(job, selected, how);
}

static bool note_signature(reach *job, uint32_t hash)
{
    return cpool_map_add_name(&job->signatures, cpool_bytes_at(&hash, sizeof hash), job->arena);
}

bool cpool_note_call(reach *job, cpool_bytes name, cpool_bytes descriptor)
{
    return note_signature(job, signature_of(name, descriptor).hash);
}

bool cpool_is_called(const reach *job, cpool_bytes name, cpool_bytes descriptor)
{
    uint32_t hash = signature_of(name, descriptor).hash;

    return cpool_map_find(&job->signatures, cpool_bytes_at(&hash, sizeof hash)) != NULL;
}

bool cpool_reach_virtual_call(reach *job, const cpool_class *named, cpool_method *resolved,
                              arrival how)
{
    /* Every override of an open class's method is reached as a callback. */
    if (is_open(job, named) && !(resolved->flags & CPOOL_ACC_ABSTRACT))
        return cpool_reach_method(job, resolved, how); /* It may be inherited from a library. */
    if (is_open(job, named))
        return covers(how.shield, NEVER_RUNS) || note_signature(job, resolved->hash);

    virtual_call wanted = {.named = named, .resolved = resolved};
    size_t key_size = offsetof(virtual_call, reached) - offsetof(virtual_call, named);
    virtual_call *call = cpool_map_find(&job->calls, cpool_bytes_at(&wanted.named, key_size));
    if (call && !cpool_arrive(&call->reached, how))
        return true;
    class_notes *notes = cpool_notes_on(job->book, named);
    if (!notes || (!covers(how.shield, NEVER_RUNS) && !note_signature(job, resolved->hash)))
        return false;
    if (!call) {
        if (!(call = cpool_arena_allocate(job->arena, sizeof *call)))
            return false;
        *call = (virtual_call){cpool_bytes_at(&call->named, key_size), named, resolved, how,
                               notes->calls};
        notes->calls = call;
        if (!cpool_map_add(&job->calls, call, job->arena))
            return false;
    }
    for (const instance *each = notes->instances; each; each = each->next)
        if (!select_and_reach(job, each->notes, resolved, call->reached))
            return false;
    return true;
}

static bool reach_callbacks(reach *job, const class_notes *made, const cpool_class *supertype)
{
    arrival how = made->instantiated;

    how.shield = cover_in_callback(how.shield, supertype);
    for (size_t i = 0; i < supertype->method_count; i++) {
        cpool_method *method = &supertype->methods[i];

        if (is_inheritable(method) && is_public_or_protected(method) &&
            !(method->flags & CPOOL_ACC_FINAL) && !is_constructor(method) &&
            !select_and_reach(job, made, method, how))
            return false;
    }
    return true;
}

/* Serialization's methods, and without a JDK whatever might override one of its methods. */
static bool reach_hidden_callbacks(reach *job, const class_notes *made, const cpool_class *owner)
{
    arrival how = {made->instantiated.path, cover_later(made->instantiated.shield)};

    for (size_t i = 0; i < owner->method_count; i++) {
        const cpool_method *method = &owner->methods[i];
        cpool_bytes name = cpool_declaration_name(method);
        bool is_callback = is_inheritable(method) && is_public_or_protected(method) &&
                           !is_constructor(method) && cpool_may_be_unseen(made->type, name);

        for (size_t k = 0; k < sizeof serial_methods / sizeof *serial_methods; k++)
            is_callback |= cpool_bytes_is(name, serial_methods[k]);
        if (is_callback && !cpool_reach_method(job, method, how))
            return false;
    }
    return true;
}

static bool join_supertype(reach *job, const class_notes *made, const cpool_class *supertype,
                           bool is_first)
{
    if (is_open(job, supertype))
        return reach_callbacks(job, made, supertype);

    class_notes *above = cpool_notes_on(job->book, supertype);
    instance *added = above && is_first ? cpool_arena_allocate(job->arena, sizeof *added) : NULL;
    if (!above || (is_first && !added))
        return false;
    if (added) {
        *added = (instance){made, above->instances};
        above->instances = added;
    }
    for (const virtual_call *call = above->calls; call; call = call->next)
        if (!select_and_reach(job, made, call->resolved, call->reached))
            return false;
    return cpool_class_is_interface(supertype) || reach_hidden_callbacks(job, made, supertype);
}

bool cpool_reach_instance(reach *job, const cpool_class *type, arrival how)
{
    if (is_no_news(job, type, how))
        return true;
    class_notes *made = cpool_reach_name(job, type, how);
    if (!made || cpool_class_has_failed(type))
        return made != NULL;

    arrival before = made->instantiated;
    bool ok = cpool_reach_initializer(job, type, how);
    if (!cpool_arrive(&made->instantiated, how))
        return ok;
    /* Less cover matters only if the object is now more surely made, or for what is run at once. */
    bool is_first = !before.path;
    bool is_news = is_first || covers(before.shield,
                                      (NEVER_RUNS | CONDITIONAL | GUESSED) & ~how.shield.within[0]);
    for (const cpool_class *above = type; ok && is_news && above; above = above->super)
        ok = join_supertype(job, made, above, is_first);
    for (const cpool_interface_list *node = type->all_interfaces; ok && node; node = node->next)
        if (is_news || runs_at_once(node->type))
            ok = join_supertype(job, made, node->type, is_first);
    return ok;
}
