/* The launcher's search for main, which is by reflection and so differs from resolution. */
#include "support/main_method.h"

#include <cpool/descriptor.h>

#define STRING_ARRAY "[Ljava/lang/String;"

enum {
    INSTANCE_MAIN_PREVIEW = 21,
    INSTANCE_MAIN_RELEASE = 25
};

typedef struct main_query {
    const main_search *search;
    const char *parameters;
    bool public_only;
} main_query;

static bool returns_void(const cpool_method *method)
{
    return cpool_bytes_is(cpool_descriptor_result(cpool_declaration_descriptor(method)), "V");
}

/* Reflection goes by the parameters alone, so a main with a result hides an inherited one. */
static cpool_method *declared_main(const main_query *query, const cpool_class *type)
{
    cpool_method *found = NULL;

    for (unsigned i = 0; i < type->method_count; i++) {
        cpool_method *method = &type->methods[i];

        if (cpool_bytes_is(cpool_declaration_name(method), "main") &&
            cpool_bytes_is(cpool_descriptor_parameters(cpool_declaration_descriptor(method)),
                           query->parameters) &&
            (!query->public_only || (method->flags & CPOOL_ACC_PUBLIC)) &&
            (!found || returns_void(method)))
            found = method;
    }
    return found;
}

static void list_methods(const main_query *query, const cpool_class *type)
{
    if (query->search->on_listing)
        query->search->on_listing(query->search->context, type, query->public_only);
}

static void list_interfaces(const main_query *query, const cpool_class *type)
{
    for (unsigned i = 0; query->search->on_listing && i < type->interface_count; i++) {
        const cpool_interface_list *above = type->interfaces[i]->all_interfaces;

        for (list_methods(query, type->interfaces[i]); above; above = above->next)
            list_methods(query, above->type);
    }
}

/* As Class.getMethod. */
static cpool_method *reflect_main(const main_query *query, const cpool_class *type)
{
    const cpool_interface_list *node = type->all_interfaces;
    const cpool_class *owner = type;
    cpool_method *found = NULL;

    for (; owner; owner = owner->super) {
        list_methods(query, owner);
        if ((found = declared_main(query, owner)))
            break;
    }
    /* Since 9, interfaces are listed even if a superclass has the method. */
    if (!found || query->search->release > 8)
        for (const cpool_class *below = type; below != owner; below = below->super)
            list_interfaces(query, below);
    for (; node && !found; node = node->next) {
        cpool_method *method = declared_main(query, node->type);

        if (method && !(method->flags & CPOOL_ACC_STATIC))
            found = method;
    }
    return found;
}

static bool is_callable(const cpool_method *method)
{
    return method && returns_void(method) && !(method->flags & CPOOL_ACC_PRIVATE);
}

bool allows_instance_main(const main_search *search)
{
    return search->release >= (search->has_preview ? INSTANCE_MAIN_PREVIEW : INSTANCE_MAIN_RELEASE);
}

cpool_method *find_main_method(const main_search *search, const cpool_class *type)
{
    cpool_method *method = reflect_main(&(main_query){search, STRING_ARRAY, true}, type);

    if (!allows_instance_main(search))
        return is_callable(method) && (method->flags & CPOOL_ACC_STATIC) ? method : NULL;
    if (!method)
        method = reflect_main(&(main_query){search, STRING_ARRAY, false}, type);
    if (!is_callable(method))
        method = reflect_main(&(main_query){search, "", false}, type);
    return is_callable(method) ? method : NULL;
}

cpool_method *find_main_constructor(const cpool_class *type)
{
    cpool_method *constructor =
        cpool_class_declared_method(type, cpool_bytes_of("<init>"), cpool_bytes_of("()V"));
    bool is_usable = constructor && !(constructor->flags & CPOOL_ACC_PRIVATE) &&
                     !(type->flags & (CPOOL_ACC_ABSTRACT | CPOOL_ACC_INTERFACE));

    return is_usable ? constructor : NULL;
}
