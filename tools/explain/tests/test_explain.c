/* --explain and --at, on the class files of testdata/guide and testdata/explain. */
#include "dev/testkit/testkit.h"
#include "support/memory.h"

#include <stdlib.h>

#define THREE_POOLS "-cp testdata/guide Main"

static const char *explain_cause(const char *cause)
{
    run_result result =
        run_shell("echo word | cpool run --explain -cp testdata/explain Causes %s", cause);

    ck_assert_int_eq(result.status, 0);
    return result.err;
}

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;

    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

/* The guide shows, and so tests, the usual causes. These are the rest. */
static const struct {
    const char *cause;
    const char *words;
} explanations[] = {
    {"folded", "note: javac folded the constant HEAD + tail + (3 + 4) at line 14 into the literal"},
    {"folded", "Causes.java:16  HEAD + \"ld\" != \"fold\" is false: both sides are constants"},
    {"notFolded", "(\"fo\" + tail) == \"fold\" is false: equal text, two objects"},
    {"notFolded", "made at run time by + at line 21; not in the StringTable"},
    {"receiver", "trimmed != word is false: one object"},
    {"receiver", "from String.trim() at line 26, which returned its receiver"},
    {"receiver", "note: String.toLowerCase() at line 28 made no new string"},
    {"parameters", "from String.substring() at line 38, which returned its receiver"},
    {"parameters", "made by String.substring() at line 39; not in the StringTable"},
    {"repeats", "Causes.java:33  left == right is false 1,196 more times, for the same reason"},
    {"branches", "word      @4 \"either\"  made by new String at line 52"},
    {"names", "new Causes().field == words[0] is true: one object"},
    {"names", "words[0] == words[(one + 1) / 2] is false: one side is null"},
    {"names", "other == words[0] is false: one side is not a String"},
    {"names", "added with its class, as the value of a constant field"},
    {"scanners", "read from input by Scanner.next() at line 66"},
    {"scanners", "made by Scanner.next() at line 67"},
    {"methodReference", "Causes.java:74  receiver.intern() returns its receiver"},
    {"methodReference", "note: intern() at line 74 ran before the literal \"qw\" was first used"},
    {"argument", "read from the command line; not in the StringTable"},
};

START_TEST(each_cause_is_named)
{
    assert_contains(explain_cause(explanations[_i].cause), explanations[_i].words);
}
END_TEST

START_TEST(a_repeated_reason_is_told_once)
{
    ck_assert_uint_eq(count_of(explain_cause("repeats"), "is false: equal text"), 1);
}
END_TEST

static const char *line_of(const char *text, long number)
{
    for (; number > 1; number--)
        text = strchr(text, '\n') + 1;
    return test_format("%.*s", (int)strcspn(text, "\n"), text);
}

/* javac is the judge: the program prints what it decided, just after cpool says what that was. */
START_TEST(only_constant_comparisons_are_laid_to_javac)
{
    const char *source = read_file("testdata/explain/Constants.java", NULL);
    const char *output = run_shell("cpool run --explain -cp testdata/explain Constants 2>&1").out;

    ck_assert_uint_eq(count_of(output, "javac decided"), count_of(source, "// decided"));
    for (long number = 1; number <= (long)count_of(output, "\n"); number++) {
        const char *line = line_of(output, number);

        if (!strstr(line, "javac decided"))
            continue;
        assert_contains(line, test_format(" is %s:", line_of(output, number + 1)));
        assert_contains(line_of(source, strtol(strchr(line, ':') + 1, NULL, 10)), "// decided");
    }
}
END_TEST

START_TEST(a_source_as_people_save_it_gives_the_same_page)
{
    const char *saved = scratch_path("saved/Constants.java");

    run_shell("{ printf '\\357\\273\\277'; awk '{ printf \"%%s\\r\\n\", $0 }' "
              "testdata/explain/Constants.java; } > %s",
              saved);
    run_shell("cpool run --html %s --source-path %s -cp testdata/explain Constants",
              scratch_path("saved.html"), scratch_path("saved"));
    run_shell("cpool run --html %s -cp testdata/explain Constants", scratch_path("clean.html"));
    const char *page = read_file(scratch_path("saved.html"), NULL);
    assert_contains(page, "\"lines\":[\"/** Each line");
    ck_assert(strcmp(page, read_file(scratch_path("clean.html"), NULL)) == 0);
}
END_TEST

START_TEST(another_file_of_the_same_name_is_not_taken_for_the_source)
{
    run_shell("cp testdata/explain/Causes.java %s; cp testdata/guide/Main.class %s",
              scratch_path("Main.java"), scratch_path(""));
    run_shell("cpool run --html %s -cp %s Main", scratch_path("page"), scratch_path(""));
    assert_contains(read_file(scratch_path("page"), NULL), "\"methods\":[");
}
END_TEST

START_TEST(without_debug_information_slots_and_offsets_stand_in)
{
    run_result result = run_shell("cpool run --explain --at 5 -cp testdata/explain Bare");

    assert_contains(result.err, "Bare.main@17  local 1 == local 2 is false");
    assert_contains(result.err, "made by new String at offset 8");
    assert_contains(result.err, "cpool: --at 5: the class has no debug information");
}
END_TEST

START_TEST(controls_are_escaped)
{
    const char *text = run_shell("cpool run --explain --at 8 -cp testdata/explain Hostile").err;

    assert_contains(text, "\"\\u001b[2J\\u202e\\ud800\\u0000\"");
    for (; *text; text++)
        ck_assert(*text == '\n' || (*text >= ' ' && *text <= '~'));
}
END_TEST

START_TEST(the_state_has_callers_statics_and_collections)
{
    const char *text =
        run_shell("cpool run --at x/Causes.java:77 -cp testdata/explain Causes methodReference")
            .err;

    assert_contains(text, "words   ArrayList holding @");
    assert_contains(text, "count   3\n    letter  '\\n'\n");
    assert_contains(text, "locals of Causes.main at line 90\n    args  String[1] holding @");
    assert_contains(text, "static fields of Causes\n    HEAD    @1 \"fo\"\n    shared  null\n");
}
END_TEST

START_TEST(moving_every_object_changes_no_explanation)
{
    run_result moved =
        run_shell("cpool run --explain --stress -cp testdata/explain Causes receiver");

    ck_assert_str_eq(moved.err, explain_cause("receiver"));
}
END_TEST

START_TEST(a_line_that_never_runs_is_reported)
{
    run_result result = run_shell("cpool run --at 2 --at Other.java:9 " THREE_POOLS);

    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err, "cpool: --at 2: no code of that line ran\n"
                                 "cpool: --at Other.java:9: no code of that line ran\n");
}
END_TEST

static const struct {
    const char *options;
    const char *message;
} refusals[] = {
    {"--at nine", "--at takes a line"},
    {"--at Main.java:0", "--at takes a line"},
    {"--trace absent/trace", "absent/trace: No such file"},
    {"--html Main.java", "named like a program"},
    {"--html same --trace ./same", "name the same file"},
    {"--explain --source-path absent", "--source-path takes folders"},
};

START_TEST(bad_options_are_refused_before_the_run)
{
    run_result result =
        run_shell("classes=$PWD/testdata/guide; cd %s; cpool run %s -cp $classes Main",
                  scratch_path(""), refusals[_i].options);

    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    assert_contains(result.err, refusals[_i].message);
}
END_TEST

START_TEST(a_file_that_cannot_be_written_gives_status_2)
{
    run_result result = run_shell("trap '' XFSZ; ulimit -f 1; cpool run --html %s " THREE_POOLS,
                                  scratch_path("page"));

    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "page: File too large");
}
END_TEST

START_TEST(running_out_of_memory_is_reported)
{
    fail_cpool_allocations_in_turn("run", "--explain", "--at", "9", "--html", scratch_path("page"),
                                   "-cp", "testdata/guide", "Main", NULL);
}
END_TEST

Suite *explain_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("explain", &tests);

    tcase_add_loop_test(tests, each_cause_is_named, 0, COUNT_OF(explanations));
    tcase_add_test(tests, a_repeated_reason_is_told_once);
    tcase_add_test(tests, only_constant_comparisons_are_laid_to_javac);
    tcase_add_test(tests, a_source_as_people_save_it_gives_the_same_page);
    tcase_add_test(tests, another_file_of_the_same_name_is_not_taken_for_the_source);
    tcase_add_test(tests, without_debug_information_slots_and_offsets_stand_in);
    tcase_add_test(tests, controls_are_escaped);
    tcase_add_test(tests, the_state_has_callers_statics_and_collections);
    tcase_add_test(tests, moving_every_object_changes_no_explanation);
    tcase_add_test(tests, a_line_that_never_runs_is_reported);
    tcase_add_loop_test(tests, bad_options_are_refused_before_the_run, 0, COUNT_OF(refusals));
    tcase_add_test(tests, a_file_that_cannot_be_written_gives_status_2);
    tcase_add_test(tests, running_out_of_memory_is_reported);
    return suite;
}
