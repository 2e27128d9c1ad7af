/* The inside of a platform: which modules are in use, and what they read and export. */
#ifndef CONSTPOOL_CLASSPATH_MODULES_H
#define CONSTPOOL_CLASSPATH_MODULES_H

#include "classfile/base/map.h"
#include "classfile/spelling.h"
#include "constpool/execution.h"

#include <cpool/attributes.h>
#include <cpool/platform.h>

/* How java's options name the unnamed module. */
#define ALL_UNNAMED "ALL-UNNAMED"

typedef struct module_package {
    cpool_bytes name;
    const struct named_module *module;
    struct module_package *older;    /* In the same module. */
    struct module_package *namesake; /* In another module in use, which java refuses. */
    name_map friends;                /* The names of the modules that it is exported to. */
    bool is_exported;                /* To all. */
} module_package;

typedef struct module_provider {
    cpool_bytes service, provider; /* With slashes. */
    struct module_provider *next;
} module_provider;

/* A module of the JDK or of the module path. Where one is optional, NULL is the unnamed module. */
typedef struct named_module {
    cpool_bytes name;
    struct named_module *next;
    cpool_container *container; /* NULL in the JDK. */
    struct named_module *opened_before;
    cpool_classfile file; /* Empty if it is automatic, as is most of the descriptor. */
    cpool_module_descriptor descriptor;
    module_provider *providers, *last_provider; /* From `provides`, or META-INF/services. */
    name_map packages; /* In the JDK, only those that the module path has to know. */
    module_package *newest_package;
    bool is_automatic;

    bool is_default_root;
    bool is_added;    /* By cpool_platform_add_module. */
    bool is_used;     /* It is in the boot layer. */
    bool is_expanded; /* Its requirements, exports and services have been followed. */

    /* Once connected. Only the path's modules get to know what they read. */
    name_map reads;
    struct named_module *following; /* The requirement that the search for cycles is at. */
    bool is_acyclic;
    bool is_open;
    bool reads_automatic;
    bool lacks_optional; /* It would read a module that is required only statically, and absent. */
} named_module;

static inline const char *module_location(const named_module *module)
{
    return module->container ? cpool_container_location(module->container) : "in the JDK";
}

static inline bool is_resolved_on_path(const named_module *module)
{
    return module->container && module->is_used;
}

static inline cpool_bytes name_as_target(const named_module *module)
{
    return module ? module->name : cpool_bytes_of(ALL_UNNAMED);
}

struct cpool_platform {
    platform_gaps gaps; /* Of a caller's own classes, in place of a JDK's; otherwise zeroed. */
    bool has_preview;
    cpool_arena arena;
    unsigned release;
    cpool_classpath *jars;  /* Before Java 9. */
    cpool_container *image; /* From Java 9 on, with all that follows. */
    named_module *modules;
    name_map modules_by_name;
    named_module *last_opened; /* Of the path's modules, even those that others hide. */
    name_map path_packages;    /* The module_package of each that is in use there. */
    name_map exported;         /* Packages, to the unnamed module. */
    name_map services;         /* Those that a module in use uses. */
};

/* Reads the image's module descriptors, and picks the modules as the launcher does. */
bool cpool_read_modules(cpool_platform *platform, cpool_error *error);

void cpool_close_modules(cpool_platform *platform);

/* Decodes the descriptor and the providers in a module's `file`. */
bool cpool_describe_module(named_module *module, cpool_arena *arena, cpool_error *error);

/* Borrows the names. False if memory runs out. */
bool cpool_add_provider(named_module *module, cpool_bytes service, cpool_bytes provider,
                        cpool_arena *arena);

/* Adds what the modules in use require, and the providers of their services. */
bool cpool_close_over_used(cpool_platform *platform, cpool_error *error);

/* cpool_platform_add_exports, to a module's name or ALL_UNNAMED. */
bool cpool_export_package(cpool_platform *platform, cpool_bytes module_and_package,
                          cpool_bytes target, cpool_error *error);

/* These three give a module in use, or NULL: by name, the JDK's by package, and either kind. */
named_module *cpool_module_in_use(const cpool_platform *platform, cpool_bytes name);
named_module *cpool_module_of_package(const cpool_platform *platform, cpool_bytes package);
const named_module *cpool_owner_of_package(const cpool_platform *platform, cpool_bytes package);

/* module_graph.c. For a `reader` or `user` of the JDK's, the answer means nothing. */
bool cpool_module_reads(const named_module *reader, const named_module *other);
bool cpool_module_exports_to(const named_module *module, cpool_bytes name,
                             const named_module *user);

/* "module app (mods/app.jar)" */
phrase cpool_spelled_module(const named_module *module);

/*
 * absent_module.c: for a class that is absent, a sentence about the module that would supply it, or
 * NULL. Accepts a NULL platform. False if memory runs out.
 */
bool cpool_explain_absent_module(const cpool_platform *platform, cpool_bytes class_name,
                                 cpool_arena *arena, const char **note);

/* What the platform says of a class's name. */
typedef struct platform_answer {
    cpool_origin origin; /* Its container is NULL if the platform has no such class. */
    cpool_bytes module;  /* If present, the package is this module's, and no one else's. */
    bool is_exported;
} platform_answer;

/* The origin may borrow from `arena`. False if memory runs out. */
bool cpool_platform_find(const cpool_platform *platform, cpool_bytes name, cpool_arena *arena,
                         platform_answer *answer);

#endif
