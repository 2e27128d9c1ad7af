/* Sums a scan's findings for each file on disk, or for each archive. */
#include "cli/scan/tally.h"

#include "classfile/container/details.h"
#include "support/map.h"
#include "support/memory.h"
#include <pthread.h>
#include <stdlib.h>

struct tally {
    bool by_archive;
    pthread_mutex_t lock; /* guards the rest */
    map rows;             /* by input and location, as a file may be given twice */
    buffer key;
};

tally *tally_new(bool by_archive)
{
    tally *sums = must_allocate_zeroed(1, sizeof *sums);

    sums->by_archive = by_archive;
    if (pthread_mutex_init(&sums->lock, NULL) != 0)
        out_of_memory();
    return sums;
}

static cpool_bytes location_of_row(const tally *sums, const scanned_class *subject)
{
    if (cpool_container_kind_of(subject->container) == CPOOL_CONTAINER_DIRECTORY)
        return cpool_bytes_of(subject->location);
    return sums->by_archive ? cpool_bytes_of(cpool_container_location(subject->container))
                            : cpool_container_file(subject->container);
}

void tally_add(tally *sums, const scanned_class *subject, size_t findings)
{
    cpool_bytes location = location_of_row(sums, subject);

    pthread_mutex_lock(&sums->lock);
    sums->key.size = 0;
    buffer_add(&sums->key, &subject->input, sizeof subject->input);
    buffer_add_bytes(&sums->key, location);
    tally_row *row = map_find(&sums->rows, buffer_bytes(&sums->key));
    if (!row) {
        row = map_add(&sums->rows, buffer_bytes(&sums->key), sizeof *row + location.size + 1);
        memcpy(row->location, location.data, location.size);
        row->first = subject->number;
    }
    if (subject->number < row->first)
        row->first = subject->number;
    row->findings += findings;
    pthread_mutex_unlock(&sums->lock);
}

static int compare_rows(const void *left_pointer, const void *right_pointer)
{
    const tally_row *left = *(void *const *)left_pointer;
    const tally_row *right = *(void *const *)right_pointer;

    return (left->first > right->first) - (left->first < right->first);
}

size_t tally_sort(tally *sums)
{
    if (sums->rows.count > 0)
        qsort((void *)sums->rows.records, sums->rows.count, sizeof(void *), compare_rows);
    return sums->rows.count;
}

const tally_row *tally_row_at(const tally *sums, size_t position)
{
    return sums->rows.records[position];
}

void tally_free(tally *sums)
{
    if (!sums)
        return;
    pthread_mutex_destroy(&sums->lock);
    map_free(&sums->rows);
    buffer_free(&sums->key);
    free(sums);
}
