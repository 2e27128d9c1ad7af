/* Following an operand back, through locals and parameters, to the instruction that produced it. */
#include "explain/record/recorder.h"
#include "support/memory.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

/* What a local holds at some instruction: the pc of the one store that reaches it, or these. */
enum {
    NOT_REACHED = -1,
    PARAMETER = -2,
    SEVERAL = -3
};

enum {
    MOST_COPIES = 8, /* a = b = c ... */
    MOST_CALLERS = 8
};

typedef struct flow {
    const cpool_code *code;
    int32_t *stores; /* by pc */
    uint32_t *pending;
    size_t pending_count;
    size_t pending_capacity;
} flow;

static void flow_to(flow *search, int32_t pc, int32_t store)
{
    if (pc < 0 || (size_t)pc >= search->code->bytecode.size || search->stores[pc] == store ||
        search->stores[pc] == SEVERAL)
        return;
    search->stores[pc] = search->stores[pc] == NOT_REACHED ? store : SEVERAL;
    ARRAY_PUSH(search->pending, search->pending_count, search->pending_capacity, (uint32_t)pc);
}

static bool falls_through(const cpool_instruction *instruction)
{
    cpool_opcode opcode = instruction->opcode;

    return opcode != CPOOL_OP_GOTO && opcode != CPOOL_OP_GOTO_W && opcode != CPOOL_OP_ATHROW &&
           (opcode < CPOOL_OP_RET || opcode > CPOOL_OP_RETURN);
}

static void flow_past(flow *search, uint32_t pc, unsigned local)
{
    cpool_bytes bytecode = search->code->bytecode;
    int32_t store = search->stores[pc];
    cpool_instruction next;

    if (!cpool_instruction_decode(bytecode, pc, &next))
        return;
    for (size_t i = 0; i < search->code->handler_count; i++) {
        cpool_handler handler = cpool_code_handler(search->code, i);
        if (pc >= handler.start_pc && pc < handler.end_pc)
            flow_to(search, handler.handler_pc, store);
    }
    if (next.opcode >= CPOOL_OP_ISTORE && next.opcode <= CPOOL_OP_ASTORE_3 && next.local == local)
        store = (int32_t)pc;
    if (next.format >= CPOOL_FORMAT_BRANCH && next.format <= CPOOL_FORMAT_LOOKUP_SWITCH)
        flow_to(search, next.target, store);
    for (size_t i = 0; i < next.case_count; i++)
        flow_to(search, cpool_instruction_case(bytecode, &next, i).target, store);
    if (falls_through(&next))
        flow_to(search, (int32_t)(pc + next.size), store);
}

static int32_t reaching_store(const cpool_code *code, const cpool_instruction *load)
{
    flow search = {.code = code};

    search.stores = must_allocate_zeroed(code->bytecode.size, sizeof *search.stores);
    for (size_t pc = 0; pc < code->bytecode.size; pc++)
        search.stores[pc] = NOT_REACHED;
    flow_to(&search, 0, PARAMETER);
    while (search.pending_count > 0)
        flow_past(&search, search.pending[--search.pending_count], load->local);

    int32_t store = search.stores[load->pc];
    free(search.stores);
    free(search.pending);
    return store;
}

static bool loads_reference(cpool_opcode opcode)
{
    return opcode == CPOOL_OP_ALOAD || (opcode >= CPOOL_OP_ALOAD_0 && opcode <= CPOOL_OP_ALOAD_3);
}

static trail find_trail(recorder *self, const vm_method *method, unsigned pc, unsigned depth)
{
    cpool_instruction source;

    for (int copies = 0; copies < MOST_COPIES && vm_operand_source(method, pc, depth, &source);
         copies++) {
        if (!loads_reference(source.opcode))
            return (trail){true, site_at(self, method, source.pc), -1};
        int32_t store = reaching_store(&method->code, &source);
        if (store < 0)
            return (trail){true, NULL, store == PARAMETER ? source.local : -1};
        pc = (unsigned)store;
        depth = 0;
    }
    return (trail){true, NULL, -1};
}

static trail trail_of(recorder *self, site *user, unsigned depth)
{
    if (depth >= user->trail_count) {
        user->trails = must_reallocate(user->trails, (size_t)depth + 1, sizeof *user->trails);
        while (user->trail_count <= depth)
            user->trails[user->trail_count++] = (trail){0};
    }
    if (!user->trails[depth].is_known)
        user->trails[depth] =
            find_trail(self, user->place.method, user->place.instruction.pc, depth);
    return user->trails[depth];
}

/* In a loop, the instruction may have produced another string since. Then the route is lost. */
static route route_from(const site *source, const string_facts *string)
{
    const place *at = &source->place;

    if (is_ldc(at->instruction.opcode)) {
        if (vm_resolved_string(at->method->owner, at->instruction.constant) == string->string)
            return (route){ROUTE_LITERAL, at, NULL};
    } else if (at->instruction.opcode == CPOOL_OP_NEW ||
               (string->origin == ORIGIN_CONCAT && string->made_at == at)) {
        return (route){ROUTE_MADE, at, NULL};
    } else if (source->last_id == string->id) {
        return source->last_route;
    }
    return (route){ROUTE_UNKNOWN, NULL, NULL};
}

static unsigned argument_slots(const vm_method *method)
{
    return cpool_descriptor_parameter_slots(method->descriptor) +
           !(method->access_flags & CPOOL_ACC_STATIC);
}

route route_of(recorder *self, unsigned depth, const string_facts *string)
{
    const vm_method *callee = NULL;
    frame_view frame;

    for (size_t outward = 0; outward < MOST_CALLERS; outward++) {
        if (!vm_frame_at(self->machine, outward, &frame) || !is_program_method(frame.method))
            break;
        site *user = site_at(self, frame.method, frame.pc);
        if (callee && !cpool_bytes_equal(called_at(&user->place).name, callee->name))
            break;
        trail found = trail_of(self, user, depth);
        if (found.source)
            return route_from(found.source, string);
        callee = frame.method;
        if (found.parameter < 0 || (unsigned)found.parameter >= argument_slots(callee))
            break;
        depth = argument_slots(callee) - 1 - (unsigned)found.parameter;
    }
    return (route){ROUTE_UNKNOWN, NULL, NULL};
}
