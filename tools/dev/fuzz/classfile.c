/* Fuzzes the class file parser, its checks and accessors, and both forms of `dump`. */
#include "classfile/tests/exercise.h"

#include "cli/dump/dump.h"

/* One entry is one line of text, and no line of JSON. */
static void print_entries(const cpool_classfile *file, const pool_form *form, bool ends_lines)
{
    buffer out = {0};
    printer p = {.out = &out, .file = file, .location = "Fuzzed.class"};

    form->begin(&p);
    for (unsigned index = 1; index < file->constant_count; index++) {
        if (cpool_constant_tag(file, index) == CPOOL_TAG_NONE)
            continue;
        out.size = 0;
        form->add_entry(&p, index, cpool_constant_tag(file, index));
        REQUIRE((out.data[out.size - 1] == '\n') == ends_lines);
        for (size_t i = 0; i + 1 < out.size; i++)
            REQUIRE((uint8_t)out.data[i] >= ' ');
    }
    form->end(&p);
    buffer_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpool_bytes bytes = cpool_bytes_at(data, size);
    cpool_arena arena = {0};
    cpool_classfile file;

    exercise(bytes, 8);
    exercise(bytes, 25);
    cpool_classfile_read_pool(&file, bytes, &arena, NULL);
    print_entries(&file, &pool_as_text, true);
    print_entries(&file, &pool_as_json, false);
    cpool_arena_free(&arena);
    return 0;
}
