/*
 * Which errors a handler guards against: those it catches, unless it throws them on or ends the
 * program. It throws them on if some path from it throws the very object, or if every path ends in
 * a throw.
 */
#include "constpool/linkage/sites.h"

#include "classfile/base/fail.h"
#include "classfile/spelling.h"

#include <stdlib.h>

typedef struct handler_notes {
    bool is_known;
    cover guards;
} handler_notes;

/* The errors that are instances of one of the JDK's classes. */
static error_set instances_of(cpool_bytes name)
{
    error_set errors = 0;

    if (!cpool_bytes_starts_with(name, "java/"))
        return 0;
    name = simple_name_of(name);
    for (cpool_error_kind kind = CPOOL_ERROR_LINKAGE; kind < CPOOL_ERROR_KIND_COUNT; kind++)
        if (cpool_error_is_instance(kind, name))
            errors |= ERROR_BIT(kind);
    return errors;
}

/* Catching Throwable is a habit, and says nothing of a member that the author never doubted. */
static cover cover_by(cpool_bytes name)
{
    error_set absence = ERROR_BIT(CPOOL_ERROR_NO_CLASS_DEF_FOUND) |
                        ERROR_BIT(CPOOL_ERROR_CLASS_NOT_FOUND) |
                        ERROR_BIT(CPOOL_ERROR_SERVICE_CONFIGURATION);

    if (cpool_bytes_is(name, "java/lang/Throwable"))
        return cover_of(0, absence);
    bool is_habit = cpool_bytes_is(name, "java/lang/Error") ||
                    cpool_bytes_is(name, "java/lang/Exception") ||
                    cpool_bytes_is(name, "java/lang/RuntimeException");
    return is_habit ? cover_of(0, instances_of(name)) : cover_of(instances_of(name), 0);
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
    use_site *site;
    cpool_handler handler;
    error_set caught;
    worklist *waiting;
    holders *object; /* By pc. */
    bool carries_on;
    bool throws;
    bool gives_up; /* It throws the object on, or exits. */
} handler_walk;

static void go_to(handler_walk *walk, int32_t pc, holders object)
{
    if (pc < 0 || (size_t)pc >= walk->site->code.bytecode.size ||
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
    const cpool_classfile *file = &walk->site->method->owner->file;
    cpool_opcode opcode = plain_opcode(step->opcode);
    holders local = holder_of_local(step->local);
    holders in_locals = object & ~ON_STACK;

    if (opcode == CPOOL_OP_ASTORE)
        return object & ON_STACK ? in_locals | local : in_locals & ~local;
    if (opcode == CPOOL_OP_ALOAD)
        return object & local ? object | ON_STACK : in_locals;
    if (opcode == CPOOL_OP_CHECKCAST)
        return instances_of(cpool_constant_class_name(file, step->constant)) & walk->caught
                   ? object
                   : in_locals;
    return opcode == CPOOL_OP_DUP ? object : in_locals;
}

static bool names_exit(const cpool_classfile *file, unsigned index)
{
    cpool_member_ref ref;

    return cpool_constant_member_ref(file, index, &ref) &&
           (cpool_bytes_is(ref.name, "exit") || cpool_bytes_is(ref.name, "halt")) &&
           (cpool_bytes_is(ref.class_name, "java/lang/System") ||
            cpool_bytes_is(ref.class_name, "java/lang/Runtime"));
}

/* System.exit and its kin, or a method of the same class that calls one of them. */
static bool is_exit(const cpool_class *type, const cpool_instruction *call)
{
    cpool_member_ref ref;
    cpool_code code;

    if (call->opcode < CPOOL_OP_INVOKEVIRTUAL ||
        !cpool_constant_member_ref(&type->file, call->constant, &ref))
        return false;
    const cpool_method *helper = cpool_bytes_equal(ref.class_name, type->name)
                                     ? cpool_class_declared_method(type, ref.name, ref.descriptor)
                                     : NULL;
    if (helper && cpool_member_code(&type->file, helper->member, &code))
        for (code_use use = {0}; cpool_next_use(&code, &use);)
            if (names_exit(&type->file, use.index))
                return true;
    return names_exit(&type->file, call->constant);
}

/* Whether control also comes to `goal` when the handler's range throws nothing. */
static bool is_reached_anyway(const handler_walk *walk, unsigned goal)
{
    cpool_bytes code = walk->site->code.bytecode;
    worklist list;

    cpool_worklist_start(&list, code.size, walk->handler.start_pc);
    for (unsigned pc; cpool_worklist_take(&list, &pc);) {
        cpool_instruction step = cpool_instruction_at(code, pc);

        if (pc == goal)
            return true;
        for (size_t i = 0; i < successor_count(&step); i++)
            if (cpool_worklist_see(&list, cpool_successor(code, &step, i)))
                cpool_worklist_add(&list, cpool_successor(code, &step, i));
    }
    return false;
}

static void follow(handler_walk *walk, unsigned pc)
{
    cpool_bytes code = walk->site->code.bytecode;
    cpool_instruction step;

    if (!cpool_instruction_decode(code, pc, &step))
        return;
    walk->throws |= step.opcode == CPOOL_OP_ATHROW;
    walk->carries_on |= is_return(step.opcode);
    walk->gives_up = step.opcode == CPOOL_OP_ATHROW ? (walk->object[pc] & ON_STACK) != 0
                                                    : is_exit(walk->site->method->owner, &step) &&
                                                          !is_reached_anyway(walk, pc);

    holders object = after(walk, &step, walk->object[pc]);
    for (size_t i = 0; i < successor_count(&step); i++)
        go_to(walk, cpool_successor(code, &step, i), object);
}

static cover guards_of(use_site *site, cpool_handler handler)
{
    cover caught =
        cover_by(cpool_constant_class_name(&site->method->owner->file, handler.catch_type));
    worklist waiting;
    handler_walk walk = {site, handler, caught.within[0], .waiting = &waiting};

    if (walk.caught == 0)
        return caught;
    walk.object = calloc(site->code.bytecode.size, sizeof *walk.object);
    site->is_out_of_memory |= !walk.object;
    cpool_worklist_start(&waiting, site->code.bytecode.size, -1);
    if (walk.object)
        go_to(&walk, handler.handler_pc, ON_STACK);
    for (unsigned pc; !walk.gives_up && cpool_worklist_take(&waiting, &pc);)
        follow(&walk, pc);
    free(walk.object);
    if (!walk.gives_up && (walk.carries_on || !walk.throws))
        return caught;
    return cover_of(0, covers(caught, ERROR_BIT(CPOOL_ERROR_CLASS_NOT_FOUND)) ? REWORDED : 0);
}

cover cpool_handler_cover(use_site *site)
{
    size_t count = site->code.handler_count;
    cover guards = cover_of(0, 0);

    /* The verifier loads a handler's class before any of the method runs. */
    if (count == 0 || site->use.opcode == USED_BY_HANDLER)
        return guards;
    if (!site->handlers)
        site->handlers = cpool_site_allocate(site, count, sizeof *site->handlers);
    for (size_t i = 0; site->handlers && i < count; i++) {
        cpool_handler handler = cpool_code_handler(&site->code, i);
        handler_notes *notes = &site->handlers[i];

        if (site->use.pc < handler.start_pc || site->use.pc >= handler.end_pc)
            continue;
        if (!notes->is_known)
            *notes = (handler_notes){true, guards_of(site, handler)};
        guards = cover_union(guards, notes->guards);
    }
    return guards;
}
