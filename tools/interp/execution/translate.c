/* A method's first call: its bytecode, which has been verified, is decoded once into instructions.
 */
#include "interp/execution/depths.h"
#include "interp/execution/emitter.h"
#include "interp/execution/jit.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/linking.h"
#include "support/memory.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

enum {
    STUB_STACK_SLOTS = 2,
    LINE_ENTRY_SIZE = 4,
    NO_REPORT = -2 /* in place of a line */
};

/* What the translation knows of each byte of the code. */
typedef struct {
    uint32_t first;        /* the position of the first instruction made for it */
    uint32_t turn_counter; /* of a backward branch: the position of its OP_COUNT_TURN, plus 1 */
    int32_t line;          /* to report before it runs */
} pc_notes;

typedef struct {
    vm *machine;
    vm_method *method;
    const cpool_classfile *file;
    const stack_state *states;
    pc_notes *by_pc;
    emitter code;
} translation;

cpool_opcode vm_return_opcode_for(cpool_bytes type)
{
    static const cpool_opcode by_tag[] = {
        [TAG_NONE] = CPOOL_OP_RETURN,    [TAG_INT] = CPOOL_OP_IRETURN,
        [TAG_FLOAT] = CPOOL_OP_FRETURN,  [TAG_LONG] = CPOOL_OP_LRETURN,
        [TAG_DOUBLE] = CPOOL_OP_DRETURN, [TAG_REFERENCE] = CPOOL_OP_ARETURN};
    return by_tag[tag_of_type(type.data[0])];
}

/* The JVM cuts an int down to the type that it is stored or returned as. javac already has. */
static void narrow_stored_int(translation *work, const cpool_instruction *at)
{
    cpool_bytes type;

    if (at->opcode == CPOOL_OP_IRETURN)
        type = cpool_descriptor_result(work->method->descriptor);
    else if (at->opcode == CPOOL_OP_PUTFIELD || at->opcode == CPOOL_OP_PUTSTATIC)
        type = cpool_constant_descriptor(work->file, at->constant);
    else
        return;
    if (type.data[0] == 'Z')
        vm_emit_narrowing(&work->code, OP_TO_BOOLEAN);
    else if (type.data[0] == 'B')
        vm_emit_narrowing(&work->code, CPOOL_OP_I2B);
    else if (type.data[0] == 'C')
        vm_emit_narrowing(&work->code, CPOOL_OP_I2C);
    else if (type.data[0] == 'S')
        vm_emit_narrowing(&work->code, CPOOL_OP_I2S);
}

/* An unobserved run has none of these, so it pays nothing for them. */
static void emit_reports(translation *work, const cpool_instruction *at)
{
    const vm_observer *observer = work->machine->observer;
    bool is_program = work->method->owner->is_program;

    if (work->by_pc[at->pc].line != NO_REPORT)
        vm_emit(&work->code, OP_REPORT_LINE)->constant.integer = work->by_pc[at->pc].line;
    if (observer->watches && is_program && observer->watches(observer, work->method, at->pc))
        vm_emit(&work->code, OP_REPORT_PLACE);
    if (observer->compared && is_program &&
        (at->opcode == CPOOL_OP_IF_ACMPEQ || at->opcode == CPOOL_OP_IF_ACMPNE))
        vm_emit_peek(&work->code, OP_REPORT_COMPARISON, 2);
    if (observer->string_returned && at->opcode == CPOOL_OP_ARETURN && !is_program &&
        !work->method->is_generated)
        vm_emit_peek(&work->code, OP_REPORT_RETURN, 1);
}

static void emit_bytecode(translation *work, const cpool_instruction *at)
{
    if (work->states[at->pc].starts_block)
        vm_start_block(&work->code, work->states[at->pc].depth);
    work->by_pc[at->pc].first = (uint32_t)work->code.count;
    work->code.pc = at->pc;
    if (work->machine->observer)
        emit_reports(work, at);
    if (work->method->owner->is_program)
        narrow_stored_int(work, at);
    if (is_return(at->opcode) && (work->method->access_flags & CPOOL_ACC_SYNCHRONIZED))
        vm_emit(&work->code, OP_UNLOCK_METHOD);
    vm_emit_bytecode(&work->code, at);
    if (!falls_through(at->opcode))
        work->code.unwritten = 0; /* what a return leaves on the stack is never read */
}

static void mark_line_table(translation *work, cpool_bytes table)
{
    for (size_t at = sizeof(uint16_t); at + LINE_ENTRY_SIZE <= table.size; at += LINE_ENTRY_SIZE) {
        size_t pc = cpool_u2(table.data + at);
        if (pc < work->method->code.bytecode.size)
            work->by_pc[pc].line = cpool_u2(table.data + at + sizeof(uint16_t));
    }
}

/* Without a line table, a statement starts wherever the stack is empty. */
static void mark_statements(translation *work)
{
    for (size_t pc = 0; pc < work->method->code.bytecode.size; pc++) {
        if (work->states[pc].is_reached && work->states[pc].depth == 0)
            work->by_pc[pc].line = CPOOL_NO_LINE;
    }
}

static bool is_quiet(const cpool_instruction *at)
{
    return !opcode_is_in(at->opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKEDYNAMIC) &&
           !(has_target(at->format) && at->target <= (int32_t)at->pc);
}

/* Each line loses its report, and gets it back at its first instruction that is not quiet. */
static void unmark_quiet_lines(translation *work)
{
    pc_notes *start = work->by_pc;
    int32_t line = NO_REPORT;
    cpool_instruction at;

    for (size_t pc = 0; cpool_instruction_decode(work->method->code.bytecode, pc, &at);
         pc += at.size) {
        if (work->by_pc[pc].line != NO_REPORT) {
            start = &work->by_pc[pc];
            line = start->line;
            start->line = NO_REPORT;
        }
        if (!is_quiet(&at))
            start->line = line;
    }
}

static void mark_lines(translation *work)
{
    const vm_observer *observer = work->machine->observer;
    const cpool_code *code = &work->method->code;
    bool is_wanted = observer && observer->line_reached && work->method->owner->is_program;
    bool has_table =
        is_wanted && cpool_attribute_find(work->file, code->attributes, "LineNumberTable").data;
    cpool_bytes rest = code->attributes;
    cpool_attribute attribute;

    for (size_t pc = 0; pc < code->bytecode.size; pc++)
        work->by_pc[pc].line = NO_REPORT;
    if (is_wanted && !has_table)
        mark_statements(work);
    while (has_table && cpool_attribute_next(work->file, &rest, &attribute)) {
        if (cpool_bytes_is(attribute.name, "LineNumberTable"))
            mark_line_table(work, attribute.contents);
    }
    if (is_wanted && observer->skips_quiet_lines)
        unmark_quiet_lines(work);
}

static instruction *instruction_at(const translation *work, int32_t pc)
{
    return &work->method->instructions[work->by_pc[pc].first];
}

static void connect_branch(const translation *work, instruction *branch)
{
    cpool_bytes code = work->method->code.bytecode;
    cpool_instruction at = cpool_instruction_at(code, branch->pc);
    uint32_t turn_counter = work->by_pc[branch->pc].turn_counter;

    branch->target = instruction_at(work, at.target);
    if (turn_counter) {
        work->method->instructions[turn_counter - 1].target = branch->target;
        branch->target = &work->method->instructions[turn_counter - 1];
    }
    if (branch->operation == CPOOL_OP_JSR && at.pc + at.size < code.size) {
        const stack_state *next = &work->states[at.pc + at.size];
        branch->count = next->is_reached ? (uint16_t)(next->depth + 1) : 0;
    }
    if (at.opcode != CPOOL_OP_TABLESWITCH && at.opcode != CPOOL_OP_LOOKUPSWITCH)
        return;
    switch_table *table =
        vm_allocate(work->machine, 1, sizeof *table + at.case_count * sizeof table->cases[0]);
    table->count = at.case_count;
    for (size_t i = 0; i < table->count; i++) {
        cpool_switch_case entry = cpool_instruction_case(code, &at, i);
        table->cases[i] = (switch_case){entry.key, instruction_at(work, entry.target)};
    }
    branch->table = table;
}

/* A goto to a return is that return, and a value that is moved only to be returned can stay. */
static void return_sooner(instruction *at)
{
    if (at->operation == CPOOL_OP_GOTO && at->target > at && is_return(at->target->operation))
        *at = *at->target;
    if (at[-1].operation == OP_MOVE && at[-1].result == at->left &&
        opcode_is_in(at->operation, CPOOL_OP_IRETURN, CPOOL_OP_ARETURN))
        at[-1].operation = at->operation;
}

static void connect(const translation *work)
{
    vm_method *method = work->method;

    for (size_t i = 0; i < work->code.count; i++) {
        if (is_branch(&method->instructions[i]))
            connect_branch(work, &method->instructions[i]);
        return_sooner(&method->instructions[i]);
    }
    method->handlers =
        vm_allocate(work->machine, method->code.handler_count, sizeof *method->handlers);
    for (size_t i = 0; i < method->code.handler_count; i++) {
        cpool_handler entry = cpool_code_handler(&method->code, i);
        method->handlers[i] = (handler){entry.start_pc, entry.end_pc,
                                        cpool_constant_class_name(work->file, entry.catch_type),
                                        instruction_at(work, entry.handler_pc)};
    }
}

static void install(vm *machine, vm_method *method, const instruction *instructions, size_t count)
{
    /* The dispatch loop looks at the instruction before each, so the first has an empty one. */
    method->instructions = (instruction *)vm_allocate(machine, count + 1, sizeof *instructions) + 1;
    for (size_t i = 0; i < count; i++)
        method->instructions[i] = instructions[i];
    method->instruction_count = count;
    method->frame_slots = (uint32_t)method->code.max_locals + method->code.max_stack;
}

/*
 * A backward branch goes by way of its counter. These stand before the method's entry, where no
 * other path meets them, so that the branch can later be led past. Returns the entry's position.
 */
static size_t emit_counters(translation *work)
{
    cpool_instruction at;

    for (size_t pc = 0; cpool_instruction_decode(work->method->code.bytecode, pc, &at);
         pc += at.size) {
        if (work->states[pc].is_reached && has_target(at.format) && (size_t)at.target <= pc) {
            instruction *counter = vm_emit(&work->code, OP_COUNT_TURN);
            counter->pc = (uint16_t)at.target;
            counter->depth = work->states[at.target].depth;
            work->by_pc[pc].turn_counter = (uint32_t)work->code.count;
        }
    }
    vm_emit(&work->code, OP_COUNT_CALL);
    return work->code.count - 1;
}

static void translate(vm *machine, vm_method *method, const stack_state *states)
{
    cpool_bytes code = method->code.bytecode;
    const cpool_classfile *file = &method->owner->loaded->file;
    translation work = {machine, method, file, states,
                        .code = {.file = file, .max_locals = method->code.max_locals}};
    cpool_instruction at;

    work.by_pc = must_allocate_zeroed(code.size, sizeof *work.by_pc);
    mark_lines(&work);
    size_t entry = vm_jit_watches(machine, method) ? emit_counters(&work) : 0;
    if (method->access_flags & CPOOL_ACC_SYNCHRONIZED)
        vm_emit(&work.code, OP_LOCK_METHOD);
    for (size_t pc = 0; cpool_instruction_decode(code, pc, &at); pc += at.size) {
        if (states[pc].is_reached)
            emit_bytecode(&work, &at);
    }
    install(machine, method, work.code.out, work.code.count);
    connect(&work);
    method->instructions += entry;
    method->instruction_count -= entry;
    free(work.by_pc);
    free(work.code.out);
}

static bool resolve_own_literals(vm *machine, const vm_method *method)
{
    cpool_instruction at;
    size_t pc = 0;

    while (cpool_instruction_next_with_constant(method->code.bytecode, &pc, &at)) {
        if (cpool_constant_tag(method->owner->file, at.constant) == CPOOL_TAG_STRING &&
            !vm_resolve_literal(machine, method->owner, at.constant, INTERN_BY_LITERAL))
            return false;
    }
    return true;
}

bool vm_link_method(vm *machine, vm_method *method)
{
    const vm_class *owner = method->owner;

    if (!cpool_member_code(&owner->loaded->file, method->declaration->member, &method->code))
        return vm_throw_new(machine, "AbstractMethodError", "%.*s.%.*s%.*s",
                            CPOOL_BYTES_ARGS(owner->name), CPOOL_BYTES_ARGS(method->name),
                            CPOOL_BYTES_ARGS(method->descriptor));
    /* Initialization has linked the class by now. Memory safety should not rest on that. */
    if (!vm_link_class(machine, owner))
        return false;
    /* A call site's class is not verified, yet it follows descriptors that the program chose. */
    stack_state *states = vm_stack_states(method);
    if (!states)
        return vm_unsupported(machine, method->is_generated
                                           ? "a call site whose types do not fit its target"
                                           : "a subroutine whose returns cannot be followed");
    NOTIFY(machine, method_linked, method);
    translate(machine, method, states);
    free(states);
    machine->statistics.methods_linked++;
    return machine->options.literals != LITERALS_AT_METHOD || !owner->is_program ||
           resolve_own_literals(machine, method);
}

/* Names the slots that an instruction of a stub works on. Returns the depth after it. */
static unsigned place_operands(const vm_method *stub, instruction *at, unsigned depth)
{
    unsigned pops = at->operation == OP_CALL ? at->method->argument_slots : 0;
    unsigned pushes = at->operation == OP_NEW;

    if (depth < pops)
        depth = pops; /* whoever starts the stub has pushed them */
    at->depth = (uint16_t)depth;
    at->result = place_of_slot(stub->code.max_locals + depth - pops);
    if (at->operation == OP_CALL) {
        pushes = cpool_descriptor_result(at->method->descriptor).data[0] != 'V';
    } else if (at->operation == CPOOL_OP_ALOAD || at->operation == CPOOL_OP_DUP) {
        at->left = at->operation == CPOOL_OP_DUP ? at->result - place_of_slot(1) : 0;
        at->operation = OP_MOVE;
        pushes = 1;
    }
    return depth - pops + pushes;
}

vm_method *vm_make_stub(vm *machine, uint16_t argument_slots, const instruction *instructions,
                        size_t count)
{
    vm_method *stub = vm_allocate(machine, 1, sizeof *stub);

    stub->owner = machine->object_class;
    stub->name = cpool_bytes_of("<stub>");
    stub->descriptor = cpool_bytes_of("()V");
    stub->access_flags = CPOOL_ACC_STATIC;
    stub->is_generated = true;
    stub->argument_slots = argument_slots;
    stub->code.max_locals = argument_slots;
    stub->code.max_stack = STUB_STACK_SLOTS;
    install(machine, stub, instructions, count);
    for (unsigned i = 0, depth = 0; i < count; i++)
        depth = place_operands(stub, &stub->instructions[i], depth);
    return stub;
}
