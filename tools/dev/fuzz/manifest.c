/* Fuzzes the manifest parser. */
#include <cpool/manifest.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpool_error error;
    cpool_manifest *manifest = cpool_manifest_parse(cpool_bytes_at(data, size), &error);

    if (!manifest) {
        if (error.kind != CPOOL_ERROR_DAMAGED || error.offset >= size)
            abort();
        return 0;
    }
    const char *value = cpool_manifest_get(manifest, "Class-Path");
    if (value && (strlen(value) >= size || strpbrk(value, "\r\n")))
        abort();
    cpool_manifest_free(manifest);
    return 0;
}
