/* Who reads whom, who exports what to whom, and the graphs that java refuses. */
#include "constpool/classpath/module_path.h"

#include "classfile/spelling.h"

#include <stdio.h>

enum {
    FIRST_TO_EXCUSE_OPTIONAL_SERVICES = 25
};

#define fail_to_resolve(error, ...) \
    cpool_fail(error, CPOOL_ERROR_MODULE_RESOLUTION, CPOOL_NO_OFFSET, __VA_ARGS__)

phrase cpool_spelled_module(const named_module *module)
{
    phrase out = {0};

    if (!module)
        snprintf(out.text, sizeof out.text, "unnamed module");
    else
        snprintf(out.text, sizeof out.text, "module %.*s (%s)", CPOOL_BYTES_ARGS(module->name),
                 module_location(module));
    out.size = strlen(out.text);
    return out;
}

module_package *cpool_enter_package(named_module *module, cpool_bytes name, cpool_arena *arena)
{
    module_package *package = cpool_map_find(&module->packages, name);

    if (package)
        return package;
    package = cpool_arena_array(arena, 1, sizeof *package);
    name.data = (const uint8_t *)cpool_arena_copy(arena, name.data, name.size);
    if (!package || !name.data)
        return NULL;
    package->name = name;
    package->module = module;
    package->older = module->newest_package;
    module->newest_package = package;
    return cpool_map_add(&module->packages, package, arena) ? package : NULL;
}

bool cpool_module_reads(const named_module *reader, const named_module *other)
{
    return !reader || reader == other || reader->is_automatic ||
           (other && other->is_automatic && reader->reads_automatic) ||
           cpool_map_find(&reader->reads, name_as_target(other));
}

bool cpool_module_exports_to(const named_module *module, cpool_bytes name, const named_module *user)
{
    if (!module || module == user || module->is_automatic || module->is_open)
        return true;

    const module_package *package = cpool_map_find(&module->packages, name);
    return package &&
           (package->is_exported || cpool_map_find(&package->friends, name_as_target(user)));
}

static bool enter_exports(named_module *module, cpool_bytes rest, cpool_arena *arena)
{
    const cpool_classfile *file = &module->file;

    for (cpool_module_exports entry; cpool_module_exports_next(file, &rest, &entry);) {
        module_package *package = cpool_enter_package(module, entry.package, arena);

        if (!package)
            return false;
        package->is_exported |= entry.targets.count == 0;
        for (size_t i = 0; i < entry.targets.count; i++) {
            unsigned index = cpool_index_at(entry.targets, i);

            if (!cpool_map_add_name(&package->friends,
                                    cpool_constant_text(file, index, CPOOL_TAG_MODULE), arena))
                return false;
        }
    }
    return true;
}

/* The reader gets what `through` requires: all of it if that is itself, else what is transitive. */
static bool read_requirements(cpool_platform *platform, named_module *reader,
                              const named_module *through)
{
    cpool_bytes rest = through->descriptor.requirements;

    for (cpool_module_requires entry; cpool_module_requires_next(&through->file, &rest, &entry);) {
        named_module *required = cpool_module_in_use(platform, entry.name);

        if (through != reader && !(entry.flags & CPOOL_ACC_TRANSITIVE))
            continue;
        reader->lacks_optional |= !required;
        if (!required || cpool_map_find(&reader->reads, entry.name))
            continue;
        reader->reads_automatic |= required->is_automatic;
        if (!cpool_map_add(&reader->reads, required, &platform->arena) ||
            !read_requirements(platform, reader, required))
            return false;
    }
    return true;
}

static bool refuse_cycle(const named_module *start, cpool_error *error)
{
    char cycle[CPOOL_ERROR_MESSAGE_SIZE] = "";
    const named_module *module = start;

    do {
        size_t size = strlen(cycle);

        module = module->following;
        snprintf(cycle + size, sizeof cycle - size, "%s requires %.*s", size ? ", which" : "",
                 CPOOL_BYTES_ARGS(module->name));
    } while (module != start);
    return fail_to_resolve(error, "a cycle: %s%s", cpool_spelled_module(start).text, cycle);
}

static bool check_acyclic(const cpool_platform *platform, named_module *module, cpool_error *error)
{
    cpool_bytes rest = module->descriptor.requirements;

    if (module->is_acyclic || !module->container)
        return true;
    if (module->following)
        return refuse_cycle(module, error);
    for (cpool_module_requires entry; cpool_module_requires_next(&module->file, &rest, &entry);) {
        module->following = cpool_module_in_use(platform, entry.name);
        if (module->following && !check_acyclic(platform, module->following, error))
            return false;
    }
    module->is_acyclic = true;
    return true;
}

/* Chains the modules that have each of this one's packages, with the JDK's first. */
static bool claim_packages(cpool_platform *platform, named_module *module)
{
    for (module_package *package = module->newest_package; package; package = package->older) {
        module_package *first = cpool_map_find(&platform->path_packages, package->name);

        if (!first) {
            named_module *of_jdk = cpool_module_of_package(platform, package->name);

            first = of_jdk ? cpool_enter_package(of_jdk, package->name, &platform->arena) : package;
            if (!first || !cpool_map_add(&platform->path_packages, first, &platform->arena))
                return false;
        }
        if (first != package) {
            package->namesake = first->namesake;
            first->namesake = package;
        }
    }
    return true;
}

static bool gets_package(const named_module *user, const named_module *module, cpool_bytes name)
{
    return cpool_module_reads(user, module) && cpool_module_exports_to(module, name, user);
}

/* The first of a chain that the user has or is given. */
static const module_package *first_supply(const named_module *user, const module_package *package)
{
    while (package && !gets_package(user, package->module, package->name))
        package = package->namesake;
    return package;
}

static bool check_one_supplier(const cpool_platform *platform, const module_package *chain,
                               cpool_error *error)
{
    for (const named_module *user = platform->modules; user; user = user->next) {
        const module_package *one = is_resolved_on_path(user) ? first_supply(user, chain) : NULL;
        const module_package *other = one ? first_supply(user, one->namesake) : NULL;

        if (other)
            return fail_to_resolve(error, "module %.*s gets package %s from both %s and %s",
                                   CPOOL_BYTES_ARGS(user->name), cpool_dotted(chain->name).text,
                                   cpool_spelled_module(one->module).text,
                                   cpool_spelled_module(other->module).text);
    }
    return true;
}

static bool check_service(const cpool_platform *platform, const named_module *module,
                          const char *verb, cpool_bytes service, cpool_error *error)
{
    cpool_bytes name = cpool_class_name_package(service);
    const named_module *of_jdk = cpool_module_of_package(platform, name);

    if (module->is_automatic || (of_jdk && gets_package(module, of_jdk, name)) ||
        first_supply(module, cpool_map_find(&platform->path_packages, name)) ||
        (module->lacks_optional && platform->release >= FIRST_TO_EXCUSE_OPTIONAL_SERVICES))
        return true;
    return fail_to_resolve(error, "%s %s %s, but reads no module that exports %s to it",
                           cpool_spelled_module(module).text, verb, cpool_dotted(service).text,
                           cpool_dotted(name).text);
}

static bool check_supplies(cpool_platform *platform, named_module *module, cpool_error *error)
{
    cpool_indexes uses = module->descriptor.uses;

    for (const module_package *own = module->newest_package; own; own = own->older) {
        const module_package *chain = cpool_map_find(&platform->path_packages, own->name);

        if (chain->namesake == own && !check_one_supplier(platform, chain, error))
            return false;
    }
    for (size_t i = 0; i < uses.count; i++)
        if (!check_service(platform, module, "uses",
                           cpool_constant_class_name(&module->file, cpool_index_at(uses, i)),
                           error))
            return false;
    for (const module_provider *entry = module->providers; entry; entry = entry->next)
        if (!check_service(platform, module, "provides", entry->service, error))
            return false;
    return true;
}

/* The boot layer has each package once, even one that nobody exports. */
static bool check_definable(cpool_platform *platform, named_module *module, cpool_error *error)
{
    for (const module_package *own = module->newest_package; own; own = own->older) {
        const module_package *first = cpool_map_find(&platform->path_packages, own->name);

        if (first != own)
            return cpool_fail(error, CPOOL_ERROR_LAYER_INSTANTIATION, CPOOL_NO_OFFSET,
                              "package %s is in both %s and %s", cpool_dotted(own->name).text,
                              cpool_spelled_module(first->module).text,
                              cpool_spelled_module(module).text);
        if (cpool_bytes_is(own->name, "java") || cpool_bytes_starts_with(own->name, "java/"))
            return cpool_fail(error, CPOOL_ERROR_LAYER_INSTANTIATION, CPOOL_NO_OFFSET,
                              "%s has package %s, a name that only the JDK may use",
                              cpool_spelled_module(module).text, cpool_dotted(own->name).text);
    }
    return true;
}

static bool connect(cpool_platform *platform, named_module *module, cpool_error *error)
{
    return check_acyclic(platform, module, error) &&
           ((read_requirements(platform, module, module) && claim_packages(platform, module)) ||
            cpool_fail_out_of_memory(error));
}

static bool each_of_path(cpool_platform *platform,
                         bool (*step)(cpool_platform *, named_module *, cpool_error *),
                         cpool_error *error)
{
    for (named_module *module = platform->modules; module; module = module->next)
        if (is_resolved_on_path(module) && !step(platform, module, error))
            return false;
    return true;
}

bool cpool_connect_modules(cpool_platform *platform, cpool_error *error)
{
    for (named_module *module = platform->modules; module; module = module->next)
        if (!enter_exports(module, module->descriptor.exports, &platform->arena))
            return cpool_fail_out_of_memory(error);
    if (!each_of_path(platform, connect, error) || !each_of_path(platform, check_supplies, error) ||
        !each_of_path(platform, check_definable, error))
        return false;

    /* To the resolver an open package is not exported, but to the JVM it is. */
    for (named_module *module = platform->modules; module; module = module->next) {
        module->is_open = module->descriptor.flags & CPOOL_MODULE_OPEN;
        if (!enter_exports(module, module->descriptor.opens, &platform->arena))
            return cpool_fail_out_of_memory(error);
    }
    return true;
}
