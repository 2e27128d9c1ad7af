/*
 * Visits every class of the inputs on all threads. Output and diagnostics come out in the order of
 * the inputs, the same for any number of threads, and memory does not grow with their number.
 */
#ifndef CLI_SCAN_SCAN_H
#define CLI_SCAN_SCAN_H

#include "cli/command.h"
#include "cli/scan/itinerary.h"
#include "support/buffer.h"
#include <cpool/arena.h>
#include <cpool/container.h>

/* --json and -j, for a command's `options`. */
extern const option_spec scan_options[];

/* The value of -j, or the number of cores. Reports a bad value, and returns false. */
bool option_threads(const arguments *args, unsigned *threads);

enum {
    SCAN_DEPTHS = 1 + CPOOL_MAX_NESTING
};

/* The archive, directory, image or lone file that holds a class directly. */
typedef struct scanned_archive {
    size_t number;  /* from 0, in the order of their first classes */
    unsigned depth; /* below SCAN_DEPTHS; it has no class after another of its depth has had one */
} scanned_archive;

/* Everything here is valid during one visit. */
typedef struct scanned_class {
    const char *location; /* any bytes: print it with add_escaped or json_string */
    size_t number;        /* its place in the order of the scan */
    cpool_bytes bytes;    /* not yet parsed */
    cpool_arena *arena;   /* empty at the start of each visit */
    buffer *out;          /* standard output; append to it */
    void *state;          /* this thread's, kept from visit to visit */
    size_t findings;      /* add to it; the sum is in scan_totals */
    size_t input;         /* the position of the input that it came from */
    buffer *records;      /* append to it, for the job's `take_records` */
    scanned_archive archive;
    const cpool_container *container;
    cpool_bytes name;    /* of its entry there */
    bool is_resource;    /* and no class; only if the job `wants_resources` */
    const void *summary; /* see the job's `revisit` */
    struct batch *batch; /* private */
} scanned_class;

typedef struct scan_job {
    void (*visit)(void *context, scanned_class *subject);
    void *context; /* shared by all threads */
    unsigned threads;

    /* The rest is optional. Each thread's `state` starts as this many zero bytes. */
    size_t state_size;
    void (*release_state)(void *state);

    bool wants_resources;  /* visit the files that are no class or archive too */
    bool stops_at_finding; /* end after the first class with one; for a job that prints nothing */
    /* Asked before reading. Without a `container`, the subject is a failure of the walk. */
    bool (*admits)(void *filter, const scanned_class *subject);
    void *filter;

    /* Gets the records of whole visits, in the order of the scan and on one thread at a time. */
    void (*take_records)(void *context, cpool_bytes records);

    /*
     * A visit may set `summary` to something that outlasts the scan, and that tells all about any
     * copy of this class. Unless the visit had a diagnostic, a copy may then come here instead,
     * with that summary and no `bytes`.
     */
    void (*revisit)(void *context, scanned_class *subject);

    /* For a command that scans twice. */
    bool quiet;                                  /* count failures, but print none */
    bool (*skips)(void *context, size_t number); /* true leaves that class unread */
    cpool_container *const *opened; /* for each input: NULL, or what to scan in its place */
    itinerary *traces;              /* the first scan fills it */
    const itinerary *follows; /* `admits` is not asked about an archive that is skipped whole */
} scan_job;

typedef struct scan_totals {
    size_t classes; /* those that were read or skipped */
    size_t findings;
    size_t failures; /* each has had its line on standard error */
    size_t left_out; /* what the job did not admit */
} scan_totals;

scan_totals scan_inputs(word_list inputs, const scan_job *job);

/* Prints "cpool: LOCATION: " and the message, in its turn, and counts a failure. */
void scan_fail(scanned_class *subject, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* The same, but counts no failure. */
void scan_note(scanned_class *subject, const char *message);

/* As scan_fail, for a library error. Adds the offset, if it has one. */
void scan_fail_with(scanned_class *subject, const cpool_error *error);

/*
 * Writes `out` if it has grown large, first waiting for its turn; `out->size` may then be 0. Call
 * it after each line or entry, since a small class can print gigabytes.
 */
void scan_flush(scanned_class *subject);

/* Reports inputs that hold no class at all, and counts that as a failure. */
void scan_require_classes(scan_totals *totals);

#endif
