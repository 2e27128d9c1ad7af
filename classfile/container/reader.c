/* A thread's buffer and inflater, on libdeflate or on zlib. */
#include "classfile/container/reader.h"
#include "classfile/base/fail.h"

#include <stdlib.h>

typedef enum inflate_result {
    INFLATE_DONE,
    INFLATE_TOO_LONG,
    INFLATE_CORRUPT,
    INFLATE_OUT_OF_MEMORY
} inflate_result;

#ifdef CPOOL_LIBDEFLATE

#include <libdeflate.h>

const char *cpool_inflate_library(void)
{
    return "libdeflate " LIBDEFLATE_VERSION_STRING;
}

uint32_t cpool_crc32(cpool_bytes bytes)
{
    return libdeflate_crc32(0, bytes.data, bytes.size);
}

static struct inflater *new_inflater(void)
{
    return (struct inflater *)libdeflate_alloc_decompressor();
}

static void free_inflater(struct inflater *inflater)
{
    libdeflate_free_decompressor((struct libdeflate_decompressor *)inflater);
}

static inflate_result run_inflater(struct inflater *inflater, deflate_framing framing,
                                   cpool_bytes packed, reader_buffer out, size_t *size)
{
    enum libdeflate_result result =
        (framing == DEFLATE_RAW ? libdeflate_deflate_decompress : libdeflate_zlib_decompress)(
            (struct libdeflate_decompressor *)inflater, packed.data, packed.size, out.data,
            out.capacity, size);

    if (result == LIBDEFLATE_SUCCESS)
        return INFLATE_DONE;
    return result == LIBDEFLATE_INSUFFICIENT_SPACE ? INFLATE_TOO_LONG : INFLATE_CORRUPT;
}

#else

#define ZLIB_CONST
#include <limits.h>
#include <zlib.h>

struct inflater {
    z_stream stream;
};

const char *cpool_inflate_library(void)
{
    return "zlib " ZLIB_VERSION;
}

uint32_t cpool_crc32(cpool_bytes bytes)
{
    return (uint32_t)crc32_z(0, bytes.data, bytes.size);
}

static struct inflater *new_inflater(void)
{
    struct inflater *inflater = calloc(1, sizeof *inflater);

    if (inflater && inflateInit(&inflater->stream) == Z_OK)
        return inflater;
    free(inflater);
    return NULL;
}

static void free_inflater(struct inflater *inflater)
{
    inflateEnd(&inflater->stream);
    free(inflater);
}

static inflate_result run_inflater(struct inflater *inflater, deflate_framing framing,
                                   cpool_bytes packed, reader_buffer out, size_t *size)
{
    z_stream *stream = &inflater->stream;

    inflateReset2(stream, framing == DEFLATE_RAW ? -MAX_WBITS : MAX_WBITS);
    stream->next_in = packed.data;
    stream->avail_in = packed.size < UINT_MAX ? (uInt)packed.size : UINT_MAX;
    stream->next_out = out.data;
    stream->avail_out = (uInt)out.capacity;
    int result = inflate(stream, Z_FINISH);
    *size = stream->total_out;
    if (result == Z_STREAM_END)
        return INFLATE_DONE;
    if (result == Z_MEM_ERROR)
        return INFLATE_OUT_OF_MEMORY;
    return result == Z_BUF_ERROR && stream->avail_out == 0 ? INFLATE_TOO_LONG : INFLATE_CORRUPT;
}

#endif

/* Both inflaters leave their fast loop when less room than this remains. */
enum {
    FAST_LOOP_MARGIN = 320
};

cpool_reader *cpool_reader_new(void)
{
    return calloc(1, sizeof(cpool_reader));
}

void cpool_reader_free(cpool_reader *reader)
{
    if (!reader)
        return;
    if (reader->inflater)
        free_inflater(reader->inflater);
    free(reader->buffer.data);
    free(reader);
}

uint8_t *cpool_reader_reserve(cpool_reader *reader, size_t size, cpool_error *error)
{
    reader_buffer *buffer = &reader->buffer;

    if (buffer->data && size <= buffer->capacity)
        return buffer->data;
    free(buffer->data);
    buffer->capacity = size;
    buffer->data = malloc(size + 1); /* malloc(0) may be NULL */
    if (!buffer->data)
        cpool_fail_out_of_memory(error);
    return buffer->data;
}

bool cpool_reader_inflate(cpool_reader *reader, deflate_framing framing, cpool_bytes packed,
                          size_t size, cpool_bytes *content, cpool_error *error)
{
    /* The room never depends on earlier entries, so neither does the verdict on a bad one. */
    reader_buffer out = {.capacity = size + FAST_LOOP_MARGIN};
    size_t actual = 0;

    if (!reader->inflater)
        reader->inflater = new_inflater();
    if (!reader->inflater)
        return cpool_fail_out_of_memory(error);
    out.data = cpool_reader_reserve(reader, out.capacity, error);
    if (!out.data)
        return false;

    inflate_result result = run_inflater(reader->inflater, framing, packed, out, &actual);
    if (result == INFLATE_OUT_OF_MEMORY)
        return cpool_fail_out_of_memory(error);
    if (result == INFLATE_CORRUPT)
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "its compressed data is corrupt or cut short");
    if (result == INFLATE_TOO_LONG || actual != size)
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "it inflates to %s than its stated %zu bytes",
                          result == INFLATE_DONE && actual < size ? "fewer" : "more", size);
    *content = cpool_bytes_at(out.data, size);
    return true;
}
