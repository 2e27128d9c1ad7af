/* A growable run of bytes for building output. Start with `buffer out = {0};`. */
#ifndef TEXT_BUFFER_H
#define TEXT_BUFFER_H

#include <cpool/bytes.h>
#include <stdarg.h>
#include <stdio.h>

/* Lower `size` to take bytes back. `data` is not NUL-terminated; see buffer_string. */
typedef struct buffer {
    char *data;
    size_t size;
    size_t capacity;
} buffer;

/* Leaves it empty and usable. */
void buffer_free(buffer *out);

/* The slow path of buffer_reserve. */
void buffer_grow(buffer *out, size_t extra);

/* Returns room for `extra` more bytes. Add to `size` what was written there. */
static inline char *buffer_reserve(buffer *out, size_t extra)
{
    if (extra >= out->capacity - out->size)
        buffer_grow(out, extra);
    return out->data + out->size;
}

/* These four append their argument as it is. Text from an input goes through escape.h. */
static inline void buffer_add(buffer *out, const void *data, size_t size)
{
    if (size == 0)
        return;
    memcpy(buffer_reserve(out, size), data, size);
    out->size += size;
}

static inline void buffer_add_char(buffer *out, char character)
{
    *buffer_reserve(out, 1) = character;
    out->size++;
}

static inline void buffer_add_string(buffer *out, const char *string)
{
    buffer_add(out, string, strlen(string));
}

static inline void buffer_add_bytes(buffer *out, cpool_bytes bytes)
{
    buffer_add(out, bytes.data, bytes.size);
}

enum {
    BUFFER_PADDING = 64
};

/* Quicker, since it copies in whole blocks. It may read BUFFER_PADDING bytes past the end. */
static inline void buffer_add_padded(buffer *out, cpool_bytes bytes)
{
    char *room = buffer_reserve(out, bytes.size + BUFFER_PADDING);
    size_t done = 0;

    out->size += bytes.size;
    do
        memcpy(room + done, bytes.data + done, BUFFER_PADDING);
    while ((done += BUFFER_PADDING) < bytes.size);
}

/* As UTF-8. Must not be a surrogate. */
void buffer_add_code_point(buffer *out, uint32_t code_point);

size_t count_digits(uint64_t number);
void buffer_add_unsigned(buffer *out, uint64_t number);
void buffer_add_signed(buffer *out, int64_t number);

/* "1,204" */
void buffer_add_grouped(buffer *out, uint64_t number);

/* "1 class", "1,204 classes" */
void buffer_add_count(buffer *out, uint64_t count, const char *singular, const char *plural);

/* The lowest `digits` hexadecimal digits, in lower case. */
void buffer_add_hex(buffer *out, uint64_t number, unsigned digits);

void buffer_add_spaces(buffer *out, size_t count);

/* The code points appended since `size` was `start`. */
size_t buffer_width(const buffer *out, size_t start);

/* Widen what was appended since `start` to `width` code points, by spaces after it or before it. */
void buffer_pad(buffer *out, size_t start, size_t width);
void buffer_align_right(buffer *out, size_t start, size_t width);

/* Slow: not for every entry of a scan. */
__attribute__((format(printf, 2, 3))) void buffer_printf(buffer *out, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_vprintf(buffer *out, const char *format,
                                                          va_list arguments);

/* Views of the contents, valid until the next change. */
static inline cpool_bytes buffer_bytes(const buffer *out)
{
    return cpool_bytes_at(out->data, out->size);
}

const char *buffer_string(buffer *out);

/* The contents as a string for the caller to free. Leaves the buffer empty. */
char *buffer_take(buffer *out);

/* Writes the contents and empties the buffer. False, with errno set, if the write failed. */
bool buffer_drain(buffer *out, FILE *stream);

#endif
