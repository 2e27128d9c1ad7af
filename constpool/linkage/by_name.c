/* Classes that code loads by a constant name: with Class.forName, or as the providers of a service.
 */
#include "constpool/linkage/linkage.h"

#include "classfile/base/text.h"
#include "constpool/classpath/names.h"
#include "constpool/linkage/arguments.h"
#include "constpool/linkage/providers.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/lookup.h"
#include "constpool/resolve/reflected.h"

#include <cpool/descriptor.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LONGEST_HELPER = 512, /* Bytes of code. */
    LONGEST_DELAY = 1024
};

#define NAME "Ljava/lang/String;"
#define CLASS "Ljava/lang/Class;"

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

/* Of a class that has failed: whether it is itself what is absent. Fills `failure` either way. */
static bool is_absent(const cpool_class *type, cpool_failure *failure)
{
    return !cpool_class_failure(type, failure).data && failure->cause == CPOOL_CAUSE_ABSENT_CLASS;
}

/* `user` is the class whose loader is asked; NULL if the call names a loader. */
static bool check_for_name(findings *found, use_site *site, const cpool_class *user)
{
    cpool_bytes name = cpool_literal_class_name(site);
    const cpool_class *type = name.data ? cpool_attempt_class(site->book->loader, name) : NULL;
    cpool_failure failure;

    if (!type)
        return !name.data;
    bool has_failed = cpool_class_has_failed(type);
    if ((!has_failed && (!user || cpool_loader_finds(user, type, &failure))) ||
        cpool_uses_own_loader(site))
        return true;
    if (!has_failed || is_absent(type, &failure)) {
        /* That is a question, and the exception its answer. */
        if (covers(cpool_handler_cover(site), ERROR_BIT(CPOOL_ERROR_CLASS_NOT_FOUND)))
            return true;
        cpool_fail(&failure.error, CPOOL_ERROR_CLASS_NOT_FOUND, CPOOL_NO_OFFSET, "%s%s",
                   cpool_dotted(name).text,
                   has_failed ? "" : " (the boot class path does not see the class path)");
    }
    return cpool_note_use(found, (link_target){.class_name = type->name}, site->use.index, site,
                          &failure);
}

static bool has_public_constructor(const cpool_class *type)
{
    const cpool_method *constructor =
        cpool_class_declared_method(type, cpool_bytes_of("<init>"), cpool_bytes_of("()V"));

    return constructor && (constructor->flags & type->flags & CPOOL_ACC_PUBLIC);
}

static bool may_be_subtype(const cpool_class *type, const cpool_class *service)
{
    return type->is_unseen || cpool_class_is_subtype(type, service) ||
           (service->is_unseen && cpool_may_be_unseen(type, service->name));
}

/* Why ServiceLoader would refuse a provider that loads, or NULL. */
static const char *fault_of(const cpool_class *provider, const service_use *use)
{
    const cpool_method *method = provider_method(provider);

    if (!method && !may_be_subtype(provider, use->service))
        return "is not a subtype of it";
    if (!method && !provider->is_unseen && (provider->flags & CPOOL_ACC_ABSTRACT))
        return "is abstract, or an interface";
    if (!method)
        return provider->is_unseen || has_public_constructor(provider)
                   ? NULL
                   : "is no public class with a public constructor that takes nothing";
    if (!(provider->flags & CPOOL_ACC_PUBLIC))
        return "is not public";

    cpool_bytes result = cpool_descriptor_result(cpool_declaration_descriptor(method));
    const cpool_class *made = NULL;
    if (cpool_bytes_starts_with(result, "L")) {
        made = cpool_attempt_class(provider->loader, cpool_type_element_class(result));
        use->site->is_out_of_memory |= !made;
    }
    return made && !cpool_class_has_failed(made) && may_be_subtype(made, use->service)
               ? NULL
               : "has a provider() that does not return one";
}

static bool blame_provider(const service_use *use, const cpool_class *provider,
                           const cpool_failure *failure)
{
    return cpool_note_use(use->found, (link_target){.class_name = provider->name},
                          use->site->use.index, use->site, failure);
}

/* Accepts NULL for no fault. */
static bool refuse_provider(const service_use *use, const cpool_class *provider, const char *fault)
{
    cpool_failure failure;

    if (!fault)
        return true;
    cpool_fail_class(&failure, CPOOL_ERROR_SERVICE_CONFIGURATION, provider->name,
                     "%s names %s as a provider of %s, but it %s", use->list,
                     cpool_dotted(provider->name).text, cpool_dotted(use->service->name).text,
                     fault);
    return blame_provider(use, provider, &failure);
}

static bool check_provider(const service_use *use, cpool_bytes dotted)
{
    use_site *site = use->site;
    cpool_bytes name = cpool_name_of_dotted(dotted, &site->arena);
    const cpool_class *provider = name.data ? cpool_attempt_class(site->book->loader, name) : NULL;
    cpool_failure failure;

    if (!provider)
        return false;
    if (cpool_class_has_failed(provider))
        return is_absent(provider, &failure)
                   ? refuse_provider(use, provider, "is not on the class path")
                   : blame_provider(use, provider, &failure);
    /* From Java 9 on, the list's classes in a named module are passed over. */
    return cpool_class_module(provider).data ||
           refuse_provider(use, provider, fault_of(provider, use));
}

/* Here ServiceLoader words every failure to load as its own error. */
static bool check_module(service_use use, const named_module *module)
{
    phrase spelled = cpool_spelled_module(module);
    cpool_failure failure;

    use.list = spelled.text;
    for (const module_provider *each = module->providers; each; each = each->next) {
        if (!cpool_bytes_equal(each->service, use.service->name))
            continue;
        const cpool_class *provider = cpool_attempt_class(use.site->book->loader, each->provider);
        if (!provider)
            return false;
        const char *fault = !cpool_class_has_failed(provider) ? fault_of(provider, &use)
                            : is_absent(provider, &failure)   ? "is not in the module"
                                                              : "cannot be loaded";
        if (!refuse_provider(&use, provider, fault))
            return false;
    }
    return true;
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

static bool check_providers(service_use *use)
{
    const cpool_loader_options *options = cpool_loader_settings(use->site->book->loader);
    phrase dotted = cpool_dotted(use->service->name);
    root_walk walk = cpool_walk_roots(options->classpath, options->application);

    for (const class_root *root; (root = cpool_next_root(&walk));) {
        char path[CPOOL_ERROR_MESSAGE_SIZE * 2];
        cpool_entry entry;

        snprintf(path, sizeof path, "%sMETA-INF/services/%s", root->folder, dotted.text);
        if (root->module && !check_module(*use, root->module))
            return false;
        if (!root->module && cpool_container_find(root->container, cpool_bytes_of(path), &entry) &&
            !check_list(use, root->container, &entry))
            return false;
    }
    return true;
}

static bool mentions_lazy_type(cpool_bytes text)
{
    return cpool_text_find(text, "java/util/ServiceLoader") < text.size ||
           cpool_text_find(text, "java/util/Iterator") < text.size ||
           cpool_text_find(text, "java/lang/Iterable") < text.size;
}

static bool returns_lazy_type(cpool_bytes descriptor)
{
    return mentions_lazy_type(cpool_descriptor_result(descriptor));
}

static bool may_walk(const cpool_member_ref *call)
{
    return !returns_lazy_type(call->descriptor) &&
           (mentions_lazy_type(call->class_name) || mentions_lazy_type(call->descriptor));
}

/* ServiceLoader is lazy. If its method does not walk it, no handler there sees the error. */
static size_t delay_until_walked(const use_site *site)
{
    code_use next = site->use;
    cpool_member_ref call;

    while (cpool_next_use(&site->code, &next) && next.pc - site->use.pc < LONGEST_DELAY)
        if (opcode_is_in(next.opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKEINTERFACE) &&
            cpool_constant_member_ref(&site->method->owner->file, next.index, &call) &&
            may_walk(&call))
            return next.pc - site->use.pc;
    return site->code.bytecode.size;
}

static bool check_service(findings *found, use_site *site, const cpool_method *called)
{
    const cpool_class *user = called->owner->is_platform ? site->method->owner : called->owner;
    unsigned index = cpool_constant_argument(site, CLASS);
    cpool_failure failure;
    service_use use = {found, site, cpool_resolve_class(site->method->owner, index, &failure),
                       NULL};

    if (!use.service)
        return !is_out_of_memory(&failure);
    if (!cpool_may_use_service(user, use.service, &failure))
        return cpool_note_use(found, (link_target){.class_name = use.service->name}, index, site,
                              &failure);
    site->delay =
        returns_lazy_type(cpool_declaration_descriptor(called)) ? delay_until_walked(site) : 0;
    bool ok = check_providers(&use);
    site->delay = 0;
    return ok;
}

static bool is_call_at(const use_site *site, const char *owner, const char *name)
{
    cpool_member_ref ref;

    return cpool_constant_member_ref(&site->method->owner->file, site->use.index, &ref) &&
           cpool_bytes_is(ref.name, name) && cpool_bytes_is(ref.class_name, owner);
}

/* A helper that has a handler may catch the error, which comes only as the providers are walked. */
static bool calls_service_loader(const use_site *site)
{
    return site->code.handler_count == 0 && is_call_at(site, "java/util/ServiceLoader", "load");
}

static bool calls_for_name(const use_site *site)
{
    return is_call_at(site, "java/lang/Class", "forName") ||
           is_call_at(site, "java/lang/ClassLoader", "loadClass");
}

static bool takes_first(const cpool_method *method, const char *type)
{
    cpool_bytes descriptor = cpool_declaration_descriptor(method);

    return cpool_strip_prefix(&descriptor, "(") && cpool_bytes_starts_with(descriptor, type);
}

static bool may_load_for_caller(const cpool_method *helper)
{
    if (!(helper->flags & CPOOL_ACC_STATIC))
        return false;
    bool takes_class = takes_first(helper, CLASS);
    if (!takes_class && !takes_first(helper, NAME))
        return false;
    use_site site = cpool_sites_open(NULL, helper);
    while (site.code.bytecode.size <= LONGEST_HELPER && next_site(&site))
        if ((takes_class ? calls_service_loader : calls_for_name)(&site))
            return true;
    return false;
}

static bool names_no_loader(const use_site *site)
{
    return cpool_bytes_is(cpool_constant_descriptor(&site->method->owner->file, site->use.index),
                          "(" NAME ")" CLASS) &&
           site->use.opcode == CPOOL_OP_INVOKESTATIC;
}

/* Whether the site always looks on the class path for the name that its method is given, and needs
 * it. */
static bool needs_parameter_class(use_site *site)
{
    return calls_for_name(site) && cpool_passes_parameter(site, NAME) && cpool_is_plain(site) &&
           (names_no_loader(site) || cpool_uses_usual_loader(site)) &&
           !covers(cpool_handler_cover(site), ERROR_BIT(CPOOL_ERROR_CLASS_NOT_FOUND));
}

/* A helper may pass on the service or the name that it is given. */
static bool check_helper(findings *found, use_site *call, const cpool_method *helper)
{
    use_site site = cpool_sites_open(call->book, helper);
    bool takes_class = takes_first(helper, CLASS), loads = false;

    while (!loads && next_site(&site))
        loads = takes_class ? calls_service_loader(&site) && cpool_passes_parameter(&site, CLASS)
                            : needs_parameter_class(&site);
    const cpool_class *user = loads && names_no_loader(&site) ? helper->owner : NULL;
    return cpool_sites_close(&site) &&
           (!loads ||
            (takes_class ? check_service(found, call, helper) : check_for_name(found, call, user)));
}

bool cpool_loads_by_name(const cpool_method *called)
{
    if (!called->owner->is_platform)
        return may_load_for_caller(called);
    return is_call_of(called, "java/lang/Class", "forName") ||
           is_call_of(called, "java/lang/ClassLoader", "loadClass") ||
           is_call_of(called, "java/util/ServiceLoader", "load") || cpool_lists_members(called);
}

bool cpool_check_load_by_name(findings *found, use_site *site, const cpool_method *called)
{
    if (!cpool_loads_by_name(called))
        return true;
    if (!called->owner->is_platform)
        return check_helper(found, site, called);
    if (cpool_lists_members(called))
        return cpool_check_listing(found, site, called);
    if (cpool_bytes_is(cpool_declaration_name(called), "load"))
        return check_service(found, site, called);
    if (!takes_first(called, NAME) ||
        !((called->flags & CPOOL_ACC_STATIC) || cpool_uses_usual_loader(site)))
        return true;
    return check_for_name(found, site, names_no_loader(site) ? site->method->owner : NULL);
}
