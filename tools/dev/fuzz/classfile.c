/* Fuzzes the class file parser, its checks and accessors, and both forms of `dump`. */
#include "classfile/tests/exercise.h"

#include "cli/dump/dump.h"

/* One entry is one line of text, and no line of JSON. */
static void print_entries(const cpool_classfile *file, const pool_form *form, bool ends_lines)
{
    buffer out = {0};
    phrasebook book = {0};
    scanned_class subject = {.location = "Fuzzed.class", .out = &out};
    printer p = {.subject = &subject, .out = &out, .file = file, .book = &book};

    phrasebook_fill(&book, form->rules);
    form->begin(&p);
    for (unsigned index = 1; index < file->constant_count; index++) {
        if (cpool_constant_tag(file, index) == CPOOL_TAG_NONE)
            continue;
        out.size = 0;
        form->add_entry(&p, index, cpool_constant_tag(file, index), (entry_uses){0});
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
    examine_texts(&file, &arena);
    print_entries(&file, &pool_as_text, true);
    print_entries(&file, &pool_as_json, false);
    cpool_arena_free(&arena);
    return 0;
}
