/*
 * How references move within one method, backwards and forwards. A source is the pc of the
 * instruction that pushed or stored a value, or one of the constants below. All questions about
 * one method take near linear time together: past that, the answers are coarser but still true.
 */
#ifndef IDENTITY_BODY_H
#define IDENTITY_BODY_H

#include "classfile/code/graph.h"
#include "identity/program.h"

enum {
    SOURCE_PARAMETER = 1 << 16, /* plus its local */
    SOURCE_VARIABLE = 2 << 16,  /* plus a local: all that it ever holds */
    SOURCE_CAUGHT = 3 << 16,
    SOURCE_UNKNOWN = 4 << 16
};

/* The instruction at `pc` takes the value of a source, as its operand at `depth`. */
typedef struct value_link {
    uint32_t source;
    uint16_t pc, depth;
} value_link;

typedef struct link_list {
    value_link *links;
    size_t count;
} link_list;

typedef struct body {
    const cpool_classfile *file;
    cpool_code code;
    unsigned parameter_slots; /* with the receiver */
    bool is_damaged;          /* not all of the code can be decoded */

    /* Private. */
    cpool_arena *arena;
    code_graph *graph;
    size_t operand_steps, local_steps;
    unsigned loop_start, loop_end; /* every jump backwards lies within these */
    link_list stores;              /* by local */
    link_list users;               /* by source */
    int32_t *lines;
} body;

/* Made on the first call, in the arena. */
body *body_of(program_member *method, cpool_arena *arena);

static inline cpool_instruction body_at(const body *code, unsigned pc)
{
    return cpool_instruction_at(code->code.bytecode, pc);
}

typedef void source_visitor(void *context, unsigned source);

void visit_operand_sources(body *code, unsigned pc, unsigned depth, source_visitor *visit,
                           void *context);
void visit_load_sources(body *code, const cpool_instruction *load, source_visitor *visit,
                        void *context);
void visit_variable_sources(body *code, unsigned local, source_visitor *visit, void *context);

/* The one instruction that pushed an operand, seen through casts. Otherwise a nop. */
cpool_instruction only_source(body *code, unsigned pc, unsigned depth);

/* The same, and through locals that are set once. */
cpool_instruction first_source(body *code, unsigned pc, unsigned depth);

/* The loads, stores, casts, calls and returns that take a source's value. */
link_list users_of(body *code, unsigned source);

/* Whether code that lies after `pc` may run before it. */
bool is_in_loop(const body *code, unsigned pc);

int32_t line_at(body *code, unsigned pc);

#endif
