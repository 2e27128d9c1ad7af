/*
 * Libraries ask whether a class is there, keep the answer in a result or a static field, and branch
 * on it. The class path gives that answer, so this runs the code as far as it can: a guarded use of
 * what is absent throws, zeros and nulls flow on from there, and a branch on one goes only one way.
 */
#include "constpool/linkage/sites.h"

#include "classfile/base/text.h"
#include "constpool/linkage/arguments.h"
#include "constpool/load/attempt.h"
#include "constpool/load/failure.h"
#include "constpool/resolve/lookup.h"

#include <cpool/resolve.h>

enum {
    STACK_BITS = 16,
    MOST_LOCALS = 64 - STACK_BITS,
    MOST_HANDLERS = 64,
    LONGEST_HELPER = 512 /* Bytes of code. */
};

/* Of a value or of a use. The first stands for "none so far". */
typedef enum outcome {
    NO_OUTCOME,
    ZERO,
    NOT_ZERO,
    ANY_VALUE,
    THROWS
} outcome;

/* Before an instruction. A mask has a bit for each of the top slots of the stack, and then for the
 * first locals. */
typedef struct probe_state {
    uint64_t is[ANY_VALUE]; /* By ZERO and NOT_ZERO. */
    uint8_t outcome;        /* Of its use of a constant. */
    bool runs;
} probe_state;

typedef struct probe_run {
    use_site *site;
    unsigned depth;
    bool is_name_absent; /* Its first String parameter names an absent class. */
    probe_state *states;
    bool stops_at_errors; /* Even at those that nothing guards. */
} probe_run;

static outcome member_outcome(const probe_run *caller, const cpool_declaration *member,
                              bool is_name_absent);

static outcome join(outcome kept, outcome value)
{
    return kept == NO_OUTCOME || kept == value ? value : ANY_VALUE;
}

cpool_bytes cpool_literal_class_name(use_site *site)
{
    unsigned index = cpool_constant_argument(site, "Ljava/lang/String;");
    cpool_bytes text = cpool_constant_string(&site->method->owner->file, index);
    char *name = text.size != 0 ? cpool_site_allocate(site, text.size, 1) : NULL;

    if (!name || memchr(text.data, '/', text.size))
        return cpool_bytes_at(NULL, 0);
    cpool_replace_all(memcpy(name, text.data, text.size), text.size, '.', '/');
    return cpool_bytes_at(name, text.size);
}

static bool hands_on_absent_name(const probe_run *run)
{
    return run->is_name_absent && cpool_passes_parameter(run->site, "Ljava/lang/String;");
}

static bool passes_absent_name(use_site *site)
{
    cpool_bytes name = cpool_literal_class_name(site);
    const cpool_class *type = name.data ? cpool_attempt_class(site->book->loader, name) : NULL;

    site->is_out_of_memory |= name.data && !type;
    return type && cpool_class_has_failed(type);
}

static bool loads_by_name(const cpool_member_ref *ref)
{
    return cpool_bytes_starts_with(ref->descriptor, "(Ljava/lang/String;") &&
           cpool_bytes_ends_with(ref->descriptor, ")Ljava/lang/Class;") &&
           (cpool_bytes_is(ref->name, "forName") || cpool_bytes_is(ref->name, "loadClass"));
}

/* Whether what the instruction gives is worth asking about. */
static bool gives_a_flag(const use_site *site, cpool_bytes descriptor)
{
    cpool_bytes code = site->code.bytecode;
    unsigned next = site->use.next_pc < code.size ? code.data[site->use.next_pc] : 0;

    return cpool_bytes_ends_with(descriptor, "Z") ||
           cpool_bytes_ends_with(descriptor, ")Ljava/lang/Class;") || next == CPOOL_OP_IFNULL ||
           next == CPOOL_OP_IFNONNULL;
}

static bool is_exact(const use_site *site, const cpool_declaration *member)
{
    cpool_opcode opcode = site->use.opcode;

    return opcode == CPOOL_OP_GETSTATIC || opcode == CPOOL_OP_INVOKESTATIC ||
           (opcode >= CPOOL_OP_INVOKEVIRTUAL &&
            ((member->flags & (CPOOL_ACC_PRIVATE | CPOOL_ACC_FINAL)) ||
             (member->owner->flags & CPOOL_ACC_FINAL)));
}

static outcome failure_outcome(const probe_run *run, const cpool_failure *failure)
{
    use_site *site = run->site;

    site->is_out_of_memory |= is_out_of_memory(failure);
    return failure->cause != CPOOL_CAUSE_UNSEEN &&
                   (run->stops_at_errors ||
                    covers(cpool_handler_cover(site), ERROR_BIT(failure->error.kind)))
               ? THROWS
               : ANY_VALUE;
}

static outcome use_outcome(const probe_run *run)
{
    use_site *site = run->site;
    cpool_class *owner = site->method->owner;
    bool is_guarded = run->stops_at_errors || covers(cpool_handler_cover(site), ALL_ERRORS);
    cpool_failure failure;
    cpool_member_ref ref;

    if (is_guarded && cpool_constant_tag(&owner->file, site->use.index) == CPOOL_TAG_CLASS)
        return cpool_resolve_class(owner, site->use.index, &failure)
                   ? ANY_VALUE
                   : failure_outcome(run, &failure);
    if (!is_member_use(site) || !cpool_constant_member_ref(&owner->file, site->use.index, &ref))
        return ANY_VALUE;
    if (loads_by_name(&ref) &&
        (hands_on_absent_name(run) || (is_guarded && passes_absent_name(site))))
        return cpool_uses_own_loader(site) ? ANY_VALUE : THROWS;
    bool asks = run->depth > 0 && gives_a_flag(site, ref.descriptor);
    if (!is_guarded && !asks)
        return ANY_VALUE;

    const cpool_declaration *member = cpool_site_member(site, &failure);
    if (!member)
        return failure_outcome(run, &failure);
    if (!asks || member->owner->is_platform || !is_exact(site, member))
        return ANY_VALUE;
    outcome result = member_outcome(run, member, false);
    if (result != ANY_VALUE || !is_method(member))
        return result;
    result = member_outcome(run, member, true);
    return result != ANY_VALUE && (hands_on_absent_name(run) || passes_absent_name(site))
               ? result
               : ANY_VALUE;
}

static outcome value_at(const probe_state *state, unsigned bit)
{
    return state->is[ZERO] >> bit & 1       ? ZERO
           : state->is[NOT_ZERO] >> bit & 1 ? NOT_ZERO
                                            : ANY_VALUE;
}

static void set_value(probe_state *state, unsigned bit, outcome value)
{
    for (outcome each = ZERO; each <= NOT_ZERO; each++)
        state->is[each] = (state->is[each] & ~((uint64_t)1 << bit)) | (uint64_t)(value == each)
                                                                          << bit;
}

static void move_stack(probe_state *state, stack_effect effect)
{
    const uint64_t stack = ((uint64_t)1 << STACK_BITS) - 1;

    for (outcome each = ZERO; each <= NOT_ZERO; each++) {
        uint64_t kept = effect.pops < STACK_BITS ? (state->is[each] & stack) >> effect.pops : 0;

        state->is[each] = (state->is[each] & ~stack) | ((kept << effect.pushes) & stack);
    }
}

static probe_state state_after(const probe_run *run, const cpool_instruction *step)
{
    probe_state state = run->states[step->pc];
    cpool_opcode opcode = plain_opcode(step->opcode);
    stack_effect effect = cpool_stack_effect(&run->site->method->owner->file, step);
    bool is_tracked = step->local < MOST_LOCALS;
    outcome top = value_at(&state, 0), pushed = state.outcome;

    if (opcode == CPOOL_OP_ACONST_NULL || opcode == CPOOL_OP_ICONST_0)
        pushed = ZERO;
    else if (opcode == CPOOL_OP_ICONST_1 || opcode == CPOOL_OP_NEW)
        pushed = NOT_ZERO;
    else if (opcode == CPOOL_OP_DUP || opcode == CPOOL_OP_CHECKCAST)
        pushed = top;
    else if (is_tracked && (opcode == CPOOL_OP_ILOAD || opcode == CPOOL_OP_ALOAD))
        pushed = value_at(&state, STACK_BITS + step->local);
    else if (is_tracked &&
             (opcode_is_in(opcode, CPOOL_OP_ISTORE, CPOOL_OP_ASTORE) || opcode == CPOOL_OP_IINC))
        set_value(&state, STACK_BITS + step->local, opcode == CPOOL_OP_IINC ? ANY_VALUE : top);
    move_stack(&state, effect);
    for (unsigned i = 0; i < effect.pushes; i++)
        set_value(&state, i, pushed);
    return state;
}

static void flow_to(const probe_run *run, worklist *list, int32_t pc, probe_state state)
{
    if (pc < 0 || (size_t)pc >= run->site->code.bytecode.size)
        return;
    probe_state *kept = &run->states[pc];
    for (outcome each = ZERO; each <= NOT_ZERO; each++) {
        if (!kept->runs || (kept->is[each] & ~state.is[each]))
            cpool_worklist_add(list, pc);
        kept->is[each] = kept->runs ? kept->is[each] & state.is[each] : state.is[each];
    }
    kept->runs = true;
}

/* Which successor a branch on a known value cannot take; otherwise none. */
static size_t untaken_successor(cpool_opcode opcode, outcome tested)
{
    if (tested != ANY_VALUE && (opcode == CPOOL_OP_IFEQ || opcode == CPOOL_OP_IFNULL))
        return tested == ZERO ? 0 : 1;
    if (tested != ANY_VALUE && (opcode == CPOOL_OP_IFNE || opcode == CPOOL_OP_IFNONNULL))
        return tested == ZERO ? 1 : 0;
    return SIZE_MAX;
}

static void follow(const probe_run *run, worklist *list, unsigned pc)
{
    const cpool_code *code = &run->site->code;
    cpool_instruction step = cpool_instruction_at(code->bytecode, pc);
    probe_state thrown = run->states[pc], after = state_after(run, &step);
    size_t untaken = untaken_successor(step.opcode, value_at(&thrown, 0));

    for (size_t i = 0; thrown.outcome != THROWS && i < successor_count(&step); i++)
        if (i != untaken)
            flow_to(run, list, cpool_successor(code->bytecode, &step, i),
                    plain_opcode(step.opcode) == CPOOL_OP_JSR ? (probe_state){0} : after);
    move_stack(&thrown, (stack_effect){STACK_BITS, 1});
    set_value(&thrown, 0, NOT_ZERO);
    for (size_t i = 0; i < code->handler_count; i++) {
        cpool_handler handler = cpool_code_handler(code, i);

        if (pc >= handler.start_pc && pc < handler.end_pc)
            flow_to(run, list, handler.handler_pc, thrown);
    }
}

/* Leaves `states` NULL if nothing in the method is a probe. */
static void run_method(probe_run *run)
{
    use_site *site = run->site;
    code_use current = site->use;
    worklist list;

    for (site->use = (code_use){0}; site->code.handler_count <= MOST_HANDLERS && next_site(site);) {
        outcome found = site->use.opcode == USED_BY_HANDLER ? ANY_VALUE : use_outcome(run);

        if (found != ANY_VALUE && !run->states)
            run->states = cpool_site_allocate(site, site->code.bytecode.size, sizeof *run->states);
        if (found != ANY_VALUE && run->states)
            run->states[site->use.pc].outcome = (uint8_t)found;
    }
    site->use = current;
    if (!run->states)
        return;
    cpool_worklist_start(&list, site->code.bytecode.size, -1);
    flow_to(run, &list, 0, (probe_state){0});
    for (unsigned pc; cpool_worklist_take(&list, &pc);)
        follow(run, &list, pc);
}

static bool writes_field(const cpool_classfile *file, const cpool_instruction *step,
                         const cpool_field *field)
{
    cpool_member_ref ref;

    return step->opcode == CPOOL_OP_PUTSTATIC &&
           cpool_constant_member_ref(file, step->constant, &ref) &&
           cpool_bytes_equal(ref.name, cpool_declaration_name(field));
}

/* Joins to `result` what a method returns or, if `field` is given, what it stores there. */
static outcome join_values(const probe_run *caller, const cpool_method *method,
                           const cpool_field *field, bool is_name_absent, outcome result)
{
    use_site site = cpool_sites_open(caller->site->book, method);
    probe_run run = {&site, caller->depth - 1, is_name_absent, .states = NULL};
    cpool_bytes code = site.code.bytecode;
    bool has_run = false;
    cpool_instruction step;

    if (!field && (code.size == 0 || code.size > LONGEST_HELPER))
        return ANY_VALUE;
    for (size_t pc = 0; result != ANY_VALUE && cpool_instruction_decode(code, pc, &step);
         pc += step.size) {
        if (field ? !writes_field(&method->owner->file, &step, field) : !is_return(step.opcode))
            continue;
        if (!has_run)
            run_method(&run);
        has_run = true;
        if (!run.states || run.states[pc].runs)
            result = join(result, run.states ? value_at(&run.states[pc], 0) : ANY_VALUE);
        else if (field && result == NO_OUTCOME && !(field->flags & CPOOL_ACC_FINAL))
            result = ZERO;
    }
    caller->site->is_out_of_memory |= !cpool_sites_close(&site);
    return result;
}

/* Only for a field whose every writer is in its class. One that is not final is 0 at first. */
static outcome field_outcome(const probe_run *caller, const cpool_field *field)
{
    const cpool_class *owner = field->owner;
    bool is_final = field->flags & CPOOL_ACC_FINAL;
    outcome result = NO_OUTCOME;

    if (!is_final &&
        (!(field->flags & CPOOL_ACC_PRIVATE) || cpool_classfile_nest_host(&owner->file) ||
         cpool_classfile_nest_members(&owner->file).data))
        return ANY_VALUE;
    for (size_t i = 0; i < owner->method_count && result != ANY_VALUE; i++)
        if (!is_final || cpool_bytes_is(cpool_declaration_name(&owner->methods[i]), "<clinit>"))
            result = join_values(caller, &owner->methods[i], field, false, result);
    return is_final || result == NO_OUTCOME ? result : join(result, ZERO);
}

/* It is remembered for each depth, so that no answer depends on who asked first. */
static outcome member_outcome(const probe_run *caller, const cpool_declaration *member,
                              bool is_name_absent)
{
    member_notes *notes = cpool_notes_on_member(caller->site->book, member);

    caller->site->is_out_of_memory |= !notes;
    if (!notes)
        return ANY_VALUE;
    _Atomic(uint8_t) *known = &notes->results[2 * (caller->depth - 1) + is_name_absent];
    outcome result = atomic_load_explicit(known, memory_order_relaxed);
    if (result == NO_OUTCOME)
        result = is_method(member) ? join_values(caller, member, NULL, is_name_absent, NO_OUTCOME)
                                   : field_outcome(caller, member);
    result = result == NO_OUTCOME ? ANY_VALUE : result;
    atomic_store_explicit(known, (uint8_t)result, memory_order_relaxed);
    return result;
}

static bool never_runs(const use_site *site, const probe_state *states)
{
    return states && site->use.opcode != USED_BY_HANDLER &&
           site->use.pc < site->code.bytecode.size && !states[site->use.pc].runs;
}

bool cpool_is_ruled_out(use_site *site)
{
    if (!site->has_been_probed) {
        probe_run run = {site, PROBE_DEPTH, .states = NULL};

        run_method(&run);
        site->states = run.states;
        site->has_been_probed = true;
    }
    return never_runs(site, site->states);
}

void cpool_stop_at_errors(use_site *site)
{
    probe_run run = {site, PROBE_DEPTH, .stops_at_errors = true};

    if (site->has_stopped)
        return;
    run_method(&run);
    site->after_errors = run.states;
    site->has_stopped = true;
}

bool cpool_is_behind_error(const use_site *site)
{
    return never_runs(site, site->after_errors) && !never_runs(site, site->states);
}
