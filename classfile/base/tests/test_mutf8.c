/* Modified UTF-8. */
#include "classfile/base/unicode.h"
#include "dev/testkit/testkit.h"

#include <cpool/mutf8.h>

START_TEST(every_unit_survives_a_round_trip)
{
    for (unsigned value = 0; value <= UINT16_MAX; value++) {
        uint16_t unit = (uint16_t)value;
        uint16_t decoded[CPOOL_MUTF8_UNIT_MAX];
        uint8_t bytes[CPOOL_MUTF8_UNIT_MAX];
        cpool_bytes text = cpool_bytes_at(bytes, cpool_mutf8_from_utf16(&unit, 1, bytes));

        if (cpool_mutf8_valid_prefix(text, false) != text.size ||
            cpool_mutf8_to_utf16(text, decoded) != 1 || decoded[0] != unit)
            ck_abort_msg("U+%04X", value);
    }
}
END_TEST

START_TEST(nul_and_pairs_are_encoded_as_java_does)
{
    const uint16_t units[] = {0, 0xE9, 0xD83D, 0xDE00};
    uint8_t bytes[4 * CPOOL_MUTF8_UNIT_MAX];

    ck_assert_uint_eq(cpool_mutf8_from_utf16(units, 4, bytes), 10);
    ck_assert_mem_eq(bytes, "\xC0\x80\xC3\xA9\xED\xA0\xBD\xED\xB8\x80", 10);
}
END_TEST

START_TEST(pairs_are_joined_and_junk_is_replaced)
{
    cpool_bytes text = cpool_bytes_of("\xED\xA0\xBD\xED\xB8\x80\xED\xA0\xBDz\xF0\xE2\x82");
    const uint32_t expected[] = {0x1F600, 0xD83D, 'z', 0xFFFD, 0xFFFD, 0xFFFD};
    size_t offset = 0;

    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        ck_assert_uint_eq(cpool_mutf8_next_code_point(text, &offset), expected[i]);
    ck_assert_uint_eq(offset, text.size);
}
END_TEST

START_TEST(a_bad_byte_is_found_wherever_it_stands)
{
    uint8_t bytes[26];

    for (size_t size = 1; size <= sizeof bytes; size++) {
        cpool_bytes text = cpool_bytes_at(bytes, size);
        for (size_t at = 0; at < size; at++) {
            memset(bytes, 'a', size);
            ck_assert(cpool_mutf8_is_ascii(text) && cpool_mutf8_valid_prefix(text, false) == size);
            bytes[at] = 0;
            ck_assert_uint_eq(cpool_mutf8_valid_prefix(text, true), at);
            bytes[at] = 0x80;
            ck_assert(!cpool_mutf8_is_ascii(text) && cpool_mutf8_valid_prefix(text, true) == at);
        }
    }
}
END_TEST

START_TEST(overlong_forms_pass_only_on_request)
{
    cpool_bytes text = cpool_bytes_of("a\xC1\x81\xE0\x81\x81");

    ck_assert_uint_eq(cpool_mutf8_valid_prefix(text, false), 1);
    ck_assert_uint_eq(cpool_mutf8_valid_prefix(text, true), text.size);
}
END_TEST

Suite *mutf8_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("mutf8", &tests);

    tcase_add_test(tests, every_unit_survives_a_round_trip);
    tcase_add_test(tests, nul_and_pairs_are_encoded_as_java_does);
    tcase_add_test(tests, pairs_are_joined_and_junk_is_replaced);
    tcase_add_test(tests, a_bad_byte_is_found_wherever_it_stands);
    tcase_add_test(tests, overlong_forms_pass_only_on_request);
    return suite;
}
