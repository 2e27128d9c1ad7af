/* A growable run of bytes, with numbers and padding. */
#include "support/buffer.h"

#include "classfile/base/unicode.h"
#include "support/memory.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 64,
    UINT64_DIGITS = 20,
    DIGIT_GROUP = 1000
};

void buffer_free(buffer *out)
{
    free(out->data);
    *out = (buffer){0};
}

void buffer_grow(buffer *out, size_t extra)
{
    if (extra >= SIZE_MAX - out->size)
        out_of_memory();
    size_t needed = out->size + extra + 1;
    out->data =
        must_grow(out->data, &out->capacity, needed < FIRST_CAPACITY ? FIRST_CAPACITY : needed, 1);
}

void buffer_add_code_point(buffer *out, uint32_t code_point)
{
    out->size += cpool_put_utf8(code_point, (uint8_t *)buffer_reserve(out, UTF8_MAX));
}

size_t count_digits(uint64_t number)
{
    size_t count = 1;
    for (uint64_t limit = 10; count < UINT64_DIGITS && number >= limit; limit *= 10)
        count++;
    return count;
}

void buffer_add_unsigned(buffer *out, uint64_t number)
{
    size_t count = count_digits(number);
    char *digits = buffer_reserve(out, count);

    out->size += count;
    for (; count > 0; number /= 10)
        digits[--count] = (char)('0' + number % 10);
}

void buffer_add_signed(buffer *out, int64_t number)
{
    if (number < 0)
        buffer_add_char(out, '-');
    buffer_add_unsigned(out, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void buffer_add_grouped(buffer *out, uint64_t number)
{
    if (number < DIGIT_GROUP) {
        buffer_add_unsigned(out, number);
    } else {
        buffer_add_grouped(out, number / DIGIT_GROUP);
        buffer_printf(out, ",%03u", (unsigned)(number % DIGIT_GROUP));
    }
}

void buffer_add_count(buffer *out, uint64_t count, const char *singular, const char *plural)
{
    buffer_add_grouped(out, count);
    buffer_add_char(out, ' ');
    buffer_add_string(out, count == 1 ? singular : plural);
}

void buffer_add_hex(buffer *out, uint64_t number, unsigned digits)
{
    char *written = buffer_reserve(out, digits);

    out->size += digits;
    for (; digits > 0; number >>= 4)
        written[--digits] = "0123456789abcdef"[number & 0xF];
}

void buffer_add_spaces(buffer *out, size_t count)
{
    memset(buffer_reserve(out, count), ' ', count);
    out->size += count;
}

size_t buffer_width(const buffer *out, size_t start)
{
    size_t width = 0;
    for (size_t i = start; i < out->size; i++)
        width += (out->data[i] & 0xC0) != 0x80;
    return width;
}

void buffer_pad(buffer *out, size_t start, size_t width)
{
    size_t used = buffer_width(out, start);
    if (used < width)
        buffer_add_spaces(out, width - used);
}

void buffer_align_right(buffer *out, size_t start, size_t width)
{
    size_t size = out->size - start;

    buffer_pad(out, start, width);
    size_t spaces = out->size - start - size;
    if (spaces == 0)
        return;
    memmove(out->data + start + spaces, out->data + start, size);
    memset(out->data + start, ' ', spaces);
}

void buffer_printf(buffer *out, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

void buffer_vprintf(buffer *out, const char *format, va_list arguments)
{
    va_list again;
    char *end = buffer_reserve(out, 1);
    size_t room = out->capacity - out->size;

    va_copy(again, arguments);
    int size = vsnprintf(end, room, format, arguments);
    if (size >= 0 && (size_t)size >= room)
        size = vsnprintf(buffer_reserve(out, (size_t)size), (size_t)size + 1, format, again);
    va_end(again);
    if (size < 0)
        out_of_memory();
    out->size += (size_t)size;
}

const char *buffer_string(buffer *out)
{
    *buffer_reserve(out, 0) = '\0';
    return out->data;
}

char *buffer_take(buffer *out)
{
    (void)buffer_string(out);
    char *string = out->data;
    *out = (buffer){0};
    return string;
}

bool buffer_drain(buffer *out, FILE *stream)
{
    size_t size = out->size;

    out->size = 0;
    return size == 0 || fwrite(out->data, 1, size, stream) == size;
}
