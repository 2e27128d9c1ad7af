/*
 * Finds where the parts of a class file are (JVMS 4.1):
 *
 *     magic, minor, major, constants, flags, this, super, interfaces, fields, methods, attributes
 */
#include "classfile/base/fail.h"
#include "classfile/layout.h"
#include "classfile/reader.h"

#include <cpool/attributes.h>

enum {
    SMALLEST_CONSTANT_SIZE = 3,
    SMALLEST_BOOTSTRAP_SIZE = 4
};

/* With the tag, and without a Utf8's text; 0 for an unknown tag. */
static const uint8_t constant_sizes[UINT8_MAX + 1] = {
    [CPOOL_TAG_UTF8] = 3,           [CPOOL_TAG_INTEGER] = 5,
    [CPOOL_TAG_FLOAT] = 5,          [CPOOL_TAG_LONG] = 9,
    [CPOOL_TAG_DOUBLE] = 9,         [CPOOL_TAG_CLASS] = 3,
    [CPOOL_TAG_STRING] = 3,         [CPOOL_TAG_FIELDREF] = 5,
    [CPOOL_TAG_METHODREF] = 5,      [CPOOL_TAG_INTERFACE_METHODREF] = 5,
    [CPOOL_TAG_NAME_AND_TYPE] = 5,  [CPOOL_TAG_METHOD_HANDLE] = 4,
    [CPOOL_TAG_METHOD_TYPE] = 3,    [CPOOL_TAG_DYNAMIC] = 5,
    [CPOOL_TAG_INVOKE_DYNAMIC] = 5, [CPOOL_TAG_MODULE] = 3,
    [CPOOL_TAG_PACKAGE] = 3,
};

static bool truncated(const cpool_classfile *file, const char *part, cpool_error *error)
{
    return cpool_fail(error, CPOOL_ERROR_CLASS_FORMAT, file->bytes.size,
                      "truncated class file: it ends inside %s", part);
}

static bool truncated_in_item(const cpool_classfile *file, const char *item, size_t number,
                              size_t count, cpool_error *error)
{
    return cpool_fail(error, CPOOL_ERROR_CLASS_FORMAT, file->bytes.size,
                      "truncated class file: it ends inside %s%zu of %zu", item, number, count);
}

static bool read_header(cpool_classfile *file, cpool_error *error)
{
    reader in = reader_of(file->bytes);

    if (in.remaining == 0)
        return cpool_fail(error, CPOOL_ERROR_CLASS_FORMAT, 0, "not a class file: it is empty");
    if (in.remaining > UINT32_MAX)
        return cpool_fail(error, CPOOL_ERROR_LIMIT, 0, "class file of 4 GiB or more");
    uint32_t magic = read_u4(&in);
    if (!in.overrun && magic != CPOOL_CLASS_MAGIC)
        return cpool_fail(error, CPOOL_ERROR_CLASS_FORMAT, 0,
                          "not a class file: it starts with %08X instead of CAFEBABE",
                          (unsigned)magic);
    if (in.overrun && memcmp(file->bytes.data, "\xca\xfe\xba", file->bytes.size) != 0)
        return cpool_fail(error, CPOOL_ERROR_CLASS_FORMAT, 0,
                          "not a class file: it does not start with CAFEBABE");
    file->minor_version = read_u2(&in);
    file->major_version = read_u2(&in);
    unsigned count = read_u2(&in);
    if (in.overrun)
        return truncated(file, "the header", error);
    if (count == 0)
        return cpool_fail(error, CPOOL_ERROR_CLASS_FORMAT, CONSTANT_COUNT_OFFSET,
                          "constant_pool_count is 0; it must be at least 1");
    return true;
}

/* Takes constants until one is bad, and returns the index after the last good one. */
static size_t scan_constants(cpool_classfile *file, size_t count, uint8_t *tags, uint32_t *offsets)
{
    const uint8_t *data = file->bytes.data;
    size_t end = file->bytes.size;
    size_t at = FIRST_CONSTANT_OFFSET;
    size_t index = 1;

    tags[0] = CPOOL_TAG_NONE;
    offsets[0] = 0;
    while (index < count && end - at >= SMALLEST_CONSTANT_SIZE) {
        uint8_t tag = data[at];
        /* A mask, because a branch on the tag would be mispredicted at every few constants. */
        size_t text_size = cpool_u2(data + at + 1) & -(size_t)(tag == CPOOL_TAG_UTF8);
        size_t size = constant_sizes[tag] + text_size;

        if (size == 0 || size > end - at)
            break;
        tags[index] = tag;
        offsets[index] = (uint32_t)at + 1;
        if (tag == CPOOL_TAG_LONG || tag == CPOOL_TAG_DOUBLE) {
            if (index + 1 == count)
                break;
            tags[++index] = CPOOL_TAG_NONE;
            offsets[index] = 0;
        }
        index++;
        at += size;
    }
    file->pool_end = (uint32_t)at;
    return index;
}

static bool explain_bad_constant(const cpool_classfile *file, size_t count, cpool_error *error)
{
    unsigned index = file->constant_count;
    size_t remaining = file->bytes.size - file->pool_end;
    uint8_t tag = remaining > 0 ? file->bytes.data[file->pool_end] : CPOOL_TAG_UTF8;

    if (constant_sizes[tag] == 0)
        return cpool_fail(error, CPOOL_ERROR_CLASS_FORMAT, file->pool_end,
                          "constant #%u of %zu has the unknown tag %u", index, count - 1, tag);
    if (tag == CPOOL_TAG_UTF8 || constant_sizes[tag] > remaining)
        return truncated_in_item(file, "constant #", index, count - 1, error);
    return cpool_fail(error, CPOOL_ERROR_CLASS_FORMAT, file->pool_end,
                      "constant #%u is a %s, which takes two slots, but the pool ends after one",
                      index, cpool_tag_name((cpool_tag)tag));
}

static reader read_class_header(cpool_classfile *file)
{
    reader in = reader_of(cpool_bytes_slice(file->bytes, file->pool_end, file->bytes.size));

    file->access_flags = read_u2(&in);
    file->this_class = read_u2(&in);
    file->super_class = read_u2(&in);
    return in;
}

static size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

bool cpool_classfile_read_pool(cpool_classfile *file, cpool_bytes bytes, cpool_arena *arena,
                               cpool_error *error)
{
    *file = (cpool_classfile){.bytes = bytes};
    if (!read_header(file, error))
        return false;

    /* Here and below, a count that lies gets no more memory than the bytes could justify. */
    size_t count = cpool_u2(bytes.data + CONSTANT_COUNT_OFFSET);
    size_t capacity = smaller(count, bytes.size / SMALLEST_CONSTANT_SIZE);
    uint32_t *offsets = cpool_arena_allocate(arena, capacity * (sizeof *offsets + 1));
    if (!offsets)
        return cpool_fail_out_of_memory(error);
    uint8_t *tags = (uint8_t *)(offsets + capacity);

    file->constant_count = (uint16_t)scan_constants(file, count, tags, offsets);
    file->tags = tags;
    file->offsets = offsets;
    if (file->constant_count < count)
        return explain_bad_constant(file, count, error);
    read_class_header(file);
    return true;
}

static bool read_members(const cpool_classfile *file, reader *in, const char *noun,
                         const cpool_member **result, uint16_t *result_count, cpool_arena *arena,
                         cpool_error *error)
{
    uint16_t count = read_u2(in);

    if (in->overrun)
        return cpool_fail(error, CPOOL_ERROR_CLASS_FORMAT, file->bytes.size,
                          "truncated class file: it ends before the %scount", noun);
    size_t capacity = smaller(count, in->remaining / MEMBER_HEADER_SIZE);
    cpool_member *members = cpool_arena_allocate(arena, capacity * sizeof *members);
    if (!members)
        return cpool_fail_out_of_memory(error);

    for (size_t i = 0; i < count; i++) {
        cpool_member member;
        member.access_flags = read_u2(in);
        member.name_index = read_u2(in);
        member.descriptor_index = read_u2(in);
        member.attributes = read_attributes(in);
        if (in->overrun)
            return truncated_in_item(file, noun, i + 1, count, error);
        members[i] = member;
    }
    *result = members;
    *result_count = count;
    return true;
}

/* Entries vary in size, so finding one by number takes a table. The checks judge a bad one. */
static bool index_bootstraps(cpool_classfile *file, cpool_arena *arena, cpool_error *error)
{
    if (file->major_version < JAVA_7)
        return true;
    reader in = reader_of(cpool_attribute_find(file, file->attributes, "BootstrapMethods"));
    size_t count = read_u2(&in);
    count = smaller(count, in.remaining / SMALLEST_BOOTSTRAP_SIZE);
    uint32_t *offsets = cpool_arena_allocate(arena, count * sizeof *offsets);
    if (!offsets)
        return cpool_fail_out_of_memory(error);

    file->bootstrap_offsets = offsets;
    for (; file->bootstrap_count < count; file->bootstrap_count++) {
        offsets[file->bootstrap_count] = (uint32_t)(in.at - file->bytes.data);
        read_u2(&in);
        if (!read_indexes(&in).data)
            break;
    }
    return true;
}

bool cpool_classfile_read_body(cpool_classfile *file, cpool_arena *arena, cpool_error *error)
{
    reader in = read_class_header(file);

    if (in.overrun)
        return truncated(file, "the flags and names that follow the constant pool", error);
    file->interfaces = read_indexes(&in);
    if (in.overrun)
        return truncated(file, "the list of interfaces", error);
    if (!read_members(file, &in, "field ", &file->fields, &file->field_count, arena, error) ||
        !read_members(file, &in, "method ", &file->methods, &file->method_count, arena, error))
        return false;
    file->attributes = read_attributes(&in);
    if (in.overrun)
        return truncated(file, "the attributes of the class", error);
    if (in.remaining > 0)
        return cpool_fail(error, CPOOL_ERROR_CLASS_FORMAT, file->bytes.size - in.remaining,
                          "%zu extra byte%s after the end of the class", in.remaining,
                          in.remaining == 1 ? "" : "s");
    return index_bootstraps(file, arena, error);
}

bool cpool_classfile_parse(cpool_classfile *file, cpool_bytes bytes, cpool_arena *arena,
                           cpool_error *error)
{
    return cpool_classfile_read_pool(file, bytes, arena, error) &&
           cpool_classfile_read_body(file, arena, error);
}
