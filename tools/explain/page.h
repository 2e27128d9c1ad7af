/* --html: one file with the viewer of page/ and the run's events, written as they happen. */
#ifndef EXPLAIN_PAGE_H
#define EXPLAIN_PAGE_H

#include "explain/reason.h"

enum {
    PAGE_MOST_EVENTS = 10000,
    PAGE_MOST_OUTPUT = 256 * 1024 /* bytes */
};

/* Zero it and set `out`, which the caller drains. */
typedef struct page {
    buffer *out;
    size_t event_count;
    bool is_cut;
    map sources_written;
    buffer output; /* printed since the last record, all to one stream */
    bool output_is_error;
    size_t output_size;   /* of the whole run */
    size_t startup_count; /* counting is slow, and needed only when the causes change */
    unsigned startup_causes;
} page;

void page_begin(page *self);
void page_event(page *self, explain_context *context, const event *happened);

/* A comparison that javac decided, which is no event of the run. */
void page_folded(page *self, const location *at, const reason *why);

void page_end(page *self);

#endif
