/* Flags come and go with each build, but HotSpot cannot know one whose name is not in its file. */
#include "cli/resolve/vm_flags.h"

#include "classfile/base/text.h"
#include "support/buffer.h"
#include "support/memory.h"
#include "support/saved.h"

#include <stdlib.h>

static bool mentions(const buffer *library, const char *name)
{
    return cpool_text_find(buffer_bytes(library), name) < library->size;
}

const char *unknown_vm_flag(const char *home, word_list flags)
{
    static const char *const folders[] = {"lib", "lib/amd64", "jre/lib/amd64", "lib/aarch64",
                                          "jre/lib/aarch64"};
    buffer library = {0};
    buffer path = {0};
    const char *unknown = NULL;

    for (size_t i = 0; flags.count > 0 && library.size == 0 && i < COUNT_OF(folders); i++) {
        path.size = 0;
        buffer_printf(&path, "%s/%s/server/libjvm.so", home, folders[i]);
        if (read_saved_bytes(&library, buffer_string(&path)))
            library.size = 0;
    }
    bool is_hotspot = mentions(&library, "Unrecognized VM option");
    for (size_t i = 0; is_hotspot && !unknown && i < flags.count; i++) {
        const char *start = flags.words[i] + strspn(flags.words[i], "+-");
        char *name = must_copy(start, strcspn(start, "=:"));

        if (!mentions(&library, name))
            unknown = flags.words[i];
        free(name);
    }
    buffer_free(&library);
    buffer_free(&path);
    return unknown;
}
