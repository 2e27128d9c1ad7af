/* The predecessors of each instruction, and two searches through them. */
#include "classfile/code/graph.h"

#include "classfile/code/worklist.h"

/* The instructions from `start` up to `end` can run just before. Only a handler's has several. */
typedef struct edge {
    uint16_t start, end;
    bool is_throw;
    const struct edge *next;
} edge;

typedef struct graph_node {
    const edge *edges;
    unsigned depth; /* Of the operand that the current search follows. */
    bool is_instruction;
} graph_node;

struct code_graph {
    const cpool_classfile *file;
    cpool_bytes code;
    bool has_subroutines;
    graph_node nodes[]; /* By pc. */
};

static bool add_edge(code_graph *graph, edge from, int32_t to, cpool_arena *arena)
{
    if (to < 0 || (size_t)to >= graph->code.size || from.end > graph->code.size)
        return true;
    edge *added = cpool_arena_allocate(arena, sizeof *added);
    if (!added)
        return false;
    *added = from;
    added->next = graph->nodes[to].edges;
    graph->nodes[to].edges = added;
    return true;
}

code_graph *cpool_graph_new(const cpool_classfile *file, const cpool_code *code, cpool_arena *arena)
{
    cpool_bytes bytes = code->bytecode;
    code_graph *graph =
        cpool_arena_array(arena, 1, sizeof *graph + bytes.size * sizeof(graph_node));
    cpool_instruction at;
    bool ok = true;

    if (!graph)
        return NULL;
    graph->file = file;
    graph->code = bytes;
    for (size_t pc = 0; cpool_instruction_decode(bytes, pc, &at); pc += at.size) {
        edge from = {(uint16_t)pc, (uint16_t)(pc + 1), .is_throw = false};

        graph->nodes[pc].is_instruction = true;
        graph->has_subroutines |= at.opcode == CPOOL_OP_RET;
        for (size_t i = 0; ok && i < successor_count(&at); i++)
            ok = add_edge(graph, from, cpool_successor(bytes, &at, i), arena);
    }
    for (size_t i = 0; ok && i < code->handler_count; i++) {
        cpool_handler handler = cpool_code_handler(code, i);
        edge from = {handler.start_pc, handler.end_pc, .is_throw = true};

        ok = add_edge(graph, from, handler.handler_pc, arena);
    }
    return ok ? graph : NULL;
}

/* Where an operand lay before an instruction; false if the instruction made it. */
static bool trace_back(const code_graph *graph, const cpool_instruction *at, unsigned *depth)
{
    stack_effect effect = cpool_stack_effect(graph->file, at);

    if (*depth >= effect.pushes)
        *depth = *depth - effect.pushes + effect.pops;
    else if (opcode_is_in(at->opcode, CPOOL_OP_DUP, CPOOL_OP_DUP2_X2))
        *depth %= effect.pops;
    else if (at->opcode == CPOOL_OP_SWAP)
        *depth = 1 - *depth;
    else
        return at->opcode == CPOOL_OP_CHECKCAST;
    return true;
}

/* How the instruction at `pc` writes a local, or 0. */
static unsigned store_kind(const code_graph *graph, unsigned pc, unsigned local)
{
    cpool_instruction at = cpool_instruction_at(graph->code, pc);
    cpool_opcode opcode = plain_opcode(at.opcode);

    if (!opcode_is_in(opcode, CPOOL_OP_ISTORE, CPOOL_OP_ASTORE) ||
        local - at.local >= cpool_opcode_describe(opcode)->pops)
        return 0;
    return opcode == CPOOL_OP_ASTORE ? FROM_ASTORE : FROM_OTHER_STORE;
}

local_sources cpool_local_sources(code_graph *graph, unsigned pc, unsigned local, path_choice paths)
{
    local_sources found = {0, -1};
    worklist list;

    cpool_worklist_start(&list, graph->code.size, (int32_t)pc);
    while (cpool_worklist_take(&list, &pc)) {
        if (pc == 0)
            found = (local_sources){found.kinds | FROM_CALLER, -1};
        for (const edge *way = graph->nodes[pc].edges; way; way = way->next) {
            if (paths == FORWARD_PATHS && (way->is_throw || way->start >= pc))
                continue;
            unsigned kind = way->is_throw ? 0 : store_kind(graph, way->start, local);
            bool is_only = found.kinds == 0 || found.only_store == way->start;

            if (kind != 0)
                found = (local_sources){found.kinds | kind, is_only ? way->start : -1};
            for (int32_t from = way->start; kind == 0 && from < way->end; from++)
                if (graph->nodes[from].is_instruction && cpool_worklist_see(&list, from))
                    cpool_worklist_add(&list, from);
        }
    }
    found.kinds |= graph->has_subroutines ? FROM_SUBROUTINE : 0;
    return found;
}

static bool take_step(source_search search)
{
    if (*search.steps == 0)
        return false;
    --*search.steps;
    return true;
}

static bool trace_operand(code_graph *graph, unsigned pc, unsigned depth, source_search search,
                          bool stops_at_casts)
{
    worklist list;

    if (pc >= graph->code.size)
        return false;
    graph->nodes[pc].depth = depth;
    cpool_worklist_start(&list, graph->code.size, (int32_t)pc);
    while (cpool_worklist_take(&list, &pc)) {
        for (const edge *way = graph->nodes[pc].edges; way; way = way->next) {
            cpool_instruction before = cpool_instruction_at(graph->code, way->start);

            depth = graph->nodes[pc].depth;
            if (!take_step(search) ||
                (!way->is_throw && plain_opcode(before.opcode) == CPOOL_OP_JSR))
                return false;
            if (way->is_throw) {
                search.visit(search.context, -1);
            } else if ((stops_at_casts && before.opcode == CPOOL_OP_CHECKCAST && depth == 0) ||
                       !trace_back(graph, &before, &depth)) {
                search.visit(search.context, way->start);
            } else if (cpool_worklist_see(&list, way->start)) {
                graph->nodes[way->start].depth = depth;
                cpool_worklist_add(&list, way->start);
            } else if (graph->nodes[way->start].depth != depth) {
                return false;
            }
        }
    }
    return true;
}

bool cpool_operand_sources(code_graph *graph, unsigned pc, unsigned depth, source_search search)
{
    return trace_operand(graph, pc, depth, search, true);
}

typedef struct only_source {
    int32_t pc; /* -1 while there is none, and once there is a second. */
    size_t steps;
} only_source;

static void note_only_source(void *context, int32_t pc)
{
    only_source *only = context;
    bool is_rival = pc < 0 || (only->pc >= 0 && only->pc != pc);

    only->pc = is_rival ? -1 : pc;
    if (is_rival)
        only->steps = 0;
}

bool cpool_operand_source(code_graph *graph, unsigned pc, unsigned depth, cpool_instruction *source)
{
    only_source only = {-1, SIZE_MAX};
    source_search search = {note_only_source, &only, &only.steps};

    if (!trace_operand(graph, pc, depth, search, false) || only.pc < 0)
        return false;
    *source = cpool_instruction_at(graph->code, (unsigned)only.pc);
    return true;
}

static bool shows_local(const code_graph *graph, unsigned pc, unsigned local)
{
    cpool_instruction at = cpool_instruction_at(graph->code, pc);

    return plain_opcode(at.opcode) == CPOOL_OP_ALOAD ? at.local == local
                                                     : store_kind(graph, pc, local) != 0;
}

bool cpool_local_stores(code_graph *graph, unsigned pc, unsigned local, source_search search)
{
    worklist list;

    if (graph->has_subroutines)
        return false;
    cpool_worklist_start(&list, graph->code.size, (int32_t)pc);
    while (cpool_worklist_take(&list, &pc)) {
        if (pc == 0)
            search.visit(search.context, -1);
        for (const edge *way = graph->nodes[pc].edges; way; way = way->next) {
            for (int32_t from = way->start; from < way->end; from++) {
                if (!take_step(search))
                    return false;
                if (!way->is_throw && shows_local(graph, way->start, local))
                    search.visit(search.context, from);
                else if (graph->nodes[from].is_instruction && cpool_worklist_see(&list, from))
                    cpool_worklist_add(&list, from);
            }
        }
    }
    return true;
}
