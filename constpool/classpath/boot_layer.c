/* From java's module options to the boot layer: its roots, and the edges that options add. */
#include "constpool/classpath/module_path.h"

#include "constpool/classpath/names.h"
#include "constpool/classpath/roots.h"

static bool add_root(cpool_platform *platform, cpool_bytes name, cpool_error *error)
{
    named_module *module = cpool_map_find(&platform->modules_by_name, name);

    if (!module)
        return fail_to_find(error, "module %.*s is neither in JDK %u nor on the module path",
                            CPOOL_BYTES_ARGS(name), platform->release);
    module->is_used = true;
    return true;
}

static bool add_roots(cpool_platform *platform, cpool_bytes word, cpool_error *error)
{
    bool all_of_path = cpool_bytes_is(word, "ALL-MODULE-PATH");
    bool all_of_jdk = cpool_bytes_is(word, "ALL-SYSTEM");
    bool all_default = cpool_bytes_is(word, "ALL-DEFAULT");

    if (!all_of_path && !all_of_jdk && !all_default)
        return add_root(platform, word, error);
    for (named_module *module = platform->modules; module; module = module->next)
        module->is_used |= module->container
                               ? all_of_path
                               : all_of_jdk || (all_default && module->is_default_root);
    return true;
}

static bool choose_roots(cpool_platform *platform, const cpool_module_options *options,
                         cpool_error *error)
{
    if (options->main_module) {
        platform->services = (name_map){0};
        for (named_module *module = platform->modules; module; module = module->next) {
            module->is_used = module->is_added || cpool_bytes_is(module->name, "java.base");
            module->is_expanded = false;
        }
        if (!add_root(platform, cpool_bytes_of(options->main_module), error))
            return false;
    }
    for (size_t i = 0; i < options->add_modules.count; i++) {
        cpool_bytes rest = cpool_bytes_of(options->add_modules.values[i]);

        for (cpool_bytes word; cpool_next_word(&rest, ",", &word);)
            if (!add_roots(platform, word, error))
                return false;
    }
    return true;
}

/* False if memory runs out. What names nothing in use draws only a warning from java. */
static bool add_edge(cpool_platform *platform, cpool_bytes source, bool is_read, cpool_bytes target)
{
    cpool_arena *arena = &platform->arena;
    cpool_error error;

    if (is_read) {
        named_module *reader = cpool_module_in_use(platform, source);

        return !reader || cpool_map_add_name(&reader->reads, target, arena);
    }
    return cpool_export_package(platform, source, target, &error) ||
           error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
}

static bool is_module_and_package(cpool_bytes source)
{
    size_t slash = cpool_text_find(source, "/");

    return slash != 0 && slash + 1 < source.size &&
           !memchr(source.data + slash + 1, '/', source.size - slash - 1);
}

static bool add_edges(cpool_platform *platform, const char *option, cpool_option_values given,
                      cpool_error *error)
{
    bool is_read = strcmp(option, "--add-reads") == 0;

    for (size_t i = 0; i < given.count; i++) {
        cpool_bytes value = cpool_bytes_of(given.values[i]);
        cpool_bytes source = cpool_text_before(value, '=');
        cpool_bytes rest = cpool_bytes_slice(value, source.size, value.size);
        cpool_bytes target;

        if (source.size == 0 || !(is_read || is_module_and_package(source)) ||
            !cpool_strip_prefix(&rest, "=") || !cpool_next_word(&rest, ",", &target))
            return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                              "%s takes MODULE%s=TARGET, not \"%s\"", option,
                              is_read ? "" : "/PACKAGE", given.values[i]);
        do {
            if (!add_edge(platform, source, is_read, target))
                return cpool_fail_out_of_memory(error);
        } while (cpool_next_word(&rest, ",", &target));
    }
    return true;
}

static bool add_class_roots(const cpool_platform *platform, cpool_classpath *classpath,
                            const named_module *main_module)
{
    for (const named_module *module = platform->modules; module; module = module->next)
        if (is_resolved_on_path(module) &&
            !cpool_add_root(classpath, (class_root){.container = module->container,
                                                    .module = module,
                                                    .is_input = module == main_module}))
            return false;
    return true;
}

static bool resolve(cpool_platform *platform, const cpool_module_options *options,
                    cpool_error *error)
{
    const char *path = options->module_path;

    return (!path || cpool_find_modules(platform, path, error)) &&
           choose_roots(platform, options, error) && cpool_close_over_used(platform, error) &&
           (!path || cpool_connect_modules(platform, error));
}

bool cpool_platform_boot(cpool_platform *platform, cpool_classpath *classpath,
                         const cpool_module_options *options, const char **main_class,
                         cpool_error *error)
{
    const named_module *main_module = NULL;

    *main_class = NULL;
    if (!resolve(platform, options, error) ||
        !add_edges(platform, "--add-reads", options->add_reads, error) ||
        !add_edges(platform, "--add-exports", options->add_exports, error) ||
        !add_edges(platform, "--add-opens", options->add_opens, error))
        return false;
    if (options->main_module)
        main_module = cpool_module_in_use(platform, cpool_bytes_of(options->main_module));
    if (main_module && main_module->descriptor.main_class.data) {
        cpool_bytes name = main_module->descriptor.main_class;
        char *dotted = cpool_arena_copy(&platform->arena, name.data, name.size);

        if (!dotted)
            return cpool_fail_out_of_memory(error);
        cpool_replace_all(dotted, name.size, '/', '.');
        *main_class = dotted;
    }
    return add_class_roots(platform, classpath, main_module) || cpool_fail_out_of_memory(error);
}
