/* The message digests of signed jars. Only this knows that Nettle computes them. */
#ifndef CONSTPOOL_CLASSPATH_DIGEST_H
#define CONSTPOOL_CLASSPATH_DIGEST_H

#include "classfile/container/sections.h"

/* What jdk.jar.disabledAlgorithms says of an algorithm, as JDK 8 to 25 ship it. */
typedef enum digest_trust {
    TRUSTED,
    TRUSTED_BEFORE_2019, /* Only under a timestamp from before then. */
    NEVER_TRUSTED
} digest_trust;

typedef struct digest_algorithm {
    const char *name;
    const char *oid; /* The content of its DER form. */
    const struct nettle_hash *hash;
    digest_trust trust;
    unsigned since; /* The first release that knows it by this name. */
} digest_algorithm;

typedef struct digest {
    size_t size;
    uint8_t bytes[64];
} digest;

/* Both return NULL for an algorithm that the release does not have. */
const digest_algorithm *cpool_digest_named(cpool_bytes name, unsigned release);
const digest_algorithm *cpool_digest_of_oid(cpool_bytes oid, unsigned release);

static inline bool is_trusted(const digest_algorithm *algorithm, bool is_before_2019)
{
    return algorithm->trust == TRUSTED ||
           (algorithm->trust == TRUSTED_BEFORE_2019 && is_before_2019);
}

digest cpool_digest(const digest_algorithm *algorithm, cpool_bytes content);

/* Of a section and its namesakes in a manifest's `text`, with or without their empty lines. */
digest cpool_digest_section(const digest_algorithm *algorithm, cpool_bytes text,
                            const manifest_section *section, bool with_gap);

bool cpool_digest_is(digest computed, const char *base64);

#endif
