/* The modules that an application on the class path gets, and the packages that it may use. */
#include "constpool/classpath/modules.h"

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

static bool exports_an_api(const jdk_module *module)
{
    cpool_bytes rest = module->descriptor.exports;

    for (cpool_module_exports entry; cpool_module_exports_next(&module->file, &rest, &entry);)
        if (entry.targets.count == 0)
            return true;
    return false;
}

static bool is_root(const cpool_platform *platform, const jdk_module *module)
{
    if (module->descriptor.resolution & CPOOL_MODULE_DO_NOT_RESOLVE_BY_DEFAULT)
        return false;
    if (platform->release < FIRST_WITH_ALL_APIS_AS_ROOTS && cpool_bytes_is(module->name, "java.se"))
        return true;
    return exports_an_api(module);
}

static bool read_module(cpool_platform *platform, cpool_bytes name, cpool_error *error)
{
    jdk_module *module = cpool_arena_array(&platform->arena, 1, sizeof *module);
    cpool_bytes bytes;

    if (!module)
        return cpool_fail_out_of_memory(error);
    if (!read_resource(platform, name, "module-info.class", &bytes, error))
        return false;
    if (!bytes.data || cpool_map_find(&platform->modules_by_name, name))
        return true;
    if (!cpool_classfile_parse(&module->file, bytes, &platform->arena, error))
        return false;
    if (!cpool_classfile_module(&module->file, &module->descriptor))
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "module %.*s has a malformed descriptor", CPOOL_BYTES_ARGS(name));
    module->name = name;
    module->is_used = is_root(platform, module);
    module->next = platform->modules;
    platform->modules = module;
    return cpool_map_add(&platform->modules_by_name, module, &platform->arena) ||
           cpool_fail_out_of_memory(error);
}

static bool expand(cpool_platform *platform, jdk_module *module)
{
    const cpool_classfile *file = &module->file;
    cpool_module_descriptor rest = module->descriptor;
    bool ok = true;

    module->is_expanded = true;
    for (cpool_module_requires entry;
         cpool_module_requires_next(file, &rest.requirements, &entry);) {
        jdk_module *required = cpool_map_find(&platform->modules_by_name, entry.name);

        if (required && !(entry.flags & CPOOL_ACC_STATIC_PHASE))
            required->is_used = true;
    }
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

static bool provides_a_used_service(const cpool_platform *platform, const jdk_module *module)
{
    cpool_bytes rest = module->descriptor.provides;

    for (cpool_module_provides entry; cpool_module_provides_next(&module->file, &rest, &entry);)
        if (cpool_map_find(&platform->services, entry.service))
            return true;
    return false;
}

/* Adds what the modules in use require, and the providers of their services. */
static bool close_over_used(cpool_platform *platform)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (jdk_module *module = platform->modules; module; module = module->next) {
            module->is_used = module->is_used || provides_a_used_service(platform, module);
            if (!module->is_used || module->is_expanded)
                continue;
            if (!expand(platform, module))
                return false;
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
    if (!close_over_used(platform))
        return cpool_fail_out_of_memory(error);
    return platform->release > LAST_WITH_OLD_PACKAGES_OPEN || open_old_packages(platform, error);
}

const jdk_module *cpool_module_of_package(const cpool_platform *platform, cpool_bytes package)
{
    cpool_bytes name;

    if (!platform->image || !cpool_container_find_module(platform->image, package, &name))
        return NULL;
    const jdk_module *module = cpool_map_find(&platform->modules_by_name, name);
    return module && module->is_used ? module : NULL;
}

bool cpool_platform_add_module(cpool_platform *platform, cpool_bytes name, cpool_error *error)
{
    jdk_module *module = cpool_map_find(&platform->modules_by_name, name);

    if (!module)
        return cpool_fail(error, CPOOL_ERROR_LINKAGE, CPOOL_NO_OFFSET, "JDK %u has no module %.*s",
                          platform->release, CPOOL_BYTES_ARGS(name));
    module->is_used = true;
    return close_over_used(platform) || cpool_fail_out_of_memory(error);
}

bool cpool_platform_add_exports(cpool_platform *platform, cpool_bytes module_and_package,
                                cpool_error *error)
{
    cpool_bytes name = {0};
    cpool_bytes dotted = {0};

    cpool_next_word(&module_and_package, "/", &name);
    cpool_next_word(&module_and_package, "/", &dotted);
    cpool_bytes package = cpool_name_of_dotted(dotted, &platform->arena);
    if (!package.data)
        return cpool_fail_out_of_memory(error);

    const jdk_module *module = cpool_module_of_package(platform, package);
    if (!module || !cpool_bytes_equal(module->name, name))
        return cpool_fail(error, CPOOL_ERROR_LINKAGE, CPOOL_NO_OFFSET,
                          "JDK %u has no package %.*s in a module %.*s", platform->release,
                          CPOOL_BYTES_ARGS(dotted), CPOOL_BYTES_ARGS(name));
    return cpool_map_add_name(&platform->exported, package, &platform->arena) ||
           cpool_fail_out_of_memory(error);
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
        if (root->is_input && !root->is_run_by_name && root->manifest &&
            !(apply_attribute(platform, root->manifest, "Add-Exports") &&
              apply_attribute(platform, root->manifest, "Add-Opens")))
            return false;
    return true;
}

void cpool_platform_enable_preview(cpool_platform *platform)
{
    platform->has_preview = true;
}

bool cpool_platform_boot(cpool_platform *platform, cpool_classpath *classpath,
                         const cpool_module_options *options, const char **main_class,
                         cpool_error *error)
{
    (void)platform, (void)classpath;
    *main_class = NULL;
    return !options->module_path ||
           cpool_fail(error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET, "the module path is not read");
}
