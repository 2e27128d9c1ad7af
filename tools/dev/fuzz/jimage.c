/* Fuzzes the reading of a JDK's lib/modules. */
#include "dev/fuzz/container.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpool_bytes bytes = cpool_bytes_at(data, size);

    if (!cpool_bytes_starts_with(bytes, "\xda\xda\xfe\xca") &&
        !cpool_bytes_starts_with(bytes, "\xca\xfe\xda\xda"))
        return -1; /* keeps zips out of this target's corpus */
    exercise_container(data, size);
    return 0;
}
