/* What `lint` found, and its three forms. */
#ifndef CLI_LINT_REPORT_H
#define CLI_LINT_REPORT_H

#include "cli/command.h"
#include "identity/locks.h"
#include "support/buffer.h"

typedef struct lint_entry {
    identity_finding found;
    char *key;     /* its line in a baseline */
    bool is_known; /* a baseline lists it */
} lint_entry;

typedef struct lint_report {
    lint_entry *entries; /* in the order of the inputs */
    size_t count, capacity;
    name_map locks;
    size_t classes;
    bool shows_all;
    bool is_complete;
} lint_report;

/* As JSON and baselines have it. */
const char *verdict_name(identity_verdict verdict);

static inline bool is_harmless(const lint_entry *entry)
{
    return entry->found.verdict >= IDENTITY_INTERNED;
}

static inline bool is_reported(const lint_entry *entry)
{
    return !is_harmless(entry) && !entry->is_known;
}

/* Each writes `out` to standard output whenever it has grown large. */
void print_lint_text(buffer *out, const lint_report *report);
void print_lint_json(buffer *out, const lint_report *report);
void print_lint_sarif(buffer *out, const lint_report *report, word_list source_roots);

#endif
