/* Most text needs no escapes and is printed several times, so each is examined only once. */
#ifndef CLI_DUMP_TEXTS_H
#define CLI_DUMP_TEXTS_H

#include <cpool/classfile.h>

enum {
    TEXT_PLAIN = 1,      /* printable ASCII, without quotes, apostrophes or backslashes */
    TEXT_USUAL_NAME = 2, /* ASCII identifiers, with slashes between them */

    TEXT_TRAITS_BEFORE = 3 /* the place of the tag, which `tags` has too */
};

/*
 * Comes between reading the pool and the body. Moves the class to a copy in which each Utf8
 * constant has its traits, and can go to buffer_add_padded.
 */
void examine_texts(cpool_classfile *file, cpool_arena *arena);

/* `text` is a whole Utf8 constant of such a class, or absent. */
static inline bool text_is(cpool_bytes text, unsigned trait)
{
    return text.data && (text.data[-TEXT_TRAITS_BEFORE] & trait);
}

#endif
