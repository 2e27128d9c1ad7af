/* Directory trees, with links, pipes and archives in them. */
#include "classfile/container/tests/walk_report.h"
#include "dev/testkit/zipwriter.h"
#include <sys/stat.h>
#include <unistd.h>

static void add_file(const char *name, const char *text)
{
    scratch_file(name, text, strlen(text));
}

static void add_link(const char *name, const char *destination)
{
    ck_assert_int_eq(symlink(destination, scratch_path(name)), 0);
}

START_TEST(a_tree_is_listed_by_name)
{
    add_file("tree/b/B.class", "b");
    add_file("tree/a/z/Z.class", "z");
    add_file("tree/a/A.class", "a");
    add_file("tree/C.class", "c");
    add_file("tree/notes.txt", "no class");
    add_file("tree/._C.class", "litter");
    add_file("tree/folder.class/D.class", "d");
    ck_assert_str_eq(walk_report(scratch_path("tree")),
                     "/C.class=c\n/a/A.class=a\n/a/z/Z.class=z\n/b/B.class=b\n"
                     "/folder.class/D.class=d\n");
    assert_contains(walk_report(scratch_path("tree/b/")), "B.class=b\n");
}
END_TEST

START_TEST(links_are_followed_but_no_directory_is_entered_twice)
{
    add_file("tree/real/A.class", "a");
    add_file("outside/B.class", "b");
    add_link("tree/alias", "real");
    add_link("tree/real/loop", "..");
    add_link("tree/far", "../outside");
    add_link("tree/far-again", "../outside");
    add_link("tree/Link.class", "real/A.class");
    add_link("tree/self", "self");
    ck_assert_str_eq(walk_report(scratch_path("tree")),
                     "/Link.class=a\n/real/A.class=a\n/far/B.class=b\n");
}
END_TEST

START_TEST(what_should_hold_a_class_and_cannot_be_read_is_reported)
{
    add_link("tree/gone.jar", "nowhere");
    add_link("tree/gone.txt", "nowhere");
    ck_assert_int_eq(mkfifo(scratch_path("tree/pipe.jar"), S_IRWXU), 0);
    ck_assert_int_eq(mkfifo(scratch_path("tree/Pipe.class"), S_IRWXU), 0);
    ck_assert_int_eq(mkfifo(scratch_path("tree/pipe"), S_IRWXU), 0);
    add_file("tree/z/A.class", "a");
    ck_assert_str_eq(walk_report(scratch_path("tree")),
                     "/Pipe.class: not a regular file\n/gone.jar: No such file or directory\n"
                     "/pipe.jar: not a regular file\n/z/A.class=a\n");
    ck_assert_str_eq(walk_report(scratch_path("absent")), ": No such file or directory\n");
}
END_TEST

START_TEST(an_executable_jar_is_found_under_any_name)
{
    zip_writer zip = {.prefix = cpool_bytes_of("#!/bin/sh\n")};

    zip_add_text(&zip, "A.class", "a");
    cpool_bytes bytes = zip_finish(&zip);
    scratch_file("tree/app", bytes.data, bytes.size);
    scratch_file("tree/cut", bytes.data, bytes.size - 1);
    add_file("tree/mach-o", "\xca\xfe\xba\xbe");
    add_file("tree/start.sh", "#!/bin/sh\n");
    ck_assert_str_eq(walk_report(scratch_path("tree")),
                     "/app!/A.class=a\n/cut: the archive is cut short: its directory is missing\n");
}
END_TEST

START_TEST(a_huge_class_is_refused_unread)
{
    add_file("tree/Huge.class", "");
    ck_assert_int_eq(truncate(scratch_path("tree/Huge.class"), CPOOL_MAX_ENTRY_SIZE + 1), 0);
    assert_contains(walk_report(scratch_path("tree")), "over the limit of 64 MiB");
    assert_contains(walk_report(scratch_path("tree/Huge.class")), "over the limit of 64 MiB");
}
END_TEST

START_TEST(a_lookup_stays_inside_the_tree)
{
    add_file("tree/p/A.class", "a");
    add_file("Secret.class", "s");
    cpool_container *tree = must_open(scratch_path("tree"));
    cpool_entry entry;

    ck_assert_str_eq(content_found(tree, "p/A.class"), "a");
    ck_assert_ptr_null(content_found(tree, "p/B.class"));
    ck_assert_ptr_null(content_found(tree, "p"));
    ck_assert_ptr_null(content_found(tree, "../Secret.class"));
    ck_assert(!cpool_container_find(tree, cpool_bytes_at("p/A.class\0x", 11), &entry));
    cpool_container_close(tree);
}
END_TEST

START_TEST(allocations_may_fail)
{
    zip_writer zip = {0};

    zip_add_text(&zip, "A.class", "a");
    zip_save(&zip, "tree/lib/a.jar");
    add_file("tree/p/A.class", "a");
    add_link("tree/alias", "p");
    fail_allocations_in_turn(walk_without_failure, scratch_path("tree"));
}
END_TEST

Suite *directory_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("directory", &tests);

    tcase_add_test(tests, a_tree_is_listed_by_name);
    tcase_add_test(tests, links_are_followed_but_no_directory_is_entered_twice);
    tcase_add_test(tests, what_should_hold_a_class_and_cannot_be_read_is_reported);
    tcase_add_test(tests, an_executable_jar_is_found_under_any_name);
    tcase_add_test(tests, a_huge_class_is_refused_unread);
    tcase_add_test(tests, a_lookup_stays_inside_the_tree);
    tcase_add_test(tests, allocations_may_fail);
    return suite;
}
