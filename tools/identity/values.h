/*
 * The origins of a value, followed back through locals, fields, parameters and results. Each value
 * is worked out once, as a fixed point, so recursion and loops cost no more than other code.
 */
#ifndef IDENTITY_VALUES_H
#define IDENTITY_VALUES_H

#include "identity/origin.h"

/* What a value may be. For an array, these are shifted left by TYPE_BITS for each dimension. */
enum {
    TYPE_STRING = 1,
    TYPE_BOX = 2,
    TYPE_ANY = 4, /* Object, or another supertype of those */
    TYPE_OTHER = 8,
    TYPE_BITS = 4
};

enum {
    MOST_ORIGINS = 8 /* beyond these, one of each further kind is kept */
};

typedef struct value_facts {
    unsigned types;
    unsigned kinds;
    unsigned lost_kinds; /* those of which `origins` lacks some */
    unsigned texts;      /* of the origins that are not fresh */
    bool has_travelled;  /* through a field, a parameter or a result */
    unsigned count;
    const origin *origins[MOST_ORIGINS + KIND_COUNT];
} value_facts;

/* Start with the first two. Without `classes`, whatever comes from outside a method is open. */
typedef struct value_solver {
    program *classes;
    cpool_arena *arena;
    name_map values;
    struct value *unexpanded, *changed;
} value_solver;

/* Of the operand at `depth` of the instruction at `pc`. They last as long as the arena. */
const value_facts *facts_of(value_solver *solver, program_member *method, unsigned pc,
                            unsigned depth);

#endif
