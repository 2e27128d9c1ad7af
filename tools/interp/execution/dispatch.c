/*
 * The dispatch loop: the instructions that are common and quick. The rest are in perform.c.
 *
 * Verification has proved that the stack is deep enough and that locals exist. It trusts our
 * library and generated code, and memory safety should not, so tags and classes are checked here.
 * The thread's state lives in local variables, and is saved before each call out.
 */
#include "interp/execution/arithmetic.h"
#include "interp/execution/execute.h"
#include "interp/execution/jit.h"
#include "interp/execution/reports.h"
#include "interp/native/native_call.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/memory.h"

#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* The four types of number. A slot is written field by field, which the next read can bypass. */
#define WIDTH_INT 1
#define WIDTH_FLOAT 1
#define WIDTH_LONG 2
#define WIDTH_DOUBLE 2
#define WIDTH_REFERENCE 1
#define GET_INT(place) ((int32_t)(place).as.integer)
#define GET_LONG(place) ((place).as.integer)
#define GET_FLOAT(place) ((place).as.single)
#define GET_DOUBLE(place) ((place).as.real)
#define GET_REFERENCE(place) ((place).as.object)
#define SET_INT(place, value) ((place).as.integer = (int32_t)(value))
#define SET_LONG(place, value) ((place).as.integer = (int64_t)(value))
#define SET_FLOAT(place, value) ((place).as.single = (float)(value))
#define SET_DOUBLE(place, value) ((place).as.real = (double)(value))
#define SET_REFERENCE(place, value) ((place).as.object = (value))

/*
 * An instruction goes through the switch once, and its case leaves a shortcut in it. From then on
 * each case jumps straight to the next, with a branch of its own for the processor to predict.
 */
#define RUN() goto *((const char *)&&decode + at->shortcut)
#define NEXT() \
    do {       \
        at++;  \
        RUN(); \
    } while (0)
#define CASE(name)                                                                         \
    case name:                                                                             \
        if (at->operation == (name))                                                       \
            at->shortcut = (int32_t)((const char *)&&run_##name - (const char *)&&decode); \
        run_##name

#define SAVE() (frame->at = at, thread->frame = frame, thread->top = top)

#define REQUIRE(condition)      \
    if (UNLIKELY(!(condition))) \
    goto bad_operand

#define REQUIRE_OBJECT(place)              \
    REQUIRE((place).tag == TAG_REFERENCE); \
    if (UNLIKELY(!GET_REFERENCE(place)))   \
    goto null_pointer

/* Marks the slots from `place` on as a value of this type. */
#define TAG_AS(TYPE, place)    \
    (place)->tag = TAG_##TYPE; \
    if (WIDTH_##TYPE == 2)     \
    (place)[1].tag = TAG_SECOND_HALF

#define LOAD(TYPE)                                \
    REQUIRE(locals[at->index].tag == TAG_##TYPE); \
    top->as = locals[at->index].as;               \
    TAG_AS(TYPE, top);                            \
    top += WIDTH_##TYPE;                          \
    NEXT()

#define STORE(TYPE)                                \
    REQUIRE(top[-WIDTH_##TYPE].tag == TAG_##TYPE); \
    top -= WIDTH_##TYPE;                           \
    locals[at->index].as = top->as;                \
    TAG_AS(TYPE, &locals[at->index]);              \
    NEXT()

/* Replaces a `value` of one type by a `result` of another. */
#define UNARY(FROM, TO, result)                                          \
    {                                                                    \
        slot *operand = top - WIDTH_##FROM;                              \
        REQUIRE(operand->tag == TAG_##FROM);                             \
        const __typeof__(GET_##FROM(*top)) value = GET_##FROM(*operand); \
        SET_##TO(*operand, result);                                      \
        TAG_AS(TO, operand);                                             \
        top = operand + WIDTH_##TO;                                      \
        NEXT();                                                          \
    }

/* Pops two operands into `left` and `right`. */
#define POP_PAIR(LEFT, RIGHT)                                      \
    REQUIRE(top[-WIDTH_##RIGHT].tag == TAG_##RIGHT &&              \
            top[-WIDTH_##RIGHT - WIDTH_##LEFT].tag == TAG_##LEFT); \
    top -= WIDTH_##LEFT + WIDTH_##RIGHT;                           \
    __typeof__(GET_##LEFT(*top)) left = GET_##LEFT(top[0]);        \
    __typeof__(GET_##RIGHT(*top)) right = GET_##RIGHT(top[WIDTH_##LEFT])

#define MIXED(LEFT, RIGHT, result) \
    {                              \
        POP_PAIR(LEFT, RIGHT);     \
        SET_##LEFT(*top, result);  \
        top += WIDTH_##LEFT;       \
        NEXT();                    \
    }

#define BINARY(TYPE, result) MIXED(TYPE, TYPE, result)

#define DIVISION(TYPE, result)     \
    {                              \
        POP_PAIR(TYPE, TYPE);      \
        if (UNLIKELY(right == 0))  \
            goto division_by_zero; \
        SET_##TYPE(*top, result);  \
        top += WIDTH_##TYPE;       \
        NEXT();                    \
    }

#define COMPARISON(TYPE, result) \
    {                            \
        POP_PAIR(TYPE, TYPE);    \
        SET_INT(*top, result);   \
        top++->tag = TAG_INT;    \
        NEXT();                  \
    }

#define JUMP_IF(condition) \
    if (!(condition))      \
        NEXT();            \
    target = at->target;   \
    goto jump

#define REPORT_IF(report, condition) \
    if (!UNLIKELY(condition))        \
        NEXT();                      \
    operation = report;              \
    goto perform

#define TEST(TYPE, relation)            \
    REQUIRE(top[-1].tag == TAG_##TYPE); \
    top--;                              \
    JUMP_IF((GET_##TYPE(*top))relation(0))

#define TEST_PAIR(TYPE, relation)     \
    {                                 \
        POP_PAIR(TYPE, TYPE);         \
        JUMP_IF(left relation right); \
    }

/* Finds the `element` that an array and an index, at `operands`, stand for. */
#define FIND_ELEMENT(operands, letter, c_type)                \
    REQUIRE((operands)[1].tag == TAG_INT);                    \
    REQUIRE_OBJECT((operands)[0]);                            \
    array = (cpool_array *)GET_REFERENCE((operands)[0]);      \
    index = GET_INT((operands)[1]);                           \
    REQUIRE(holds_elements(array, letter));                   \
    if (UNLIKELY((uint32_t)index >= (uint32_t)array->length)) \
        goto bad_index;                                       \
    __typeof__(c_type) *element = (__typeof__(c_type) *)cpool_array_elements(array) + index

#define ARRAY_LOAD(TYPE, letter, c_type)       \
    {                                          \
        FIND_ELEMENT(top - 2, letter, c_type); \
        SET_##TYPE(top[-2], *element);         \
        TAG_AS(TYPE, top - 2);                 \
        top += WIDTH_##TYPE - 2;               \
        NEXT();                                \
    }

#define ARRAY_STORE(TYPE, letter, c_type)                     \
    {                                                         \
        REQUIRE(top[-WIDTH_##TYPE].tag == TAG_##TYPE);        \
        FIND_ELEMENT(top - WIDTH_##TYPE - 2, letter, c_type); \
        *element = (c_type)GET_##TYPE(top[-WIDTH_##TYPE]);    \
        top -= WIDTH_##TYPE + 2;                              \
        NEXT();                                               \
    }

#define RETURN(TYPE)                               \
    REQUIRE(top[-WIDTH_##TYPE].tag == TAG_##TYPE); \
    locals->as = top[-WIDTH_##TYPE].as;            \
    TAG_AS(TYPE, locals);                          \
    top = locals + WIDTH_##TYPE;                   \
    goto leave

static inline void copy_slot(slot *to, const slot *from)
{
    to->as = from->as;
    to->tag = from->tag;
}

/* The dup family: copies the top `count` slots to `skipped` slots further down. */
static inline slot *duplicate(slot *top, int count, int skipped)
{
    for (int i = 1; i <= (skipped ? count + skipped : count); i++)
        copy_slot(&top[count - i], &top[-i]);
    for (int i = 0; skipped && i < count; i++)
        copy_slot(&top[i - count - skipped], &top[i]);
    return top + count;
}

static inline bool holds_elements(const cpool_array *array, char letter)
{
    char element = class_of(&array->header)->element;
    return element == letter || (letter == 'B' && element == 'Z');
}

static inline bool has_field(const cpool_object *object, const vm_field *field)
{
    return class_is_subtype(class_of(object), field->owner);
}

static inline instruction *table_target(const instruction *at, int32_t key)
{
    uint32_t position = (uint32_t)key - (uint32_t)at->table->cases[0].key;
    return position < at->table->count ? at->table->cases[position].target : at->target;
}

static instruction *lookup_target(const instruction *at, int32_t key)
{
    for (size_t low = 0, high = at->table->count; low < high;) {
        const switch_case *middle = &at->table->cases[(low + high) / 2];
        if (middle->key == key)
            return middle->target;
        if (middle->key < key)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return at->target;
}

/* clang-format off */
void vm_dispatch(vm *machine)
{
    vm_thread *const thread = machine->thread;
    vm_frame *frame;
    instruction *at;
    slot *locals;
    slot *top;
    unsigned operation;

    /* What the cases pass to the code at the labels. */
    instruction *target;
    vm_method *callee;
    cpool_array *array;
    int32_t index;

resume:
    if (machine->exception || machine->must_yield || machine->ticks_left <= 0)
        return;
    frame = thread->frame;
    at = frame->at;
    locals = frame->locals;
    top = thread->top;
    RUN();

decode:
    operation = at->operation;
execute:
    switch (operation) {
    CASE(CPOOL_OP_NOP): NEXT();
    CASE(OP_PUSH):
        top->as = at->constant;
        top++->tag = at->tag;
        NEXT();
    CASE(OP_PUSH_WIDE):
        top->as = at->constant;
        top++->tag = at->tag;
        top++->tag = TAG_SECOND_HALF;
        NEXT();

    CASE(CPOOL_OP_ILOAD): LOAD(INT);
    CASE(CPOOL_OP_LLOAD): LOAD(LONG);
    CASE(CPOOL_OP_FLOAD): LOAD(FLOAT);
    CASE(CPOOL_OP_DLOAD): LOAD(DOUBLE);
    CASE(CPOOL_OP_ALOAD): LOAD(REFERENCE);
    CASE(CPOOL_OP_ISTORE): STORE(INT);
    CASE(CPOOL_OP_LSTORE): STORE(LONG);
    CASE(CPOOL_OP_FSTORE): STORE(FLOAT);
    CASE(CPOOL_OP_DSTORE): STORE(DOUBLE);
    CASE(CPOOL_OP_ASTORE):
        REQUIRE(top[-1].tag == TAG_REFERENCE || top[-1].tag == TAG_RETURN_ADDRESS);
        copy_slot(&locals[at->index], --top);
        NEXT();
    CASE(CPOOL_OP_IINC):
        REQUIRE(locals[at->index].tag == TAG_INT);
        SET_INT(locals[at->index], locals[at->index].as.integer + at->constant.integer);
        NEXT();

    CASE(CPOOL_OP_IALOAD): ARRAY_LOAD(INT, 'I', int32_t)
    CASE(CPOOL_OP_LALOAD): ARRAY_LOAD(LONG, 'J', int64_t)
    CASE(CPOOL_OP_FALOAD): ARRAY_LOAD(FLOAT, 'F', float)
    CASE(CPOOL_OP_DALOAD): ARRAY_LOAD(DOUBLE, 'D', double)
    CASE(CPOOL_OP_AALOAD): ARRAY_LOAD(REFERENCE, 'L', cpool_object *)
    CASE(CPOOL_OP_BALOAD): ARRAY_LOAD(INT, 'B', int8_t)
    CASE(CPOOL_OP_CALOAD): ARRAY_LOAD(INT, 'C', uint16_t)
    CASE(CPOOL_OP_SALOAD): ARRAY_LOAD(INT, 'S', int16_t)
    CASE(CPOOL_OP_IASTORE): ARRAY_STORE(INT, 'I', int32_t)
    CASE(CPOOL_OP_LASTORE): ARRAY_STORE(LONG, 'J', int64_t)
    CASE(CPOOL_OP_FASTORE): ARRAY_STORE(FLOAT, 'F', float)
    CASE(CPOOL_OP_DASTORE): ARRAY_STORE(DOUBLE, 'D', double)
    CASE(CPOOL_OP_CASTORE): ARRAY_STORE(INT, 'C', uint16_t)
    CASE(CPOOL_OP_SASTORE): ARRAY_STORE(INT, 'S', int16_t)
    CASE(CPOOL_OP_BASTORE): {
        REQUIRE(top[-1].tag == TAG_INT);
        FIND_ELEMENT(top - 3, 'B', int8_t);
        bool is_boolean = class_of(&array->header)->element == 'Z';
        *element = (int8_t)(is_boolean ? GET_INT(top[-1]) & 1 : GET_INT(top[-1]));
        top -= 3;
        NEXT();
    }
    CASE(CPOOL_OP_AASTORE): {
        REQUIRE(top[-1].tag == TAG_REFERENCE);
        FIND_ELEMENT(top - 3, 'L', cpool_object *);
        cpool_object *value = GET_REFERENCE(top[-1]);
        const vm_class *component = class_of(&array->header)->component;
        if (value && component != machine->object_class &&
            !class_is_subtype(class_of(value), component)) {
            SAVE();
            vm_throw_bad_store(machine, class_of(value));
            return;
        }
        *element = value;
        top -= 3;
        NEXT();
    }
    CASE(CPOOL_OP_ARRAYLENGTH):
        REQUIRE_OBJECT(top[-1]);
        REQUIRE(GET_REFERENCE(top[-1])->layout->element_size);
        SET_INT(top[-1], ((cpool_array *)GET_REFERENCE(top[-1]))->length);
        top[-1].tag = TAG_INT;
        NEXT();

    CASE(CPOOL_OP_POP): top--; NEXT();
    CASE(CPOOL_OP_POP2): top -= 2; NEXT();
    CASE(CPOOL_OP_DUP): top = duplicate(top, 1, 0); NEXT();
    CASE(CPOOL_OP_DUP_X1): top = duplicate(top, 1, 1); NEXT();
    CASE(CPOOL_OP_DUP_X2): top = duplicate(top, 1, 2); NEXT();
    CASE(CPOOL_OP_DUP2): top = duplicate(top, 2, 0); NEXT();
    CASE(CPOOL_OP_DUP2_X1): top = duplicate(top, 2, 1); NEXT();
    CASE(CPOOL_OP_DUP2_X2): top = duplicate(top, 2, 2); NEXT();
    CASE(CPOOL_OP_SWAP): {
        slot upper = top[-1];
        top[-1] = top[-2];
        top[-2] = upper;
        NEXT();
    }

    CASE(CPOOL_OP_IADD): BINARY(INT, wrapping_add(left, right))
    CASE(CPOOL_OP_LADD): BINARY(LONG, wrapping_add(left, right))
    CASE(CPOOL_OP_FADD): BINARY(FLOAT, left + right)
    CASE(CPOOL_OP_DADD): BINARY(DOUBLE, left + right)
    CASE(CPOOL_OP_ISUB): BINARY(INT, wrapping_subtract(left, right))
    CASE(CPOOL_OP_LSUB): BINARY(LONG, wrapping_subtract(left, right))
    CASE(CPOOL_OP_FSUB): BINARY(FLOAT, left - right)
    CASE(CPOOL_OP_DSUB): BINARY(DOUBLE, left - right)
    CASE(CPOOL_OP_IMUL): BINARY(INT, wrapping_multiply(left, right))
    CASE(CPOOL_OP_LMUL): BINARY(LONG, wrapping_multiply(left, right))
    CASE(CPOOL_OP_FMUL): BINARY(FLOAT, left * right)
    CASE(CPOOL_OP_DMUL): BINARY(DOUBLE, left * right)
    CASE(CPOOL_OP_IDIV): DIVISION(INT, wrapping_divide(left, right))
    CASE(CPOOL_OP_LDIV): DIVISION(LONG, wrapping_divide(left, right))
    CASE(CPOOL_OP_FDIV): BINARY(FLOAT, left / right)
    CASE(CPOOL_OP_DDIV): BINARY(DOUBLE, left / right)
    CASE(CPOOL_OP_IREM): DIVISION(INT, wrapping_remainder(left, right))
    CASE(CPOOL_OP_LREM): DIVISION(LONG, wrapping_remainder(left, right))
    CASE(CPOOL_OP_FREM): BINARY(FLOAT, fmodf(left, right))
    CASE(CPOOL_OP_DREM): BINARY(DOUBLE, fmod(left, right))
    CASE(CPOOL_OP_INEG): UNARY(INT, INT, wrapping_subtract(0, value))
    CASE(CPOOL_OP_LNEG): UNARY(LONG, LONG, wrapping_subtract(0, value))
    CASE(CPOOL_OP_FNEG): UNARY(FLOAT, FLOAT, -value)
    CASE(CPOOL_OP_DNEG): UNARY(DOUBLE, DOUBLE, -value)
    CASE(CPOOL_OP_ISHL): BINARY(INT, (uint32_t)left << (right & 31))
    CASE(CPOOL_OP_ISHR): BINARY(INT, left >> (right & 31))
    CASE(CPOOL_OP_IUSHR): BINARY(INT, (uint32_t)left >> (right & 31))
    CASE(CPOOL_OP_LSHL): MIXED(LONG, INT, (uint64_t)left << (right & 63))
    CASE(CPOOL_OP_LSHR): MIXED(LONG, INT, left >> (right & 63))
    CASE(CPOOL_OP_LUSHR): MIXED(LONG, INT, (uint64_t)left >> (right & 63))
    CASE(CPOOL_OP_IAND): BINARY(INT, left & right)
    CASE(CPOOL_OP_LAND): BINARY(LONG, left & right)
    CASE(CPOOL_OP_IOR): BINARY(INT, left | right)
    CASE(CPOOL_OP_LOR): BINARY(LONG, left | right)
    CASE(CPOOL_OP_IXOR): BINARY(INT, left ^ right)
    CASE(CPOOL_OP_LXOR): BINARY(LONG, left ^ right)

    CASE(CPOOL_OP_I2L): UNARY(INT, LONG, value)
    CASE(CPOOL_OP_I2F): UNARY(INT, FLOAT, value)
    CASE(CPOOL_OP_I2D): UNARY(INT, DOUBLE, value)
    CASE(CPOOL_OP_L2I): UNARY(LONG, INT, value)
    CASE(CPOOL_OP_L2F): UNARY(LONG, FLOAT, value)
    CASE(CPOOL_OP_L2D): UNARY(LONG, DOUBLE, value)
    CASE(CPOOL_OP_F2I): UNARY(FLOAT, INT, double_to_int(value))
    CASE(CPOOL_OP_F2L): UNARY(FLOAT, LONG, double_to_long(value))
    CASE(CPOOL_OP_F2D): UNARY(FLOAT, DOUBLE, value)
    CASE(CPOOL_OP_D2I): UNARY(DOUBLE, INT, double_to_int(value))
    CASE(CPOOL_OP_D2L): UNARY(DOUBLE, LONG, double_to_long(value))
    CASE(CPOOL_OP_D2F): UNARY(DOUBLE, FLOAT, value)
    CASE(CPOOL_OP_I2B): UNARY(INT, INT, (int8_t)value)
    CASE(CPOOL_OP_I2C): UNARY(INT, INT, (uint16_t)value)
    CASE(CPOOL_OP_I2S): UNARY(INT, INT, (int16_t)value)
    CASE(OP_TO_BOOLEAN): UNARY(INT, INT, value & 1)

    CASE(CPOOL_OP_LCMP): COMPARISON(LONG, (left > right) - (left < right))
    CASE(CPOOL_OP_FCMPL): COMPARISON(FLOAT, compare_reals(left, right, -1))
    CASE(CPOOL_OP_FCMPG): COMPARISON(FLOAT, compare_reals(left, right, 1))
    CASE(CPOOL_OP_DCMPL): COMPARISON(DOUBLE, compare_reals(left, right, -1))
    CASE(CPOOL_OP_DCMPG): COMPARISON(DOUBLE, compare_reals(left, right, 1))

    CASE(CPOOL_OP_IFEQ): TEST(INT, ==);
    CASE(CPOOL_OP_IFNE): TEST(INT, !=);
    CASE(CPOOL_OP_IFLT): TEST(INT, <);
    CASE(CPOOL_OP_IFGE): TEST(INT, >=);
    CASE(CPOOL_OP_IFGT): TEST(INT, >);
    CASE(CPOOL_OP_IFLE): TEST(INT, <=);
    CASE(CPOOL_OP_IFNULL): TEST(REFERENCE, ==);
    CASE(CPOOL_OP_IFNONNULL): TEST(REFERENCE, !=);
    CASE(CPOOL_OP_IF_ICMPEQ): TEST_PAIR(INT, ==)
    CASE(CPOOL_OP_IF_ICMPNE): TEST_PAIR(INT, !=)
    CASE(CPOOL_OP_IF_ICMPLT): TEST_PAIR(INT, <)
    CASE(CPOOL_OP_IF_ICMPGE): TEST_PAIR(INT, >=)
    CASE(CPOOL_OP_IF_ICMPGT): TEST_PAIR(INT, >)
    CASE(CPOOL_OP_IF_ICMPLE): TEST_PAIR(INT, <=)
    CASE(CPOOL_OP_IF_ACMPEQ): TEST_PAIR(REFERENCE, ==)
    CASE(CPOOL_OP_IF_ACMPNE): TEST_PAIR(REFERENCE, !=)
    CASE(CPOOL_OP_GOTO): JUMP_IF(true);
    CASE(CPOOL_OP_TABLESWITCH):
        REQUIRE(top[-1].tag == TAG_INT);
        target = table_target(at, GET_INT(*--top));
        goto jump;
    CASE(CPOOL_OP_LOOKUPSWITCH):
        REQUIRE(top[-1].tag == TAG_INT);
        target = lookup_target(at, GET_INT(*--top));
        goto jump;
    CASE(CPOOL_OP_JSR):
        top->as.handle = at;
        top++->tag = TAG_RETURN_ADDRESS;
        JUMP_IF(true);
    CASE(CPOOL_OP_RET):
        REQUIRE(locals[at->index].tag == TAG_RETURN_ADDRESS);
        target = locals[at->index].as.handle;
        target++;
        goto jump;

    CASE(OP_GET_STATIC):
        top = push_value(top, at->field->value.as, at->tag);
        NEXT();
    CASE(OP_PUT_STATIC): {
        slot *value = top - 1 - tag_is_wide(at->tag);
        REQUIRE(value->tag == at->tag);
        at->field->value.as = value->as;
        top = value;
        NEXT();
    }
    CASE(OP_GET_FIELD):
        REQUIRE_OBJECT(top[-1]);
        REQUIRE(has_field(GET_REFERENCE(top[-1]), at->field));
        top = push_value(top - 1, *field_at(GET_REFERENCE(top[-1]), at->offset), at->tag);
        NEXT();
    CASE(OP_PUT_FIELD): {
        slot *value = top - 1 - tag_is_wide(at->tag);
        REQUIRE(value->tag == at->tag);
        REQUIRE_OBJECT(value[-1]);
        REQUIRE(has_field(GET_REFERENCE(value[-1]), at->field));
        *field_at(GET_REFERENCE(value[-1]), at->offset) = value->as;
        top = value - 1;
        NEXT();
    }

    CASE(OP_CALL):
        callee = at->method;
        goto call;
    CASE(OP_CALL_ON_RECEIVER): {
        REQUIRE_OBJECT(top[-at->count]);
        const cpool_object *receiver = GET_REFERENCE(top[-at->count]);
        if (UNLIKELY(receiver->layout != at->seen)) {
            SAVE();
            if (!vm_select_method(machine, at, receiver))
                return;
        }
        callee = at->method;
        goto call;
    }
    CASE(OP_COUNT_CALL):
        if (UNLIKELY(++at->method->profile.calls % CALLS_PER_CHECK == 0)) {
            SAVE();
            if (!vm_jit_check_calls(machine))
                return;
        }
        NEXT();
    CASE(OP_COUNT_TURN):
        if (UNLIKELY(++at->method->profile.turns % TURNS_PER_CHECK == 0)) {
            SAVE();
            if (!vm_jit_check_turns(machine))
                return;
        }
        at = at->target;
        RUN();
    CASE(OP_CONSTRUCT_OBJECT):
        REQUIRE_OBJECT(top[-1]);
        top--;
        NEXT();
    CASE(CPOOL_OP_IRETURN): RETURN(INT);
    CASE(CPOOL_OP_LRETURN): RETURN(LONG);
    CASE(CPOOL_OP_FRETURN): RETURN(FLOAT);
    CASE(CPOOL_OP_DRETURN): RETURN(DOUBLE);
    CASE(CPOOL_OP_ARETURN): RETURN(REFERENCE);
    CASE(CPOOL_OP_RETURN):
        top = locals;
        goto leave;

    CASE(OP_NEW):
        SAVE();
        SET_REFERENCE(*top, vm_new_object(machine, at->type));
        if (UNLIKELY(!GET_REFERENCE(*top)))
            return;
        top++->tag = TAG_REFERENCE;
        NEXT();
    CASE(OP_CAST): {
        REQUIRE(top[-1].tag == TAG_REFERENCE);
        const cpool_object *object = GET_REFERENCE(top[-1]);
        if (!object || class_is_subtype(class_of(object), at->type))
            NEXT();
        SAVE();
        vm_throw_bad_cast(machine, class_of(object), at->type);
        return;
    }
    CASE(OP_TEST_TYPE): UNARY(REFERENCE, INT, value && class_is_subtype(class_of(value), at->type))

    case CPOOL_OP_LDC:
    case CPOOL_OP_LDC2_W:
    case CPOOL_OP_GETSTATIC:
    case CPOOL_OP_PUTSTATIC:
    case CPOOL_OP_GETFIELD:
    case CPOOL_OP_PUTFIELD:
    case CPOOL_OP_INVOKEVIRTUAL:
    case CPOOL_OP_INVOKESPECIAL:
    case CPOOL_OP_INVOKESTATIC:
    case CPOOL_OP_INVOKEINTERFACE:
    case CPOOL_OP_INVOKEDYNAMIC:
    case CPOOL_OP_NEW:
    case CPOOL_OP_NEWARRAY:
    case CPOOL_OP_ANEWARRAY:
    case CPOOL_OP_MULTIANEWARRAY:
    case CPOOL_OP_CHECKCAST:
    case CPOOL_OP_INSTANCEOF:
        SAVE();
        operation = vm_quicken(machine, at);
        goto execute;
    case OP_RESUME:
        goto resume;

    CASE(OP_REPORT_LINE):
        REPORT_IF(OP_REPORT_LINE, is_line_wanted(machine));
    CASE(OP_REPORT_COMPARISON):
        REPORT_IF(OP_REPORT_COMPARISON, is_comparison_wanted(machine, at, top - 2));
    CASE(OP_REPORT_RETURN):
        REPORT_IF(OP_REPORT_RETURN, holds_string(machine, top - 1));

    default:
    perform:
        SAVE();
        if (vm_perform(machine, operation, at))
            frame->at++;
        goto resume;
    }

jump:
    if (target <= at && UNLIKELY(--machine->ticks_left <= 0)) {
        at = target;
        SAVE();
        return;
    }
    at = target;
    RUN();

call:
    if (callee->native) {
        SAVE();
        if (UNLIKELY(!vm_call_native(machine, callee)))
            goto resume;
        if (UNLIKELY(machine->must_yield)) {
            frame->at++;
            return;
        }
        top = thread->top;
        NEXT();
    }
    if (UNLIKELY(!callee->instructions || frame + 1 >= thread->frames_end ||
                 thread->slots_end - top < (ptrdiff_t)callee->frame_slots)) {
        SAVE();
        if (vm_invoke(machine, callee))
            frame->at++;
        goto resume;
    }
    frame++->at = at;
    frame->method = callee;
    frame->locals = locals = top - callee->argument_slots;
    for (const slot *end = locals + callee->code.max_locals; top < end; top++)
        top->tag = TAG_NONE;
    at = callee->instructions;
    if (UNLIKELY(--machine->ticks_left <= 0)) {
        SAVE();
        return;
    }
    RUN();

leave:
    /* There is always a caller: a thread's outermost frame is a stub, which never returns. */
    frame--;
    locals = frame->locals;
    at = frame->at;
    NEXT();

bad_operand:
    SAVE();
    vm_throw_bad_operand(machine);
    return;
null_pointer:
    SAVE();
    vm_throw_null_pointer(machine);
    return;
bad_index:
    SAVE();
    vm_throw_bad_index(machine, index, array->length);
    return;
division_by_zero:
    SAVE();
    vm_throw_new(machine, "ArithmeticException", "/ by zero");
}
/* clang-format on */
