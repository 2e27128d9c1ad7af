/*
 * Which errors a handler guards against: those it catches, unless it throws them on or ends the
 * program. It throws them on if some path from it throws the very object, or if every path ends in
 * a throw. An error goes to the first handler that catches it.
 */
#include "constpool/linkage/sites.h"

#include "classfile/base/fail.h"
#include "classfile/spelling.h"
#include "constpool/load/failure.h"
#include "constpool/resolve/resolve.h"

#include <stdlib.h>

enum {
    MOST_QUITTERS = 8, /* Handlers around one site that give up. */
    MOST_PARTS = 32,
    HELPER_DEPTH = 3,
    HELPER_STEPS = 512 /* The most instructions that are looked at behind one call. */
};

typedef enum ending {
    CARRIES_ON,
    THROWS_ANOTHER,
    THROWS_IT_ON,
    EXITS
} ending;

typedef struct handler_notes {
    bool is_known;
    ending end;
    error_set caught;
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
    ending gives_up; /* If some path throws the object on, or exits. */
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

/* The method that a call runs, unless it is the JDK's or another class's that may be overridden. */
static const cpool_method *helper_of(use_site *site, const cpool_method *caller,
                                     const cpool_instruction *call)
{
    cpool_failure failure;
    const cpool_method *helper = cpool_link_member(
        caller->owner, caller, reference_kind_of(call->opcode), call->constant, &failure);

    site->is_out_of_memory |= !helper && is_out_of_memory(&failure);
    if (!helper || helper->owner->is_platform)
        return NULL;
    return call->opcode == CPOOL_OP_INVOKESTATIC || helper->owner == caller->owner ||
                   ((helper->flags | helper->owner->flags) & CPOOL_ACC_FINAL)
               ? helper
               : NULL;
}

/* A call exits if its helpers may, and throws if its helper has no return. */
static ending ending_of_call(use_site *site, const cpool_method *caller,
                             const cpool_instruction *call, unsigned depth, unsigned *steps_left)
{
    cpool_instruction step;
    cpool_code code;
    bool returns = false;

    if (!opcode_is_in(call->opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKESTATIC))
        return CARRIES_ON;
    if (names_exit(&caller->owner->file, call->constant))
        return EXITS;
    const cpool_method *helper = depth > 0 ? helper_of(site, caller, call) : NULL;
    if (!helper || !cpool_member_code(&helper->owner->file, helper->member, &code))
        return CARRIES_ON;
    for (size_t pc = 0; cpool_instruction_decode(code.bytecode, pc, &step); pc += step.size) {
        if (*steps_left == 0)
            return CARRIES_ON;
        --*steps_left;
        if (ending_of_call(site, helper, &step, depth - 1, steps_left) == EXITS)
            return EXITS;
        returns |= is_return(step.opcode);
    }
    /* A method that only throws is often there to be overridden. */
    bool is_exact = call->opcode != CPOOL_OP_INVOKEVIRTUAL ||
                    (helper->flags & (CPOOL_ACC_PRIVATE | CPOOL_ACC_FINAL));
    return returns || !is_exact ? CARRIES_ON : THROWS_ANOTHER;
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
    unsigned steps_left = HELPER_STEPS;
    ending end = step.opcode == CPOOL_OP_ATHROW ? THROWS_ANOTHER
                                                : ending_of_call(walk->site, walk->site->method,
                                                                 &step, HELPER_DEPTH, &steps_left);

    walk->carries_on |= is_return(step.opcode);
    if (step.opcode == CPOOL_OP_ATHROW && (walk->object[pc] & ON_STACK))
        walk->gives_up = THROWS_IT_ON;
    else if (end == EXITS && !is_reached_anyway(walk, pc))
        walk->gives_up = EXITS;
    if (end == THROWS_ANOTHER) {
        walk->throws = true;
        return;
    }

    holders object = after(walk, &step, walk->object[pc]);
    for (size_t i = 0; i < successor_count(&step); i++)
        go_to(walk, cpool_successor(code, &step, i), object);
}

static ending ending_of_handler(use_site *site, cpool_handler handler, error_set caught)
{
    worklist waiting;
    handler_walk walk = {site, handler, caught, .waiting = &waiting};

    walk.object = calloc(site->code.bytecode.size, sizeof *walk.object);
    site->is_out_of_memory |= !walk.object;
    cpool_worklist_start(&waiting, site->code.bytecode.size, -1);
    if (!walk.object)
        return CARRIES_ON;
    go_to(&walk, handler.handler_pc, ON_STACK);
    for (unsigned pc; !walk.gives_up && cpool_worklist_take(&waiting, &pc);)
        follow(&walk, pc);
    free(walk.object);
    if (walk.gives_up)
        return walk.gives_up;
    return walk.carries_on || !walk.throws ? CARRIES_ON : THROWS_ANOTHER;
}

static handler_notes notes_on(use_site *site, cpool_handler handler)
{
    cpool_bytes name = cpool_constant_class_name(&site->method->owner->file, handler.catch_type);
    handler_notes notes = {true, CARRIES_ON, instances_of(name), cover_by(name)};

    if (notes.caught != 0)
        notes.end = ending_of_handler(site, handler, notes.guards.within[0]);
    if (notes.end != CARRIES_ON)
        notes.guards =
            cover_of(0, notes.caught & ERROR_BIT(CPOOL_ERROR_CLASS_NOT_FOUND) ? REWORDED : 0);
    return notes;
}

static bool is_in_range(cpool_handler handler, size_t pc)
{
    return pc >= handler.start_pc && pc < handler.end_pc;
}

/* A compiler may split one handler's range into several entries of the table. */
static bool is_around(const cpool_code *code, size_t first_entry, unsigned pc)
{
    cpool_handler handler = cpool_code_handler(code, first_entry);

    for (size_t i = first_entry; i < code->handler_count && i - first_entry < MOST_PARTS; i++) {
        cpool_handler part = cpool_code_handler(code, i);

        if (part.handler_pc == handler.handler_pc && is_in_range(part, pc))
            return true;
    }
    return false;
}

/* What is left of a handler's guard once an earlier one, which gives up, has had its turn. */
static cover cover_behind(const handler_notes *later, const handler_notes *earlier, bool is_outer)
{
    cover guards = later->guards;
    bool is_catch_all = guards.within[HABIT_DEPTH] == 0;

    if (!is_outer || earlier->end == EXITS || (earlier->end == THROWS_ANOTHER && !is_catch_all))
        cover_narrow(&guards, cover_of(~earlier->caught, 0));
    return guards;
}

/* NULL unless this entry of the table lies around the site. */
static const handler_notes *handler_around(use_site *site, size_t entry)
{
    cpool_handler handler = cpool_code_handler(&site->code, entry);

    /* The verifier loads a handler's class before any of the method runs. */
    if (site->use.opcode == USED_BY_HANDLER || !is_in_range(handler, site->use.pc))
        return NULL;
    if (!site->handlers)
        site->handlers =
            cpool_site_allocate(site, site->code.handler_count, sizeof *site->handlers);
    if (!site->handlers)
        return NULL;
    if (!site->handlers[entry].is_known)
        site->handlers[entry] = notes_on(site, handler);
    return &site->handlers[entry];
}

error_set cpool_fatal_errors(use_site *site)
{
    error_set fatal = 0, handled = 0;

    for (size_t i = 0; i < site->code.handler_count; i++) {
        const handler_notes *notes = handler_around(site, i);

        if (notes && notes->end == EXITS)
            fatal |= notes->caught & ~handled;
        else if (notes && notes->end == CARRIES_ON)
            handled |= notes->caught;
    }
    return fatal;
}

cover cpool_handler_cover(use_site *site)
{
    size_t count = site->code.handler_count;
    cover guards = cover_of(0, 0);
    size_t quitters[MOST_QUITTERS], quitter_count = 0;

    for (size_t i = 0; i < count && quitter_count < MOST_QUITTERS; i++) {
        const handler_notes *notes = handler_around(site, i);

        if (!notes)
            continue;
        cover left = notes->guards;
        for (size_t k = 0; k < quitter_count && covers(left, ALL_ERRORS); k++) {
            unsigned start = cpool_code_handler(&site->code, quitters[k]).handler_pc;

            cover_narrow(&left, cover_behind(notes, &site->handlers[quitters[k]],
                                             is_around(&site->code, i, start)));
        }
        guards = cover_union(guards, left);
        if (notes->end != CARRIES_ON)
            quitters[quitter_count++] = i;
    }
    return guards;
}
