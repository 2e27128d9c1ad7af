#include "constpool/classpath/digest.h"

#include <nettle/base64.h>
#include <nettle/md2.h>
#include <nettle/md5.h>
#include <nettle/nettle-meta.h>
#include <nettle/sha1.h>
#include <nettle/sha2.h>
#include <nettle/sha3.h>
#include <nettle/version.h>

#define RSA_DIGEST(last) "\x2a\x86\x48\x86\xf7\x0d\x02" last
#define NIST_DIGEST(last) "\x60\x86\x48\x01\x65\x03\x04\x02" last
#define SHA1_OID "\x2b\x0e\x03\x02\x1a"

enum {
    FIRST_TO_SIGN_WITH_SHA3 = 16
};

static const digest_algorithm algorithms[] = {
    {"SHA-256", NIST_DIGEST("\x01"), &nettle_sha256, TRUSTED, 0},
    {"SHA-384", NIST_DIGEST("\x02"), &nettle_sha384, TRUSTED, 0},
    {"SHA-512", NIST_DIGEST("\x03"), &nettle_sha512, TRUSTED, 0},
    {"SHA-224", NIST_DIGEST("\x04"), &nettle_sha224, TRUSTED, 0},
    {"SHA-512/224", NIST_DIGEST("\x05"), &nettle_sha512_224, TRUSTED, 0},
    {"SHA-512/256", NIST_DIGEST("\x06"), &nettle_sha512_256, TRUSTED, 0},
    {"SHA3-224", NIST_DIGEST("\x07"), &nettle_sha3_224, TRUSTED, 0},
    {"SHA3-256", NIST_DIGEST("\x08"), &nettle_sha3_256, TRUSTED, 0},
    {"SHA3-384", NIST_DIGEST("\x09"), &nettle_sha3_384, TRUSTED, 0},
    {"SHA3-512", NIST_DIGEST("\x0a"), &nettle_sha3_512, TRUSTED, 0},
    {"SHA-1", SHA1_OID, &nettle_sha1, TRUSTED_BEFORE_2019, 0},
    {"SHA1", SHA1_OID, &nettle_sha1, TRUSTED_BEFORE_2019, 0},
    {"SHA", SHA1_OID, &nettle_sha1, TRUSTED, 0}, /* The JDK's ban misses this spelling. */
    {"SHA224", NIST_DIGEST("\x04"), &nettle_sha224, TRUSTED, 11},
    {"SHA256", NIST_DIGEST("\x01"), &nettle_sha256, TRUSTED, 11},
    {"SHA384", NIST_DIGEST("\x02"), &nettle_sha384, TRUSTED, 11},
    {"SHA512", NIST_DIGEST("\x03"), &nettle_sha512, TRUSTED, 11},
    {"MD5", RSA_DIGEST("\x05"), &nettle_md5, NEVER_TRUSTED, 0},
    {"MD2", RSA_DIGEST("\x02"), &nettle_md2, NEVER_TRUSTED, 0},
    {0},
};

typedef union hash_state {
    struct md2_ctx md2;
    struct md5_ctx md5;
    struct sha1_ctx sha1;
    struct sha256_ctx sha256;
    struct sha512_ctx sha512;
    struct sha3_224_ctx sha3; /* The largest of its family. */
} hash_state;

const digest_algorithm *cpool_digest_named(cpool_bytes name, unsigned release)
{
    for (const digest_algorithm *known = algorithms; known->name; known++)
        if (known->since <= release && cpool_is_named(name, known->name))
            return known;
    return NULL;
}

const digest_algorithm *cpool_digest_of_oid(cpool_bytes oid, unsigned release)
{
    for (const digest_algorithm *known = algorithms; known->name; known++)
        if (cpool_bytes_is(oid, known->oid))
            return release >= FIRST_TO_SIGN_WITH_SHA3 || strncmp(known->name, "SHA3-", 5) != 0
                       ? known
                       : NULL;
    return NULL;
}

static digest finish(const struct nettle_hash *hash, hash_state *state)
{
    digest result = {.size = hash->digest_size};

#if NETTLE_VERSION_MAJOR >= 4
    hash->digest(state, result.bytes);
#else
    hash->digest(state, result.size, result.bytes);
#endif
    return result;
}

digest cpool_digest(const digest_algorithm *algorithm, cpool_bytes content)
{
    const manifest_section whole = {.end = content.size};

    return cpool_digest_section(algorithm, content, &whole, false);
}

digest cpool_digest_section(const digest_algorithm *algorithm, cpool_bytes text,
                            const manifest_section *section, bool with_gap)
{
    hash_state state;

    algorithm->hash->init(&state);
    for (; section; section = section->namesake) {
        size_t end = with_gap ? section->end_of_gap : section->end;

        if (end != section->start)
            algorithm->hash->update(&state, end - section->start, text.data + section->start);
    }
    return finish(algorithm->hash, &state);
}

/* As in MIME, what is not of the alphabet is passed over. */
bool cpool_digest_is(digest computed, const char *base64)
{
    struct base64_decode_ctx decoder;
    size_t size = 0;
    uint8_t byte;

    base64_decode_init(&decoder);
    for (; *base64 && *base64 != '='; base64++)
        if (base64_decode_single(&decoder, &byte, *base64) == 1 &&
            (size == computed.size || computed.bytes[size++] != byte))
            return false;
    return size == computed.size;
}
