/*
 * Which errors a handler guards against: those it catches, unless it throws them on. It does that
 * if some path from it throws the very object, or if every path ends in a throw of whatever kind.
 */
#include "constpool/linkage/sites.h"

#include "constpool/classpath/names.h"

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

/* Where the caught object may be: a bit for the top of the stack, and one for each local. */
typedef uint64_t places;

#define ON_STACK ((places)1 << 63)

/* Far locals share the bits of near ones. */
static places place_of_local(unsigned local)
{
    return (places)1 << local % 63;
}

typedef struct point {
    places object;
    uint32_t next_waiting;
    bool is_seen;
    bool is_waiting;
} point;

#define NO_POINT UINT32_MAX

typedef struct handler_walk {
    const cpool_classfile *file;
    cpool_bytes code;
    cpool_handler handler;
    error_set caught;
    uint32_t first_waiting;
    point *points; /* By pc. */
    bool carries_on;
    bool throws;
    bool rethrows;
} handler_walk;

static void go_to(handler_walk *walk, int64_t pc, places object)
{
    if (pc < 0 || (uint64_t)pc >= walk->code.size)
        return;
    point *at = &walk->points[pc];
    if (at->is_seen && (object & ~at->object) == 0)
        return;
    if (pc >= walk->handler.start_pc && pc < walk->handler.end_pc && pc < walk->handler.handler_pc)
        walk->carries_on = true; /* A loop tries again. */
    at->is_seen = true;
    at->object |= object;
    if (!at->is_waiting) {
        at->is_waiting = true;
        at->next_waiting = walk->first_waiting;
        walk->first_waiting = (uint32_t)pc;
    }
}

static bool is_between(cpool_opcode opcode, cpool_opcode first, cpool_opcode last)
{
    return opcode >= first && opcode <= last;
}

/* Follows the caught object through a store, a load, a dup or a cast that it would pass. */
static places after(const handler_walk *walk, const cpool_instruction *step, places object)
{
    cpool_opcode opcode = step->opcode;
    places local = place_of_local(step->local);
    places in_locals = object & ~ON_STACK;

    if (opcode == CPOOL_OP_ASTORE || is_between(opcode, CPOOL_OP_ASTORE_0, CPOOL_OP_ASTORE_3))
        return object & ON_STACK ? in_locals | local : in_locals & ~local;
    if (opcode == CPOOL_OP_ALOAD || is_between(opcode, CPOOL_OP_ALOAD_0, CPOOL_OP_ALOAD_3))
        return object & local ? object | ON_STACK : in_locals;
    if (opcode == CPOOL_OP_CHECKCAST)
        return instances_of(cpool_constant_class_name(walk->file, step->constant)) & walk->caught
                   ? object
                   : in_locals;
    return opcode == CPOOL_OP_DUP ? object : in_locals;
}

static void follow_next(handler_walk *walk)
{
    uint32_t pc = walk->first_waiting;
    point *at = &walk->points[pc];
    cpool_instruction step;

    walk->first_waiting = at->next_waiting;
    at->is_waiting = false;
    if (!cpool_instruction_decode(walk->code, pc, &step))
        return;
    if (step.opcode == CPOOL_OP_ATHROW) {
        walk->throws = true;
        walk->rethrows |= (at->object & ON_STACK) != 0;
        return;
    }
    if (is_between(step.opcode, CPOOL_OP_IRETURN, CPOOL_OP_RETURN)) {
        walk->carries_on = true;
        return;
    }

    bool is_switch = step.opcode == CPOOL_OP_TABLESWITCH || step.opcode == CPOOL_OP_LOOKUPSWITCH;
    places object = after(walk, &step, at->object);
    if (is_switch || step.format == CPOOL_FORMAT_BRANCH || step.format == CPOOL_FORMAT_WIDE_BRANCH)
        go_to(walk, step.target, object);
    for (size_t i = 0; i < step.case_count; i++)
        go_to(walk, cpool_instruction_case(walk->code, &step, i).target, object);
    if (!is_switch && step.opcode != CPOOL_OP_GOTO && step.opcode != CPOOL_OP_GOTO_W &&
        step.opcode != CPOOL_OP_RET)
        go_to(walk, (int64_t)step.pc + step.size, object);
}

static bool guards_of(const use_site *site, cpool_handler handler, error_set *guarded)
{
    handler_walk walk = {&site->method->owner->file, site->code.bytecode, handler,
                         .first_waiting = NO_POINT};
    cpool_bytes name = cpool_constant_class_name(walk.file, handler.catch_type);

    /* Catching Throwable is a habit, and says nothing of a member that the author never doubted. */
    walk.caught = cpool_bytes_is(name, "java/lang/Throwable")
                      ? ERROR_BIT(CPOOL_ERROR_NO_CLASS_DEF_FOUND)
                      : instances_of(name);
    *guarded = 0;
    if (walk.caught == 0)
        return true;

    walk.points = calloc(walk.code.size, sizeof *walk.points);
    if (!walk.points)
        return false;
    go_to(&walk, handler.handler_pc, ON_STACK);
    while (walk.first_waiting != NO_POINT && !walk.rethrows)
        follow_next(&walk);
    if (!walk.rethrows && (walk.carries_on || !walk.throws))
        *guarded = walk.caught;
    free(walk.points);
    return true;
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
