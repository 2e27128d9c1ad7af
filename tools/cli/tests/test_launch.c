/* `cpool resolve --launch`: java's line, its argument files, and the main class. */
#include "cli/resolve/argument_file.h"
#include "cli/resolve/java_line.h"
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"
#include "support/memory.h"

#include <stdlib.h>
#include <sys/stat.h>

#define MAIN_DESCRIPTOR "([Ljava/lang/String;)V"

static void write_text(const char *name, const char *text)
{
    scratch_file(name, text, strlen(text));
}

static asm_class *new_class(const char *name, const char *super)
{
    asm_class *c = asm_new(name, super);

    c->major = 52;
    return c;
}

static asm_member *add_static(asm_class *c, const char *name, const char *descriptor)
{
    return asm_method(c, CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC, name, descriptor);
}

/* Its one class has one method, which does nothing. */
static void save_jar(const char *path, const char *manifest, const char *descriptor)
{
    asm_class *c = new_class("app/Main", "java/lang/Object");
    zip_writer jar = {0};

    asm_put(&add_static(c, "main", descriptor)->code, "1", CPOOL_OP_RETURN);
    zip_add_text(&jar, "META-INF/MANIFEST.MF", manifest);
    zip_add(&jar, "app/Main.class", asm_finish(c));
    zip_save(&jar, path);
}

/* The least that passes for JDK 8, and some programs. */
static void set_up(void)
{
    const char *const names[] = {"java/lang/String", "java/lang/Cloneable", "java/io/Serializable"};
    zip_writer runtime = {0};

    zip_add(&runtime, "java/lang/Object.class", asm_finish(new_class("java/lang/Object", NULL)));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        asm_class *c = new_class(names[i], "java/lang/Object");

        c->flags = CPOOL_ACC_PUBLIC | CPOOL_ACC_INTERFACE | CPOOL_ACC_ABSTRACT;
        zip_add(&runtime, test_format("%s.class", names[i]), asm_finish(c));
    }
    zip_save(&runtime, "jdk/jre/lib/rt.jar");
    write_text("jdk/jre/lib/amd64/server/libjvm.so", "Unrecognized VM option UseG1GC");
    ck_assert_int_eq(chmod(scratch_file("jdk/jre/bin/java", "", 0), S_IRWXU), 0);
    save_jar("app.jar", "Main-Class: app.Main \n", MAIN_DESCRIPTOR);
    save_jar("library.jar", "Created-By: a test\n", MAIN_DESCRIPTOR);
    save_jar("renamed.jar", "Main-Class: app.Start\n", MAIN_DESCRIPTOR);
    save_jar("mainless.jar", "Main-Class: app.Main\n", "()V");
    save_jar("needy.jar", "Main-Class: app.Main\n", "(Llib/Event;)V");
    write_text("junk.jar", "junk");
    unsetenv("CLASSPATH");
    unsetenv("JAVA_TOOL_OPTIONS");
    unsetenv("JDK_JAVA_OPTIONS");
    unsetenv("_JAVA_OPTIONS");
}

static run_result resolve(const char *variables, const char *rest)
{
    return run_shell("cd %s && PATH=jdk/jre/bin:$PATH %s cpool resolve %s", scratch_path(""),
                     variables, rest);
}

/* Recorded from JDK 17. The last column is the line on which text is lost. */
static const struct {
    const char *text, *words;
    size_t lossy_line;
} files[] = {
    {"P a #x\rb", "P|a|b|", 0},
    {"P \"a b\nc", "P|a b|c|", 0},
    {"P \"a\\\n   #b\" c", "P|a#b|c|", 0},
    {"P \"\" x \"\"", "P||x|", 0},
    {"P a\\b \"\\t\\q\" @g @@h", "P|a\\b|\tq|@g|@@h|", 0},
    {"P a#b c\nd", "P|d|", 1},
    {"P \"a\"#b c\nd", "P|ad|", 0},
    {"P a\"x\"y#b c\n d e", "P|axd|e|", 1},
    {"P \"a\\", "P|", 1},
    {"P \"a\\\n", "P|", 1},
};

START_TEST(an_argument_file_is_split_as_by_java)
{
    buffer words = {0};

    ck_assert_uint_eq(split_argument_file(&words, cpool_bytes_of(files[_i].text)),
                      files[_i].lossy_line);
    for (size_t at = 0; at < words.size; at++)
        if (words.data[at] == '\0')
            words.data[at] = '|';
    ck_assert_str_eq(buffer_string(&words), files[_i].words);
    buffer_free(&words);
}
END_TEST

START_TEST(values_come_from_variables_files_and_either_spelling)
{
    write_text("options", "--add-opens\r\n'm/p=ALL-UNNAMED'\r\n-p mods\r\n");
    const char *words[] = {test_format("@%s", scratch_path("options")), "--add-modules=c",
                           "--module=app/app.Main", "--patch-module", "@absent"};
    java_line line = {0};

    setenv("JAVA_TOOL_OPTIONS", "--add-modules=a -Dx='y z'", true);
    setenv("JDK_JAVA_OPTIONS", "--add-modules \"b\" --module-path early", true);
    ck_assert(java_line_read(&line, (word_list){words, COUNT_OF(words)}, "absent", 17));
    word_list modules = java_line_values(&line, JAVA_ADD_MODULES);
    ck_assert_uint_eq(modules.count, 3);
    ck_assert_str_eq(test_format("%s%s%s", modules.words[0], modules.words[1], modules.words[2]),
                     "abc");
    ck_assert_str_eq(java_line_value(&line, JAVA_ADD_OPENS), "m/p=ALL-UNNAMED");
    ck_assert_str_eq(java_line_value(&line, JAVA_MODULE_PATH), "mods");
    ck_assert_str_eq(line.program, "app/app.Main");
    java_line_free(&line);
}
END_TEST

START_TEST(a_byte_order_mark_matters_only_where_it_does_to_java)
{
    const char *words[] = {test_format("@%s", scratch_path("options")), "Main"};
    java_line line = {0};

    write_text("options", _i ? "\xEF\xBB\xBF# comment\n-ea" : "\xEF\xBB\xBF-ea");
    ck_assert_int_eq(java_line_read(&line, (word_list){words, 2}, "absent", 17), _i);
    java_line_free(&line);
}
END_TEST

static const struct {
    const char *variables, *arguments;
    int status;
    const char *output; /* on stderr if the status is 2 */
} lines[] = {
    {"", "--launch java -Xmx1g -XX:+UseG1GC -jar app.jar --json -cp x", 0, "\n0 live problems"},
    {"CLASSPATH=app.jar", "--launch java app.Main", 0, "1 class against JDK 8"},
    {"CLASSPATH=app.jar", "--launch java -cp jdk app.Main", 1, "ClassNotFoundException: app.Main"},
    {"", "--launch java -jar renamed.jar", 1, "cannot find the main class"},
    {"", "--launch java -jar mainless.jar", 1, "no public static void main(String[])"},
    {"", "--launch java -jar needy.jar", 1, "loads what app.Main.main takes"},
    {"", "--launch java -jar library.jar", 1, "has no Main-Class"},
    {"", "--launch java -jar junk.jar", 1, "\n1 live problem\n"},
    {"", "--json --launch java -jar absent.jar", 1, "\"status\":\"live\",\"phase\":\"launch\""},
    {"", "--launch java -javaagent:absent.jar -jar app.jar", 1, "the agent absent.jar"},
    {"", "--jdk jdk renamed.jar", 1, "ClassNotFoundException: app.Start"},
    {"", "--jdk jdk app.jar renamed.jar", 0, "\n0 live problems"},
    {"", "--launch java -Xbootclasspath/p:x -jar app.jar", 2, "-Xbootclasspath/p:x: this can"},
    {"", "--launch java --add-opens=a/b=c -jar app.jar", 2, "JDK 8 would refuse"},
    {"", "--launch java -XX:+UseZGC -jar app.jar", 2, "-XX:+UseZGC: JDK 8 would refuse"},
    {"", "--launch java -cp", 2, "-cp: java needs a value"},
    {"", "--launch java -cp app.jar", 2, "no program"},
    {"JAVA_TOOL_OPTIONS=-noverify", "--launch java -jar app.jar", 2, "-noverify"},
    {"", "-cp app.jar --launch java app.Main", 2, "-cp does not go with --launch"},
    {"", "app.jar --launch java app.Main", 2, "takes the place of inputs"},
    {"", "--launch absent/java app.Main", 2, "no such program"},
};

START_TEST(a_line_gets_its_verdict)
{
    run_result result = resolve(lines[_i].variables, lines[_i].arguments);

    assert_contains(lines[_i].status == 2 ? result.err : result.out, lines[_i].output);
    ck_assert_int_eq(result.status, lines[_i].status);
}
END_TEST

START_TEST(an_agent_gets_a_note)
{
    run_result result = resolve("", "--launch java -javaagent:library.jar=key=1 -jar app.jar");

    assert_contains(result.err, "agent library.jar: what it adds or changes is not checked");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

START_TEST(a_baseline_can_hold_a_launch_problem)
{
    resolve("", "--write-baseline known --launch java -jar renamed.jar");
    run_result result = resolve("", "--baseline known --launch java -jar renamed.jar");

    assert_contains(result.out, "0 live problems; not shown: 1 baseline");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

START_TEST(running_out_of_memory_is_a_clear_error)
{
    fail_cpool_allocations_in_turn("resolve", "-j", "1", "--launch",
                                   scratch_path("jdk/jre/bin/java"), "-jar",
                                   scratch_path("needy.jar"), NULL);
}
END_TEST

Suite *launch_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("launch", &tests);

    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_loop_test(tests, an_argument_file_is_split_as_by_java, 0, COUNT_OF(files));
    tcase_add_test(tests, values_come_from_variables_files_and_either_spelling);
    tcase_add_loop_test(tests, a_byte_order_mark_matters_only_where_it_does_to_java, 0, 2);
    tcase_add_loop_test(tests, a_line_gets_its_verdict, 0, COUNT_OF(lines));
    tcase_add_test(tests, an_agent_gets_a_note);
    tcase_add_test(tests, a_baseline_can_hold_a_launch_problem);
    tcase_add_test(tests, running_out_of_memory_is_a_clear_error);
    return suite;
}
