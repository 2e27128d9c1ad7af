/* JUnit tests in X.java, against recordings of the real JUnit. A script stands in for javac. */
#include "cli/tests/examples.h"
#include "dev/testkit/testkit.h"
#include "support/memory.h"

#include <sys/stat.h>

#define CASES "testdata/junit"

/* Returns the start of a command whose javac is `script`. */
static const char *with_javac(const char *script)
{
    const char *text =
        test_format("#!/bin/sh\nwhile [ \"$1\" != -d ]; do shift; done\n%s\n", script);

    chmod(scratch_file("jdk/bin/javac", text, strlen(text)), S_IRWXU);
    return test_format("JAVA_HOME=%s", scratch_path("jdk"));
}

static const char *with_classes(const char *prefix)
{
    ck_assert(unpack_classes(CASES "/classes.zip", test_format("classes/%s", prefix)));
    return with_javac(test_format("cp %s/* \"$2\"", scratch_path("classes")));
}

static void assert_ends(run_result run, int status, const char *message)
{
    assert_contains(run.err, message);
    ck_assert_int_eq(run.status, status);
}

static const struct {
    const char *name;
    int release;
} recorded[] = {
    {"Four", 17},
    {"FourByName", 17},
    {"FourWithMatchers", 17},
    {"FourWithRows", 17},
    {"FourWithFields", 17},
    {"FourWithValues", 17},
    {"Five", 17},
    {"FiveWithInfo", 17},
    {"FiveInOrder", 17},
    {"FiveNested", 17},
    {"FiveWithArguments", 8},
    {"FiveWithArguments", 11},
    {"FiveWithArguments", 17},
    {"FiveWithArguments", 21},
    {"FiveWithArguments", 25},
};

START_TEST(output_and_verdicts_are_those_of_junit)
{
    const char *name = recorded[_i].name;
    run_result run = run_shell("%s tools/dev/conformance/junit/observe cpool run --java %d " CASES
                               "/%s.java | diff " CASES "/%s.expected -",
                               with_classes(""), recorded[_i].release, name, name);

    ck_assert_str_eq(run.out, "");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(an_explanation_lays_an_argument_to_its_annotation)
{
    assert_ends(
        run_shell("%s cpool run --explain " CASES "/FiveWithArguments.java", with_classes("")), 1,
        "\"lone\"  made by JUnit from the text of an annotation; not in the StringTable");
}
END_TEST

static const struct {
    const char *name;
    const char *message;
} refused[] = {
    {"BeyondEnums", "JUnit's @EnumSource"},
    {"BeyondQuotes", "this form of @CsvSource"},
    {"BeyondSettings", "@CsvSource's emptyValue"},
    {"BeyondNumbers", "passing one as int"},
    {"BeyondNull", "passing null as int"},
    {"BeyondParameters", "that no plain argument fills"},
    {"BeyondConverters", "that no plain argument fills"},
    {"BeyondFactories", "\"absent\""},
    {"BeyondSources", "gets no arguments"},
    {"BeyondCycles", "inherits itself"},
    {"BeyondTime", "outlasts its assertTimeout"},
    {"BeyondRepetitions", "that no plain argument fills"},
    {"BeyondRunners", "the runner org.junit.runners.Suite"},
    {"BeyondVintage", "has no JUnit 4 test"},
    {"BeyondRows", "passing 1 as int"},
    {"BeyondFields", "@Parameter fields"},
};

START_TEST(what_is_not_followed_is_named)
{
    assert_ends(run_shell("%s cpool run " CASES "/Beyond.java", with_classes(refused[_i].name)), 3,
                refused[_i].message);
}
END_TEST

static const struct {
    const char *symbol;
    int status;
} missing[] = {
    {"method hasSize(int)", 3},   {"class EnumSource", 3},
    {"class TypeSafeMatcher", 3}, {"method assertTimeoutPreemptively(Duration,()->{ })", 3},
    {"method hasSizes(int)", 1},  {"method assertThat(String,String)", 1},
    {"class Nested", 1},          {"variable in", 1},
};

START_TEST(a_part_that_is_lacking_is_told_from_a_mistake)
{
    const char *script = test_format("echo '  symbol:   %s'; exit 1", missing[_i].symbol);

    assert_ends(run_shell("%s cpool run " CASES "/FourWithMatchers.java", with_javac(script)),
                missing[_i].status, missing[_i].symbol);
}
END_TEST

START_TEST(a_snippet_gets_the_imports_and_keeps_its_nested_class)
{
    static const char text[] =
        "@Nested class A { @ParameterizedTest public void f() { assertThat(); } }";
    run_result run =
        run_shell("%s cpool run %s", with_javac("for last; do :; done; cat \"$last\"; exit 1"),
                  scratch_file("Saved.java", text, sizeof text - 1));

    assert_contains(run.err, "import org.junit.jupiter.params.provider.*;");
    assert_contains(run.err, "import static org.hamcrest.CoreMatchers.*;");
    ck_assert_ptr_null(strstr(strstr(run.err, "class Saved {"), "static"));
}
END_TEST

Suite *run_junit_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("run_junit", &tests);

    tcase_add_loop_test(tests, output_and_verdicts_are_those_of_junit, 0, (int)COUNT_OF(recorded));
    tcase_add_loop_test(tests, what_is_not_followed_is_named, 0, (int)COUNT_OF(refused));
    tcase_add_loop_test(tests, a_part_that_is_lacking_is_told_from_a_mistake, 0,
                        (int)COUNT_OF(missing));
    tcase_add_test(tests, an_explanation_lays_an_argument_to_its_annotation);
    tcase_add_test(tests, a_snippet_gets_the_imports_and_keeps_its_nested_class);
    return suite;
}
