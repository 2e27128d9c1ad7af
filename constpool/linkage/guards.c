/*
 * Which errors a handler guards against: those it catches, unless it throws them on. It does that
 * if some path from it throws the very object, or if every path ends in a throw of whatever kind.
 */
#include "sites.h"

#include "../names.h"

#include <cpool/bytecode.h>
#include <stdlib.h>

#define NOT_WORKED_OUT ERROR_BIT(CPOOL_ERROR_NONE)

/* The errors that are instances of a class. */
static error_set instances_of(cpool_bytes name)
{
    error_set errors = 0;

    if (!cpool_strip_prefix(&name, "java/lang/"))
        return 0;
    if (cpool_bytes_is(name, "Error") || cpool_bytes_is(name, "Throwable"))
        return ALL_ERRORS & ~NOT_WORKED_OUT;
    if (!cpool_bytes_ends_with(name, "Error"))
        return 0;
    for (cpool_error_kind kind = CPOOL_ERROR_LINKAGE; kind <= CPOOL_ERROR_UNSATISFIED_LINK; kind++)
        for (cpool_error_kind above = kind; above; above = cpool_error_java_parent(above))
            if (cpool_bytes_is(name, cpool_error_java_name(above)))
                errors |= ERROR_BIT(kind);
    return errors;
}

/* A point on a path from the handler, and where the caught object is by then. */
typedef struct path_state {
    uint16_t pc;
    bool in_local;
    bool on_stack;
} path_state;

enum {
    STATES_AT_A_PC = 4
};

typedef struct handler_walk {
    const cpool_classfile *file;
    cpool_bytes code;
    cpool_handler handler;
    error_set caught;
    int local;     /* Where the handler first stores the object, or -1. */
    uint8_t *seen; /* A bit for each state at a pc. */
    path_state *waiting;
    size_t waiting_count;
    bool carries_on;
    bool throws;
    bool rethrows;
} handler_walk;

static void go_to(handler_walk *walk, int64_t pc, path_state state)
{
    uint8_t bit = (uint8_t)(1u << (state.in_local * 2 + state.on_stack));

    if (pc < 0 || (uint64_t)pc >= walk->code.size || (walk->seen[pc] & bit))
        return;
    if (pc >= walk->handler.start_pc && pc < walk->handler.end_pc && pc < walk->handler.handler_pc)
        walk->carries_on = true; /* A loop tries again. */
    walk->seen[pc] |= bit;
    state.pc = (uint16_t)pc;
    walk->waiting[walk->waiting_count++] = state;
}

static bool is_between(cpool_opcode opcode, cpool_opcode first, cpool_opcode last)
{
    return opcode >= first && opcode <= last;
}

/* Follows the caught object through a store, a load, a dup or a cast that it would pass. */
static path_state after(handler_walk *walk, const cpool_instruction *step, path_state state)
{
    cpool_opcode opcode = step->opcode;

    if (opcode == CPOOL_OP_ASTORE || is_between(opcode, CPOOL_OP_ASTORE_0, CPOOL_OP_ASTORE_3)) {
        if (state.on_stack && walk->local < 0)
            walk->local = step->local;
        if (step->local == walk->local)
            state.in_local = state.on_stack;
        state.on_stack = false;
    } else if (opcode == CPOOL_OP_ALOAD || is_between(opcode, CPOOL_OP_ALOAD_0, CPOOL_OP_ALOAD_3)) {
        state.on_stack = state.in_local && step->local == walk->local;
    } else if (opcode == CPOOL_OP_CHECKCAST) {
        cpool_bytes cast = cpool_constant_class_name(walk->file, step->constant);

        state.on_stack = state.on_stack && (instances_of(cast) & walk->caught) != 0;
    } else if (opcode != CPOOL_OP_DUP) {
        state.on_stack = false;
    }
    return state;
}

static void follow(handler_walk *walk, path_state state)
{
    cpool_instruction step;

    if (!cpool_instruction_decode(walk->code, state.pc, &step))
        return;
    if (step.opcode == CPOOL_OP_ATHROW) {
        walk->throws = true;
        walk->rethrows |= state.on_stack;
        return;
    }
    if (is_between(step.opcode, CPOOL_OP_IRETURN, CPOOL_OP_RETURN)) {
        walk->carries_on = true;
        return;
    }

    bool is_switch = step.opcode == CPOOL_OP_TABLESWITCH || step.opcode == CPOOL_OP_LOOKUPSWITCH;
    state = after(walk, &step, state);
    if (is_switch || step.format == CPOOL_FORMAT_BRANCH || step.format == CPOOL_FORMAT_WIDE_BRANCH)
        go_to(walk, step.target, state);
    for (size_t i = 0; i < step.case_count; i++)
        go_to(walk, cpool_instruction_case(walk->code, &step, i).target, state);
    if (!is_switch && step.opcode != CPOOL_OP_GOTO && step.opcode != CPOOL_OP_GOTO_W &&
        step.opcode != CPOOL_OP_RET)
        go_to(walk, (int64_t)step.pc + step.size, state);
}

static bool guards_of(const use_site *site, cpool_handler handler, error_set *guarded)
{
    handler_walk walk = {&site->method->owner->file, site->code.bytecode, handler, .local = -1};
    cpool_bytes name = cpool_constant_class_name(walk.file, handler.catch_type);

    /* Catching Throwable is a habit, and says nothing of a member that the author never doubted. */
    walk.caught = cpool_bytes_is(name, "java/lang/Throwable")
                      ? ERROR_BIT(CPOOL_ERROR_NO_CLASS_DEF_FOUND)
                      : instances_of(name);
    *guarded = 0;
    if (walk.caught == 0)
        return true;

    walk.seen = calloc(walk.code.size, 1);
    walk.waiting = malloc(walk.code.size * STATES_AT_A_PC * sizeof *walk.waiting);
    bool ok = walk.seen && walk.waiting;
    if (ok)
        go_to(&walk, handler.handler_pc, (path_state){.on_stack = true});
    while (walk.waiting_count > 0 && !walk.rethrows)
        follow(&walk, walk.waiting[--walk.waiting_count]);
    if (!walk.rethrows && (walk.carries_on || !walk.throws))
        *guarded = walk.caught;
    free(walk.seen);
    free(walk.waiting);
    return ok;
}

bool cpool_site_guards(use_site *site, error_set *guarded)
{
    size_t count = site->code.handler_count;

    /* The verifier loads a handler's class before any of the method runs. */
    *guarded = 0;
    if (count == 0 || site->opcode == SITE_HANDLER)
        return true;
    if (!site->handler_guards) {
        site->handler_guards = malloc(count * sizeof *site->handler_guards);
        if (!site->handler_guards)
            return false;
        for (size_t i = 0; i < count; i++)
            site->handler_guards[i] = NOT_WORKED_OUT;
    }
    for (size_t i = 0; i < count; i++) {
        cpool_handler handler = cpool_code_handler(&site->code, i);
        error_set *known = &site->handler_guards[i];

        if (site->pc < handler.start_pc || site->pc >= handler.end_pc)
            continue;
        if (*known == NOT_WORKED_OUT && !guards_of(site, handler, known))
            return false;
        *guarded |= *known;
    }
    return true;
}
