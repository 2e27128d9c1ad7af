/* What a module's `provides` allows beyond a list in META-INF/services. */
#ifndef CONSTPOOL_LINKAGE_PROVIDERS_H
#define CONSTPOOL_LINKAGE_PROVIDERS_H

#include "constpool/classpath/modules.h"
#include "constpool/classpath/roots.h"
#include "constpool/load/attempt.h"

/* The method that ServiceLoader calls in place of the constructor, or NULL. */
static inline const cpool_method *provider_method(const cpool_class *type)
{
    const class_root *root = cpool_class_root(type);

    if (!root || !root->module || root->module->is_automatic || cpool_class_has_failed(type))
        return NULL;
    for (size_t i = 0; i < type->method_count; i++) {
        const cpool_method *method = &type->methods[i];

        if ((method->flags & CPOOL_ACC_PUBLIC) && (method->flags & CPOOL_ACC_STATIC) &&
            cpool_bytes_is(cpool_declaration_name(method), "provider") &&
            cpool_bytes_starts_with(cpool_declaration_descriptor(method), "()"))
            return method;
    }
    return NULL;
}

#endif
