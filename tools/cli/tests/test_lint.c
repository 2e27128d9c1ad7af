/* `cpool lint`: the verdicts that testdata/lint/Cases.java states, the reports, and odd code. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"

#define EXAMPLE "testdata/lint/example"
#define TWO_STRINGS "(Ljava/lang/String;Ljava/lang/String;)V"

/* Each verdict on a line of its own, with how often it was given. */
static const char *verdict_counts(const char *input)
{
    return run_shell(
               "cpool lint --json %s | jq -rs 'group_by(.verdict)[] | \"\\(length) \\(.[0].verdict)\"'",
               input)
        .out;
}

START_TEST(each_line_gets_the_verdict_that_it_states)
{
    bool is_whole = _i / 2;
    run_result wanted = run_shell(
        "awk -F ' // ' 'NF == 2 { count = split($2, words, \" \"); print NR, words[%s] }' "
        "testdata/lint/Cases.java",
        is_whole ? "count" : "1");
    run_result found = run_shell(
        "cpool lint --json %s testdata/lint/%d | jq -r '\"\\(.line) \\(.verdict)\"' | sort -n | diff - %s",
        is_whole ? "--whole-program" : "", _i % 2 ? 17 : 8,
        scratch_file("wanted", wanted.out, wanted.out_size));

    assert_contains(wanted.out, " wrong\n");
    ck_assert_str_eq(found.out, "");
}
END_TEST

START_TEST(json_has_both_origins)
{
    run_result result = run_cpool("lint", "--json", EXAMPLE, NULL);

    assert_contains(result.out,
                    "{\"type\":\"identity\",\"class\":\"Login\","
                    "\"method\":\"isAdmin:(Ljava/lang/String;Ljava/lang/String;)Z\",\"line\":6,"
                    "\"verdict\":\"wrong\",\"left\":\"made at run time by + at line 5\","
                    "\"right\":\"literal \\\"ada.lovelace\\\" at line 6\",");
    ck_assert_int_eq(result.status, 1);
}
END_TEST

START_TEST(harmless_comparisons_are_shown_only_with_all)
{
    ck_assert_ptr_null(strstr(run_cpool("lint", EXAMPLE, NULL).out, "interned:"));
    assert_contains(run_cpool("lint", "--all", EXAMPLE, NULL).out, "Login.java:16  interned:");
}
END_TEST

START_TEST(a_lock_names_the_other_classes)
{
    run_result result =
        run_shell("cpool lint --json testdata/lint/17 " EXAMPLE
                  " | jq -c 'select(.also_locked_by[0]) | [.class, .also_locked_by]'");

    ck_assert_str_eq(result.out, "[\"Cases\",[\"Login\"]]\n[\"Login\",[\"Cases\"]]\n");
}
END_TEST

START_TEST(a_baseline_passes_only_what_it_lists)
{
    const char *known = scratch_path("known.txt");

    ck_assert_int_eq(run_cpool("lint", "--write-baseline", known, "testdata/lint/17", NULL).status,
                     0);
    ck_assert_int_eq(run_cpool("lint", "--baseline", known, "testdata/lint/17", NULL).status, 0);
    assert_contains(run_cpool("lint", "--baseline", known, EXAMPLE, NULL).err, "stale line");

    run_shell("sed -i '/^wrong Cases boxes.*@3$/d' %s", known);
    run_result result = run_cpool("lint", "--baseline", known, "testdata/lint/17", NULL);
    assert_contains(result.out, ": 1 wrong, 0 unproven, 0 shared_lock;");
    ck_assert_int_eq(result.status, 1);
}
END_TEST

START_TEST(sarif_has_a_result_for_each_report)
{
    run_result result = run_shell(
        "cpool lint --sarif --source-root testdata/lint " EXAMPLE " | jq -r '.runs[0].results[] | "
        "[.ruleId, .level, (.locations[0].physicalLocation | .artifactLocation.uri, .region.startLine)] | join(\" \")'");

    ck_assert_str_eq(result.out, "wrong error testdata/lint/Login.java 6\n"
                                 "shared_lock warning testdata/lint/Login.java 10\n"
                                 "unproven warning testdata/lint/Login.java 11\n");
}
END_TEST

START_TEST(output_is_the_same_for_any_threads)
{
    ck_assert_str_eq(
        run_cpool("lint", "--all", "-j", "1", "testdata/intern/classes.zip", NULL).out,
        run_cpool("lint", "--all", "-j", "4", "testdata/intern/classes.zip", NULL).out);
}
END_TEST

/* Compares the two values on the stack, and goes on either way. */
static void put_comparison(asm_member *method)
{
    asm_put(&method->code, "12", CPOOL_OP_IF_ACMPEQ, 3);
}

/* A class that compares a package-private field, which it sets to a literal, with that literal. */
static asm_class *reader_class(void)
{
    asm_class *c = asm_new("p/Reader", "java/lang/Object");
    asm_member *run = asm_method(c, CPOOL_ACC_STATIC, "run", "()V");
    unsigned field = asm_field_ref(c, "p/Reader", "name", "Ljava/lang/String;");

    asm_field(c, CPOOL_ACC_STATIC, "name", "Ljava/lang/String;");
    asm_put(&run->code, "12 12 12 12", CPOOL_OP_LDC_W, asm_string(c, "a"), CPOOL_OP_PUTSTATIC,
            field, CPOOL_OP_GETSTATIC, field, CPOOL_OP_LDC_W, asm_string(c, "a"));
    put_comparison(run);
    asm_put(&run->code, "1", CPOOL_OP_RETURN);
    return c;
}

START_TEST(part_of_a_package_proves_nothing_about_the_rest)
{
    asm_class *partial = reader_class();

    ck_assert_str_eq(verdict_counts(asm_save(reader_class(), "whole")), "1 unproven\n");
    ck_assert_str_eq(verdict_counts(scratch_path("whole")), "1 interned\n");
    ck_assert_int_eq(run_cpool("lint", scratch_path("whole"), NULL).status, 0);
    asm_class_ref(partial, "p/Absent");
    asm_save(partial, "partial");
    ck_assert_str_eq(verdict_counts(scratch_path("partial")), "1 unproven\n");
}
END_TEST

START_TEST(a_writer_in_another_input_counts)
{
    asm_class *c = asm_new("p/Writer", "p/Reader");
    asm_member *set = asm_method(c, CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC, "set", TWO_STRINGS);

    asm_put(&set->code, "1 12 1", CPOOL_OP_ALOAD_0, CPOOL_OP_PUTSTATIC,
            asm_field_ref(c, "p/Writer", "name", "Ljava/lang/String;"), CPOOL_OP_RETURN);
    asm_save(c, "all/writer");
    asm_save(reader_class(), "all/first");
    ck_assert_str_eq(verdict_counts(scratch_path("all")), "1 unproven\n");
    asm_save(reader_class(), "all/second");
    ck_assert_str_eq(verdict_counts(scratch_path("all")), "2 unproven\n");
}
END_TEST

START_TEST(a_subroutine_may_change_a_local)
{
    asm_class *c = asm_new("Old", "java/lang/Object");
    asm_member *run = asm_method(c, CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC, "run", TWO_STRINGS);

    c->major = 48;
    asm_put(&run->code, "12 1 12 1 12", CPOOL_OP_LDC_W, asm_string(c, "a"), CPOOL_OP_ASTORE_2,
            CPOOL_OP_JSR, 11, CPOOL_OP_ALOAD_2, CPOOL_OP_LDC_W, asm_string(c, "a"));
    put_comparison(run);
    asm_put(&run->code, "1 111 11", CPOOL_OP_RETURN, CPOOL_OP_ASTORE_3, CPOOL_OP_ALOAD_0,
            CPOOL_OP_ASTORE_2, CPOOL_OP_RET, 3);
    ck_assert_str_eq(verdict_counts(asm_save(c, "old")), "1 unproven\n");
}
END_TEST

/* Each local is set twice, far from its use, so that the searches run out of steps. */
START_TEST(a_huge_method_keeps_its_verdicts)
{
    const int locals = 2500;
    asm_class *c = asm_new("Huge", "java/lang/Object");
    asm_member *run = asm_method(c, CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC, "run", TWO_STRINGS);

    run->max_locals = UINT16_MAX;
    for (int i = 0; i < locals; i++)
        asm_put(&run->code, "12 112", CPOOL_OP_LDC_W, asm_string(c, "a"), CPOOL_OP_WIDE,
                CPOOL_OP_ASTORE, i + 2);
    for (int i = 0; i < locals; i++)
        asm_put(&run->code, "12 112", i % 2 ? CPOOL_OP_LDC_W : CPOOL_OP_ALOAD_0,
                i % 2 ? asm_string(c, "b") : 0, CPOOL_OP_WIDE, CPOOL_OP_ASTORE, i + 2);
    for (int i = 0; i < locals; i++) {
        asm_put(&run->code, "112 12", CPOOL_OP_WIDE, CPOOL_OP_ALOAD, i + 2, CPOOL_OP_LDC_W,
                asm_string(c, "a"));
        put_comparison(run);
    }
    asm_put(&run->code, "1", CPOOL_OP_RETURN);
    ck_assert_str_eq(verdict_counts(asm_save(c, "huge")), "1250 interned\n1250 unproven\n");
}
END_TEST

START_TEST(damage_is_reported_and_the_rest_is_judged)
{
    asm_class *c = asm_new("Broken", "Broken");
    asm_member *run = asm_method(c, CPOOL_ACC_STATIC, "run", TWO_STRINGS);
    const char *known = scratch_path("known.txt");

    put_comparison(run);
    asm_put(&run->code, "1", CPOOL_OP_SIPUSH);
    run_result result =
        run_cpool("lint", "--write-baseline", known, asm_save(c, "broken"), EXAMPLE, NULL);

    assert_contains(result.err,
                    "Broken.class: method run has an instruction that cannot be decoded");
    assert_contains(result.err, "not written");
    assert_contains(result.out, "Login.java:6  wrong");
    ck_assert_int_eq(result.status, 2);
}
END_TEST

START_TEST(lint_survives_failed_allocations)
{
    fail_cpool_allocations_in_turn("lint", "-j", "1", EXAMPLE, NULL);
}
END_TEST

Suite *lint_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("lint", &tests);

    tcase_add_loop_test(tests, each_line_gets_the_verdict_that_it_states, 0, 4);
    tcase_add_test(tests, json_has_both_origins);
    tcase_add_test(tests, harmless_comparisons_are_shown_only_with_all);
    tcase_add_test(tests, a_lock_names_the_other_classes);
    tcase_add_test(tests, a_baseline_passes_only_what_it_lists);
    tcase_add_test(tests, sarif_has_a_result_for_each_report);
    tcase_add_test(tests, output_is_the_same_for_any_threads);
    tcase_add_test(tests, part_of_a_package_proves_nothing_about_the_rest);
    tcase_add_test(tests, a_writer_in_another_input_counts);
    tcase_add_test(tests, a_subroutine_may_change_a_local);
    tcase_add_test(tests, a_huge_method_keeps_its_verdicts);
    tcase_add_test(tests, damage_is_reported_and_the_rest_is_judged);
    tcase_add_test(tests, lint_survives_failed_allocations);
    return suite;
}
