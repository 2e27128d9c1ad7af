/* What the Check suites share. Everything here fails the test, not the call, when it cannot work.
 */
#ifndef TESTKIT_TESTKIT_H
#define TESTKIT_TESTKIT_H

#include <check.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/*
 * A suite with one test case, to which the caller adds tests and fixtures:
 *
 *     Suite *heap_suite(void)
 *     {
 *         TCase *tests;
 *         Suite *suite = make_suite("heap", &tests);
 *         tcase_add_test(tests, objects_start_zeroed);
 *         return suite;
 *     }
 */
Suite *make_suite(const char *name, TCase **tests);

/* Memory that these return lasts until the test ends; do not free it. */

char *test_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *test_format_list(const char *format, va_list values) __attribute__((format(printf, 1, 0)));

/* The file's contents with a NUL after them. `size` may be NULL. */
char *read_file(const char *path, size_t *size);

/* A path in this test's own scratch folder, which is removed later. Its parent folders exist. */
char *scratch_path(const char *name);

/* Writes a file at scratch_path(name), and returns that path. */
char *scratch_file(const char *name, const void *bytes, size_t size);

typedef struct run_result {
    int status; /* 128 plus the signal, if one ended it */
    const char *out;
    size_t out_size;
    const char *err;
} run_result;

/* Runs a command line with sh in the repository's root. The cpool under test is first on PATH, and
   standard input is empty. A sanitizer's report fails the test. */
run_result run_shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Likewise without a shell: run_cpool("dump", path, NULL). */
run_result run_cpool(const char *argument, ...) __attribute__((sentinel));

#define assert_contains(text, part) \
    ck_assert_msg(strstr((text), (part)) != NULL, "\"%.300s\" is not in:\n%.1500s", (part), (text))

/* A number below `bound` from the generator whose whole state is `*seed`. */
uint32_t random_below(uint64_t *seed, uint32_t bound);

/*
 * Calls `attempt` again and again: first its first allocation (malloc, calloc, realloc, strdup or
 * strndup) fails, then its second, and so on until none does. It must free all that it allocated,
 * and return false if an allocation failed or true otherwise. It must not call Check's assertions
 * or this kit, which allocate too.
 */
void fail_allocations_in_turn(bool (*attempt)(void *context), void *context);

/* Runs cpool with each allocation failing in turn, thinned out after the first few hundred. Each
   run must either give the undisturbed result, or a status above 0 and a line that mentions memory.
 */
void fail_cpool_allocations_in_turn(const char *argument, ...) __attribute__((sentinel));

#endif
