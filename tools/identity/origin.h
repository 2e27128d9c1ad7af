/* Where a string or a box starts out, and what is known of the JDK's part in that. */
#ifndef IDENTITY_ORIGIN_H
#define IDENTITY_ORIGIN_H

#include "identity/body.h"

/* Bits, so that they make sets. */
typedef enum origin_kind {
    KIND_OPEN = 1,    /* any object */
    KIND_FRESH = 2,   /* a new one, but see `texts` */
    KIND_BOXED = 4,   /* a new box or a cached one, by its value */
    KIND_LITERAL = 8, /* held by its class, so its text never leaves the StringTable */
    KIND_INTERN = 16, /* from intern() */
    KIND_CACHED = 32, /* the one box for its value */
    KIND_NULL = 64,
    KIND_OTHER = 128 /* neither a string nor a box */
} origin_kind;

enum {
    KIND_COUNT = 8,
    CANONICAL_KINDS = KIND_LITERAL | KIND_INTERN | KIND_CACHED
};

/* Texts for which some JDKs return a literal from a method that otherwise makes a new string. */
enum {
    TEXT_EMPTY = 1,
    TEXT_LEAST_NUMBER = 2,
    ANY_TEXT = TEXT_EMPTY | TEXT_LEAST_NUMBER
};

typedef struct origin {
    origin_kind kind;
    unsigned texts;         /* those that it may be the literal of */
    program_member *member; /* the method that it is in, or a field */
    unsigned source;        /* within a method */
    const char *doubt;      /* why it is open, as words that can follow "which"; or NULL */
    cpool_bytes literal;    /* its text, if that is known */
    bool is_input;
    bool has_number;
    int64_t number; /* the value of a box */
} origin;

/* Sets `literal` and `texts`. */
origin literal_origin(cpool_bytes text);

bool is_box_class(cpool_bytes name);

/* What a call into the JDK returns, or one of its fields holds. Its kind is 0 if that is unknown.
 */
origin library_origin(body *code, const cpool_instruction *at);

/* What a call into the JDK does with a string or a box that it is given. */
typedef enum library_effect {
    EFFECT_UNKNOWN,
    EFFECT_READS,
    EFFECT_RETURNS,    /* just that object */
    EFFECT_MAY_RETURN, /* that object or another */
    EFFECT_INTERNS
} library_effect;

library_effect library_effect_on(body *code, const cpool_instruction *call, unsigned depth);

/* The member that an instruction names; all absent if there is none. */
cpool_member_ref member_at(const body *code, const cpool_instruction *at);

bool is_builder_call(const body *code, const cpool_instruction *at, const char *name);

#endif
