/* Decoding instructions. */
#include "classfile/code/instruction.h"
#include "classfile/tests/sample.h"

#include <cpool/bytecode.h>

#define CODE(...) \
    cpool_bytes_at((const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))
#define WORD(value)                                                         \
    (uint8_t)((unsigned)(value) >> 24), (uint8_t)((unsigned)(value) >> 16), \
        (uint8_t)((unsigned)(value) >> 8), (uint8_t)(value)

static cpool_instruction decoded(cpool_bytes code, size_t pc)
{
    cpool_instruction instruction;

    ck_assert(cpool_instruction_decode(code, pc, &instruction));
    return instruction;
}

START_TEST(a_real_method_reads_as_javap_lists_it)
{
    const cpool_classfile *file = sample_class("shop/Order");
    cpool_code code;
    cpool_instruction next;
    char *listing = "";

    ck_assert(cpool_member_code(file, member_named(file, "run"), &code));
    for (size_t pc = 0; cpool_instruction_next_with_constant(code.bytecode, &pc, &next);)
        listing = test_format("%s%u:%s#%u ", listing, next.pc,
                              cpool_opcode_describe(next.opcode)->mnemonic, next.constant);
    ck_assert_str_eq(listing, "0:ldc#36 2:invokestatic#38 7:getstatic#44 11:invokestatic#7 "
                              "15:invokedynamic#50 20:invokeinterface#54 29:new#60 "
                              "34:invokespecial#62 37:invokevirtual#65 ");
    ck_assert_int_eq(decoded(code.bytecode, 20).value, 2);
    ck_assert_int_eq(decoded(code.bytecode, 25).target, 40);
    ck_assert_uint_eq(decoded(code.bytecode, 28).local, 2);
}
END_TEST

START_TEST(operands_are_signed_and_may_be_widened)
{
    cpool_instruction wide = decoded(CODE(CPOOL_OP_WIDE, CPOOL_OP_IINC, 1, 2, 0xFF, 0), 0);

    ck_assert(wide.opcode == CPOOL_OP_IINC && wide.size == 6);
    ck_assert(wide.local == 258 && wide.value == -256);
    ck_assert_int_eq(decoded(CODE(CPOOL_OP_BIPUSH, 0x80), 0).value, -128);
    ck_assert_int_eq(decoded(CODE(CPOOL_OP_NOP, CPOOL_OP_GOTO, 0xFF, 0xFF), 1).target, 0);
    ck_assert_int_eq(decoded(CODE(CPOOL_OP_GOTO_W, WORD(INT32_MAX)), 0).target, -1);
}
END_TEST

START_TEST(switches_are_aligned_to_the_start_of_the_code)
{
    cpool_bytes table = CODE(0, CPOOL_OP_TABLESWITCH, 0, 0, WORD(-1), WORD(INT32_MAX - 1),
                             WORD(INT32_MAX), WORD(2), WORD(3));
    cpool_bytes lookup = CODE(0, 0, 0, CPOOL_OP_LOOKUPSWITCH, WORD(0), WORD(1), WORD(-7), WORD(99));
    cpool_instruction instruction = decoded(table, 1);
    cpool_switch_case last = cpool_instruction_case(table, &instruction, 1);

    ck_assert(instruction.size == 23 && instruction.target == 0 && instruction.case_count == 2);
    ck_assert(last.key == INT32_MAX && last.target == 4);
    instruction = decoded(lookup, 3);
    last = cpool_instruction_case(lookup, &instruction, 0);
    ck_assert(instruction.size == 17 && last.key == -7 && last.target == -1);
}
END_TEST

START_TEST(bad_instructions_end_the_walk)
{
    const cpool_bytes bad[] = {
        CODE(CPOOL_OPCODE_COUNT),
        CODE(CPOOL_OP_SIPUSH, 0),
        CODE(CPOOL_OP_WIDE),
        CODE(CPOOL_OP_WIDE, CPOOL_OP_NOP, 0, 0),
        CODE(CPOOL_OP_TABLESWITCH, 0, 0, 0, WORD(0), WORD(1), WORD(0)),
        CODE(CPOOL_OP_TABLESWITCH, 0, 0, 0, WORD(0), WORD(INT32_MIN), WORD(INT32_MAX)),
        CODE(CPOOL_OP_LOOKUPSWITCH, 0, 0, 0, WORD(0), WORD(-1)),
    };
    cpool_instruction instruction;

    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        size_t pc = 0;
        ck_assert(!cpool_instruction_decode(bad[i], 0, &instruction));
        ck_assert(!cpool_instruction_next_with_constant(bad[i], &pc, &instruction) && pc == 0);
    }
}
END_TEST

Suite *bytecode_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("bytecode", &tests);

    tcase_add_test(tests, a_real_method_reads_as_javap_lists_it);
    tcase_add_test(tests, operands_are_signed_and_may_be_widened);
    tcase_add_test(tests, switches_are_aligned_to_the_start_of_the_code);
    tcase_add_test(tests, bad_instructions_end_the_walk);
    return suite;
}
