/*
 * Which errors a handler guards against: those it catches, unless it throws them on. It does that
 * if some path from it throws the very object, or if every path ends in a throw of whatever kind.
 */
#include "constpool/linkage/sites.h"

#include "classfile/base/fail.h"
#include "constpool/classpath/names.h"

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
typedef uint64_t holders;

#define ON_STACK ((holders)1 << 63)

/* Far locals share the bits of near ones. */
static holders holder_of_local(unsigned local)
{
    return (holders)1 << local % 63;
}

typedef struct handler_walk {
    const cpool_classfile *file;
    cpool_bytes code;
    cpool_handler handler;
    error_set caught;
    worklist *waiting;
    holders *object; /* By pc. */
    bool carries_on;
    bool throws;
    bool rethrows;
} handler_walk;

static void go_to(handler_walk *walk, int32_t pc, holders object)
{
    if (pc < 0 || (size_t)pc >= walk->code.size ||
        (!cpool_worklist_see(walk->waiting, pc) && (object & ~walk->object[pc]) == 0))
        return;
    if (pc >= walk->handler.start_pc && pc < walk->handler.end_pc && pc < walk->handler.handler_pc)
        walk->carries_on = true; /* A loop tries again. */
    walk->object[pc] |= object;
    cpool_worklist_add(walk->waiting, pc);
}

/* Follows the caught object through a store, a load, a dup or a cast that it would pass. */
static holders after(const handler_walk *walk, const cpool_instruction *step, holders object)
{
    cpool_opcode opcode = plain_opcode(step->opcode);
    holders local = holder_of_local(step->local);
    holders in_locals = object & ~ON_STACK;

    if (opcode == CPOOL_OP_ASTORE)
        return object & ON_STACK ? in_locals | local : in_locals & ~local;
    if (opcode == CPOOL_OP_ALOAD)
        return object & local ? object | ON_STACK : in_locals;
    if (opcode == CPOOL_OP_CHECKCAST)
        return instances_of(cpool_constant_class_name(walk->file, step->constant)) & walk->caught
                   ? object
                   : in_locals;
    return opcode == CPOOL_OP_DUP ? object : in_locals;
}

static void follow(handler_walk *walk, unsigned pc)
{
    cpool_instruction step;

    if (!cpool_instruction_decode(walk->code, pc, &step))
        return;
    walk->throws |= step.opcode == CPOOL_OP_ATHROW;
    walk->rethrows |= step.opcode == CPOOL_OP_ATHROW && (walk->object[pc] & ON_STACK);
    walk->carries_on |= is_return(step.opcode);

    holders object = after(walk, &step, walk->object[pc]);
    for (size_t i = 0; i < successor_count(&step); i++)
        go_to(walk, cpool_successor(walk->code, &step, i), object);
}

static bool guards_of(const use_site *site, cpool_handler handler, error_set *guarded)
{
    worklist waiting;
    handler_walk walk = {&site->method->owner->file, site->code.bytecode, handler,
                         .waiting = &waiting};
    cpool_bytes name = cpool_constant_class_name(walk.file, handler.catch_type);

    /* Catching Throwable is a habit, and says nothing of a member that the author never doubted. */
    walk.caught = cpool_bytes_is(name, "java/lang/Throwable")
                      ? ERROR_BIT(CPOOL_ERROR_NO_CLASS_DEF_FOUND)
                      : instances_of(name);
    *guarded = 0;
    if (walk.caught == 0)
        return true;

    walk.object = calloc(walk.code.size, sizeof *walk.object);
    if (!walk.object)
        return false;
    cpool_worklist_start(&waiting, walk.code.size, -1);
    go_to(&walk, handler.handler_pc, ON_STACK);
    for (unsigned pc; !walk.rethrows && cpool_worklist_take(&waiting, &pc);)
        follow(&walk, pc);
    if (!walk.rethrows && (walk.carries_on || !walk.throws))
        *guarded = walk.caught;
    free(walk.object);
    return true;
}

bool cpool_site_guards(use_site *site, error_set *guarded)
{
    size_t count = site->code.handler_count;

    /* The verifier loads a handler's class before any of the method runs. */
    *guarded = 0;
    if (count == 0 || site->use.opcode == USED_BY_HANDLER)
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

        if (site->use.pc < handler.start_pc || site->use.pc >= handler.end_pc)
            continue;
        if (*known == NOT_WORKED_OUT && !guards_of(site, handler, known))
            return false;
        *guarded |= *known;
    }
    return true;
}
