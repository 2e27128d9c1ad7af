/* Sums a scan's findings for each file on disk, or for each archive. */
#ifndef CLI_SCAN_TALLY_H
#define CLI_SCAN_TALLY_H

#include "cli/scan/scan.h"

typedef struct tally_row {
    size_t first; /* the number of its first class */
    size_t findings;
    char location[];
} tally_row;

/* Threads may share it. */
typedef struct tally tally;

/* With `by_archive`, an archive inside another has a row of its own. */
tally *tally_new(bool by_archive);

void tally_add(tally *sums, const scanned_class *subject, size_t findings);

/* Puts the rows in the order of the scan, which must be over, and counts them. */
size_t tally_sort(tally *sums);
const tally_row *tally_row_at(const tally *sums, size_t position);

/* Accepts NULL. */
void tally_free(tally *sums);

#endif
