/* Who has signed which entries of a jar (JAR File Specification, "Signature Validation"). */
#ifndef CONSTPOOL_CLASSPATH_SIGNED_JAR_H
#define CONSTPOOL_CLASSPATH_SIGNED_JAR_H

#include "classfile/base/map.h"
#include "constpool/classpath/signature_block.h"

#include <cpool/manifest.h>

enum {
    MAX_SIGNATURES = 64
};

/* A bit for each of a jar's signatures. */
typedef uint64_t signature_set;

typedef struct jar_signature {
    const char *file; /* Such as "META-INF/VENDOR.SF". */
    signature_block block;
} jar_signature;

/* Immutable, so threads may share it. */
typedef struct signed_jar {
    const cpool_manifest *manifest;
    const char *location;
    unsigned release;
    const cpool_error *refusal; /* Why no class of the jar can be loaded, or NULL. */
    const jar_signature *signatures[MAX_SIGNATURES];
    size_t signature_count;
    name_map entries;
} signed_jar;

/* Borrows the jar and its manifest. The result is the arena's. NULL only if memory runs out. */
const signed_jar *cpool_read_signatures(const cpool_container *container,
                                        const cpool_manifest *manifest, unsigned release,
                                        cpool_arena *arena);

/* The signatures that name a section of the manifest. */
signature_set cpool_section_signatures(const signed_jar *jar, cpool_bytes name);

/* The same, but none if the entry's own digests are all disabled. */
signature_set cpool_entry_signatures(const signed_jar *jar, cpool_bytes name);

/* Fails with SECURITY if the entry is signed, and this is not the content that was. */
bool cpool_check_entry(const signed_jar *jar, cpool_bytes name, cpool_bytes content,
                       cpool_error *error);

#endif
