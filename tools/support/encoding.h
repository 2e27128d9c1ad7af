/* Borrowed text in any of the encodings that cpool meets, read one code point at a time. */
#ifndef TEXT_ENCODING_H
#define TEXT_ENCODING_H

#include <cpool/bytes.h>

typedef enum encoding {
    ENCODING_MUTF8, /* from a class file */
    ENCODING_UTF8,  /* a file name, an argument or a source file: any bytes at all */
    ENCODING_LATIN1,
    ENCODING_UTF16
} encoding;

typedef struct encoded_text {
    const void *data;
    size_t length; /* in bytes, or in units for UTF-16 */
    encoding encoding;
} encoded_text;

static inline encoded_text from_mutf8(cpool_bytes bytes)
{
    return (encoded_text){bytes.data, bytes.size, ENCODING_MUTF8};
}

static inline encoded_text from_utf8(cpool_bytes bytes)
{
    return (encoded_text){bytes.data, bytes.size, ENCODING_UTF8};
}

static inline encoded_text from_c_string(const char *string)
{
    return from_utf8(cpool_bytes_of(string));
}

static inline encoded_text from_latin1(const uint8_t *characters, size_t length)
{
    return (encoded_text){characters, length, ENCODING_LATIN1};
}

static inline encoded_text from_utf16(const uint16_t *units, size_t length)
{
    return (encoded_text){units, length, ENCODING_UTF16};
}

/* A byte that is no UTF-8 reads as this surrogate plus the byte, as in Python's file names. */
enum {
    STRAY_BYTE_BASE = 0xDC00
};

static inline bool is_surrogate(uint32_t code_point)
{
    return code_point >= 0xD800 && code_point <= 0xDFFF;
}

/* The code point at `*offset`, which is moved past it. A lone surrogate is returned as it is. */
uint32_t next_code_point(encoded_text text, size_t *offset);

#endif
