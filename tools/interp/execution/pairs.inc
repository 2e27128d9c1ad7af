/*
 * Part of vm_dispatch: the pairs of operations that are most common in object-oriented code. When
 * the second first runs, the one before it gets a shortcut that goes on to it without a dispatch.
 * Both instructions stay as they are, so a branch may still lead to the second.
 */

#define PAIR_KEY(first, second) ((unsigned)(first) << 16 | (second))

#define PAIR(FIRST, second, label)                         \
    case PAIR_KEY(OP_##FIRST, second):                     \
        at[-1].shortcut = SHORTCUT_TO(FIRST##_then_##label); \
        break;                                             \
    FIRST##_then_##label:                                  \
        FIRST();                                           \
        at++;                                              \
        goto label;

#define PAIRS(second, label)      \
    PAIR(MOVE, second, label)     \
    PAIR(MOVE_PAIR, second, label) \
    PAIR(GET_FIELD, second, label) \
    PAIR(REPORT_LINE, second, label)

#define SECOND(name) PAIRS(name, run_##name)
#define SECOND_WITH_CONSTANT(name) PAIRS((name) | WITH_CONSTANT, run_with_constant_##name)

switch (PAIR_KEY(at[-1].operation, at->operation)) {
SECOND(OP_MOVE)
SECOND(OP_MOVE_PAIR)
SECOND(OP_PUSH)
SECOND(OP_GET_FIELD)
SECOND(OP_PUT_FIELD)
SECOND(OP_CAST)
SECOND(OP_CALL)
SECOND(OP_CALL_ON_RECEIVER)
SECOND(OP_CONSTRUCT_OBJECT)
SECOND(CPOOL_OP_IRETURN)
SECOND(CPOOL_OP_ARETURN)
SECOND(CPOOL_OP_GOTO)
SECOND(OP_ADD_AND_GOTO)
SECOND(CPOOL_OP_AALOAD)
SECOND(CPOOL_OP_IALOAD)
SECOND(CPOOL_OP_ARRAYLENGTH)
SECOND(CPOOL_OP_IF_ICMPEQ)
SECOND(CPOOL_OP_IF_ICMPNE)
SECOND(CPOOL_OP_IF_ICMPLT)
SECOND(CPOOL_OP_IF_ICMPGE)
SECOND(CPOOL_OP_IF_ACMPEQ)
SECOND(CPOOL_OP_IF_ACMPNE)
SECOND_WITH_CONSTANT(CPOOL_OP_IADD)
SECOND_WITH_CONSTANT(CPOOL_OP_IF_ICMPEQ)
SECOND_WITH_CONSTANT(CPOOL_OP_IF_ICMPNE)
SECOND_WITH_CONSTANT(CPOOL_OP_IF_ACMPEQ)
SECOND_WITH_CONSTANT(CPOOL_OP_IF_ACMPNE)
default:
    break;
}
