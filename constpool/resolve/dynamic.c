/* Resolution of dynamic constants and call sites (JVMS 5.4.3.6), short of calling anything. */
#include "constpool/resolve/resolve.h"

#include "constpool/resolve/pool.h"

#include <stdlib.h>

static cpool_bootstrap bootstrap_of(const cpool_classfile *file, unsigned index)
{
    cpool_bootstrap bootstrap;

    if (!cpool_classfile_bootstrap(file, cpool_constant_operands(file, index).first, &bootstrap))
        return (cpool_bootstrap){0};
    return bootstrap;
}

/* The Dynamic constants met so far, as a list through their indexes. Most walks meet none. */
typedef struct nested_constants {
    uint16_t *after; /* By index: the next one; itself for the last; 0 if it has not been met. */
    unsigned last;
} nested_constants;

static bool enqueue(nested_constants *nested, const cpool_classfile *file, unsigned index)
{
    if (!nested->after && !(nested->after = calloc(file->constant_count, sizeof(uint16_t))))
        return false;
    nested->after[nested->last] = nested->after[index] = (uint16_t)index;
    nested->last = index;
    return true;
}

bool cpool_each_bootstrap_constant(const cpool_class *referrer, unsigned index, bool skip_resolved,
                                   bool (*visit)(void *context, unsigned index), void *context,
                                   cpool_failure *failure)
{
    const cpool_classfile *file = &referrer->file;
    nested_constants nested = {NULL, index};
    bool ok = true;

    for (;; index = nested.after[index]) {
        cpool_bootstrap bootstrap = bootstrap_of(file, index);

        ok = visit(context, bootstrap.handle_index);
        for (size_t i = 0; ok && i < bootstrap.arguments.count; i++) {
            unsigned argument = cpool_index_at(bootstrap.arguments, i);

            if (cpool_constant_tag(file, argument) == CPOOL_TAG_DYNAMIC) {
                if (argument == index || (nested.after && nested.after[argument] != 0) ||
                    (skip_resolved && cpool_pool_state(referrer, argument) == CPOOL_SLOT_RESOLVED))
                    continue;
                ok = enqueue(&nested, file, argument) || cpool_fail_memory(failure);
            }
            ok = ok && visit(context, argument);
        }
        if (!ok || !nested.after || index == nested.last)
            break;
    }
    free(nested.after);
    return ok;
}

typedef struct resolution {
    cpool_class *referrer;
    cpool_failure *failure;
} resolution;

/* Of a Dynamic or an InvokeDynamic, only the type: the walk brings the rest. */
static bool resolve_part(void *context, unsigned index)
{
    const resolution *job = context;
    cpool_dynamic dynamic;

    switch (cpool_constant_tag(&job->referrer->file, index)) {
    case CPOOL_TAG_CLASS:
        return cpool_resolve_class(job->referrer, index, job->failure) != NULL;
    case CPOOL_TAG_METHOD_TYPE:
        return cpool_resolve_method_type(job->referrer, index, job->failure);
    case CPOOL_TAG_METHOD_HANDLE:
        return cpool_resolve_method_handle(job->referrer, index, job->failure) != NULL;
    default:
        return !cpool_constant_dynamic(&job->referrer->file, index, &dynamic) ||
               cpool_resolve_descriptor(job->referrer, dynamic.descriptor, job->failure);
    }
}

static cpool_method *bootstrap_method(const resolution *job, unsigned index)
{
    unsigned handle = bootstrap_of(&job->referrer->file, index).handle_index;

    return cpool_resolve_method_handle(job->referrer, handle, job->failure);
}

/* Once a constant has resolved, so have those in it, and no later walk need enter them. */
static bool fill_nested(void *context, unsigned index)
{
    const resolution *job = context;

    if (is_dynamic(&job->referrer->file, index))
        cpool_fill_slot(job->referrer, index, bootstrap_method(job, index));
    return true;
}

static void *find_dynamic(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    resolution job = {referrer, failure};
    cpool_method *method = bootstrap_method(&job, index);

    if (!method || !resolve_part(&job, index) ||
        !cpool_each_bootstrap_constant(referrer, index, true, resolve_part, &job, failure) ||
        !cpool_each_bootstrap_constant(referrer, index, true, fill_nested, &job, failure))
        return NULL;
    return method;
}

cpool_method *cpool_resolve_dynamic(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    bool is_constant = cpool_constant_tag(&referrer->file, index) == CPOOL_TAG_DYNAMIC;

    return resolve_once(referrer, index, is_constant ? CPOOL_TAG_DYNAMIC : CPOOL_TAG_INVOKE_DYNAMIC,
                        find_dynamic, failure);
}
