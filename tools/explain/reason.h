/* The reason for a comparison or an intern(). The terminal and the page both show this. */
#ifndef EXPLAIN_REASON_H
#define EXPLAIN_REASON_H

#include "explain/provenance.h"
#include "source/comparisons.h"
#include "source/folding.h"

enum {
    REASON_ROWS = 2,
    OPERAND_KEY_WORDS = 17
};

typedef struct reason_row {
    const char *name;
    const string_facts *string; /* NULL if the operand is no String */
    buffer provenance;
} reason_row;

/* All of its text is escaped. */
typedef struct reason {
    buffer headline;
    size_t claim_size; /* of the start of the headline, as in "a == b is false" */
    reason_row rows[REASON_ROWS];
    size_t row_count;
    buffer notes; /* a line each */
} reason;

/* For EVENT_COMPARE and EVENT_INTERN. */
reason reason_for(explain_context *context, const event *happened);

/* Equal for two events if their reasons differ only in ids and texts. */
typedef struct reason_key {
    uintptr_t words[3 + REASON_ROWS * OPERAND_KEY_WORDS];
} reason_key;

reason_key reason_key_of(const event *happened);

/* For a comparison that `is_constant`. */
reason reason_for_constants(const token_list *tokens, const comparison *decided);

void reason_free(reason *why);

#endif
