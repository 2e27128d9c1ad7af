/* Float text, against what JDK 25 printed. */
#include "dev/testkit/testkit.h"
#include "support/floats.h"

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

Suite *floats_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("floats", &tests);

    tcase_add_test(tests, numbers_print_as_on_jdk_25);
    return suite;
}
