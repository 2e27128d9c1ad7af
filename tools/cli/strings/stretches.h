/*
 * The sieve's counterpart for patterns without plain text: [0-9a-f]{32} can match only a text with
 * a stretch of 32 such characters, and one pass measures that for all patterns with that class.
 */
#ifndef CLI_STRINGS_STRETCHES_H
#define CLI_STRINGS_STRETCHES_H

#include "cli/scan/sieve.h"

/* Start with zeroes. Once it is filled, threads may share it. */
typedef struct stretch_table {
    map classes; /* by their source */
} stretch_table;

typedef struct stretch {
    struct character_class *characters; /* NULL for no stretch */
    size_t length;
    double chance; /* that a text has it, as for a clue */
} stretch;

/* `source` is PCRE2's syntax for one character, such as \d or [a-z]. */
stretch stretch_of(stretch_table *table, cpool_bytes source, size_t length);

void stretch_add_item(stretch needed, size_t id);

/* Appends the items whose stretch the UTF-8 text may have. */
void stretches_pick(const stretch_table *table, cpool_bytes text, id_list *picked);

void stretch_table_free(stretch_table *table);

#endif
