/* Reads the sample classes. */
#include "classfile/tests/sample.h"

/* Each test has a process of its own, which ends with these still reachable. */
static cpool_arena arena;

cpool_bytes sample_bytes(const char *name)
{
    size_t size;
    char *data = read_file(test_format("testdata/inputs/sample/classes/%s.class", name), &size);
    return cpool_bytes_at(data, size);
}

const cpool_classfile *parsed_class(cpool_bytes bytes)
{
    cpool_classfile *file = cpool_arena_allocate(&arena, sizeof *file);
    cpool_error error = {0};

    ck_assert_msg(file && cpool_classfile_parse(file, bytes, &arena, &error), "%s", error.message);
    return file;
}

const cpool_classfile *sample_class(const char *name)
{
    return parsed_class(sample_bytes(name));
}

const cpool_member *member_named(const cpool_classfile *file, const char *name)
{
    for (size_t i = 0; i < (size_t)file->field_count + file->method_count; i++) {
        const cpool_member *member =
            i < file->field_count ? &file->fields[i] : &file->methods[i - file->field_count];
        if (cpool_bytes_is(cpool_member_name(file, member), name))
            return member;
    }
    ck_abort_msg("no member is named %s", name);
    return NULL;
}
