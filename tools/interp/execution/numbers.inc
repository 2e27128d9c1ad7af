/* Part of vm_dispatch: arithmetic and conversions. */

#define UNARY(name, FROM, TO, expression)                  \
    CASE(name): {                                          \
        const TYPE_##FROM value = GET_##FROM(LEFT->as);    \
        PUT(TO, expression);                               \
        NEXT();                                            \
    }

#define MIXED(name, LEFT_TYPE, RIGHT_TYPE, TO, expression) \
    WITH_OPERANDS(name, LEFT_TYPE, RIGHT_TYPE, PUT(TO, expression); NEXT())

#define BINARY(name, TYPE, expression) MIXED(name, TYPE, TYPE, TYPE, expression)

#define DIVISION(name, TYPE, expression) \
    WITH_OPERANDS(name, TYPE, TYPE,      \
        if (UNLIKELY(right == 0))        \
            goto division_by_zero;       \
        PUT(TYPE, expression);           \
        NEXT())

BINARY(CPOOL_OP_IADD, INT, wrapping_add(left, right))
BINARY(CPOOL_OP_LADD, LONG, wrapping_add(left, right))
BINARY(CPOOL_OP_FADD, FLOAT, left + right)
BINARY(CPOOL_OP_DADD, DOUBLE, left + right)
BINARY(CPOOL_OP_ISUB, INT, wrapping_subtract(left, right))
BINARY(CPOOL_OP_LSUB, LONG, wrapping_subtract(left, right))
BINARY(CPOOL_OP_FSUB, FLOAT, left - right)
BINARY(CPOOL_OP_DSUB, DOUBLE, left - right)
BINARY(CPOOL_OP_IMUL, INT, wrapping_multiply(left, right))
BINARY(CPOOL_OP_LMUL, LONG, wrapping_multiply(left, right))
BINARY(CPOOL_OP_FMUL, FLOAT, left * right)
BINARY(CPOOL_OP_DMUL, DOUBLE, left * right)
DIVISION(CPOOL_OP_IDIV, INT, wrapping_divide(left, right))
DIVISION(CPOOL_OP_LDIV, LONG, wrapping_divide(left, right))
BINARY(CPOOL_OP_FDIV, FLOAT, left / right)
BINARY(CPOOL_OP_DDIV, DOUBLE, left / right)
DIVISION(CPOOL_OP_IREM, INT, wrapping_remainder(left, right))
DIVISION(CPOOL_OP_LREM, LONG, wrapping_remainder(left, right))
BINARY(CPOOL_OP_FREM, FLOAT, fmodf(left, right))
BINARY(CPOOL_OP_DREM, DOUBLE, fmod(left, right))
UNARY(CPOOL_OP_INEG, INT, INT, wrapping_subtract(0, value))
UNARY(CPOOL_OP_LNEG, LONG, LONG, wrapping_subtract(0, value))
UNARY(CPOOL_OP_FNEG, FLOAT, FLOAT, -value)
UNARY(CPOOL_OP_DNEG, DOUBLE, DOUBLE, -value)
UNARY(OP_SQUARE_ROOT, DOUBLE, DOUBLE, sqrt(value))
BINARY(CPOOL_OP_ISHL, INT, (uint32_t)left << (right & 31))
BINARY(CPOOL_OP_ISHR, INT, left >> (right & 31))
BINARY(CPOOL_OP_IUSHR, INT, (uint32_t)left >> (right & 31))
MIXED(CPOOL_OP_LSHL, LONG, INT, LONG, (uint64_t)left << (right & 63))
MIXED(CPOOL_OP_LSHR, LONG, INT, LONG, left >> (right & 63))
MIXED(CPOOL_OP_LUSHR, LONG, INT, LONG, (uint64_t)left >> (right & 63))
BINARY(CPOOL_OP_IAND, INT, left & right)
BINARY(CPOOL_OP_LAND, LONG, left & right)
BINARY(CPOOL_OP_IOR, INT, left | right)
BINARY(CPOOL_OP_LOR, LONG, left | right)
BINARY(CPOOL_OP_IXOR, INT, left ^ right)
BINARY(CPOOL_OP_LXOR, LONG, left ^ right)

UNARY(CPOOL_OP_I2L, INT, LONG, value)
UNARY(CPOOL_OP_I2F, INT, FLOAT, value)
UNARY(CPOOL_OP_I2D, INT, DOUBLE, value)
UNARY(CPOOL_OP_L2I, LONG, INT, value)
UNARY(CPOOL_OP_L2F, LONG, FLOAT, value)
UNARY(CPOOL_OP_L2D, LONG, DOUBLE, value)
UNARY(CPOOL_OP_F2I, FLOAT, INT, double_to_int(value))
UNARY(CPOOL_OP_F2L, FLOAT, LONG, double_to_long(value))
UNARY(CPOOL_OP_F2D, FLOAT, DOUBLE, value)
UNARY(CPOOL_OP_D2I, DOUBLE, INT, double_to_int(value))
UNARY(CPOOL_OP_D2L, DOUBLE, LONG, double_to_long(value))
UNARY(CPOOL_OP_D2F, DOUBLE, FLOAT, value)
UNARY(CPOOL_OP_I2B, INT, INT, (int8_t)value)
UNARY(CPOOL_OP_I2C, INT, INT, (uint16_t)value)
UNARY(CPOOL_OP_I2S, INT, INT, (int16_t)value)
UNARY(OP_TO_BOOLEAN, INT, INT, value & 1)

MIXED(CPOOL_OP_LCMP, LONG, LONG, INT, (left > right) - (left < right))
MIXED(CPOOL_OP_FCMPL, FLOAT, FLOAT, INT, compare_reals(left, right, -1))
MIXED(CPOOL_OP_FCMPG, FLOAT, FLOAT, INT, compare_reals(left, right, 1))
MIXED(CPOOL_OP_DCMPL, DOUBLE, DOUBLE, INT, compare_reals(left, right, -1))
MIXED(CPOOL_OP_DCMPG, DOUBLE, DOUBLE, INT, compare_reals(left, right, 1))
