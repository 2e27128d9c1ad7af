/* Holds the table of version rules to what its probes printed on the real JDKs. */
#include "dev/testkit/testkit.h"
#include "interp/jdk/rules.h"

#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

/* What the case in `folder` printed on a release, after a line end; NULL if it needs a later one.
 */
static const char *recorded_output(const char *folder, int release)
{
    const char *since = test_format("%s/since", folder);
    const char *own = test_format("%s/expected-%d.txt", folder, release);

    if (access(since, F_OK) == 0 && strtol(read_file(since, NULL), NULL, 10) > release)
        return NULL;
    if (access(own, F_OK) != 0)
        own = test_format("%s/expected.txt", folder);
    return test_format("\n%s", read_file(own, NULL));
}

START_TEST(each_row_holds_where_its_probe_did)
{
    const rule *row = &vm_rule_table[_i];
    const char *held = test_format("\n%s true\n", row->name);
    const char *failed = test_format("\n%s false\n", row->name);
    release_set probed = 0;
    release_set observed = 0;
    glob_t cases;

    ck_assert_int_eq(glob("testdata/intern/cases/rules-*", 0, NULL, &cases), 0);
    for (size_t i = 0; i < cases.gl_pathc; i++) {
        for (unsigned index = 0; index < RELEASE_COUNT; index++) {
            const char *output = recorded_output(cases.gl_pathv[i], releases[index]);
            observed |= output && strstr(output, held) ? 1U << index : 0;
            probed |= output && strstr(output, failed) ? 1U << index : 0;
        }
    }
    globfree(&cases);
    ck_assert_msg((probed | observed) != 0, "%s has no probe", row->name);
    ck_assert_msg(probed != 0 && observed != 0, "%s is the same on every release", row->name);
    ck_assert_msg(row->releases == observed, "%s: the table has %#x, the JDKs %#x", row->name,
                  row->releases, observed);
}
END_TEST

START_TEST(the_library_asks_only_for_rules_that_exist)
{
    const char *names =
        run_shell("grep -rhoE 'holds\\(\"[^\"]*' tools/javalib/src | cut -d'\"' -f2").out;

    assert_contains(names, "EMPTY_PART_IS_LITERAL\n");
    for (const char *end; (end = strchr(names, '\n')) != NULL; names = end + 1)
        ck_assert_msg(vm_rule_named(names, (size_t)(end - names)) != RULE_COUNT, "%.60s", names);
}
END_TEST

START_TEST(a_rule_about_identity_is_noted_even_where_it_does_not_hold)
{
    rulebook book = {.release = release_bit(21)};

    ck_assert(!vm_rule_holds(&book, RULE_EMPTY_BUILDER_IS_LITERAL));
    ck_assert(vm_rule_holds(&book, RULE_BOUNDS_MESSAGES_ARE_UNIFORM));
    ck_assert_ptr_eq(vm_rule_take_consulted(&book), &vm_rule_table[RULE_EMPTY_BUILDER_IS_LITERAL]);
    ck_assert_ptr_null(vm_rule_take_consulted(&book));
}
END_TEST

START_TEST(only_recorded_releases_and_whole_names_are_known)
{
    ck_assert_uint_eq(release_bit(9), 0);
    ck_assert_int_eq(vm_rule_named("EMPTY_PART_IS_LITERAL", strlen("EMPTY_PART")), RULE_COUNT);
}
END_TEST

Suite *rules_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("rules", &tests);

    tcase_add_loop_test(tests, each_row_holds_where_its_probe_did, 0, RULE_COUNT);
    tcase_add_test(tests, the_library_asks_only_for_rules_that_exist);
    tcase_add_test(tests, a_rule_about_identity_is_noted_even_where_it_does_not_hold);
    tcase_add_test(tests, only_recorded_releases_and_whole_names_are_known);
    return suite;
}
