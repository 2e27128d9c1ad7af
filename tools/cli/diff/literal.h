/* The value that an instruction pushes or a field holds, if it is a constant. */
#ifndef CLI_DIFF_LITERAL_H
#define CLI_DIFF_LITERAL_H

#include "support/json.h"
#include <cpool/attributes.h>
#include <cpool/bytecode.h>

typedef struct literal {
    cpool_tag tag;   /* STRING, INTEGER, LONG, FLOAT or DOUBLE; NONE if it is no constant */
    char type;       /* the first letter of a descriptor: an INTEGER may be a 'C' or a 'Z' */
    int64_t integer; /* or a long */
    double real;
    cpool_bytes text;
} literal;

literal literal_in_pool(const cpool_classfile *file, unsigned index);
literal literal_pushed_by(const cpool_classfile *file, const cpool_instruction *at);
literal literal_of_field(const cpool_classfile *file, const cpool_member *field);

/* The type is not compared. NaN equals itself, and 0.0 is not -0.0. */
bool literals_equal(const literal *left, const literal *right);

/* What a concatenation makes of it, in modified UTF-8. */
void add_literal_text(buffer *out, const literal *value);

/* As in source, and safe for a terminal. */
void add_literal(buffer *out, const literal *value);
void json_literal(json *writer, const char *key, const literal *value);

#endif
