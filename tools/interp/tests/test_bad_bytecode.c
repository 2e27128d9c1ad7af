/* Bytecode that no compiler writes: VerifyError if it is wrong, the JVM's result if it is not. */
#include "interp/tests/assembled.h"

#include "support/memory.h"

#define BAD_OPERAND "Bad type of operand"
#define CODE(...) {__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__})

enum {
    LOCALS = 3,
    STACK = 4,
    TYPE_INT = 10,
    TYPE_LONG = 11
};

static const struct {
    const char *problem;
    uint8_t code[24];
    size_t size;
} faults[] = {
    {"Bad instruction", CODE(0xFE)},
    {"Bad instruction", CODE(OP(NOP), OP(SIPUSH), 0)},
    {"falls through code end", CODE(OP(NOP))},
    {"Illegal target", CODE(OP(GOTO), 0, 1, OP(RETURN))},
    {"Illegal target", CODE(OP(GOTO), 0, 4, OP(RETURN))},
    {"Illegal target", CODE(OP(GOTO), 0xFF, 0xFF, OP(RETURN))},
    {"Illegal local", CODE(OP(ILOAD_3), OP(RETURN))},
    {"Illegal local", CODE(OP(LCONST_0), OP(LSTORE_2), OP(RETURN))},
    {"Illegal local", CODE(OP(WIDE), OP(IINC), 1, 0, 0, 1, OP(RETURN))},
    {"underflow", CODE(OP(ICONST_0), OP(POP2), OP(RETURN))},
    {"overflow", CODE(OP(LCONST_0), OP(DUP2), OP(ICONST_0), OP(RETURN))},
    {"stack height", CODE(OP(ICONST_0), OP(GOTO), 0xFF, 0xFF)},
    {"Wrong return type", CODE(OP(ICONST_0), OP(IRETURN))},
    {"constant pool", CODE(OP(LDC), 0, OP(RETURN))},
    {"constant pool", CODE(OP(GETSTATIC), 0, 1, OP(RETURN))},
    {"constant pool", CODE(OP(INVOKESTATIC), 0xFF, 0xFF, OP(RETURN))},
    {"array type", CODE(OP(ICONST_0), OP(NEWARRAY), 3, OP(RETURN))},
    {BAD_OPERAND, CODE(OP(ILOAD_0), OP(RETURN))},
    {BAD_OPERAND, CODE(OP(ALOAD_1), OP(RETURN))},
    {BAD_OPERAND, CODE(OP(ICONST_1), OP(ASTORE_1), OP(RETURN))},
    {BAD_OPERAND, CODE(OP(ICONST_1), OP(FCONST_1), OP(IADD), OP(RETURN))},
    {BAD_OPERAND, CODE(OP(ICONST_1), OP(ICONST_1), OP(L2I), OP(RETURN))},
    {BAD_OPERAND, CODE(OP(ICONST_1), OP(ARRAYLENGTH), OP(RETURN))},
    {BAD_OPERAND, CODE(OP(ICONST_1), OP(MONITORENTER), OP(RETURN))},
    {BAD_OPERAND, CODE(OP(ALOAD_0), OP(ATHROW))},
    {BAD_OPERAND, CODE(OP(ALOAD_0), OP(NEWARRAY), TYPE_INT, OP(RETURN))},
    {BAD_OPERAND, CODE(OP(ALOAD_0), OP(ICONST_0), OP(LALOAD), OP(RETURN))},
    {BAD_OPERAND,
     CODE(OP(ICONST_1), OP(NEWARRAY), TYPE_LONG, OP(ICONST_0), OP(AALOAD), OP(RETURN))},
    {BAD_OPERAND, CODE(OP(RET), 0)},
    {BAD_OPERAND, CODE(OP(JSR), 0, 4, OP(RETURN), OP(ASTORE_1), OP(ALOAD_1), OP(RETURN))},
    {BAD_OPERAND, CODE(OP(JSR), 0, 4, OP(RETURN), OP(ASTORE_1), OP(ICONST_0), OP(RET), 1)},
};

static void assert_refused(assembled_program assembled, const char *problem)
{
    program_run run = program_run_with(assembled, (vm_options){.stress = true});

    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "Exception in thread \"main\" java.lang.VerifyError: ");
    assert_contains(run.err, problem);
}

START_TEST(faulty_code_is_a_verify_error)
{
    assembled_program assembled = program_new();

    assembled.main->max_locals = LOCALS;
    assembled.main->max_stack = STACK;
    asm_put(assembled.code, "b", cpool_bytes_at(faults[_i].code, faults[_i].size));
    assert_refused(assembled, faults[_i].problem);
}
END_TEST

START_TEST(a_handler_inside_an_instruction_is_refused)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "12 1", OP(SIPUSH), 0, OP(RETURN));
    asm_put(&assembled.main->handlers, "2222", 0, 3, 1, 0);
    assert_refused(assembled, "exception table");
}
END_TEST

START_TEST(a_field_of_another_class_cannot_be_read)
{
    assembled_program assembled = program_new();

    asm_field(assembled.main_class, 0, "far", "J");
    asm_put(assembled.code, "1 12 1", OP(ALOAD_0), OP(GETFIELD),
            asm_field_ref(assembled.main_class, "Main", "far", "J"), OP(RETURN));
    assert_refused(assembled, BAD_OPERAND " at offset 1 of Main.main");
}
END_TEST

START_TEST(a_receiver_of_another_class_is_refused)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "1", OP(ALOAD_0));
    put_call(assembled.code, OP(INVOKEVIRTUAL), "java/lang/String", "length", "()I");
    asm_put(assembled.code, "1", OP(RETURN));
    assert_refused(assembled, BAD_OPERAND);
}
END_TEST

static const char *const unconstructed[][3] = {
    {"java/lang/String", "length", "()I"},
    {"java/lang/String", "intern", "()Ljava/lang/String;"},
    {"java/lang/Class", "getName", "()Ljava/lang/String;"},
};

START_TEST(a_native_refuses_an_unconstructed_object)
{
    assembled_program assembled = program_new();
    const char *const *method = unconstructed[_i];

    asm_put(assembled.code, "12", OP(NEW), asm_class_ref(assembled.main_class, method[0]));
    put_call(assembled.code, OP(INVOKEVIRTUAL), method[0], method[1], method[2]);
    asm_put(assembled.code, "1", OP(RETURN));
    assert_refused(assembled, BAD_OPERAND);
}
END_TEST

START_TEST(a_native_refuses_a_number_for_a_reference)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "1", OP(ICONST_5));
    put_call(assembled.code, OP(INVOKESTATIC), "java/lang/System", "identityHashCode",
             "(Ljava/lang/Object;)I");
    asm_put(assembled.code, "1", OP(RETURN));
    assert_refused(assembled, BAD_OPERAND);
}
END_TEST

START_TEST(a_literal_cannot_be_constructed_again)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "12 12", OP(LDC_W), asm_string(assembled.main_class, "fixed"),
            OP(LDC_W), asm_string(assembled.main_class, "other"));
    put_call(assembled.code, OP(INVOKESPECIAL), "java/lang/String", "<init>",
             "(Ljava/lang/String;)V");
    asm_put(assembled.code, "1", OP(RETURN));
    assert_refused(assembled, BAD_OPERAND);
}
END_TEST

START_TEST(a_method_is_checked_only_when_called)
{
    assembled_program assembled = program_new();

    asm_put(&asm_method(assembled.main_class, PUBLIC_STATIC, "bad", "()V")->code, "1", OP(POP));
    asm_put(assembled.code, "1", OP(RETURN));
    program_run run = program_run_with(assembled, (vm_options){0});
    ck_assert_int_eq(run.status, 0);
    ck_assert_uint_eq(run.statistics.methods_linked, 1);
}
END_TEST

START_TEST(subroutines_return_to_their_callers)
{
    assembled_program assembled = program_new();

    assembled.main_class->major = CPOOL_OLDEST_MAJOR;
    asm_put(assembled.code, "11 12 14 12", OP(ICONST_0), OP(ISTORE_1), OP(JSR), 11, OP(JSR_W), 8,
            OP(GOTO), 9);
    asm_put(assembled.code, "1 111 11", OP(ASTORE_2), OP(IINC), 1, 7, OP(RET), 2);
    asm_put(assembled.code, "1", OP(ILOAD_1));
    put_println(assembled.code, "I");
    asm_put(assembled.code, "1", OP(RETURN));
    ck_assert_str_eq(program_run_with(assembled, (vm_options){0}).out, "14\n");
}
END_TEST

START_TEST(a_stored_int_is_cut_to_the_type_of_its_field)
{
    assembled_program assembled = program_new();
    unsigned field = asm_field_ref(assembled.main_class, "Main", "small", "B");

    asm_field(assembled.main_class, PUBLIC_STATIC, "small", "B");
    asm_put(assembled.code, "12 12 12", OP(SIPUSH), 0x1FF, OP(PUTSTATIC), field, OP(GETSTATIC),
            field);
    put_println(assembled.code, "I");
    asm_put(assembled.code, "1", OP(RETURN));
    ck_assert_str_eq(program_run_with(assembled, (vm_options){0}).out, "-1\n");
}
END_TEST

START_TEST(a_monitor_that_is_not_held_cannot_be_left)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "111", OP(ALOAD_0), OP(MONITOREXIT), OP(RETURN));
    assert_contains(program_run_with(assembled, (vm_options){0}).err,
                    "IllegalMonitorStateException");
}
END_TEST

Suite *bad_bytecode_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("bad_bytecode", &tests);

    tcase_add_loop_test(tests, faulty_code_is_a_verify_error, 0, COUNT_OF(faults));
    tcase_add_test(tests, a_handler_inside_an_instruction_is_refused);
    tcase_add_test(tests, a_field_of_another_class_cannot_be_read);
    tcase_add_test(tests, a_receiver_of_another_class_is_refused);
    tcase_add_loop_test(tests, a_native_refuses_an_unconstructed_object, 0,
                        COUNT_OF(unconstructed));
    tcase_add_test(tests, a_native_refuses_a_number_for_a_reference);
    tcase_add_test(tests, a_literal_cannot_be_constructed_again);
    tcase_add_test(tests, a_method_is_checked_only_when_called);
    tcase_add_test(tests, subroutines_return_to_their_callers);
    tcase_add_test(tests, a_stored_int_is_cut_to_the_type_of_its_field);
    tcase_add_test(tests, a_monitor_that_is_not_held_cannot_be_left);
    return suite;
}
