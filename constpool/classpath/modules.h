/* The inside of a platform: which modules are in use, and what they export to the class path. */
#ifndef CONSTPOOL_CLASSPATH_MODULES_H
#define CONSTPOOL_CLASSPATH_MODULES_H

#include "classfile/base/map.h"

#include <cpool/attributes.h>
#include <cpool/platform.h>

typedef struct jdk_module {
    cpool_bytes name;
    struct jdk_module *next;
    cpool_classfile file;
    cpool_module_descriptor descriptor;
    bool is_used;     /* It is in the boot layer of an application on the class path. */
    bool is_expanded; /* Its requirements, exports and services have been followed. */
} jdk_module;

struct cpool_platform {
    bool is_partial; /* A caller's own classes, in place of a JDK's. */
    bool has_preview;
    cpool_arena arena;
    unsigned release;
    cpool_classpath *jars;  /* Before Java 9. */
    cpool_container *image; /* From Java 9 on, with all that follows. */
    jdk_module *modules;
    name_map modules_by_name;
    name_map exported; /* Packages. */
    name_map services; /* Those that a module in use uses. */
};

/* Reads the image's module descriptors, and picks the modules as the launcher does. */
bool cpool_read_modules(cpool_platform *platform, cpool_error *error);

/* The module in use that has this package, or NULL. */
const jdk_module *cpool_module_of_package(const cpool_platform *platform, cpool_bytes package);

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
