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

/* A search for every source of a value, where the two above look for the only one. */
typedef struct source_search {
    void (*visit)(void *context, int32_t pc);
    void *context;
    size_t *steps; /* Counts down. Searches that share it take linear time together. */
} source_search;

/*
 * Visits each instruction that may have pushed an operand, a checkcast included, and -1 for a
 * caught exception. False if the search is incomplete: the steps ran out, or the stack is unsound.
 */
bool cpool_operand_sources(code_graph *graph, unsigned pc, unsigned depth, source_search search);

/*
 * Visits each store that a local may have its value from, or an aload that saw that value since,
 * and -1 for the caller. False if the steps ran out, or the method has subroutines.
 */
bool cpool_local_stores(code_graph *graph, unsigned pc, unsigned local, source_search search);

#endif
