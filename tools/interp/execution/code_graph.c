/* Questions about a linked method that are answered by walking its control flow backwards. */
#include "interp/execution/code_graph.h"

typedef struct edge {
    uint16_t from; /* the pc of an instruction that can run just before */
    bool is_throw;
    const struct edge *next;
} edge;

typedef struct {
    const edge *edges;
    uint32_t search; /* the latest that came here */
    unsigned depth;  /* of the operand that it follows */
} node;

typedef struct code_graph {
    node *nodes; /* by pc */
    uint16_t *pending;
    size_t pending_count;
    uint32_t search;
    bool has_subroutines;
} code_graph;

static void add_edge(vm *machine, code_graph *graph, size_t from, size_t to, bool is_throw)
{
    edge *added = machine_allocate(machine, 1, sizeof *added);
    *added = (edge){(uint16_t)from, is_throw, graph->nodes[to].edges};
    graph->nodes[to].edges = added;
}

static void add_edges_from(const vm_method *method, const cpool_instruction *at)
{
    vm *machine = method->owner->machine;
    cpool_bytes code = method->code.bytecode;

    method->graph->has_subroutines |= at->opcode == CPOOL_OP_RET;
    if (falls_through(at->opcode) && at->pc + at->size < code.size)
        add_edge(machine, method->graph, at->pc, at->pc + at->size, false);
    if (has_target(at->format))
        add_edge(machine, method->graph, at->pc, (size_t)at->target, false);
    for (size_t i = 0; i < at->case_count; i++) {
        size_t target = (size_t)cpool_instruction_case(code, at, i).target;
        add_edge(machine, method->graph, at->pc, target, false);
    }
}

/*
 * Starts a search at `pc`. A handler has one edge, from the start of its range: javac never lets a
 * local that is in scope there go out of scope within the range.
 */
static code_graph *begin_search(const vm_method *method, unsigned pc, unsigned depth)
{
    vm *machine = method->owner->machine;
    cpool_bytes code = method->code.bytecode;
    code_graph *graph = method->graph;

    if (!graph) {
        graph = ((vm_method *)method)->graph = machine_allocate(machine, 1, sizeof *graph);
        graph->nodes = machine_allocate(machine, code.size, sizeof *graph->nodes);
        graph->pending = machine_allocate(machine, code.size, sizeof *graph->pending);
        cpool_instruction at;
        for (size_t from = 0; cpool_instruction_decode(code, from, &at); from += at.size)
            add_edges_from(method, &at);
        for (size_t i = 0; i < method->code.handler_count; i++) {
            const handler *entry = &method->handlers[i];
            add_edge(machine, graph, entry->start_pc, entry->target->pc, true);
        }
    }
    graph->nodes[pc].search = ++graph->search;
    graph->nodes[pc].depth = depth;
    graph->pending[0] = (uint16_t)pc;
    graph->pending_count = 1;
    return graph;
}

/* False if the search has been there with another depth. */
static bool visit(code_graph *graph, unsigned pc, unsigned depth)
{
    node *place = &graph->nodes[pc];

    if (place->search == graph->search)
        return place->depth == depth;
    place->search = graph->search;
    place->depth = depth;
    graph->pending[graph->pending_count++] = (uint16_t)pc;
    return true;
}

/* Where an operand lay before an instruction; false if the instruction made it. */
static bool trace_back(const vm_method *method, const cpool_instruction *at, unsigned *depth)
{
    stack_effect effect = stack_effect_of(&method->owner->loaded->file, at);

    if (*depth >= effect.pushes)
        *depth = *depth - effect.pushes + effect.pops;
    else if (at->opcode >= CPOOL_OP_DUP && at->opcode <= CPOOL_OP_DUP2_X2)
        *depth %= effect.pops;
    else if (at->opcode == CPOOL_OP_SWAP)
        *depth = 1 - *depth;
    else
        return at->opcode == CPOOL_OP_CHECKCAST;
    return true;
}

bool vm_operand_source(const vm_method *method, unsigned pc, unsigned depth,
                       cpool_instruction *source)
{
    if (pc >= method->code.bytecode.size)
        return false;
    code_graph *graph = begin_search(method, pc, depth);
    bool is_found = false;

    while (graph->pending_count > 0) {
        const node *place = &graph->nodes[graph->pending[--graph->pending_count]];
        for (const edge *way = place->edges; way; way = way->next) {
            cpool_instruction before = bytecode_of(method, way->from);
            unsigned earlier = place->depth;
            if (way->is_throw)
                return false;
            if (trace_back(method, &before, &earlier)) {
                if (!visit(graph, before.pc, earlier))
                    return false;
            } else if (is_found && source->pc != before.pc) {
                return false;
            } else {
                *source = before;
                is_found = true;
            }
        }
    }
    return is_found;
}

/* The tag that an instruction leaves in a local, or TAG_NONE if it does not touch it. */
static slot_tag tag_stored(const cpool_instruction *at, unsigned local)
{
    static const slot_tag tags[] = {TAG_INT, TAG_LONG, TAG_FLOAT, TAG_DOUBLE, TAG_REFERENCE};
    cpool_opcode opcode = plain_opcode(at->opcode);

    if (opcode < CPOOL_OP_ISTORE || opcode > CPOOL_OP_ASTORE)
        return TAG_NONE;
    slot_tag tag = tags[opcode - CPOOL_OP_ISTORE];
    if (at->local == local)
        return tag;
    return tag_is_wide(tag) && at->local + 1U == local ? TAG_SECOND_HALF : TAG_NONE;
}

/* A bit for each tag that the local may have at `pc`; TAG_NONE if it may never have been stored. */
static unsigned tags_reaching(const vm_method *method, unsigned pc, unsigned local,
                              bool follows_loops)
{
    code_graph *graph = begin_search(method, pc, 0);
    unsigned tags = 0;

    while (graph->pending_count > 0) {
        unsigned place = graph->pending[--graph->pending_count];
        if (place == 0)
            tags |= 1U << TAG_NONE;
        for (const edge *way = graph->nodes[place].edges; way; way = way->next) {
            if (way->from >= place && !follows_loops)
                continue;
            cpool_instruction before = bytecode_of(method, way->from);
            slot_tag tag = way->is_throw ? TAG_NONE : tag_stored(&before, local);
            if (tag == TAG_NONE)
                visit(graph, before.pc, 0);
            else
                tags |= 1U << tag;
        }
    }
    return tags;
}

bool local_is_out_of_scope(const vm_method *method, unsigned pc, unsigned local)
{
    unsigned allowed = 1U << TAG_REFERENCE | (local < method->argument_slots ? 1U << TAG_NONE : 0);
    unsigned tags = tags_reaching(method, pc, local, true);

    /* The graph has no edges for `ret`, so with one it proves nothing. */
    return (tags & ~allowed) != 0 && !method->graph->has_subroutines;
}

bool local_may_be_written(const vm_method *method, unsigned pc, unsigned local)
{
    return (tags_reaching(method, pc, local, false) & ~(1U << TAG_NONE)) != 0;
}
