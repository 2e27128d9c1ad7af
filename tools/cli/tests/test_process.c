/* Faults around the process: pipes among the jars, files that shrink, closed streams, signals. */
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"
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

/* Three times what two threads read ahead of their output. */
static const char *large_jar(void)
{
    size_t size;
    const char *content = read_file("testdata/explain/Puzzles.class", &size);
    zip_writer zip = {0};

    for (size_t total = 0; total < 8 << 20; total += size)
        zip_add(&zip, test_format("%zu.class", total), cpool_bytes_at(content, size))->stored =
            true;
    return zip_save(&zip, "large.jar");
}

/* The output fills the pipe, so cpool is in the middle of the jar when its first line arrives. */
START_TEST(a_jar_that_shrinks_is_named_and_later_inputs_are_read)
{
    const char *jar = large_jar();
    run_result run = run_shell("{ cpool dump -j %d %s " DEMO "; echo status $? >&2; } | "
                               "{ read -r line; : > %s; cat; }",
                               1 + _i, jar, jar);

    /* Whichever thread notices first names the jar, or a class in it. */
    assert_contains(run.err, jar);
    assert_contains(run.err, ": the file shrank while it was read");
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

/* Runs Endless, and after its first line `then`, which finds its process in $pid. Gives the status.
 */
static const char *stop_endless(const char *way, const char *then)
{
    return run_shell(
               "classes=$PWD/testdata/explain; cd %s; mkfifo input; echo earlier | tee trace > page; "
               "{ sh -c 'echo $$ > pid; exec env --default-signal \"$@\"' sh cpool run --trace trace "
               "--html page -cp $classes Endless %s <> input; echo $? > status; } | "
               "{ read -r line; read -r pid < pid; %s; }; cat status",
               scratch_path(""), way, then)
        .out;
}

static const char *const stops[][3] = {
    {"spin", "kill -INT $pid; cat", "130\n"},
    {"sleep", "kill -TERM $pid; cat", "143\n"},
    {"read", "kill -INT $pid; cat", "130\n"},
    {"print", "exit", "141\n"},
};

START_TEST(a_run_that_is_stopped_finishes_its_trace_and_page)
{
    ck_assert_str_eq(stop_endless(stops[_i][0], stops[_i][1]), stops[_i][2]);
    ck_assert_str_eq(run_shell("jq -r .type %s | grep -c compare", scratch_path("trace")).out,
                     "1\n");

    const char *page = read_file(scratch_path("page"), NULL);
    ck_assert(strncmp(page, "<!", 2) == 0 && strstr(page, "</html>"));
    ck_assert(strstr(page, test_format("\"status\":%.3s", stops[_i][2])) ||
              strstr(page, "{\"type\":\"cut\""));
}
END_TEST

START_TEST(a_run_that_is_killed_spares_the_earlier_page)
{
    ck_assert_str_eq(stop_endless("sleep", "kill -KILL $pid; cat"), "137\n");
    ck_assert_str_eq(read_file(scratch_path("page"), NULL), "earlier\n");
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
    tcase_add_loop_test(tests, a_run_that_is_stopped_finishes_its_trace_and_page, 0,
                        COUNT_OF(stops));
    tcase_add_test(tests, a_run_that_is_killed_spares_the_earlier_page);
    return suite;
}
