/* A line on standard error that tells how far a long run is. For one thread at a time. */
#ifndef CLI_SCAN_PROGRESS_H
#define CLI_SCAN_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct progress {
    bool enabled;
    bool shares_screen; /* standard output is a terminal too, so clear the line before writing */
    bool visible;
    int64_t due; /* in milliseconds */
} progress;

/* Enabled only on a terminal, and not while the output goes to a pager or a filter. */
progress progress_start(void);

/* Draws the line, if that is due. `input` counts from 1. */
void progress_show(progress *line, size_t classes, size_t input, size_t input_count);

void progress_clear(progress *line);

#endif
