/*
 * Small images from tools/dev/conformance/scan/write-images. `make conformance` has the JDK's own
 * jimage tool read them, and has us read the images of real JDKs.
 */
#include "classfile/container/details.h"
#include "classfile/container/tests/walk_report.h"

#define LISTING                                                     \
    "!/base/top/Main.class=main\n!/shop/module-info.class=module\n" \
    "!/shop/shop/cart/Cart.class=cart cart cart cart\n!/shop/shop/cart/Line.class=line\n"

static char *image_path(int which)
{
    static const char *const names[] = {"plain", "zip", "big-endian", "preview"};

    return test_format("testdata/images/%s.jimage", names[which]);
}

START_TEST(classes_are_listed_by_name)
{
    ck_assert_str_eq(walk_report(image_path(_i)), LISTING);
}
END_TEST

START_TEST(resources_and_packages_are_looked_up)
{
    cpool_container *image = must_open(image_path(_i));
    cpool_bytes module;

    ck_assert_int_eq(cpool_container_kind_of(image), CPOOL_CONTAINER_JIMAGE);
    ck_assert_str_eq(content_found(image, "shop/shop/cart/Line.class"), "line");
    ck_assert_str_eq(content_found(image, "base/top/NOTES"), "notes");
    for (int i = 0; i < 100; i++)
        ck_assert_ptr_null(content_found(image, test_format("shop/shop/cart/C%d.class", i)));
    ck_assert(cpool_container_find_module(image, cpool_bytes_of("shop/cart"), &module));
    ck_assert(cpool_bytes_is(module, "shop"));
    ck_assert(!cpool_container_find_module(image, cpool_bytes_of("shop"), &module));
    ck_assert(!cpool_container_find_module(image, cpool_bytes_of("absent"), &module));
    ck_assert(cpool_container_module_at(image, 0, &module) && cpool_bytes_is(module, "base"));
    ck_assert(cpool_container_module_at(image, 1, &module) && cpool_bytes_is(module, "shop"));
    ck_assert(!cpool_container_module_at(image, 2, &module));
    cpool_container_close(image);
}
END_TEST

START_TEST(a_preview_class_keeps_its_own_path)
{
    cpool_container *image = must_open(image_path(3));
    cpool_bytes module;

    ck_assert_str_eq(walk_report(image_path(3)),
                     "!/base/META-INF/preview/top/Main.class=preview\n" LISTING);
    ck_assert_str_eq(content_found(image, "base/top/Main.class"), "main");
    ck_assert(cpool_container_find_module(image, cpool_bytes_of("top"), &module));
    ck_assert(cpool_bytes_is(module, "base"));
    cpool_container_close(image);
}
END_TEST

START_TEST(an_unknown_format_is_refused)
{
    size_t size;
    char *image = read_file(image_path(3), &size);

    image[4]++;
    assert_contains(walk_report_of(cpool_bytes_at(image, size), "modules"), "has format 1.2;");
}
END_TEST

START_TEST(any_cut_is_reported)
{
    size_t size;
    const char *image = read_file(image_path(_i), &size);

    while (size-- > 0)
        assert_contains(walk_report_of(cpool_bytes_at(image, size), "modules"), ": ");
}
END_TEST

START_TEST(another_compression_is_named)
{
    size_t size;
    char *image = read_file(image_path(1), &size);
    size_t at = 0;

    while (strcmp(image + at, "zip") != 0)
        at++;
    image[at] = 'r';
    assert_contains(walk_report_of(cpool_bytes_at(image, size), "modules"),
                    "Cart.class: jlink compressed it with \"rip\"; only \"zip\" can be read");
}
END_TEST

START_TEST(resources_that_share_their_data_are_refused)
{
    enum {
        COUNT = 11,
        OFFSETS_AT = 28 + COUNT * 4
    };
    size_t size;
    char *image = read_file(image_path(1), &size);
    cpool_container *sound = must_open(image_path(1));
    cpool_entry cart;

    ck_assert(cpool_container_find(sound, cpool_bytes_of("shop/shop/cart/Cart.class"), &cart));
    cpool_container_close(sound);
    for (size_t i = 0; i < COUNT; i++)
        memmove(image + OFFSETS_AT + i * 4, image + OFFSETS_AT + cart.id * 4, 4);
    assert_contains(walk_report_of(cpool_bytes_at(image, size), "modules"), "for the same data\n");
}
END_TEST

START_TEST(allocations_may_fail)
{
    fail_allocations_in_turn(walk_without_failure, image_path(1));
}
END_TEST

Suite *jimage_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("jimage", &tests);

    tcase_add_loop_test(tests, classes_are_listed_by_name, 0, 3);
    tcase_add_loop_test(tests, resources_and_packages_are_looked_up, 0, 4);
    tcase_add_loop_test(tests, any_cut_is_reported, 0, 4);
    tcase_add_test(tests, a_preview_class_keeps_its_own_path);
    tcase_add_test(tests, an_unknown_format_is_refused);
    tcase_add_test(tests, another_compression_is_named);
    tcase_add_test(tests, resources_that_share_their_data_are_refused);
    tcase_add_test(tests, allocations_may_fail);
    return suite;
}
