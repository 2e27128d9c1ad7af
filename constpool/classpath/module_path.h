/* The steps from a module path to a boot layer. Each fails as java does, or for lack of memory. */
#ifndef CONSTPOOL_CLASSPATH_MODULE_PATH_H
#define CONSTPOOL_CLASSPATH_MODULE_PATH_H

#include "classfile/base/fail.h"
#include "constpool/classpath/modules.h"

enum {
    MAX_PATH_MODULES = 4096 /* This also bounds the recursion over requirements. */
};

#define fail_to_find(error, ...) \
    cpool_fail(error, CPOOL_ERROR_MODULE_FIND, CPOOL_NO_OFFSET, __VA_ARGS__)

/* module_names.c. Whether the text is Java identifiers, with a `separator` between each two. */
bool cpool_is_qualified_name(cpool_bytes text, char separator);

/* The name that a jar's file gives an automatic module. Absent if memory runs out. */
cpool_bytes cpool_automatic_module_name(cpool_bytes path, cpool_arena *arena);

/* module_contents.c. Describes the module in `module->container`, a jar or an exploded module. */
bool cpool_read_path_module(cpool_platform *platform, named_module *module, cpool_error *error);

/* module_finder.c. Makes the path's modules observable. */
bool cpool_find_modules(cpool_platform *platform, const char *module_path, cpool_error *error);

/* module_graph.c. Works out what the modules in use read and export, and checks that they agree. */
bool cpool_connect_modules(cpool_platform *platform, cpool_error *error);

/* The module's entry for a package, which is made if need be. NULL if memory runs out. */
module_package *cpool_enter_package(named_module *module, cpool_bytes name, cpool_arena *arena);

#endif
