/* The pieces of a string concatenation by StringConcatFactory. */
#ifndef CLASSFILE_CODE_RECIPE_H
#define CLASSFILE_CODE_RECIPE_H

#include <cpool/classfile.h>

/* What is left of a concatenation. In one that is well formed, all three end together. */
typedef struct recipe {
    const cpool_classfile *file;
    cpool_bytes text; /* Absent for makeConcat, which joins its operands and no more. */
    cpool_bytes operands;
    cpool_indexes constants;
} recipe;

typedef struct recipe_piece {
    enum {
        PIECE_TEXT,
        PIECE_OPERAND,
        PIECE_CONSTANT
    } kind;
    cpool_bytes text; /* An operand's is its type. Absent if there is no such operand or String. */
} recipe_piece;

/* False unless the constant is a call site that concatenates. */
bool cpool_recipe_open(recipe *rest, const cpool_classfile *file, unsigned call_site);
bool cpool_recipe_next(recipe *rest, recipe_piece *piece);

#endif
