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
