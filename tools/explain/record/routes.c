/* Following an operand back, through locals and parameters, to the instruction that produced it. */
#include "explain/record/recorder.h"
#include "support/memory.h"

enum {
    MOST_COPIES = 8, /* a = b = c ... */
    MOST_CALLERS = 8
};

static operand_source find_operand_source(recorder *self, const vm_method *method, unsigned pc,
                                          unsigned depth)
{
    cpool_instruction source;

    for (int copies = 0;
         copies < MOST_COPIES && cpool_operand_source(vm_graph_of(method), pc, depth, &source);
         copies++) {
        if (plain_opcode(source.opcode) != CPOOL_OP_ALOAD)
            return (operand_source){true, location_state_at(self, method, source.pc), -1};
        local_sources stores =
            cpool_local_sources(vm_graph_of(method), source.pc, source.local, ALL_PATHS);
        if (stores.only_store < 0)
            return (operand_source){true, NULL, stores.kinds == FROM_CALLER ? source.local : -1};
        pc = (unsigned)stores.only_store;
        depth = 0;
    }
    return (operand_source){true, NULL, -1};
}

static operand_source operand_source_of(recorder *self, location_state *user, unsigned depth)
{
    user->operand_sources = must_grow_zeroed(user->operand_sources, &user->operand_source_capacity,
                                             (size_t)depth + 1, sizeof *user->operand_sources);
    if (!user->operand_sources[depth].is_known)
        user->operand_sources[depth] =
            find_operand_source(self, user->location.method, user->location.instruction.pc, depth);
    return user->operand_sources[depth];
}

/* In a loop, the instruction may have produced another string since. Then the route is lost. */
route route_from(const location_state *source, const string_facts *string)
{
    if (!source)
        return (route){ROUTE_UNKNOWN, NULL, NULL};
    const location *at = &source->location;

    if (plain_opcode(at->instruction.opcode) == CPOOL_OP_LDC) {
        if (cpool_pool_string(at->method->owner->loaded, at->instruction.constant) ==
            string->string)
            return (route){ROUTE_LITERAL, at, NULL};
    } else if (at->instruction.opcode == CPOOL_OP_NEW ||
               (string->origin == ORIGIN_CONCAT && string->made_at == at)) {
        return (route){ROUTE_MADE, at, NULL};
    } else if (source->last_id == string->id) {
        return source->last_route;
    }
    return (route){ROUTE_UNKNOWN, NULL, NULL};
}

const location_state *source_of_operand(recorder *self, unsigned depth)
{
    const vm_method *callee = NULL;
    frame_view frame;

    for (size_t outward = 0; outward < MOST_CALLERS; outward++) {
        if (!vm_frame_at(self->machine, outward, &frame) || !is_program_method(frame.method))
            break;
        location_state *user = location_state_at(self, frame.method, frame.pc);
        if (callee && !cpool_bytes_equal(called_at(&user->location).name, callee->name))
            break;
        operand_source found = operand_source_of(self, user, depth);
        if (found.source)
            return found.source;
        callee = frame.method;
        if (found.parameter < 0 || (unsigned)found.parameter >= callee->argument_slots)
            break;
        depth = callee->argument_slots - 1U - (unsigned)found.parameter;
    }
    return NULL;
}
