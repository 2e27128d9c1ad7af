/* What each instruction needs of the frame, and does to it. members.c has fields and calls. */
#include "classfile/verify/operands.h"

#define OP(name) [CPOOL_OP_##name]
#define NUMERIC(name, int_types, long_types, float_types, double_types)                 \
    OP(I##name) = {int_types}, OP(L##name) = {long_types}, OP(F##name) = {float_types}, \
    OP(D##name) = {double_types}
#define ARITHMETIC(name) NUMERIC(name, "III", "JJJ", "FFF", "DDD")

/* For the instructions that take and give only numbers: the result, then the operands from the top.
 */
static const char signatures[CPOOL_OPCODE_COUNT][sizeof "III"] = {
    OP(NOP) = "V",
    OP(GOTO) = "V",
    OP(GOTO_W) = "V",
    OP(ICONST_M1) = "I",
    NUMERIC(CONST_0, "I", "J", "F", "D"),
    NUMERIC(CONST_1, "I", "J", "F", "D"),
    OP(ICONST_2) = "I",
    OP(ICONST_3) = "I",
    OP(ICONST_4) = "I",
    OP(ICONST_5) = "I",
    OP(FCONST_2) = "F",
    OP(BIPUSH) = "I",
    OP(SIPUSH) = "I",
    ARITHMETIC(ADD),
    ARITHMETIC(SUB),
    ARITHMETIC(MUL),
    ARITHMETIC(DIV),
    ARITHMETIC(REM),
    NUMERIC(NEG, "II", "JJ", "FF", "DD"),
    OP(ISHL) = "III",
    OP(ISHR) = "III",
    OP(IUSHR) = "III",
    OP(LSHL) = "JIJ",
    OP(LSHR) = "JIJ",
    OP(LUSHR) = "JIJ",
    OP(IAND) = "III",
    OP(IOR) = "III",
    OP(IXOR) = "III",
    OP(LAND) = "JJJ",
    OP(LOR) = "JJJ",
    OP(LXOR) = "JJJ",
    OP(I2L) = "JI",
    OP(I2F) = "FI",
    OP(I2D) = "DI",
    OP(L2I) = "IJ",
    OP(L2F) = "FJ",
    OP(L2D) = "DJ",
    OP(F2I) = "IF",
    OP(F2L) = "JF",
    OP(F2D) = "DF",
    OP(D2I) = "ID",
    OP(D2L) = "JD",
    OP(D2F) = "FD",
    OP(I2B) = "II",
    OP(I2C) = "II",
    OP(I2S) = "II",
    OP(LCMP) = "IJJ",
    OP(FCMPL) = "IFF",
    OP(FCMPG) = "IFF",
    OP(DCMPL) = "IDD",
    OP(DCMPG) = "IDD",
    OP(IFEQ) = "VI",
    OP(IFNE) = "VI",
    OP(IFLT) = "VI",
    OP(IFGE) = "VI",
    OP(IFGT) = "VI",
    OP(IFLE) = "VI",
    OP(IF_ICMPEQ) = "VII",
    OP(IF_ICMPNE) = "VII",
    OP(IF_ICMPLT) = "VII",
    OP(IF_ICMPGE) = "VII",
    OP(IF_ICMPGT) = "VII",
    OP(IF_ICMPLE) = "VII",
    OP(TABLESWITCH) = "VI",
    OP(LOOKUPSWITCH) = "VI",
};

/* Loads, stores, array instructions and returns each come in this order. */
static const char families[] = "IJFDLBCS";

static bool refuse_operand(verifier *v, vtype found, const char *wanted)
{
    return cpool_refuse(v, "%s finds %s where it needs %s",
                        cpool_opcode_describe(v->at.opcode)->mnemonic,
                        cpool_type_phrase(found).text, wanted);
}

bool cpool_refuse_underflow(verifier *v)
{
    return cpool_refuse(v, "%s takes more from the operand stack than it holds",
                        cpool_opcode_describe(v->at.opcode)->mnemonic);
}

bool cpool_refuse_overflow(verifier *v)
{
    return cpool_refuse(v, "the operand stack outgrows its max_stack of %u", v->code.max_stack);
}

static bool pop_number(verifier *v, char letter)
{
    vtype value, wanted = primitive_type(letter);

    return pop_any(v, &value) &&
           (value.kind == wanted.kind || cpool_refuse_type(v, value, "used", wanted));
}

/* An initialized one, unless the instruction takes any. */
static bool pop_reference(verifier *v, bool takes_any, vtype *popped)
{
    return pop_any(v, popped) &&
           (is_reference(*popped) || (takes_any && is_uninitialized(*popped)) ||
            refuse_operand(v, *popped, "an object"));
}

static bool apply_signature(verifier *v, const char *signature)
{
    for (size_t i = 1; i < sizeof *signatures - 1 && signature[i]; i++)
        if (!pop_number(v, signature[i]))
            return false;
    return signature[0] == 'V' || push_type(v, primitive_type(signature[0]));
}

static inline bool touch(verifier *v, vtype type)
{
    return !v->subroutines || (cpool_touch_local(v, v->at.local) &&
                               (!is_wide(type) || cpool_touch_local(v, v->at.local + 1U)));
}

static bool refuse_read(verifier *v, vtype found, char letter)
{
    return cpool_refuse(
        v, "local %u holds %s, but is read as %s", v->at.local, cpool_type_phrase(found).text,
        letter == 'L' ? "an object" : cpool_type_phrase(primitive_type(letter)).text);
}

/* A store leaves the other half of a long that it overwrites, so a load must look at both. */
ALWAYS_INLINE bool read_local(verifier *v, char letter, vtype *type)
{
    *type = local_type(v, v->frame.locals, v->at.local);
    if (is_wide(*type) &&
        (v->at.local + 1 >= v->code.max_locals ||
         local_type(v, v->frame.locals, v->at.local + 1U).kind != TYPE_SECOND_HALF))
        *type = plain_type(TYPE_TOP);
    if (letter == 'L' ? is_reference(*type) || is_uninitialized(*type)
                      : type->kind == primitive_type(letter).kind)
        return touch(v, *type);
    return refuse_read(v, *type, letter);
}

static bool store_local(verifier *v, char letter)
{
    vtype type;

    if (!pop_any(v, &type))
        return false;
    if (letter != 'L' && !expect_type(v, type, "stored", primitive_type(letter)))
        return false;
    if (letter == 'L' && !is_reference(type) && !is_uninitialized(type) &&
        type.kind != TYPE_RETURN_ADDRESS)
        return refuse_operand(v, type, "an object");
    return touch(v, type) && cpool_frame_set(v, &v->frame, v->at.local, type) &&
           (!is_wide(type) ||
            cpool_frame_set(v, &v->frame, v->at.local + 1U, plain_type(TYPE_SECOND_HALF)));
}

static bool is_array_of(vtype array, char letter)
{
    if (letter == 'L')
        return array.dimensions > (array.name ? 0 : 1);
    return array.dimensions == 1 && !array.name &&
           (array.number == (unsigned)letter || (array.number == 'Z' && letter == 'B'));
}

static bool access_array(verifier *v, char letter, bool is_store)
{
    vtype array, value;

    if (is_store && !(letter == 'L' ? pop_reference(v, false, &value) : pop_number(v, letter)))
        return false;
    if (!pop_number(v, 'I') || !pop_any(v, &array))
        return false;
    if (array.kind != TYPE_NULL && !is_array_of(array, letter))
        return refuse_operand(v, array, "an array of its own kind");
    if (is_store)
        return true;
    if (letter != 'L')
        return push_type(v, primitive_type(letter));
    return push_type(v, array.dimensions > 0 ? array_type(array, array.dimensions - 1U) : array);
}

/* Whether the slots just under the top `above` ones are whole values. */
static bool check_whole(verifier *v, unsigned above, unsigned count)
{
    bool moves_top = v->infers || v->release <= 8;

    for (unsigned i = 0; i < count; i++) {
        vtype type = v->frame.stack[v->frame.depth - above - count + i];

        if ((i == 0 && type.kind == TYPE_SECOND_HALF) || (type.kind == TYPE_TOP && !moves_top))
            return refuse_operand(v, type, "a whole value");
    }
    return true;
}

/* pop to swap. Each takes one or two slots off the top, and may put them under `skipped` others. */
static bool shuffle(verifier *v)
{
    const cpool_opcode_info *info = cpool_opcode_describe(v->at.opcode);
    bool is_swap = v->at.opcode == CPOOL_OP_SWAP;
    unsigned moved = is_swap             ? 1
                     : info->pushes == 0 ? info->pops
                                         : (unsigned)info->pushes - info->pops;
    unsigned skipped = info->pops - moved;

    if (v->frame.depth < info->pops)
        return cpool_refuse_underflow(v);
    if (!check_whole(v, 0, moved) || !check_whole(v, moved, skipped))
        return false;
    v->frame.depth -= info->pops;
    if (v->frame.depth + info->pushes > v->code.max_stack)
        return cpool_refuse_overflow(v);
    vtype *base = v->frame.stack + v->frame.depth;
    vtype top[] = {base[skipped], base[info->pops - 1]};
    for (unsigned i = info->pushes; i-- > 0;)
        base[i] = i < moved ? top[i] : base[i - moved];
    v->frame.depth += info->pushes;
    return true;
}

static bool load_constant(verifier *v)
{
    switch (cpool_constant_tag(v->file, v->at.constant)) {
    case CPOOL_TAG_INTEGER:
        return apply_signature(v, "I");
    case CPOOL_TAG_FLOAT:
        return apply_signature(v, "F");
    case CPOOL_TAG_LONG:
        return apply_signature(v, "J");
    case CPOOL_TAG_DOUBLE:
        return apply_signature(v, "D");
    case CPOOL_TAG_STRING:
        return push_type(v, JAVA_TYPE("lang/String"));
    case CPOOL_TAG_CLASS:
        return push_type(v, JAVA_TYPE("lang/Class"));
    case CPOOL_TAG_METHOD_HANDLE:
        return push_type(v, JAVA_TYPE("lang/invoke/MethodHandle"));
    case CPOOL_TAG_METHOD_TYPE:
        return push_type(v, JAVA_TYPE("lang/invoke/MethodType"));
    default: {
        const uint8_t *descriptor = cpool_constant_descriptor(v->file, v->at.constant).data;

        return push_type(v, cpool_read_type(v, &descriptor));
    }
    }
}

static bool leave_method(verifier *v)
{
    char letter = families[v->at.opcode - CPOOL_OP_IRETURN];
    vtype value;

    if (v->frame.cannot_return)
        return cpool_refuse(v, "the constructor returns although super() or this() has thrown");
    if (v->at.opcode == CPOOL_OP_RETURN && v->result.kind != TYPE_TOP)
        return cpool_refuse(v, "the method returns nothing in place of %s",
                            cpool_type_phrase(v->result).text);
    if (v->at.opcode == CPOOL_OP_RETURN)
        return !v->frame.is_this_uninitialized ||
               !cpool_bytes_is(cpool_member_name(v->file, v->method), "<init>") ||
               cpool_refuse(v, "the constructor returns without calling super() or this()");
    value = primitive_type(letter);
    if (!(letter == 'L' ? pop_reference(v, false, &value) : pop_number(v, letter)))
        return false;
    if (v->result.kind == TYPE_TOP)
        return cpool_refuse(v, "a void method returns %s", cpool_type_phrase(value).text);
    return expect_type(v, value, "returned", v->result);
}

bool cpool_replace_type(verifier *v, vtype old, vtype type)
{
    type_frame *frame = &v->frame;

    for (unsigned i = 0; i < frame->depth; i++)
        if (same_type(frame->stack[i], old))
            frame->stack[i] = type;
    for (unsigned i = 0; frame->uninitialized_locals > 0 && next_local(v, frame->locals, &i); i++)
        if (same_type(local_type(v, frame->locals, i), old) &&
            !(cpool_frame_set(v, frame, i, type) && cpool_touch_local(v, i)))
            return false;
    return cpool_spend(v, frame->depth);
}

static bool create_object(verifier *v)
{
    vtype made = type_made_at(TYPE_UNINITIALIZED, v->at.pc);

    for (unsigned i = 0; v->infers && i < v->frame.depth; i++)
        if (same_type(v->frame.stack[i], made))
            return cpool_refuse(v, "new runs again before its last object is initialized");
    return (!v->infers || cpool_replace_type(v, made, plain_type(TYPE_TOP))) && push_type(v, made);
}

static bool create_array(verifier *v)
{
    bool is_multiple = v->at.opcode == CPOOL_OP_MULTIANEWARRAY;

    for (int32_t lengths = is_multiple ? v->at.value : 1; lengths > 0; lengths--)
        if (!pop_number(v, 'I'))
            return false;
    if (v->at.opcode == CPOOL_OP_NEWARRAY)
        return push_type(v, cpool_primitive_array(v, cpool_array_type_letter(v->at.value), 1));
    vtype named = cpool_type_of_class(v, v->at.constant);
    return push_type(v, array_type(named, named.dimensions + (is_multiple ? 0U : 1U)));
}

/* inference.c takes jsr and ret further. */
static bool use_subroutine(verifier *v)
{
    if (!v->infers)
        return cpool_refuse(v, "jsr and ret are not allowed with a StackMapTable");
    if (v->at.opcode != CPOOL_OP_RET)
        return push_type(v, type_made_at(TYPE_RETURN_ADDRESS, (size_t)v->at.target));
    vtype address = local_type(v, v->frame.locals, v->at.local);
    return address.kind == TYPE_RETURN_ADDRESS ? touch(v, address)
                                               : refuse_operand(v, address, "a return address");
}

static bool apply_to_object(verifier *v)
{
    cpool_opcode opcode = v->at.opcode;
    bool tests_null = opcode == CPOOL_OP_IFNULL || opcode == CPOOL_OP_IFNONNULL;
    bool tests_type = opcode == CPOOL_OP_CHECKCAST || opcode == CPOOL_OP_INSTANCEOF;
    vtype value;

    if (!pop_reference(v, tests_null || (!v->infers && !tests_type), &value))
        return false;
    switch (opcode) {
    case CPOOL_OP_IF_ACMPEQ:
    case CPOOL_OP_IF_ACMPNE:
        return pop_reference(v, !v->infers, &value);
    case CPOOL_OP_ARRAYLENGTH:
        if (value.kind != TYPE_NULL && value.dimensions == 0)
            return refuse_operand(v, value, "an array");
        return apply_signature(v, "I");
    case CPOOL_OP_ATHROW:
        return expect_type(v, value, "thrown", THROWABLE_TYPE);
    case CPOOL_OP_CHECKCAST:
        return push_type(v, cpool_type_of_class(v, v->at.constant));
    case CPOOL_OP_INSTANCEOF:
        return apply_signature(v, "I");
    default:
        return true;
    }
}

ALWAYS_INLINE bool apply_other(verifier *v, cpool_opcode opcode)
{
    vtype unused;

    switch (opcode) {
    case CPOOL_OP_ACONST_NULL:
        return push_type(v, plain_type(TYPE_NULL));
    case CPOOL_OP_LDC:
    case CPOOL_OP_LDC2_W:
        return load_constant(v);
    case CPOOL_OP_IINC:
        return read_local(v, 'I', &unused);
    case CPOOL_OP_JSR:
    case CPOOL_OP_RET:
        return use_subroutine(v);
    case CPOOL_OP_NEW:
        return create_object(v);
    case CPOOL_OP_NEWARRAY:
    case CPOOL_OP_ANEWARRAY:
    case CPOOL_OP_MULTIANEWARRAY:
        return create_array(v);
    default:
        return apply_to_object(v);
    }
}

ALWAYS_INLINE bool apply(verifier *v, cpool_opcode opcode)
{
    vtype type;

    if (opcode_is_in(opcode, CPOOL_OP_ILOAD, CPOOL_OP_ALOAD))
        return read_local(v, families[opcode - CPOOL_OP_ILOAD], &type) && push_type(v, type);
    if (signatures[opcode][0])
        return apply_signature(v, signatures[opcode]);
    if (opcode_is_in(opcode, CPOOL_OP_INVOKEVIRTUAL, CPOOL_OP_INVOKEDYNAMIC))
        return cpool_apply_call(v);
    if (opcode_is_in(opcode, CPOOL_OP_GETSTATIC, CPOOL_OP_PUTFIELD))
        return cpool_apply_field_access(v);
    if (opcode_is_in(opcode, CPOOL_OP_POP, CPOOL_OP_SWAP))
        return shuffle(v);
    if (opcode_is_in(opcode, CPOOL_OP_ISTORE, CPOOL_OP_ASTORE))
        return store_local(v, families[opcode - CPOOL_OP_ISTORE]);
    if (is_return(opcode))
        return leave_method(v);
    if (opcode_is_in(opcode, CPOOL_OP_IALOAD, CPOOL_OP_SALOAD))
        return access_array(v, families[opcode - CPOOL_OP_IALOAD], false);
    if (opcode_is_in(opcode, CPOOL_OP_IASTORE, CPOOL_OP_SASTORE))
        return access_array(v, families[opcode - CPOOL_OP_IASTORE], true);
    return apply_other(v, opcode);
}

ALWAYS_INLINE bool check_and_apply(verifier *v, cpool_opcode opcode, cpool_format format)
{
    return (v->infers || check_operands(v, opcode, format)) && apply(v, plain_opcode(opcode));
}

/* Each opcode gets its own copy of the decoder and of the two functions above, so one jump finds
 * its work. */
bool cpool_apply_instruction(verifier *v, size_t pc)
{
#define CASE(name, mnemonic, format, pops, pushes)                                             \
    case CPOOL_OP_##name:                                                                      \
        decode_as(v->code.bytecode, pc, CPOOL_OP_##name, CPOOL_FORMAT_##format, SIZE_##format, \
                  &v->at);                                                                     \
        if (CPOOL_OP_##name != CPOOL_OP_WIDE)                                                  \
            return check_and_apply(v, CPOOL_OP_##name, CPOOL_FORMAT_##format);                 \
        break;

    switch (v->code.bytecode.data[pc]) {
        CPOOL_OPCODES(CASE)
    }
    return check_and_apply(v, v->at.opcode, v->at.format);
}
