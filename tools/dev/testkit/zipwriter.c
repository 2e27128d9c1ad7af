/* Writes zip archives for tests. */
#include "dev/testkit/zipwriter.h"

#include "dev/testkit/testkit.h"
#include <stdio.h>
#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    FLAG_DESCRIPTOR = 8,
    VERSION = 45,
    MEMORY_LEVEL = 8,
    EXTRA_ZIP64 = 1,
    EXTRA_ZIP64_SIZE = 24,
    END64_REST_SIZE = 44
};

/* A member as it was written. */
typedef struct placement {
    uint64_t offset;
    uint64_t size;
    uint64_t packed_size;
    uint32_t crc;
} placement;

static void *lasting_copy(const void *data, size_t size)
{
    char *copy = test_format("%*s", (int)size, "");

    return size > 0 ? memcpy(copy, data, size) : copy;
}

zip_member *zip_add(zip_writer *zip, const char *name, cpool_bytes content)
{
    /* A block of test memory need not be aligned for a struct. */
    char *block = test_format("%*s", (int)(2 * sizeof(zip_member)), "");
    size_t skip = _Alignof(zip_member) - (uintptr_t)block % _Alignof(zip_member);
    zip_member *member = (void *)(block + skip);

    *member = (zip_member){.name = test_format("%s", name),
                           .content = {lasting_copy(content.data, content.size), content.size}};
    *(zip->last ? &zip->last->next : &zip->first) = member;
    zip->last = member;
    return member;
}

zip_member *zip_add_text(zip_writer *zip, const char *name, const char *text)
{
    return zip_add(zip, name, cpool_bytes_of(text));
}

cpool_bytes deflate_bytes(cpool_bytes content, bool with_header)
{
    z_stream stream = {.next_in = content.data, .avail_in = (uInt)content.size};

    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, with_header ? MAX_WBITS : -MAX_WBITS,
                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        ck_abort_msg("deflateInit2 failed");
    stream.avail_out = (uInt)deflateBound(&stream, content.size);
    uint8_t *packed = stream.next_out = (uint8_t *)test_format("%*s", (int)stream.avail_out, "");
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END)
        ck_abort_msg("deflate failed");
    deflateEnd(&stream);
    return cpool_bytes_at(packed, stream.total_out);
}

static void put_bytes(FILE *out, cpool_bytes bytes)
{
    if (bytes.size > 0 && fwrite(bytes.data, 1, bytes.size, out) != bytes.size)
        ck_abort_msg("out of memory");
}

/* Little-endian, in at most 8 bytes. */
static void put(FILE *out, size_t size, uint64_t number)
{
    for (; size > 0; size--, number >>= 8)
        (void)putc((int)(number & UINT8_MAX), out);
}

static void put_sizes(FILE *out, placement place)
{
    put(out, 4, place.crc);
    put(out, 4, place.packed_size);
    put(out, 4, place.size);
}

/* What a local header and a directory record have in common. */
static void put_shared_fields(FILE *out, const zip_member *member, placement place, size_t extra)
{
    put(out, 2, VERSION);
    put(out, 2, member->flags | (member->descriptor ? FLAG_DESCRIPTOR : 0U));
    put(out, 2, member->method_error + (member->stored ? 0U : Z_DEFLATED));
    put(out, 4, 0); /* time and date */
    put_sizes(out, place);
    put(out, 2, strlen(member->name));
    put(out, 2, extra);
}

static placement put_local(FILE *out, const zip_member *member, long base)
{
    cpool_bytes packed = member->stored ? member->content : deflate_bytes(member->content, false);
    placement place = {(uint64_t)(ftell(out) - base), member->content.size, packed.size,
                       (uint32_t)crc32_z(0, member->content.data, member->content.size)};

    put_bytes(out, cpool_bytes_of("PK\3\4"));
    put_shared_fields(out, member, member->descriptor ? (placement){0} : place, 0);
    put_bytes(out, cpool_bytes_of(member->name));
    put_bytes(out, packed);
    if (member->descriptor) {
        put_bytes(out, cpool_bytes_of("PK\7\10"));
        put_sizes(out, place);
    }
    return place;
}

static void put_record(FILE *out, const zip_member *member, placement place, bool zip64)
{
    placement stated = {
        place.offset + (uint64_t)member->offset_error, place.size + (uint64_t)member->size_error,
        place.packed_size + (uint64_t)member->packed_size_error, place.crc + member->crc_error};
    placement narrow = zip64 ? (placement){UINT32_MAX, UINT32_MAX, UINT32_MAX, stated.crc} : stated;

    put_bytes(out, cpool_bytes_of("PK\1\2"));
    put(out, 2, VERSION);
    put_shared_fields(out, member, narrow, zip64 ? 4 + EXTRA_ZIP64_SIZE : 0);
    put(out, 2, 0); /* comment */
    put(out, 8, 0); /* disk and attributes */
    put(out, 4, narrow.offset);
    put_bytes(out, cpool_bytes_of(member->name));
    if (!zip64)
        return;
    put(out, 2, EXTRA_ZIP64);
    put(out, 2, EXTRA_ZIP64_SIZE);
    put(out, 8, stated.size);
    put(out, 8, stated.packed_size);
    put(out, 8, stated.offset);
}

static void put_end(FILE *out, const zip_writer *zip, size_t count, uint64_t offset, uint64_t size)
{
    if (zip->zip64) {
        put_bytes(out, cpool_bytes_of("PK\6\6"));
        put(out, 8, END64_REST_SIZE);
        put(out, 2, VERSION);
        put(out, 2, VERSION);
        put(out, 8, 0); /* disks */
        put(out, 8, count);
        put(out, 8, count);
        put(out, 8, size);
        put(out, 8, offset);
        put_bytes(out, cpool_bytes_of("PK\6\7"));
        put(out, 4, 0);
        put(out, 8, offset + size);
        put(out, 4, 1);
        size = offset = count = UINT32_MAX;
    }
    put_bytes(out, cpool_bytes_of("PK\5\6"));
    put(out, 4, 0); /* disks */
    put(out, 2, count);
    put(out, 2, count);
    put(out, 4, size);
    put(out, 4, offset);
    put(out, 2, zip->comment.size);
    put_bytes(out, zip->comment);
    for (size_t i = 0; i < zip->padding; i++)
        put(out, 1, 0);
}

/* A growing buffer in memory. */
typedef struct memory_file {
    FILE *stream;
    char *data;
    size_t size;
} memory_file;

static void start_file(memory_file *file)
{
    file->stream = open_memstream(&file->data, &file->size);
    ck_assert_ptr_nonnull(file->stream);
}

static cpool_bytes finish_file(memory_file *file)
{
    ck_assert_int_eq(fclose(file->stream), 0);
    cpool_bytes bytes = cpool_bytes_at(lasting_copy(file->data, file->size), file->size);
    free(file->data);
    return bytes;
}

cpool_bytes zip_finish(const zip_writer *zip)
{
    long base = zip->offsets_count_prefix ? 0 : (long)zip->prefix.size;
    memory_file archive;
    memory_file directory;
    placement place = {0};
    size_t count = 0;

    start_file(&archive);
    start_file(&directory);
    put_bytes(archive.stream, zip->prefix);
    for (const zip_member *member = zip->first; member; member = member->next, count++) {
        if (!member->shares_data)
            place = put_local(archive.stream, member, base);
        put_record(directory.stream, member, place, zip->zip64);
    }
    uint64_t offset = (uint64_t)(ftell(archive.stream) - base);
    put_bytes(archive.stream, finish_file(&directory));
    put_end(archive.stream, zip, count, offset, directory.size);
    return finish_file(&archive);
}

char *zip_save(const zip_writer *zip, const char *name)
{
    cpool_bytes bytes = zip_finish(zip);

    return scratch_file(name, bytes.data, bytes.size);
}
