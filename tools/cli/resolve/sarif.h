/* The problems of `resolve`, as a SARIF 2.1.0 log. */
#ifndef CLI_RESOLVE_SARIF_H
#define CLI_RESOLVE_SARIF_H

#include "cli/command.h"
#include "cli/resolve/resolve.h"

typedef struct sarif_options {
    word_list source_roots; /* if none, the usual ones of Maven and Gradle */
    bool shows_all;         /* whether what is neither live nor suppressed becomes a note */
    bool is_complete;
} sarif_options;

/* The findings must have been concluded, and the classes named. */
void print_sarif(buffer *out, const link_report *report, const sarif_options *options);

#endif
