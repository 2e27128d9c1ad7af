/* Zip archives in the shapes that people have, sound and damaged. */
#include "classfile/container/details.h"
#include "classfile/container/tests/walk_report.h"
#include "dev/testkit/zipwriter.h"
#include <stdlib.h>

#define SCRIPT "#!/bin/sh\nexec java -jar \"$0\" \"$@\"\n"
#define SOUND "!/p/A.class=first\n!/p/B.class=second second second\n!/p/C.class=third\n"

static zip_writer three_classes(void)
{
    zip_writer zip = {0};

    zip_add_text(&zip, "p/A.class", "first");
    zip_add_text(&zip, "p/B.class", "second second second");
    zip_add_text(&zip, "p/C.class", "third");
    zip_add_text(&zip, "p/", "")->stored = true;
    zip_add_text(&zip, "notes.txt", "no class");
    return zip;
}

static const char *report_of(const zip_writer *zip)
{
    return walk_report(zip_save(zip, "app.jar"));
}

static uint8_t *writable(cpool_bytes bytes)
{
    return (uint8_t *)read_file(scratch_file("copy", bytes.data, bytes.size), NULL);
}

enum {
    SHAPE_STORED = 1,
    SHAPE_DESCRIPTORS = 2,
    SHAPE_ZIP64 = 4,
    SHAPE_PREFIX = 8,
    SHAPE_ADJUSTED = 16,
    SHAPE_COMMENT = 32,
    SHAPE_PADDING = 64,
    SHAPE_COUNT = 128
};

static zip_writer in_shape(int shape)
{
    zip_writer zip = three_classes();

    for (zip_member *member = zip.first; member; member = member->next) {
        member->stored = shape & SHAPE_STORED;
        member->descriptor = shape & SHAPE_DESCRIPTORS;
    }
    zip.zip64 = shape & SHAPE_ZIP64;
    zip.prefix = cpool_bytes_of(shape & SHAPE_PREFIX ? SCRIPT : "");
    zip.offsets_count_prefix = shape & SHAPE_ADJUSTED;
    zip.comment = cpool_bytes_of(shape & SHAPE_COMMENT ? "PK\5\6 is how an end record starts" : "");
    zip.padding = shape & SHAPE_PADDING ? 700 : 0;
    return zip;
}

START_TEST(every_combination_of_shapes_reads_the_same)
{
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        zip_writer zip = in_shape(shape);

        ck_assert_str_eq(report_of(&zip), SOUND);
    }
}
END_TEST

START_TEST(the_count_may_wrap_around)
{
    zip_writer zip = {0};

    for (int i = 0; i < 66000; i++)
        zip_add_text(&zip, test_format("r%d", i), "")->stored = true;
    zip_add_text(&zip, "Last.class", "last");
    ck_assert_str_eq(report_of(&zip), "!/Last.class=last\n");
}
END_TEST

START_TEST(an_empty_archive_is_sound)
{
    zip_writer zip = {0};

    ck_assert_str_eq(report_of(&zip), "");
}
END_TEST

START_TEST(names_decide_what_is_a_class)
{
    zip_writer zip = {0};

    zip_add_text(&zip, "Slash.class/", "loaded by the JVM");
    zip_add_text(&zip, "folder.class/", "");
    zip_add_text(&zip, "__MACOSX/p/._A.class", "litter");
    zip_add_text(&zip, "lib/._a.jar", "litter");
    zip_add_text(&zip, "p\\Windows.class", "w");
    zip_add_text(&zip, "Empty.class", "");
    ck_assert_str_eq(report_of(&zip), "!/Slash.class/=loaded by the JVM\n!/p\\Windows.class=w\n"
                                      "!/Empty.class=\n");
}
END_TEST

START_TEST(lookup_follows_the_jvm)
{
    zip_writer zip = three_classes();

    zip_add_text(&zip, "p/A.class", "the later wins");
    zip_add_text(&zip, "p/B.class/", "loses to the exact name");
    zip_add_text(&zip, "p/D.class/", "stands in");
    cpool_container *jar = must_open(zip_save(&zip, "app.jar"));
    ck_assert_int_eq(cpool_container_kind_of(jar), CPOOL_CONTAINER_ZIP);
    ck_assert_str_eq(content_found(jar, "p/A.class"), "the later wins");
    ck_assert_str_eq(content_found(jar, "p/B.class"), "second second second");
    ck_assert_str_eq(content_found(jar, "p/D.class"), "stands in");
    ck_assert_ptr_null(content_found(jar, "p/C.class/"));
    ck_assert_ptr_null(content_found(jar, "p/c.class"));
    ck_assert_ptr_null(content_found(jar, "p"));
    cpool_container_close(jar);
}
END_TEST

START_TEST(a_trimmed_archive_can_still_be_read)
{
    zip_writer zip = three_classes();

    zip_add_text(&zip, "large enough to be mapped", test_format("%100000s", ""))->stored = true;
    cpool_container *jar = must_open(zip_save(&zip, "app.jar"));
    cpool_container_trim(jar);
    ck_assert_str_eq(content_found(jar, "p/C.class"), "third");
    cpool_container_close(jar);
}
END_TEST

START_TEST(a_jmod_is_a_zip_behind_a_signature)
{
    zip_writer zip = {.prefix = cpool_bytes_at("JM\1\0", 4)};

    zip_add_text(&zip, "classes/p/A.class", "a");
    cpool_container *jmod = must_open(zip_save(&zip, "m.jmod"));
    ck_assert_int_eq(cpool_container_kind_of(jmod), CPOOL_CONTAINER_JMOD);
    ck_assert_str_eq(content_found(jmod, "classes/p/A.class"), "a");
    cpool_container_close(jmod);
}
END_TEST

static const struct {
    zip_member damage;
    const char *cause;
} bad_entries[] = {
    {{.crc_error = 1}, "its CRC is"},
    {{.size_error = 1}, "it inflates to fewer than its stated 21 bytes"},
    {{.size_error = -1}, "it inflates to more than its stated 19 bytes"},
    {{.size_error = -1, .stored = true}, "it has 20 bytes, not its stated 19"},
    {{.size_error = CPOOL_MAX_ENTRY_SIZE}, "over the limit of 64 MiB"},
    {{.packed_size_error = -6}, "corrupt or cut short"},
    {{.packed_size_error = 1}, "run into another entry"},
    {{.packed_size_error = 1 << 30}, "run into another entry"},
    {{.offset_error = 1 << 30}, "no entry starts at its stated offset"},
    {{.offset_error = -20}, "no entry starts at its stated offset"},
    {{.flags = 1}, "it is encrypted"},
    {{.method_error = 4}, "compression method 12"},
    {{.shares_data = true}, "one directory record for the same data"},
};

START_TEST(a_bad_entry_hides_no_other)
{
    zip_writer zip = three_classes();
    zip_member *victim = zip.first->next;
    zip_member sound = *victim;

    *victim = bad_entries[_i].damage;
    victim->name = sound.name;
    victim->content = sound.content;
    victim->next = sound.next;
    const char *report = report_of(&zip);
    assert_contains(report, "!/p/A.class=first\n!/p/B.class: ");
    assert_contains(report, bad_entries[_i].cause);
    assert_contains(report, "\n!/p/C.class=third\n");
}
END_TEST

START_TEST(a_broken_record_fails_a_lookup_but_not_a_walk)
{
    zip_writer zip = three_classes();
    cpool_bytes bytes = zip_finish(&zip);
    uint8_t *data = writable(bytes);
    cpool_error error;
    size_t at = 0;

    for (int records = 0; records < 2; at++)
        records += memcmp(data + at, "PK\1\2", 4) == 0;
    data[at] = 'X';
    const char *path = scratch_file("app.jar", data, bytes.size);
    ck_assert_str_eq(walk_report(path),
                     test_format(": the archive's directory is damaged at byte %zu\n"
                                 "!/p/A.class=first\n!/p/C.class=third\n",
                                 at - 1));
    ck_assert_ptr_null(cpool_container_open(path, &error));
    ck_assert_int_eq(error.kind, CPOOL_ERROR_DAMAGED);
}
END_TEST

static cpool_bytes wrapped(cpool_bytes inner, const char *name, bool stored)
{
    zip_writer zip = {0};

    zip_add(&zip, name, inner)->stored = stored;
    return zip_finish(&zip);
}

START_TEST(archives_nest_up_to_the_limit)
{
    zip_writer zip = {0};

    zip_add_text(&zip, "A.class", "deep");
    cpool_bytes bytes = zip_finish(&zip);
    for (int depth = 2; depth <= CPOOL_MAX_NESTING; depth++)
        bytes = wrapped(bytes, depth % 2 ? "a.WAR" : "b.jar", depth % 3);
    ck_assert_str_eq(walk_report_of(bytes, "app.ear"),
                     "!/b.jar!/a.WAR!/b.jar!/a.WAR!/b.jar!/a.WAR!/b.jar!/A.class=deep\n");
    assert_contains(walk_report_of(wrapped(bytes, "c.zip", true), "app.ear"),
                    "!/b.jar: over the limit of 8 archives inside each other\n");
}
END_TEST

START_TEST(a_nested_archive_outlasts_its_parent)
{
    zip_writer zip = three_classes();
    cpool_bytes bytes = wrapped(zip_finish(&zip), "lib/a.jar", _i);
    cpool_container *outer = must_open(scratch_file("app.jar", bytes.data, bytes.size));
    cpool_entry entry;

    ck_assert(cpool_container_find(outer, cpool_bytes_of("lib/a.jar"), &entry));
    cpool_container *inner = cpool_container_open_nested(outer, &entry, NULL);
    cpool_container_close(outer);
    assert_contains(cpool_container_location(inner), "app.jar!/lib/a.jar");
    ck_assert_str_eq(content_found(inner, "p/C.class"), "third");
    cpool_container_close(inner);
}
END_TEST

START_TEST(only_a_certain_name_must_be_an_archive)
{
    zip_writer inner = three_classes();
    zip_writer zip = {0};

    zip_add_text(&zip, "log.har", "{}");
    zip_add_text(&zip, "bad.jar", "{}");
    zip_add_text(&zip, "huge.jar", "{}")->size_error = CPOOL_MAX_NESTED_SIZE;
    zip_add(&zip, "plugin.hpi", zip_finish(&inner));
    const char *report = report_of(&zip);
    ck_assert_ptr_null(strstr(report, "log.har"));
    assert_contains(report, "!/bad.jar: not a class file or an archive\n");
    assert_contains(report, "over the limit of 512 MiB for a nested archive\n");
    assert_contains(report, "!/plugin.hpi!/p/A.class=first\n");
}
END_TEST

/* Each cut leaves the inner jar's end record as the last one. */
START_TEST(a_cut_boot_jar_never_passes_for_its_library)
{
    zip_writer library = three_classes();
    zip_writer boot = {.prefix = cpool_bytes_of(_i ? SCRIPT : "")};

    zip_add(&boot, "BOOT-INF/lib/a.jar", zip_finish(&library))->stored = true;
    zip_add_text(&boot, "BOOT-INF/classes/Main.class", "main");
    cpool_bytes bytes = zip_finish(&boot);
    for (size_t size = 0; size < bytes.size; size++)
        ck_assert_ptr_null(
            cpool_container_open_memory(cpool_bytes_at(bytes.data, size), "a", NULL));
}
END_TEST

static const struct {
    const char *content;
    const char *name;
    const char *report;
} plain_files[] = {
    {"\xca\xfe\xba\xbe!", "no-extension", "=\xca\xfe\xba\xbe!\n"},
    {"junk", "Junk.class", "=junk\n"},
    {"PK\3\4 and no more", "Cut.class", "=PK\3\4 and no more\n"},
    {"PK\3\4 and no more", "a.jar", ": the archive is cut short: its directory is missing\n"},
    {"", "a.jar", ": not a class file or an archive: it is empty\n"},
    {"version https://git-lfs.github.com/spec/v1\n", "a.jar", "Git LFS pointer"},
    {"<!DOCTYPE html>", "a.jar", "HTML"},
    {"\x1f\x8b\x08", "a.tgz", "gzip"},
};

START_TEST(a_file_is_recognised_by_its_content)
{
    assert_contains(walk_report_of(cpool_bytes_of(plain_files[_i].content), plain_files[_i].name),
                    plain_files[_i].report);
}
END_TEST

START_TEST(a_tar_does_not_pass_for_its_last_jar)
{
    zip_writer zip = three_classes();

    zip.prefix = cpool_bytes_of(test_format("%257s%-255s", "", "ustar"));
    assert_contains(report_of(&zip), "it is a tar file");

    zip_writer mustard = {0};
    zip_add_text(&mustard, test_format("%226smustard.class", ""), "no tar");
    assert_contains(report_of(&mustard), "mustard.class=no tar\n");
}
END_TEST

/* Names are the one thing that no checksum covers. */
START_TEST(a_changed_byte_never_gives_wrong_content)
{
    uint64_t seed = 1;

    for (int round = 0; round < 1500; round++) {
        zip_writer zip = in_shape((int)random_below(&seed, SHAPE_COUNT));
        cpool_bytes bytes = zip_finish(&zip);
        uint8_t *data = writable(bytes);

        data[random_below(&seed, (uint32_t)(bytes.size - zip.padding))] ^=
            (uint8_t)(1 + random_below(&seed, UINT8_MAX));
        cpool_container *jar =
            cpool_container_open_memory(cpool_bytes_at(data, bytes.size), "a", NULL);
        const char *content = jar ? content_found(jar, "p/B.class") : NULL;
        if (content && strncmp(content, "failed: ", strlen("failed: ")) != 0)
            ck_assert_msg(strcmp(content, "second second second") == 0, "round %d read %s", round,
                          content);
        cpool_container_close(jar);
    }
}
END_TEST

START_TEST(allocations_may_fail)
{
    zip_writer inner = three_classes();
    zip_writer zip = three_classes();

    zip_add(&zip, "stored.jar", zip_finish(&inner))->stored = true;
    zip_add(&zip, "deflated.jar", zip_finish(&inner));
    zip_add_text(&zip, "again.txt", "")->shares_data = true;
    fail_allocations_in_turn(walk_without_failure, zip_save(&zip, "app.jar"));
}
END_TEST

Suite *zip_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("zip", &tests);

    tcase_add_test(tests, every_combination_of_shapes_reads_the_same);
    tcase_add_test(tests, the_count_may_wrap_around);
    tcase_add_test(tests, an_empty_archive_is_sound);
    tcase_add_test(tests, names_decide_what_is_a_class);
    tcase_add_test(tests, lookup_follows_the_jvm);
    tcase_add_test(tests, a_trimmed_archive_can_still_be_read);
    tcase_add_test(tests, a_jmod_is_a_zip_behind_a_signature);
    tcase_add_loop_test(tests, a_bad_entry_hides_no_other, 0,
                        sizeof bad_entries / sizeof *bad_entries);
    tcase_add_test(tests, a_broken_record_fails_a_lookup_but_not_a_walk);
    tcase_add_test(tests, archives_nest_up_to_the_limit);
    tcase_add_loop_test(tests, a_nested_archive_outlasts_its_parent, 0, 2);
    tcase_add_test(tests, only_a_certain_name_must_be_an_archive);
    tcase_add_loop_test(tests, a_cut_boot_jar_never_passes_for_its_library, 0, 2);
    tcase_add_loop_test(tests, a_file_is_recognised_by_its_content, 0,
                        sizeof plain_files / sizeof *plain_files);
    tcase_add_test(tests, a_tar_does_not_pass_for_its_last_jar);
    tcase_add_test(tests, a_changed_byte_never_gives_wrong_content);
    tcase_add_test(tests, allocations_may_fail);
    return suite;
}
