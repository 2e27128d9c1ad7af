/* The habits that every command shares. */
#include "cli/options.h"
#include "dev/testkit/testkit.h"
#include "support/memory.h"

#define DEMO "testdata/demo/demo.jar"

START_TEST(help_shows_every_option_and_an_example)
{
    const command *subject = commands[_i];
    run_result result = run_cpool(subject->name, "--help", NULL);
    const option_spec *spec;

    ck_assert_int_eq(result.status, STATUS_OK);
    for (size_t i = 0; (spec = option_at(subject, i)) != NULL; i++)
        assert_contains(result.out, spec->name);
    assert_contains(result.out, subject->examples[0].command_line);
    ck_assert_str_eq(run_cpool("help", subject->name, NULL).out, result.out);
    assert_contains(run_cpool("--help", NULL).out, subject->summary);
}
END_TEST

START_TEST(the_manual_names_every_option)
{
    const char *manual = run_shell("cat docs/*.md").out;
    const option_spec *spec;

    for (size_t i = 0; (spec = option_at(commands[_i], i)) != NULL; i++)
        ck_assert_msg(strstr(manual, test_format("`%s", spec->name)), "%s", spec->name);
}
END_TEST

START_TEST(the_version_names_the_inflate_library)
{
#ifdef CPOOL_LIBDEFLATE
    assert_contains(run_cpool("--version", NULL).out,
                    "cpool " CPOOL_VERSION " (inflate: libdeflate ");
#else
    assert_contains(run_cpool("--version", NULL).out, "cpool " CPOOL_VERSION " (inflate: zlib ");
#endif
}
END_TEST

static const struct {
    const char *words;
    const char *complaint;
} mistakes[] = {
    {"", "usage: cpool COMMAND"},
    {"dmup x", "did you mean 'dump'?"},
    {"reslove x", "did you mean 'resolve'?"},
    {"frobnicate", "'cpool --help' lists the commands"},
    {"dump --jsno x", "did you mean --json?"},
    {"resolve --basline=b x", "did you mean --baseline?"},
    {"run --explian X", "did you mean --explain?"},
    {"dump --js x", "unknown option --js"},
    {"dump -cla C x", "unknown option -cla; did you mean --class?"},
    {"strings --forb x", "unknown option --forb; did you mean --forbid?"},
    {"strings --l x", "unknown option --l; did you mean -l?"},
    {"strings -lY x", "unknown option -lY"},
    {"resolve --write-b f x", "did you mean --write-baseline?"},
    {"run --expl X", "did you mean --explain?"},
    {"dump --json=yes x", "--json takes no value"},
    {"dump x --class", "--class needs a value"},
    {"dump", "no input"},
    {"dump -j many x", "-j takes a number"},
    {"run --literals never X", "one of ldc|method|class"},
    {"dump \"--$(printf '\\033')c\" x", "unknown option --\\u001bc"},
    {"dump @absent.txt", "absent.txt: No such file"},
    {"dump @testdata", "testdata: Is a directory"},
    {"dump @" DEMO, "not text"},
};

START_TEST(a_mistake_is_named_with_status_2)
{
    run_result result = run_shell("cpool %s", mistakes[_i].words);

    assert_contains(result.err, mistakes[_i].complaint);
    ck_assert_int_eq(result.status, STATUS_TROUBLE);
    ck_assert_str_eq(result.out, "");
}
END_TEST

START_TEST(letters_bundle_and_hold_their_value)
{
    static const char *const spellings[] = {"-lFi -e ABC", "-lFie ABC", "-j1 -lFieABC"};

    ck_assert_str_eq(run_shell("cpool strings %s " DEMO, spellings[_i]).out,
                     DEMO "!/HelloWorld.class\n" DEMO "!/Greeter.class\n");
}
END_TEST

START_TEST(two_dashes_let_any_file_name_through)
{
    run_result result =
        run_shell("cp " DEMO " %s; cp " DEMO " %s; cd %s; cpool strings -l -- --json @a",
                  scratch_path("--json"), scratch_path("@a"), scratch_path(""));

    assert_contains(result.out, "--json!/Greeter.class");
    assert_contains(result.out, "@a!/Greeter.class");
}
END_TEST

START_TEST(a_list_file_reads_the_same_however_it_was_saved)
{
    static const char *const lists[] = {
        DEMO "\n" DEMO,
        "\xEF\xBB\xBF" DEMO "\r\n\r\n  " DEMO " \t\r\n",
        DEMO "\r" DEMO "\r",
    };
    const char *list = scratch_file("list", lists[_i], strlen(lists[_i]));
    const char *expected = run_cpool("strings", DEMO, DEMO, NULL).out;

    assert_contains(expected, "\"abc\"");
    ck_assert_str_eq(run_shell("cpool strings @%s", list).out, expected);
    ck_assert_str_eq(run_shell("cpool strings @- <%s", list).out, expected);
    ck_assert_str_eq(run_shell("iconv -f UTF-8 -t UTF-16 %s | cpool strings @-", list).out,
                     expected);
}
END_TEST

static const char *const printing[] = {
    "--help",
    "dump " DEMO,
    "check --json " DEMO,
    "strings " DEMO,
    "refs -e java.lang.String.intern --jdk none " DEMO,
    "resolve --jdk none " DEMO,
    "run -jar " DEMO,
};

START_TEST(a_full_disk_is_an_error)
{
    run_result result = run_shell("cpool %s >/dev/full", printing[_i]);

    assert_contains(result.err, "No space left on device");
    ck_assert_int_eq(result.status, STATUS_TROUBLE);
}
END_TEST

START_TEST(colour_is_for_terminals_only)
{
    run_result result = run_shell("TERM=xterm cpool %s", printing[_i]);

    ck_assert_uint_gt(result.out_size, 0);
    ck_assert(strchr(result.out, '\033') == NULL && strchr(result.err, '\033') == NULL);
}
END_TEST

Suite *command_line_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("command_line", &tests);

    tcase_add_loop_test(tests, help_shows_every_option_and_an_example, 0, COMMAND_COUNT);
    tcase_add_loop_test(tests, the_manual_names_every_option, 0, COMMAND_COUNT);
    tcase_add_test(tests, the_version_names_the_inflate_library);
    tcase_add_loop_test(tests, a_mistake_is_named_with_status_2, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, letters_bundle_and_hold_their_value, 0, 3);
    tcase_add_test(tests, two_dashes_let_any_file_name_through);
    tcase_add_loop_test(tests, a_list_file_reads_the_same_however_it_was_saved, 0, 3);
    tcase_add_loop_test(tests, a_full_disk_is_an_error, 0, COUNT_OF(printing));
    tcase_add_loop_test(tests, colour_is_for_terminals_only, 0, COUNT_OF(printing));
    return suite;
}
