/*
 * Follows the caught object, and what is made of it, through a handler and the code after it. The
 * handler gives up if every path ends in a throw, or if some path throws or exits because of it.
 */
#include "constpool/linkage/handlers.h"

#include "classfile/spelling.h"
#include "constpool/linkage/arguments.h"
#include "constpool/load/attempt.h"
#include "constpool/load/failure.h"
#include "constpool/resolve/resolve.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

enum {
    HELPER_DEPTH = 3,
    HELPER_STEPS = 512, /* The most instructions that are looked at behind one call. */
    LOCAL_BITS = 63
};

/* Where a value may be: a bit for the top of the stack, and one for each local. */
typedef uint64_t holders;

#define ON_STACK ((holders)1 << LOCAL_BITS)

/* Before an instruction. */
typedef struct trail {
    holders object;
    holders product;  /* Its message or a wrapper, or a status that the handler has set. */
    bool is_steered;  /* Such a status has been read. */
    bool runs_anyway; /* Control also comes here when the handler's range throws nothing. */
} trail;

typedef struct handler_walk {
    use_site *site;
    const cpool_handler *handler; /* NULL in a helper that has been given the object. */
    error_set caught;
    unsigned depth;
    unsigned *steps_left; /* In a helper. */
    worklist *waiting;
    trail *trails; /* By pc. */
    bool carries_on;
    bool sets_failure; /* It stores a number that may not be 0. */
    error_set thrown;  /* On any path, whatever the reason. */
    handler_fate fate;
} handler_walk;

static void walk_from(handler_walk *walk, unsigned pc, holders object);

static const struct {
    const char *name;
    error_set wrappers;
} wrapper_classes[] = {
    {"java/lang/Throwable", WRAPPERS},
    {"java/lang/Error", OTHER_ERROR},
    {"java/lang/Exception", WRAPPERS & ~OTHER_ERROR},
    {"java/lang/RuntimeException", OTHER_RUNTIME_EXCEPTION},
    {"java/lang/ReflectiveOperationException", INVOCATION_TARGET},
    {"java/lang/reflect/InvocationTargetException", INVOCATION_TARGET},
};

error_set cpool_instances_of(cpool_bytes name)
{
    error_set errors = 0;

    if (!cpool_bytes_starts_with(name, "java/"))
        return 0;
    for (size_t i = 0; i < sizeof wrapper_classes / sizeof *wrapper_classes; i++)
        if (cpool_bytes_is(name, wrapper_classes[i].name))
            errors = wrapper_classes[i].wrappers;
    name = simple_name_of(name);
    for (cpool_error_kind kind = CPOOL_ERROR_LINKAGE; kind < CPOOL_ERROR_KIND_COUNT; kind++)
        if (cpool_error_is_instance(kind, name))
            errors |= ERROR_BIT(kind);
    return errors;
}

/* Of the instances of a class, those that no handler of a subclass catches. Kinds follow their
 * superclasses. */
static error_set narrowest(error_set instances)
{
    return instances & WRAPPERS ? instances & WRAPPERS : instances & (~instances + 1);
}

/* What must be caught in order to catch the operand of an athrow. */
static error_set thrown_at(use_site *site, unsigned pc)
{
    const cpool_class *owner = site->method->owner;
    cpool_instruction source;

    if (!cpool_find_source(site, pc, 0, &source) || source.opcode != CPOOL_OP_NEW)
        return WRAPPERS;
    cpool_bytes name = cpool_constant_class_name(&owner->file, source.constant);
    const cpool_class *type = name.data ? cpool_attempt_class(owner->loader, name) : NULL;
    site->is_out_of_memory |= name.data && !type;
    for (; type; type = cpool_class_has_failed(type) ? NULL : type->super)
        if (cpool_instances_of(type->name) != 0)
            return narrowest(cpool_instances_of(type->name));
    return WRAPPERS;
}

/* Far locals share the bits of near ones. */
static holders holder_of_local(unsigned local)
{
    return (holders)1 << local % LOCAL_BITS;
}

static void go_to(handler_walk *walk, int32_t pc, trail from)
{
    const cpool_handler *handler = walk->handler;

    if (pc < 0 || (size_t)pc >= walk->site->code.bytecode.size)
        return;
    trail *kept = &walk->trails[pc];
    if (!cpool_worklist_see(walk->waiting, pc) && !(from.object & ~kept->object) &&
        !(from.product & ~kept->product) && from.is_steered <= kept->is_steered)
        return;
    if (handler && pc >= handler->start_pc && pc < handler->end_pc && pc < handler->handler_pc)
        walk->carries_on = true; /* A loop tries again. */
    kept->object |= from.object;
    kept->product |= from.product;
    kept->is_steered |= from.is_steered;
    cpool_worklist_add(walk->waiting, pc);
}

/* Follows a value through a store, a load, a dup or a cast. */
static holders moved(const cpool_instruction *step, holders value)
{
    cpool_opcode opcode = plain_opcode(step->opcode);
    holders local = holder_of_local(step->local);
    holders in_locals = value & ~ON_STACK;

    if (opcode == CPOOL_OP_ASTORE || opcode == CPOOL_OP_ISTORE)
        return value & ON_STACK ? in_locals | local : in_locals & ~local;
    if (opcode == CPOOL_OP_ALOAD)
        return value & local ? value | ON_STACK : in_locals;
    return opcode == CPOOL_OP_DUP || opcode == CPOOL_OP_CHECKCAST ? value : in_locals;
}

/* Whether what the handler guards against would fail this cast or instanceof. */
static bool fails_test(handler_walk *walk, const cpool_instruction *test)
{
    const cpool_classfile *file = &walk->site->method->owner->file;
    error_set passing = cpool_instances_of(cpool_constant_class_name(file, test->constant));

    if (passing & walk->caught & ~WRAPPERS)
        return false;
    walk->fate.picked_out |= passing;
    return true;
}

/* A helper that compares classes by hand is after some particular one, such as ThreadDeath. */
static bool asks_for_class(const handler_walk *walk, const cpool_instruction *step)
{
    cpool_member_ref ref;

    return !walk->handler && step->opcode == CPOOL_OP_INVOKEVIRTUAL &&
           cpool_constant_member_ref(&walk->site->method->owner->file, step->constant, &ref) &&
           (cpool_bytes_is(ref.name, "getClass") || cpool_bytes_is(ref.name, "isInstance"));
}

static bool takes_zero(use_site *site, unsigned pc)
{
    cpool_instruction source;

    return cpool_find_source(site, pc, 0, &source) && source.opcode == CPOOL_OP_ICONST_0;
}

/* A 0 that the handler has set is a good status, but may be a false flag. */
static void follow_status(handler_walk *walk, const cpool_instruction *step, trail *after)
{
    cpool_opcode opcode = plain_opcode(step->opcode);
    holders local = holder_of_local(step->local);

    if ((opcode == CPOOL_OP_ISTORE || opcode == CPOOL_OP_IINC) &&
        !walk->trails[step->pc].runs_anyway) {
        after->product |= local;
        walk->sets_failure |= opcode == CPOOL_OP_IINC || !takes_zero(walk->site, step->pc);
    }
    if (opcode == CPOOL_OP_ILOAD && (after->product & local)) {
        cpool_instruction next =
            cpool_instruction_at(walk->site->code.bytecode, step->pc + step->size);

        after->is_steered |=
            walk->sets_failure || opcode_is_in(next.opcode, CPOOL_OP_IFEQ, CPOOL_OP_IFNE);
    }
}

static trail trail_after(handler_walk *walk, const cpool_instruction *step)
{
    cpool_opcode opcode = plain_opcode(step->opcode);
    trail before = walk->trails[step->pc];
    trail after = {moved(step, before.object), moved(step, before.product),
                   .is_steered = before.is_steered};

    if ((before.object & ON_STACK) && asks_for_class(walk, step))
        return (trail){0};
    if (opcode == CPOOL_OP_CHECKCAST && ((before.object | before.product) & ON_STACK) &&
        fails_test(walk, step)) {
        after.object &= ~ON_STACK;
        after.product &= ~ON_STACK;
    }
    if (opcode_is_in(opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKEDYNAMIC))
        after.product |= (before.object | before.product) & ON_STACK;
    follow_status(walk, step, &after);
    return after;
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
    return returns || !is_exact ? CARRIES_ON : THROWS_ON;
}

static bool calls_method(const cpool_instruction *step, const cpool_method *method)
{
    cpool_member_ref ref;

    return opcode_is_in(step->opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKEINTERFACE) &&
           cpool_constant_member_ref(&method->owner->file, step->constant, &ref) &&
           cpool_bytes_equal(ref.name, cpool_declaration_name(method));
}

/* Whether the site's method takes what main does, or one of its class exits with its result. */
static bool returns_exit_status(use_site *of)
{
    const cpool_class *owner = of->method->owner;
    cpool_instruction source;
    bool is_status =
        cpool_bytes_starts_with(cpool_declaration_descriptor(of->method), "([Ljava/lang/String;");

    if (of->result != RESULT_NOT_LOOKED_AT)
        return of->result == RESULT_IS_EXIT_STATUS;
    for (size_t i = 0; i < owner->method_count && !is_status; i++) {
        use_site site = cpool_sites_open(of->book, &owner->methods[i]);

        while (!is_status && next_site(&site))
            is_status = names_exit(&owner->file, site.use.index) &&
                        cpool_find_source(&site, site.use.pc, 0, &source) &&
                        calls_method(&source, of->method);
        of->is_out_of_memory |= !cpool_sites_close(&site);
    }
    of->result = is_status ? RESULT_IS_EXIT_STATUS : RESULT_IS_PLAIN;
    return is_status;
}

/* `end` is that of the instruction as a call. */
static bool exits_for_handler(const handler_walk *walk, const cpool_instruction *step, ending end)
{
    const trail *here = &walk->trails[step->pc];
    use_site *site = walk->site;

    if (here->runs_anyway && !here->is_steered)
        return false;
    if (end == EXITS)
        return !here->runs_anyway || !takes_zero(site, step->pc);
    return step->opcode == CPOOL_OP_IRETURN &&
           cpool_bytes_ends_with(cpool_declaration_descriptor(site->method), ")I") &&
           returns_exit_status(site) && !takes_zero(site, step->pc);
}

static void give_up(handler_walk *walk, ending end, error_set substitutes)
{
    if (end > walk->fate.end)
        walk->fate.end = end;
    walk->fate.substitutes |= substitutes;
}

/* The object is the call's last argument, and the helper may throw it or a wrapper. */
static void follow_into_helper(handler_walk *walk, const cpool_instruction *call,
                               unsigned *steps_left)
{
    const cpool_method *helper = helper_of(walk->site, walk->site->method, call);

    if (!helper)
        return;
    use_site site = cpool_sites_open(walk->site->book, helper);
    handler_walk inner = {&site,           NULL,       walk->caught,
                          walk->depth - 1, steps_left, .carries_on = false};
    unsigned slots = cpool_descriptor_parameter_slots(cpool_declaration_descriptor(helper)) +
                     !(helper->flags & CPOOL_ACC_STATIC);
    if (slots > 0 && site.code.bytecode.size <= HELPER_STEPS)
        walk_from(&inner, 0, holder_of_local(slots - 1));
    give_up(walk, inner.fate.end, inner.fate.substitutes);
    walk->fate.picked_out |= inner.fate.picked_out;
    walk->site->is_out_of_memory |= !cpool_sites_close(&site);
}

/* Whether an athrow throws a wrapper, or a new error where only the handler leads. */
static bool is_of_its_making(const handler_walk *walk, unsigned pc)
{
    const trail *here = &walk->trails[pc];
    cpool_instruction source;

    return (here->product & ON_STACK) ||
           (!here->runs_anyway && cpool_find_source(walk->site, pc, 0, &source) &&
            source.opcode == CPOOL_OP_NEW);
}

static void follow_throw(handler_walk *walk, unsigned pc)
{
    const trail *here = &walk->trails[pc];

    if (here->object & ON_STACK)
        give_up(walk, THROWS_ON, 0);
    if (is_of_its_making(walk, pc))
        give_up(walk, THROWS_ON, thrown_at(walk->site, pc));
    else if (!(here->object & ON_STACK))
        walk->thrown |= thrown_at(walk->site, pc);
}

/* An instanceof that the object fails decides the branch after it. */
static void go_on(handler_walk *walk, const cpool_instruction *step)
{
    cpool_bytes code = walk->site->code.bytecode;
    trail after = trail_after(walk, step);
    cpool_instruction branch;

    if (step->opcode == CPOOL_OP_INSTANCEOF && (walk->trails[step->pc].object & ON_STACK) &&
        cpool_instruction_decode(code, step->pc + step->size, &branch) &&
        opcode_is_in(branch.opcode, CPOOL_OP_IFEQ, CPOOL_OP_IFNE) && fails_test(walk, step)) {
        go_to(walk, cpool_successor(code, &branch, branch.opcode == CPOOL_OP_IFEQ), after);
        return;
    }
    for (size_t i = 0; i < successor_count(step); i++)
        go_to(walk, cpool_successor(code, step, i), after);
}

static void follow(handler_walk *walk, unsigned pc)
{
    cpool_bytes code = walk->site->code.bytecode;
    unsigned own_steps = HELPER_STEPS;
    unsigned *steps_left = walk->handler ? &own_steps : walk->steps_left;
    cpool_instruction step;

    if (*steps_left == 0 || !cpool_instruction_decode(code, pc, &step))
        return;
    --*steps_left;
    if (step.opcode == CPOOL_OP_ATHROW)
        follow_throw(walk, pc);
    if (walk->depth > 0 && (walk->trails[pc].object & ON_STACK) &&
        opcode_is_in(step.opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKESTATIC))
        follow_into_helper(walk, &step, steps_left);

    own_steps = HELPER_STEPS;
    ending end = walk->handler ? ending_of_call(walk->site, walk->site->method, &step, HELPER_DEPTH,
                                                &own_steps)
                               : CARRIES_ON;
    if (exits_for_handler(walk, &step, end))
        give_up(walk, EXITS, 0);
    walk->carries_on |= is_return(step.opcode);
    walk->thrown |= end == THROWS_ON ? WRAPPERS : 0;
    if (end != THROWS_ON)
        go_on(walk, &step);
}

static void mark_what_runs_anyway(handler_walk *walk)
{
    cpool_bytes code = walk->site->code.bytecode;

    cpool_worklist_start(walk->waiting, code.size, walk->handler ? walk->handler->start_pc : 0);
    for (unsigned pc; cpool_worklist_take(walk->waiting, &pc);) {
        cpool_instruction step = cpool_instruction_at(code, pc);

        walk->trails[pc].runs_anyway = true;
        for (size_t i = 0; i < successor_count(&step); i++)
            if (cpool_worklist_see(walk->waiting, cpool_successor(code, &step, i)))
                cpool_worklist_add(walk->waiting, cpool_successor(code, &step, i));
    }
}

static void walk_from(handler_walk *walk, unsigned pc, holders object)
{
    size_t size = walk->site->code.bytecode.size;
    worklist waiting;

    if (size == 0)
        return;
    walk->trails = calloc(size, sizeof *walk->trails);
    walk->site->is_out_of_memory |= !walk->trails;
    if (!walk->trails)
        return;
    walk->waiting = &waiting;
    mark_what_runs_anyway(walk);
    cpool_worklist_start(&waiting, size, -1);
    go_to(walk, (int32_t)pc, (trail){.object = object});
    while (walk->fate.end != EXITS && cpool_worklist_take(&waiting, &pc))
        follow(walk, pc);
    walk->waiting = NULL;
    free(walk->trails);
}

handler_fate cpool_fate_of(use_site *site, cpool_handler handler, error_set caught)
{
    handler_walk walk = {site, &handler, caught, HELPER_DEPTH, .carries_on = false};

    walk_from(&walk, handler.handler_pc, ON_STACK);
    if (!walk.carries_on && walk.thrown != 0)
        give_up(&walk, THROWS_ON, walk.thrown);
    return walk.fate;
}
