/* The worker pool, and the order and bounds of a scan. */
#include "classfile/container/reader.h"
#include "cli/scan/keywords.h"
#include "cli/scan/repeats.h"
#include "cli/scan/scan.h"
#include "cli/scan/workers.h"
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"
#include "support/memory.h"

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
    static const char *const scans[] = {"strings", "strings --json", "dump", "check",
                                        "refs --jdk none -e Object -e Object.wait"};
    const char *folder = uneven_folder();
    run_result alone = run_shell("cpool %s -j 1 %s absent 2>&1", scans[_i], folder);

    ck_assert_int_eq(alone.status, 2);
    assert_contains(alone.out, "its CRC is");
    for (int threads = 2; threads < 40; threads *= 4) {
        run_result together =
            run_shell("cpool %s -j %d %s absent 2>&1", scans[_i], threads, folder);

        ck_assert_int_eq(together.status, 2);
        ck_assert_msg(strcmp(together.out, alone.out) == 0, "-j %d differs", threads);
    }
}
END_TEST

static cpool_bytes caller_of(const char *owner)
{
    asm_class *c = asm_new("Caller", "java/lang/Object");

    asm_put(&asm_method(c, CPOOL_ACC_STATIC, "f", "()V")->code, "12", CPOOL_OP_INVOKESTATIC,
            asm_method_ref(c, owner, "run", "()V"));
    return asm_finish(c);
}

/* Whatever the text of its first class, if that has five letters, its directory is the same. */
static cpool_bytes library_with(const char *text)
{
    zip_writer zip = {0};
    zip_member *first = zip_add(&zip, "First.class", class_with(text, 1));

    first->stored = true;
    first->crc_error = cpool_crc32(class_with("plain", 1)) - cpool_crc32(first->content);
    zip_add(&zip, "Key.class", class_with("key", 2));
    zip_add(&zip, "Caller.class", caller_of("Task"));
    zip_add(&zip, "Task.class", asm_finish(asm_new("Task", "Parent")));
    zip_add_text(&zip, "Junk.class", "junk");
    zip_add_text(&zip, "key.txt", "key");
    zip_add_text(&zip, "other.txt", "other");
    return zip_finish(&zip);
}

/* More than there are batches. They differ in what Task inherits, and one has a forged library. */
static void save_services(void)
{
    for (int i = 10; i < 30; i++) {
        zip_writer zip = {0};

        zip_add(&zip, "Parent.class", asm_finish(asm_new("Parent", i % 3 ? "Job" : NULL)));
        zip_add(&zip, test_format("lib/%d.jar", i), library_with(i == 27 ? "a key" : "plain"))
            ->stored = i % 2;
        zip_save(&zip, test_format("services/%d.jar", i));
    }
}

static const char *const searches[] = {
    "strings -e key",
    "strings -v -e key --json",
    "strings -l --resources -e key",
    "strings -c --archives -e key",
    "strings -e key --exclude '1[0-4].jar'",
    "refs --jdk none -e Job.run",
    "refs --jdk none --json -e Absent.run",
    "refs --jdk none -e Task",
    "refs --jdk none --defines -e Task",
};

START_TEST(a_repeated_library_gives_what_it_gives_alone)
{
    const char *folder = scratch_path("services");

    save_services();
    run_result apart = run_shell("for f in %s/*; do cpool %s $f; done", folder, searches[_i]);
    const char *notes = run_shell("for f in %s/*; do cpool %s $f; done 2>&1 >/dev/null | grep '!/'",
                                  folder, searches[_i])
                            .out;
    ck_assert_str_ne(apart.out, "");
    assert_contains(notes, "27.jar!/First.class: its CRC is");
    for (int threads = 1; threads < 5; threads += 3) {
        const char *line = test_format("cpool %s -j %d %s", searches[_i], threads, folder);

        ck_assert_str_eq(run_shell("%s", line).out, apart.out);
        ck_assert_str_eq(run_shell("%s 2>&1 >/dev/null | grep '!/'", line).out, notes);
    }
}
END_TEST

static void count_read(void *context, scanned_class *subject)
{
    ((size_t *)context)[0]++;
    subject->summary = context;
}

static void count_copy(void *context, scanned_class *subject)
{
    ((size_t *)context)[1] += subject->summary == context;
}

START_TEST(a_repeated_library_is_read_once)
{
    const char *folder = scratch_path("services");
    size_t counts[2] = {0};
    scan_job job = {count_read, counts, .threads = 1, .revisit = count_copy, .quiet = true};

    save_services();
    ck_assert_uint_eq(scan_inputs((word_list){&folder, 1}, &job).failures, 1);
    ck_assert_uint_eq(counts[0], 20 + 5 + 4); /* the parents, the library, and the forged one */
    ck_assert_uint_eq(counts[1], 18 * 5);
}
END_TEST

static repeat_slot enter_library(repeat_table *table, int number)
{
    zip_writer library = {0};
    zip_writer service = {0};
    cpool_error error;
    cpool_entry entry;

    zip_add_text(&library, test_format("%d", number), "");
    zip_add(&service, "a.jar", zip_finish(&library))->stored = true;
    cpool_container *outer = cpool_container_open_memory(zip_finish(&service), "s.jar", &error);
    ck_assert(cpool_container_find(outer, cpool_bytes_of("a.jar"), &entry));
    cpool_container *inner = cpool_container_open_nested(outer, &entry, &error);
    repeat_slot slot = repeats_enter(table, inner);
    cpool_container_close(inner);
    cpool_container_close(outer);
    return slot;
}

START_TEST(only_so_many_libraries_are_remembered)
{
    repeat_table table = {0};
    repeat_slot first = enter_library(&table, 0);

    repeats_note(&table, first, &table);
    for (int number = 1; enter_library(&table, number); number++)
        ck_assert_int_lt(number, 10000);
    ck_assert_ptr_eq(repeats_recall(&table, enter_library(&table, 0)), &table);

    repeats_forget(&table);
    repeat_slot fresh = enter_library(&table, 1);
    repeats_note(&table, first, &table);
    ck_assert_ptr_null(repeats_recall(&table, first));
    ck_assert_ptr_null(repeats_recall(&table, fresh));
    repeats_forget(&table);
}
END_TEST

static cpool_bytes jar_with(const char *name, cpool_bytes content)
{
    zip_writer zip = {0};

    zip_add(&zip, name, content);
    return zip_finish(&zip);
}

START_TEST(archives_without_a_candidate_still_count_and_supply_supertypes)
{
    cpool_bytes task = jar_with("Task.class", asm_finish(asm_new("Task", "Job")));
    cpool_bytes other = jar_with("Task.class", asm_finish(asm_new("Task", NULL)));
    cpool_bytes caller = jar_with("Caller.class", caller_of("Task"));
    zip_writer first = {0};
    zip_writer second = {0};

    zip_add(&first, "A.class", class_with("a", 1));
    zip_add(&first, "task.jar", other);
    zip_add(&first, "caller.jar", caller);
    zip_save(&first, "1.war");
    zip_add(&second, "deep.jar", jar_with("caller.jar", caller));
    zip_add_text(&second, "cut.jar", "PK\3\4");
    zip_add(&second, "task.jar", task);
    zip_save(&second, "2.war");
    scratch_file("3.jar", task.data, task.size);

    const char *refs = test_format("cd %s && cpool refs --jdk none -e Job.run", scratch_path("."));
    run_result run = run_shell("%s -l 3.jar 1.war 2.war", refs);
    ck_assert_str_eq(run.out, "2.war!/deep.jar!/caller.jar!/Caller.class\n");
    assert_contains(run.err, "2.war!/cut.jar: ");
    ck_assert_ptr_null(strstr(run.err, "changed"));
    ck_assert_int_eq(run_shell("%s --forbid 3.jar", refs).status, 0);
    ck_assert_str_eq(run_shell("%s -c 3.jar 1.war", refs).out, "3.jar:0\n1.war:0\n");
}
END_TEST

static bool admits_text(const char *pattern, const char *text)
{
    keyword_list keywords = {0};
    cpool_arena arena = {0};
    cpool_classfile file;
    cpool_error error;
    asm_class *c = asm_new("C", NULL);

    asm_utf8(c, text);
    keywords_add(&keywords, pattern);
    ck_assert(cpool_classfile_parse(&file, asm_finish(c), &arena, &error));
    bool admits = keywords_admit(&keywords, &file);
    cpool_arena_free(&arena);
    return admits;
}

START_TEST(a_keyword_is_found_at_any_place_and_in_any_spelling)
{
    static const char *const spellings[] = {"exec", "ex\xC1\xA5\x63", "\xE0\x81\xA5xec"};

    for (int place = 0; place < 40 * 40; place++) {
        int before = place / 40, after = place % 40;

        for (size_t i = 0; i < COUNT_OF(spellings); i++)
            ck_assert(admits_text("a.exec*",
                                  test_format("%*s%s%*s", before, "", spellings[i], after, "")));
        ck_assert(
            !admits_text("a.exec*", test_format("%*seXec\xC0\x80%*s", before, "", after, "")));
    }
    ck_assert(admits_text("1.2", "3"));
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
    tcase_add_loop_test(tests, a_repeated_library_gives_what_it_gives_alone, 0, COUNT_OF(searches));
    tcase_add_test(tests, a_repeated_library_is_read_once);
    tcase_add_test(tests, only_so_many_libraries_are_remembered);
    tcase_add_test(tests, archives_without_a_candidate_still_count_and_supply_supertypes);
    tcase_add_test(tests, a_keyword_is_found_at_any_place_and_in_any_spelling);
    tcase_add_test(tests, a_diagnostic_stands_in_its_place);
    tcase_add_test(tests, many_inputs_need_few_descriptors);
    tcase_add_test(tests, pipes_are_read_to_their_end);
    tcase_add_test(tests, a_closed_pipe_is_quiet_and_a_failed_write_is_not);
    return suite;
}
