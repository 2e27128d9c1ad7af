/* The arena and the error record. */
#include "classfile/base/fail.h"
#include "classfile/spelling.h"
#include "dev/testkit/testkit.h"

#include <cpool/arena.h>
#include <cpool/error.h>

START_TEST(pieces_are_aligned_and_keep_their_contents)
{
    enum {
        PIECES = 300
    };
    cpool_arena arena = {0};
    uint8_t *pieces[PIECES];
    size_t sizes[PIECES];
    uint64_t seed = 1;

    for (size_t i = 0; i < PIECES; i++) {
        sizes[i] = random_below(&seed, 1U << random_below(&seed, 23));
        pieces[i] = cpool_arena_allocate(&arena, sizes[i]);
        ck_assert(pieces[i] && (uintptr_t)pieces[i] % 8 == 0);
        memset(pieces[i], (uint8_t)i, sizes[i]);
    }
    for (size_t i = 0; i < PIECES; i++)
        ck_assert(sizes[i] == 0 ||
                  (pieces[i][0] == (uint8_t)i && pieces[i][sizes[i] - 1] == (uint8_t)i));
    cpool_arena_free(&arena);
}
END_TEST

START_TEST(a_reset_arena_reuses_its_block)
{
    cpool_arena arena = {0};
    char *first = cpool_arena_copy(&arena, "abcdef", 3);

    ck_assert_str_eq(first, "abc");
    cpool_arena_reset(&arena);
    char *second = cpool_arena_array(&arena, 2, 2);
    ck_assert_ptr_eq(second, first);
    ck_assert_mem_eq(second, "\0\0\0", 4);
    cpool_arena_free(&arena);
}
END_TEST

START_TEST(sizes_that_overflow_are_refused)
{
    cpool_arena arena = {0};

    ck_assert_ptr_null(cpool_arena_allocate(&arena, SIZE_MAX - 3));
    ck_assert_ptr_null(cpool_arena_array(&arena, SIZE_MAX / 2 + 2, 2));
}
END_TEST

START_TEST(a_long_message_is_cut_visibly)
{
    cpool_error error;

    ck_assert(!cpool_fail(&error, CPOOL_ERROR_LIMIT, 7, "%1000s", "x"));
    ck_assert_uint_eq(error.offset, 7);
    ck_assert_str_eq(error.message + CPOOL_ERROR_MESSAGE_SIZE - 5, " ...");
}
END_TEST

START_TEST(the_errors_of_linking_are_linkage_errors)
{
    ck_assert_ptr_null(cpool_error_java_name(CPOOL_ERROR_OUT_OF_MEMORY));
    for (int kind = CPOOL_ERROR_LINKAGE; kind <= CPOOL_ERROR_UNSATISFIED_LINK; kind++) {
        ck_assert(cpool_error_is_instance((cpool_error_kind)kind, cpool_bytes_of("LinkageError")));
        ck_assert(!cpool_error_is_instance((cpool_error_kind)kind, cpool_bytes_of("Exception")));
    }
}
END_TEST

Suite *arena_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("arena", &tests);

    tcase_add_test(tests, pieces_are_aligned_and_keep_their_contents);
    tcase_add_test(tests, a_reset_arena_reuses_its_block);
    tcase_add_test(tests, sizes_that_overflow_are_refused);
    tcase_add_test(tests, a_long_message_is_cut_visibly);
    tcase_add_test(tests, the_errors_of_linking_are_linkage_errors);
    return suite;
}
