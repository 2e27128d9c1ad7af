/* Resolution of dynamic constants and call sites (JVMS 5.4.3.6), short of calling anything. */
#include "constpool/resolve/resolve.h"

#include "constpool/resolve/lookup.h"
#include "constpool/resolve/pool.h"

/* Of a Dynamic or an InvokeDynamic, only the type: the walk brings the rest. */
static bool resolve_part(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    cpool_dynamic dynamic;

    switch (cpool_constant_tag(&referrer->file, index)) {
    case CPOOL_TAG_CLASS:
        return cpool_resolve_class(referrer, index, failure) != NULL;
    case CPOOL_TAG_METHOD_TYPE:
        return cpool_resolve_method_type(referrer, index, failure);
    case CPOOL_TAG_METHOD_HANDLE:
        return cpool_resolve_method_handle(referrer, index, failure) != NULL;
    default:
        return !cpool_constant_dynamic(&referrer->file, index, &dynamic) ||
               cpool_resolve_descriptor(referrer, dynamic.descriptor, failure);
    }
}

bool cpool_resolve_site_types(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    cpool_indexes arguments = cpool_bootstrap_of(&referrer->file, index).arguments;
    bool ok = resolve_part(referrer, index, failure);

    for (size_t i = 0; ok && i < arguments.count; i++)
        ok = resolve_part(referrer, cpool_index_at(arguments, i), failure);
    return ok;
}

static cpool_method *bootstrap_method(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    unsigned handle = cpool_bootstrap_of(&referrer->file, index).handle_index;

    return cpool_resolve_method_handle(referrer, handle, failure);
}

bool cpool_next_unresolved(const cpool_class *referrer, bootstrap_walk *walk, unsigned *index)
{
    while (cpool_bootstrap_next(walk, index)) {
        if (!is_dynamic(walk->file, *index) ||
            cpool_pool_state(referrer, *index) != CPOOL_SLOT_RESOLVED) {
            cpool_bootstrap_enter(walk, *index);
            return true;
        }
    }
    return false;
}

static void *find_dynamic(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    cpool_method *method = bootstrap_method(referrer, index, failure);
    bootstrap_walk walk;
    unsigned part;

    if (!method || !resolve_part(referrer, index, failure))
        return NULL;
    cpool_bootstrap_start(&walk, &referrer->file, index);
    while (cpool_next_unresolved(referrer, &walk, &part))
        if (!resolve_part(referrer, part, failure))
            return NULL;

    /* Once a constant has resolved, so have those in it, and no later walk need enter them. */
    cpool_bootstrap_start(&walk, &referrer->file, index);
    while (cpool_next_unresolved(referrer, &walk, &part))
        if (is_dynamic(&referrer->file, part))
            cpool_fill_slot(referrer, part, bootstrap_method(referrer, part, failure));
    return method;
}

bool cpool_wrap_for_site(const cpool_class *referrer, cpool_failure *failure)
{
    cpool_error cause = failure->error;
    const char *name = cpool_error_java_name(cause.kind);
    bool comes_with_call =
        cause.kind == CPOOL_ERROR_INSTANTIATION || cause.kind == CPOOL_ERROR_ABSTRACT_METHOD;

    if (!cpool_follows_java_8(referrer) || !name || comes_with_call ||
        cause.kind == CPOOL_ERROR_BOOTSTRAP_METHOD || cause.kind == CPOOL_ERROR_SECURITY)
        return false;
    cpool_fail(&failure->error, CPOOL_ERROR_BOOTSTRAP_METHOD, CPOOL_NO_OFFSET, "java.lang.%s: %s",
               name, cause.message);
    return true;
}

static void *find_site(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    cpool_method *method = find_dynamic(referrer, index, failure);

    if (!method)
        cpool_wrap_for_site(referrer, failure);
    return method;
}

cpool_method *cpool_resolve_dynamic(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    if (cpool_constant_tag(&referrer->file, index) == CPOOL_TAG_DYNAMIC)
        return resolve_once(referrer, index, CPOOL_TAG_DYNAMIC, find_dynamic, failure);
    return resolve_once(referrer, index, CPOOL_TAG_INVOKE_DYNAMIC, find_site, failure);
}
