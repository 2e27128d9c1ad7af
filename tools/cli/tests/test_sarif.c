/* `cpool resolve --sarif`. `make conformance-sarif` holds it to the schema. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"

#define EXAMPLE "testdata/link/example/"
#define PROGRAM "--entry app.Main -cp " EXAMPLE "api-1.2.jar " EXAMPLE "app.jar"
#define RETRY ".results[] | select(.message.text | contains(\"app.Retry\")) | "

/* What a jq filter makes of the one run. */
static const char *query(const char *arguments, const char *filter)
{
    return run_shell("cpool resolve --jdk none --sarif %s | jq -cj '.runs[0] | %s'", arguments,
                     filter)
        .out;
}

static const char *jar_that_calls(const char *file, const char *name, const char *callee)
{
    asm_class *c = asm_new(name, "java/lang/Object");
    zip_writer jar = {0};

    asm_put(&asm_method(c, CPOOL_ACC_STATIC | CPOOL_ACC_PUBLIC, "f", "()V")->code, "12 1",
            CPOOL_OP_INVOKESTATIC, asm_method_ref(c, callee, "f", "()V"), CPOOL_OP_RETURN);
    zip_add(&jar, test_format("%s.class", name), asm_finish(c));
    return zip_save(&jar, file);
}

START_TEST(a_result_has_its_rule_line_path_and_fingerprint)
{
    ck_assert_int_eq(run_shell("cpool resolve --jdk none --sarif " PROGRAM).status, 1);
    ck_assert_str_eq(query(PROGRAM, "[.tool.driver.rules[].id, .results[].ruleIndex]"),
                     "[\"NoSuchMethodError\",0,0]");
    ck_assert_str_eq(query(PROGRAM, RETRY ".locations[].physicalLocation | [.[][]]"),
                     "[\"app/Retry.java\",\"SRCROOT\",7]");
    ck_assert_str_eq(query(PROGRAM, RETRY "[.codeFlows | .. | .fullyQualifiedName? // empty]"),
                     "[\"app.Main.main\",\"app.Retry.run\"]");
    ck_assert_str_eq(query(PROGRAM, RETRY ".partialFingerprints[]"),
                     "NoSuchMethodError app/Retry lib/Api.send:(Ljava/lang/String;)V");
}
END_TEST

START_TEST(known_problems_are_suppressed_and_the_rest_are_notes)
{
    const char *line = "NoSuchMethodError app/Retry lib/Api.send:(Ljava/lang/String;)V";
    const char *options = test_format("--all --ignore app.Main --baseline %s " PROGRAM,
                                      scratch_file("known", line, strlen(line)));

    ck_assert_str_eq(query(options,
                           "[.results[] | [.properties.status, .level, .suppressions[].kind]] | "
                           "unique[]"),
                     "[\"baseline\",\"error\",\"external\"][\"guarded\",\"note\"]"
                     "[\"ignored\",\"error\",\"external\"][\"unreachable\",\"note\"]");
}
END_TEST

START_TEST(a_source_that_is_found_gets_its_root)
{
    scratch_file("my src/app/Retry.java", "", 0);
    assert_contains(query(test_format("--source-root '%s' " PROGRAM, scratch_path("my src")),
                          RETRY ".locations[].physicalLocation.artifactLocation"),
                    "/my%20src/app/Retry.java\"}");
}
END_TEST

START_TEST(a_problem_of_a_library_is_shown_in_the_program)
{
    const char *options = test_format("-cp %s '%s'", jar_that_calls("lib.jar", "lib/A", "gone/{0}"),
                                      jar_that_calls("a#b.jar", "app/Main", "lib/A"));

    assert_contains(query(options, ".results[].locations"), "/a%23b.jar\"");
    assert_contains(query(options, ".results[].relatedLocations"), "/lib.jar\"");
    assert_contains(query(options, ".results[].message.text"), "gone/{{0}}");
}
END_TEST

START_TEST(an_incomplete_check_says_so)
{
    ck_assert_str_eq(query("testdata/demo/demo.jar", "[.results, .invocations[][]]"), "[[],true]");
    ck_assert_str_eq(query("testdata/demo/demo.jar absent.jar", ".invocations[][]"), "false");
    ck_assert_int_eq(run_shell("cpool resolve --jdk none --sarif --json " PROGRAM).status, 2);
}
END_TEST

Suite *sarif_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("sarif", &tests);

    tcase_add_test(tests, a_result_has_its_rule_line_path_and_fingerprint);
    tcase_add_test(tests, known_problems_are_suppressed_and_the_rest_are_notes);
    tcase_add_test(tests, a_source_that_is_found_gets_its_root);
    tcase_add_test(tests, a_problem_of_a_library_is_shown_in_the_program);
    tcase_add_test(tests, an_incomplete_check_says_so);
    return suite;
}
