/* Faults around the process: pipes among the jars, files that shrink, streams that are closed. */
#include "dev/testkit/testkit.h"
#include "support/memory.h"

#define DEMO "testdata/demo/demo.jar"

static const char *const with_a_pipe[] = {
    "resolve --jdk none lib",
    "resolve --jdk none -cp 'lib/*' lib/demo.jar",
    "refs -cp 'lib/*' -e Greeter.greet lib/demo.jar",
};

START_TEST(a_pipe_in_a_folder_is_named_and_not_waited_for)
{
    const char *lib = scratch_path("lib");
    run_result run =
        run_shell("mkdir %s && cp " DEMO " %s && cd %s/.. && mkfifo lib/a.jar && cpool %s", lib,
                  lib, lib, with_a_pipe[_i]);

    assert_contains(run.err, "lib/a.jar: not a regular file");
    ck_assert_int_eq(run.status, 2);
    ck_assert_str_eq(run_shell("cpool run -cp '%s/*' HelloWorld", lib).out, "true\nfalse\ntrue\n");
}
END_TEST

/* The output fills the pipe, so cpool is in the middle of the jar when its first line arrives. */
START_TEST(a_jar_that_shrinks_is_named_and_later_inputs_are_read)
{
    const char *jar = scratch_path("large.jar");
    run_result run = run_shell("cp tools/javalib/javalib.jar %s; "
                               "{ cpool dump -j %d %s " DEMO "; echo status $? >&2; } | "
                               "{ read -r line; : > %s; cat; }",
                               jar, 1 + _i, jar, jar);

    assert_contains(run.err, "large.jar: the file shrank while it was read");
    assert_contains(run.err, "the result is incomplete\nstatus 2");
    assert_contains(run.out, "demo.jar!/Greeter.class");
}
END_TEST

START_TEST(no_file_takes_the_place_of_a_closed_stream)
{
    const char *command = test_format("cpool run --explain --trace %s", scratch_path("trace"));

    ck_assert_int_eq(run_shell("%s -jar " DEMO, command).status, 0);
    const char *whole = read_file(scratch_path("trace"), NULL);
    ck_assert_int_eq(run_shell("%s -jar " DEMO " %d>&-", command, 1 + _i).status, 2);

    const char *written = read_file(scratch_path("trace"), NULL);
    ck_assert(written[0] != '\0' && strncmp(written, whole, strlen(written)) == 0);
}
END_TEST

START_TEST(a_report_that_cannot_be_written_is_trouble)
{
    ck_assert_int_eq(run_shell("cpool run --explain -jar " DEMO " 2> /dev/full").status, 2);
    ck_assert_int_eq(run_shell("cpool run --stats -jar " DEMO " 2> /dev/full").status, 2);
    ck_assert_int_eq(run_shell("cpool run -jar " DEMO " 2> /dev/full").status, 0);
}
END_TEST

Suite *process_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("process", &tests);

    tcase_add_loop_test(tests, a_pipe_in_a_folder_is_named_and_not_waited_for, 0,
                        COUNT_OF(with_a_pipe));
    tcase_add_loop_test(tests, a_jar_that_shrinks_is_named_and_later_inputs_are_read, 0, 2);
    tcase_add_loop_test(tests, no_file_takes_the_place_of_a_closed_stream, 0, 2);
    tcase_add_test(tests, a_report_that_cannot_be_written_is_trouble);
    return suite;
}
