/* Where an operand or a local came from, found by walking a method's control flow backwards. */
#ifndef CLASSFILE_CODE_GRAPH_H
#define CLASSFILE_CODE_GRAPH_H

#include "classfile/code/instruction.h"

/* For one thread at a time. It borrows the class file and lives in the arena. */
typedef struct code_graph code_graph;

/* NULL if memory runs out. */
code_graph *cpool_graph_new(const cpool_classfile *file, const cpool_code *code,
                            cpool_arena *arena);

/*
 * The instruction that pushed an operand of the one at `pc`; `depth` counts slots from the top of
 * the stack, from 0. It sees through dup and checkcast. False if paths with different sources meet.
 */
bool cpool_operand_source(code_graph *graph, unsigned pc, unsigned depth,
                          cpool_instruction *source);

/* What may have been the last to write a local. */
enum {
    FROM_CALLER = 1, /* Nothing in the method: it is a parameter, or unset. */
    FROM_ASTORE = 2,
    FROM_OTHER_STORE = 4,
    FROM_SUBROUTINE = 8 /* Unknown, since the graph has no edges for `ret`. */
};

typedef struct local_sources {
    unsigned kinds;
    int32_t only_store; /* Its pc, if one store is the only source; otherwise -1. */
} local_sources;

typedef enum path_choice {
    ALL_PATHS,
    FORWARD_PATHS /* Without loops and exceptions. */
} path_choice;

local_sources cpool_local_sources(code_graph *graph, unsigned pc, unsigned local,
                                  path_choice paths);

#endif
