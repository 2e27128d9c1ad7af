/* Call sites that LambdaMetafactory takes or refuses, as it does on JDK 8 and 17. */
#include "interp/tests/assembled.h"

#include "support/memory.h"

#define OBJECT "Ljava/lang/Object;"
#define INTEGER "Ljava/lang/Integer;"
#define THROWN(name) "Exception in thread \"main\" java.lang." name ": "
#define LEADING_PARAMETERS \
    "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;"

enum {
    INTERFACE = CPOOL_ACC_PUBLIC | CPOOL_ACC_INTERFACE | CPOOL_ACC_ABSTRACT
};

typedef struct {
    const char *erased;
    const char *dynamic;
    const char *implementation;
    const char *refusal; /* NULL if the site links. */
} site_types;

static const site_types sites[] = {
    {"(I)V", "(I)V", "(J)V", NULL},
    {"(J)V", "(J)V", "(I)V", "an argument of type long cannot be used as int"},
    {"(B)V", "(B)V", "(C)V", "an argument of type byte cannot be used as char"},
    {"(I)V", "(I)V", "(Ljava/lang/Number;)V", NULL},
    {"(I)V", "(I)V", "(LMain;)V", "java.lang.Integer, which is not a subtype of Main"},
    {"(" OBJECT ")V", "(" INTEGER ")V", "(D)V", NULL},
    {"(" OBJECT ")V", "(" OBJECT ")V", "(I)V", "java.lang.Object cannot be used as int"},
    {"(LJob;)V", "(LJob;)V", "(LMain;)V", "Job, which is not a subtype of Main"},
    {"(LJob;)V", "(LMain;)V", "(LMain;)V", "a parameter is of type Main"},
    {"()I", "()I", "()" OBJECT, NULL},
    {"()S", "()S", "()" INTEGER, "the result of type java.lang.Integer cannot be used as short"},
    {"()V", "()V", "()" OBJECT, NULL},
    {"()I", "()I", "()V", "the result of type void cannot be used as int"},
    {"()LJob;", "()LJob;", "()LMain;", NULL},
    {"()LJob;", "()LMain;", "()LMain;", "the result is of type Main"},
    {"(I)V", "(I)V", "()V", "wrong number of arguments"},
    {"(I)V", "()V", "()V", "wrong number of arguments"},
};

static const site_types plain = {"()V", "()V", "()V", NULL};

static asm_class *new_job(unsigned flags)
{
    asm_class *job = asm_new("Job", "java/lang/Object");

    job->flags = (uint16_t)flags;
    return job;
}

/* Leaves a Job on the stack. */
static void put_lambda(asm_buffer *code, site_types types, uint16_t handle)
{
    asm_class *c = code->owner;
    uint16_t factory = asm_method_ref(c, "java/lang/invoke/LambdaMetafactory", "metafactory",
                                      LEADING_PARAMETERS
                                      "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;"
                                      "Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;");
    uint16_t bootstrap =
        asm_bootstrap(c, asm_method_handle(c, CPOOL_REF_INVOKE_STATIC, factory), 3,
                      asm_method_type(c, types.erased), handle, asm_method_type(c, types.dynamic));

    asm_put(code, "122", OP(INVOKEDYNAMIC),
            asm_dynamic(c, CPOOL_TAG_INVOKE_DYNAMIC, bootstrap, "work", "()LJob;"), 0);
}

static assembled_program program_with_lambda(site_types types)
{
    assembled_program assembled = program_new();
    asm_class *c = assembled.main_class;
    uint16_t body = asm_method_ref(c, "Main", "body", types.implementation);

    asm_put(&asm_method(c, PUBLIC_STATIC, "body", types.implementation)->code, "11",
            OP(ACONST_NULL), OP(ATHROW));
    put_lambda(assembled.code, types, asm_method_handle(c, CPOOL_REF_INVOKE_STATIC, body));
    return assembled;
}

static program_run finish(assembled_program assembled, asm_class *job, int release)
{
    asm_put(assembled.code, "1", OP(RETURN));
    job->major = assembled.main_class->major = (uint16_t)CPOOL_MAJOR_OF_RELEASE(release);
    program_add(job);
    return program_run_with(assembled, (vm_options){.release = release});
}

static void assert_throws(program_run run, const char *error, const char *cause)
{
    assert_contains(run.err, error);
    assert_contains(run.err, cause);
    ck_assert_int_eq(run.status, 1);
}

START_TEST(types_must_adapt)
{
    program_run run = finish(program_with_lambda(sites[_i]), new_job(INTERFACE), 17);

    if (sites[_i].refusal)
        assert_throws(run, THROWN("BootstrapMethodError"), sites[_i].refusal);
    else
        ck_assert_msg(run.status == 0, "%s%s", run.err, run.message);
}
END_TEST

START_TEST(java_8_does_not_compare_parameters_with_their_erasure)
{
    site_types types = {"(LJob;)V", "(LMain;)V", "(LMain;)V", NULL};

    ck_assert_int_eq(finish(program_with_lambda(types), new_job(INTERFACE), 8).status, 0);
}
END_TEST

/* With a method that returns its int as an object. */
static asm_class *unverifiable(asm_class *type)
{
    asm_put(&asm_method(type, PUBLIC_STATIC, "never", "(I)" OBJECT)->code, "11", OP(ILOAD_0),
            OP(ARETURN));
    return type;
}

static const struct {
    int release;
    const char *of_interface;
    const char *of_target;
} link_errors[] = {
    {8, "BootstrapMethodError: call site initialization exception", "BootstrapMethodError"},
    {11, "VerifyError", "VerifyError"},
    {17, "InternalError", "VerifyError"},
};

START_TEST(an_interface_that_does_not_verify_fails_its_lambda)
{
    program_run run = finish(program_with_lambda(plain), unverifiable(new_job(INTERFACE)),
                             link_errors[_i].release);

    assert_throws(run, test_format("\"main\" java.lang.%s", link_errors[_i].of_interface),
                  "VerifyError");
}
END_TEST

START_TEST(a_target_that_does_not_verify_fails_its_method_reference)
{
    assembled_program assembled = program_new();
    asm_class *c = assembled.main_class;
    asm_class *bad = unverifiable(asm_new("Bad", "java/lang/Object"));

    bad->major = CPOOL_MAJOR_OF_RELEASE(8);
    asm_put(&asm_method(bad, PUBLIC_STATIC, "go", "()V")->code, "1", OP(RETURN));
    program_add(bad);
    put_lambda(
        assembled.code, plain,
        asm_method_handle(c, CPOOL_REF_INVOKE_STATIC, asm_method_ref(c, "Bad", "go", "()V")));
    assert_throws(finish(assembled, new_job(INTERFACE), link_errors[_i].release),
                  test_format("\"main\" java.lang.%s", link_errors[_i].of_target), "VerifyError");
}
END_TEST

START_TEST(a_class_cannot_be_the_type_of_a_lambda)
{
    assert_throws(finish(program_with_lambda(plain), new_job(CPOOL_ACC_PUBLIC), 17),
                  THROWN("BootstrapMethodError"), "Job is not an interface");
}
END_TEST

START_TEST(a_sealed_interface_is_an_internal_error)
{
    asm_class *job = new_job(INTERFACE);

    asm_put(asm_attribute(&job->attributes, "PermittedSubclasses"), "22", 1,
            asm_class_ref(job, "Only"));
    assert_throws(finish(program_with_lambda(plain), job, 17), THROWN("InternalError"),
                  "Caused by: java.lang.IncompatibleClassChangeError");
}
END_TEST

START_TEST(a_missing_class_in_a_method_type_fails_the_site)
{
    site_types types = {"(LGone;)V", "(LGone;)V", "(" OBJECT ")V", NULL};

    assert_throws(finish(program_with_lambda(types), new_job(INTERFACE), 17),
                  THROWN("NoClassDefFoundError"), "Gone");
}
END_TEST

START_TEST(a_method_that_the_lambda_lacks_fails_when_it_is_called)
{
    assembled_program assembled = program_with_lambda(plain);
    asm_class *job = new_job(INTERFACE);

    asm_method(job, CPOOL_ACC_PUBLIC | CPOOL_ACC_ABSTRACT, "perform", "()V");
    asm_put(assembled.code, "1211", OP(INVOKEINTERFACE),
            asm_interface_method_ref(assembled.main_class, "Job", "perform", "()V"), 1, 0);
    assert_throws(finish(assembled, job, 17), THROWN("AbstractMethodError"), "perform()");
}
END_TEST

/* Main extends lib.Base, and refers to a protected member of it. */
static program_run refer_to_protected(cpool_reference_kind kind, const char *name, const char *type)
{
    asm_class *base = asm_new("lib/Base", "java/lang/Object");
    assembled_program assembled = program_new();
    asm_class *c = assembled.main_class;

    asm_put(&asm_method(base, CPOOL_ACC_PROTECTED, name, "()V")->code, "11", OP(ACONST_NULL),
            OP(ATHROW));
    program_add(base);
    c->super_class = asm_class_ref(c, "lib/Base");
    put_lambda(assembled.code, (site_types){type, type, NULL, NULL},
               asm_method_handle(c, kind, asm_method_ref(c, "lib/Base", name, "()V")));
    return finish(assembled, new_job(INTERFACE), 17);
}

START_TEST(a_subclass_gets_no_handle_to_a_protected_constructor)
{
    assert_throws(refer_to_protected(CPOOL_REF_NEW_INVOKE_SPECIAL, "<init>", "()V"),
                  THROWN("IllegalAccessError"), "protected constructor");
}
END_TEST

START_TEST(a_protected_method_takes_only_the_subclass)
{
    ck_assert_int_eq(refer_to_protected(CPOOL_REF_INVOKE_VIRTUAL, "run", "(LMain;)V").status, 0);
    assert_throws(refer_to_protected(CPOOL_REF_INVOKE_VIRTUAL, "run", "(Llib/Base;)V"),
                  THROWN("BootstrapMethodError"), "lib.Base, which is not a subtype of Main");
}
END_TEST

Suite *lambdas_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("lambdas", &tests);

    tcase_add_loop_test(tests, types_must_adapt, 0, COUNT_OF(sites));
    tcase_add_test(tests, java_8_does_not_compare_parameters_with_their_erasure);
    tcase_add_loop_test(tests, an_interface_that_does_not_verify_fails_its_lambda, 0,
                        COUNT_OF(link_errors));
    tcase_add_loop_test(tests, a_target_that_does_not_verify_fails_its_method_reference, 0,
                        COUNT_OF(link_errors));
    tcase_add_test(tests, a_class_cannot_be_the_type_of_a_lambda);
    tcase_add_test(tests, a_sealed_interface_is_an_internal_error);
    tcase_add_test(tests, a_missing_class_in_a_method_type_fails_the_site);
    tcase_add_test(tests, a_method_that_the_lambda_lacks_fails_when_it_is_called);
    tcase_add_test(tests, a_subclass_gets_no_handle_to_a_protected_constructor);
    tcase_add_test(tests, a_protected_method_takes_only_the_subclass);
    return suite;
}
