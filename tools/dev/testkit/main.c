/* Runs the Check suites, or those named on the command line. The Makefile lists them in SUITES. */
#include "dev/testkit/scratch.h"
#include "dev/testkit/testkit.h"

#include <stdio.h>
#include <stdlib.h>

#define SUITE(name) Suite *name##_suite(void);
SUITES
#undef SUITE

static const struct {
    const char *name;
    Suite *(*make)(void);
} suites[] = {
#define SUITE(name) {#name, name##_suite},
    SUITES
#undef SUITE
};

/* Only to end a hang: sanitized builds on a busy machine are many times slower. */
enum {
    TIMEOUT_SECONDS = 600
};

Suite *make_suite(const char *name, TCase **tests)
{
    Suite *suite = suite_create(name);

    *tests = tcase_create(name);
    tcase_set_timeout(*tests, TIMEOUT_SECONDS);
    suite_add_tcase(suite, *tests);
    return suite;
}

static bool is_chosen(const char *name, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], name) == 0)
            return true;
    return argc == 1;
}

int main(int argc, char **argv)
{
    SRunner *runner = srunner_create(NULL);

    for (size_t i = 0; i < sizeof suites / sizeof suites[0]; i++)
        if (is_chosen(suites[i].name, argc, argv))
            srunner_add_suite(runner, suites[i].make());

    scratch_create();
    srunner_run_all(runner, CK_ENV);
    scratch_remove();

    int run = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    printf("%d passed, %d failed\n", run - failed, failed);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
