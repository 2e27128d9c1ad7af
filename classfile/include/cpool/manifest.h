/* The main section of a jar's META-INF/MANIFEST.MF. */
#ifndef CPOOL_MANIFEST_H
#define CPOOL_MANIFEST_H

#include <cpool/container.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Immutable once parsed, so threads may share it. */
typedef struct cpool_manifest cpool_manifest;

/* Copies what it keeps. Returns NULL and fills `error` on failure, naming a malformed line. */
cpool_manifest *cpool_manifest_parse(cpool_bytes text, cpool_error *error);

/* Finds, reads and parses a container's manifest. Where there is none, the result is empty. */
cpool_manifest *cpool_manifest_read(const cpool_container *container, cpool_error *error);

/*
 * The value of an attribute such as "Main-Class", with its continuation lines joined, or NULL. Case
 * does not matter in `name`, and the last of duplicates wins. Lives as long as the manifest.
 */
const char *cpool_manifest_get(const cpool_manifest *manifest, const char *name);

/* Says what the JVM silently ignores in this manifest, as we do too. NULL if there is nothing. */
const char *cpool_manifest_warning(const cpool_manifest *manifest);

/* Accepts NULL. */
void cpool_manifest_free(cpool_manifest *manifest);

#ifdef __cplusplus
}
#endif

#endif
