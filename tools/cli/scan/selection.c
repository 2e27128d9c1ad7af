/* Selects classes by their names. */
#include "cli/scan/selection.h"

#include "cli/output.h"
#include "support/glob.h"

bool is_selected(word_list patterns, const cpool_classfile *file)
{
    cpool_bytes name = cpool_classfile_name(file);

    for (size_t i = 0; name.data && i < patterns.count; i++) {
        if (glob_matches(patterns.words[i], name))
            return true;
    }
    return patterns.count == 0;
}

int selection_status(word_list patterns, scan_totals totals)
{
    if (totals.failures > 0)
        return STATUS_TROUBLE;
    if (totals.findings > 0)
        return STATUS_OK;
    if (patterns.count == 0) {
        diagnose("the inputs hold no class");
        return STATUS_OK;
    }
    diagnose("no class matches --class; it takes a whole name, such as 'java.util.*' or '*.Map'");
    return STATUS_FINDINGS;
}
