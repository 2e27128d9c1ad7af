/*
 * Text is half of a class file, and nearly all of it is plain. So the checks first glance over it,
 * sixteen bytes at a time, and apply their rules only where the glance stops.
 */
#ifndef CLASSFILE_CHECK_GLANCE_H
#define CLASSFILE_CHECK_GLANCE_H

#include <cpool/classfile.h>
#include <limits.h>

/* Comparing one gives a block with all bits set in each byte that matches. */
typedef signed char byte_block __attribute__((vector_size(16)));
typedef uint64_t word_pair __attribute__((vector_size(16)));

typedef enum plain_text {
    PLAIN_ASCII,       /* 01 to 7F. */
    PLAIN_MEMBER_NAME, /* None of . ; [ / < > */
    PLAIN_CLASS_NAME   /* None of . ; [ and no two slashes in a row. */
} plain_text;

static inline byte_block block_at(const uint8_t *at)
{
    byte_block block;

    memcpy(&block, at, sizeof block);
    return block;
}

static inline byte_block stops_at(const uint8_t *at, plain_text kind)
{
    byte_block block = block_at(at);
    byte_block separators = (block == '.') | (block == ';') | (block == '[');

    if (kind == PLAIN_MEMBER_NAME)
        return separators | (block == '/') | (block == '<') | (block == '>');
    if (kind == PLAIN_CLASS_NAME)
        return separators | ((block == '/') & (block_at(at + 1) == '/'));
    return block <= 0;
}

static inline size_t leading_zero_bytes(uint64_t word)
{
    bool is_big_endian = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;

    return (size_t)(is_big_endian ? __builtin_clzll(word) : __builtin_ctzll(word)) / CHAR_BIT;
}

/* How many leading bytes of a text in `file` are surely plain. Near the file's end, more may be. */
static inline size_t plain_size(const cpool_classfile *file, cpool_bytes text, plain_text kind)
{
    size_t room = (size_t)(file->bytes.data + file->bytes.size - text.data);
    size_t size = 0;

    for (; size < text.size && size + sizeof(byte_block) < room; size += sizeof(byte_block)) {
        word_pair stops = (word_pair)stops_at(text.data + size, kind);

        if (stops[0] | stops[1]) {
            size += (stops[0] ? 0 : sizeof stops[0]) +
                    leading_zero_bytes(stops[0] ? stops[0] : stops[1]);
            break;
        }
    }
    return size < text.size ? size : text.size;
}

#endif
