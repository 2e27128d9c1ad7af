/* The native of java.util.Arrays: sorting primitives, whose comparisons no program can watch. */
#include "interp/native/native.h"

#include <stdlib.h>

static int compare_ranks(const void *left, const void *right)
{
    int64_t first = *(const int64_t *)left;
    int64_t second = *(const int64_t *)right;

    return (first > second) - (first < second);
}

static bool sort_ranks(native_call *call)
{
    cpool_array *ranks = vm_native_array(call, 0, 'J');

    if (ranks != NULL)
        qsort(cpool_array_elements(ranks), (size_t)ranks->length, sizeof(int64_t), compare_ranks);
    return ranks != NULL;
}

const native_method vm_arrays_natives[] = {
    {"java/util/AnyArray", "sortRanks", "([J)V", sort_ranks},
    {0},
};
