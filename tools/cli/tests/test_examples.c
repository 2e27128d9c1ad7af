/* Holds `cpool run` to what real JVMs printed for each case of testdata/intern. */
#include "cli/tests/examples.h"
#include "dev/testkit/testkit.h"
#include "interp/jdk/rules.h"
#include "interp/vm.h"

#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    /* Each allocation costs a collection, so a case that makes many is followed only so far. */
    STRESS_BUDGET = 100000,
    MANY_ALLOCATIONS = 3000
};

static glob_t cases;

static const char *name_of(int index)
{
    return strrchr(cases.gl_pathv[index], '/') + 1;
}

static const char *file_or(int index, const char *name, const char *fallback)
{
    const char *path = test_format("%s/%s", cases.gl_pathv[index], name);

    return access(path, F_OK) == 0 ? path : fallback;
}

static const char *input_of(int index)
{
    return file_or(index, "stdin.txt", "/dev/null");
}

#define JAVA_LANG "java.base/java.lang=ALL-UNNAMED"

static bool opens_java_lang(int index, int release)
{
    return release > releases[0] && file_or(index, "opens", NULL) != NULL;
}

static int number_in(int index, const char *name)
{
    return (int)strtol(read_file(file_or(index, name, "/dev/null"), NULL), NULL, 10);
}

/* NULL if the case needs a later release. */
static const char *classes_of(int index, int release)
{
    if (release < number_in(index, "since"))
        return NULL;

    const char *classes = example_classes(name_of(index), release);
    ck_assert_msg(classes != NULL, "%s is not compiled: run `make intern-classes`", name_of(index));
    return classes;
}

static cpool_bytes expected_of(int index, int release)
{
    const char *own = test_format("expected-%d.txt", release);
    size_t size;
    const char *text = read_file(file_or(index, own, file_or(index, "expected.txt", "")), &size);

    return cpool_bytes_at(text, size);
}

static void assert_output(int index, int release, cpool_bytes expected, cpool_bytes actual)
{
    size_t line = 0;

    for (size_t i = 0; i < expected.size && i < actual.size && expected.data[i] == actual.data[i];)
        line = expected.data[i++] == '\n' ? i : line;
    ck_assert_msg(cpool_bytes_equal(expected, actual), "%s on %d printed\n%.200s\nand not\n%.200s",
                  name_of(index), release, actual.data + line, expected.data + line);
}

START_TEST(a_case_prints_what_each_jvm_printed)
{
    for (size_t i = 0; i < RELEASE_COUNT; i++) {
        const char *classes = classes_of(_i, releases[i]);
        if (classes == NULL)
            continue;

        run_result run = run_shell("cpool run --java %d %s -cp %s Main <%s", releases[i],
                                   opens_java_lang(_i, releases[i]) ? "--add-opens " JAVA_LANG : "",
                                   classes, input_of(_i));
        ck_assert_msg(run.status == number_in(_i, "exit"), "%s on %d: status %d\n%.500s",
                      name_of(_i), releases[i], run.status, run.err);
        assert_output(_i, releases[i], expected_of(_i, releases[i]),
                      cpool_bytes_at(run.out, run.out_size));
    }
}
END_TEST

/* Leaves the output in the scratch file "output". */
static vm_result run_case(int index, vm_options options, size_t *collections)
{
    options.class_path = classes_of(index, options.release);
    options.opened_packages = (const char *const[]){JAVA_LANG};
    options.opened_package_count = opens_java_lang(index, options.release);
    options.streams.input = fopen(input_of(index), "rb");
    options.streams.output = fopen(scratch_path("output"), "wb");
    options.streams.errors = fopen("/dev/null", "wb");

    vm *machine = vm_create(&options);
    vm_result result = vm_run_main(machine, "Main", NULL, 0);

    result.message = test_format("%s", result.message);
    *collections = vm_statistics_of(machine).collections;
    vm_destroy(machine);
    fclose(options.streams.input);
    fclose(options.streams.output);
    fclose(options.streams.errors);
    return result;
}

static cpool_bytes printed(void)
{
    size_t size;
    const char *text = read_file(scratch_path("output"), &size);

    return cpool_bytes_at(text, size);
}

/* These print nothing within the budget, so under stress they only show that they get that far. */
static bool is_silent_at_first(const char *name)
{
    return strcmp(name, "intern-millions") == 0 || strcmp(name, "large-join") == 0 ||
           strcmp(name, "sleep-beside-busy-thread") == 0;
}

/* As much of the JVM's output as a run without stress prints within the budget. */
static cpool_bytes expected_within_budget(int index, int release)
{
    size_t collections;
    cpool_bytes whole = expected_of(index, release);
    vm_options plain = {.release = release, .budget = STRESS_BUDGET};

    ck_assert_int_eq(run_case(index, plain, &collections).ending, VM_OUT_OF_BUDGET);

    size_t size = printed().size;
    ck_assert_uint_le(size, whole.size);
    ck_assert_msg((size == 0) == is_silent_at_first(name_of(index)),
                  "%s prints %zu bytes within the budget", name_of(index), size);
    return cpool_bytes_slice(whole, 0, size);
}

START_TEST(a_case_prints_the_same_when_every_allocation_moves_everything)
{
    int release = releases[RELEASE_COUNT - 1];
    size_t collections;
    vm_options options = {.release = release, .stress = true, .budget = STRESS_BUDGET};
    vm_result result = run_case(_i, options, &collections);

    ck_assert_uint_gt(collections, 0);
    if (result.ending == VM_OUT_OF_BUDGET && collections > MANY_ALLOCATIONS) {
        cpool_bytes stressed = printed();

        assert_output(_i, release, expected_within_budget(_i, release), stressed);
        return;
    }
    /* A run with a budget does not sleep, which a short case may notice. */
    options.budget = 0;
    result = run_case(_i, options, &collections);
    ck_assert_msg(result.ending == VM_FINISHED && result.status == number_in(_i, "exit"),
                  "%s: status %d %s", name_of(_i), result.status, result.message);
    assert_output(_i, release, expected_of(_i, release), printed());
}
END_TEST

static run_result overwrite(int release, const char *options, const char *argument)
{
    return run_shell("cpool run --java %d %s -cp %s Main %s", release, options,
                     example_classes("reflect-overwrite", release), argument);
}

START_TEST(a_change_to_a_mere_copy_of_a_string_ends_the_run)
{
    run_result wide = overwrite(11, "", "2");
    run_result held_by_jdk = overwrite(8, "", "4");

    ck_assert_int_eq(wide.status, 3);
    ck_assert_int_eq(held_by_jdk.status, 3);
    ck_assert_ptr_null(strstr(wide.out, "overwritten"));
    ck_assert_ptr_null(strstr(held_by_jdk.out, "overwritten"));
    assert_contains(overwrite(8, "", "2").out, "overwritten");
}
END_TEST

START_TEST(java_11_warns_of_reflection_unless_the_package_is_opened)
{
    assert_contains(overwrite(11, "", "").err, "/) to field java.lang.String.value\n");
    ck_assert_str_eq(overwrite(11, "--add-opens " JAVA_LANG, "").err, "");
    assert_contains(overwrite(17, "--add-opens java.base/java.lang.ref=ALL-UNNAMED", "").err,
                    "InaccessibleObjectException");
}
END_TEST

START_TEST(the_cases_were_found)
{
    ck_assert_uint_gt(cases.gl_pathc, 0);
}
END_TEST

Suite *examples_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("examples", &tests);

    glob(EXAMPLE_CASES "/*", 0, NULL, &cases);
    tcase_add_test(tests, the_cases_were_found);
    tcase_add_test(tests, a_change_to_a_mere_copy_of_a_string_ends_the_run);
    tcase_add_test(tests, java_11_warns_of_reflection_unless_the_package_is_opened);
    tcase_add_loop_test(tests, a_case_prints_what_each_jvm_printed, 0, (int)cases.gl_pathc);
    tcase_add_loop_test(tests, a_case_prints_the_same_when_every_allocation_moves_everything, 0,
                        (int)cases.gl_pathc);
    return suite;
}
