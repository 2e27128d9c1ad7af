/* Searches one class for references to the targets, or for their definitions. */
#ifndef CLI_REFS_REFERENCES_H
#define CLI_REFS_REFERENCES_H

#include "cli/refs/judge.h"
#include "cli/scan/search.h"
#include "cli/scan/uses.h"

/* One thread's working memory. Start with zeroes. */
typedef struct refs_state {
    use_list uses;
    judge judge;
} refs_state;

typedef struct refs_search {
    const search_settings *settings;
    judge *judge;
    scanned_class *subject;
    const cpool_classfile *file;

    /* If not, only a dynamic call can be one, since Groovy spells names in its own ways. */
    bool may_name_target;

    /* Only find out whether there can be a finding, before the hierarchy is known. */
    bool is_survey;

    /* The results, besides the subject's findings. */
    size_t undecided;
    bool lacks_class; /* as the cause of one of those */

    /* Private: what is known of each Utf8 constant. */
    uint8_t *verdicts;
} refs_search;

void search_references(refs_search *search);
void search_definitions(refs_search *search);

void refs_state_release(void *state);

#endif
