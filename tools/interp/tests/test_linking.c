/* Classes that do not verify, which javac cannot write. JDK 8 to 25 all print what is expected. */
#include "interp/tests/assembled.h"

#include "support/memory.h"

#define OBJECT "java/lang/Object"
#define THROWABLE "java/lang/Throwable"
#define VERIFY_ERROR "class java.lang.VerifyError\n"
#define NO_CLASS "class java.lang.NoClassDefFoundError\n"

/* With a static method go() that does nothing. */
static asm_class *class_new(const char *name, const char *super)
{
    asm_class *made = asm_new(name, super);

    made->major = CPOOL_MAJOR_OF_RELEASE(8);
    asm_put(&asm_method(made, PUBLIC_STATIC, "go", "()V")->code, "1", OP(RETURN));
    return made;
}

/* Adds a method that nothing calls, and that returns its parameter as a Number. */
static asm_class *passing_as_number(asm_class *owner, const char *passed)
{
    const char *descriptor = test_format("(L%s;)Ljava/lang/Number;", passed);

    asm_put(&asm_method(owner, PUBLIC_STATIC, "never", descriptor)->code, "11", OP(ALOAD_0),
            OP(ARETURN));
    return owner;
}

static assembled_program program_with_faulty_classes(void)
{
    asm_class *face = passing_as_number(asm_new("BadFace", OBJECT), "Plain");
    asm_class *implementer = class_new("Implementer", OBJECT);
    asm_class *plain = class_new("Plain", OBJECT);
    asm_class *user = class_new("User", OBJECT);
    asm_buffer *initializer = &asm_method(user, CPOOL_ACC_STATIC, "<clinit>", "()V")->code;
    asm_member *constant =
        asm_field(plain, PUBLIC_STATIC | CPOOL_ACC_FINAL, "NAME", "Ljava/lang/String;");

    asm_put(asm_attribute(&constant->attributes, "ConstantValue"), "2",
            asm_string(plain, "plainly"));
    face->major = CPOOL_MAJOR_OF_RELEASE(8);
    face->flags = CPOOL_ACC_PUBLIC | CPOOL_ACC_INTERFACE | CPOOL_ACC_ABSTRACT;
    asm_implements(implementer, "BadFace");
    put_call(initializer, OP(INVOKESTATIC), "Bad", "go", "()V");
    asm_put(initializer, "1", OP(RETURN));
    program_add(face);
    program_add(implementer);
    program_add(plain);
    program_add(user);
    program_add(passing_as_number(class_new("Bad", OBJECT), "Plain"));
    program_add(passing_as_number(class_new("Lacking", OBJECT), "Gone"));
    program_add(class_new("Child", "Bad"));
    return program_new();
}

/* Calls go(), and leaves what that throws, or null, on the stack. */
static void put_attempt(assembled_program assembled, const char *class_name)
{
    int start = (int)assembled.code->size;

    put_call(assembled.code, OP(INVOKESTATIC), class_name, "go", "()V");
    asm_put(assembled.code, "1", OP(ACONST_NULL));
    int end = (int)assembled.code->size;
    asm_put(&assembled.main->handlers, "2222", start, end, end, 0);
}

static void put_print_result(assembled_program assembled, const char *method, const char *type)
{
    put_call(assembled.code, OP(INVOKEVIRTUAL), THROWABLE, method, test_format("()L%s;", type));
    put_println(assembled.code, "L" OBJECT ";");
}

static program_run run_to_end(assembled_program assembled)
{
    asm_put(assembled.code, "1", OP(RETURN));
    return program_run_with(assembled, (vm_options){.stress = true, .release = 25});
}

static const char *const attempts[][2] = {
    {"Bad", VERIFY_ERROR VERIFY_ERROR},   {"Lacking", NO_CLASS NO_CLASS},
    {"Child", VERIFY_ERROR VERIFY_ERROR}, {"Implementer", VERIFY_ERROR VERIFY_ERROR},
    {"User", VERIFY_ERROR NO_CLASS},
};

START_TEST(each_attempt_at_a_class_throws)
{
    assembled_program assembled = program_with_faulty_classes();

    for (int i = 0; i < 2; i++) {
        put_attempt(assembled, attempts[_i][0]);
        put_print_result(assembled, "getClass", "java/lang/Class");
    }
    ck_assert_str_eq(run_to_end(assembled).out, attempts[_i][1]);
}
END_TEST

START_TEST(a_class_that_the_verifier_lacks_is_named_each_time)
{
    assembled_program assembled = program_with_faulty_classes();

    put_attempt(assembled, "Lacking");
    put_print_result(assembled, "getMessage", "java/lang/String");
    put_attempt(assembled, "Lacking");
    put_print_result(assembled, "getCause", THROWABLE);
    ck_assert_str_eq(run_to_end(assembled).out, "Gone\njava.lang.ClassNotFoundException: Gone\n");
}
END_TEST

START_TEST(a_verification_that_fails_still_interns_what_it_loaded)
{
    assembled_program assembled = program_with_faulty_classes();
    asm_class *main_class = assembled.main_class;

    put_attempt(assembled, "Bad");
    asm_put(assembled.code, "1 12", OP(POP), OP(LDC_W), asm_string(main_class, "PLAINLY"));
    put_call(assembled.code, OP(INVOKEVIRTUAL), "java/lang/String", "toLowerCase",
             "()Ljava/lang/String;");
    asm_put(assembled.code, "1", OP(DUP));
    put_call(assembled.code, OP(INVOKEVIRTUAL), "java/lang/String", "intern",
             "()Ljava/lang/String;");
    asm_put(assembled.code, "12 12", OP(IF_ACMPEQ), 9, OP(LDC_W),
            asm_string(main_class, "interned"));
    asm_put(assembled.code, "12", OP(GOTO), 6);
    asm_put(assembled.code, "12", OP(LDC_W), asm_string(main_class, "adopted"));
    put_println(assembled.code, "L" OBJECT ";");
    ck_assert_str_eq(run_to_end(assembled).out, "interned\n");
}
END_TEST

/* Directly, and as the cause of a failed initialization. */
START_TEST(our_reason_cannot_be_read_as_the_jvms)
{
    assembled_program assembled = program_with_faulty_classes();

    put_attempt(assembled, "User");
    if (_i) {
        asm_put(assembled.code, "1", OP(POP));
        put_attempt(assembled, "User");
        put_call(assembled.code, OP(INVOKEVIRTUAL), THROWABLE, "getCause", "()L" THROWABLE ";");
    }
    put_print_result(assembled, "getMessage", "java/lang/String");
    program_run run = run_to_end(assembled);
    ck_assert_int_eq(run.ending, VM_UNSUPPORTED);
    assert_contains(run.message, "own message");
}
END_TEST

START_TEST(an_uncaught_verify_error_ends_the_program)
{
    assembled_program assembled = program_with_faulty_classes();

    put_call(assembled.code, OP(INVOKESTATIC), "Bad", "go", "()V");
    program_run run = run_to_end(assembled);
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "Exception in thread \"main\" java.lang.VerifyError: Plain is");
}
END_TEST

/* The library has none of these classes of the JDK. */
START_TEST(a_class_that_the_library_lacks_passes_only_as_its_superclasses)
{
    static const char *const passed[] = {"java/util/concurrent/atomic/LongAdder", "java/sql/Date",
                                         "java/sql/Driver"};
    assembled_program assembled = program_new();

    program_add(passing_as_number(class_new("Passer", OBJECT), passed[_i]));
    put_call(assembled.code, OP(INVOKESTATIC), "Passer", "go", "()V");
    program_run run = run_to_end(assembled);
    ck_assert_int_eq(run.status, _i > 0);
    ck_assert_int_eq(strstr(run.err, "java.lang.VerifyError") != NULL, _i > 0);
}
END_TEST

static const char *const launches[][3] = {
    {OBJECT, "Plain", "VerifyError: Plain is"},
    {OBJECT, "Gone", "NoClassDefFoundError: Gone"},
    {"Bad", "java/lang/Integer", " in Bad.never"},
};

START_TEST(a_main_class_that_does_not_verify_is_not_launched)
{
    assembled_program assembled = program_with_faulty_classes();

    assembled.main_class->major = CPOOL_MAJOR_OF_RELEASE(8);
    assembled.main_class->super_class = asm_class_ref(assembled.main_class, launches[_i][0]);
    passing_as_number(assembled.main_class, launches[_i][1]);
    program_run run = run_to_end(assembled);
    ck_assert_int_eq(run.ending, VM_CANNOT_LAUNCH);
    assert_contains(run.message, "cannot link the main class Main: ");
    assert_contains(run.message, launches[_i][2]);
}
END_TEST

Suite *linking_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("linking", &tests);

    tcase_add_loop_test(tests, each_attempt_at_a_class_throws, 0, COUNT_OF(attempts));
    tcase_add_test(tests, a_class_that_the_verifier_lacks_is_named_each_time);
    tcase_add_test(tests, a_verification_that_fails_still_interns_what_it_loaded);
    tcase_add_loop_test(tests, our_reason_cannot_be_read_as_the_jvms, 0, 2);
    tcase_add_loop_test(tests, a_class_that_the_library_lacks_passes_only_as_its_superclasses, 0,
                        3);
    tcase_add_test(tests, an_uncaught_verify_error_ends_the_program);
    tcase_add_loop_test(tests, a_main_class_that_does_not_verify_is_not_launched, 0,
                        COUNT_OF(launches));
    return suite;
}
