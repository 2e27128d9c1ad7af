/* A method's first call: its bytecode, which has been verified, is decoded once into instructions.
 */
#include "interp/execution/depths.h"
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
    pc_notes *by_pc;
    instruction *out;
    size_t count;
    size_t capacity;
} translation;

cpool_opcode vm_return_opcode_for(cpool_bytes type)
{
    static const cpool_opcode by_tag[] = {
        [TAG_NONE] = CPOOL_OP_RETURN,    [TAG_INT] = CPOOL_OP_IRETURN,
        [TAG_FLOAT] = CPOOL_OP_FRETURN,  [TAG_LONG] = CPOOL_OP_LRETURN,
        [TAG_DOUBLE] = CPOOL_OP_DRETURN, [TAG_REFERENCE] = CPOOL_OP_ARETURN};
    return by_tag[tag_of_type(type.data[0])];
}

slot vm_number_constant(const cpool_classfile *file, unsigned index)
{
    switch (cpool_constant_tag(file, index)) {
    case CPOOL_TAG_INTEGER:
        return int_slot(cpool_constant_integer(file, index));
    case CPOOL_TAG_FLOAT:
        return float_slot(cpool_constant_float(file, index));
    case CPOOL_TAG_LONG:
        return long_slot(cpool_constant_long(file, index));
    case CPOOL_TAG_DOUBLE:
        return double_slot(cpool_constant_double(file, index));
    default:
        return (slot){.tag = TAG_NONE};
    }
}

/* What an instruction pushes, if that needs no resolution; otherwise TAG_NONE. */
static slot constant_pushed(const cpool_classfile *file, const cpool_instruction *at)
{
    int opcode = (int)at->opcode;

    if (opcode == CPOOL_OP_NOP || opcode > CPOOL_OP_LDC2_W)
        return (slot){.tag = TAG_NONE};
    if (opcode == CPOOL_OP_ACONST_NULL)
        return reference_slot(NULL);
    if (opcode <= CPOOL_OP_ICONST_5)
        return int_slot(opcode - CPOOL_OP_ICONST_0);
    if (opcode <= CPOOL_OP_LCONST_1)
        return long_slot(opcode - CPOOL_OP_LCONST_0);
    if (opcode <= CPOOL_OP_FCONST_2)
        return float_slot((float)(opcode - CPOOL_OP_FCONST_0));
    if (opcode <= CPOOL_OP_DCONST_1)
        return double_slot(opcode - CPOOL_OP_DCONST_0);
    return opcode <= CPOOL_OP_SIPUSH ? int_slot(at->value) : vm_number_constant(file, at->constant);
}

static instruction *emit(translation *work, unsigned operation, size_t pc)
{
    ARRAY_PUSH(work->out, work->count, work->capacity,
               (instruction){.operation = (uint16_t)operation, .pc = (uint16_t)pc});
    return &work->out[work->count - 1];
}

/* The JVM cuts an int down to the type that it is stored or returned as. javac already has. */
static void emit_narrowing(translation *work, const cpool_instruction *at)
{
    cpool_bytes type;

    if (at->opcode == CPOOL_OP_IRETURN)
        type = cpool_descriptor_result(work->method->descriptor);
    else if (at->opcode == CPOOL_OP_PUTFIELD || at->opcode == CPOOL_OP_PUTSTATIC)
        type = cpool_constant_descriptor(work->file, at->constant);
    else
        return;
    if (type.data[0] == 'Z')
        emit(work, OP_TO_BOOLEAN, at->pc);
    else if (type.data[0] == 'B')
        emit(work, CPOOL_OP_I2B, at->pc);
    else if (type.data[0] == 'C')
        emit(work, CPOOL_OP_I2C, at->pc);
    else if (type.data[0] == 'S')
        emit(work, CPOOL_OP_I2S, at->pc);
}

/* An unobserved run has none of these, so it pays nothing for them. */
static void emit_reports(translation *work, const cpool_instruction *at)
{
    const vm_observer *observer = work->machine->observer;
    bool is_program = work->method->owner->is_program;

    if (work->by_pc[at->pc].line != NO_REPORT)
        emit(work, OP_REPORT_LINE, at->pc)->constant.integer = work->by_pc[at->pc].line;
    if (observer->watches && is_program && observer->watches(observer, work->method, at->pc))
        emit(work, OP_REPORT_PLACE, at->pc);
    if (observer->compared && is_program &&
        (at->opcode == CPOOL_OP_IF_ACMPEQ || at->opcode == CPOOL_OP_IF_ACMPNE))
        emit(work, OP_REPORT_COMPARISON, at->pc);
    if (observer->string_returned && at->opcode == CPOOL_OP_ARETURN && !is_program &&
        !work->method->is_generated)
        emit(work, OP_REPORT_RETURN, at->pc);
}

static void emit_bytecode(translation *work, const cpool_instruction *at)
{
    if (work->machine->observer)
        emit_reports(work, at);
    if (work->method->owner->is_program)
        emit_narrowing(work, at);
    if (is_return(at->opcode) && (work->method->access_flags & CPOOL_ACC_SYNCHRONIZED))
        emit(work, OP_UNLOCK_METHOD, at->pc);

    instruction *made = emit(work, plain_opcode(at->opcode), at->pc);
    slot constant = constant_pushed(work->file, at);
    made->index = cpool_format_has_constant(at->format) ? at->constant : at->local;
    if (constant.tag != TAG_NONE) {
        made->operation = tag_is_wide(constant.tag) ? OP_PUSH_WIDE : OP_PUSH;
        made->tag = (uint16_t)constant.tag;
        made->constant = constant.as;
    } else {
        made->constant.integer = at->value;
    }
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
    int32_t *depths = vm_stack_depths(work->method);

    for (size_t pc = 0; depths && pc < work->method->code.bytecode.size; pc++) {
        if (depths[pc] == 0)
            work->by_pc[pc].line = CPOOL_NO_LINE;
    }
    free(depths);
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

static void connect(const translation *work)
{
    vm_method *method = work->method;

    for (size_t i = 0; i < work->count; i++) {
        const cpool_opcode_info *info = cpool_opcode_describe(method->instructions[i].operation);
        if (info && has_target(info->format))
            connect_branch(work, &method->instructions[i]);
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
    method->instructions = vm_allocate(machine, count, sizeof *instructions);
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
        if (has_target(at.format) && (size_t)at.target <= pc) {
            emit(work, OP_COUNT_TURN, (size_t)at.target)->method = work->method;
            work->by_pc[pc].turn_counter = (uint32_t)work->count;
        }
    }
    emit(work, OP_COUNT_CALL, 0)->method = work->method;
    return work->count - 1;
}

static void translate(vm *machine, vm_method *method)
{
    cpool_bytes code = method->code.bytecode;
    translation work = {machine, method, &method->owner->loaded->file, NULL, NULL, 0, 0};
    cpool_instruction at;

    work.by_pc = must_allocate_zeroed(code.size, sizeof *work.by_pc);
    mark_lines(&work);
    size_t entry = vm_jit_watches(machine, method) ? emit_counters(&work) : 0;
    if (method->access_flags & CPOOL_ACC_SYNCHRONIZED)
        emit(&work, OP_LOCK_METHOD, 0);
    for (size_t pc = 0; cpool_instruction_decode(code, pc, &at); pc += at.size) {
        work.by_pc[pc].first = (uint32_t)work.count;
        emit_bytecode(&work, &at);
    }
    install(machine, method, work.out, work.count);
    connect(&work);
    method->instructions += entry;
    method->instruction_count -= entry;
    free(work.by_pc);
    free(work.out);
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

/* A call site's class is not verified, yet its code follows descriptors that the program chose. */
static bool check_generated(vm *machine, const vm_method *method)
{
    int32_t *depths = vm_stack_depths(method);
    bool fits = depths != NULL;

    free(depths);
    return fits || vm_unsupported(machine, "a call site whose types do not fit its target");
}

bool vm_link_method(vm *machine, vm_method *method)
{
    const vm_class *owner = method->owner;

    if (!cpool_member_code(&owner->loaded->file, method->declaration->member, &method->code))
        return vm_throw_new(machine, "AbstractMethodError", "%.*s.%.*s%.*s",
                            CPOOL_BYTES_ARGS(owner->name), CPOOL_BYTES_ARGS(method->name),
                            CPOOL_BYTES_ARGS(method->descriptor));
    /* Initialization has linked the class by now. Memory safety should not rest on that. */
    if (!vm_link_class(machine, owner) ||
        (method->is_generated && !check_generated(machine, method)))
        return false;
    NOTIFY(machine, method_linked, method);
    translate(machine, method);
    machine->statistics.methods_linked++;
    return machine->options.literals != LITERALS_AT_METHOD || !owner->is_program ||
           resolve_own_literals(machine, method);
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
    return stub;
}
