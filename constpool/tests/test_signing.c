/* Signatures and seals. tools/dev/conformance/signing/record has the verdicts from real JDKs. */
#include "constpool/tests/world.h"

#include "classfile/base/text.h"
#include "classfile/container/details.h"
#include "constpool/classpath/code_source.h"

static const unsigned releases[] = {8, 11, 17, 21, 25};

static cpool_bytes recorded(const char *name)
{
    cpool_container *archive = cpool_container_open("testdata/link/signed-jars.zip", NULL);
    cpool_arena arena = {0};
    cpool_entry entry;
    cpool_bytes content;
    size_t size;

    ck_assert(archive && cpool_container_find(archive, cpool_bytes_of(name), &entry));
    ck_assert(cpool_container_copy(archive, &entry, &arena, &content, NULL));
    const char *copy = read_file(scratch_file(name, content.data, content.size), &size);
    cpool_arena_free(&arena);
    cpool_container_close(archive);
    return cpool_bytes_at(copy, size);
}

static const char *unpack(cpool_bytes jars)
{
    const char *path = NULL;

    for (cpool_bytes jar; cpool_next_word(&jars, ":", &jar);) {
        const char *file = scratch_path(text_of(jar));

        recorded(text_of(jar));
        path = path ? test_format("%s:%s", path, file) : file;
    }
    return path;
}

static cpool_error load_both(const char *path, unsigned release)
{
    cpool_classpath *classpath = cpool_classpath_new(release);
    cpool_loader_options options = {.classpath = classpath};
    cpool_failure failure = {.error.kind = CPOOL_ERROR_OUT_OF_MEMORY};
    cpool_loader *loader =
        classpath && cpool_classpath_add(classpath, path) ? cpool_loader_new(&options) : NULL;
    cpool_class *one =
        loader ? cpool_load_class(loader, cpool_bytes_of("lib/One"), &failure) : NULL;
    cpool_class *two = one ? cpool_load_class(loader, cpool_bytes_of("lib/Two"), &failure) : NULL;

    if (two && cpool_may_share_package(one, two, &failure))
        failure.error = (cpool_error){.kind = CPOOL_ERROR_NONE};
    cpool_loader_free(loader);
    cpool_classpath_free(classpath);
    return failure.error;
}

START_TEST(each_release_refuses_what_its_jdk_does)
{
    cpool_bytes rest = recorded("verdicts"), jars, marks;
    const char *wrong = "";

    ck_assert_uint_gt(rest.size, 0);
    while (cpool_next_word(&rest, " \n", &jars) && cpool_next_word(&rest, " \n", &marks)) {
        cpool_error error = load_both(unpack(jars), releases[_i]);

        if (error.kind != (marks.data[_i] == 'X' ? CPOOL_ERROR_SECURITY : CPOOL_ERROR_NONE))
            wrong = test_format("%s %s", wrong, text_of(jars));
    }
    ck_assert_msg(!*wrong, "on JDK %u:%s", releases[_i], wrong);
}
END_TEST

static const struct {
    const char *jars, *cause, *jar;
} messages[] = {
    {"stale.jar", "the signature file META-INF/A.SF of ", "stale.jar is stale"},
    {"edited-file.jar", "does not fit its block META-INF/A.RSA", "edited-file.jar"},
    {"changed.jar", "lib/Two.class has changed since", "changed.jar was signed"},
    {"added.jar", "lib.One is signed by META-INF/A.SF", "added.jar is unsigned"},
    {"sealed-second.jar:sealed-second.2.jar", "but lib.One comes", ".2.jar seals the package lib"},
};

START_TEST(a_refusal_names_the_jar_and_the_cause)
{
    cpool_error error = load_both(unpack(cpool_bytes_of(messages[_i].jars)), 17);

    assert_contains(error.message, messages[_i].cause);
    assert_contains(error.message, messages[_i].jar);
}
END_TEST

/* As on JDK 8, 17 and 25. */
START_TEST(a_signed_class_that_is_cut_short_fails_by_its_signature)
{
    cpool_container *jar = cpool_container_open(unpack(cpool_bytes_of("changed.jar")), NULL);
    const char *names[] = {"META-INF/MANIFEST.MF", "META-INF/A.SF", "META-INF/A.RSA",
                           "lib/One.class", "lib/Two.class"};
    cpool_arena arena = {0};
    zip_writer cut = {0};

    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        cpool_entry entry;
        cpool_bytes content;

        ck_assert(jar && cpool_container_find(jar, cpool_bytes_of(names[i]), &entry));
        ck_assert(cpool_container_copy(jar, &entry, &arena, &content, NULL));
        if (strcmp(names[i], "lib/Two.class") == 0)
            content.size--;
        zip_add(&cut, names[i], content);
    }
    cpool_error error = load_both(zip_save(&cut, "cut.jar"), 17);
    cpool_arena_free(&arena);
    cpool_container_close(jar);
    ck_assert_int_eq(error.kind, CPOOL_ERROR_SECURITY);
    assert_contains(error.message, "lib/Two.class has changed since");
}
END_TEST

/* Spring Boot 2.2 runs such a jar. */
START_TEST(a_jar_inside_a_boot_jar_is_unsigned)
{
    pack_class(&world.jar, "BOOT-INF/classes/", new_class("Main"));
    zip_add(&world.jar, "BOOT-INF/lib/stale.jar", recorded("stale.jar"))->stored = true;
    ck_assert_msg(try_load("lib/One"), "%s", last_error());
}
END_TEST

START_TEST(too_many_blocks_are_refused)
{
    zip_writer jar = {0};

    pack_class(&jar, "", new_class("lib/One"));
    zip_add_text(&jar, "META-INF/MANIFEST.MF", "\n");
    for (int i = 0; i <= 64; i++)
        zip_add_text(&jar, test_format("META-INF/%d.RSA", i), "");
    ck_assert_int_eq(load_both(zip_save(&jar, "many.jar"), 17).kind, CPOOL_ERROR_LIMIT);
}
END_TEST

static bool reaches_a_verdict(void *path)
{
    return load_both(path, 17).kind != CPOOL_ERROR_OUT_OF_MEMORY;
}

START_TEST(running_out_of_memory_passes_no_bad_jar)
{
    fail_allocations_in_turn(reaches_a_verdict, (void *)unpack(cpool_bytes_of(messages[_i].jars)));
}
END_TEST

Suite *signing_suite(void)
{
    TCase *tests;
    Suite *suite = make_world_suite("signing", &tests);
    int message_count = sizeof messages / sizeof *messages;

    tcase_add_loop_test(tests, each_release_refuses_what_its_jdk_does, 0,
                        sizeof releases / sizeof *releases);
    tcase_add_loop_test(tests, a_refusal_names_the_jar_and_the_cause, 0, message_count);
    tcase_add_test(tests, a_signed_class_that_is_cut_short_fails_by_its_signature);
    tcase_add_test(tests, a_jar_inside_a_boot_jar_is_unsigned);
    tcase_add_test(tests, too_many_blocks_are_refused);
    tcase_add_loop_test(tests, running_out_of_memory_passes_no_bad_jar, 0, message_count);
    return suite;
}
