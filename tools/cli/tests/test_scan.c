/* The worker pool, and the order and bounds of a scan. */
#include "cli/scan/workers.h"
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"

enum {
    THREADS = 7,
    INDEXES = 5000
};

typedef struct scan_tally {
    unsigned visits[INDEXES];
    size_t sums[THREADS];
} scan_tally;

static void count_visit(void *context, size_t index, unsigned worker)
{
    scan_tally *counts = context;

    counts->visits[index]++;
    counts->sums[worker] += index;
}

START_TEST(each_index_is_visited_once)
{
    static scan_tally counts;
    size_t sum = 0;

    workers_for_each(THREADS, 0, count_visit, &counts);
    workers_for_each(THREADS, INDEXES, count_visit, &counts);
    for (size_t i = 0; i < INDEXES; i++)
        ck_assert_uint_eq(counts.visits[i], 1);
    for (size_t i = 0; i < THREADS; i++)
        sum += counts.sums[i];
    ck_assert_uint_eq(sum, INDEXES * (INDEXES - 1) / 2);
}
END_TEST

/* Its String constants share one text, so a small class can print a lot. */
static cpool_bytes class_with(const char *text, unsigned copies)
{
    asm_class *c = asm_new("C", "java/lang/Object");

    while (copies-- > 0)
        asm_raw_constant(c, CPOOL_TAG_STRING, "2", asm_utf8(c, text));
    return asm_finish(c);
}

/* Jars of uneven classes, some damaged, some with more output than a batch may hold. */
static const char *uneven_folder(void)
{
    uint64_t seed = 7;

    for (int jar = 0; jar < 12; jar++) {
        zip_writer zip = {0};

        for (uint32_t i = random_below(&seed, 150); i > 0; i--) {
            bool is_large = random_below(&seed, 200) == 0;
            const char *text = test_format("%*d-%u", is_large ? 30000 : 1, jar, i);
            zip_member *member =
                zip_add(&zip, test_format("C%u.class", i), class_with(text, is_large ? 50 : 1));

            member->crc_error = random_below(&seed, 40) == 0;
        }
        zip_save(&zip, test_format("jars/%d.jar", jar));
    }
    return scratch_path("jars");
}

START_TEST(output_and_diagnostics_are_the_same_for_any_thread_count)
{
    static const char *const commands[] = {"strings", "strings --json", "dump", "check",
                                           "refs --jdk none -e Object -e Object.wait"};
    const char *folder = uneven_folder();
    run_result alone = run_shell("cpool %s -j 1 %s absent 2>&1", commands[_i], folder);

    ck_assert_int_eq(alone.status, 2);
    assert_contains(alone.out, "its CRC is");
    for (int threads = 2; threads < 40; threads *= 4) {
        run_result together =
            run_shell("cpool %s -j %d %s absent 2>&1", commands[_i], threads, folder);

        ck_assert_int_eq(together.status, 2);
        ck_assert_msg(strcmp(together.out, alone.out) == 0, "-j %d differs", threads);
    }
}
END_TEST

START_TEST(a_diagnostic_stands_in_its_place)
{
    zip_writer zip = {0};

    zip_add(&zip, "A.class", class_with("a", 1));
    zip_add_text(&zip, "B\033.class", "junk");
    zip_add(&zip, "C.class", class_with("c", 1));
    zip_save(&zip, "x.jar");
    run_result run = run_shell("cd %s && cpool strings x.jar 2>&1", scratch_path("."));
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.out, "x.jar!/A.class  -  \"a\"\ncpool: x.jar!/B\\u001b.class: ");
    assert_contains(run.out, "\nx.jar!/C.class  -  \"c\"\n");
}
END_TEST

START_TEST(many_inputs_need_few_descriptors)
{
    zip_writer zip = {0};

    zip_add(&zip, "A.class", class_with("a", 1));
    for (int i = 0; i < 200; i++)
        zip_save(&zip, test_format("jars/%03d.jar", i));
    run_result run = run_shell("ulimit -n 16 && cpool strings -j 32 %s/* | wc -l | tr -d ' '",
                               scratch_path("jars"));
    ck_assert_str_eq(run.err, "");
    ck_assert_str_eq(run.out, "200\n");
}
END_TEST

START_TEST(pipes_are_read_to_their_end)
{
    zip_writer zip = {0};

    zip_add_text(&zip, "filler", test_format("%300000s", ""))->stored = true;
    zip_add(&zip, "A.class", class_with("a", 1));
    zip_save(&zip, "x.jar");
    run_result run = run_shell("cd %s && mkfifo pipe && { cat x.jar > pipe & } && "
                               "cat x.jar | cpool strings - pipe && cpool strings - < x.jar",
                               scratch_path("."));
    ck_assert_str_eq(run.out,
                     "-!/A.class  -  \"a\"\npipe!/A.class  -  \"a\"\n-!/A.class  -  \"a\"\n");
}
END_TEST

START_TEST(a_closed_pipe_is_quiet_and_a_failed_write_is_not)
{
    cpool_bytes bytes = class_with(test_format("%30000s", ""), 200);
    const char *path = scratch_file("C.class", bytes.data, bytes.size);

    ck_assert_str_eq(run_shell("cpool strings -j 4 %s %s | head -c 1", path, path).err, "");
    run_result run = run_shell("cpool strings -j 4 %s %s 1< /dev/null", path, path);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "cpool: ");
}
END_TEST

Suite *scan_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("scan", &tests);

    tcase_add_test(tests, each_index_is_visited_once);
    tcase_add_loop_test(tests, output_and_diagnostics_are_the_same_for_any_thread_count, 0, 5);
    tcase_add_test(tests, a_diagnostic_stands_in_its_place);
    tcase_add_test(tests, many_inputs_need_few_descriptors);
    tcase_add_test(tests, pipes_are_read_to_their_end);
    tcase_add_test(tests, a_closed_pipe_is_quiet_and_a_failed_write_is_not);
    return suite;
}
