/*
 * Runs the examples of the README and the manual, and compares what they print.
 *
 * In a block fenced as `console`, a line that starts with "$ " is a command, continued by a final
 * backslash or bar; the lines after it are its output, with stderr merged in. "..." stands for any
 * lines when alone, and for any text within a line. The commands of a page share a scratch folder,
 * and `$?` is the status of the one before. Blocks fenced as `console jdk` or
 * `console installed` need a JDK or an installed library: they run only when CPOOL_TEST_EVERYTHING
 * is set. The README is read before anything is installed, so it finds cpool only as build/cpool.
 */
#include "dev/testkit/testkit.h"

#include <glob.h>
#include <stdlib.h>

static glob_t pages;

typedef struct page_run {
    const char *path;
    const char *folder;
    const char *setup; /* Shell commands that come before each example. */
    int status;
} page_run;

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

static bool line_matches(const char *wanted, const char *line)
{
    for (; !starts_with(wanted, "..."); wanted++, line++) {
        if (*wanted == '\n')
            return strchr("\n", line[strspn(line, " ")]) != NULL;
        if (*wanted != *line)
            return false;
    }
    /* The dots may also be literal, which this covers. */
    for (; !line_matches(wanted + strlen("..."), line); line++)
        if (*line == '\n' || *line == '\0')
            return false;
    return true;
}

static bool output_matches(const char *wanted, const char *output)
{
    for (; *wanted != '\0'; wanted = next_line(wanted), output = next_line(output)) {
        if (starts_with(wanted + strspn(wanted, " "), "...\n")) {
            for (; !output_matches(next_line(wanted), output); output = next_line(output))
                if (*output == '\0')
                    return false;
            return true;
        }
        if (*output == '\0' || !line_matches(wanted, output))
            return false;
    }
    return *output == '\0';
}

static const char *end_of_command(const char *line)
{
    do
        line = next_line(line);
    while (*line != '\0' && (line[-2] == '\\' || line[-2] == '|'));
    return line;
}

/* Returns the line after the command's output. */
static const char *run_example(page_run *page, const char *prompt)
{
    const char *command = prompt + strlen("$ ");
    const char *output = end_of_command(prompt);
    const char *end = output;

    while (*end != '\0' && !starts_with(end, "$ ") && !starts_with(end, "```"))
        end = next_line(end);
    command = test_format("%.*s", (int)(output - command), command);

    run_result result = run_shell("exec 2>&1; cd '%s'; %s (exit %d); %s", page->folder, page->setup,
                                  page->status, command);
    ck_assert_msg(output_matches(test_format("%.*s", (int)(end - output), output), result.out),
                  "%s: $ %sprinted:\n%.2500s", page->path, command, result.out);
    page->status = result.status;
    return end;
}

/* Copies testdata, since ".." would lead out of a link to it. */
static page_run open_readme(const char *path)
{
    page_run page = {path, scratch_path(""), "PATH=$PWD/not-installed:$PATH;", 0};
    run_result made =
        run_shell("root=$PWD; cd '%s' && cp -R \"$root/testdata\" . && "
                  "mkdir build not-installed && ln -s \"$(command -v cpool)\" build && "
                  "echo 'echo cpool: not found; exit 127' > not-installed/cpool && "
                  "chmod +x not-installed/cpool",
                  page.folder);

    ck_assert_int_eq(made.status, 0);
    return page;
}

static page_run open_manual_page(const char *path)
{
    page_run page = {path, scratch_path(""), "", 0};

    ck_assert_int_eq(run_shell("ln -s \"$PWD/testdata\" \"$PWD/docs\" '%s'", page.folder).status,
                     0);
    return page;
}

START_TEST(the_examples_of_a_page_print_what_it_shows)
{
    const char *path = pages.gl_pathv[_i];
    page_run page = starts_with(path, "docs/") ? open_manual_page(path) : open_readme(path);
    const char *fence = getenv("CPOOL_TEST_EVERYTHING") != NULL ? "```console" : "```console\n";

    for (const char *line = read_file(page.path, NULL); *line != '\0'; line = next_line(line)) {
        if (starts_with(line, fence)) {
            line = next_line(line);
            ck_assert_msg(starts_with(line, "$ "), "%s: a console block has no command", page.path);
            while (starts_with(line, "$ "))
                line = run_example(&page, line);
        }
    }
}
END_TEST

START_TEST(only_the_dots_are_lenient)
{
    ck_assert(output_matches("a\n...\nd ... f\n", "a\nb\nc\nd e f\n"));
    ck_assert(!output_matches("a\n...\nd\n", "a\nb\nc\n"));
    ck_assert(!output_matches("a\n", "a\nb\n"));
    ck_assert(!output_matches("a\n", "ab\n"));
    ck_assert(!output_matches("a...c\n", "a\nc\n"));
    ck_assert(!output_matches("", "a\n"));
}
END_TEST

Suite *manual_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("manual", &tests);

    glob("README.md", 0, NULL, &pages);
    glob("docs/*.md", GLOB_APPEND, NULL, &pages);
    glob("docs/internals/*.md", GLOB_APPEND, NULL, &pages);
    tcase_add_loop_test(tests, the_examples_of_a_page_print_what_it_shows, 0, (int)pages.gl_pathc);
    tcase_add_test(tests, only_the_dots_are_lenient);
    return suite;
}
