/* A short walk from an object through all that takes it. Where the walk ends early, anything goes.
 */
#include "identity/fate.h"

#include "identity/uses.h"

enum {
    ANY_FATE = FATE_LEAKS | FATE_INTERNED,
    MOST_HOLDERS = 96,
    MOST_STEPS = 512
};

/* A source that may have the object as its value. */
typedef struct holder {
    program_member *method;
    unsigned source;
    unsigned until;
} holder;

typedef struct fate_walk {
    program *classes;
    unsigned fate;
    unsigned steps;
    unsigned depth; /* of the argument that is being passed */
    size_t count;
    holder holders[MOST_HOLDERS];
} fate_walk;

static void add_holder(fate_walk *walk, holder added)
{
    if (++walk->steps > MOST_STEPS || walk->count == MOST_HOLDERS) {
        walk->fate = ANY_FATE;
        return;
    }
    for (const holder *old = walk->holders; old < walk->holders + walk->count; old++) {
        if (old->method == added.method && old->source == added.source && old->until == added.until)
            return;
    }
    walk->holders[walk->count++] = added;
}

static void hold_in_user(void *walk, program_member *method, const cpool_instruction *at)
{
    add_holder(walk, (holder){method, at->pc, UINT16_MAX});
}

static void hold_in_parameter(void *context, program_member *target)
{
    fate_walk *walk = context;
    unsigned local =
        (body_of(target, &walk->classes->arena)->parameter_slots - 1 - walk->depth) & UINT16_MAX;

    add_holder(walk, (holder){target, SOURCE_PARAMETER + local, UINT16_MAX});
    add_holder(walk, (holder){target, SOURCE_VARIABLE + local, UINT16_MAX});
}

static void follow_call(fate_walk *walk, holder from, const cpool_instruction *call, unsigned depth)
{
    library_effect effect = library_effect_on(from.method->body, call, depth);

    walk->depth = depth;
    if (effect == EFFECT_RETURNS || effect == EFFECT_MAY_RETURN)
        add_holder(walk, (holder){from.method, call->pc, from.until});
    if (effect == EFFECT_MAY_RETURN)
        walk->fate |= FATE_LEAKS;
    if (effect == EFFECT_INTERNS ||
        (effect == EFFECT_UNKNOWN &&
         visit_targets(walk->classes, from.method, call, hold_in_parameter, walk)))
        walk->fate = ANY_FATE;
}

/*
 * What is returned or stored is not told from open values: a call that may also run other methods
 * has an open result, and so may the load of a field that its class does not resolve.
 */
static void follow_member(fate_walk *walk, program_member *member)
{
    walk->fate |= FATE_LEAKS;
    if (!member || visit_users(walk->classes, member, hold_in_user, walk))
        walk->fate = ANY_FATE;
}

static void follow_link(fate_walk *walk, holder from, const value_link *link)
{
    cpool_instruction at = body_at(from.method->body, link->pc);
    cpool_opcode opcode = plain_opcode(at.opcode);

    if (opcode == CPOOL_OP_ASTORE)
        add_holder(walk, (holder){from.method, SOURCE_VARIABLE + at.local, from.until});
    if (opcode == CPOOL_OP_ASTORE || opcode == CPOOL_OP_ALOAD || opcode == CPOOL_OP_CHECKCAST)
        add_holder(walk, (holder){from.method, at.pc, from.until});
    else if (opcode == CPOOL_OP_ARETURN)
        follow_member(walk, from.method);
    else if (opcode == CPOOL_OP_PUTFIELD || opcode == CPOOL_OP_PUTSTATIC)
        follow_member(walk, program_resolve(walk->classes, from.method->owner, at.constant));
    else if (opcode == CPOOL_OP_AASTORE)
        walk->fate = ANY_FATE;
    else
        follow_call(walk, from, &at, link->depth);
}

unsigned fate_of(program *classes, const origin *fresh, unsigned until)
{
    fate_walk walk = {classes, .count = 1, .holders = {{fresh->member, fresh->source, until}}};

    for (size_t i = 0; i < walk.count && walk.fate != ANY_FATE; i++) {
        holder from = walk.holders[i];
        body *code = body_of(from.method, &classes->arena);
        link_list users = users_of(code, from.source);

        if (code->is_damaged || users_of(code, SOURCE_UNKNOWN).count > 0)
            return ANY_FATE;
        for (size_t k = 0; k < users.count && users.links[k].pc <= from.until; k++) {
            if (++walk.steps > MOST_STEPS)
                return ANY_FATE;
            follow_link(&walk, from, &users.links[k]);
        }
    }
    return walk.fate;
}
