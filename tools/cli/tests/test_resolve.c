/* `cpool resolve`: its options, its output and its exit statuses. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"

#define EXAMPLE "testdata/link/example/"
#define CLASS_PATH EXAMPLE "api-1.2.jar:" EXAMPLE "api-2.0.jar"
#define SEND "lib/Api.send:(Ljava/lang/String;)V"
#define MAIN_LINE "NoSuchMethodError app/Main " SEND
#define RETRY_LINE "NoSuchMethodError app/Retry " SEND

/* The example has two live problems that app.Main reaches. */
static run_result resolve_example(const char *options)
{
    return run_shell("cpool resolve --jdk none -cp " CLASS_PATH " --entry app.Main %s " EXAMPLE
                     "app.jar",
                     options);
}

static const char *write_text(const char *name, const char *text)
{
    return scratch_file(name, text, strlen(text));
}

/* Adds a class that has a literal and calls `owner`.f(). */
static void add_caller(zip_writer *jar, const char *name, const char *owner)
{
    asm_class *c = asm_new(name, "java/lang/Object");

    asm_string(c, owner);
    asm_put(&asm_method(c, CPOOL_ACC_STATIC | CPOOL_ACC_PUBLIC, "f", "()V")->code, "12 1",
            CPOOL_OP_INVOKESTATIC, asm_method_ref(c, owner, "f", "()V"), CPOOL_OP_RETURN);
    zip_add(jar, test_format("%s.class", name), asm_finish(c));
}

START_TEST(json_gives_the_place_and_the_cause)
{
    run_result result = resolve_example("--json");

    ck_assert_int_eq(result.status, 1);
    assert_contains(result.out,
                    "{\"type\":\"problem\",\"error\":\"NoSuchMethodError\",\"class\":\"app/Retry\","
                    "\"target\":\"" SEND "\",\"status\":\"live\","
                    "\"uses\":[{\"method\":\"run:()V\",\"line\":7}],"
                    "\"source\":\"" EXAMPLE "app.jar!/app/Retry.class\","
                    "\"message\":\"'void lib.Api.send(java.lang.String)'\",\"culprit\":\"lib/Api\","
                    "\"supplier\":\"" EXAMPLE "api-1.2.jar\","
                    "\"nearest\":\"lib/Api.send:(Ljava/lang/String;I)V\","
                    "\"shadowed\":\"" EXAMPLE "api-2.0.jar\",\"path\":[");
    assert_contains(result.out, "\"problems\":5,\"live\":2,\"guarded\":1,\"unreachable\":2,");
}
END_TEST

START_TEST(a_shadowed_copy_is_named_only_if_it_would_work)
{
    zip_writer other = {0};

    add_caller(&other, "lib/Api", "lib/Api");
    run_result result =
        run_shell("cpool resolve --jdk none -cp " EXAMPLE "api-1.2.jar:%s " EXAMPLE "app.jar",
                  zip_save(&other, "other.jar"));
    assert_contains(result.out, "which has send(String, int)");
    ck_assert_ptr_null(strstr(result.out, "other.jar"));
}
END_TEST

START_TEST(one_missing_library_is_one_finding)
{
    zip_writer jar = {0};

    for (int i = 0; i < 300; i++)
        add_caller(&jar, test_format("app/C%d", i),
                   test_format("com/acme/db/part%d/T%d", i % 7, i % 50));
    run_result result = run_cpool("resolve", "--jdk", "none", zip_save(&jar, "app.jar"), NULL);
    assert_contains(result.out, "NoClassDefFoundError: 300 classes of package com.acme.db ");
    assert_contains(result.out, "and 294 more");
    ck_assert_ptr_null(strstr(result.out + 1, "NoClassDefFoundError"));
}
END_TEST

START_TEST(output_is_the_same_on_any_number_of_threads)
{
    zip_writer jar = {0};
    uint64_t seed = 3;

    for (int i = 0; i < 1500; i++)
        add_caller(&jar, test_format("p/C%d", i), test_format("p/C%u", random_below(&seed, 1700)));
    const char *path = zip_save(&jar, "app.jar");
    run_result one =
        run_cpool("resolve", "--jdk", "none", "--json", "--table", "-j", "1", path, NULL);
    run_result many =
        run_cpool("resolve", "--jdk", "none", "--json", "--table", "-j", "7", path, NULL);
    ck_assert_int_eq(one.status, 1);
    ck_assert(strcmp(one.out, many.out) == 0);
}
END_TEST

START_TEST(the_table_and_a_pool_show_one_shared_string)
{
    run_result result = resolve_example("--json --table --pool app.Retry");

    assert_contains(result.out, "{\"type\":\"interned\",\"id\":1,\"value\":\"hello\","
                                "\"classes\":[\"app/Main\",\"app/Retry\"]}");
    assert_contains(result.out,
                    "\"tag\":\"String\",\"value\":\"hello\",\"state\":\"resolved\",\"id\":1}");
    assert_contains(result.out, "\"state\":\"failed\",\"error\":\"NoSuchMethodError\"");
    assert_contains(result.out, "\"string_constants\":3,\"distinct_strings\":2,");
}
END_TEST

START_TEST(ignore_matches_the_class_or_the_target)
{
    static const char *const patterns[] = {"app.*", "lib/Api", "lib.Api.send", SEND};

    run_result result = resolve_example(test_format("--all --ignore '%s'", patterns[_i]));
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, "ignored: it matches --ignore");
    ck_assert_int_eq(resolve_example("--ignore app.Main").status, 1);
}
END_TEST

START_TEST(a_written_baseline_silences_its_problems)
{
    const char *path = scratch_path("known.txt");

    ck_assert_int_eq(resolve_example(test_format("--write-baseline %s", path)).status, 0);
    ck_assert_str_eq(read_file(path, NULL), "# cpool baseline 1\n" MAIN_LINE "\n" RETRY_LINE "\n");

    run_result result = resolve_example(test_format("--baseline %s", path));
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, "2 baseline");
    ck_assert_str_eq(result.err, "");
}
END_TEST

START_TEST(an_edited_baseline_reads_the_same)
{
    static const char *const texts[] = {
        "\xEF\xBB\xBF# cpool baseline 1\r\n\r\n" MAIN_LINE "  \r\n" RETRY_LINE "\t\r\n",
        RETRY_LINE " # until 2.0\n  # no header, no last newline\n" MAIN_LINE,
        "\tNoSuchMethodError \t app/Main\t" SEND "\r" RETRY_LINE "\r" RETRY_LINE "\r",
    };
    run_result result =
        resolve_example(test_format("--baseline %s", write_text("known", texts[_i])));

    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err, "");
}
END_TEST

START_TEST(a_stale_line_is_reported_and_dropped_but_comments_stay)
{
    const char *path = write_text("known", "# mine\n" RETRY_LINE " # why\nVerifyError a/B a/B\n");
    run_result result = resolve_example(test_format("--json --baseline %s", path));

    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "stale line");
    assert_contains(result.out, "{\"type\":\"stale\",\"line\":\"VerifyError a/B a/B\"}");
    resolve_example(test_format("--baseline %s --write-baseline %s", path, path));
    ck_assert_str_eq(read_file(path, NULL),
                     "# cpool baseline 1\n# mine\n" RETRY_LINE " # why\n" MAIN_LINE "\n");
}
END_TEST

START_TEST(the_lines_of_lint_are_kept_and_never_stale)
{
    const char *path = write_text("known", "unproven a/B f:()V\n");
    run_result result =
        resolve_example(test_format("--baseline %s --write-baseline %s", path, path));

    ck_assert_str_eq(result.err, "");
    ck_assert_str_eq(read_file(path, NULL),
                     "# cpool baseline 1\nunproven a/B f:()V\n" MAIN_LINE "\n" RETRY_LINE "\n");
}
END_TEST

START_TEST(odd_names_survive_a_baseline_and_a_terminal)
{
    zip_writer jar = {0};

    add_caller(&jar, "a b#c", "x\033[2J\n\\u0020");
    const char *app = zip_save(&jar, "app.jar");
    const char *known = scratch_path("known");
    run_result result = run_cpool("resolve", "--jdk", "none", "--all", "--table", "--pool", "*",
                                  "--write-baseline", known, app, NULL);
    ck_assert_ptr_null(strchr(result.out, '\033'));
    ck_assert_int_eq(run_cpool("resolve", "--jdk", "none", "--baseline", known, app, NULL).status,
                     0);
}
END_TEST

START_TEST(a_failed_write_leaves_the_old_baseline_whole)
{
    const char *path = write_text("gate/known", MAIN_LINE "\n");
    run_result result =
        run_shell("(trap '' XFSZ; ulimit -f 0; cpool resolve --jdk none --write-baseline "
                  "%s " EXAMPLE "app.jar 2>&1; echo status $?) | cat",
                  path);

    assert_contains(result.out, "known: File too large");
    assert_contains(result.out, "status 2");
    ck_assert_int_eq(resolve_example(test_format("--write-baseline %s absent.jar", path)).status,
                     2);
    ck_assert_str_eq(read_file(path, NULL), MAIN_LINE "\n");
    ck_assert_str_eq(run_shell("ls %s", scratch_path("gate")).out, "known\n");
}
END_TEST

START_TEST(a_signal_during_a_write_leaves_no_temporary_file)
{
    const char *path = write_text("gate/known", MAIN_LINE "\n");
    run_result result = run_shell(
        "(ulimit -c 0; ulimit -f 0; exec cpool resolve --jdk none --write-baseline %s " EXAMPLE
        "app.jar) 2>&1 | cat; ls %s",
        path, scratch_path("gate"));

    ck_assert_str_eq(result.out, "known\n");
    ck_assert_str_eq(read_file(path, NULL), MAIN_LINE "\n");
}
END_TEST

START_TEST(what_could_pass_for_all_clear_is_trouble)
{
    const char *const cases[][2] = {
        {"--entry app.Mian", "--entry app.Mian: no class matches"},
        {"--pool app.Gone", "--pool app.Gone: no class"},
        {"absent.jar", "absent.jar: "},
        {test_format("-cp %s", write_text("cut.jar", "PK\3\4")), "cut.jar: "},
        {write_text("Bad.class", "junk"), "Bad.class: "},
        {"--baseline absent.txt", "absent.txt: "},
        {test_format("--baseline %s", write_text("new", "# cpool baseline 2\n")), "newer cpool"},
        {test_format("--baseline %s", write_text("merge", "<<<<<<< HEAD\n")), "<<<<<<< HEAD"},
        {"--jdk testdata", "--jdk testdata: not a JDK"},
        {"--add-exports java.base", "MODULE/PACKAGE"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        run_result result = resolve_example(cases[i][0]);

        assert_contains(result.err, cases[i][1]);
        ck_assert_int_eq(result.status, 2);
    }
}
END_TEST

START_TEST(without_any_jdk_the_message_names_the_option)
{
    run_result result = run_shell(
        "cpool=$(command -v cpool); JAVA_HOME= PATH=/absent $cpool resolve " EXAMPLE "app.jar");

    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "--jdk none");
}
END_TEST

START_TEST(a_damaged_class_hides_no_other)
{
    zip_writer jar = {0};

    add_caller(&jar, "Damaged", "Damaged");
    jar.last->crc_error = 1;
    zip_add_text(&jar, "Junk.class", "junk");
    add_caller(&jar, "User", "Damaged");
    add_caller(&jar, "Sound", "Gone");

    run_result result = run_cpool("resolve", "--jdk", "none", zip_save(&jar, "app.jar"), NULL);
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "app.jar!/Damaged.class: ");
    assert_contains(result.err, "app.jar!/Junk.class: ");
    assert_contains(result.out, "NoClassDefFoundError: Gone");
    assert_contains(result.out, "2 files could not be read\n1 live problem\n");
}
END_TEST

START_TEST(a_folder_above_the_packages_is_explained)
{
    asm_save(asm_new("p/C", "java/lang/Object"), "target/classes");
    run_result result = run_cpool("resolve", "--jdk", "none", scratch_path("target"), NULL);

    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "classes/p/C.class: holds class p.C");
}
END_TEST

START_TEST(running_out_of_memory_is_a_clear_error)
{
    fail_cpool_allocations_in_turn("resolve", "-j", "1", "--jdk", "none", "--all", "--table",
                                   "--entry", "app.Main", "-cp", CLASS_PATH, EXAMPLE "app.jar",
                                   NULL);
}
END_TEST

Suite *resolve_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("resolve", &tests);

    tcase_add_test(tests, json_gives_the_place_and_the_cause);
    tcase_add_test(tests, a_shadowed_copy_is_named_only_if_it_would_work);
    tcase_add_test(tests, one_missing_library_is_one_finding);
    tcase_add_test(tests, output_is_the_same_on_any_number_of_threads);
    tcase_add_test(tests, the_table_and_a_pool_show_one_shared_string);
    tcase_add_loop_test(tests, ignore_matches_the_class_or_the_target, 0, 4);
    tcase_add_test(tests, a_written_baseline_silences_its_problems);
    tcase_add_loop_test(tests, an_edited_baseline_reads_the_same, 0, 3);
    tcase_add_test(tests, a_stale_line_is_reported_and_dropped_but_comments_stay);
    tcase_add_test(tests, the_lines_of_lint_are_kept_and_never_stale);
    tcase_add_test(tests, odd_names_survive_a_baseline_and_a_terminal);
    tcase_add_test(tests, a_signal_during_a_write_leaves_no_temporary_file);
    tcase_add_test(tests, a_failed_write_leaves_the_old_baseline_whole);
    tcase_add_test(tests, what_could_pass_for_all_clear_is_trouble);
    tcase_add_test(tests, without_any_jdk_the_message_names_the_option);
    tcase_add_test(tests, a_damaged_class_hides_no_other);
    tcase_add_test(tests, a_folder_above_the_packages_is_explained);
    tcase_add_test(tests, running_out_of_memory_is_a_clear_error);
    return suite;
}
