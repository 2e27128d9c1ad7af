/* The stats command. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"

#define WAR "testdata/search/shop.war"

/* Four slots, and two for the literal if there is one. */
static cpool_bytes class_with(const char *name, int release, const char *literal)
{
    asm_class *c = asm_new(name, "java/lang/Object");

    c->major = (uint16_t)CPOOL_MAJOR_OF_RELEASE(release);
    if (literal)
        asm_string(c, literal);
    return asm_finish(c);
}

/* The archive_stats lines, without their sizes and with sources from the scratch folder on. */
static const char *archive_lines(const char *inputs)
{
    return run_shell(
               "cd '%s' && cpool stats --json %s | sed -n 's/,\"slots.*pool_bytes\":[0-9]*//; "
               "s/\"//g; s/^{type:archive_stats,\\(.*\\)}/\\1/p'",
               scratch_path("."), inputs)
        .out;
}

START_TEST(a_class_line_counts_slots_and_bytes_by_tag)
{
    asm_class *c = asm_new("a/B", NULL);

    asm_string(c, "hi");
    asm_long(c, 1);
    char *path = asm_save(c, ".");
    run_result run = run_cpool("stats", "--json", path, NULL);
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.out,
                    test_format("{\"type\":\"class_stats\",\"class\":\"a/B\",\"slots\":6,\"tags\":{"
                                "\"Utf8\":{\"count\":2,\"bytes\":11},"
                                "\"Long\":{\"count\":1,\"bytes\":9},"
                                "\"Class\":{\"count\":1,\"bytes\":3},"
                                "\"String\":{\"count\":1,\"bytes\":3}},"
                                "\"pool_bytes\":26,\"java\":17,\"source\":\"%s\"}\n"
                                "{\"type\":\"archive_stats\",\"source\":\"%s\",\"classes\":1,",
                                path, path));
}
END_TEST

START_TEST(equal_literals_share_one_string)
{
    const char *const literals[] = {"12345678", "\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9",
                                    "1234\xE2\x82\xAC", ""};
    zip_writer zip = {0};

    for (size_t i = 0; i < 8; i++)
        zip_add(&zip, test_format("C%zu.class", i), class_with("C", 8, literals[i / 2]));
    zip_add(&zip, "Alone.class", class_with("Alone", 8, "alone"));
    zip_save(&zip, "a.jar");
    /* 48, 48, 56 and 40 bytes on HotSpot 17. The second reading shares nothing with the first. */
    const char *line =
        "source:a.jar,classes:9,java:8,literals:9,shared_literals:4,saved_bytes:192\n";
    ck_assert_str_eq(archive_lines("a.jar a.jar"), test_format("%s%s", line, line));
}
END_TEST

START_TEST(a_full_pool_of_one_long_text_is_cheap)
{
    static char text[UINT16_MAX + 1];
    asm_class *c = asm_new("A", NULL);
    uint16_t utf8 = asm_utf8(c, memset(text, 'x', UINT16_MAX));

    while (c->constant_count < UINT16_MAX)
        asm_raw_constant(c, CPOOL_TAG_STRING, "2", utf8);
    run_result run = run_cpool("stats", asm_save(c, "."), NULL);
    assert_contains(run.out, " 65,531  65,530  4,297,195,280 ");
    assert_contains(run.out, "\n65,534     100.0%  ██████████  A\n");
}
END_TEST

START_TEST(versioned_entries_and_modules_need_no_release)
{
    zip_writer zip = {0}, only = {0};

    zip_add(&zip, "A.class", class_with("A", 4, NULL));
    zip_add(&zip, "module-info.class", class_with("module-info", 9, NULL));
    zip_add(&zip, "META-INF/versions/17/A.class", class_with("A", 17, "x"));
    zip_add(&zip, "WEB-INF/classes/META-INF/versions/21/A.class", class_with("A", 21, NULL));
    zip_add(&zip, "NOT-META-INF/versions/9/B.class", class_with("B", 7, NULL));
    zip_add(&only, "module-info.class", class_with("module-info", 9, NULL));
    char *jar = zip_save(&zip, "multi.jar");
    zip_save(&only, "only.jar");
    const char *lines = archive_lines("multi.jar only.jar");
    assert_contains(lines, "source:multi.jar,classes:5,java:7,");
    assert_contains(lines, "source:only.jar,classes:1,java:null,");
    assert_contains(run_cpool("stats", "--top", "1", jar, NULL).out, "  A (versioned)\n");
}
END_TEST

START_TEST(old_and_preview_releases_are_named)
{
    asm_class *old = asm_new("Old", NULL), *preview = asm_new("Preview", NULL);

    old->major = CPOOL_OLDEST_MAJOR;
    preview->minor = UINT16_MAX;
    char *path = asm_save(preview, ".");
    run_result run = run_cpool("stats", asm_save(old, "."), path, NULL);
    assert_contains(run.out, "\n      1         1.1  ");
    assert_contains(run.out, "\n      2  17+preview  ");
    assert_contains(run_cpool("stats", "--json", path, NULL).out, "\"java\":17,\"preview\":true,");
}
END_TEST

START_TEST(an_archive_goes_on_after_those_inside_it)
{
    zip_writer outer = {0}, inner = {0};

    zip_add(&inner, "B.class", class_with("B", 21, "text"));
    zip_add(&outer, "A.class", class_with("A", 8, "text"));
    zip_add(&outer, "lib/b.jar", zip_finish(&inner));
    zip_add(&outer, "lib/b.jar", zip_finish(&inner));
    zip_add(&outer, "C.class", class_with("C", 11, "text"));
    zip_save(&outer, "dir/b.war");
    cpool_bytes loose = class_with("D", 8, "text");
    scratch_file("dir/a.class", loose.data, loose.size);
    scratch_file("dir/c.class", loose.data, loose.size);
    ck_assert_str_eq(
        archive_lines("dir"),
        "source:dir,classes:2,java:8,literals:2,shared_literals:1,saved_bytes:48\n"
        "source:dir/b.war,classes:2,java:11,literals:2,shared_literals:1,saved_bytes:48\n"
        "source:dir/b.war!/lib/b.jar,classes:1,java:21,literals:1,shared_literals:0,saved_bytes:0\n"
        "source:dir/b.war!/lib/b.jar,classes:1,java:21,literals:1,shared_literals:0,saved_bytes:0\n");
}
END_TEST

START_TEST(the_fullest_pools_come_first_and_ties_in_order)
{
    zip_writer zip = {0};
    const char *const names[] = {"Small", "First", "Tiny", "Second", "Third"};

    for (size_t i = 0; i < 5; i++)
        zip_add(&zip, test_format("%zu.class", i),
                class_with(names[i], 8, i == 0 || i == 2 ? NULL : "x"));
    run_result run = run_shell("cpool stats --top 2 %s | tail -n 3", zip_save(&zip, "a.jar"));
    ck_assert_str_eq(run.out, "Slots  Of 65,535  Fullest pools\n"
                              "    6       0.0%  First\n"
                              "    6       0.0%  Second\n");
}
END_TEST

START_TEST(members_are_charged_with_what_they_refer_to)
{
    asm_class *c = asm_new("A", "java/lang/Object");
    asm_member *field = asm_field(c, CPOOL_ACC_STATIC, "BIG", "J");
    asm_member *small = asm_method(c, 0, "small", "()V");
    asm_member *large = asm_method(c, 0, "large", "()V");
    uint16_t text = asm_string(c, "both");
    uint16_t handle =
        asm_method_handle(c, CPOOL_REF_INVOKE_STATIC, asm_method_ref(c, "B", "link", "()V"));
    uint16_t site =
        asm_dynamic(c, CPOOL_TAG_INVOKE_DYNAMIC, asm_bootstrap(c, handle, 1, text), "run", "()V");

    asm_put(asm_attribute(&field->attributes, "ConstantValue"), "2", asm_long(c, 1));
    asm_put(&small->code, "11 11", CPOOL_OP_LDC, text, CPOOL_OP_LDC, text);
    asm_put(&large->code, "122", CPOOL_OP_INVOKEDYNAMIC, site, 0);
    char *path = asm_save(c, ".");
    run_result run = run_cpool("stats", "--json", "--class", "A", path, NULL);
    assert_contains(run.out,
                    "\"members\":[{\"method\":\"large:()V\",\"slots\":13,\"own_slots\":10},"
                    "{\"method\":\"small:()V\",\"slots\":4,\"own_slots\":1},"
                    "{\"field\":\"BIG:J\",\"slots\":4,\"own_slots\":4}],"
                    "\"other_slots\":7}\n");
    ck_assert_ptr_null(strstr(run.out, "archive_stats"));
    run = run_cpool("stats", "--class", "A", "--top", "1", path, NULL);
    assert_contains(run.out, " 10  void large()\n");
    assert_contains(run.out, "\n2 smaller members are not shown");
}
END_TEST

START_TEST(a_broken_pool_is_measured_not_followed)
{
    asm_class *c = asm_new("A", NULL);
    uint16_t link = asm_raw_constant(c, CPOOL_TAG_STRING, "2", c->constant_count);

    while (c->constant_count < UINT16_MAX - 10)
        link = asm_raw_constant(c, CPOOL_TAG_STRING, "2", link);
    asm_put(&asm_method(c, 0, "m", "()V")->code, "12 12", CPOOL_OP_LDC_W, link, CPOOL_OP_LDC_W,
            UINT16_MAX);
    char *path = asm_save(c, ".");
    assert_contains(run_cpool("stats", "--json", "--class", "A", path, NULL).out, "\"slots\":6,");
    assert_contains(run_cpool("stats", "--json", path, NULL).out, "\"literals\":0,");
}
END_TEST

START_TEST(names_stay_text)
{
    asm_class *c = asm_new("a/\x1B[2J", NULL);
    zip_writer zip = {0};

    asm_method(c, 0, "m\x1B", "(L\x1B;)V");
    zip_add(&zip, "\x1B.class", asm_finish(c));
    char *jar = zip_save(&zip, "\x1B\n.jar");
    const run_result runs[] = {run_cpool("stats", jar, jar, NULL),
                               run_cpool("stats", "--class", "*", jar, NULL),
                               run_cpool("stats", "--json", jar, NULL),
                               run_cpool("stats", "--json", "--class", "*", jar, NULL)};
    for (size_t i = 0; i < 4; i++) {
        assert_contains(runs[i].out, "\\u001b[2J");
        assert_contains(runs[i].out, "\\u001b\\n.jar");
        ck_assert_ptr_null(strchr(runs[i].out, '\x1B'));
    }
}
END_TEST

START_TEST(damage_is_reported_and_the_rest_is_counted)
{
    cpool_bytes whole = class_with("A", 8, "x");
    zip_writer zip = {0};

    zip_add_text(&zip, "Text.class", "hello, world");
    zip_add(&zip, "Early.class", cpool_bytes_slice(whole, 0, 20));
    zip_add(&zip, "Late.class", cpool_bytes_slice(whole, 0, whole.size - 1));
    zip_add(&zip, "Crc.class", whole)->crc_error = 1;
    zip_add_text(&zip, "lib.jar", "no archive");
    zip_add(&zip, "A.class", whole);
    char *jar = zip_save(&zip, "a.jar");
    run_result run = run_cpool("stats", "--json", scratch_path("missing.jar"), jar, NULL);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.out, "\"classes\":2,\"java\":8,");
    ck_assert_str_eq(run_shell("cpool stats %s 2>&1 | grep -c '^cpool: .*jar!/'", jar).out, "5\n");
    assert_contains(run.err, "missing.jar: No such file");
    ck_assert_int_eq(run_cpool("stats", "--class", "A", jar, NULL).status, 2);
}
END_TEST

START_TEST(nothing_to_count_is_said)
{
    run_result run = run_cpool("stats", "testdata/inputs/sample/src", NULL);

    ck_assert_str_eq(run.out, "");
    assert_contains(run.err, "the inputs hold no class");
    run = run_cpool("stats", "--class", "Main", WAR, NULL);
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "no class matches");
    ck_assert_int_eq(run_cpool("stats", "--top", "0", WAR, NULL).status, 2);
}
END_TEST

START_TEST(any_number_of_threads_prints_the_same)
{
    const char *const forms[] = {"--top 50", "--json", "--class '*1'"};
    zip_writer outer = {0}, inner = {0};
    uint64_t seed = 1;

    for (int i = 0; i < 1500; i++) {
        char *name = test_format("C%d", i);
        char *literal = test_format("%u", random_below(&seed, 100));

        zip_add(random_below(&seed, 2) ? &outer : &inner, test_format("%s.class", name),
                class_with(name, 8, i % 3 ? literal : NULL));
        if (i % 200 == 199) {
            zip_add(&outer, test_format("%d.jar", i), zip_finish(&inner));
            inner = (zip_writer){0};
        }
    }
    char *war = zip_save(&outer, "a.war");
    for (size_t i = 0; i < 3; i++) {
        run_result one = run_shell("cpool stats %s -j 1 %s", forms[i], war);
        run_result many = run_shell("cpool stats %s -j 7 %s", forms[i], war);

        ck_assert(one.status == 0 && many.status == 0 && one.out_size > 0);
        ck_assert(strcmp(one.out, many.out) == 0);
    }
}
END_TEST

START_TEST(running_out_of_memory_is_reported)
{
    fail_cpool_allocations_in_turn("stats", "-j", "1", WAR, NULL);
    fail_cpool_allocations_in_turn("stats", "--class", "*.Main", "-j", "1", WAR, NULL);
}
END_TEST

Suite *stats_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("stats", &tests);

    tcase_add_test(tests, a_class_line_counts_slots_and_bytes_by_tag);
    tcase_add_test(tests, equal_literals_share_one_string);
    tcase_add_test(tests, a_full_pool_of_one_long_text_is_cheap);
    tcase_add_test(tests, versioned_entries_and_modules_need_no_release);
    tcase_add_test(tests, old_and_preview_releases_are_named);
    tcase_add_test(tests, an_archive_goes_on_after_those_inside_it);
    tcase_add_test(tests, the_fullest_pools_come_first_and_ties_in_order);
    tcase_add_test(tests, members_are_charged_with_what_they_refer_to);
    tcase_add_test(tests, a_broken_pool_is_measured_not_followed);
    tcase_add_test(tests, names_stay_text);
    tcase_add_test(tests, damage_is_reported_and_the_rest_is_counted);
    tcase_add_test(tests, nothing_to_count_is_said);
    tcase_add_test(tests, any_number_of_threads_prints_the_same);
    tcase_add_test(tests, running_out_of_memory_is_reported);
    return suite;
}
