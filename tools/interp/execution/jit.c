/*
 * The thresholds of tiered compilation, as `java -Xbatch` shows them on every release. C1 interns
 * the literals of the method and of all that it inlines, whether they ran or not. Before C2 starts
 * on a method, the JVM interns every literal of its class.
 */
#include "interp/execution/jit.h"

#include "interp/execution/inlining.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/text_view.h"
#include "support/escape.h"
#include "support/memory.h"

typedef struct {
    uint32_t calls;
    uint32_t calls_with_turns; /* are enough if, with the turns, they reach `sum` */
    uint32_t sum;
    uint32_t turns; /* for on-stack replacement */
} thresholds;

/* HotSpot's Tier3... and Tier4... flags. The second counts from the first compilation on. */
static const thresholds for_c1 = {200, 100, 2000, 60000};
static const thresholds for_c2 = {5000, 600, 15000, 40000};

enum {
    HUGE_METHOD_SIZE = 8000,
    TRIVIAL_METHOD_SIZE = 14,
    COMPILED_CHECKS_FEWER = 8, /* C1's code weighs its counts that many times less often */

    /* The compilers work in the background. By this many calls and turns they have caught up. */
    CERTAIN_HEAT = 2000000
};

bool vm_jit_watches(const vm *machine, const vm_method *method)
{
    const cpool_class *host = method->owner->loaded->host; /* of a lambda's class, which inlines */

    return machine->options.jit != JIT_NONE &&
           (method->owner->is_program || (host && !host->is_platform)) &&
           method->code.bytecode.size <= HUGE_METHOD_SIZE;
}

static bool reaches(uint32_t calls, uint32_t turns, const thresholds *needed)
{
    return calls >= needed->calls || turns >= needed->turns ||
           (calls >= needed->calls_with_turns && calls + turns >= needed->sum);
}

/* Whether C1's code would have anything to tell C2: a branch, a call or a type test. */
static bool has_profile(cpool_bytes code)
{
    cpool_instruction at;

    for (size_t pc = 0; cpool_instruction_decode(code, pc, &at); pc += at.size) {
        if (has_target(at.format) || at.opcode == CPOOL_OP_AASTORE ||
            opcode_is_in(at.opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKEDYNAMIC) ||
            opcode_is_in(at.opcode, CPOOL_OP_CHECKCAST, CPOOL_OP_INSTANCEOF))
            return true;
    }
    return false;
}

/* A getter, a setter, or a method that returns a constant. */
static bool is_accessor(cpool_bytes code)
{
    cpool_opcode opcodes[4] = {CPOOL_OP_NOP};
    cpool_instruction at;
    size_t count = 0;

    for (size_t pc = 0; cpool_instruction_decode(code, pc, &at); pc += at.size) {
        if (count == COUNT_OF(opcodes))
            return false;
        opcodes[count++] = at.opcode;
    }
    if (count == 2)
        return opcode_is_in(opcodes[0], CPOOL_OP_ACONST_NULL, CPOOL_OP_LDC2_W);
    return opcodes[0] == CPOOL_OP_ALOAD_0 &&
           (count == 3 ? opcodes[1] == CPOOL_OP_GETFIELD : opcodes[2] == CPOOL_OP_PUTFIELD);
}

static bool is_left_to_c1(const vm *machine, const vm_method *method)
{
    cpool_bytes code = method->code.bytecode;

    return machine->options.jit == JIT_C1_ONLY || method->is_generated || is_accessor(code) ||
           (code.size <= TRIVIAL_METHOD_SIZE && !has_profile(code) &&
            vm_follows(machine, RULE_SHORT_METHODS_STAY_WITH_C1));
}

/* For explanations: which method decides whether a JVM has interned this literal. */
static void note_decider(vm *machine, const vm_class *owner, unsigned index, const vm_method *hot)
{
    cpool_bytes text = cpool_constant_string(owner->file, index);
    const vm_method **decider = map_find(&machine->jit_deciders, text);

    if (!decider)
        decider = map_add(&machine->jit_deciders, text, sizeof(vm_method *));
    if (!*decider || !(*decider)->profile.is_certain)
        *decider = hot;
}

const vm_method *vm_jit_in_doubt(const vm *machine, cpool_text text)
{
    buffer key = {0};

    if (machine->jit_deciders.count == 0)
        return NULL;
    add_mutf8(&key, from_text(text));
    const vm_method *const *decider = map_find(&machine->jit_deciders, buffer_bytes(&key));
    buffer_free(&key);
    return decider && !(*decider)->profile.is_certain ? *decider : NULL;
}

static bool intern_literal(vm *machine, vm_class *owner, unsigned index, const vm_method *hot)
{
    if (machine->observer)
        note_decider(machine, owner, index, hot);
    return vm_resolve_compiled_literal(machine, owner, index, hot);
}

static bool foresee_literal(vm *machine, vm_class *owner, unsigned index, const vm_method *hot)
{
    note_decider(machine, owner, index, hot);
    return true;
}

static bool visit_class_literals(vm *machine, const vm_method *hot, literal_visitor *visit)
{
    const cpool_classfile *file = hot->owner->file;

    for (unsigned index = 1; index < file->constant_count; index++) {
        if (cpool_constant_tag(file, index) == CPOOL_TAG_STRING &&
            !visit(machine, hot->owner, index, hot))
            return false;
    }
    return true;
}

/* Takes the counters out of the method's way, so that it runs at full speed from now on. */
static void stop_counting(vm_method *method)
{
    if (method->instructions->operation != OP_COUNT_CALL)
        return;
    method->instructions++;
    method->instruction_count--;
    for (size_t i = 0; i < method->instruction_count; i++) {
        instruction *at = &method->instructions[i];
        if (is_branch(at) && at->target->operation == OP_COUNT_TURN)
            at->target = at->target->target;
    }
}

static bool compile_with_c1(vm *machine, vm_method *method)
{
    jit_profile *profile = &method->profile;

    if (!vm_visit_compiled_literals(machine, method, intern_literal))
        return false;
    profile->tier = is_left_to_c1(machine, method) ? TIER_C1_FOR_GOOD : TIER_C1;
    profile->calls = profile->turns = 0;
    return true;
}

static bool compile_with_c2(vm *machine, vm_method *method)
{
    if (!visit_class_literals(machine, method, intern_literal))
        return false;
    method->profile.tier = TIER_C2;
    return true;
}

/* Only an explanation asks how near a threshold is. Half way there counts as near. */
static void weigh_doubt(vm *machine, vm_method *method)
{
    jit_profile *profile = &method->profile;
    bool is_near =
        reaches(2 * (profile->calls + profile->inlined_calls), 2 * profile->turns, &for_c2);

    if (profile->tier == TIER_C1 || profile->tier == TIER_INTERPRETER) {
        if (is_near && !profile->is_near_c2 && !is_left_to_c1(machine, method))
            visit_class_literals(machine, method, foresee_literal);
        profile->is_near_c2 |= is_near;
    } else if (profile->heat >= CERTAIN_HEAT) {
        if (profile->tier == TIER_C2)
            visit_class_literals(machine, method, foresee_literal);
        profile->is_certain = true;
    }
}

static bool is_due_for_c2(const vm_method *method, bool is_weighed)
{
    const jit_profile *profile = &method->profile;

    return profile->tier == TIER_C1 && is_weighed &&
           (reaches(profile->calls, profile->turns, &for_c2) ||
            !has_profile(method->code.bytecode));
}

static bool check(vm *machine, vm_method *method, bool is_weighed_by_c1)
{
    jit_profile *profile = &method->profile;

    if (profile->tier == TIER_INTERPRETER && reaches(profile->calls, profile->turns, &for_c1)) {
        if (!compile_with_c1(machine, method))
            return false;
    } else if (is_due_for_c2(method, is_weighed_by_c1) && !compile_with_c2(machine, method)) {
        return false;
    }
    if (machine->observer)
        weigh_doubt(machine, method);
    if (machine->observer ? profile->is_certain : profile->tier >= TIER_C1_FOR_GOOD)
        stop_counting(method);
    return true;
}

bool vm_jit_check_calls(vm *machine)
{
    const vm_frame *frame = machine->thread->frame;
    const vm_frame *caller = frame - 1;
    jit_profile *profile = &frame->method->profile;

    profile->heat += CALLS_PER_CHECK;
    if (vm_is_inlined_call(caller->method, caller->at->pc) && caller->method != frame->method) {
        /* An inlined method is not called, so it gets no hotter, and may never reach C2. */
        profile->calls -= CALLS_PER_CHECK;
        profile->inlined_calls += CALLS_PER_CHECK;
        return check(machine, frame->method, false);
    }
    return check(machine, frame->method,
                 profile->calls % (CALLS_PER_CHECK * COMPILED_CHECKS_FEWER) == 0);
}

bool vm_jit_check_turns(vm *machine)
{
    vm_method *method = machine->thread->frame->method;

    method->profile.heat += TURNS_PER_CHECK;
    return check(machine, method,
                 method->profile.turns % (TURNS_PER_CHECK * COMPILED_CHECKS_FEWER) == 0);
}
