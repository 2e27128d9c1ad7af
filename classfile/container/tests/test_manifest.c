/* Manifests as people save them. The verdicts are those of java.util.jar.Manifest on JDK 17. */
#include "classfile/container/tests/walk_report.h"
#include "dev/testkit/zipwriter.h"
#include <cpool/manifest.h>

static const struct {
    const char *text;
    const char *value; /* of A */
    bool warns;
} accepted[] = {
    {"A: b\n", "b", false},
    {"A: b\r\n\r\n", "b", false},
    {"C: d\rA: b\r", "b", false},
    {"A: \n", "", false},
    {"A:  b \n", " b ", false},
    {"A: b\r\n c\r\n  d\r\n", "bc d", false},
    {"A: b\n \nC: d\n", "b", false},
    {"A: b\na: c\n", "c", false},
    {"A: b\n\x1a", "b", false},
    {"C: d\n\n\nName: x\nA: b\n c\n", NULL, false},
    {"", NULL, false},
    {"A: b", NULL, true},
    {"A: b\n c", NULL, true},
    {"A: b\nC: d\n e\n f", "b", true},
};

START_TEST(sound_manifests_are_read_as_the_jvm_reads_them)
{
    cpool_manifest *manifest = cpool_manifest_parse(cpool_bytes_of(accepted[_i].text), NULL);

    ck_assert_ptr_nonnull(manifest);
    ck_assert_pstr_eq(cpool_manifest_get(manifest, "A"), accepted[_i].value);
    ck_assert_int_eq(cpool_manifest_warning(manifest) != NULL, accepted[_i].warns);
    cpool_manifest_free(manifest);
}
END_TEST

static const struct {
    const char *text;
    const char *message;
} refused[] = {
    {"\357\273\277A: b\n", "line 1 of the manifest starts with a byte order mark"},
    {"C: d\nA:b\n", "line 2 of the manifest needs a space after its colon"},
    {"A:\n", "needs a space"},
    {"A: b\n\nC: d\n", "line 3 of the manifest follows an empty line"},
    {"\nA: b\n", "line 2 of the manifest follows an empty line"},
    {"A: b\n\tc\n", "line 2 of the manifest is not \"Name: value\""},
    {" A: b\n", "continues nothing"},
    {"A : b\n", "is not"},
    {"A.b: c\n", "is not"},
    {"# c\nA: b\n", "is not"},
    {"A: b\n\n\nName: x\nbad\n", "line 5"},
};

START_TEST(what_the_jvm_refuses_is_refused_by_line_and_cause)
{
    cpool_error error;

    ck_assert_ptr_null(cpool_manifest_parse(cpool_bytes_of(refused[_i].text), &error));
    assert_contains(error.message, refused[_i].message);
}
END_TEST

START_TEST(a_line_has_at_most_511_bytes)
{
    cpool_manifest *longest =
        cpool_manifest_parse(cpool_bytes_of(test_format("A: %508s\n", "x")), NULL);

    ck_assert_ptr_nonnull(longest);
    ck_assert_ptr_null(cpool_manifest_parse(cpool_bytes_of(test_format("A: %509s\n", "x")), NULL));
    cpool_manifest_free(longest);
}
END_TEST

static bool read_manifest(void *container)
{
    cpool_manifest *manifest = cpool_manifest_read(container, NULL);
    bool is_read = manifest != NULL;

    cpool_manifest_free(manifest);
    return is_read;
}

START_TEST(a_jar_s_manifest_is_found_in_any_case)
{
    static const char *const names[] = {"META-INF/MANIFEST.MF", "meta-inf/Manifest.mf", "other"};
    zip_writer zip = {0};

    zip_add_text(&zip, names[_i], "Main-Class: p.Main\n");
    cpool_container *jar = must_open(zip_save(&zip, "app.jar"));
    cpool_manifest *manifest = cpool_manifest_read(jar, NULL);
    ck_assert_pstr_eq(cpool_manifest_get(manifest, "main-class"), _i < 2 ? "p.Main" : NULL);
    cpool_manifest_free(manifest);
    fail_allocations_in_turn(read_manifest, jar);
    cpool_container_close(jar);
}
END_TEST

Suite *manifest_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("manifest", &tests);

    tcase_add_loop_test(tests, sound_manifests_are_read_as_the_jvm_reads_them, 0,
                        sizeof accepted / sizeof *accepted);
    tcase_add_loop_test(tests, what_the_jvm_refuses_is_refused_by_line_and_cause, 0,
                        sizeof refused / sizeof *refused);
    tcase_add_test(tests, a_line_has_at_most_511_bytes);
    tcase_add_loop_test(tests, a_jar_s_manifest_is_found_in_any_case, 0, 3);
    return suite;
}
