/* The library's spellings, escaped into a buffer. */
#include "support/spelling.h"

#include "classfile/base/text.h"
#include "classfile/spelling.h"
#include "support/escape.h"

#include <cpool/descriptor.h>

#define INTO(out, style) (&(java_speller){add_piece, (out), (style) == SPELL_SHORT, false})

static void add_piece(void *target, cpool_bytes piece, spelled_piece kind)
{
    buffer *out = target;
    size_t start = out->size;

    if (kind == PIECE_OF_SYNTAX)
        buffer_add_bytes(out, piece);
    else
        add_escaped(out, from_mutf8(piece));
    if (kind == PIECE_TO_DOT && out->size > start)
        cpool_replace_all(out->data + start, out->size - start, '/', '.');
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
