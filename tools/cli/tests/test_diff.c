/* `cpool diff`. The jars are javac's; `make diff-jars` builds them. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"
#include "support/memory.h"

#define OLD_API "testdata/diff/api-1.0.jar"
#define NEW_API "testdata/diff/api-2.0.jar"
#define APP "testdata/diff/app.jar"
#define OBJECT "java/lang/Object"

#define assert_lacks(text, part) \
    ck_assert_msg(!strstr((text), (part)), "\"%s\" is in:\n%.1500s", (part), (text))

static run_result diff_here(const char *arguments)
{
    return run_shell("cd %s && cpool diff %s", scratch_path("."), arguments);
}

static cpool_bytes class_with(const char *name, const char *literal)
{
    asm_class *c = asm_new(name, OBJECT);

    asm_put(&asm_method(c, 0, "f", "()V")->code, "12", CPOOL_OP_LDC_W, asm_string(c, literal));
    return asm_finish(c);
}

static cpool_bytes jar_with(const char *name, const char *literal)
{
    zip_writer zip = {0};

    zip_add(&zip, test_format("%s.class", name), class_with(name, literal));
    return zip_finish(&zip);
}

START_TEST(equal_inputs_print_nothing)
{
    run_result result = run_cpool("diff", OLD_API, OLD_API, NULL);

    ck_assert_str_eq(result.out, "");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

START_TEST(another_compiler_changes_only_the_version)
{
    run_result result =
        run_shell("cpool diff testdata/diff/idioms-8.jar testdata/diff/idioms-25.jar");

    ck_assert_str_eq(result.out, "version: 52 (Java 8) -> 69 (Java 25) in 12 classes\n");
    ck_assert_int_eq(result.status, 1);
}
END_TEST

START_TEST(what_a_source_writes_is_never_hidden)
{
    static const char *const lines[] = {
        "+ reference  Object java.util.Objects.requireNonNull(Object)  in requires:6\n",
        "+ reference  Class java.lang.Object.getClass()  in asks:10\n",
        "+ reference  String java.lang.String.valueOf(Object)  in converts:15\n",
        "+ reference  void java.lang.StringBuilder.<init>(String)  in builds:19\n",
        "+ reference  void java.lang.Exception.addSuppressed(Throwable)  in suppresses:23\n",
        "+ reference  void java.lang.System.exit(int)  in alsoExits:43\n",
        "+ reference  void java.lang.Thread.start()  in inherits:47\n",
        "- string     \"n=\"  in joins:22\n",
        "+ string     \"n:\"  in joins:27\n",
        "+ string     \"no\"  in allow:31\n",
        "+ string     \"after\"  in lambda$lambda$0:55\n",
        "+ string     \"inserted\"  in toString:61\n",
        "- member     String oldName()\n",
        "classes: 1 added\n"};
    run_result result =
        run_shell("cpool diff testdata/diff/written-old.jar testdata/diff/written-new.jar");

    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(result.out, lines[i]);
    assert_lacks(result.out, "only re");
    assert_lacks(result.out, "trim");
}
END_TEST

static const char *const compilers_names[] = {
    "access$000", "lambda$f$0", "$values", "<clinit>", "$deserializeLambda$", "$SWITCH_TABLE$E"};

START_TEST(a_synthetic_flag_hides_no_code)
{
    const char *runtime = "java/lang/Runtime", *exec = "(Ljava/lang/String;)Ljava/lang/Process;";
    asm_class *c = asm_new("p/A$1", OBJECT);

    c->flags = CPOOL_ACC_SYNTHETIC;
    asm_put(&asm_method(c, CPOOL_ACC_SYNTHETIC, compilers_names[_i], "()V")->code, "12 12",
            CPOOL_OP_LDC_W, asm_string(c, "sh"), CPOOL_OP_INVOKEVIRTUAL,
            asm_method_ref(c, runtime, "exec", exec));
    asm_save(c, "new");
    c = asm_new(runtime, OBJECT);
    asm_method(c, CPOOL_ACC_NATIVE, "exec", exec);
    asm_save(c, "new");
    asm_save(asm_new("p/A", OBJECT), "old");
    run_result result = diff_here("old new");

    assert_contains(result.out, "+ reference  Process java.lang.Runtime.exec(String)");
    assert_contains(result.out, "+ string     \"sh\"");
}
END_TEST

START_TEST(json_has_each_kind_of_change)
{
    static const char *const lines[] = {
        "\"version\",\"change\":\"changed\",\"value\":61,\"old\":52,\"class\":\"lib/Api\"",
        "\"constant\",\"change\":\"changed\",\"value\":45,\"old\":30,\"class\":\"lib/Api\","
        "\"field\":\"TIMEOUT:I\"",
        "\"member\",\"change\":\"added\",\"value\":\"lib/Api.update:()V\"",
        "\"string\",\"change\":\"removed\",\"value\":\"https://\"",
        "{\"type\":\"change\",\"what\":\"reference\",\"change\":\"added\",\"value\":"
        "\"java/lang/Runtime.getRuntime:()Ljava/lang/Runtime;\",\"class\":\"lib/Api\","
        "\"method\":\"update:()V\",\"line\":17,\"source\":\"" NEW_API "!/lib/Api.class\"}\n"};
    run_result result = run_cpool("diff", "--json", OLD_API, NEW_API, NULL);

    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(result.out, lines[i]);
}
END_TEST

START_TEST(a_pattern_decides_the_output_and_the_status)
{
    run_result result = run_cpool("diff", "-e", _i ? "lang/Runtime.exec" : "lang\\.Runtime\\.exec",
                                  OLD_API, NEW_API, NULL);

    ck_assert_str_eq(result.out, "lib.Api\n"
                                 "  + reference  Process java.lang.Runtime.exec(String[])  in "
                                 "update:17\n\nreferences: 1 added\n");
    ck_assert_int_eq(result.status, 1);
    ck_assert_int_eq(run_cpool("diff", "-e", "jdbc:", OLD_API, NEW_API, NULL).status, 0);
}
END_TEST

START_TEST(users_of_old_values_are_named)
{
    run_result result = run_cpool("diff", "--json", OLD_API, NEW_API, "--users", APP, NULL);

    assert_contains(result.out, "{\"type\":\"inlined\",\"class\":\"app/Main\",\"field\":"
                                "\"lib/Api.VERSION\",\"old\":\"1.0\",\"new\":\"2.0\"");
    assert_contains(result.out,
                    "\"app/Retry\",\"field\":\"lib/Api.TIMEOUT\",\"old\":30,\"new\":45");
    assert_contains(result.out, "\"folded\":true,\"source\":\"" APP "!/app/Folded.class");
    assert_lacks(result.out, "app/Un");
    result = run_cpool("diff", NEW_API, OLD_API, "--users", APP, NULL);
    assert_lacks(result.out, "app.Main");
    assert_lacks(result.out, "app.Retry");
    ck_assert_int_eq(run_cpool("diff", OLD_API, NEW_API, "--users", "absent", NULL).status, 2);
}
END_TEST

START_TEST(duplicates_are_paired_by_their_jars)
{
    zip_writer old = {0}, new = {0};

    zip_add(&old, "lib/a-1.0.jar", jar_with("p/A", "in a"));
    zip_add(&old, "lib/b-1.0.jar", jar_with("p/A", "in b"));
    zip_add(&old, "lib/c.jar", jar_with("p/C", "moves"));
    zip_add(&new, "lib/b-1.1.jar", jar_with("p/A", "new in b"));
    zip_add(&new, "lib/a-2.10.3.jar", jar_with("p/A", "in a"));
    zip_add(&new, "lib/d.jar", jar_with("p/C", "moves"));
    zip_save(&old, "old.war");
    zip_save(&new, "new.war");
    ck_assert_str_eq(diff_here("old.war new.war").out, "p.A  new.war!/lib/b-1.1.jar!/p/A.class\n"
                                                       "  - string     \"in b\"  in f\n"
                                                       "  + string     \"new in b\"  in f\n\n"
                                                       "strings: 1 added, 1 removed\n");
}
END_TEST

START_TEST(each_release_of_a_class_is_compared_with_its_like)
{
    zip_writer old = {0}, new = {0};

    zip_add(&old, "p/A.class", class_with("p/A", "base"));
    zip_add(&old, "META-INF/versions/11/p/A.class", class_with("p/A", "eleven"));
    zip_add(&new, "META-INF/versions/11/p/A.class", class_with("p/A", "base"));
    zip_add(&new, "p/A.class", class_with("p/A", "eleven"));
    zip_save(&old, "old.jar");
    zip_save(&new, "new.jar");
    run_result result = diff_here("old.jar new.jar");

    assert_contains(result.out, "11/p/A.class\n  - string     \"eleven\"  in f\n");
    assert_contains(result.out, "jar!/p/A.class\n  - string     \"base\"  in f\n");
}
END_TEST

START_TEST(a_damaged_class_is_trouble_and_not_a_removal)
{
    zip_writer old = {0}, new = {0};
    cpool_bytes whole = class_with("p/A", "a");

    zip_add(&old, "p/A.class", whole);
    zip_add(&old, "p/Gone.class", class_with("p/Gone", "gone"));
    zip_add(&new, "p/A.class", cpool_bytes_at(whole.data, _i ? whole.size : 20))->crc_error =
        _i != 0;
    zip_add(&new, "p/B.class", class_with("p/B", "b"));
    zip_save(&old, "old.jar");
    zip_save(&new, "new.jar");
    run_result result = diff_here("old.jar new.jar");

    assert_contains(result.err, "new.jar!/p/A.class: ");
    assert_contains(result.out, "classes: 1 added, 1 removed\n");
    assert_lacks(result.out, "p.A");
    ck_assert_int_eq(result.status, 2);
}
END_TEST

START_TEST(code_that_cannot_be_decoded_is_no_all_clear)
{
    for (int is_new = 0; is_new <= 1; is_new++) {
        asm_class *c = asm_new("p/A", OBJECT);

        asm_put(&asm_method(c, 0, "f", "()V")->code, "1", is_new ? 0xF0 : CPOOL_OP_RETURN);
        asm_save(c, is_new ? "new" : "old");
    }
    run_result result = diff_here("old new");

    assert_contains(result.err,
                    "new/p/A.class: a method has an instruction that cannot be decoded");
    ck_assert_int_eq(result.status, 2);
}
END_TEST

START_TEST(two_inputs_with_classes_are_required)
{
    run_result result = run_cpool("diff", OLD_API, "testdata/diff/app", NULL);

    ck_assert_str_eq(result.out, "");
    assert_contains(result.err, "testdata/diff/app: holds no class file");
    ck_assert_int_eq(result.status, 2);
    assert_contains(run_cpool("diff", OLD_API, NULL).err, "give two inputs");
}
END_TEST

START_TEST(output_is_the_same_for_any_number_of_threads)
{
    const char *old = "testdata/intern/classes.zip", *new = "testdata/diff";
    run_result alone = run_cpool("diff", "-j", "1", old, new, NULL);

    ck_assert_int_eq(alone.status, 1);
    ck_assert(strcmp(alone.out, run_cpool("diff", "-j", "4", old, new, NULL).out) == 0);
}
END_TEST

START_TEST(random_uses_of_builders_are_survived)
{
    uint64_t seed = 1;
    zip_writer zip = {0};

    for (int i = 0; i < 300; i++) {
        asm_class *c = asm_new(test_format("p/A%d", i), OBJECT);
        asm_buffer *code = &asm_method(c, 0, "f", "()V")->code;
        const char *builder = "java/lang/StringBuilder";
        const unsigned calls[] = {asm_method_ref(c, builder, "<init>", "()V"),
                                  asm_method_ref(c, builder, "append", "(J)V"),
                                  asm_method_ref(c, builder, "append", "(C)Ljava/lang/Object;"),
                                  asm_method_ref(c, builder, "toString", "()Ljava/lang/String;")};

        for (int step = 0; step < 40; step++) {
            if (random_below(&seed, 3) == 0)
                asm_put(code, "121", CPOOL_OP_NEW, asm_class_ref(c, builder), CPOOL_OP_DUP);
            asm_put(code, "1",
                    random_below(&seed, 2) ? CPOOL_OP_ICONST_1
                                           : CPOOL_OP_POP + random_below(&seed, 9));
            asm_put(code, "12", CPOOL_OP_INVOKEVIRTUAL,
                    calls[random_below(&seed, COUNT_OF(calls))]);
        }
        zip_add(&zip, test_format("p/A%d.class", i), asm_finish(c));
    }
    ck_assert_int_eq(run_cpool("diff", OLD_API, zip_save(&zip, "random.jar"), NULL).status, 1);
}
END_TEST

START_TEST(allocations_may_fail)
{
    fail_cpool_allocations_in_turn("diff", "-j", "1", OLD_API, NEW_API, "--users", APP, NULL);
}
END_TEST

Suite *diff_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("diff", &tests);

    tcase_add_test(tests, equal_inputs_print_nothing);
    tcase_add_test(tests, another_compiler_changes_only_the_version);
    tcase_add_test(tests, what_a_source_writes_is_never_hidden);
    tcase_add_loop_test(tests, a_synthetic_flag_hides_no_code, 0, COUNT_OF(compilers_names));
    tcase_add_test(tests, json_has_each_kind_of_change);
    tcase_add_loop_test(tests, a_pattern_decides_the_output_and_the_status, 0, 2);
    tcase_add_test(tests, users_of_old_values_are_named);
    tcase_add_test(tests, duplicates_are_paired_by_their_jars);
    tcase_add_test(tests, each_release_of_a_class_is_compared_with_its_like);
    tcase_add_loop_test(tests, a_damaged_class_is_trouble_and_not_a_removal, 0, 2);
    tcase_add_test(tests, code_that_cannot_be_decoded_is_no_all_clear);
    tcase_add_test(tests, two_inputs_with_classes_are_required);
    tcase_add_test(tests, output_is_the_same_for_any_number_of_threads);
    tcase_add_test(tests, random_uses_of_builders_are_survived);
    tcase_add_test(tests, allocations_may_fail);
    return suite;
}
