/* A thread's buffer and inflater. Only this knows whether libdeflate or zlib does the work. */
#ifndef CPOOL_CONTAINER_READER_H
#define CPOOL_CONTAINER_READER_H

#include <cpool/container.h>

typedef struct reader_buffer {
    uint8_t *data;
    size_t capacity;
} reader_buffer;

struct cpool_reader {
    reader_buffer buffer;
    struct inflater *inflater;
};

typedef enum deflate_framing {
    DEFLATE_RAW, /* RFC 1951 */
    DEFLATE_ZLIB /* RFC 1950: a header, and a checksum that is verified */
} deflate_framing;

/* Makes room for `size` bytes in the buffer, dropping what it held. Returns NULL on failure. */
uint8_t *cpool_reader_reserve(cpool_reader *reader, size_t size, cpool_error *error);

/* Inflates into the buffer. Fails unless the result has exactly `size` bytes. */
bool cpool_reader_inflate(cpool_reader *reader, deflate_framing framing, cpool_bytes packed,
                          size_t size, cpool_bytes *content, cpool_error *error);

uint32_t cpool_crc32(cpool_bytes bytes);

#endif
