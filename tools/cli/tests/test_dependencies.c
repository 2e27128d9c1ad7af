/* `cpool resolve` with --why, --duplicates, and a jar after --ignore. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"

#include <sys/stat.h>

#define PROGRAM "-cp 'lib/*' app.jar"
#define IN_ORDER "-cp lib/a-1.jar:lib/b.jar app.jar"

/* A class whose f() calls `callee`.f(). */
static cpool_bytes caller(const char *name, const char *callee)
{
    asm_class *c = asm_new(name, "java/lang/Object");

    asm_put(&asm_method(c, CPOOL_ACC_STATIC | CPOOL_ACC_PUBLIC, "f", "()V")->code, "12 1",
            CPOOL_OP_INVOKESTATIC, asm_method_ref(c, callee, "f", "()V"), CPOOL_OP_RETURN);
    return asm_finish(c);
}

static void add_caller(zip_writer *jar, const char *name, const char *callee)
{
    zip_add(jar, test_format("%s.class", name), caller(name, callee));
}

static void add_library(zip_writer *outer, zip_writer *jar, const char *top, const char *name)
{
    zip_add_text(jar, "module-info.class", name);
    zip_add_text(jar, "META-INF/versions/9/module-info.class", name);
    zip_save(jar, test_format("lib/%s", name));
    zip_add(outer, test_format("%s/lib/%s", top, name), zip_finish(jar))->stored = true;
}

/* app.Main calls a.A, then b.B$In, then the absent gone.G. All of it is in `packed` too. */
static void write_program(const char *packed, const char *top)
{
    zip_writer app = {0}, a = {0}, b = {0}, c = {0}, outer = {0};

    add_caller(&app, "app/Main", "a/A");
    zip_save(&app, "app.jar");
    zip_add(&outer, test_format("%s/classes/app/Main.class", top), caller("app/Main", "a/A"));
    add_caller(&a, "a/A", "b/B$In");
    add_caller(&a, "a/Idle", "a/A");
    add_caller(&b, "b/B$In", "gone/G");
    add_caller(&c, "a/A", "b/B$On"); /* as long as the other copy */
    add_caller(&c, "a/Idle", "a/A");
    add_library(&outer, &a, top, "a-1.jar");
    add_library(&outer, &b, top, "b.jar");
    add_library(&outer, &c, top, "c.jar");
    zip_save(&outer, packed);
}

static void write_war(void)
{
    write_program("app.war", "WEB-INF");
}

static void write_jdk_8(void)
{
    asm_class *object = asm_new("java/lang/Object", NULL);
    zip_writer runtime = {0};

    object->major = 52;
    zip_add(&runtime, "java/lang/Object.class", asm_finish(object));
    add_caller(&runtime, "a/A", "a/A");
    zip_save(&runtime, "jdk/jre/lib/rt.jar");
    ck_assert_int_eq(chmod(scratch_file("jdk/jre/bin/java", "", 0), S_IRWXU), 0);
}

static run_result resolve(const char *arguments)
{
    return run_shell("cd '%s' && cpool resolve --jdk none %s", scratch_path(""), arguments);
}

START_TEST(why_takes_any_spelling)
{
    static const char *const names[] = {"b.B$In", "b/B$In",      "b.B.In", "b/B$In.class",
                                        "b.jar",  "./lib/b.jar", "b*.jar"};
    run_result result = resolve(test_format("--why '%s' " PROGRAM, names[_i]));

    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, "lib/b.jar is needed:\n    from app.Main.f\n      -> a.A.f\n"
                                "      -> class b.B$In\n");
}
END_TEST

START_TEST(why_tells_the_unreached_the_absent_and_the_unknown_apart)
{
    run_result result = resolve("--why a.Idle --why c.jar --why app.Main --why gone.G " PROGRAM);

    ck_assert_int_eq(result.status, 1);
    assert_contains(result.out, "a.Idle in lib/a-1.jar: nothing reaches it\n"
                                "lib/c.jar: nothing reaches it\n"
                                "app.Main in app.jar is needed: the program starts there\n"
                                "gone.G (absent) is needed:\n");
    result = resolve("--why a.Typo --why -1.jar --why '' " PROGRAM);
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    assert_contains(result.err, "--why a.Typo: the class path has no such class or jar");
}
END_TEST

START_TEST(nested_jars_are_explained)
{
    write_program("boot.jar", "BOOT-INF");
    assert_contains(
        resolve("--json --why b.jar boot.jar").out,
        "\"reached\":true,\"class\":\"b/B$In\","
        "\"jar\":\"boot.jar!/BOOT-INF/lib/b.jar\",\"path\":["
        "{\"class\":\"app/Main\",\"method\":\"f:()V\",\"line\":null},{\"class\":\"a/A\"");
    ck_assert_str_eq(resolve("--why app.war app.war").out,
                     "app.war is needed: the program starts there\n");
    assert_contains(resolve("--json --duplicates boot.jar").out, "\"order\":\"fixed\"");
    assert_contains(resolve("--json --duplicates app.war").out, "\"order\":\"container\"");
}
END_TEST

START_TEST(duplicates_name_the_winner_and_what_differs)
{
    ck_assert_str_eq(resolve("--duplicates -cp lib/c.jar:'lib/*' app.jar").out,
                     "lib/c.jar wins over lib/a-1.jar: 2 shared classes, 1 differs\n    a.A\n\n"
                     "1 pair of jars shares 2 classes; 1 differs\n");
    assert_contains(resolve("--duplicates --json " PROGRAM).out,
                    "\"winner\":\"lib/a-1.jar\",\"loser\":\"lib/c.jar\",\"shared\":2,"
                    "\"differing\":1,\"order\":\"file system\",\"differing_classes\":[\"a/A\"]}");
}
END_TEST

START_TEST(a_manifest_does_not_fix_the_order_of_a_wildcard)
{
    zip_writer jar = {0};

    zip_add_text(&jar, "META-INF/MANIFEST.MF", "Class-Path: c.jar\n");
    zip_save(&jar, "lib/0.jar");
    assert_contains(resolve("--duplicates " PROGRAM).out,
                    "lib/c.jar wins over lib/a-1.jar: 2 shared classes, 1 differs\n    or the");
}
END_TEST

START_TEST(directories_and_wars_count_once)
{
    cpool_bytes bytes = caller("b/B$In", "gone/G");

    scratch_file("one/b/B$In.class", bytes.data, bytes.size);
    scratch_file("two/b/B$In.class", bytes.data, bytes.size);
    ck_assert_str_eq(resolve("--duplicates -cp one:lib/b.jar:two app.jar").out,
                     "one wins over lib/b.jar: 1 shared class, identical\n\n"
                     "one wins over two: 1 shared class, identical\n\n"
                     "2 pairs of jars share 2 classes; 0 differ\n");
    write_program("other.war", "WEB-INF");
    assert_contains(resolve("--duplicates -cp app.jar app.war other.war").out,
                    "other.war!/WEB-INF/classes wins over app.jar: 1 shared class, identical\n\n"
                    "4 pairs of jars share 6 classes; 2 differ\n");
}
END_TEST

START_TEST(the_jdk_of_a_launch_wins_over_any_jar)
{
    const char *line = test_format("--launch %s -cp '%s' app.Main",
                                   scratch_path("jdk/jre/bin/java"), scratch_path("lib/*"));

    write_jdk_8();
    assert_contains(run_shell("cpool resolve --json --duplicates %s", line).out,
                    "\"winner\":\"JDK 8\"");
    run_result result = run_shell("cpool resolve --why a.A %s", line);
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "paths into the JDK are not kept");
    assert_contains(result.err, "java would not start");
}
END_TEST

START_TEST(a_copy_that_cannot_be_read_is_trouble)
{
    zip_writer jar = {0};

    zip_add(&jar, "app/Main.class", caller("app/Main", "a/A"))->crc_error = 1;
    zip_save(&jar, "bad.jar");
    run_result result = resolve("--duplicates -cp bad.jar app.jar");
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "bad.jar!/app/Main.class: ");
}
END_TEST

START_TEST(ignore_takes_the_jar_that_refers_or_supplies)
{
    const char *example = "cpool resolve --jdk none -cp testdata/link/example/api-1.2.jar "
                          "testdata/link/example/app.jar --entry app.Main --ignore";

    ck_assert_int_eq(resolve("--ignore b.jar " IN_ORDER).status, 0);
    ck_assert_int_eq(resolve("--ignore 'WEB-INF/lib/b*.jar' app.war").status, 0);
    ck_assert_int_eq(run_shell("%s 'api-*.jar'", example).status, 0);
    ck_assert_int_eq(
        resolve("--ignore a-1.jar --ignore 'l*.jar' --ignore 'lib.*' " IN_ORDER).status, 1);
}
END_TEST

/* As the first release wrote it for the example. */
START_TEST(a_baseline_of_format_1_still_matches)
{
    const char *text = "# cpool baseline 1\n"
                       "NoClassDefFoundError app/Report org/metrics/Counter\n"
                       "NoClassDefFoundError app/Report org/metrics/Timer\n"
                       "NoSuchMethodError app/Main lib/Api.send:(Ljava/lang/String;)V\n"
                       "NoSuchMethodError app/Retry lib/Api.send:(Ljava/lang/String;)V\n";
    run_result result = run_shell("cpool resolve --jdk none --baseline %s -cp "
                                  "testdata/link/example/api-1.2.jar testdata/link/example/app.jar",
                                  scratch_file("known.txt", text, strlen(text)));

    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, "4 baseline");
    ck_assert_str_eq(result.err, "");
}
END_TEST

START_TEST(a_baseline_may_name_the_error_that_a_call_site_wraps)
{
    asm_class *c = asm_new("app/Site", "java/lang/Object");
    uint16_t handle =
        asm_method_handle(c, CPOOL_REF_INVOKE_STATIC, asm_method_ref(c, "gone/G", "f", "()V"));
    uint16_t site =
        asm_dynamic(c, CPOOL_TAG_INVOKE_DYNAMIC, asm_bootstrap(c, handle, 0), "f", "()V");
    const char *text = "# cpool baseline 1\nNoClassDefFoundError app/Site gone/G # known\n";
    const char *path = scratch_file("known.txt", text, strlen(text));

    write_jdk_8();
    c->major = 52;
    asm_put(&asm_method(c, CPOOL_ACC_STATIC, "f", "()V")->code, "122 1", CPOOL_OP_INVOKEDYNAMIC,
            site, 0, CPOOL_OP_RETURN);
    asm_save(c, "site");
    assert_contains(resolve("--jdk jdk site").out, "BootstrapMethodError");
    ck_assert_int_eq(resolve("--jdk jdk --baseline known.txt site").status, 0);
    ck_assert_int_eq(resolve("--jdk jdk --write-baseline known.txt site").status, 0);
    ck_assert_str_eq(read_file(path, NULL), text);
}
END_TEST

START_TEST(stale_lines_do_not_flood_the_screen)
{
    run_shell("seq -f 'VerifyError a/B a/C%%g' 500 > '%s'", scratch_path("known.txt"));
    run_result result = resolve("--json --baseline known.txt app.jar");

    assert_contains(result.err, "500 lines are stale in all");
    ck_assert_ptr_null(strstr(result.err, "a/C11"));
    assert_contains(result.out, "a/C500");
}
END_TEST

START_TEST(why_and_duplicates_go_with_few_options)
{
    ck_assert_int_eq(resolve("--why b.jar --write-baseline known.txt " PROGRAM).status, 2);
    assert_contains(resolve("--duplicates --sarif " PROGRAM).err, "does not go with --sarif");
}
END_TEST

START_TEST(running_out_of_memory_is_a_clear_error)
{
    static const char *const options[] = {"--duplicates", "--why=b.jar", "--sarif"};

    fail_cpool_allocations_in_turn("resolve", "-j", "1", "--jdk", "none", options[_i],
                                   scratch_path("app.war"), NULL);
}
END_TEST

Suite *dependencies_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("dependencies", &tests);

    tcase_add_checked_fixture(tests, write_war, NULL);
    tcase_add_loop_test(tests, why_takes_any_spelling, 0, 7);
    tcase_add_test(tests, why_tells_the_unreached_the_absent_and_the_unknown_apart);
    tcase_add_test(tests, nested_jars_are_explained);
    tcase_add_test(tests, duplicates_name_the_winner_and_what_differs);
    tcase_add_test(tests, a_manifest_does_not_fix_the_order_of_a_wildcard);
    tcase_add_test(tests, directories_and_wars_count_once);
    tcase_add_test(tests, the_jdk_of_a_launch_wins_over_any_jar);
    tcase_add_test(tests, a_copy_that_cannot_be_read_is_trouble);
    tcase_add_test(tests, ignore_takes_the_jar_that_refers_or_supplies);
    tcase_add_test(tests, a_baseline_of_format_1_still_matches);
    tcase_add_test(tests, a_baseline_may_name_the_error_that_a_call_site_wraps);
    tcase_add_test(tests, stale_lines_do_not_flood_the_screen);
    tcase_add_test(tests, why_and_duplicates_go_with_few_options);
    tcase_add_loop_test(tests, running_out_of_memory_is_a_clear_error, 0, 3);
    return suite;
}
