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
    {"folded", "note: javac folded HEAD + tail + (3 + 4) at line 14 into the literal \"fold7\", "
               "because HEAD and tail are final, with constant values"},
    {"folded", "Causes.java:16  HEAD + \"ld\" != \"fold\" is false: both sides are constants"},
    {"notFolded", "HEAD + tail == \"fold\" is false: equal text, two objects"},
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
    {"repeats", "note: on Java 6 these would be two objects, because intern() at line 45"},
    {"argument", "read from the command line; not in the StringTable"},
};

START_TEST(each_cause_is_named)
{
    assert_contains(explain_cause(explanations[_i].cause), explanations[_i].words);
}
END_TEST

START_TEST(an_overwritten_string_is_shown_with_its_new_text)
{
    run_result run =
        run_shell("cpool run --explain --trace %s -cp testdata/explain Overwritten && grep text %s",
                  scratch_path("trace"), scratch_path("trace"));

    assert_contains(run.err, "note: the text of @1 was overwritten through String.value");
    ck_assert_uint_eq(count_of(run.err, "overwritten"), 1);
    ck_assert_str_eq(run.out, "{\"type\":\"text\",\"id\":1,\"value\":\"Before\"}\n"
                              "{\"type\":\"text\",\"id\":2,\"value\":\"swapped\"}\n");
}
END_TEST

START_TEST(the_name_of_the_main_thread_is_older_than_main)
{
    assert_contains(
        run_shell("cpool run --explain -cp testdata/explain Overwritten").err,
        "which returned the string made by the JVM before main, to name the main thread;");
}
END_TEST

START_TEST(a_repeated_reason_is_told_once)
{
    ck_assert_uint_eq(count_of(explain_cause("repeats"), "is false: equal text"), 1);
}
END_TEST

static const char *explain_puzzle(const char *puzzle)
{
    return run_shell("cpool run --explain -cp testdata/explain Puzzles %s", puzzle).err;
}

static const struct {
    const char *puzzle;
    const char *words;
} puzzles[] = {
    {"operators", ":22  a != b is true"},
    {"operators", ":23  a == b is false"},
    {"operators", ":23  a != c is false"},
    {"operators", ":23  b == c is false"},
    {"operators", ":24  a == c is true"},
    {"operators", ":24  a != c is false"},
    {"unfolded", "javac could not fold the + at line 32, because half is not final"},
    {"unfolded", "because called is final but not declared with a constant value"},
    {"unfolded", "because typed is final but not declared as a String or a primitive"},
    {"unfolded", "because given is a parameter"},
    {"unfolded", "because loose is not final"},
    {"unfolded", "because LATE is final but not declared with a constant value"},
    {"unfolded", "because \"ol\".trim() is a method call"},
    {"unfolded", "at line 31, because PART is not a constant"},
    {"dropped", "note: the result of intern() was dropped at line 44"},
    {"classes", "of Puzzles$Other are two entries, which resolve to one object"},
    {"launcher", "note: Oracle's JDK 8, unlike OpenJDK 8, interns \"java\""},
    {"boxes", "Integer 127, from Integer.valueOf() at line 72, a cached box"},
    {"boxes", "large != alsoLarge is true: equal values, two objects"},
    {"boxes", "Integer 128, made by Integer.valueOf() at line 72, for a value outside the cache"},
    {"boxes", "Integer 127, made by new Integer at line 78\n    note: new always makes another"},
    {"boxes", "note: Double.valueOf(), which autoboxing calls, has no cache"},
    {"boxes", "shares one object for each value from 0 to 127"},
    {"boxes", "wide == small is false: boxes of different classes"},
    {"slips", "note: + binds more tightly than =="},
    {"slips", "  new String(part).intern() returns another object"},
    {"slips", "  (part + word).substring(0, 2).intern() returns another object"},
    {"boxLoop", "is false 999 more times, for the same reason; later times were not followed"},
    {"boxLoop", "is true 132 more times, for the same reason\n"},
};

START_TEST(puzzles_are_explained_in_the_terms_of_the_language)
{
    assert_contains(explain_puzzle(puzzles[_i].puzzle), puzzles[_i].words);
}
END_TEST

START_TEST(what_does_not_bear_on_the_result_gets_no_note)
{
    const char *text = explain_puzzle("unmoved");

    ck_assert_uint_eq(count_of(text, " == "), 5);
    ck_assert_uint_eq(count_of(text, "note:"), 0);
}
END_TEST

START_TEST(without_the_source_only_the_class_file_speaks)
{
    run_shell("cp testdata/explain/Puzzles*.class %s", scratch_path(""));
    const char *text = run_shell("for puzzle in operators unfolded; do "
                                 "cpool run --explain -cp %s Puzzles $puzzle; done",
                                 scratch_path(""))
                           .err;

    assert_contains(text, ":22  a != b is true");
    assert_contains(text, ":23  a != c is false");
    assert_contains(text, "because half is not a constant");
    assert_contains(text, "because loose is not final");
}
END_TEST

START_TEST(long_strings_are_cut_between_characters_unless_asked_for)
{
    const char *trace = scratch_path("trace");

    run_shell("cpool run --trace %s -cp testdata/explain Puzzles longText", trace);
    assert_contains(read_file(trace, NULL), "xx\",\"full_length\":1001,");
    run_shell("cpool run --trace %s --full-text -cp testdata/explain Puzzles longText", trace);
    ck_assert_uint_eq(count_of(read_file(trace, NULL), "full_length"), 0);
}
END_TEST

START_TEST(boxes_stay_out_of_the_trace)
{
    run_shell("cpool run --trace %s -cp testdata/explain Puzzles boxes", scratch_path("trace"));
    ck_assert_uint_eq(count_of(read_file(scratch_path("trace"), NULL), "\"compare\""), 0);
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
        long printed = number + 1;

        while (strstr(line_of(output, printed), "note:"))
            printed++;
        assert_contains(line, test_format(" is %s:", line_of(output, printed)));
        assert_contains(line_of(source, strtol(strchr(line, ':') + 1, NULL, 10)), "// decided");
    }
}
END_TEST

START_TEST(a_constant_comparison_is_shown_on_its_line_as_often_as_it_is_reached)
{
    const char *source = read_file("testdata/explain/Decided.java", NULL);
    const char *text = run_shell("cpool run --explain -cp testdata/explain Decided").err;

    for (long number = 1; number <= (long)count_of(source, "\n"); number++) {
        const char *comment = strstr(line_of(source, number), "// ");
        long times = comment ? strtol(comment + strlen("// "), NULL, 10) : 0;
        const char *label = test_format("Decided.java:%ld ", number);

        ck_assert_msg((long)count_of(text, label) == (times < 2 ? times : 2), "line %ld", number);
        if (times > 1)
            assert_contains(line_of(strstr(strstr(text, label) + 1, label), 1),
                            test_format(" %ld more", times - 1));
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
    tcase_add_test(tests, an_overwritten_string_is_shown_with_its_new_text);
    tcase_add_test(tests, the_name_of_the_main_thread_is_older_than_main);
    tcase_add_test(tests, a_repeated_reason_is_told_once);
    tcase_add_test(tests, only_constant_comparisons_are_laid_to_javac);
    tcase_add_loop_test(tests, puzzles_are_explained_in_the_terms_of_the_language, 0,
                        COUNT_OF(puzzles));
    tcase_add_test(tests, what_does_not_bear_on_the_result_gets_no_note);
    tcase_add_test(tests, without_the_source_only_the_class_file_speaks);
    tcase_add_test(tests, long_strings_are_cut_between_characters_unless_asked_for);
    tcase_add_test(tests, boxes_stay_out_of_the_trace);
    tcase_add_test(tests, a_constant_comparison_is_shown_on_its_line_as_often_as_it_is_reached);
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
