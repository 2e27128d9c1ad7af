/* Fuzzes the reading of zips, with the archives inside them. */
#include "dev/fuzz/container.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_container(data, size);
    return 0;
}
