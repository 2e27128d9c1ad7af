/* Methods of the greatest size, and failing allocations. */
#include "classfile/verify/tests/subject.h"

#include "dev/testkit/testkit.h"

enum {
    INFERRED = 49,
    CHECKED = 52
};

typedef struct huge_method {
    subject text;
    unsigned handler_copies;
    char inferred; /* The verdicts; 0 where the code is not for that algorithm. */
    char checked;
} huge_method;

static const huge_method huge_methods[] = {
    /* Branches, forwards and backwards. */
    {{.method = "m:()V", "16000*( iconst_0 ifeq =3 ) return", "=16000 4 15999*( 3 )"}, 0, '+', '+'},
    {{.method = "m:()V",
      "goto_w =0 =60005 nop nop return 20000*( goto =-3 )",
      "=20003 5 0 0 0 19999*( 2 )"},
     0,
     '+',
     '+'},
    /* Switch cases. */
    {{.method = "m:()V",
      "iconst_0 tableswitch 0 0 =0 =64015 =0 =1 =0 =16000 16000*( =0 =64015 ) return",
      "=1 251 =64016"},
     0,
     '+',
     '+'},
    /* A frame of 65,535 locals, which thousands repeat, with a store between each two. */
    {{.method = "m:()V",
      "return 7000*( fconst_0 fstore_0 iconst_0 istore_0 iconst_0 ifeq =3 ) return",
      "=7001 255 =1 =65535 65535*( 1 ) =0 7000*( 7 )"},
     0,
     '+',
     '+'},
    /* A deep stack, alone and across a few branches or thousands. */
    {{.method = "m:()V", "65534*( iconst_0 ) return"}, 0, '+', '+'},
    {{.method = "m:()V", "30000*( iconst_0 ) 10*( goto =3 ) return"}, 0, '+', 0},
    {{.method = "m:()V", "30000*( iconst_0 ) 10000*( goto =3 ) return"}, 0, 'L', 0},
    {{.method = "m:()V", "3000*( new #A dup ) 3000*( invokespecial #A.<init>:()V pop ) return"},
     0,
     '+',
     '+'},
    {{.method = "m:()V", "30000*( iconst_0 ) 5000*( new #A invokespecial #A.<init>:()V ) return"},
     0,
     'L',
     'L'},
    /* Handlers, over code that leaves the locals alone and over code that changes them. */
    {{.method = "m:()V",
      "65000*( nop ) return athrow",
      "=1 247 =65001 7 #E",
      "=0 =65000 =65001 #E"},
     65535,
     '+',
     '+'},
    {{.method = "m:()V",
      "16250*( fconst_0 fstore_0 iconst_0 istore_0 ) return athrow",
      "=1 247 =65001 7 #E",
      "=0 =65000 =65001 #E"},
     20,
     '+',
     '+'},
    {{.method = "m:()V",
      "16250*( fconst_0 fstore_0 iconst_0 istore_0 ) return athrow",
      "=1 247 =65001 7 #E",
      "=0 =65000 =65001 #E"},
     65535,
     'L',
     'L'},
    /* Subroutines: side by side, and nested. */
    {{.method = "m:()V", "7000*( jsr =6 goto =6 astore_0 ret 0 ) return"}, 0, '+', 0},
    {{.method = "m:()V", "100*( jsr =3 astore_0 ) 30000*( iconst_0 istore_1 ) return"}, 0, '+', 0},
    {{.method = "m:()V", "16000*( jsr =3 astore_0 ) return"}, 0, 'L', 0},
};

static asm_class *assemble_roomy(const subject *text, unsigned major)
{
    asm_class *c = assemble_subject(text, major);

    c->methods.first->max_locals = c->methods.first->max_stack = UINT16_MAX;
    return c;
}

static void assert_verdict(asm_class *c, char expected)
{
    outcome found = verify_subject(asm_finish(c), 17);

    ck_assert_msg(found.verdict == expected, "%c, not %c: %s", found.verdict, expected,
                  found.failure.error.message);
    if (expected == 'L')
        assert_contains(found.failure.error.message, "steps for verifying a method");
}

START_TEST(a_huge_method_passes_or_is_refused_by_name)
{
    const huge_method *huge = &huge_methods[_i / 2];
    char expected = (char)(_i % 2 ? huge->checked : huge->inferred);

    if (!expected)
        return;
    asm_class *c = assemble_roomy(&huge->text, _i % 2 ? CHECKED : INFERRED);
    asm_buffer *handlers = &c->methods.first->handlers;
    for (unsigned i = 1; i < huge->handler_copies; i++)
        put_text(handlers, huge->text.handler);
    handlers->rows = huge->handler_copies;
    assert_verdict(c, expected);
}
END_TEST

/* Generated code: 2,000 times "A a = new A(); try { if (...) ; } catch (E e) { throw e; }". */
START_TEST(thousands_of_variables_branches_and_handlers_pass)
{
    enum {
        COUNT = 2000
    };
    asm_class *c = assemble_roomy(&(subject){.method = "m:()V", "nop"}, _i ? CHECKED : INFERRED);
    asm_member *method = c->methods.first;
    asm_buffer *frames = asm_attribute(&method->code_attributes, "StackMapTable");

    asm_put(frames, "2", 2 * COUNT);
    for (int i = 0; i < COUNT; i++) {
        int start = (int)method->code.size;

        put_text(&method->code,
                 test_format("new #A dup invokespecial #A.<init>:()V wide astore =%d "
                             "iconst_0 ifeq =7 goto =4 athrow",
                             i));
        asm_put(&method->handlers, "2222", start, start + 18, start + 18, asm_class_ref(c, "E"));
        put_text(frames, test_format("%d 7 #E 252 =0 7 #A", i == 0 ? 64 + 19 : 64 + 17));
    }
    put_text(&method->code, "return");
    assert_verdict(c, '+');
}
END_TEST

/* As with "finally" in old code, where each caller may have a local of its own. */
START_TEST(a_subroutine_may_have_thousands_of_callers)
{
    asm_class *c =
        assemble_roomy(&(subject){.method = "m:()V", "goto =6 astore_0 ret 0"}, INFERRED);
    asm_buffer *code = &c->methods.first->code;

    for (int i = 1; i <= 4000; i++)
        put_text(code, test_format("iconst_0 wide istore =%d jsr =%d", i, -(int)code->size - 2));
    put_text(code, "return");
    assert_verdict(c, '+');
}
END_TEST

/* Two copies of one long name must be compared byte by byte. */
START_TEST(long_names_count_towards_the_limit)
{
    char *name = test_format("%065000d", 0);
    subject text = {.method = test_format("m:(L%s;)V", name),
                    "8000*( aload_0 ) iconst_0 tableswitch 0 0 =0 =40015 =0 =1 =0 =10000 "
                    "10000*( =0 =40015 ) return"};
    asm_class *c = assemble_roomy(&text, CHECKED);
    asm_member *method = c->methods.first;
    asm_buffer *frames = asm_attribute(&method->code_attributes, "StackMapTable");

    put_text(frames, test_format("=1 255 =48016 =0 =8000 8000*( 7 #%s )", name));
    assert_verdict(c, 'L');
}
END_TEST

/* As on HotSpot, where only inference counts them. */
START_TEST(a_call_may_name_more_arguments_than_a_method_can_have)
{
    char letters[UINT8_MAX + 2] = "";
    int count = UINT8_MAX + _i;

    memset(letters, 'I', (size_t)count);
    subject text = {.method = "m:()V",
                    test_format("%d*( iconst_0 ) invokestatic #A.m:(%s)V return", count, letters)};
    assert_verdict(assemble_roomy(&text, INFERRED), count > UINT8_MAX ? 'V' : '+');
    assert_verdict(assemble_roomy(&text, CHECKED), '+');
}
END_TEST

START_TEST(only_the_type_checker_of_java_8_lets_anewarray_make_256_dimensions)
{
    char brackets[UINT8_MAX + 1] = "";
    int dimensions = UINT8_MAX + _i;
    char verdict = dimensions > UINT8_MAX ? 'V' : '+';

    memset(brackets, '[', (size_t)dimensions - 1);
    subject text = {.method = "m:()V", test_format("iconst_0 anewarray #%sI return", brackets)};
    cpool_bytes checked = asm_finish(assemble_subject(&text, CHECKED));
    ck_assert_int_eq(verify_subject(checked, 8).verdict, '+');
    ck_assert_int_eq(verify_subject(checked, 11).verdict, verdict);
    ck_assert_int_eq(verify_subject(asm_finish(assemble_subject(&text, INFERRED)), 8).verdict,
                     verdict);
}
END_TEST

static bool verifies(void *bytes)
{
    return verify_subject(*(cpool_bytes *)bytes, 17).verdict != 'O';
}

/* Each is long enough to fill several blocks of an arena. Version 50 tries both algorithms. */
START_TEST(a_failed_allocation_is_reported)
{
    static const subject texts[] = {
        {.method = "m:()V",
         "300*( fconst_0 fstore_0 iconst_0 istore_0 iconst_0 ifeq =3 ) return athrow",
         "=301 8 299*( 7 ) 64 7 #E",
         "=0 =2400 =2401 #E"},
        {.method = "m:()V", "300*( jsr =6 goto =6 astore_0 ret 0 ) invokestatic #A.m:()V return"},
    };
    cpool_bytes bytes = asm_finish(assemble_roomy(&texts[_i], 50));

    ck_assert_int_eq(verify_subject(bytes, 17).verdict, '+');
    fail_allocations_in_turn(verifies, &bytes);
}
END_TEST

Suite *verify_limits_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("verify_limits", &tests);

    tcase_add_loop_test(tests, a_huge_method_passes_or_is_refused_by_name, 0,
                        2 * sizeof huge_methods / sizeof *huge_methods);
    tcase_add_loop_test(tests, thousands_of_variables_branches_and_handlers_pass, 0, 2);
    tcase_add_test(tests, a_subroutine_may_have_thousands_of_callers);
    tcase_add_test(tests, long_names_count_towards_the_limit);
    tcase_add_loop_test(tests, only_the_type_checker_of_java_8_lets_anewarray_make_256_dimensions,
                        0, 2);
    tcase_add_loop_test(tests, a_call_may_name_more_arguments_than_a_method_can_have, 0, 2);
    tcase_add_loop_test(tests, a_failed_allocation_is_reported, 0, 2);
    return suite;
}
