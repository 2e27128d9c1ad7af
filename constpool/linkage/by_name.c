/* Classes that code loads by a constant name: with Class.forName, or as the providers of a service.
 */
#include "constpool/linkage/linkage.h"

#include "constpool/classpath/names.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/lookup.h"

#include <stdio.h>
#include <stdlib.h>

/* A call of ServiceLoader.load. */
typedef struct service_use {
    findings *found;
    use_site *site;
    const cpool_class *service;
    const char *list; /* The location of the file that is being read. */
} service_use;

static bool is_call_of(const cpool_method *called, const char *owner, const char *name)
{
    return cpool_bytes_is(called->owner->name, owner) &&
           cpool_bytes_is(cpool_declaration_name(called), name);
}

static bool check_for_name(findings *found, use_site *site)
{
    cpool_bytes name = cpool_literal_class_name(site);
    const cpool_class *type = name.data ? cpool_attempt_class(site->book->loader, name) : NULL;
    cpool_failure failure;

    if (!type || !cpool_class_has_failed(type))
        return type || !name.data;
    if (!cpool_class_failure(type, &failure).data && failure.cause == CPOOL_CAUSE_ABSENT_CLASS)
        cpool_fail(&failure.error, CPOOL_ERROR_CLASS_NOT_FOUND, CPOOL_NO_OFFSET, "%s",
                   cpool_dotted(name).text);
    return cpool_note_use(found, (link_target){.class_name = type->name}, site->use.index, site,
                          &failure);
}

static bool has_public_constructor(const cpool_class *type)
{
    const cpool_method *constructor =
        cpool_class_declared_method(type, cpool_bytes_of("<init>"), cpool_bytes_of("()V"));

    return constructor && (constructor->flags & type->flags & CPOOL_ACC_PUBLIC) &&
           !(type->flags & CPOOL_ACC_ABSTRACT);
}

/* Why ServiceLoader would refuse a provider that loads, or NULL. */
static const char *fault_of(const cpool_class *provider, const cpool_class *service)
{
    if (provider->is_unseen)
        return NULL;
    if (!cpool_class_is_subtype(provider, service) &&
        !(service->is_unseen && cpool_may_be_unseen(provider, service->name)))
        return "is not a subtype of it";
    return has_public_constructor(provider)
               ? NULL
               : "is no public class with a public constructor that takes nothing";
}

static bool check_provider(const service_use *use, cpool_bytes dotted)
{
    use_site *site = use->site;
    cpool_bytes name = cpool_name_of_dotted(dotted, &site->arena);
    const cpool_class *provider = name.data ? cpool_attempt_class(site->book->loader, name) : NULL;
    const char *fault = "is not on the class path";
    cpool_failure failure;

    if (!provider)
        return false;
    /* From Java 9 on, the list's classes in a named module are passed over. */
    if (!cpool_class_has_failed(provider) && cpool_class_module(provider).data)
        return true;
    if (!cpool_class_has_failed(provider))
        fault = fault_of(provider, use->service);
    else if (cpool_class_failure(provider, &failure).data ||
             failure.cause != CPOOL_CAUSE_ABSENT_CLASS)
        return cpool_note_use(use->found, (link_target){.class_name = provider->name},
                              site->use.index, site, &failure);
    if (!fault)
        return true;
    cpool_fail_class(&failure, CPOOL_ERROR_SERVICE_CONFIGURATION, provider->name,
                     "%s names %s as a provider of %s, but it %s", use->list,
                     cpool_dotted(name).text, cpool_dotted(use->service->name).text, fault);
    return cpool_note_use(use->found, (link_target){.class_name = provider->name}, site->use.index,
                          site, &failure);
}

/* A line holds one name, or none, and perhaps a comment. */
static bool check_list(service_use *use, const cpool_container *container, const cpool_entry *entry)
{
    char *location = cpool_entry_location(container, entry->name);
    cpool_reader *reader = cpool_reader_new();
    cpool_bytes text = {0};
    cpool_error error;
    bool ok = location && reader &&
              (cpool_container_read(container, entry, reader, &text, &error) ||
               error.kind != CPOOL_ERROR_OUT_OF_MEMORY);

    use->list = location;
    for (cpool_bytes line, name; ok && cpool_next_word(&text, "\r\n", &line);) {
        line = cpool_text_before(line, '#');
        while (line.size != 0 && line.data[line.size - 1] <= ' ')
            line.size--;
        if (cpool_next_word(&line, " \t\f", &name))
            ok = check_provider(use, cpool_bytes_at(name.data, name.size + line.size));
    }
    cpool_reader_free(reader);
    free(location);
    return ok;
}

static bool check_service(findings *found, use_site *site)
{
    const cpool_loader_options *options = cpool_loader_settings(site->book->loader);
    unsigned index = cpool_constant_argument(site, "Ljava/lang/Class;");
    cpool_failure failure;
    service_use use = {found, site, cpool_resolve_class(site->method->owner, index, &failure),
                       NULL};

    if (!use.service)
        return !is_out_of_memory(&failure);
    if (!cpool_may_use_service(site->method->owner, use.service, &failure))
        return cpool_note_use(found, (link_target){.class_name = use.service->name}, index, site,
                              &failure);
    phrase dotted = cpool_dotted(use.service->name);
    root_walk walk = cpool_walk_roots(options->classpath, options->application);
    for (const class_root *root; (root = cpool_next_root(&walk));) {
        char path[CPOOL_ERROR_MESSAGE_SIZE * 2];
        cpool_entry entry;

        snprintf(path, sizeof path, "%sMETA-INF/services/%s", root->folder, dotted.text);
        if (!root->module && cpool_container_find(root->container, cpool_bytes_of(path), &entry) &&
            !check_list(&use, root->container, &entry))
            return false;
    }
    return true;
}

bool cpool_loads_by_name(const cpool_method *called)
{
    return is_call_of(called, "java/lang/Class", "forName") ||
           is_call_of(called, "java/util/ServiceLoader", "load");
}

bool cpool_check_load_by_name(findings *found, use_site *site, const cpool_method *called)
{
    if (!cpool_loads_by_name(called))
        return true;
    if (cpool_bytes_is(cpool_declaration_name(called), "load"))
        return check_service(found, site);
    return !cpool_bytes_starts_with(cpool_declaration_descriptor(called), "(Ljava/lang/String;") ||
           check_for_name(found, site);
}
