/* `resolve --ignore`. */
#ifndef CLI_RESOLVE_IGNORE_H
#define CLI_RESOLVE_IGNORE_H

#include "cli/command.h"
#include "cli/resolve/resolve.h"
#include "cli/scan/sieve.h"

typedef struct ignore_list {
    word_list patterns;
    sieve by_name, by_jar;
    sieve_scratch scratch;
    map files;    /* the identities of those that patterns are paths to */
    map verdicts; /* a bool for each container that has been asked about */
} ignore_list;

ignore_list ignore_list_new(word_list patterns);
void ignore_list_free(ignore_list *list);

/* Gives the status `ignored` to the live findings that match, from the one at `first` on. */
void apply_ignores(ignore_list *list, link_report *report, size_t first);

#endif
