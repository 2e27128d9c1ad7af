/* Verifies a class after its supertypes, and answers the verifier's questions from the loader. */
#include "constpool/load/verification.h"

#include "classfile/base/array.h"
#include "constpool/classpath/roots.h"
#include "constpool/load/gaps.h"
#include "constpool/load/record.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/lookup.h"

#include <cpool/attributes.h>
#include <cpool/descriptor.h>
#include <cpool/verify.h>
#include <stdio.h>

/* What a record holds once its class has passed. */
static const verify_fault no_fault;

typedef struct verifier_client {
    const cpool_class *type;
    const verify_fault *excused; /* With those before it. */
    cpool_failure failure;       /* Of the last load. */
} verifier_client;

static const cpool_class *loaded_class(const verifier_client *client, cpool_bytes name)
{
    return cpool_attempted_class(client->type->loader, name);
}

static bool is_excused(const verifier_client *client)
{
    const verify_fault *fault = is_out_of_memory(&client->failure) ? NULL : client->excused;

    while (fault &&
           !cpool_bytes_equal(fault->package, cpool_class_name_package(client->failure.class_name)))
        fault = fault->earlier;
    return fault != NULL;
}

static cpool_class_kind load(void *context, cpool_bytes name)
{
    verifier_client *client = context;
    cpool_loader *loader = client->type->loader;
    const cpool_class *type = cpool_load_class(loader, name, &client->failure);

    if (!type)
        return is_excused(client) ? CPOOL_KIND_UNKNOWN
                                  : cpool_kind_despite_gaps(loader, name, &client->failure);
    if (type->is_unseen && !is_object(type))
        return CPOOL_KIND_UNKNOWN;
    return cpool_class_is_interface(type) ? CPOOL_KIND_INTERFACE : CPOOL_KIND_CLASS;
}

static cpool_bytes common_superclass(void *context, cpool_bytes first, cpool_bytes second)
{
    const cpool_class *left = loaded_class(context, first), *right = loaded_class(context, second);
    const verifier_client *client = context;

    if (left && right && (cpool_class_has_failed(left) || cpool_class_has_failed(right)))
        return cpool_common_superclass_despite_gaps(client->type->loader, first, second);
    while (left && right && left != right) {
        if (left->depth > right->depth)
            left = left->super;
        else
            right = right->super;
    }
    return left && left == right ? left->name : cpool_bytes_of("java/lang/Object");
}

static const cpool_class *superclass_named(const verifier_client *client, cpool_bytes name)
{
    const cpool_class *above = client->type->super;

    if (client->type->depth >= MEMO_SPACING) {
        above = loaded_class(client, name);
        return above && above != client->type && state_of(record_of(above)) == STATE_LOADED &&
                       cpool_is_subclass(client->type, above)
                   ? above
                   : NULL;
    }
    while (above && !cpool_bytes_equal(above->name, name))
        above = above->super;
    return above;
}

static bool is_superclass(void *context, cpool_bytes name)
{
    const verifier_client *client = context;

    return superclass_named(client, name) || record_of(client->type)->extends_unseen;
}

static bool is_protected(void *context, const cpool_member_ref *ref)
{
    const verifier_client *client = context;
    const cpool_class *named = superclass_named(client, ref->class_name);
    const cpool_declaration *member =
        !named ? NULL
        : ref->tag == CPOOL_TAG_FIELDREF
            ? cpool_class_find_field(named, ref->name, ref->descriptor)
            : cpool_class_find_method(named, ref->name, ref->descriptor);

    return member && (member->flags & CPOOL_ACC_PROTECTED) &&
           !cpool_same_package(client->type, member->owner);
}

/* "Sub is passed as Base in Pass.never (Pass.java:4)" */
static phrase reason_of(const cpool_verify_failure *found, const cpool_method *method, int32_t line)
{
    cpool_bytes source = cpool_classfile_source_file(&method->owner->file);
    char place[CPOOL_ERROR_MESSAGE_SIZE] = "";
    cpool_error cut;

    if (source.data && line != CPOOL_NO_LINE)
        snprintf(place, sizeof place, " (%.*s:%d)", CPOOL_BYTES_ARGS(source), (int)line);
    else if (found->error.kind != CPOOL_ERROR_LIMIT)
        snprintf(place, sizeof place, " (offset %zu)", found->pc);
    cpool_fail(&cut, found->error.kind, CPOOL_NO_OFFSET, "%s in %.*s.%.*s%s", found->error.message,
               CPOOL_BYTES_ARGS(simple_name_of(method->owner->name)),
               CPOOL_BYTES_ARGS(cpool_declaration_name(method)), place);
    return cpool_dotted(cpool_bytes_of(cut.message));
}

/* NULL if memory runs out. */
static const verify_fault *keep_fault(verifier_client *client, const cpool_verify_failure *found)
{
    if (found->error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        return NULL;

    const cpool_class *type = client->type;
    const cpool_method *method = &type->methods[found->method - type->file.methods];
    cpool_loader *loader = type->loader;
    cpool_code code;

    cpool_member_code(&type->file, found->method, &code);
    int32_t line = cpool_code_line(&type->file, &code, found->pc);
    phrase reason = reason_of(found, method, line);
    if (!found->unloadable.data)
        cpool_fail_member(&client->failure, found->error.kind, method, "%s", reason.text);
    if (is_out_of_memory(&client->failure))
        return NULL;

    pthread_mutex_lock(&loader->lock);
    verify_fault *fault = cpool_arena_allocate(&loader->arena, sizeof *fault);
    const char *text = cpool_arena_copy(&loader->arena, reason.text, reason.size);
    const kept_failure *failure = cpool_keep_failure(&client->failure, &loader->arena);
    pthread_mutex_unlock(&loader->lock);
    if (!fault || !text || !failure)
        return NULL;
    *fault = (verify_fault){{method, line, .reason = text},
                            found->unloadable,
                            failure,
                            cpool_class_name_package(client->failure.class_name),
                            client->excused};
    const cpool_class *subclass =
        found->subclass.data ? loaded_class(client, found->subclass) : NULL;
    /* A class of the JDK never extended the other, so the code itself is at fault. */
    if (subclass && !subclass->is_platform && !cpool_class_has_failed(subclass)) {
        fault->place.subclass = subclass;
        fault->place.superclass = found->superclass;
    }
    return fault;
}

static const verify_fault *verify_alone(const cpool_class *type, const verify_fault *excused)
{
    verifier_client client = {.type = type, .excused = excused};
    cpool_hierarchy hierarchy = {&client, load, common_superclass, is_superclass, is_protected};
    cpool_verify_failure found;

    return cpool_verify(&type->file, type->loader->release, &hierarchy, &found)
               ? &no_fault
               : keep_fault(&client, &found);
}

/* NULL until it is known. The boot loader's classes, and those that cpool makes, are trusted. */
static const verify_fault *verdict_on(const cpool_class *type)
{
    if (!type || type->is_platform || type->component ||
        (record_of(type)->root && record_of(type)->root->is_boot))
        return &no_fault;
    return atomic_load_explicit(&record_of(type)->verified, memory_order_acquire);
}

/* HotSpot's order: the superclass, then the interfaces. NULL once all have passed. */
static const cpool_class *next_supertype(const cpool_class *type)
{
    const cpool_class *above = type->super;

    for (size_t i = 0; verdict_on(above) == &no_fault; above = type->interfaces[i++])
        if (i == type->interface_count)
            return NULL;
    return above;
}

/* With a stack of its own, as a hierarchy may be of any depth. Two threads may come to one verdict.
 */
bool cpool_find_verify_fault(const cpool_class *type, const verify_fault **fault)
{
    const cpool_class **waiting = NULL;
    size_t count = 0, capacity = 0;

    for (const cpool_class *next = type; !(*fault = verdict_on(type));) {
        const cpool_class *above = next_supertype(next);

        if (above && !verdict_on(above)) {
            const cpool_class **grown = grow_array(waiting, &capacity, count + 1, sizeof *grown);
            if (!grown)
                break;
            waiting = grown;
            waiting[count++] = next;
            next = above;
            continue;
        }
        const verify_fault *verdict = above        ? verdict_on(above)
                                      : next->host ? &no_fault
                                                   : verify_alone(next, NULL);
        if (!verdict)
            break;
        atomic_store_explicit(&record_of(next)->verified, verdict, memory_order_release);
        next = count > 0 ? waiting[--count] : type;
    }
    free((void *)waiting);
    bool is_known = *fault != NULL;
    if (*fault == &no_fault)
        *fault = NULL;
    return is_known;
}

bool cpool_next_verify_fault(const verify_fault **fault)
{
    const verify_fault *last = *fault;
    const verify_fault *next =
        last->unloadable.data ? verify_alone(last->place.method->owner, last) : &no_fault;

    *fault = next && next->unloadable.data ? next : NULL;
    return next != NULL;
}

bool cpool_verify_class(const cpool_class *type, cpool_failure *failure)
{
    const verify_fault *fault;

    if (!cpool_find_verify_fault(type, &fault))
        return cpool_fail_memory(failure);
    return !fault || cpool_recall_failure(fault->failure, failure);
}
