/* What holds for the JDK's methods on every release from 8 on. */
#include "identity/origin.h"

#include "classfile/base/text.h"
#include "classfile/code/recipe.h"
#include "support/memory.h"

#include <cpool/descriptor.h>

static bool is_among(cpool_bytes word, const char *words)
{
    return cpool_has_word(cpool_bytes_of(words), " ", word);
}

bool is_box_class(cpool_bytes name)
{
    return cpool_strip_prefix(&name, "java/lang/") &&
           is_among(name, "Integer Long Boolean Character Short Byte Double Float");
}

origin literal_origin(cpool_bytes text)
{
    bool is_least =
        cpool_bytes_is(text, "-2147483648") || cpool_bytes_is(text, "-9223372036854775808");

    return (origin){KIND_LITERAL,
                    .texts = text.size == 0 ? TEXT_EMPTY
                             : is_least     ? TEXT_LEAST_NUMBER
                                            : 0,
                    .literal = text};
}

cpool_member_ref member_at(const body *code, const cpool_instruction *at)
{
    cpool_member_ref ref;

    if (opcode_is_in(at->opcode, CPOOL_OP_GETSTATIC, CPOOL_OP_INVOKEINTERFACE) &&
        cpool_constant_member_ref(code->file, at->constant, &ref))
        return ref;
    return (cpool_member_ref){0};
}

static bool is_builder(cpool_bytes name)
{
    return is_among(name, "java/lang/StringBuilder java/lang/StringBuffer");
}

bool is_builder_call(const body *code, const cpool_instruction *at, const char *name)
{
    cpool_member_ref ref = member_at(code, at);

    return is_builder(ref.class_name) && cpool_bytes_is(ref.name, name);
}

static bool read_constant(const body *code, const cpool_instruction *at, int64_t *number)
{
    cpool_tag tag = cpool_constant_tag(code->file, at->constant);

    if (opcode_is_in(at->opcode, CPOOL_OP_ICONST_M1, CPOOL_OP_ICONST_5))
        *number = (int64_t)at->opcode - CPOOL_OP_ICONST_0;
    else if (opcode_is_in(at->opcode, CPOOL_OP_LCONST_0, CPOOL_OP_LCONST_1))
        *number = at->opcode - CPOOL_OP_LCONST_0;
    else if (opcode_is_in(at->opcode, CPOOL_OP_BIPUSH, CPOOL_OP_SIPUSH))
        *number = at->value;
    else if (tag == CPOOL_TAG_INTEGER)
        *number = cpool_constant_integer(code->file, at->constant);
    else if (tag == CPOOL_TAG_LONG)
        *number = cpool_constant_long(code->file, at->constant);
    else
        return false;
    return true;
}

/* Of valueOf. The caches are those of JLS 5.1.7, which is what a JVM has unless it is told more. */
static origin boxing_origin(body *code, const cpool_instruction *call, cpool_bytes parameters)
{
    cpool_instruction argument = first_source(code, call->pc, 0);
    origin box = {.kind = KIND_BOXED};

    box.has_number = parameters.size == 1 && read_constant(code, &argument, &box.number);
    if (is_among(parameters, "F D"))
        box.kind = KIND_FRESH;
    else if (is_among(parameters, "Z B") ||
             cpool_bytes_is(member_at(code, call).class_name, "java/lang/Boolean"))
        box.kind = KIND_CACHED;
    else if (box.has_number)
        box.kind = box.number >= INT8_MIN && box.number <= INT8_MAX ? KIND_CACHED : KIND_FRESH;
    return box;
}

/* A lone operand may be returned as String.valueOf gives it, so it is left unknown. */
static origin concatenation_origin(const body *code, const cpool_instruction *call)
{
    size_t count = 0;
    recipe_piece piece;
    recipe rest;

    if (!cpool_recipe_open(&rest, code->file, call->constant))
        return (origin){0};
    while (count < 2 && cpool_recipe_next(&rest, &piece))
        count++;
    if (count < 2)
        return (origin){KIND_OPEN, ANY_TEXT, .doubt = "may return a string that exists"};
    return (origin){KIND_FRESH, .texts = TEXT_EMPTY};
}

static origin intern_origin(body *code, const cpool_instruction *call)
{
    cpool_instruction receiver = first_source(code, call->pc, 0);
    cpool_bytes text = cpool_constant_string(code->file, receiver.constant);

    return text.data ? literal_origin(text) : (origin){KIND_INTERN, .texts = ANY_TEXT};
}

/* Of toString and String.valueOf, for a primitive. */
static origin conversion_origin(cpool_bytes parameters)
{
    if (cpool_bytes_is(parameters, "Z"))
        return (origin){.kind = KIND_LITERAL};
    if (is_among(parameters, "I J"))
        return (origin){KIND_FRESH, .texts = TEXT_LEAST_NUMBER};
    return is_among(parameters, "[C [CII") ? (origin){KIND_FRESH, .texts = TEXT_EMPTY}
                                           : (origin){0};
}

/* Whether the receiver of a call without arguments is of just that class, and of no subclass. */
static bool has_exact_receiver(body *code, const cpool_instruction *call, cpool_bytes name)
{
    cpool_instruction receiver = first_source(code, call->pc, 0);

    return receiver.opcode == CPOOL_OP_NEW &&
           cpool_bytes_equal(cpool_constant_class_name(code->file, receiver.constant), name);
}

static bool reads_input(body *code, const cpool_instruction *call, const cpool_member_ref *ref)
{
    if (!cpool_bytes_is(ref->descriptor, "()Ljava/lang/String;"))
        return false;
    if (cpool_bytes_is(ref->class_name, "java/util/Scanner"))
        return is_among(ref->name, "next nextLine");
    return cpool_bytes_is(ref->class_name, "java/io/BufferedReader") &&
           cpool_bytes_is(ref->name, "readLine") && has_exact_receiver(code, call, ref->class_name);
}

origin library_origin(body *code, const cpool_instruction *at)
{
    cpool_member_ref ref = member_at(code, at);

    if (at->opcode == CPOOL_OP_INVOKEDYNAMIC)
        return concatenation_origin(code, at);
    if (!cpool_bytes_starts_with(ref.class_name, "java/"))
        return (origin){0};

    cpool_bytes parameters = cpool_descriptor_parameters(ref.descriptor);
    bool is_string = cpool_bytes_is(ref.class_name, "java/lang/String");
    bool is_box = is_box_class(ref.class_name);

    if (is_box && is_among(ref.name, "TRUE FALSE"))
        return (origin){KIND_CACHED, .has_number = true,
                        .number = cpool_bytes_is(ref.name, "TRUE")};
    if (is_box && cpool_bytes_is(ref.name, "valueOf"))
        return boxing_origin(code, at, parameters);
    if (is_string && cpool_bytes_is(ref.name, "intern"))
        return intern_origin(code, at);
    if ((is_string || is_box) && is_among(ref.name, "toString valueOf copyValueOf"))
        return conversion_origin(parameters);
    if (is_builder_call(code, at, "toString"))
        return (origin){KIND_FRESH, .texts = TEXT_EMPTY};
    if (reads_input(code, at, &ref))
        return (origin){KIND_FRESH, TEXT_EMPTY, .is_input = true};
    return (origin){0};
}

static bool prints_to_console(body *code, const cpool_instruction *call,
                              const cpool_member_ref *ref)
{
    if (!cpool_bytes_is(ref->class_name, "java/io/PrintStream") ||
        !is_among(ref->name, "print println"))
        return false;
    cpool_instruction stream =
        only_source(code, call->pc, cpool_descriptor_parameter_slots(ref->descriptor));
    return cpool_bytes_is(member_at(code, &stream).class_name, "java/lang/System");
}

library_effect library_effect_on(body *code, const cpool_instruction *call, unsigned depth)
{
    cpool_member_ref ref = member_at(code, call);
    cpool_bytes result = cpool_descriptor_result(ref.descriptor);
    unsigned slots = cpool_descriptor_parameter_slots(ref.descriptor);
    bool is_string = cpool_bytes_is(ref.class_name, "java/lang/String");

    if (call->opcode == CPOOL_OP_INVOKEDYNAMIC) {
        origin_kind kind = concatenation_origin(code, call).kind;
        return kind == KIND_FRESH  ? EFFECT_READS
               : kind == KIND_OPEN ? EFFECT_MAY_RETURN
                                   : EFFECT_UNKNOWN;
    }
    if (is_string && cpool_bytes_is(ref.name, "intern"))
        return EFFECT_INTERNS;
    if ((is_string && cpool_bytes_is(ref.name, "toString")) ||
        (cpool_bytes_is(ref.class_name, "java/util/Objects") &&
         cpool_bytes_is(ref.name, "requireNonNull") && depth + 1 == slots))
        return EFFECT_RETURNS;
    if (is_string && is_among(result, "Ljava/lang/String; Ljava/lang/CharSequence;"))
        return is_among(ref.name, "format formatted resolveConstantDesc") ? EFFECT_UNKNOWN
                                                                          : EFFECT_MAY_RETURN;
    if (is_string || is_box_class(ref.class_name) ||
        (depth == slots && cpool_bytes_is(ref.class_name, "java/lang/Object")))
        return result.size == 1 || is_among(result, "[B [C") ? EFFECT_READS : EFFECT_UNKNOWN;
    if (is_builder(ref.class_name) || prints_to_console(code, call, &ref) ||
        (cpool_bytes_is(ref.class_name, "java/lang/System") &&
         cpool_bytes_is(ref.name, "identityHashCode")))
        return EFFECT_READS;
    return EFFECT_UNKNOWN;
}
