/* Unpacks a case from the archive, whose entries are called CASE/RELEASE/CLASS. */
#include "cli/tests/examples.h"

#include "dev/testkit/testkit.h"
#include "interp/jdk/rules.h"

#include <cpool/walk.h>

bool unpack_classes(const char *archive, const char *prefix)
{
    cpool_walk *walk = cpool_walk_open(archive);
    cpool_error error;
    cpool_bytes content;
    bool found = false;

    for (cpool_step step; (step = cpool_walk_next(walk, &error)) != CPOOL_STEP_END;) {
        if (step != CPOOL_STEP_ENTRY)
            ck_abort_msg("%s: %s", archive, error.message);

        cpool_bytes name = cpool_walk_entry(walk)->name;
        if (cpool_bytes_starts_with(name, prefix)) {
            ck_assert(cpool_walk_read(walk, &content, &error));
            scratch_file(test_format("%.*s", CPOOL_BYTES_ARGS(name)), content.data, content.size);
            found = true;
        }
    }
    cpool_walk_close(walk);
    return found;
}

const char *example_classes(const char *name, int release)
{
    for (size_t i = RELEASE_COUNT; i-- > 0;) {
        const char *folder = test_format("%s/%d", name, releases[i]);
        if (releases[i] <= release && unpack_classes(EXAMPLE_CLASSES, test_format("%s/", folder)))
            return scratch_path(folder);
    }
    return NULL;
}
