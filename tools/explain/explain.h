/* Watches one run, and shows why its strings compare as they do. */
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include "interp/vm.h"
#include "source/sources.h"

/* A line before which the state is shown, once. */
typedef struct breakpoint {
    const char *spelled;
    buffer file; /* modified UTF-8; empty for that of the main class */
    int32_t line;
    bool is_reached;
    const char *why_missed; /* set when the explainer finishes, or NULL */
} breakpoint;

/* A file that output is streamed into. */
typedef struct sink {
    const char *path;
    FILE *stream; /* NULL if this output is not wanted */
    buffer pending;
    int error;     /* the first errno; nothing is written after it */
    bool is_begun; /* Until then the file has what it had before. */
} sink;

typedef struct explain_request {
    const char *main_class; /* with dots or slashes */
    literal_timing literals;
    source_finder sources;
    bool gives_reasons; /* on standard error */
    bool has_full_text; /* of long strings, in the trace and the page */
    breakpoint *breakpoints;
    size_t breakpoint_count;
    sink trace;
    sink page;
} explain_request;

typedef struct explainer explainer;

/* Borrows the request, and sets the observer in `options`. */
explainer *explainer_start(explain_request *request, vm_options *options);

/* Writes what is pending, and frees the explainer. Call it before vm_destroy. */
void explainer_finish(explainer *self);

#endif
