/* Reading and writing code points, in each of the encodings that cpool meets. */
#ifndef CLASSFILE_UNICODE_H
#define CLASSFILE_UNICODE_H

#include <cpool/mutf8.h>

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

enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    REPLACEMENT_CHARACTER = 0xFFFD,
    FIRST_SUPPLEMENTARY = 0x10000,
    UTF8_MAX = 4, /* bytes for one code point */
    /* A byte that is no UTF-8 reads as this surrogate plus the byte, as in Python's file names. */
    STRAY_BYTE_BASE = LOW_SURROGATE
};

/* `half` is HIGH_SURROGATE or LOW_SURROGATE. */
static inline bool is_half_of_pair(uint32_t code_point, uint32_t half)
{
    return code_point >> SURROGATE_BITS == half >> SURROGATE_BITS;
}

static inline bool is_surrogate(uint32_t code_point)
{
    return code_point - HIGH_SURROGATE < 2U << SURROGATE_BITS;
}

/* The code point at `*offset`, which is moved past it. A lone surrogate is returned as it is. */
uint32_t cpool_next_code_point(encoded_text text, size_t *offset);

/* Likewise for UTF-16 as a file holds it. At least two bytes must be left. */
uint32_t cpool_next_in_utf16_bytes(cpool_bytes text, size_t *offset, bool little_endian);

/* These write one code point, and return the units or bytes that it took. */
size_t cpool_put_utf16(uint32_t code_point, uint16_t *out);
size_t cpool_put_utf8(uint32_t code_point, uint8_t *out);
size_t cpool_put_mutf8(uint32_t code_point, uint8_t *out);

/* `out` needs room for text.length units. A stray byte becomes U+FFFD. Returns the units written.
 */
size_t cpool_to_utf16(encoded_text text, uint16_t *out);

/* `out` needs room for CPOOL_MUTF8_UNIT_MAX * text.length bytes. Returns how many were written. */
size_t cpool_to_mutf8(encoded_text text, uint8_t *out);

/* Character.isJavaIdentifierStart if `first`, else isJavaIdentifierPart, as of JDK 25. */
bool cpool_is_identifier_character(uint32_t code_point, bool first);

/* True if every byte is below 0x80, so the text is also its own UTF-8 and Latin-1. */
bool cpool_mutf8_is_ascii(cpool_bytes text);

/*
 * The size of the longest well-formed prefix: text.size if all is well. Class files up to version
 * 47 may spell a unit with more bytes than it needs, which `allow_overlong` permits.
 */
size_t cpool_mutf8_valid_prefix(cpool_bytes text, bool allow_overlong);

#endif
