/* NullPointerException, with the message that says what was null (JEP 358). */
#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"
#include "support/spelling.h"

#include <cpool/descriptor.h>

enum {
    MAX_DETAIL = 5,         /* how many steps of an expression HotSpot spells out */
    MAX_MESSAGE_SIZE = 4096 /* indexes may nest without limit */
};

/* HotSpot drops the package from the names that begin like these two. */
static void drop_common_package(buffer *out, size_t start, bool by_prefix)
{
    static const char package[] = "java.lang.";
    cpool_bytes name = cpool_bytes_slice(buffer_bytes(out), start, out->size);
    bool (*matches)(cpool_bytes, const char *) =
        by_prefix ? cpool_bytes_starts_with : cpool_bytes_is;

    if (matches(name, "java.lang.Object") || matches(name, "java.lang.String")) {
        size_t dropped = strlen(package);
        memmove(out->data + start, out->data + start + dropped, name.size - dropped);
        out->size -= dropped;
    }
}

static cpool_member_ref member_of(const vm_method *method, const cpool_instruction *decoded)
{
    cpool_member_ref member = {0};
    cpool_constant_member_ref(method->owner->file, decoded->constant, &member);
    return member;
}

static void add_qualified(buffer *out, cpool_member_ref member)
{
    size_t start = out->size;
    vm_add_binary_name(out, member.class_name);
    drop_common_package(out, start, false);
    buffer_add_char(out, '.');
    buffer_add_bytes(out, member.name);
}

static void add_call(buffer *out, cpool_member_ref member)
{
    cpool_bytes rest = cpool_descriptor_parameters(member.descriptor);
    cpool_bytes type;

    add_qualified(out, member);
    buffer_add_char(out, '(');
    for (const char *separator = ""; cpool_type_next(&rest, &type); separator = ", ") {
        buffer_add_string(out, separator);
        size_t start = out->size;
        add_type(out, type, SPELL_FULL);
        drop_common_package(out, start, true);
    }
    buffer_add_char(out, ')');
}

/* Counts from 1; 0 if the local holds no parameter. */
static unsigned parameter_number(const vm_method *method, unsigned local)
{
    cpool_bytes rest = cpool_descriptor_parameters(method->descriptor);
    cpool_bytes type;
    unsigned end = !(method->access_flags & CPOOL_ACC_STATIC);

    for (unsigned number = 1; cpool_type_next(&rest, &type); number++) {
        end += cpool_type_slots(type);
        if (local < end)
            return number;
    }
    return 0;
}

static void add_local(buffer *out, const vm_method *method, const cpool_instruction *load)
{
    cpool_local variable;

    if (cpool_code_local(method->owner->file, &method->code, load->local, load->pc, &variable)) {
        buffer_add_bytes(out, variable.name);
        return;
    }
    local_sources sources =
        cpool_local_sources(vm_graph_of(method), load->pc, load->local, FORWARD_PATHS);
    bool is_argument =
        load->local < method->argument_slots && !(sources.kinds & (FROM_ASTORE | FROM_OTHER_STORE));
    if (is_argument && load->local == 0 && !(method->access_flags & CPOOL_ACC_STATIC))
        buffer_add_string(out, "this");
    else if (is_argument)
        buffer_printf(out, "<parameter%u>", parameter_number(method, load->local));
    else
        buffer_printf(out, "<local%u>", load->local);
}

static bool is_call(cpool_opcode opcode)
{
    return opcode >= CPOOL_OP_INVOKEVIRTUAL && opcode <= CPOOL_OP_INVOKEINTERFACE;
}

/* Spells the expression that gave an operand of the instruction at `pc`; false if it cannot. */
static bool add_operand(buffer *out, const vm_method *method, unsigned pc, unsigned depth,
                        unsigned detail)
{
    cpool_instruction source;

    if (detail == 0 || out->size > MAX_MESSAGE_SIZE ||
        !cpool_operand_source(vm_graph_of(method), pc, depth, &source))
        return false;
    cpool_opcode opcode = plain_opcode(source.opcode);
    if (opcode == CPOOL_OP_ILOAD || opcode == CPOOL_OP_ALOAD) {
        add_local(out, method, &source);
    } else if (opcode == CPOOL_OP_ACONST_NULL) {
        buffer_add_string(out, "null");
    } else if (opcode >= CPOOL_OP_ICONST_M1 && opcode <= CPOOL_OP_ICONST_5) {
        buffer_add_signed(out, (int)opcode - CPOOL_OP_ICONST_0);
    } else if (opcode == CPOOL_OP_BIPUSH || opcode == CPOOL_OP_SIPUSH) {
        buffer_add_signed(out, source.value);
    } else if (opcode == CPOOL_OP_IALOAD || opcode == CPOOL_OP_AALOAD) {
        if (!add_operand(out, method, source.pc, 1, detail - 1))
            buffer_add_string(out, "<array>");
        buffer_add_char(out, '[');
        if (!add_operand(out, method, source.pc, 0, detail))
            buffer_add_string(out, "...");
        buffer_add_char(out, ']');
    } else if (opcode == CPOOL_OP_GETSTATIC) {
        add_qualified(out, member_of(method, &source));
    } else if (opcode == CPOOL_OP_GETFIELD) {
        if (add_operand(out, method, source.pc, 0, detail - 1))
            buffer_add_char(out, '.');
        buffer_add_bytes(out, member_of(method, &source).name);
    } else if (is_call(opcode)) {
        add_call(out, member_of(method, &source));
    } else {
        return false;
    }
    return true;
}

static void add_action(buffer *out, const vm_method *method, const cpool_instruction *failed)
{
    static const char *const elements[] = {"int",    "long",         "float", "double",
                                           "object", "byte/boolean", "char",  "short"};
    cpool_opcode opcode = failed->opcode;

    if (opcode >= CPOOL_OP_IALOAD && opcode <= CPOOL_OP_SALOAD) {
        buffer_printf(out, "Cannot load from %s array", elements[opcode - CPOOL_OP_IALOAD]);
    } else if (opcode >= CPOOL_OP_IASTORE && opcode <= CPOOL_OP_SASTORE) {
        buffer_printf(out, "Cannot store to %s array", elements[opcode - CPOOL_OP_IASTORE]);
    } else if (opcode == CPOOL_OP_GETFIELD || opcode == CPOOL_OP_PUTFIELD) {
        cpool_bytes name = member_of(method, failed).name;
        buffer_printf(out, "Cannot %s field \"%.*s\"",
                      opcode == CPOOL_OP_GETFIELD ? "read" : "assign", CPOOL_BYTES_ARGS(name));
    } else if (is_call(opcode)) {
        buffer_add_string(out, "Cannot invoke \"");
        add_call(out, member_of(method, failed));
        buffer_add_char(out, '"');
    } else if (opcode == CPOOL_OP_ARRAYLENGTH) {
        buffer_add_string(out, "Cannot read the array length");
    } else if (opcode == CPOOL_OP_ATHROW) {
        buffer_add_string(out, "Cannot throw exception");
    } else {
        buffer_printf(out, "Cannot %s synchronized block",
                      opcode == CPOOL_OP_MONITORENTER ? "enter" : "exit");
    }
}

static void add_reason(buffer *out, const vm_method *method, const cpool_instruction *failed)
{
    unsigned depth = cpool_stack_effect(method->owner->file, failed).pops - 1;
    size_t start = out->size;
    cpool_instruction source;

    if (!cpool_operand_source(vm_graph_of(method), failed->pc, depth, &source))
        return;
    buffer_add_string(out,
                      is_call(source.opcode) ? " because the return value of \"" : " because \"");
    if (add_operand(out, method, failed->pc, depth, MAX_DETAIL))
        buffer_add_string(out, "\" is null");
    else
        out->size = start;
}

bool vm_throw_null_argument(vm *machine)
{
    if (vm_follows(machine, RULE_NULL_MESSAGES_ARE_HELPFUL))
        return vm_throw_with_unknown_message(machine, "NullPointerException");
    return vm_throw_new(machine, "NullPointerException", NULL);
}

bool vm_throw_null_pointer(vm *machine)
{
    const vm_frame *frame = machine->thread->frame;
    const vm_method *method = frame->method;

    if (method->is_generated || !vm_follows(machine, RULE_NULL_MESSAGES_ARE_HELPFUL))
        return vm_throw_new(machine, "NullPointerException", NULL);
    if (!method->owner->is_program)
        return vm_throw_null_argument(machine);

    cpool_instruction failed = cpool_instruction_at(method->code.bytecode, frame->at->pc);
    buffer text = {0};
    add_action(&text, method, &failed);
    add_reason(&text, method, &failed);
    return vm_throw_with_text(machine, "NullPointerException", &text);
}
