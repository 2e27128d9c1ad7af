/* The library's spellings, escaped into a buffer. */
#include "support/spelling.h"

#include "classfile/base/word.h"
#include "classfile/spelling.h"
#include "support/escape.h"

#include <cpool/descriptor.h>
#include <limits.h>

#define INTO(out, style) (&(java_speller){add_piece, (out), (style) == SPELL_SHORT, false})

/* A word at a time, as a branch on each slash would be mispredicted. They differ in one bit. */
static void dot_slashes(buffer *out, size_t start)
{
    memset(buffer_reserve(out, sizeof(uint64_t)), 0, sizeof(uint64_t));
    for (size_t at = start; at < out->size; at += sizeof(uint64_t)) {
        uint64_t word = word_at((uint8_t *)out->data + at);
        uint64_t others = word ^ EACH_BYTE('/');

        word ^= (~(((others & ~TOP_BITS) + ~TOP_BITS) | others) & TOP_BITS) >> (CHAR_BIT - 1);
        memcpy(out->data + at, &word, sizeof word);
    }
}

static void add_piece(void *target, cpool_bytes piece, spelled_piece kind)
{
    buffer *out = target;
    size_t start = out->size;

    if (kind != PIECE_OF_SYNTAX)
        add_in_style(out, from_mutf8(piece), ESCAPE_PLAIN);
    else if (piece.size == 1)
        buffer_add_char(out, (char)piece.data[0]);
    else
        buffer_add_bytes(out, piece);
    if (kind == PIECE_TO_DOT)
        dot_slashes(out, start);
}

void add_class_name(buffer *out, cpool_bytes name)
{
    cpool_spell_class(INTO(out, SPELL_FULL), name);
}

void add_simple_name(buffer *out, cpool_bytes name)
{
    size_t package_size = cpool_type_dimensions(name) > 0 ? 0 : cpool_class_name_package(name).size;

    add_class_name(out, cpool_bytes_slice(name, package_size ? package_size + 1 : 0, name.size));
}

void add_type(buffer *out, cpool_bytes type, spelling style)
{
    cpool_spell_type(INTO(out, style), type);
}

void add_parameters(buffer *out, cpool_bytes descriptor, spelling style)
{
    cpool_spell_parameters(INTO(out, style), descriptor);
}

void add_member(buffer *out, cpool_bytes owner, cpool_bytes name, cpool_bytes descriptor,
                spelling style)
{
    cpool_spell_member(INTO(out, style), owner, name, descriptor);
}
