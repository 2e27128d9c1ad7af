/*
 * The classes that precede the class path: a JDK's, read without starting it, or a caller's own.
 *
 * Set it up on one thread. After that it is immutable, so threads and loaders may share it.
 */
#ifndef CPOOL_PLATFORM_H
#define CPOOL_PLATFORM_H

#include <cpool/classpath.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cpool_platform cpool_platform;

/* Opens the home of a JDK or JRE from 8 on. Returns NULL and fills `error` on failure. */
cpool_platform *cpool_platform_open(const char *home, cpool_error *error);

/* Accepts NULL. */
void cpool_platform_free(cpool_platform *platform);

/* Such as 17. A JDK's is that of its java/lang/Object. */
unsigned cpool_platform_release(const cpool_platform *platform);

/* As --enable-preview. Call it before cpool_platform_boot. */
void cpool_platform_enable_preview(cpool_platform *platform);

/* The values of an option that may be repeated. */
typedef struct cpool_option_values {
    const char *const *values;
    size_t count;
} cpool_option_values;

/* What java's command line says about modules, spelled as java takes it. Zero what is not given. */
typedef struct cpool_module_options {
    const char *module_path;         /* Paths between colons. */
    const char *main_module;         /* The name alone, without "/MAIN". */
    cpool_option_values add_modules; /* "a,b,ALL-MODULE-PATH" */
    cpool_option_values add_exports; /* "module/package=target,ALL-UNNAMED" */
    cpool_option_values add_opens;
    cpool_option_values add_reads; /* "module=target,ALL-UNNAMED" */
} cpool_module_options;

/*
 * Builds the boot layer as java does. Call it once, before anything is added to `classpath`, which
 * gets the path's resolved modules, the main module as an input. `*main_class` becomes that
 * module's own main class, with dots, or NULL; it lives as long as the platform.
 *
 * Fails with MODULE_FIND, MODULE_RESOLUTION or LAYER_INSTANTIATION where java would, with DAMAGED
 * for a malformed option, with LIMIT past 4,096 modules, or with OUT_OF_MEMORY.
 */
bool cpool_platform_boot(cpool_platform *platform, cpool_classpath *classpath,
                         const cpool_module_options *options, const char **main_class,
                         cpool_error *error);

/* As --add-modules. Fails with OUT_OF_MEMORY, or with LINKAGE if there is no such module. */
bool cpool_platform_add_module(cpool_platform *platform, cpool_bytes name, cpool_error *error);

/*
 * As --add-exports to the class path: "java.base/sun.nio.ch". Fails with OUT_OF_MEMORY, or with
 * LINKAGE if no module in use has that package.
 */
bool cpool_platform_add_exports(cpool_platform *platform, cpool_bytes module_and_package,
                                cpool_error *error);

/* Applies the inputs' Add-Exports and Add-Opens attributes. False if memory runs out. */
bool cpool_platform_apply_manifests(cpool_platform *platform, const cpool_classpath *classpath);

#ifdef __cplusplus
}
#endif

#endif
