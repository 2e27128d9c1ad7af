/* Names and descriptors as Java source spells them. Anything malformed is shown as it is. */
#ifndef CLASSFILE_SPELLING_H
#define CLASSFILE_SPELLING_H

#include <cpool/descriptor.h>
#include <cpool/error.h>

typedef enum spelled_piece {
    PIECE_OF_SYNTAX, /* ours, and plain ASCII */
    PIECE_OF_INPUT,
    PIECE_TO_DOT /* a class's name, whose slashes are to be written as dots */
} spelled_piece;

/* Where a spelling goes, piece by piece. */
typedef struct java_speller {
    void (*add)(void *out, cpool_bytes piece, spelled_piece kind);
    void *out;
    bool omits_java_lang;   /* "String" for the type java.lang.String */
    bool keeps_array_names; /* "[I" for the class int[], as in a JVM's messages */
} java_speller;

void cpool_spell_class(const java_speller *to, cpool_bytes name);
void cpool_spell_type(const java_speller *to, cpool_bytes type);
void cpool_spell_parameters(const java_speller *to, cpool_bytes descriptor);
void cpool_spell_member(const java_speller *to, cpool_bytes owner, cpool_bytes name,
                        cpool_bytes descriptor);

/* "java/util/Map$Entry" gives "Map$Entry". */
static inline cpool_bytes simple_name_of(cpool_bytes name)
{
    size_t package_size = cpool_class_name_package(name).size;

    return cpool_bytes_slice(name, package_size != 0 ? package_size + 1 : 0, name.size);
}

/* Part of a message, as in cpool_fail(..., "%s", cpool_dotted(name).text). */
typedef struct phrase {
    size_t size;
    char text[CPOOL_ERROR_MESSAGE_SIZE];
} phrase;

/* "lib.Api" */
phrase cpool_dotted(cpool_bytes name);

/* "void lib.Api.send(java.lang.String)" or "int lib.Api.size". An empty `owner` is left out. */
phrase cpool_spelled(cpool_bytes owner, cpool_bytes name, cpool_bytes descriptor);

#endif
