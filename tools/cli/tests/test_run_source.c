/* `run X.java`, with a script in the place of javac. The real ones are tried by conformance. */
#include "cli/tests/examples.h"
#include "dev/testkit/testkit.h"
#include "source/snippet.h"
#include "support/memory.h"

#include <stdlib.h>
#include <sys/stat.h>

#define MAIN "public static void main(String[] args) {}"

static const struct {
    const char *source; /* in Saved.java */
    const char *main_class;
    bool hides_public;
} outlines[] = {
    {"public class Saved { " MAIN " }", "Saved", false},
    {"public final class Other { " MAIN " }", "Other", true},
    {"package a . /* c */ b;\r\nimport record.X;\r\nenum E { ; " MAIN " }", "a/b/E", false},
    {"class Helper { void main(int x) {} } class B { static void main(String... a) {} }", "B",
     false},
    {"class A { void main(String a) {} class In { " MAIN " } } record R() { void main() {} }", "R",
     false},
    {"class First { " MAIN " } public class Saved { " MAIN " }", "First", false},
    {"class Base {} @Note({A.class}) public class Heir extends Base {}", "Heir", true},
    {"// class A {\r/* public class B { */ class C { char c = '\"', d = '\\''; " MAIN " }", "C",
     false},
    {"class A { String s = \"\\\\\", t = \"\"\"\n \" } \\\"\"\" \"\"\"; } class B { " MAIN " }",
     "B", false},
    {"class Helper { " MAIN " } void main() {}", "Saved", false},
    {"class Gr\u00fc\u00df { " MAIN " }", "Gr\u00fc\u00df", false},
    {"", "Saved", false},
    {"}} \"never closed \\", "Saved", false},
};

START_TEST(the_main_class_is_found_in_the_text)
{
    cpool_bytes text = cpool_bytes_of(outlines[_i].source);
    source_outline outline = outline_source(text, cpool_bytes_of("Saved"));
    buffer copy = {0};

    add_with_public_hidden(&copy, &outline, text, cpool_bytes_of("Saved"));
    ck_assert_str_eq(buffer_string(&outline.main_class), outlines[_i].main_class);
    ck_assert_int_eq(!cpool_bytes_equal(buffer_bytes(&copy), text), outlines[_i].hides_public);
    outline_free(&outline);
    buffer_free(&copy);
}
END_TEST

static const struct {
    const char *source;
    source_form form;
} forms[] = {
    {"import a.B; @C(D.class) public class A<T> extends B {};", FORM_CLASSES},
    {"pubic class A {}", FORM_CLASSES},
    {"class A { void f() {} } void g() {} }", FORM_CLASSES},
    {"String s = \"a\"; void main() {}", FORM_COMPACT},
    {"static <T> Map<T, int[]> f(T... all) {}", FORM_MEMBERS},
    {"int count; @Test void f() {}", FORM_MEMBERS},
    {"Class<?> type = String.class;", FORM_STATEMENTS},
    {"class A { " MAIN " } A.main(null);", FORM_STATEMENTS},
    {"if (a) {} else if (b) {}", FORM_STATEMENTS},
    {"synchronized (lock) {}", FORM_STATEMENTS},
    {"new Thread() {}.start();", FORM_STATEMENTS},
};

START_TEST(statements_are_told_from_declarations)
{
    source_outline outline = outline_source(cpool_bytes_of(forms[_i].source), cpool_bytes_of("A"));

    ck_assert_int_eq(outline.form, forms[_i].form);
    outline_free(&outline);
}
END_TEST

/* Each token of the file is in the snippet, on a line that stands for its own. */
static void assert_lines_are_kept(const source_outline *outline, cpool_bytes text)
{
    snippet wrapped = wrap_snippet(outline, text, cpool_bytes_of("Saved"));
    token_list moved = tokenize(buffer_bytes(&wrapped.text));

    for (size_t i = 0; i < outline->tokens.count; i++) {
        token wanted = outline->tokens.items[i];
        bool is_found = token_among(&outline->tokens, i, "; ,"); /* These may go. */

        for (size_t j = 0; j < moved.count; j++)
            is_found |= cpool_bytes_equal(moved.items[j].text, wanted.text) &&
                        line_in_file(&wrapped, moved.items[j].line) == wanted.line;
        ck_assert_msg(is_found, "%.*s", CPOOL_BYTES_ARGS(text));
    }
    free(moved.items);
    snippet_free(&wrapped);
}

START_TEST(any_text_has_a_main_class_and_keeps_its_lines)
{
    static const char *const pieces[] = {"public ", "class ", "package ", "import ", "void main(",
                                         "A ",      "{",      "}",        "final ",  "(",
                                         "@",       ")",      ";",        "int x=",  ",x",
                                         "<",       ">",      ".",        "[",       "//\n",
                                         "\n"};
    uint64_t seed = 1;

    for (int round = 0; round < 2000; round++) {
        buffer text = {0};
        for (uint32_t count = random_below(&seed, 12); count > 0; count--)
            buffer_add_string(&text, pieces[random_below(&seed, COUNT_OF(pieces))]);

        source_outline outline = outline_source(buffer_bytes(&text), cpool_bytes_of("Saved"));
        ck_assert_uint_gt(outline.main_class.size, outline.package.size);
        if (outline.form != FORM_CLASSES)
            assert_lines_are_kept(&outline, buffer_bytes(&text));
        outline_free(&outline);
        buffer_free(&text);
    }
}
END_TEST

/* Runs `command` in the scratch folder, where javac is `script`. That finds its output folder in
   $classes, its file in $source, and its release in $release. Nothing may be left behind. */
static run_result run_with_javac(const char *script, const char *command)
{
    const char *text = test_format("#!/bin/sh\n"
                                   "for word; do\n"
                                   "  case $last in -d) classes=$word;; --release) release=$word;; "
                                   "esac\n"
                                   "  case $word in *.java) source=$word;; esac; last=$word\n"
                                   "done\n%s\n",
                                   script);

    chmod(scratch_file("jdk/bin/javac", text, strlen(text)), S_IRWXU);

    /* The pipe lasts until the folder has been swept. */
    run_result run = run_shell("cd %s && export JAVA_HOME=$PWD/jdk TMPDIR=%s && "
                               "{ %s; echo status $?; } | cat",
                               scratch_path(""), scratch_path("temporary/"), command);
    ck_assert_str_eq(run_shell("ls -A %s", scratch_path("temporary/")).out, "");
    return run;
}

static void save(const char *name, const char *text)
{
    scratch_file(name, text, strlen(text));
}

static const char *delivering(const char *example)
{
    return test_format("cp %s/* \"$classes\"", example_classes(example, 8));
}

START_TEST(javac_gets_plain_utf8_whatever_the_byte_order_mark)
{
    static const char little[] = "\xFF\xFE/\0/\0\xE9\0\r\0\n\0";
    static const char big[] = "\xFE\xFF\0/\0/\0\xE9\0\r\0\n";

    save("A.java", "\xEF\xBB\xBF//\u00e9\r\n");
    scratch_file("B.java", little, sizeof little - 1);
    scratch_file("C.java", big, sizeof big - 1);

    run_result run = run_with_javac("cat \"$source\" >>seen; exit 1",
                                    "for file in *.java; do cpool run $file; done; cat seen");
    ck_assert_str_eq(run.out, "//\u00e9\r\n//\u00e9\r\n//\u00e9\r\nstatus 0\n");
}
END_TEST

static const struct {
    const char *options;
    const char *source;
    const char *message;
    int status;
} faults[] = {
    {"", "//\r// \xE9\n", "A.java:2: this is not UTF-8; name the file's encoding with --enc", 2},
    {"--encoding ASCII", "\n\xE9", "A.java:2: this is not ASCII", 2},
    {"--encoding Klingon", "int a;", "no encoding called 'Klingon'", 2},
    {"", "// \u00a0\nf(\"\u00a0\");\nint\u00a0a;", "A.java:3: a non-breaking space (U+00A0)", 1},
    {"", "f(\u201ca\u201d);", "A.java:1: a typographic quote (U+201C)", 1},
    {"--encoding windows-1252", "f(\x91!\x92);", "A.java:1: a typographic quote (U+2018)", 1},
};

START_TEST(a_fault_of_saving_or_pasting_is_named)
{
    save("A.java", faults[_i].source);

    run_result run = run_with_javac("", test_format("cpool run %s A.java", faults[_i].options));
    assert_contains(run.err, faults[_i].message);
    ck_assert_str_eq(strchr(run.err, '\n'), "\n");
    ck_assert_str_eq(run.out, test_format("status %d\n", faults[_i].status));
}
END_TEST

START_TEST(errors_speak_of_the_file_as_it_was_saved)
{
    save("my $(files)/a;b.java", "\tpublic class Other \033\n");

    run_result run =
        run_with_javac("echo \"$source:1: error\"; cat \"$source\"; exit 1", "cpool run my*/*");
    ck_assert_str_eq(run.err, "my $(files)/a;b.java:1: error\n\tpublic class Other \\u001b\n");
    ck_assert_str_eq(run.out, "status 1\n");
}
END_TEST

START_TEST(a_release_that_javac_refuses_is_left_out)
{
    const char *script = test_format("echo \"[$release]\" >>seen; cat >>seen\n"
                                     "[ \"$release\" = 25 ] && echo refused && exit 2\n%s",
                                     delivering("launch-arguments"));

    save("Saved.java", "class Main { " MAIN " }");

    run_result run = run_with_javac(script, "echo input | cpool run --java 11 Saved.java x && "
                                            "cpool run --java 25 Saved.java && cat seen");
    ck_assert_str_eq(run.out, "[x]\n[]\n[11]\n[25]\n[]\nstatus 0\n");
    ck_assert_str_eq(run.err, "");
}
END_TEST

START_TEST(a_newer_javac_is_asked_for_the_newest_release_known)
{
    const char *script = test_format(
        "echo \"[$release]\" >>seen; %s\n"
        "[ -n \"$release\" ] || printf '\\312\\376\\272\\276\\0\\0\\0\\120' >$classes/Main.class",
        delivering("launch-arguments"));

    save("Main.java", "class Main {}");
    ck_assert_str_eq(run_with_javac(script, "cpool run Main.java x && cat seen").out,
                     "[x]\n[]\n[25]\nstatus 0\n");
}
END_TEST

START_TEST(releases_that_do_not_compile_it_are_named)
{
    const char *script = test_format("[ $release -lt 17 ] && echo too new && exit 1\n%s",
                                     delivering("launch-arguments"));

    save("Main.java", "class Main {}");
    ck_assert_str_eq(run_with_javac(script, "cpool run --java all Main.java").out,
                     "line  Java 17, 21, 25\n1     []\n\nNo line differs.\n"
                     "Java 8, 11 cannot load it: too new\nstatus 0\n");
}
END_TEST

START_TEST(the_extension_may_have_any_case_but_the_file_needs_a_class)
{
    save("Main.JAVA", "class Main {}");
    save("Empty.java", "// nothing");

    run_result run =
        run_with_javac(delivering("launch-arguments"), "cpool run Main.JAVA; cpool run Empty.java");
    ck_assert_str_eq(run.out, "[]\nstatus 2\n");
    ck_assert_str_eq(run.err, "cpool: Empty.java: the file declares no class\n");
}
END_TEST

START_TEST(nothing_is_left_behind_when_cpool_is_killed)
{
    save("Main.java", "class Main {}");
    ck_assert_str_eq(run_with_javac("kill -9 $PPID", "cpool run Main.java").out, "status 137\n");
}
END_TEST

START_TEST(a_missing_or_broken_javac_is_trouble)
{
    save("Main.java", "class Main {}");

    run_result absent = run_with_javac("", "c=$(command -v cpool); JAVA_HOME= PATH=/absent $c run "
                                           "Main.java");
    assert_contains(absent.err, "needs a JDK");
    ck_assert_str_eq(absent.out, "status 2\n");

    run_result broken = run_with_javac("echo crashed; exit 4", "cpool run Main.java");
    ck_assert_str_eq(broken.err, "crashed\ncpool: javac failed with status 4\n");
    ck_assert_str_eq(broken.out, "status 2\n");
}
END_TEST

Suite *run_source_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("run_source", &tests);

    tcase_add_loop_test(tests, the_main_class_is_found_in_the_text, 0, (int)COUNT_OF(outlines));
    tcase_add_loop_test(tests, statements_are_told_from_declarations, 0, (int)COUNT_OF(forms));
    tcase_add_test(tests, any_text_has_a_main_class_and_keeps_its_lines);
    tcase_add_loop_test(tests, a_fault_of_saving_or_pasting_is_named, 0, (int)COUNT_OF(faults));
    tcase_add_test(tests, javac_gets_plain_utf8_whatever_the_byte_order_mark);
    tcase_add_test(tests, errors_speak_of_the_file_as_it_was_saved);
    tcase_add_test(tests, a_release_that_javac_refuses_is_left_out);
    tcase_add_test(tests, a_newer_javac_is_asked_for_the_newest_release_known);
    tcase_add_test(tests, releases_that_do_not_compile_it_are_named);
    tcase_add_test(tests, the_extension_may_have_any_case_but_the_file_needs_a_class);
    tcase_add_test(tests, nothing_is_left_behind_when_cpool_is_killed);
    tcase_add_test(tests, a_missing_or_broken_javac_is_trouble);
    return suite;
}
