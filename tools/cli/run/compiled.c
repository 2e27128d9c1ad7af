/* Lists what javac made of a file, and gives a snippet's classes the file's own line numbers. */
#include "cli/run/compiled.h"

#include "classfile/base/text.h"
#include "cli/output.h"
#include "cli/run/source_text.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/saved.h"

#include <cpool/attributes.h>
#include <cpool/container.h>
#include <limits.h>
#include <stdlib.h>

enum {
    LINE_ENTRY_SIZE = 4 /* start_pc and line_number (JVMS 4.7.12) */
};

/* `bytes` are those that `file` was parsed from. */
static void renumber(buffer *bytes, const cpool_classfile *file, const snippet *wrapped)
{
    for (size_t i = 0; i < file->method_count; i++) {
        cpool_code code;

        if (!cpool_member_code(file, &file->methods[i], &code))
            continue;
        cpool_bytes table = cpool_attribute_find(file, code.attributes, "LineNumberTable");
        for (size_t at = LINE_ENTRY_SIZE; at + 2 <= table.size; at += LINE_ENTRY_SIZE) {
            uint8_t *number = (uint8_t *)bytes->data + (table.data + at - file->bytes.data);
            uint32_t line = (uint32_t)line_in_file(wrapped, cpool_u2(number));

            number[0] = (uint8_t)(line >> CHAR_BIT);
            number[1] = (uint8_t)line;
        }
    }
}

static bool comes_from(const cpool_classfile *file, const char *file_name)
{
    buffer name = {0};

    add_utf8(&name, from_mutf8(cpool_classfile_source_file(file)));
    bool is_same = cpool_bytes_is(buffer_bytes(&name), file_name);
    buffer_free(&name);
    return is_same;
}

/* A file that does not parse is left for the loader to report. */
static bool review_class(const char *path, const char *file_name, const snippet *wrapped,
                         buffer *names)
{
    buffer bytes = {0};
    cpool_arena arena = {0};
    cpool_classfile file;
    cpool_error error;
    const char *fault = read_saved_bytes(&bytes, path);
    bool is_done = fault == NULL;

    if (fault != NULL) {
        diagnose("%s: %s", path, fault);
    } else if (cpool_classfile_parse(&file, buffer_bytes(&bytes), &arena, &error) &&
               comes_from(&file, file_name)) {
        add_utf8(names, from_mutf8(cpool_classfile_name(&file)));
        buffer_add_char(names, '\n');
        renumber(&bytes, &file, wrapped);
        is_done = wrapped->line_count == 0 || write_encoded(path, buffer_bytes(&bytes), NULL);
    }
    cpool_arena_free(&arena);
    buffer_free(&bytes);
    return is_done;
}

bool review_compiled(const char *folder, const char *file_name, const snippet *wrapped,
                     buffer *names)
{
    cpool_error error;
    cpool_container *classes = cpool_container_open(folder, &error);
    cpool_cursor *cursor = classes ? cpool_cursor_open(classes, &error) : NULL;
    cpool_step step = cursor ? CPOOL_STEP_ENTRY : CPOOL_STEP_FAILED;
    cpool_entry entry;
    bool is_done = true;

    while (is_done && cursor &&
           (step = cpool_cursor_next(cursor, &entry, &error)) == CPOOL_STEP_ENTRY) {
        char *path = must_exist(cpool_entry_location(classes, entry.name));

        is_done = review_class(path, file_name, wrapped, names);
        free(path);
    }
    if (step == CPOOL_STEP_FAILED)
        diagnose("%s: %s", folder, error.message);
    cpool_cursor_close(cursor);
    cpool_container_close(classes);
    cpool_replace_all(names->data, names->size, '/', '.');
    return is_done && step != CPOOL_STEP_FAILED;
}
