/* A borrowed run of bytes, and big-endian reads from one. */
#ifndef CPOOL_BYTES_H
#define CPOOL_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Owns nothing and is not NUL-terminated. `data` is NULL for something absent. */
typedef struct cpool_bytes {
    const uint8_t *data;
    size_t size;
} cpool_bytes;

/* The two arguments of a "%.*s". */
#define CPOOL_BYTES_ARGS(bytes) (int)(bytes).size, (bytes).data ? (const char *)(bytes).data : ""

static inline cpool_bytes cpool_bytes_at(const void *data, size_t size)
{
    cpool_bytes bytes = {(const uint8_t *)data, size};
    return bytes;
}

static inline cpool_bytes cpool_bytes_of(const char *text)
{
    return cpool_bytes_at(text, strlen(text));
}

/* From `start` up to `end`, where start <= end <= bytes.size. */
static inline cpool_bytes cpool_bytes_slice(cpool_bytes bytes, size_t start, size_t end)
{
    return cpool_bytes_at(start ? bytes.data + start : bytes.data, end - start);
}

static inline bool cpool_bytes_equal(cpool_bytes left, cpool_bytes right)
{
    return left.size == right.size &&
           (left.size == 0 || memcmp(left.data, right.data, left.size) == 0);
}

static inline bool cpool_bytes_is(cpool_bytes bytes, const char *text)
{
    return cpool_bytes_equal(bytes, cpool_bytes_of(text));
}

static inline bool cpool_bytes_starts_with(cpool_bytes bytes, const char *prefix)
{
    size_t size = strlen(prefix);
    return size <= bytes.size && cpool_bytes_is(cpool_bytes_slice(bytes, 0, size), prefix);
}

static inline bool cpool_bytes_ends_with(cpool_bytes bytes, const char *suffix)
{
    size_t size = strlen(suffix);
    return size <= bytes.size &&
           cpool_bytes_is(cpool_bytes_slice(bytes, bytes.size - size, bytes.size), suffix);
}

/* Without the byte order mark that some editors put before UTF-8. */
static inline cpool_bytes cpool_bytes_without_bom(cpool_bytes text)
{
    return cpool_bytes_starts_with(text, "\xEF\xBB\xBF") ? cpool_bytes_slice(text, 3, text.size)
                                                         : text;
}

/* The class file format's u2, u4 and u8. The caller has checked the bounds. */
static inline uint16_t cpool_u2(const uint8_t *at)
{
    return (uint16_t)(at[0] << 8 | at[1]);
}

static inline uint32_t cpool_u4(const uint8_t *at)
{
    return (uint32_t)cpool_u2(at) << 16 | cpool_u2(at + 2);
}

static inline uint64_t cpool_u8(const uint8_t *at)
{
    return (uint64_t)cpool_u4(at) << 32 | cpool_u4(at + 4);
}

#ifdef __cplusplus
}
#endif

#endif
