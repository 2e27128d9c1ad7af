/* The graph's searches under a budget, with a table of stores to fall back on. */
#include "identity/body.h"

#include "support/memory.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

enum {
    STEPS_PER_BYTE = 64,
    LEAST_STEPS = 4096,
    MOST_COPIES = 8
};

typedef struct link_builder {
    value_link *links;
    size_t count, capacity;
    value_link next;
} link_builder;

static void add_link(void *context, unsigned source)
{
    link_builder *builder = context;

    builder->next.source = source;
    ARRAY_PUSH(builder->links, builder->count, builder->capacity, builder->next);
}

static int compare_links(const void *left, const void *right)
{
    const value_link *a = left, *b = right;

    if (a->source != b->source)
        return a->source < b->source ? -1 : 1;
    return a->pc != b->pc ? a->pc - b->pc : a->depth - b->depth;
}

static link_list finish_links(link_builder *builder, cpool_arena *arena)
{
    size_t size = builder->count * sizeof(value_link);
    link_list list = {must_exist(cpool_arena_allocate(arena, size)), builder->count};

    if (size > 0)
        qsort(memcpy(list.links, builder->links, size), list.count, sizeof(value_link),
              compare_links);
    free(builder->links);
    return list;
}

static size_t count_links_below(link_list list, unsigned source)
{
    size_t low = 0, high = list.count;

    while (low < high) {
        size_t middle = (low + high) / 2;

        if (list.links[middle].source < source)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static link_list links_of(link_list list, unsigned source)
{
    size_t start = count_links_below(list, source);

    return (link_list){list.links + start, count_links_below(list, source + 1) - start};
}

static void note_jump(body *code, unsigned from, int32_t to)
{
    if (to < 0 || (unsigned)to > from)
        return;
    if ((unsigned)to < code->loop_start)
        code->loop_start = (unsigned)to;
    if (from > code->loop_end)
        code->loop_end = from;
}

static void survey(body *code)
{
    cpool_bytes bytes = code->code.bytecode;
    link_builder stores = {0};
    cpool_instruction at;
    size_t pc = 0;

    code->loop_start = UINT16_MAX;
    for (; cpool_instruction_decode(bytes, pc, &at); pc += at.size) {
        stores.next.pc = (uint16_t)pc;
        if (opcode_is_in(at.opcode, CPOOL_OP_ISTORE, CPOOL_OP_ASTORE_3) ||
            at.opcode == CPOOL_OP_IINC)
            add_link(&stores, at.local);
        if (at.opcode == CPOOL_OP_RET)
            note_jump(code, UINT16_MAX, 0);
        for (size_t i = 0; has_target(at.format) && i < successor_count(&at); i++)
            note_jump(code, at.pc, cpool_successor(bytes, &at, i));
    }
    for (size_t i = 0; i < code->code.handler_count; i++) {
        cpool_handler handler = cpool_code_handler(&code->code, i);

        note_jump(code, handler.end_pc - 1U, handler.handler_pc);
    }
    code->is_damaged = pc == 0 || pc < bytes.size;
    code->stores = finish_links(&stores, code->arena);
}

body *body_of(program_member *method, cpool_arena *arena)
{
    if (method->body)
        return method->body;
    body *code = must_exist(cpool_arena_array(arena, 1, sizeof *code));

    code->file = method->owner->file;
    code->arena = arena;
    code->parameter_slots = cpool_descriptor_parameter_slots(descriptor_of(method)) +
                            !has_flag(method, CPOOL_ACC_STATIC);
    cpool_member_code(code->file, method->info, &code->code);
    code->graph = must_exist(cpool_graph_new(code->file, &code->code, arena));
    code->operand_steps = code->local_steps =
        LEAST_STEPS + STEPS_PER_BYTE * code->code.bytecode.size;
    survey(code);
    return method->body = code;
}

/* Turns the graph's pcs into sources. */
typedef struct relay {
    source_visitor *visit;
    void *context;
    unsigned outside;
    bool has_visited;
} relay;

static void pass_on(void *context, int32_t pc)
{
    relay *to = context;

    to->has_visited = true;
    to->visit(to->context, pc < 0 ? to->outside : (unsigned)pc);
}

void visit_operand_sources(body *code, unsigned pc, unsigned depth, source_visitor *visit,
                           void *context)
{
    relay to = {visit, context, .outside = SOURCE_CAUGHT};
    source_search search = {pass_on, &to, &code->operand_steps};

    if (!cpool_operand_sources(code->graph, pc, depth, search) || !to.has_visited ||
        code->is_damaged)
        visit(context, SOURCE_UNKNOWN);
}

static size_t count_writers(const body *code, unsigned local)
{
    return links_of(code->stores, local).count + (local < code->parameter_slots);
}

void visit_load_sources(body *code, const cpool_instruction *load, source_visitor *visit,
                        void *context)
{
    relay to = {visit, context, .outside = SOURCE_PARAMETER + load->local};
    source_search search = {pass_on, &to, &code->local_steps};

    if (count_writers(code, load->local) <= 1 ||
        !cpool_local_stores(code->graph, load->pc, load->local, search) || !to.has_visited)
        visit(context, SOURCE_VARIABLE + load->local);
}

void visit_variable_sources(body *code, unsigned local, source_visitor *visit, void *context)
{
    link_list stores = links_of(code->stores, local);

    if (local < code->parameter_slots || stores.count == 0)
        visit(context, SOURCE_PARAMETER + local);
    for (size_t i = 0; i < stores.count; i++)
        visit(context, stores.links[i].pc);
}

static void keep_if_alone(void *context, unsigned source)
{
    int64_t *only = context;

    *only = *only < 0 || *only == source ? source : SOURCE_UNKNOWN;
}

cpool_instruction only_source(body *code, unsigned pc, unsigned depth)
{
    for (unsigned casts = 0; casts < MOST_COPIES; casts++, depth = 0) {
        int64_t only = -1;

        visit_operand_sources(code, pc, depth, keep_if_alone, &only);
        pc = (unsigned)only;
        if (body_at(code, pc).opcode != CPOOL_OP_CHECKCAST)
            return body_at(code, pc);
    }
    return (cpool_instruction){0};
}

cpool_instruction first_source(body *code, unsigned pc, unsigned depth)
{
    cpool_instruction source = only_source(code, pc, depth);

    for (unsigned copies = 0; copies < MOST_COPIES; copies++) {
        if (!opcode_is_in(source.opcode, CPOOL_OP_ILOAD, CPOOL_OP_ALOAD_3) ||
            source.local < code->parameter_slots || count_writers(code, source.local) != 1)
            break;
        source = only_source(code, links_of(code->stores, source.local).links[0].pc, 0);
    }
    return source;
}

/* How many operands, from the top, an instruction may keep or hand on. */
static unsigned count_taken(const body *code, const cpool_instruction *at)
{
    switch (plain_opcode(at->opcode)) {
    case CPOOL_OP_ASTORE:
    case CPOOL_OP_AASTORE:
    case CPOOL_OP_ARETURN:
    case CPOOL_OP_CHECKCAST:
    case CPOOL_OP_PUTFIELD:
    case CPOOL_OP_PUTSTATIC:
        return 1;
    default:
        if (!opcode_is_in(at->opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKEDYNAMIC))
            return 0;
        unsigned count = cpool_stack_effect(code->file, at).pops;
        return count <= CPOOL_MAX_PARAMETER_SLOTS ? count : CPOOL_MAX_PARAMETER_SLOTS;
    }
}

link_list users_of(body *code, unsigned source)
{
    link_builder users = {0};
    cpool_instruction at;

    if (code->users.links)
        return links_of(code->users, source);
    for (size_t pc = 0; cpool_instruction_decode(code->code.bytecode, pc, &at); pc += at.size) {
        users.next = (value_link){.pc = (uint16_t)pc};
        if (plain_opcode(at.opcode) == CPOOL_OP_ALOAD)
            visit_load_sources(code, &at, add_link, &users);
        for (unsigned count = count_taken(code, &at); users.next.depth < count; users.next.depth++)
            visit_operand_sources(code, at.pc, users.next.depth, add_link, &users);
    }
    code->users = finish_links(&users, code->arena);
    return links_of(code->users, source);
}

bool is_in_loop(const body *code, unsigned pc)
{
    return pc >= code->loop_start && pc <= code->loop_end;
}

int32_t line_at(body *code, unsigned pc)
{
    size_t size = code->code.bytecode.size;

    if (!code->lines) {
        code->lines = must_exist(cpool_arena_array(code->arena, size, sizeof *code->lines));
        cpool_code_lines(code->file, &code->code, code->lines);
    }
    return pc < size ? code->lines[pc] : CPOOL_NO_LINE;
}
