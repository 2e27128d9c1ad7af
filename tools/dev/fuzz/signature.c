/* Fuzzes a jar's signature: its manifest, signature file and block, parted by lines of "%%". */
#include "classfile/base/text.h"
#include "constpool/classpath/signed_jar.h"

#include <stdlib.h>
#include <zlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum {
    PART_COUNT = 3,
    HEADERS_SIZE = 1024
};

static const char *const names[PART_COUNT] = {"META-INF/MANIFEST.MF", "META-INF/A.SF",
                                              "META-INF/A.RSA"};

static uint8_t *put(uint8_t *at, size_t value, int size)
{
    for (; size != 0; size--, value >>= 8)
        *at++ = (uint8_t)value;
    return at;
}

static uint8_t *put_bytes(uint8_t *at, cpool_bytes bytes)
{
    return (uint8_t *)memcpy(at, bytes.data, bytes.size) + bytes.size;
}

/* What a local header and a directory record have in common. */
static uint8_t *put_header(uint8_t *at, const char *name, cpool_bytes content)
{
    at = put(put(at, 10, 2), 0, 8);
    at = put(at, crc32_z(0, content.data, content.size), 4);
    at = put(put(at, content.size, 4), content.size, 4);
    return put(put(at, strlen(name), 2), 0, 2);
}

/* The archive is made here, since a mutated one would seldom pass its checksums. */
static cpool_bytes pack(uint8_t *zip, const cpool_bytes *parts)
{
    size_t offsets[PART_COUNT];
    uint8_t *at = zip;

    for (int i = 0; i < PART_COUNT; i++) {
        offsets[i] = (size_t)(at - zip);
        at = put_header(put(at, 0x04034b50, 4), names[i], parts[i]);
        at = put_bytes(put_bytes(at, cpool_bytes_of(names[i])), parts[i]);
    }
    size_t start = (size_t)(at - zip);
    for (int i = 0; i < PART_COUNT; i++) {
        at = put_header(put(put(at, 0x02014b50, 4), 10, 2), names[i], parts[i]);
        at = put_bytes(put(put(at, 0, 10), offsets[i], 4), cpool_bytes_of(names[i]));
    }
    size_t size = (size_t)(at - zip) - start;
    at = put(put(put(at, 0x06054b50, 8), PART_COUNT, 2), PART_COUNT, 2);
    at = put(put(put(at, size, 4), start, 4), 0, 2);
    return cpool_bytes_at(zip, (size_t)(at - zip));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpool_bytes rest = cpool_bytes_at(data, size), parts[PART_COUNT];
    cpool_arena arena = {0};
    signature_block block;

    for (int i = 0; i < PART_COUNT; i++) {
        parts[i] = cpool_bytes_slice(rest, 0, cpool_text_find(rest, "%%\n"));
        rest = cpool_bytes_slice(rest, parts[i].size, rest.size);
        cpool_strip_prefix(&rest, "%%\n");
    }
    /* Here the block ends with the input, where the sanitizer sees an overread. */
    cpool_read_signature_block(parts[2], parts[1], 17, &block);

    cpool_bytes zip = pack(cpool_arena_allocate(&arena, size + HEADERS_SIZE), parts);
    cpool_container *container = cpool_container_open_memory(zip, "fuzz.jar", NULL);
    cpool_manifest *manifest = container ? cpool_manifest_read(container, NULL) : NULL;
    if (manifest) {
        const signed_jar *jar = cpool_read_signatures(container, manifest, 17, &arena);
        cpool_bytes name = cpool_bytes_of("lib/One.class");

        if (jar->refusal && jar->refusal->kind != CPOOL_ERROR_SECURITY)
            abort();
        /* Content that was never signed passes only as unsigned. */
        if (cpool_check_entry(jar, name, zip, NULL) != !cpool_entry_signatures(jar, name))
            abort();
    }
    cpool_manifest_free(manifest);
    cpool_container_close(container);
    cpool_arena_free(&arena);
    return 0;
}
