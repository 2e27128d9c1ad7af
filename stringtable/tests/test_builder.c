/* The chunked builder. */
#include "stringtable/tests/fixture.h"

#include "dev/testkit/failing_malloc.h"
#include "stringtable/execution.h"

#include <cpool/builder.h>

enum {
    LONGEST = 200000
};

static world here;

static void open_heap(void)
{
    ck_assert(world_open(&here, (cpool_heap_config){.initial_size = 1 << 10}));
}

static void close_heap(void)
{
    world_close(&here);
}

static cpool_string *finish(cpool_builder *builder)
{
    cpool_string *string = cpool_builder_to_string(builder, here.heap);

    if (string == NULL && world_collect(&here))
        string = cpool_builder_to_string(builder, here.heap);
    cpool_builder_free(builder);
    return string;
}

START_TEST(short_text_allocates_nothing)
{
    cpool_builder builder;
    long balance = allocation_balance();

    cpool_builder_init(&builder);
    cpool_builder_append(&builder, ascii("ja"));
    cpool_builder_append(&builder, ascii("va"));
    balance -= allocation_balance();
    assert_text(finish(&builder), ascii("java"));
    ck_assert_int_eq(balance, 0);
}
END_TEST

START_TEST(any_pieces_give_their_concatenation_in_the_narrowest_encoding)
{
    static uint16_t expected[LONGEST];
    static uint8_t narrow[LONGEST];
    uint64_t seed = (uint64_t)_i;
    size_t total = random_below(&seed, _i % 2 ? LONGEST : 700);
    cpool_builder builder;

    for (size_t i = 0; i < total; i++)
        expected[i] = narrow[i] = (uint8_t)random_below(&seed, 256);
    bool wide = total > 0 && _i % 3 == 0;
    if (wide)
        expected[_i % 9 ? random_below(&seed, (uint32_t)total) : 0] = 0x20AC;

    cpool_builder_init(&builder);
    for (size_t done = 0; done < total;) {
        size_t length = random_below(&seed, random_below(&seed, 500) ? 40 : 70000);
        cpool_text piece =
            cpool_text_utf16(expected + done, length < total - done ? length : total - done);
        if (cpool_text_fits_latin1(piece) && random_below(&seed, 2))
            piece = cpool_text_latin1(narrow + done, piece.length);
        cpool_builder_append(&builder, piece);
        done += piece.length;
    }
    ck_assert_uint_eq(cpool_builder_length(&builder), total);

    cpool_string *string = finish(&builder);
    assert_text(string, cpool_text_utf16(expected, total));
    ck_assert_int_eq(cpool_string_text(string).wide, wide);
}
END_TEST

static bool build_long_text(void *context)
{
    cpool_builder builder;

    (void)context;
    cpool_builder_init(&builder);
    for (int i = 0; i < 1000; i++)
        cpool_builder_append(&builder, ascii("0123456789"));

    bool failed = cpool_builder_failed(&builder);
    cpool_builder_free(&builder);
    return !failed;
}

START_TEST(a_failed_append_is_remembered_and_nothing_is_kept)
{
    fail_allocations_in_turn(build_long_text, NULL);
}
END_TEST

Suite *builder_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("builder", &tests);

    tcase_add_checked_fixture(tests, open_heap, close_heap);
    tcase_add_test(tests, short_text_allocates_nothing);
    tcase_add_loop_test(tests, any_pieces_give_their_concatenation_in_the_narrowest_encoding, 0,
                        18);
    tcase_add_test(tests, a_failed_append_is_remembered_and_nothing_is_kept);
    return suite;
}
