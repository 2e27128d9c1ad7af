/* Finds the classes that have inlined the old value of a constant. */
#ifndef CLI_DIFF_USERS_H
#define CLI_DIFF_USERS_H

#include "classfile/base/map.h"
#include "cli/diff/literal.h"
#include "cli/scan/scan.h"

/* Start with zeroes, and free the arena. It borrows the class files. */
typedef struct stale_constants {
    name_map by_owner;
    cpool_arena arena;
} stale_constants;

/* `new` has no tag if the field is gone, or is no longer a constant. */
void note_stale_constant(stale_constants *stale, const cpool_classfile *old_file,
                         const cpool_member *field, literal new);

/* Prints a line for each class and constant. */
scan_totals report_users(const stale_constants *stale, word_list inputs, bool as_json,
                         unsigned threads);

#endif
