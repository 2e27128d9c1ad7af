/* What compilers write of their own accord. */
#include "cli/diff/idioms.h"

#include "classfile/base/text.h"
#include "classfile/code/instruction.h"
#include "support/memory.h"
#include <ctype.h>

#define OBJECT "java/lang/Object"

static size_t first_number(cpool_bytes name)
{
    size_t at = 0;

    do
        at += cpool_text_before(cpool_bytes_slice(name, at, name.size), '$').size + 1;
    while (at < name.size && !isdigit(name.data[at]));
    return at < name.size ? at : name.size;
}

cpool_bytes without_numbers(cpool_bytes name, cpool_arena *arena)
{
    size_t size = first_number(name);

    if (size == name.size)
        return name;
    char *kept = must_exist(cpool_arena_copy(arena, name.data, name.size));
    for (size_t at = size; at < name.size; at++)
        if (kept[size - 1] != '$' || !isdigit(name.data[at]))
            kept[size++] = (char)name.data[at];
    return cpool_bytes_at(kept, size);
}

bool is_numbered_class(const cpool_classfile *file)
{
    cpool_bytes name = cpool_classfile_name(file);
    cpool_inner_class inner;

    return first_number(name) < name.size &&
           ((file->access_flags & CPOOL_ACC_SYNTHETIC) ||
            (cpool_classfile_inner_class(file, &inner) &&
             (inner.outer_class == 0 || !inner.simple_name.data ||
              first_number(inner.simple_name) == inner.simple_name.size)));
}

bool is_scaffold_class(const cpool_classfile *file)
{
    for (size_t i = 0; i < file->field_count; i++)
        if (!is_compilers_member(file, &file->fields[i], false))
            return false;
    for (size_t i = 0; i < file->method_count; i++)
        if (!cpool_bytes_is(cpool_member_name(file, &file->methods[i]), "<clinit>"))
            return false;
    return file->access_flags & CPOOL_ACC_SYNTHETIC;
}

cpool_bytes enclosing_method_name(const cpool_classfile *file)
{
    cpool_enclosing_method enclosing;
    cpool_name_and_type method = {0};

    if (cpool_classfile_enclosing_method(file, &enclosing))
        cpool_constant_name_and_type(file, enclosing.name_and_type_index, &method);
    if (cpool_strip_prefix(&method.name, "lambda$"))
        method.name = cpool_text_before(method.name, '$');
    return cpool_has_word(cpool_bytes_of("new static <init> <clinit>"), " ", method.name)
               ? cpool_bytes_of("")
               : method.name;
}

static bool is_synthetic(const cpool_classfile *file, const cpool_member *member)
{
    const int first_with_flag = CPOOL_MAJOR_OF_RELEASE(5);

    return (member->access_flags & CPOOL_ACC_SYNTHETIC) ||
           (file->major_version < first_with_flag &&
            cpool_attribute_find(file, member->attributes, "Synthetic").data);
}

bool is_lambda_body(const cpool_classfile *file, const cpool_member *method)
{
    const unsigned kotlins = CPOOL_ACC_PRIVATE | CPOOL_ACC_STATIC | CPOOL_ACC_FINAL;
    cpool_bytes name = cpool_member_name(file, method);

    if (method->access_flags & CPOOL_ACC_SYNTHETIC)
        return cpool_bytes_starts_with(name, "lambda$") ||
               cpool_bytes_starts_with(name, "$anonfun$");
    return (method->access_flags & kotlins) == kotlins &&
           cpool_text_find(name, "$lambda") < name.size;
}

bool is_compilers_member(const cpool_classfile *file, const cpool_member *member, bool is_method)
{
    cpool_bytes name = cpool_member_name(file, member);

    if (!is_synthetic(file, member))
        return is_method && is_lambda_body(file, member);
    return (is_method && (member->access_flags & CPOOL_ACC_BRIDGE)) ||
           cpool_bytes_is(name, "<init>") || cpool_text_before(name, '$').size < name.size;
}

/* The last two digits of an accessor's name say what it does. */
bool is_appending_accessor(const cpool_classfile *file, unsigned index)
{
    cpool_name_and_type member;

    return cpool_constant_name_and_type(file, cpool_constant_operands(file, index).second,
                                        &member) &&
           cpool_bytes_starts_with(member.name, "access$") &&
           cpool_bytes_ends_with(member.name, "84");
}

bool is_compilers_annotation(cpool_bytes descriptor)
{
    return cpool_bytes_is(descriptor, "Lkotlin/Metadata;") ||
           cpool_bytes_is(descriptor, "Lkotlin/jvm/internal/SourceDebugExtension;") ||
           cpool_bytes_is(descriptor, "Lkotlin/coroutines/jvm/internal/DebugMetadata;") ||
           cpool_bytes_is(descriptor, "Lscala/reflect/ScalaSignature;") ||
           cpool_bytes_is(descriptor, "Lscala/reflect/ScalaLongSignature;");
}

bool is_compilers_bootstrap(const cpool_member_ref *ref)
{
    return cpool_bytes_is(ref->class_name, "java/lang/invoke/LambdaMetafactory") ||
           cpool_bytes_is(ref->class_name, "java/lang/invoke/StringConcatFactory");
}

static bool is_method(const cpool_member_ref *ref, const char *name, const char *descriptor)
{
    return cpool_bytes_is(ref->name, name) && cpool_bytes_is(ref->descriptor, descriptor);
}

static bool is_get_class(const cpool_member_ref *ref)
{
    return is_method(ref, "getClass", "()Ljava/lang/Class;");
}

static bool is_equals(const cpool_member_ref *ref)
{
    return is_method(ref, "equals", "(Ljava/lang/Object;)Z");
}

static bool is_public_in_object(const cpool_member_ref *ref)
{
    return is_get_class(ref) || is_equals(ref) || is_method(ref, "hashCode", "()I") ||
           is_method(ref, "toString", "()Ljava/lang/String;") || is_method(ref, "notify", "()V") ||
           is_method(ref, "notifyAll", "()V") || is_method(ref, "wait", "()V") ||
           is_method(ref, "wait", "(J)V") || is_method(ref, "wait", "(JI)V");
}

bool is_method_of_object(const cpool_member_ref *ref)
{
    return is_public_in_object(ref) || is_method(ref, "clone", "()Ljava/lang/Object;") ||
           is_method(ref, "finalize", "()V");
}

void settle_owner(cpool_member_ref *ref)
{
    if (cpool_bytes_starts_with(ref->class_name, "[") ||
        (ref->tag == CPOOL_TAG_INTERFACE_METHODREF && is_public_in_object(ref)))
        ref->class_name = cpool_bytes_of(OBJECT);
}

method_role role_of_method(const cpool_classfile *file, const cpool_member *method,
                           bool is_in_scaffold)
{
    cpool_bytes name = cpool_member_name(file, method);

    if (is_in_scaffold)
        return ROLE_SWITCH_MAP;
    if (cpool_bytes_is(name, "<init>"))
        return ROLE_CONSTRUCTOR;
    if ((file->access_flags & CPOOL_ACC_ENUM) && cpool_bytes_is(name, "values") &&
        cpool_bytes_starts_with(cpool_member_descriptor(file, method), "()["))
        return ROLE_ENUM_VALUES;
    if (!(method->access_flags & CPOOL_ACC_SYNTHETIC))
        return ROLE_ORDINARY;
    if (cpool_bytes_starts_with(name, "$SWITCH_TABLE$"))
        return ROLE_SWITCH_MAP;
    return cpool_bytes_is(name, "$deserializeLambda$") ? ROLE_LAMBDA_DESERIALIZER : ROLE_ORDINARY;
}

static bool is_null_check(const cpool_member_ref *ref)
{
    return is_get_class(ref) ||
           (is_method(ref, "requireNonNull", "(Ljava/lang/Object;)Ljava/lang/Object;") &&
            cpool_bytes_is(ref->class_name, "java/util/Objects"));
}

/* What a switch without a default throws, up to javac 17 and from 21 on. */
static bool is_switch_failure(const cpool_member_ref *ref)
{
    return cpool_bytes_is(ref->class_name, "java/lang/MatchException") ||
           (cpool_bytes_is(ref->class_name, "java/lang/IncompatibleClassChangeError") &&
            is_method(ref, "<init>", "()V"));
}

static bool is_suppression(const cpool_member_ref *ref)
{
    return (!ref->name.data || cpool_bytes_is(ref->name, "addSuppressed")) &&
           cpool_bytes_is(ref->class_name, "java/lang/Throwable");
}

bool may_be_idiom(const cpool_member_ref *ref)
{
    return is_null_check(ref) || is_switch_failure(ref) || is_suppression(ref);
}

/* From javac 25 on, the constructor of an inner class begins by checking the outer instance. */
static bool checks_outer_instance(const method_code *in, size_t pc)
{
    cpool_inner_class inner;

    return pc == 1 && in->code.bytecode.data[0] == CPOOL_OP_ALOAD_1 &&
           in->role == ROLE_CONSTRUCTOR && cpool_classfile_inner_class(in->file, &inner) &&
           !(inner.access_flags & CPOOL_ACC_STATIC);
}

/* The byte before `pc` may also be an operand, such as that of `aload 89`. */
static bool follows_dup(cpool_bytes code, size_t pc)
{
    const size_t longest_scan = 64;
    cpool_instruction at;
    size_t start = 0;

    if (pc == 0 || code.data[pc - 1] != CPOOL_OP_DUP)
        return false;
    if (pc > longest_scan) /* misaligned decoding soon falls into step */
        start = pc - longest_scan;
    while (start < pc - 1)
        start += cpool_instruction_decode(code, start, &at) ? at.size : 1;
    return start == pc - 1;
}

/* A source's own check drops the value, whereas the compiler's works on a copy of it. */
static idiom null_check_idiom(const method_code *in, size_t pc, cpool_instruction next)
{
    if (next.opcode != CPOOL_OP_POP)
        return IDIOM_NONE;
    if (checks_outer_instance(in, pc) || follows_dup(in->code.bytecode, pc))
        return IDIOM_COMPILERS;
    /* Reading a constant through an instance. */
    cpool_opcode then = cpool_instruction_at(in->code.bytecode, next.pc + 1).opcode;
    return opcode_is_in(then, CPOOL_OP_ICONST_M1, CPOOL_OP_LDC2_W) ? IDIOM_NULL_CHECK : IDIOM_NONE;
}

/* `try (r) {}` by javac 8: `e = null; if (r != null) if (e != null) ...`, which never runs. */
static bool is_dead_suppression_from(cpool_bytes code, size_t start, size_t pc)
{
    static const cpool_opcode shape[] = {
        CPOOL_OP_ACONST_NULL,  CPOOL_OP_ASTORE, CPOOL_OP_ALOAD, CPOOL_OP_IFNULL,
        CPOOL_OP_ALOAD,        CPOOL_OP_IFNULL, CPOOL_OP_ALOAD, CPOOL_OP_INVOKEVIRTUAL,
        CPOOL_OP_GOTO,         CPOOL_OP_ASTORE, CPOOL_OP_ALOAD, CPOOL_OP_ALOAD,
        CPOOL_OP_INVOKEVIRTUAL};
    const size_t stored = 1, tested = 4, handler = 9, last = COUNT_OF(shape) - 1;
    cpool_instruction found[COUNT_OF(shape)];

    for (size_t i = 0; i <= last; start += found[i++].size) {
        found[i] = cpool_instruction_at(code, start);
        bool is_interface_call = found[i].opcode == CPOOL_OP_INVOKEINTERFACE;
        if ((is_interface_call ? CPOOL_OP_INVOKEVIRTUAL : plain_opcode(found[i].opcode)) !=
            shape[i])
            return false;
    }
    return found[stored].local == found[tested].local &&
           (pc == found[handler].pc || pc == found[last].pc);
}

static bool is_dead_suppression(cpool_bytes code, size_t pc)
{
    const size_t longest = 48;

    for (size_t start = pc > longest ? pc - longest : 0; start < pc && start < code.size; start++)
        if (code.data[start] == CPOOL_OP_ACONST_NULL && is_dead_suppression_from(code, start, pc))
            return true;
    return false;
}

/* It compares the names of lambdas, which hold their numbers. */
static bool belongs_in_deserializer(const method_code *in, unsigned index, cpool_instruction next)
{
    cpool_member_ref ref;

    if (cpool_constant_tag(in->file, index) == CPOOL_TAG_STRING)
        return cpool_bytes_is(cpool_constant_string(in->file, index),
                              "Invalid lambda deserialization") ||
               (next.opcode == CPOOL_OP_INVOKEVIRTUAL &&
                cpool_constant_member_ref(in->file, next.constant, &ref) && is_equals(&ref));
    return cpool_constant_member_ref(in->file, index, &ref) &&
           (is_public_in_object(&ref) ||
            cpool_bytes_is(ref.class_name, "java/lang/invoke/SerializedLambda") ||
            cpool_bytes_is(ref.class_name, "java/lang/IllegalArgumentException"));
}

static bool belongs_in_role(const method_code *in, unsigned index, const cpool_member_ref *ref,
                            cpool_instruction next)
{
    switch (in->role) {
    case ROLE_SWITCH_MAP:
        return is_method(ref, "ordinal", "()I") ||
               (cpool_bytes_is(ref->name, "values") &&
                cpool_bytes_starts_with(ref->descriptor, "()[")) ||
               cpool_bytes_is(ref->name, "desiredAssertionStatus") ||
               cpool_bytes_is(ref->class_name, "java/lang/NoSuchFieldError");
    case ROLE_ENUM_VALUES:
        return is_method_of_object(ref) || (cpool_bytes_is(ref->class_name, "java/lang/System") &&
                                            cpool_bytes_is(ref->name, "arraycopy"));
    case ROLE_LAMBDA_DESERIALIZER:
        return belongs_in_deserializer(in, index, next);
    default:
        return false;
    }
}

idiom idiom_at(const method_code *in, size_t pc, unsigned index)
{
    cpool_bytes code = in->code.bytecode;
    cpool_instruction next = cpool_instruction_at(code, pc + cpool_instruction_at(code, pc).size);
    cpool_member_ref ref;

    if (!cpool_constant_member_ref(in->file, index, &ref))
        ref = (cpool_member_ref){.class_name = cpool_constant_class_name(in->file, index)};
    if (belongs_in_role(in, index, &ref, next) ||
        (is_suppression(&ref) && is_dead_suppression(code, pc)))
        return IDIOM_COMPILERS;
    if (is_null_check(&ref))
        return null_check_idiom(in, pc, next);
    return is_switch_failure(&ref) && next.opcode == CPOOL_OP_ATHROW ? IDIOM_NO_CASE_MATCHED
                                                                     : IDIOM_NONE;
}
