/* The JDK's modules, the closure of those in use, and the packages that the class path may use. */
#include "constpool/classpath/module_path.h"

#include "classfile/base/fail.h"
#include "classfile/container/details.h"
#include "constpool/classpath/names.h"
#include "constpool/classpath/roots.h"

enum {
    FIRST_WITH_ALL_APIS_AS_ROOTS = 11,
    LAST_WITH_OLD_PACKAGES_OPEN = 15
};

/* Copies a resource of a module. `content` stays absent if there is none. */
static bool read_resource(cpool_platform *platform, cpool_bytes module, const char *name,
                          cpool_bytes *content, cpool_error *error)
{
    const char *path = cpool_join_path(module, cpool_bytes_of(name), &platform->arena);
    cpool_entry entry;

    *content = cpool_bytes_at(NULL, 0);
    if (!path)
        return cpool_fail_out_of_memory(error);
    return !cpool_container_find(platform->image, cpool_bytes_of(path), &entry) ||
           cpool_container_copy(platform->image, &entry, &platform->arena, content, error);
}

static bool exports_an_api(const named_module *module)
{
    cpool_bytes rest = module->descriptor.exports;

    for (cpool_module_exports entry; cpool_module_exports_next(&module->file, &rest, &entry);)
        if (entry.targets.count == 0)
            return true;
    return false;
}

static bool is_root(const cpool_platform *platform, const named_module *module)
{
    if (module->descriptor.resolution & CPOOL_MODULE_DO_NOT_RESOLVE_BY_DEFAULT)
        return false;
    if (platform->release < FIRST_WITH_ALL_APIS_AS_ROOTS && cpool_bytes_is(module->name, "java.se"))
        return true;
    return exports_an_api(module);
}

bool cpool_add_provider(named_module *module, cpool_bytes service, cpool_bytes provider,
                        cpool_arena *arena)
{
    module_provider *entry = cpool_arena_allocate(arena, sizeof *entry);

    if (!entry)
        return false;
    *entry = (module_provider){service, provider, NULL};
    if (module->last_provider)
        module->last_provider->next = entry;
    else
        module->providers = entry;
    module->last_provider = entry;
    return true;
}

bool cpool_describe_module(named_module *module, cpool_arena *arena, cpool_error *error)
{
    const cpool_classfile *file = &module->file;

    if (!cpool_classfile_module(file, &module->descriptor))
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "%.*s%smodule-info.class is no module descriptor",
                          CPOOL_BYTES_ARGS(module->name), module->name.data ? "/" : "");

    cpool_bytes rest = module->descriptor.provides;
    for (cpool_module_provides entry; cpool_module_provides_next(file, &rest, &entry);)
        for (size_t i = 0; i < entry.providers.count; i++) {
            cpool_bytes name = cpool_constant_class_name(file, cpool_index_at(entry.providers, i));

            if (!cpool_add_provider(module, entry.service, name, arena))
                return cpool_fail_out_of_memory(error);
        }
    return true;
}

static bool read_module(cpool_platform *platform, cpool_bytes name, cpool_error *error)
{
    named_module *module = cpool_arena_array(&platform->arena, 1, sizeof *module);
    cpool_bytes bytes;

    if (!module)
        return cpool_fail_out_of_memory(error);
    if (!read_resource(platform, name, "module-info.class", &bytes, error))
        return false;
    if (!bytes.data || cpool_map_find(&platform->modules_by_name, name))
        return true;
    module->name = name;
    if (!cpool_classfile_parse(&module->file, bytes, &platform->arena, error) ||
        !cpool_describe_module(module, &platform->arena, error))
        return false;
    module->is_used = module->is_default_root = is_root(platform, module);
    module->next = platform->modules;
    platform->modules = module;
    return cpool_map_add(&platform->modules_by_name, module, &platform->arena) ||
           cpool_fail_out_of_memory(error);
}

static bool use_requirements(cpool_platform *platform, const named_module *module,
                             cpool_error *error)
{
    cpool_bytes rest = module->descriptor.requirements;

    for (cpool_module_requires entry; cpool_module_requires_next(&module->file, &rest, &entry);) {
        named_module *required = cpool_map_find(&platform->modules_by_name, entry.name);

        if (entry.flags & CPOOL_ACC_STATIC_PHASE)
            continue;
        if (!required)
            return fail_to_find(
                error, "%s requires %.*s, which is neither in JDK %u nor on the module path",
                cpool_spelled_module(module).text, CPOOL_BYTES_ARGS(entry.name), platform->release);
        required->is_used = true;
    }
    return true;
}

static bool expand(cpool_platform *platform, named_module *module)
{
    const cpool_classfile *file = &module->file;
    cpool_module_descriptor rest = module->descriptor;
    bool ok = true;

    module->is_expanded = true;
    for (cpool_module_exports entry; cpool_module_exports_next(file, &rest.exports, &entry);)
        if (entry.targets.count == 0)
            ok = ok && cpool_map_add_name(&platform->exported, entry.package, &platform->arena);
    for (cpool_module_exports entry; cpool_module_exports_next(file, &rest.opens, &entry);)
        if (entry.targets.count == 0)
            ok = ok && cpool_map_add_name(&platform->exported, entry.package, &platform->arena);
    for (size_t i = 0; i < rest.uses.count; i++) {
        cpool_bytes service = cpool_constant_class_name(file, cpool_index_at(rest.uses, i));

        ok = ok && cpool_map_add_name(&platform->services, service, &platform->arena);
    }
    return ok;
}

static bool provides_a_used_service(const cpool_platform *platform, const named_module *module)
{
    for (const module_provider *entry = module->providers; entry; entry = entry->next)
        if (cpool_map_find(&platform->services, entry->service))
            return true;
    return false;
}

bool cpool_close_over_used(cpool_platform *platform, cpool_error *error)
{
    bool has_automatic = false; /* One automatic module brings all the others. */

    for (bool changed = true; changed;) {
        changed = false;
        for (named_module *module = platform->modules; module; module = module->next) {
            module->is_used = module->is_used || (module->is_automatic && has_automatic) ||
                              provides_a_used_service(platform, module);
            if (!module->is_used || module->is_expanded)
                continue;
            if (!use_requirements(platform, module, error))
                return false;
            if (!expand(platform, module))
                return cpool_fail_out_of_memory(error);
            has_automatic |= module->is_automatic;
            changed = true;
        }
    }
    return true;
}

/* These releases carry a list of the packages of Java 8, and open them all. */
static bool open_old_packages(cpool_platform *platform, cpool_error *error)
{
    cpool_bytes rest;

    if (!read_resource(platform, cpool_bytes_of("java.base"),
                       "jdk/internal/module/jdk8_packages.dat", &rest, error))
        return false;
    for (cpool_bytes line; cpool_next_word(&rest, "\r\n", &line);) {
        cpool_bytes package = cpool_name_of_dotted(line, &platform->arena);

        if (!package.data || !cpool_map_add_name(&platform->exported, package, &platform->arena))
            return cpool_fail_out_of_memory(error);
    }
    return true;
}

bool cpool_read_modules(cpool_platform *platform, cpool_error *error)
{
    cpool_bytes name;

    for (size_t i = 0; cpool_container_module_at(platform->image, i, &name); i++)
        if (!read_module(platform, name, error))
            return false;
    if (!cpool_close_over_used(platform, error))
        return false;
    return platform->release > LAST_WITH_OLD_PACKAGES_OPEN || open_old_packages(platform, error);
}

void cpool_close_modules(cpool_platform *platform)
{
    for (named_module *module = platform->last_opened; module; module = module->opened_before)
        cpool_container_close(module->container);
}

named_module *cpool_module_in_use(const cpool_platform *platform, cpool_bytes name)
{
    named_module *module = cpool_map_find(&platform->modules_by_name, name);

    return module && module->is_used ? module : NULL;
}

named_module *cpool_module_of_package(const cpool_platform *platform, cpool_bytes package)
{
    cpool_bytes name;

    if (!platform->image || !cpool_container_find_module(platform->image, package, &name))
        return NULL;
    return cpool_module_in_use(platform, name);
}

const named_module *cpool_owner_of_package(const cpool_platform *platform, cpool_bytes package)
{
    const module_package *on_path = cpool_map_find(&platform->path_packages, package);

    return on_path ? on_path->module : cpool_module_of_package(platform, package);
}

bool cpool_platform_add_module(cpool_platform *platform, cpool_bytes name, cpool_error *error)
{
    named_module *module = cpool_map_find(&platform->modules_by_name, name);

    if (!module)
        return cpool_fail(error, CPOOL_ERROR_LINKAGE, CPOOL_NO_OFFSET, "JDK %u has no module %.*s",
                          platform->release, CPOOL_BYTES_ARGS(name));
    module->is_used = module->is_added = true;
    return cpool_close_over_used(platform, error);
}

bool cpool_export_package(cpool_platform *platform, cpool_bytes module_and_package,
                          cpool_bytes target, cpool_error *error)
{
    cpool_bytes name = {0};
    cpool_bytes dotted = {0};

    cpool_next_word(&module_and_package, "/", &name);
    cpool_next_word(&module_and_package, "/", &dotted);
    cpool_bytes package = cpool_name_of_dotted(dotted, &platform->arena);
    if (!package.data)
        return cpool_fail_out_of_memory(error);

    named_module *module = cpool_module_in_use(platform, name);
    if (!module || module != cpool_owner_of_package(platform, package))
        return cpool_fail(error, CPOOL_ERROR_LINKAGE, CPOOL_NO_OFFSET,
                          "JDK %u has no package %.*s in a module %.*s", platform->release,
                          CPOOL_BYTES_ARGS(dotted), CPOOL_BYTES_ARGS(name));

    module_package *entry = cpool_enter_package(module, package, &platform->arena);
    return (entry && cpool_map_add_name(&entry->friends, target, &platform->arena) &&
            (!cpool_bytes_is(target, ALL_UNNAMED) ||
             cpool_map_add_name(&platform->exported, package, &platform->arena))) ||
           cpool_fail_out_of_memory(error);
}

bool cpool_platform_add_exports(cpool_platform *platform, cpool_bytes module_and_package,
                                cpool_error *error)
{
    return cpool_export_package(platform, module_and_package, cpool_bytes_of(ALL_UNNAMED), error);
}

/* As java does, this passes over what names no package. */
static bool apply_attribute(cpool_platform *platform, const cpool_manifest *manifest,
                            const char *name)
{
    const char *value = cpool_manifest_get(manifest, name);
    cpool_bytes rest = cpool_bytes_of(value ? value : "");
    cpool_error error;

    for (cpool_bytes word; cpool_next_word(&rest, " \t", &word);)
        if (!cpool_platform_add_exports(platform, word, &error) &&
            error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
            return false;
    return true;
}

bool cpool_platform_apply_manifests(cpool_platform *platform, const cpool_classpath *classpath)
{
    for (const class_root *root = classpath->roots; root; root = root->next)
        if (root->is_input && !root->is_run_by_name && !root->module && root->manifest &&
            !(apply_attribute(platform, root->manifest, "Add-Exports") &&
              apply_attribute(platform, root->manifest, "Add-Opens")))
            return false;
    return true;
}

void cpool_platform_enable_preview(cpool_platform *platform)
{
    platform->has_preview = true;
}
