/* The `run` command: its options, the ways to name a program, and --java all. */
#include "classfile/base/releases.h"
#include "cli/tests/examples.h"
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"
#include "support/memory.h"

/* The arguments follow the options, in the same string. */
static run_result run_example(const char *options, const char *name, const char *rest)
{
    return run_shell("cpool run %s -cp %s Main %s", options, example_classes(name, 11), rest);
}

static void assert_prints(run_result run, const char *output)
{
    ck_assert_str_eq(run.err, "");
    ck_assert_str_eq(run.out, output);
    ck_assert_int_eq(run.status, 0);
}

static void assert_fails(run_result run, int status, const char *message)
{
    assert_contains(run.err, message);
    ck_assert_int_eq(run.status, status);
}

static void assert_no_line_shared(const char *lines, const char *others)
{
    assert_contains(lines, "\n");
    for (const char *end; (end = strchr(lines, '\n')) != NULL; lines = end + 1)
        ck_assert_ptr_null(strstr(others, test_format("%.*s", (int)(end - lines), lines)));
}

START_TEST(literals_are_interned_when_the_option_says)
{
    assert_prints(run_example("", "literal-timing", ""), "true\ntrue\n2\n");
    assert_prints(run_example("--literals method", "literal-timing", ""), "false\ntrue\n2\n");
    assert_prints(run_example("--literals class", "literal-timing", ""), "false\nfalse\n2\n");
    assert_prints(run_example("--intern-copies", "literal-timing", ""), "false\nfalse\n2\n");
    assert_prints(run_example("--interned qy --stress", "literal-timing", ""), "true\nfalse\n2\n");
}
END_TEST

START_TEST(six_and_seven_say_that_they_are_models)
{
    const char *classes = example_classes("literal-timing", 8);
    run_result six = run_shell("cpool run --java 1.6 -cp %s Main", classes);
    run_result seven = run_shell("cpool run --java 7 -cp %s Main", classes);

    ck_assert_str_eq(six.out, "false\nfalse\n2\n");
    assert_fails(six, 0, "Java 6 is a model");
    assert_fails(seven, 0, "Java 7 is a model");
    assert_prints(run_shell("cpool run --java 1.8 -cp %s Main", classes), seven.out);
}
END_TEST

/* Status 1 is what the release's own java gives. */
static const struct {
    const char *flags;
    int status;
    const char *message;
} java_flags[] = {
    {"-Xms4m -ea -XX:+UseG1GC -XX:-UseGCOverheadLimit", 0, ": -Xms4m -XX:+UseG1GC -XX:-UseGCO"},
    {"--java 17 -XX:MaxPermSize=8m", 1, "Java 17 would not start"},
    {"--java 8 --add-opens java.base/java.lang=ALL-UNNAMED", 1, "Java 8 would not start"},
    {"-Xms16m -Xmx8m", 1, "initial heap"},
    {"-Xmx8q", 1, "-Xmx8q"},
    {"-Xss1k", 1, "-Xss1k"},
    {"-XX:StringTableSize=10", 1, "would not start"},
    {"-XX:AutoBoxCacheMax=1000000", 3, "not modelled"},
    {"-Djava.lang.Integer.IntegerCache.high=1k", 3, "not modelled"},
    {"--java 6 -XX:MaxPermSize=8m", 3, "not modelled"},
    {"--module-path mods", 3, "not modelled"},
};

START_TEST(a_flag_that_is_not_followed_is_named)
{
    assert_fails(run_example(java_flags[_i].flags, "literal-timing", ""), java_flags[_i].status,
                 java_flags[_i].message);
}
END_TEST

/* As on each of the five JVMs. */
START_TEST(flags_enlarge_the_integer_cache)
{
    const char *property = "-Djava.lang.Integer.IntegerCache.high=300";
    const char *both = test_format("-XX:AutoBoxCacheMax=200 %s", property);

    assert_prints(run_example(property, "box-cache-limit", ""), "301 128 null\n");
    assert_prints(run_example(both, "box-cache-limit", ""), "201 128 null\n");
    assert_prints(run_example("-XX:AutoBoxCacheMax=5", "box-cache-limit", ""), "128 128 null\n");
    assert_contains(run_example(test_format("--explain %s", property), "box-cache-limit", "").err,
                    "from -128 to 300 only");
}
END_TEST

START_TEST(deduplication_hides_the_arrays_of_strings)
{
    const char *flags = "--add-opens java.base/java.lang=ALL-UNNAMED -XX:+UseStringDeduplication";

    assert_fails(run_example(flags, "reflect-value", ""), 3, "String.value under -XX:+UseStringD");
    assert_fails(run_example(flags, "literal-timing", ""), 0, "passed over");
}
END_TEST

START_TEST(table_statistics_follow_the_output)
{
    assert_contains(run_example("-XX:+PrintStringTableStatistics", "literal-timing", "").out,
                    "\n2\nStringTable statistics:\nNumber of entries");
}
END_TEST

START_TEST(two_million_interned_strings_pass_through_a_small_heap)
{
    run_result run = run_example("--heap 8M --stats", "intern-millions", "");

    ck_assert_str_eq(run.out, read_file(EXAMPLE_CASES "/intern-millions/expected.txt", NULL));
    assert_contains(run.err, "\ncollections ");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(the_default_release_is_the_oldest_that_loads_the_main_class)
{
    const char *old = example_classes("three-pools", 8);
    const char *new = example_classes("records", 25);

    assert_contains(run_cpool("run", "--stats", "-cp", old, "Main", NULL).err, "Java 8\n");
    assert_contains(run_cpool("run", "--stats", "-cp", new, "Main", NULL).err, "Java 17\n");
    assert_fails(run_cpool("run", "--java", "11", "-cp", new, "Main", NULL), 1, "for Java 17");
}
END_TEST

START_TEST(what_follows_the_program_is_its_own)
{
    assert_prints(run_example("", "launch-arguments", "--help -cp '' @x 'a b' --"),
                  "[--help, -cp, , @x, a b, --]\n");
}
END_TEST

START_TEST(what_is_unsupported_cannot_be_caught)
{
    run_result run = run_example("", "launch-arguments", "spawn");

    ck_assert_str_eq(run.out, "[spawn]\n");
    assert_fails(run, 3, "ProcessBuilder");
}
END_TEST

START_TEST(a_main_class_is_sought_as_java_seeks_it)
{
    const char *classes = example_classes("launch-arguments", 8);

    assert_prints(run_shell("cd %s && CLASSPATH= cpool run Main here", classes), "[here]\n");
    assert_prints(run_shell("CLASSPATH=%s cpool run Main", classes), "[]\n");
    assert_prints(run_shell("CLASSPATH=/ cpool run -classpath absent:%s Main", classes), "[]\n");
    assert_fails(run_cpool("run", "-cp", classes, "Other", NULL), 1, "Other");
}
END_TEST

START_TEST(a_class_file_runs_under_any_name_and_finds_its_neighbours)
{
    const char *classes = example_classes("literals-across-packages", 8);
    const char *expected = read_file(EXAMPLE_CASES "/literals-across-packages/expected.txt", NULL);

    assert_prints(run_shell("cpool run %s/Main.class", classes), expected);
    assert_prints(run_shell("cp -R %s %s", classes, scratch_path("a:b")), "");
    assert_prints(run_cpool("run", scratch_path("a:b/Main.class"), NULL), expected);
    assert_prints(run_shell("cd %s && mv Main.class 'A (1).class' && cpool run A*", classes),
                  expected);
}
END_TEST

START_TEST(a_file_that_cannot_be_read_is_named)
{
    assert_fails(run_cpool("run", "absent/X.class", NULL), 2, "cpool: absent/X.class: ");
    assert_fails(run_cpool("run", "absent/X.java", NULL), 2, "cpool: absent/X.java: ");
    assert_fails(run_cpool("run", "-jar", "absent.jar", NULL), 2, "cpool: absent.jar: ");
    assert_fails(run_cpool("run", scratch_file("X.class", "text", 4), NULL), 2, "X.class: ");
    assert_fails(run_cpool("run", "-jar", EXAMPLE_CLASSES, NULL), 1, "no Main-Class");
}
END_TEST

START_TEST(a_jar_names_its_main_class)
{
    static const char manifest[] = "Manifest-Version: 1.0\r\nMain-Class: Ma\r\n in \r\n\r\n";
    const char *classes = example_classes("launch-arguments", 8);

    scratch_file("launch-arguments/8/META-INF/MANIFEST.MF", manifest, strlen(manifest));
    assert_prints(run_cpool("run", "-jar", classes, "--stats", NULL), "[--stats]\n");

    run_result named = run_cpool("run", "-cp", "testdata/demo/demo.jar", "HelloWorld", NULL);
    assert_prints(run_cpool("run", "-jar", "testdata/demo/demo.jar", NULL), named.out);
    assert_prints(run_cpool("run", "testdata/demo/demo.jar", NULL), named.out);
}
END_TEST

/* A class whose main method loads the class `used`. */
static asm_class *user_of(const char *name, const char *used)
{
    asm_class *c = asm_new(name, "java/lang/Object");
    asm_member *main =
        asm_method(c, CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC, "main", "([Ljava/lang/String;)V");

    c->major = CPOOL_MAJOR_OF_RELEASE(8);
    asm_put(&main->code, "12 1", CPOOL_OP_LDC_W, asm_class_ref(c, used), CPOOL_OP_RETURN);
    return c;
}

/* java runs all of these. */
START_TEST(a_jar_brings_its_class_path)
{
    zip_writer app = {0};
    zip_writer library = {0};

    zip_add_text(&app, "META-INF/MANIFEST.MF",
                 "Main-Class: Main\nClass-Path: absent.jar lib/a%20b.jar\n");
    zip_add_text(&library, "META-INF/MANIFEST.MF", "Class-Path: ../app.jar classes/\n");
    zip_add(&library, "Main.class", asm_finish(user_of("Main", "Used")));
    zip_save(&library, "opt/lib/a b.jar");
    asm_save(user_of("Used", "Used"), "opt/lib/classes");

    assert_prints(run_cpool("run", "-jar", zip_save(&app, "opt/app.jar"), NULL), "");
    assert_prints(run_shell("cd %s && cpool run app.jar", scratch_path("opt")), "");
    assert_prints(
        run_shell("cd %s && ln -s opt/app.jar link && cpool run -jar link", scratch_path(".")), "");
}
END_TEST

/* Whether JDK 8 and JDK 11 have each. */
static const struct {
    const char *name;
    bool is_found[2];
} jdk_classes[] = {
    {"org/omg/CORBA/ORB", {true, false}},
    {"[Lorg/omg/CORBA/ORB;", {true, false}},
    {"com/oracle/net/Sdp", {true, false}},
    {"org/jcp/xml/dsig/internal/DigesterOutputStream", {true, true}},
    {"javax/naming/Context", {true, true}},
    {"org/junit/Test", {false, false}},
};

START_TEST(only_what_the_release_has_is_unsupported)
{
    asm_save(user_of("Main", jdk_classes[_i].name), "classes");
    for (size_t i = 0; i < 2; i++) {
        run_result run =
            run_shell("cpool run --java %d -cp %s Main", releases[i], scratch_path("classes"));

        if (jdk_classes[_i].is_found[i])
            ck_assert_int_eq(run.status, 3);
        else
            assert_fails(run, 1, "java.lang.NoClassDefFoundError");
    }
}
END_TEST

START_TEST(a_program_may_bring_javax_classes)
{
    asm_save(user_of("javax/inject/Main", "javax/annotation/Nonnull"), "classes");
    asm_save(user_of("javax/annotation/Nonnull", "Unused"), "classes");
    assert_prints(run_shell("cpool run -cp %s javax.inject.Main", scratch_path("classes")), "");
}
END_TEST

START_TEST(the_scripts_know_the_same_releases)
{
    assert_prints(run_shell("tools/dev/conformance/jdk --list | paste -sd'|' -"),
                  test_format("%s\n", RELEASE_CHOICES));
}
END_TEST

START_TEST(bad_usage_is_refused)
{
    static const char *const sizes[] = {"''", "0", "-8m", "8mb", "m", "1.5g", "99999999999999g"};

    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        assert_fails(run_shell("cpool run --heap %s Main", sizes[i]), 2, "--heap takes a size");
    assert_fails(run_cpool("run", NULL), 2, "name a program");
    assert_fails(run_cpool("run", "--java", "9", "Main", NULL), 2, "--java");
    assert_fails(run_cpool("run", "--java", "all", "--explain", "Main", NULL), 2, "one run");
}
END_TEST

START_TEST(all_releases_stand_side_by_side)
{
    run_result run =
        run_example("--java all", "scanner-tokens", "<" EXAMPLE_CASES "/scanner-tokens/stdin.txt");

    assert_contains(run.out, "line  Java 11 ");
    assert_contains(run.out, "  Java 17, 21, 25\n");
    assert_contains(run.out, ": false  ");
    assert_contains(run.out, ": true\n");
    assert_contains(run.out, " other lines are the same.\n"
                             "Java 8 cannot load it: it is compiled for a later release\n");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(all_releases_need_no_end_of_input)
{
    const char *classes = example_classes("launch-arguments", 8);
    const char *table = "line  Java 8, 11, 17, 21, 25\n1     [\\u001b]\n\nNo line differs.\n";
    const char *command = test_format("cpool run --java all -cp %s Main \033", classes);

    assert_prints(run_shell("yes 2>&- | %s", command), table);
    assert_prints(run_shell("cd %s && mkfifo silent && %s 0<>silent", classes, command), table);
}
END_TEST

START_TEST(random_numbers_repeat_only_with_a_seed)
{
    const char *first = run_example("", "random-unseeded", "show").out;
    const char *second = run_example("", "random-unseeded", "show").out;
    const char *seeded = run_example("--seed 7", "random-unseeded", "show").out;

    assert_no_line_shared(first, second);
    assert_no_line_shared(seeded, run_example("--seed 8", "random-unseeded", "show").out);
    assert_prints(run_example("--seed 7 --stress", "random-unseeded", "show"), seeded);
    assert_fails(run_example("--seed x", "random-unseeded", ""), 2, "--seed takes a number");
}
END_TEST

START_TEST(all_releases_share_one_seed)
{
    const char *classes = example_classes("random-unseeded", 8);
    run_result run = run_shell("cpool run --java all -cp %s Main show", classes);

    assert_contains(run.out, "No line differs.");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(all_releases_pass_the_status_on)
{
    run_result unsupported = run_example("--java all", "launch-arguments", "spawn");

    assert_contains(unsupported.out, "end   status 3: ");
    ck_assert_int_eq(unsupported.status, 3);
    ck_assert_int_eq(run_example("--java all", "uncaught-exception", "").status, 1);
    ck_assert_int_eq(run_cpool("run", "--java", "all", "Absent", NULL).status, 1);
}
END_TEST

Suite *run_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("run", &tests);

    tcase_add_test(tests, literals_are_interned_when_the_option_says);
    tcase_add_test(tests, six_and_seven_say_that_they_are_models);
    tcase_add_loop_test(tests, a_flag_that_is_not_followed_is_named, 0, COUNT_OF(java_flags));
    tcase_add_test(tests, flags_enlarge_the_integer_cache);
    tcase_add_test(tests, table_statistics_follow_the_output);
    tcase_add_test(tests, deduplication_hides_the_arrays_of_strings);
    tcase_add_test(tests, two_million_interned_strings_pass_through_a_small_heap);
    tcase_add_test(tests, the_default_release_is_the_oldest_that_loads_the_main_class);
    tcase_add_test(tests, what_follows_the_program_is_its_own);
    tcase_add_test(tests, what_is_unsupported_cannot_be_caught);
    tcase_add_test(tests, a_main_class_is_sought_as_java_seeks_it);
    tcase_add_test(tests, a_class_file_runs_under_any_name_and_finds_its_neighbours);
    tcase_add_test(tests, a_file_that_cannot_be_read_is_named);
    tcase_add_test(tests, a_jar_names_its_main_class);
    tcase_add_test(tests, a_jar_brings_its_class_path);
    tcase_add_loop_test(tests, only_what_the_release_has_is_unsupported, 0, COUNT_OF(jdk_classes));
    tcase_add_test(tests, a_program_may_bring_javax_classes);
    tcase_add_test(tests, the_scripts_know_the_same_releases);
    tcase_add_test(tests, bad_usage_is_refused);
    tcase_add_test(tests, all_releases_stand_side_by_side);
    tcase_add_test(tests, all_releases_need_no_end_of_input);
    tcase_add_test(tests, random_numbers_repeat_only_with_a_seed);
    tcase_add_test(tests, all_releases_share_one_seed);
    tcase_add_test(tests, all_releases_pass_the_status_on);
    return suite;
}
