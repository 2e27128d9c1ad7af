/* Bytecode that no compiler writes: VerifyError if it is wrong, the JVM's result if it is not. */
#include "interp/tests/assembled.h"

#include "interp/runtime/machine.h"
#include "support/memory.h"

#define CODE(...) {__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__})

enum {
    LOCALS = 3,
    STACK = 4
};

/* The verifier has tests of its own. These are faults that the dispatch loop would not survive. */
static const struct {
    uint8_t code[8];
    size_t size;
} faults[] = {
    {CODE(0xFE)},
    {CODE(OP(NOP), OP(SIPUSH), 0)},
    {CODE(OP(NOP))},
    {CODE(OP(GOTO), 0, 1, OP(RETURN))},
    {CODE(OP(GOTO), 0xFF, 0xFF, OP(RETURN))},
    {CODE(OP(RETURN), OP(GOTO), 0x7F, 0xFF)},
    {CODE(OP(ILOAD_3), OP(RETURN))},
    {CODE(OP(LCONST_0), OP(LSTORE_2), OP(RETURN))},
    {CODE(OP(WIDE), OP(IINC), 1, 0, 0, 1, OP(RETURN))},
    {CODE(OP(ICONST_0), OP(POP2), OP(RETURN))},
    {CODE(OP(LCONST_0), OP(DUP2), OP(ICONST_0), OP(RETURN))},
    {CODE(OP(ICONST_0), OP(GOTO), 0xFF, 0xFF)},
    {CODE(OP(ICONST_0), OP(IRETURN))},
    {CODE(OP(LDC), 0, OP(RETURN))},
    {CODE(OP(GETSTATIC), 0, 1, OP(RETURN))},
    {CODE(OP(RETURN), OP(PUTSTATIC), 0, 1, OP(RETURN))},
    {CODE(OP(INVOKESTATIC), 0xFF, 0xFF, OP(RETURN))},
    {CODE(OP(ICONST_0), OP(NEWARRAY), 3, OP(RETURN))},
    {CODE(OP(RET), 0)},
};

/* Each with type inference, and with type checking. */
START_TEST(faulty_code_never_runs)
{
    assembled_program assembled = program_new();

    assembled.main_class->major = _i % 2 ? CPOOL_OLDEST_MAJOR : CPOOL_MAJOR_OF_RELEASE(8);
    assembled.main->max_locals = LOCALS;
    assembled.main->max_stack = STACK;
    asm_put(assembled.code, "b", cpool_bytes_at(faults[_i / 2].code, faults[_i / 2].size));
    program_run run = program_run_with(assembled, (vm_options){0});
    ck_assert_int_eq(run.ending, VM_CANNOT_LAUNCH);
    assert_contains(run.message, "VerifyError: ");
}
END_TEST

/*
 * Gets the reference on the stack past the verifier as one of another type. The method returns its
 * second argument, which an observer has overwritten with the first.
 */
static void put_disguise(assembled_program assembled, const char *type)
{
    const char *descriptor = test_format("(Ljava/lang/Object;%s)%s", type, type);

    asm_put(&asm_method(assembled.main_class, PUBLIC_STATIC, "disguise", descriptor)->code, "11",
            OP(ALOAD_1), OP(ARETURN));
    asm_put(assembled.code, "1", OP(ACONST_NULL));
    put_call(assembled.code, OP(INVOKESTATIC), "Main", "disguise", descriptor);
}

static bool is_start_of_disguise(const vm_observer *self, const vm_method *method, unsigned pc)
{
    (void)self;
    return pc == 0 && cpool_bytes_is(method->name, "disguise");
}

static void overwrite_argument(vm_observer *self, vm *machine, const vm_method *method, unsigned pc)
{
    slot *locals = machine->thread->frame->locals;

    (void)self, (void)method, (void)pc;
    locals[1] = locals[0];
}

static assembled_program program_with_object_as(const char *type)
{
    assembled_program assembled = program_new();

    put_new(assembled.code, "java/lang/Object");
    put_disguise(assembled, type);
    return assembled;
}

static void assert_stopped_as_it_runs(assembled_program assembled)
{
    vm_observer observer = {.watches = is_start_of_disguise, .place_reached = overwrite_argument};

    asm_put(assembled.code, "1", OP(RETURN));
    program_run run =
        program_run_with(assembled, (vm_options){.stress = true, .observer = &observer});

    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "Exception in thread \"main\" java.lang.VerifyError: an operand");
}

START_TEST(a_field_of_another_class_cannot_be_read)
{
    assembled_program assembled = program_with_object_as("LMain;");

    asm_field(assembled.main_class, 0, "far", "J");
    asm_put(assembled.code, "12", OP(GETFIELD),
            asm_field_ref(assembled.main_class, "Main", "far", "J"));
    assert_stopped_as_it_runs(assembled);
}
END_TEST

START_TEST(a_receiver_of_another_class_is_refused)
{
    assembled_program assembled = program_with_object_as("Ljava/lang/String;");

    put_call(assembled.code, OP(INVOKEVIRTUAL), "java/lang/String", "length", "()I");
    assert_stopped_as_it_runs(assembled);
}
END_TEST

START_TEST(only_a_throwable_is_thrown)
{
    assembled_program assembled = program_with_object_as("Ljava/lang/Error;");

    assembled.main_class->major = CPOOL_OLDEST_MAJOR;
    asm_put(assembled.code, "1", OP(ATHROW));
    assert_stopped_as_it_runs(assembled);
}
END_TEST

START_TEST(a_native_refuses_an_argument_of_another_class)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "12", OP(LDC_W), asm_class_ref(assembled.main_class, "Main"));
    put_new(assembled.code, "java/lang/Object");
    put_disguise(assembled, "Ljava/lang/Class;");
    put_call(assembled.code, OP(INVOKEVIRTUAL), "java/lang/Class", "isAssignableFrom",
             "(Ljava/lang/Class;)Z");
    assert_stopped_as_it_runs(assembled);
}
END_TEST

START_TEST(a_subroutine_may_leave_a_value_on_the_stack)
{
    assembled_program assembled = program_new();

    assembled.main_class->major = CPOOL_OLDEST_MAJOR;
    asm_put(assembled.code, "12 12", OP(JSR), 6, OP(GOTO), 7);
    asm_put(assembled.code, "1 1 11", OP(ASTORE_1), OP(ICONST_5), OP(RET), 1);
    put_println(assembled.code, "I");
    asm_put(assembled.code, "1", OP(RETURN));
    ck_assert_str_eq(program_run_with(assembled, (vm_options){0}).out, "5\n");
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

START_TEST(a_subroutine_may_return_for_the_one_that_called_it)
{
    assembled_program assembled = program_new();

    assembled.main_class->major = CPOOL_OLDEST_MAJOR;
    asm_put(assembled.code, "12 12", OP(JSR), 6, OP(GOTO), 12);
    asm_put(assembled.code, "1 12 1", OP(ASTORE_1), OP(JSR), 4, OP(RETURN));
    asm_put(assembled.code, "1 1 11", OP(ASTORE_2), OP(ICONST_5), OP(RET), 1);
    put_println(assembled.code, "I");
    asm_put(assembled.code, "1", OP(RETURN));
    ck_assert_str_eq(program_run_with(assembled, (vm_options){0}).out, "5\n");
}
END_TEST

START_TEST(a_handler_of_dead_code_is_not_followed)
{
    assembled_program assembled = program_new();

    assembled.main_class->major = CPOOL_OLDEST_MAJOR;
    asm_put(assembled.code, "12 1 11", OP(GOTO), 6, OP(NOP), OP(POP2), OP(POP2));
    asm_put(&assembled.main->handlers, "2222", 3, 4, 4, 0);
    asm_put(assembled.code, "1", OP(ICONST_5));
    put_println(assembled.code, "I");
    asm_put(assembled.code, "1", OP(RETURN));
    ck_assert_str_eq(program_run_with(assembled, (vm_options){0}).out, "5\n");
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

    tcase_add_loop_test(tests, faulty_code_never_runs, 0, 2 * COUNT_OF(faults));
    tcase_add_test(tests, a_field_of_another_class_cannot_be_read);
    tcase_add_test(tests, a_receiver_of_another_class_is_refused);
    tcase_add_test(tests, only_a_throwable_is_thrown);
    tcase_add_test(tests, a_native_refuses_an_argument_of_another_class);
    tcase_add_test(tests, a_subroutine_may_leave_a_value_on_the_stack);
    tcase_add_test(tests, subroutines_return_to_their_callers);
    tcase_add_test(tests, a_subroutine_may_return_for_the_one_that_called_it);
    tcase_add_test(tests, a_handler_of_dead_code_is_not_followed);
    tcase_add_test(tests, a_stored_int_is_cut_to_the_type_of_its_field);
    tcase_add_test(tests, a_monitor_that_is_not_held_cannot_be_left);
    return suite;
}
