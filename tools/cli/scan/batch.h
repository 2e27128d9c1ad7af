/* A run of classes that one thread handles, and what that printed. Private to the scan. */
#ifndef CLI_SCAN_BATCH_H
#define CLI_SCAN_BATCH_H

#include "cli/scan/repeats.h"
#include "cli/scan/scan.h"
#include <cpool/walk.h>

enum {
    BATCH_MAX_ITEMS = 512
};

/* A class to read, or a failure of the walk. Texts are offsets into the batch's `texts`. */
typedef struct batch_item {
    cpool_container *container; /* retained; NULL for a failure */
    cpool_entry entry;
    bool is_resource;
    bool is_skipped;
    repeat_slot slot;
    const void *summary; /* of an earlier copy, or what its own visit left */
    size_t number;
    size_t input;
    scanned_archive archive;
    size_t location;
    size_t detail; /* the entry's name, or the failure's message */
} batch_item;

typedef struct diagnostic {
    size_t position; /* how much of `out` precedes it */
    char *text;
} diagnostic;

typedef struct batch {
    struct scan *scan;
    size_t ticket; /* batches are numbered as they are filled, and written in that order */
    bool is_done;

    size_t input; /* where the last item came from */
    size_t item_count;
    batch_item items[BATCH_MAX_ITEMS];
    buffer texts;

    buffer out;
    buffer records;
    diagnostic *diagnostics;
    size_t diagnostic_count;
    size_t diagnostic_capacity;
    size_t notes; /* how many diagnostics it has ever had */
    scan_totals totals;
} batch;

/* Where the classes come from. For one thread at a time. */
typedef struct batch_source {
    word_list inputs;
    const scan_job *job;
    size_t next_input;
    size_t next_number;
    cpool_walk *walk;
    size_t next_stop;
    size_t unopened_classes; /* those of the archives that were skipped whole */

    size_t next_archive;
    struct {
        cpool_container *container; /* retained, so that no other can have its address */
        size_t number;
        repeat_slot first_slot;
    } latest[SCAN_DEPTHS];
    repeat_table repeats;
} batch_source;

void batch_source_close(batch_source *source);

/* Replaces the items with the next ones. False if none are left. */
bool batch_fill(batch *work, batch_source *source);

/* Reads and visits the items, and lets go of their containers. `subject` has this thread's parts.
 */
void batch_visit(batch *work, const scan_job *job, cpool_reader *reader, scanned_class subject);

/* Prints and forgets the output and the diagnostics so far. */
void batch_write(batch *work, bool quiet);

void batch_release(batch *work);

#endif
