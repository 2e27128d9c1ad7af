/* `cpool strings`. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "support/memory.h"

#define WAR "testdata/search/shop.war"

/* Runs `strings` on the class, as C.class. */
static run_result strings_of(asm_class *c, const char *options)
{
    asm_save(c, ".");
    return run_shell("cd %s && cpool strings %s C.class", scratch_path("."), options);
}

static asm_class *new_class(void)
{
    return asm_new("C", "java/lang/Object");
}

static uint16_t static_handle(asm_class *c, const char *owner, const char *name)
{
    return asm_method_handle(c, CPOOL_REF_INVOKE_STATIC, asm_method_ref(c, owner, name, "()V"));
}

static asm_class *class_with_uses(void)
{
    asm_class *c = new_class();
    uint16_t text = asm_string(c, "hi");
    asm_member *field = asm_field(c, CPOOL_ACC_STATIC, "NAME", "Ljava/lang/String;");
    asm_member *lined = asm_method(c, 0, "f", "(I)V");

    asm_put(asm_attribute(&field->attributes, "ConstantValue"), "2", text);
    asm_put(&lined->code, "11 12 11", CPOOL_OP_LDC, text, CPOOL_OP_LDC_W, text, CPOOL_OP_LDC, text);
    asm_put(asm_attribute(&lined->code_attributes, "LineNumberTable"), "2 22 22", 2, 5, 42, 0, 41);
    asm_put(&asm_method(c, 0, "g", "()V")->code, "11", CPOOL_OP_LDC, text);
    return c;
}

START_TEST(each_use_has_its_place)
{
    ck_assert_str_eq(strings_of(class_with_uses(), "").out,
                     "C.class  NAME, f:41, f:42, g  \"hi\"\n");
    ck_assert_str_eq(
        strings_of(class_with_uses(), "--json").out,
        "{\"type\":\"string\",\"value\":\"hi\",\"class\":\"C\",\"source\":\"C.class\","
        "\"index\":6,\"uses\":[{\"field\":\"NAME:Ljava/lang/String;\"},"
        "{\"method\":\"f:(I)V\",\"line\":41},{\"method\":\"f:(I)V\",\"line\":41},"
        "{\"method\":\"f:(I)V\",\"line\":42},{\"method\":\"g:()V\",\"line\":null}]}\n");
}
END_TEST

static asm_class *class_with_recipe(void)
{
    asm_class *c = new_class();
    uint16_t recipe = asm_string(c, "a\1b\2\"");
    uint16_t constant = asm_string(c, "\1!");
    uint16_t factory =
        static_handle(c, "java/lang/invoke/StringConcatFactory", "makeConcatWithConstants");
    uint16_t call = asm_dynamic(c, CPOOL_TAG_INVOKE_DYNAMIC,
                                asm_bootstrap(c, factory, 2, recipe, constant), "concat", "()V");

    asm_put(&asm_method(c, 0, "f", "()V")->code, "122", CPOOL_OP_INVOKEDYNAMIC, call, 0);
    return c;
}

START_TEST(a_recipe_is_readable_in_text_and_as_stored_in_json)
{
    ck_assert_str_eq(strings_of(class_with_recipe(), "").out,
                     "C.class  f  \"a{}b\\u0001!\\\"\"  (concatenation)\n"
                     "C.class  f  \"\\u0001!\"\n");
    assert_contains(strings_of(class_with_recipe(), "--json").out, "\"a\\u0001b\\u0002\\\"\"");
}
END_TEST

START_TEST(dynamic_constants_are_followed_even_in_a_circle)
{
    asm_class *c = new_class();
    uint16_t first = asm_dynamic(c, CPOOL_TAG_DYNAMIC, 0, "first", "I");
    uint16_t second = asm_dynamic(c, CPOOL_TAG_DYNAMIC, 1, "second", "I");

    asm_bootstrap(c, static_handle(c, "B", "b"), 1, second);
    asm_bootstrap(c, static_handle(c, "B", "b"), 2, first, asm_string(c, "deep"));
    asm_put(&asm_method(c, 0, "f", "()V")->code, "12", CPOOL_OP_LDC_W, first);
    ck_assert_str_eq(strings_of(c, "").out, "C.class  f  \"deep\"\n");
}
END_TEST

static run_result strings_of_arguments(int count, int call_sites)
{
    asm_class *c = new_class();
    uint16_t constant = asm_dynamic(c, CPOOL_TAG_DYNAMIC, 0, "many", "I");
    asm_buffer *table = asm_attribute(&c->attributes, "BootstrapMethods");
    asm_member *method = asm_method(c, 0, "f", "()V");

    asm_put(table, "222", 1, static_handle(c, "B", "b"), count);
    for (int i = 0; i < count; i++)
        asm_put(table, "2", asm_string(c, "shared"));
    for (int i = 0; i < call_sites; i++)
        asm_put(&method->code, "12", CPOOL_OP_LDC_W, constant);
    return strings_of(c, "");
}

START_TEST(bootstrap_arguments_have_a_limit)
{
    ck_assert_int_eq(strings_of_arguments(1 << 15, 1 << 7).status, 0);
    ck_assert_int_eq(strings_of_arguments(10565, 397).status, 2); /* one too many */

    run_result run = strings_of_arguments(UINT16_MAX, 20000);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.out, "\"shared\"");
    assert_contains(run.err, "over the limit of 4194304 bootstrap arguments");
}
END_TEST

static const struct {
    const char *options;
    const char *found; /* NULL for nothing */
} searches[] = {
    {"-e 'a.c'", "\"abc\"\nC.class  -  \"a.c\""},
    {"-F -e a.c", "\"a.c\""},
    {"-e '^(a)b' -e '^(.)\\1'", "\"abc\"\nC.class  -  \"xx\""},
    {"-e ABC", NULL},
    {"-i -F -e 'CAF\303\211'", "\"caf\303\251\""},
    {"-e '^caf\\w$'", "\"caf\303\251\""},
    {"-e '^.$'", "\"\360\237\230\200\"\nC.class  -  \"\\ud83d\""},
    {"-e '(*NO_JIT)^x+$'", "\"xx\""},
    {"-w -e '(*NO_JIT)c|b'", "\"a.c\""},
    {"-w -e '(?x) c # comment'", "\"a.c\""},
    {"-w -e '\\Qa.c'", "\"a.c\""},
    {"-wF -e caf -e .c", NULL},
    {"-v -e '[^x]'", "\"xx\""},
    {"-e 'n\\x00l'", "\"n\\u0000l\""},
};

START_TEST(patterns_match_the_decoded_text)
{
    static const char *const texts[] = {
        "abc",          "a.c",       "xx", "caf\303\251", "\355\240\275\355\270\200",
        "\355\240\275", "n\300\200l"};
    asm_class *c = new_class();

    for (size_t i = 0; i < COUNT_OF(texts); i++)
        asm_string(c, texts[i]);
    run_result run = strings_of(c, searches[_i].options);
    ck_assert_int_eq(run.status, searches[_i].found ? 0 : 1);
    ck_assert_str_eq(run.out,
                     searches[_i].found ? test_format("C.class  -  %s\n", searches[_i].found) : "");
}
END_TEST

START_TEST(a_pattern_that_gives_up_is_no_all_clear)
{
    asm_class *c = new_class();

    asm_string(c, test_format("%60000s", "x"));
    ck_assert_int_eq(strings_of(c, "-l -e '^( |y)*x'").status, 0);
    run_result run =
        run_cpool("strings", "--forbid", "-e", "^( +)+$", scratch_path("C.class"), NULL);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "the pattern could not be tested on constant #5: match limit");
}
END_TEST

START_TEST(the_pool_of_a_damaged_class_is_still_searched)
{
    cpool_bytes bytes = asm_finish(class_with_uses());
    run_result run =
        run_cpool("strings", scratch_file("C.class", bytes.data, bytes.size - 9), NULL);

    ck_assert_int_eq(run.status, 2);
    assert_contains(run.out, "  -  \"hi\"\n");
    assert_contains(run.err, "C.class: ");
}
END_TEST

START_TEST(annotation_values_are_searched_too)
{
    assert_contains(run_cpool("strings", "-F", "-e", "2.1", WAR, NULL).out,
                    "/db/Pool.class  connect  \"2.1\"  (@Deprecated since)\n");
    assert_contains(run_cpool("strings", "--json", "-F", "-e", "2.1", WAR, NULL).out,
                    "{\"type\":\"annotation_string\",\"value\":\"2.1\",\"class\":\"db/Pool\"");
    ck_assert_str_eq(run_cpool("strings", "-l", "-F", "-e", "2.1", WAR, NULL).out,
                     WAR "!/WEB-INF/lib/db.jar!/db/Pool.class\n");
}
END_TEST

START_TEST(the_status_tells_what_was_found)
{
    const char *empty = scratch_path("empty/.");

    ck_assert_int_eq(run_cpool("strings", "--forbid", "-e", "jdbc", WAR, NULL).status, 1);
    ck_assert_int_eq(run_cpool("strings", "--forbid", "-e", "ldap", WAR, NULL).status, 0);
    ck_assert_int_eq(run_cpool("strings", "--forbid", "-e", "jdbc", WAR, "absent", NULL).status, 2);
    ck_assert_int_eq(run_cpool("strings", "--forbid", empty, NULL).status, 2);
    ck_assert_int_eq(run_cpool("strings", empty, NULL).status, 1);
    assert_contains(run_cpool("strings", "-e", "f(", WAR, NULL).err,
                    "bad pattern 'f(' at offset 2");
}
END_TEST

START_TEST(allocations_may_fail)
{
    fail_cpool_allocations_in_turn("strings", "-j", "1", "-e", ".", WAR, NULL);
}
END_TEST

Suite *strings_command_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("strings_command", &tests);

    tcase_add_test(tests, each_use_has_its_place);
    tcase_add_test(tests, a_recipe_is_readable_in_text_and_as_stored_in_json);
    tcase_add_test(tests, dynamic_constants_are_followed_even_in_a_circle);
    tcase_add_test(tests, bootstrap_arguments_have_a_limit);
    tcase_add_loop_test(tests, patterns_match_the_decoded_text, 0, COUNT_OF(searches));
    tcase_add_test(tests, a_pattern_that_gives_up_is_no_all_clear);
    tcase_add_test(tests, the_pool_of_a_damaged_class_is_still_searched);
    tcase_add_test(tests, annotation_values_are_searched_too);
    tcase_add_test(tests, the_status_tells_what_was_found);
    tcase_add_test(tests, allocations_may_fail);
    return suite;
}
