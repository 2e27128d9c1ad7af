/* Describes one module of the path: by its descriptor, or else by its jar's name and contents. */
#include "constpool/classpath/module_path.h"

#include "classfile/container/details.h"
#include "classfile/spelling.h"
#include "constpool/classpath/names.h"
#include "constpool/classpath/roots.h"

#include <cpool/manifest.h>
#include <strings.h>

#define SERVICES "META-INF/services/"

/* A message here names the cause alone. The finder adds the file. */
typedef struct module_reader {
    named_module *module;
    unsigned release;
    bool has_preview;
    cpool_arena *arena;
    cpool_error *error;
    cpool_manifest *manifest; /* NULL in an exploded module. */
    bool is_multi_release;
    cpool_bytes descriptor;
    unsigned descriptor_release;
} module_reader;

typedef bool file_visitor(module_reader *in, const cpool_entry *entry, cpool_bytes path,
                          unsigned release);

/* Visits the files that this release sees, under the paths that it sees them by. */
static bool each_file(module_reader *in, file_visitor *visit)
{
    cpool_cursor *cursor = cpool_cursor_open(in->module->container, in->error);
    bool ok = cursor != NULL;
    cpool_entry entry;

    for (cpool_step step; ok && (step = cpool_cursor_next(cursor, &entry, in->error));) {
        cpool_bytes path = entry.name;
        unsigned release = in->is_multi_release ? cpool_strip_release_folder(&path) : 0;

        if (step == CPOOL_STEP_FAILED)
            ok = !in->manifest && in->error->kind != CPOOL_ERROR_OUT_OF_MEMORY;
        else if (release <= in->release && !cpool_bytes_ends_with(path, "/"))
            ok = visit(in, &entry, path, release);
    }
    cpool_cursor_close(cursor);
    return ok;
}

static bool take_descriptor(module_reader *in, const cpool_entry *entry, cpool_bytes path,
                            unsigned release)
{
    if (!cpool_bytes_is(path, "module-info.class") || release < in->descriptor_release)
        return true;
    in->descriptor_release = release;
    return cpool_container_copy(in->module->container, entry, in->arena, &in->descriptor,
                                in->error);
}

static bool add_package(module_reader *in, cpool_bytes name)
{
    return (name.data && cpool_enter_package(in->module, name, in->arena)) ||
           cpool_fail_out_of_memory(in->error);
}

/* In an explicit module a folder of resources is a package too. */
static bool take_package(module_reader *in, const cpool_entry *entry, cpool_bytes path,
                         unsigned release)
{
    cpool_bytes folder = cpool_class_name_package(path);
    bool is_class = cpool_bytes_ends_with(path, ".class");
    const module_package *newest = in->module->newest_package;

    (void)entry, (void)release;
    if ((in->module->is_automatic && !is_class) ||
        (!in->manifest && cpool_bytes_starts_with(simple_name_of(path), ".")))
        return true;
    if (folder.size == 0 && is_class && !cpool_bytes_is(path, "module-info.class"))
        return fail_to_find(in->error, "%.*s is in the unnamed package, which no module may have",
                            CPOOL_BYTES_ARGS(path));
    if ((newest && cpool_bytes_equal(newest->name, folder)) ||
        !cpool_is_qualified_name(folder, '/'))
        return true;
    return add_package(in, cpool_name_of_utf8(folder, in->arena));
}

static bool has_package_of(const named_module *module, cpool_bytes class_name)
{
    return cpool_map_find(&module->packages, cpool_class_name_package(class_name)) != NULL;
}

static cpool_bytes trimmed(cpool_bytes text)
{
    while (text.size != 0 && text.data[0] <= ' ')
        text = cpool_bytes_slice(text, 1, text.size);
    while (text.size != 0 && text.data[text.size - 1] <= ' ')
        text.size--;
    return text;
}

static bool take_providers(module_reader *in, const cpool_entry *entry, cpool_bytes path,
                           unsigned release)
{
    cpool_bytes rest;

    if (release != 0 || !cpool_strip_prefix(&path, SERVICES) || !cpool_is_qualified_name(path, '.'))
        return true;
    if (!cpool_container_copy(in->module->container, entry, in->arena, &rest, in->error))
        return false;

    cpool_bytes service = cpool_name_of_dotted(path, in->arena);
    for (cpool_bytes line; cpool_next_word(&rest, "\r\n", &line);) {
        line = trimmed(cpool_text_before(line, '#'));
        if (line.size == 0)
            continue;
        if (!cpool_is_qualified_name(line, '.'))
            return fail_to_find(in->error, SERVICES "%.*s lists \"%.*s\", which is no class name",
                                CPOOL_BYTES_ARGS(path), CPOOL_BYTES_ARGS(line));
        cpool_bytes provider = cpool_name_of_dotted(line, in->arena);
        if (!service.data || !provider.data ||
            !cpool_add_provider(in->module, service, provider, in->arena))
            return cpool_fail_out_of_memory(in->error);
    }
    return true;
}

/* A Main-Class outside the jar's packages is passed over. */
static bool take_main_class(module_reader *in)
{
    const char *given = cpool_manifest_get(in->manifest, "Main-Class");
    cpool_bytes name = cpool_name_of_dotted(cpool_bytes_of(given ? given : ""), in->arena);

    if (!name.data)
        return cpool_fail_out_of_memory(in->error);
    if (cpool_is_qualified_name(name, '/') && has_package_of(in->module, name))
        in->module->descriptor.main_class = name;
    return true;
}

static bool read_automatic(module_reader *in)
{
    named_module *module = in->module;
    const char *given = cpool_manifest_get(in->manifest, "Automatic-Module-Name");

    module->is_automatic = true;
    module->name =
        given ? cpool_bytes_at(cpool_arena_copy(in->arena, given, strlen(given)), strlen(given))
              : cpool_automatic_module_name(cpool_bytes_of(module_location(module)), in->arena);
    if (!module->name.data)
        return cpool_fail_out_of_memory(in->error);
    if (!cpool_is_qualified_name(module->name, '.'))
        return fail_to_find(in->error, "its %s gives \"%.*s\", which is no module name",
                            given ? "Automatic-Module-Name" : "file name",
                            CPOOL_BYTES_ARGS(module->name));
    return each_file(in, take_package) && each_file(in, take_providers) && take_main_class(in);
}

static bool check_requirements(module_reader *in)
{
    const named_module *module = in->module;
    cpool_bytes rest = module->descriptor.requirements;
    name_map seen = {0};

    for (cpool_module_requires entry; cpool_module_requires_next(&module->file, &rest, &entry);) {
        if (cpool_bytes_equal(entry.name, module->name))
            return fail_to_find(in->error, "it requires itself");
        if (cpool_map_find(&seen, entry.name))
            return fail_to_find(in->error, "it requires %.*s twice", CPOOL_BYTES_ARGS(entry.name));
        if (!cpool_map_add_name(&seen, entry.name, in->arena))
            return cpool_fail_out_of_memory(in->error);
    }
    return cpool_map_find(&seen, cpool_bytes_of("java.base")) ||
           cpool_bytes_is(module->name, "java.base") ||
           fail_to_find(in->error, "it does not require java.base");
}

static bool check_exports(module_reader *in, cpool_bytes rest, const char *verb)
{
    const named_module *module = in->module;
    name_map seen = {0};

    for (cpool_module_exports entry; cpool_module_exports_next(&module->file, &rest, &entry);) {
        if (!cpool_map_find(&module->packages, entry.package))
            return fail_to_find(in->error, "it %s %s, but has no such package", verb,
                                cpool_dotted(entry.package).text);
        if (cpool_map_find(&seen, entry.package))
            return fail_to_find(in->error, "it %s %s twice", verb,
                                cpool_dotted(entry.package).text);
        if (!cpool_map_add_name(&seen, entry.package, in->arena))
            return cpool_fail_out_of_memory(in->error);
    }
    return true;
}

/* A descriptor's list of packages is believed, whatever files there are. */
static bool list_packages(module_reader *in)
{
    const cpool_classfile *file = &in->module->file;
    cpool_indexes listed = in->module->descriptor.packages;

    if (!listed.data)
        return each_file(in, take_package);
    for (size_t i = 0; i < listed.count; i++)
        if (!add_package(in,
                         cpool_constant_text(file, cpool_index_at(listed, i), CPOOL_TAG_PACKAGE)))
            return false;
    return true;
}

static bool read_explicit(module_reader *in)
{
    named_module *module = in->module;
    const cpool_module_descriptor *descriptor = &module->descriptor;

    if (!cpool_classfile_parse_checked_preview(&module->file, in->descriptor,
                                               CPOOL_MAJOR_OF_RELEASE(in->release), in->has_preview,
                                               in->arena, in->error) ||
        !cpool_describe_module(module, in->arena, in->error))
        return false;
    module->name = descriptor->name;
    if (!check_requirements(in) || !list_packages(in) ||
        !check_exports(in, descriptor->exports, "exports") ||
        !check_exports(in, descriptor->opens, "opens"))
        return false;
    if ((descriptor->flags & CPOOL_MODULE_OPEN) && descriptor->opens.size != 0)
        return fail_to_find(in->error, "it is open, and opens packages too");
    return !descriptor->main_class.data || has_package_of(module, descriptor->main_class) ||
           fail_to_find(in->error, "its main class %s is in none of its packages",
                        cpool_dotted(descriptor->main_class).text);
}

static bool check_providers(const named_module *module, cpool_error *error)
{
    for (const module_provider *entry = module->providers; entry; entry = entry->next) {
        if (!has_package_of(module, entry->provider))
            return fail_to_find(error, "%s, its provider of %s, is in none of its packages",
                                cpool_dotted(entry->provider).text,
                                cpool_dotted(entry->service).text);
        if (module->is_automatic && cpool_class_name_package(entry->service).size == 0)
            return fail_to_find(error, "the service %s is in the unnamed package",
                                cpool_dotted(entry->service).text);
    }
    return true;
}

bool cpool_read_path_module(cpool_platform *platform, named_module *module, cpool_error *error)
{
    module_reader in = {.module = module,
                        .release = platform->release,
                        .has_preview = platform->has_preview,
                        .arena = &platform->arena,
                        .error = error};

    if (cpool_container_kind_of(module->container) == CPOOL_CONTAINER_ZIP) {
        in.manifest = cpool_manifest_read(module->container, error);
        if (!in.manifest)
            return false;
        in.is_multi_release = cpool_is_multi_release(in.manifest);
    }
    bool ok = each_file(&in, take_descriptor) &&
              (in.descriptor.data || !in.manifest ? read_explicit(&in) : read_automatic(&in)) &&
              check_providers(module, error);
    cpool_manifest_free(in.manifest);
    return ok;
}
