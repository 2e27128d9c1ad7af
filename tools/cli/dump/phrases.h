/* What a dump prints millions of times is spelled once, at the start. */
#ifndef CLI_DUMP_PHRASES_H
#define CLI_DUMP_PHRASES_H

#include "support/buffer.h"
#include <cpool/classfile.h>

enum {
    PHRASED_NUMBERS = 2048,
    ASCII_COUNT = 0x80
};

/* Copied as one word, whatever its size. */
typedef struct phrase {
    char text[7];
    uint8_t size;
} phrase;

/* How a form spells them. */
typedef struct phrase_rules {
    /* What follows an entry's index, and what stands between its operands if it has two. */
    void (*add_labels)(buffer *label, buffer *separator, cpool_tag tag);
    void (*add_literal)(buffer *out, cpool_bytes text);
} phrase_rules;

typedef struct tag_phrases {
    char label[64];
    char separator[32];
    size_t label_size;
    size_t separator_size; /* 0 unless there are two operands */
} tag_phrases;

/* Threads may share it. */
typedef struct phrasebook {
    phrase_rules rules;
    tag_phrases tags[CPOOL_TAG_PACKAGE + 1];
    phrase numbers[PHRASED_NUMBERS];
    phrase characters[ASCII_COUNT];
} phrasebook;

void phrasebook_fill(phrasebook *book, phrase_rules rules);

/* The start of an entry: its index, its label, and its operands if it has any. */
void phrase_entry(buffer *out, const phrasebook *book, const cpool_classfile *file, unsigned index);

static inline bool has_operands(cpool_tag tag)
{
    return tag > CPOOL_TAG_DOUBLE;
}

/* For text that is full of escapes, as Scala's signatures are. */
void phrase_literal(buffer *out, const phrasebook *book, cpool_bytes text);

#endif
