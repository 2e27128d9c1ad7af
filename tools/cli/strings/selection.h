/* Which texts `strings` selects, and the parts of them that -o prints. */
#ifndef CLI_STRINGS_SELECTION_H
#define CLI_STRINGS_SELECTION_H

#include "cli/scan/search.h"
#include "cli/scan/uses.h"
#include "cli/strings/matcher.h"

typedef struct strings_job {
    search_settings settings;
    matcher *patterns;
} strings_job;

/* The `state` of each subject. */
typedef struct strings_state {
    match_scratch scratch;
    use_list uses;
    buffer location_column; /* the same on each line of a class */
    buffer resource;        /* its text */
} strings_state;

/* MATCH_YES if the text is selected, with or without -v. */
match_result select_text(const strings_job *job, scanned_class *subject, encoded_text text);

static inline bool prints_parts(const strings_job *job)
{
    return job->settings.only_matching && !job->settings.json;
}

/* A line for each part of a selected text. */
void print_parts(const strings_job *job, scanned_class *subject, encoded_text text);

/* Under -o, adds them as the member "matches". */
void json_parts(const strings_job *job, scanned_class *subject, json *line, encoded_text text);

#endif
