/* find_uses, for a command that wants every constant. */
#ifndef CLI_SCAN_EVERY_USE_H
#define CLI_SCAN_EVERY_USE_H

#include "cli/scan/uses.h"
#include "support/memory.h"

static inline void find_every_use(scanned_class *subject, const cpool_classfile *file,
                                  use_list *list)
{
    bool *wanted =
        must_exist(cpool_arena_array(subject->arena, file->constant_count, sizeof(bool)));

    for (unsigned index = 1; index < file->constant_count; index++)
        wanted[index] = cpool_constant_tag(file, index) != CPOOL_TAG_NONE;
    find_uses(subject, file, wanted, list);
}

#endif
