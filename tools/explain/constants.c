/* What a concatenation still computes is not constant. The source may tell why. */
#include "explain/constants.h"

#include "source/declarations.h"
#include "source/folding.h"
#include "support/escape.h"

#include <cpool/descriptor.h>

enum {
    MOST_NAMED = 4
};

/* Phrases to be joined, each once. */
typedef struct phrase_list {
    buffer phrases[MOST_NAMED + 1]; /* the one at `count` is being written */
    size_t count;
    bool has_more;
} phrase_list;

static void end_phrase(phrase_list *list)
{
    buffer *latest = &list->phrases[list->count];
    bool is_new = latest->size > 0;

    for (size_t i = 0; i < list->count; i++)
        is_new &= !cpool_bytes_equal(buffer_bytes(&list->phrases[i]), buffer_bytes(latest));
    if (is_new && list->count < MOST_NAMED) {
        list->count++;
        return;
    }
    list->has_more |= is_new;
    latest->size = 0;
}

/* Frees the list. */
static void add_phrases(buffer *out, phrase_list *list, bool is_reversed)
{
    for (size_t i = 0; i < list->count; i++) {
        if (i > 0)
            buffer_add_string(out, i + 1 < list->count || list->has_more ? ", " : " and ");
        buffer_add_bytes(out, buffer_bytes(&list->phrases[is_reversed ? list->count - 1 - i : i]));
    }
    for (size_t i = 0; i <= MOST_NAMED; i++)
        buffer_free(&list->phrases[i]);
}

bool add_why_constant(buffer *out, const token_list *tokens, token_range expression)
{
    phrase_list names = {0};

    for (size_t index = expression.start; index < expression.end; index++) {
        if (tokens->items[index].kind != TOKEN_WORD || token_is_among(tokens, index, "true false"))
            continue;
        add_escaped(&names.phrases[names.count], from_utf8(tokens->items[index].text));
        if (token_is(tokens, index + 1, "."))
            buffer_add_char(&names.phrases[names.count], '.');
        else
            end_phrase(&names);
    }
    add_phrases(out, &names, false);
    buffer_add_string(out, names.has_more ? " and the others" : "");
    if (names.count > 0)
        buffer_add_string(out, names.count > 1 ? " are final, with constant values"
                                               : " is final, with a constant value");
    return names.count > 0;
}

#define NOT_CONSTANT "is not a constant"

static const char *fault_of_final(cpool_bytes type)
{
    return type.size == 1 || cpool_bytes_is(type, "Ljava/lang/String;")
               ? "is final but not declared with a constant value"
               : "is final but not declared as a String or a primitive";
}

static const char *fault_of_field(explain_context *context, cpool_member_ref used)
{
    const vm_class *owner = program_class_named(context, used.class_name);

    for (size_t i = 0; owner && i < owner->field_count; i++)
        if (cpool_bytes_equal(owner->fields[i].name, used.name))
            return owner->fields[i].access_flags & CPOOL_ACC_FINAL ? fault_of_final(used.descriptor)
                                                                   : "is not final";
    return NOT_CONSTANT;
}

/* A class file does not say which locals are final. */
static const char *fault_of_local(explain_context *context, const location *at,
                                  const cpool_instruction *load)
{
    const vm_method *method = at->method;
    token_range range;
    const token_list *tokens = tokens_at(context, at, &range);
    cpool_local local;

    if (load->local < method->argument_slots && !(method->access_flags & CPOOL_ACC_SYNTHETIC))
        return load->local > 0 || (method->access_flags & CPOOL_ACC_STATIC) ? "is a parameter"
                                                                            : NOT_CONSTANT;
    if (!tokens ||
        !cpool_code_local(method->owner->file, &method->code, load->local, load->pc, &local))
        return NOT_CONSTANT;
    for (size_t use = range.end; use-- > range.start;) {
        if (!cpool_bytes_equal(tokens->items[use].text, local.name) ||
            token_is(tokens, use - 1, "."))
            continue;
        size_t declaration = declaration_of(tokens, use);
        if (declaration == SIZE_MAX)
            break;
        if (is_declared_final(tokens, declaration))
            return fault_of_final(local.descriptor);
        return has_constant_initializer(tokens, declaration) ? "is not final" : NOT_CONSTANT;
    }
    return NOT_CONSTANT;
}

/* Since 19, javac turns an object into a string by a call that the source does not have. */
static bool is_hidden_conversion(explain_context *context, const location *at,
                                 cpool_member_ref called)
{
    token_range range;
    const token_list *tokens = tokens_at(context, at, &range);

    return cpool_bytes_is(called.class_name, "java/lang/String") &&
           cpool_bytes_is(called.name, "valueOf") &&
           cpool_bytes_starts_with(called.descriptor, "(Ljava/lang/Object;") &&
           (!tokens || count_tokens(tokens, range, "valueOf") == 0);
}

static void add_fault(phrase_list *faults, explain_context *context, const location *at,
                      unsigned pc, unsigned depth)
{
    code_graph *graph = vm_graph_of(at->method);
    buffer *out = &faults->phrases[faults->count];
    cpool_instruction source;
    cpool_member_ref used = {0};
    const char *fault = NOT_CONSTANT;

    for (;; pc = source.pc, depth = 0) {
        if (!cpool_operand_source(graph, pc, depth, &source) ||
            opcode_is_in(source.opcode, CPOOL_OP_ICONST_M1, CPOOL_OP_LDC2_W))
            return;
        if (!cpool_constant_member_ref(at->method->owner->file, source.constant, &used))
            used = (cpool_member_ref){0};
        if (source.pc >= pc || !is_hidden_conversion(context, at, used))
            break;
    }
    if (opcode_is_in(source.opcode, CPOOL_OP_ILOAD, CPOOL_OP_ALOAD_3))
        fault = fault_of_local(context, at, &source);
    else if (used.name.data)
        fault = used.tag == CPOOL_TAG_FIELDREF ? fault_of_field(context, used) : "is a method call";
    add_operand_spelling(out, at->method, pc, depth);
    if (cpool_bytes_is(buffer_bytes(out), "(...)"))
        out->size = 0;
    else
        buffer_printf(out, " %s", fault);
    end_phrase(faults);
}

static void add_faults_of_call_site(phrase_list *faults, explain_context *context,
                                    const location *at)
{
    const cpool_classfile *file = at->method->owner->file;
    cpool_bytes descriptor = cpool_constant_descriptor(file, at->instruction.constant);
    cpool_bytes rest = cpool_descriptor_parameters(descriptor);
    unsigned slots_left = cpool_descriptor_parameter_slots(descriptor);

    for (cpool_bytes type; cpool_type_next(&rest, &type); slots_left -= cpool_type_slots(type))
        add_fault(faults, context, at, at->instruction.pc, slots_left - 1);
}

/* From the last append() to the first. */
static void add_faults_of_builder(phrase_list *faults, explain_context *context, const location *at)
{
    cpool_instruction call;
    cpool_member_ref called;
    unsigned slots = 0;

    for (unsigned pc = at->instruction.pc;
         cpool_operand_source(vm_graph_of(at->method), pc, slots, &call) && call.pc < pc &&
         cpool_constant_member_ref(at->method->owner->file, call.constant, &called) &&
         (slots = cpool_descriptor_parameter_slots(called.descriptor)) > 0;
         pc = call.pc)
        add_fault(faults, context, at, call.pc, slots - 1);
}

bool add_why_not_constant(buffer *out, explain_context *context, const location *at)
{
    phrase_list faults = {0};
    bool is_builder = at->instruction.opcode != CPOOL_OP_INVOKEDYNAMIC;

    if (is_builder)
        add_faults_of_builder(&faults, context, at);
    else
        add_faults_of_call_site(&faults, context, at);
    add_phrases(out, &faults, is_builder);
    return faults.count > 0;
}
