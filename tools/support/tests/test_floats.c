/* Float text, against what JDK 25 printed. */
#include "dev/testkit/testkit.h"
#include "support/floats.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static void format_bits(const char *hex, digit_style style, char text[FLOAT_TEXT_SIZE])
{
    uint64_t bits = strtoull(hex, NULL, 16);

    if (strlen(hex) == 2 * sizeof(double)) {
        double number;
        memcpy(&number, &bits, sizeof number);
        format_double(number, style, text);
    } else {
        uint32_t narrow = (uint32_t)bits;
        float number;
        memcpy(&number, &narrow, sizeof number);
        format_float(number, style, text);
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

        format_bits(bits, DIGITS_SHORTEST, text);
        if (strcmp(text, expected) != 0)
            ck_abort_msg("%s gave %s, not %s", bits, text, expected);
        count++;
    }
    ck_assert_uint_gt(count, 200);
}
END_TEST

/* A power of two has the widest numbers of its exponent, and margins that differ. */
START_TEST(every_power_of_two_reads_back)
{
    for (int exponent = DBL_MIN_EXP - DBL_MANT_DIG; exponent < DBL_MAX_EXP; exponent++) {
        char text[FLOAT_TEXT_SIZE];

        format_double(ldexp(1, exponent), (digit_style)_i, text);
        ck_assert_msg(strtod(text, NULL) == ldexp(1, exponent), "2^%d gave %s", exponent, text);
    }
}
END_TEST

Suite *floats_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("floats", &tests);

    tcase_add_test(tests, numbers_print_as_on_jdk_25);
    tcase_add_loop_test(tests, every_power_of_two_reads_back, DIGITS_SHORTEST, DIGITS_LEGACY + 1);
    return suite;
}
