/* grep's habits in `strings` and `refs`, and the files that they read. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"
#include "support/memory.h"

#define MAIN "shop.war!/WEB-INF/classes/shop/Main.class"
#define DB "shop.war!/WEB-INF/lib/db.jar"
#define POOL DB "!/db/Pool.class"
#define REFS "refs --jdk none "

static run_result here(const char *line)
{
    return run_shell("cp testdata/search/shop.war testdata/demo/demo.jar %s && cd %s && %s",
                     scratch_path("."), scratch_path("."), line);
}

static cpool_bytes class_with(const char *text)
{
    asm_class *c = asm_new("C", "java/lang/Object");

    asm_string(c, text);
    return asm_finish(c);
}

static void save_inputs(void)
{
    static const char utf16[] = "\xFF\xFEK\0E\0Y\0-\0\r\0\n\0";
    static const char binary[] = "\1\0KEY-\0KEY-";
    zip_writer agent = {0};
    zip_writer app = {0};

    zip_add(&agent, "inst/A.classdata", class_with("one"));
    zip_add(&agent, "agent/B.esclazz", class_with("two"));
    zip_save(&agent, "agent.jar");
    zip_add(&app, "C.class", class_with("clean"));
    zip_add_text(&app, "conf/", "");
    zip_add_text(&app, "conf/a.pem", "x\r\n\r\nKEY-\r\n");
    zip_add_text(&app, "b.properties", "caf\xE9=KEY-");
    zip_add(&app, "c.txt", cpool_bytes_at(utf16, sizeof utf16 - 1));
    zip_add(&app, "d.bin", cpool_bytes_at(binary, sizeof binary - 1));
    zip_save(&app, "Yes!/app.jar");
    scratch_file("bad/cut.jar", "PK\3\4", 4);
    scratch_file("empty", "\r\n", 2);
    scratch_file("blank", "a\njdbc \n", 8);
    scratch_file("latin", "caf\xE9\n", 5);
    scratch_file("wrong", "a\r\n\r\nf(\r\n", 9);
}

static const struct {
    const char *words;
    int status;
    const char *out;
    const char *complaint; /* NULL if there is none */
} runs[] = {
    {"strings -o -e 'j\\w+' -e 'jdbc:p' -e 'sql|x*' shop.war", 0, "jdbc\nsql\njdbc:p\nsql\n", NULL},
    {"strings -o -e ^mail shop.war demo.jar", 0, MAIN ":mail\n", NULL},
    {"strings -ov -e jdbc shop.war", 0, "", NULL},
    {"strings -o --json -e 'l.' shop.war | head -n1 | grep -o '\"matches[^]]*]'", 0,
     "\"matches\":[\"l/\"]\n", NULL},
    {"strings -c -e jdbc shop.war", 0, "2\n", NULL},
    {"strings -c -e nothing shop.war", 1, "0\n", NULL},
    {"strings -cv -e jdbc shop.war", 0, "3\n", NULL},
    {"strings -c -e jdbc demo.jar shop.war 'Yes!'", 0, "demo.jar:0\nshop.war:2\nYes!/app.jar:0\n",
     NULL},
    {"strings -c --archives -e jdbc shop.war", 0, "shop.war:0\n" DB ":2\n", NULL},
    {"strings -c --json -e jdbc shop.war", 0,
     "{\"type\":\"count\",\"source\":\"shop.war\",\"count\":2}\n", NULL},
    {"strings -lc -e jdbc shop.war", 0, POOL "\n", NULL},
    {"strings --archives -e shop shop.war demo.jar", 0, "shop.war\n" DB "\n", NULL},
    {"strings -q -e jdbc bad shop.war", 0, "", "cut.jar"},
    {"strings -q -e jdbc shop.war bad", 0, "", NULL},
    {"strings -q -e nothing shop.war", 1, "", NULL},
    {"strings --no-annotations -F -e 2.1 shop.war", 1, "", NULL},
    {"strings -l --include 'P*.class' shop.war", 0, POOL "\n", NULL},
    {"strings -l --include 'shop.M*' shop.war", 0, MAIN "\n", NULL},
    {"strings -l --include 'classes/*' shop.war", 0, MAIN "\n", NULL},
    {"strings -l --exclude '[d]b.jar' shop.war", 0, MAIN "\n", NULL},
    {"strings -l --exclude 'WEB*' shop.war", 0, MAIN "\n" POOL "\n", NULL},
    {"strings -l --exclude '*' --include db.jar shop.war", 0, POOL "\n", NULL},
    {"strings -l agent.jar", 0, "agent.jar!/inst/A.classdata\nagent.jar!/agent/B.esclazz\n", NULL},
    {"strings jdbc: shop.war", 2, "", "write -e 'jdbc:'"},
    {"strings -l gone.jar shop.war", 2, MAIN "\n" POOL "\n", "gone.jar: No such file"},
    {"strings -f empty shop.war", 1, "", "note: empty is empty"},
    {"strings -cv -f empty shop.war", 0, "5\n", NULL},
    {"strings -q -f blank shop.war", 0, "", "blank:2: note: "},
    {"strings -f latin shop.war", 2, "", "latin:1: not UTF-8"},
    {"strings -f wrong shop.war", 2, "", "wrong:3: bad pattern"},
    {"strings --resources -e 'KEY-$' 'Yes!'", 0,
     "Yes!/app.jar!/conf/a.pem  3  \"KEY-\"\n"
     "Yes!/app.jar!/b.properties  1  \"caf\303\251=KEY-\"\n"
     "Yes!/app.jar!/c.txt  1  \"KEY-\"\n"
     "Yes!/app.jar!/d.bin  -  (binary file matches)\n",
     NULL},
    {"strings --resources --json --include '*.txt' 'Yes!'", 0,
     "{\"type\":\"resource_string\",\"value\":\"KEY-\",\"source\":\"Yes!/app.jar!/c.txt\","
     "\"line\":1}\n",
     NULL},
    {REFS "Context shop.war", 2, "", "write -e 'Context'"},
    {REFS "-f wrong shop.war", 2, "", "wrong:3: 'f(' is no class"},
    {REFS "-o -e String.intern demo.jar", 0, "String java.lang.String.intern()\n", NULL},
    {REFS "-c -e String.intern demo.jar shop.war", 0, "demo.jar:1\nshop.war:0\n", NULL},
    {REFS "-q -e String.intern demo.jar bad", 0, "", NULL},
    {REFS "--archives -e Deprecated shop.war", 0, DB "\n", NULL},
    {REFS "--no-annotations -e Deprecated shop.war", 1, "", NULL},
    {REFS "-l --include Main.class -e InitialContext.lookup shop.war", 0, MAIN "\n", ""},

    /* A gate passes only what it has seen. */
    {"strings --forbid -q -e KEY- 'Yes!'", 0, "", NULL},
    {"strings --forbid -q --resources -e KEY- 'Yes!'", 1, "", NULL},
    {"strings --forbid -q -e two agent.jar", 1, "", NULL},
    {"strings --forbid -q -e jdbc shop.war bad", 2, "", "cut.jar"},
    {"strings --forbid -e x1 --include '*.class' shop.war bad", 2, "", "cut.jar"},
    {"strings --forbid -e x1 --exclude cut.jar shop.war bad", 0, "", NULL},
    {"strings --forbid -e x1 --include '*.pem' 'Yes!'", 2, "", "nothing to search"},
    {"strings --forbid -v shop.war", 2, "", "-v needs"},
    {"strings --forbid -f empty shop.war", 2, "", "empty is empty"},
    {"strings --forbid -f blank shop.war", 2, "", "blank:2: "},
    {"strings --forbid -e x1 -f - @- <blank", 2, "", "only one list"},
    {REFS "--forbid -f empty shop.war", 2, "", "empty is empty"},
    {REFS "--forbid -c -e DirContext.lookup shop.war", 2, "0\n", "undecided"},
    {REFS "--forbid -e String.intern --exclude '*' demo.jar", 2, "", "nothing to search"},
};

START_TEST(each_option_does_its_job)
{
    save_inputs();
    run_result run = here(test_format("cpool %s", runs[_i].words));
    ck_assert_str_eq(run.out, runs[_i].out);
    if (runs[_i].complaint)
        assert_contains(run.err, runs[_i].complaint);
    else
        ck_assert_str_eq(run.err, "");
    ck_assert_int_eq(run.status, runs[_i].status);
}
END_TEST

START_TEST(a_pattern_file_reads_the_same_however_it_was_saved)
{
    static const char *const lists[] = {
        "^mail\nDriver$",
        "\357\273\277^mail\r\n\r\n \t\r\n\357\273\277Driver$\r\n",
        "\r^mail\rDriver$\r",
    };

    scratch_file("list", lists[_i], strlen(lists[_i]));
    ck_assert_str_eq(here("cpool strings -of list shop.war").out, "mail\nDriver\n");
    ck_assert_str_eq(here("iconv -f UTF-8 -t UTF-16 list | cpool strings -of - shop.war").out,
                     "mail\nDriver\n");
}
END_TEST

START_TEST(allocations_may_fail)
{
    const char *list = scratch_file("list", "a.b\nc\nd\nsh\n", 11);

    fail_cpool_allocations_in_turn("strings", "-j1", "-c", "--resources", "--exclude", "x", "-f",
                                   list, "testdata/demo/demo.jar", NULL);
}
END_TEST

Suite *search_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("search", &tests);

    tcase_add_loop_test(tests, each_option_does_its_job, 0, COUNT_OF(runs));
    tcase_add_loop_test(tests, a_pattern_file_reads_the_same_however_it_was_saved, 0, 3);
    tcase_add_test(tests, allocations_may_fail);
    return suite;
}
