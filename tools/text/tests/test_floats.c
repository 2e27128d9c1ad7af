/* Float text, against what JDK 25 printed. */
#include "testkit/testkit.h"
#include "text/floats.h"

#include <stdlib.h>

static void format_bits(const char *hex, char text[FLOAT_TEXT_SIZE])
{
    uint64_t bits = strtoull(hex, NULL, 16);

    if (strlen(hex) == 2 * sizeof(double)) {
        double number;
        memcpy(&number, &bits, sizeof number);
        format_double(number, text);
    } else {
        uint32_t narrow = (uint32_t)bits;
        float number;
        memcpy(&number, &narrow, sizeof number);
        format_float(number, text);
    }
}

/* Each line of the file holds a double's or a float's bits, and its toString. */
START_TEST(numbers_print_as_on_jdk_25)
{
    char *rest;
    char *recorded = read_file("testdata/text/floats-jdk25.txt", NULL);
    unsigned count = 0;

    for (char *bits = strtok_r(recorded, " \n", &rest); bits; bits = strtok_r(NULL, " \n", &rest)) {
        const char *expected = strtok_r(NULL, " \n", &rest);
        char text[FLOAT_TEXT_SIZE];

        format_bits(bits, text);
        if (strcmp(text, expected) != 0)
            ck_abort_msg("%s gave %s, not %s", bits, text, expected);
        count++;
    }
    ck_assert_uint_gt(count, 200);
}
END_TEST

START_TEST(digits_come_without_sign_or_trailing_zeros)
{
    decimal value = decimal_of_double(-1200.5);

    ck_assert_str_eq(value.digits, "12005");
    ck_assert_int_eq(value.count, 5);
    ck_assert_int_eq(value.exponent, 3);
    ck_assert_str_eq(decimal_of_float(0.1F).digits, "1");
    ck_assert_int_eq(decimal_of_float(0.1F).exponent, -1);
    ck_assert_str_eq(decimal_of_double(0).digits, "0");
    ck_assert_int_eq(decimal_of_double(0).exponent, 0);
}
END_TEST

Suite *floats_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("floats", &tests);

    tcase_add_test(tests, numbers_print_as_on_jdk_25);
    tcase_add_test(tests, digits_come_without_sign_or_trailing_zeros);
    return suite;
}
