/* The dump and check commands. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"

#define SAMPLE "testdata/inputs/sample/classes"
#define ORDER SAMPLE "/shop/Order.class"

static asm_class *empty_class(void)
{
    return asm_new("A", "java/lang/Object");
}

START_TEST(pool_lines_are_those_recorded_from_javap)
{
    run_result run = run_shell("cpool dump " SAMPLE "/shop | grep -a '^ *#' | "
                               "diff - testdata/inputs/sample/javap.txt");
    ck_assert_msg(run.status == 0, "%.1000s", run.out);
}
END_TEST

START_TEST(names_are_quoted_and_controls_escaped)
{
    asm_class *c = empty_class();

    asm_method_ref(c, "a/package-info", "caf\xC3\xA9", "(L\x1B;)V");
    asm_field_ref(c, "[I", "\x01", "I");
    asm_string(c, "it's \xED\xA0\x80\r  ");
    run_result run = run_cpool("dump", asm_save(c, "."), NULL);
    assert_contains(run.out, "// \"a/package-info\".caf\xC3\xA9:(L\\u001b;)V\n");
    assert_contains(run.out, "// \"[I\".\"\\u0001\":I\n");
    assert_contains(run.out, "// it\\'s ?\\r\n");
}
END_TEST

START_TEST(broken_references_are_shown_not_followed)
{
    asm_class *c = empty_class();

    asm_raw_constant(c, CPOOL_TAG_METHOD_HANDLE, "12", 0, 5);
    asm_raw_constant(c, CPOOL_TAG_FIELDREF, "22", c->this_class, 999);
    char *path = asm_save(c, ".");
    run_result run = run_cpool("dump", path, NULL);
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.out, "// <unknown kind> <#5 is no Methodref>\n");
    assert_contains(run.out, "// A.<#999 is no NameAndType>\n");
    assert_contains(run_cpool("dump", "--json", path, NULL).out,
                    "\"class_index\":2,\"name_and_type_index\":999,\"value\":null}");
}
END_TEST

START_TEST(json_loses_nothing)
{
    asm_class *c = empty_class();

    asm_long(c, INT64_MIN);
    asm_raw_constant(c, CPOOL_TAG_FLOAT, "4", 0xFF800001);
    asm_utf8(c, "\xED\xA0\x80");
    asm_utf8(c, "a\xFF");
    asm_method_handle(c, CPOOL_REF_GET_FIELD, asm_field_ref(c, "A", "x", "I"));
    run_result run = run_cpool("dump", "--json", asm_save(c, "."), NULL);
    assert_contains(run.out,
                    "{\"index\":5,\"tag\":\"Long\",\"value\":\"-9223372036854775808\"},"
                    "{\"index\":7,\"tag\":\"Float\",\"value\":\"NaN\",\"bytes\":\"ff800001\"},"
                    "{\"index\":8,\"tag\":\"Utf8\",\"value\":\"\\ud800\"}");
    assert_contains(run.out, "\"bytes\":\"61ff\"}");
    assert_contains(run.out, "\"reference_kind\":1,\"reference_index\":13,"
                             "\"value\":\"REF_getField A.x:I\"}]}\n");
}
END_TEST

START_TEST(class_selects_by_name)
{
    run_result run =
        run_shell("cpool dump --class '*$Book' --class shop.Order " SAMPLE " | grep -a ^Classfile");
    ck_assert_str_eq(run.out, "Classfile " SAMPLE "/shop/Order$Book.class\nClassfile " ORDER "\n");

    run = run_cpool("dump", "--class", "Order", SAMPLE, NULL);
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "no class matches");
}
END_TEST

static run_result assert_one_complaint(const char *path, const char *cause)
{
    run_result run = run_cpool("dump", path, NULL);

    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, test_format("cpool: %s: ", path));
    assert_contains(run.err, cause);
    ck_assert_str_eq(strchr(run.err, '\n'), "\n");
    return run;
}

START_TEST(unreadable_files_get_one_line_and_status_2)
{
    size_t size;
    const char *order = read_file(ORDER, &size);

    assert_one_complaint(scratch_path("Missing.class"), "No such file");
    assert_one_complaint(scratch_file("Text.class", "hello, world", 12), "not a class file");
    assert_one_complaint(scratch_file("Short.class", "hi\n", 3), "not a class file");
    assert_one_complaint(scratch_file("Start.class", "\xca\xfe\xba", 3), "truncated class file");
    assert_one_complaint(scratch_file("Late.class", order, size - 1), "truncated");
    run_result run = assert_one_complaint(scratch_file("Early.class", order, 100), "truncated");
    assert_contains(run.out, "java/lang/Object.\"<init>\":()V");
}
END_TEST

START_TEST(check_reports_each_refused_class)
{
    asm_class *c = empty_class();

    c->major = 72;
    char *path = asm_save(c, ".");
    run_result run = run_cpool("check", "--json", path, SAMPLE, NULL);
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.out, test_format("{\"type\":\"problem\",\"error\":"
                                         "\"UnsupportedClassVersionError\",\"source\":\"%s\","
                                         "\"offset\":6,\"message\":\"compiled for Java 28",
                                         path));
    assert_contains(run.out, "\n{\"type\":\"summary\",\"classes\":9,\"problems\":1}\n");
    ck_assert_int_eq(run_cpool("dump", path, NULL).status, 0);
}
END_TEST

START_TEST(java_26_and_27_take_their_own_classes)
{
    asm_class *c = empty_class();

    c->major = 71;
    char *path = asm_save(c, ".");
    ck_assert_int_eq(run_cpool("check", path, NULL).status, 0);
    ck_assert_int_eq(run_cpool("check", "--java", "27", path, NULL).status, 0);
    assert_contains(run_cpool("check", "--java", "26", path, NULL).out, "only up to 70.0");
    ck_assert_int_eq(run_cpool("resolve", "--jdk", "none", path, NULL).status, 0);
}
END_TEST

START_TEST(an_older_jvm_is_not_shown_what_it_never_loads)
{
    run_result run = run_cpool("check", "--java", "8", SAMPLE, NULL);

    ck_assert_int_eq(run.status, 1);
    assert_contains(run.out, "but Java 8 reads only up to 52.0\n8 classes, 7 problems\n");

    zip_writer zip = {0};
    size_t size;
    const char *order = read_file(ORDER, &size);
    zip_add(&zip, "META-INF/versions/17/shop/Order.class", cpool_bytes_at(order, size));
    char *jar = zip_save(&zip, "multi.jar");
    ck_assert_int_eq(run_cpool("check", "--java", "11", jar, NULL).status, 0);
    ck_assert_int_eq(run_cpool("check", "--java", "17", jar, NULL).status, 1);
}
END_TEST

START_TEST(check_escapes_the_names_it_quotes)
{
    asm_class *c = empty_class();

    asm_class_ref(c, "\x1B[2J");
    assert_contains(run_cpool("check", asm_save(c, "."), NULL).out, "\"\\u001b[2J\"");
}
END_TEST

START_TEST(an_incomplete_check_is_no_all_clear)
{
    ck_assert_int_eq(run_cpool("check", SAMPLE, NULL).status, 0);
    ck_assert_int_eq(run_cpool("check", "testdata/inputs/sample/src", NULL).status, 2);

    run_result run = run_cpool("check", SAMPLE, scratch_path("missing.jar"), NULL);
    ck_assert_int_eq(run.status, 2);
    ck_assert_str_eq(run.out, "8 classes, 0 problems; 1 file could not be read\n");
}
END_TEST

START_TEST(running_out_of_memory_is_reported)
{
    fail_cpool_allocations_in_turn("dump", "-j", "1", ORDER, NULL);
    fail_cpool_allocations_in_turn("check", "-j", "1", ORDER, NULL);
}
END_TEST

Suite *dump_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("dump", &tests);

    tcase_add_test(tests, pool_lines_are_those_recorded_from_javap);
    tcase_add_test(tests, names_are_quoted_and_controls_escaped);
    tcase_add_test(tests, broken_references_are_shown_not_followed);
    tcase_add_test(tests, json_loses_nothing);
    tcase_add_test(tests, class_selects_by_name);
    tcase_add_test(tests, unreadable_files_get_one_line_and_status_2);
    tcase_add_test(tests, check_reports_each_refused_class);
    tcase_add_test(tests, an_older_jvm_is_not_shown_what_it_never_loads);
    tcase_add_test(tests, java_26_and_27_take_their_own_classes);
    tcase_add_test(tests, check_escapes_the_names_it_quotes);
    tcase_add_test(tests, an_incomplete_check_is_no_all_clear);
    tcase_add_test(tests, running_out_of_memory_is_reported);
    return suite;
}
