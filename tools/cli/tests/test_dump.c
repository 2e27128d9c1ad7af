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

START_TEST(bootstrap_methods_are_laid_out_as_by_javap)
{
    run_result run = run_cpool("dump", "--bootstrap", ORDER, NULL);

    /* From javap 25. */
    assert_contains(run.out, "\nBootstrapMethods:\n  0: #181 REF_invokeStatic java/lang/runtime/");
    assert_contains(run.out, "\n    Method arguments:\n"
                             "      #22 shop/Order$Book\n"
                             "      #143 #3:invoke:Ljava/lang/Enum$EnumDesc;\n");
    assert_contains(run.out, "\n      #148 book \\u0001\n  2: #193 ");
    assert_contains(run.out, "\n      #150 (Ljava/lang/Object;)V\n");
    ck_assert_ptr_null(strstr(run_cpool("dump", ORDER, NULL).out, "BootstrapMethods:"));
    run = run_cpool("dump", "--bootstrap", asm_save(empty_class(), "."), NULL);
    ck_assert_ptr_null(strstr(run.out, "BootstrapMethods"));
    assert_contains(
        run_cpool("dump", "--bootstrap", "--json", ORDER, NULL).out,
        "\"bootstrap_arguments\":[22,143,147]},{\"index\":1,\"bootstrap_method_ref\":187,"
        "\"value\":\"REF_invokeStatic java/lang/invoke/StringConcatFactory.");
}
END_TEST

START_TEST(a_broken_bootstrap_method_is_shown_not_followed)
{
    asm_class *c = empty_class();

    asm_bootstrap(c, c->this_class, 2, 999, asm_string(c, "\x1B[2J"));
    char *path = asm_save(c, ".");
    assert_contains(run_cpool("dump", "--bootstrap", path, NULL).out,
                    "  0: #2 <#2 is no MethodHandle>\n    Method arguments:\n"
                    "      #999 <#999 is no constant>\n      #6 \\u001b[2J\n");
    assert_contains(run_cpool("dump", "--bootstrap", "--json", path, NULL).out,
                    "\"value\":null,\"bootstrap_arguments\":[999,6]}]}\n");
}
END_TEST

START_TEST(uses_name_each_place_once)
{
    asm_class *c = empty_class();
    uint16_t text = asm_string(c, "hi");
    uint16_t second_slot = (uint16_t)(asm_long(c, 7) + 1);
    asm_member *field = asm_field(c, CPOOL_ACC_STATIC, "F", "Ljava/lang/String;");
    asm_member *lined = asm_method(c, 0, "a\n", "()V");
    asm_member *bare = asm_method(c, 0, "b", "()V");

    asm_put(asm_attribute(&field->attributes, "ConstantValue"), "2", text);
    asm_put(&lined->code, "11 11 11", CPOOL_OP_LDC, text, CPOOL_OP_LDC, text, CPOOL_OP_LDC, text);
    asm_put(asm_attribute(&lined->code_attributes, "LineNumberTable"), "2 22 22 22", 3, 0, 9, 2, 4,
            4, 9);
    asm_put(&bare->code, "11 11 11", CPOOL_OP_LDC, second_slot, CPOOL_OP_LDC, text, CPOOL_OP_LDC,
            asm_integer(c, 5));
    char *path = asm_save(c, ".");
    run_result run = run_cpool("dump", "--uses", path, NULL);
    assert_contains(run.out, "// hi  <- F, a\\n:4, a\\n:9, b\n");
    assert_contains(run.out, " 7l\n");
    assert_contains(run.out, " 5  <- b\n");
    run = run_cpool("dump", "--uses", "--json", path, NULL);
    assert_contains(run.out, "\"uses\":[{\"field\":\"F:Ljava/lang/String;\"},"
                             "{\"method\":\"a\\n:()V\",\"line\":4},");
    assert_contains(run.out, "{\"method\":\"b:()V\",\"line\":null}]}");
    assert_contains(run.out, "\"value\":\"7\",\"uses\":[]}");
}
END_TEST

START_TEST(a_damaged_body_claims_no_lack_of_uses)
{
    size_t size;
    const char *order = read_file(ORDER, &size);
    run_result run = run_cpool("dump", "--uses", "--bootstrap", "--json",
                               scratch_file("Late.class", order, size - 1), NULL);

    ck_assert_int_eq(run.status, 2);
    assert_contains(run.out, "\"tag\":\"InvokeDynamic\"");
    ck_assert_ptr_null(strstr(run.out, "\"uses\""));
    ck_assert_ptr_null(strstr(run.out, "\"bootstrap_methods\""));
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
    fail_cpool_allocations_in_turn("dump", "--uses", "--bootstrap", "-j", "1", ORDER, NULL);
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
    tcase_add_test(tests, bootstrap_methods_are_laid_out_as_by_javap);
    tcase_add_test(tests, a_broken_bootstrap_method_is_shown_not_followed);
    tcase_add_test(tests, uses_name_each_place_once);
    tcase_add_test(tests, a_damaged_body_claims_no_lack_of_uses);
    tcase_add_test(tests, unreadable_files_get_one_line_and_status_2);
    tcase_add_test(tests, check_reports_each_refused_class);
    tcase_add_test(tests, an_older_jvm_is_not_shown_what_it_never_loads);
    tcase_add_test(tests, java_26_and_27_take_their_own_classes);
    tcase_add_test(tests, check_escapes_the_names_it_quotes);
    tcase_add_test(tests, an_incomplete_check_is_no_all_clear);
    tcase_add_test(tests, running_out_of_memory_is_reported);
    return suite;
}
