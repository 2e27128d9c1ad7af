/* The spellings of a target of `refs`. */
#include "cli/refs/target.h"
#include "dev/testkit/testkit.h"
#include "support/glob.h"
#include "support/memory.h"

/* A class, or a member of it. */
typedef struct sample {
    const char *class_name;
    const char *name;
    const char *descriptor;
} sample;

static const sample samples[] = {
    /* a */ {"lib/Api", NULL, NULL},
    /* b */ {"lib/Api$Inner", NULL, NULL},
    /* c */ {"other/Api", NULL, NULL},
    /* d */ {"lib/MyApi", NULL, NULL},
    /* e */ {"lib/Api", "f", "(I)V"},
    /* f */ {"lib/Api", "f", "(I)J"},
    /* g */ {"lib/Api", "f", "(Ljava/util/Map$Entry;[Ljava/lang/String;)Ljava/lang/Object;"},
    /* h */ {"lib/Api", "f", "()V"},
    /* i */ {"other/Api", "f", "(I)V"},
    /* j */ {"lib/Api", "count", "I"},
    /* k */ {"lib/Api", "<init>", "(I)V"},
    /* l */ {"lib/Api$Inner", "lambda$0", "()V"},
};

static const struct {
    const char *text;
    const char *matches; /* the letters of the samples; NULL if the text is refused */
} spellings[] = {
    {"lib.Api", "a"},
    {"lib/Api", "a"},
    {" lib.Api\r\n", "a"},
    {"lib/Api.class", "a"},
    {"[Llib/Api;", "a"},
    {"import lib.Api;", "a"},
    {"lib.Api<String>", "a"},
    {"Api", "ac"},
    {"Api.Inner", "b"},
    {"lib.Api$Inner", "b"},
    {"lib.*", "abd"},
    {"*Api", "acd"},
    {"lib.Api.f", "efgh"},
    {"lib/Api.f", "efgh"},
    {"lib.Api::f", "efgh"},
    {"Api#f", "efghi"},
    {"Api.f", "efghi"},
    {"#f", "efghi"},
    {"count", "j"},
    {"lib.Api#*", "efghjk"},
    {"lib.Api.f()", "h"},
    {"lib.Api.f(int)", "ef"},
    {"public static long lib.Api.f(int count) throws X", "f"},
    {"Api#f(Map.Entry<K, V> entry, String... rest)", "g"},
    {"Api#f(Entry,java.lang.String[])", "g"},
    {"Api#f(Entry,String)", ""},
    {"lib/Api.f:(I)V", "e"},
    {"lib/Api.count:I", "j"},
    {"lib/Api.count:J", ""},
    {"// Method lib/Api.\"<init>\":(I)V", "k"},
    {"new lib.Api(int)", "k"},
    {"lib.Api(int)", "k"},
    {"Api::new", "k"},
    {"\tat app//lib.Api$Inner.lambda$0(Api.java:12)", "l"},
    {"at lib.Api.f(Unknown Source)", "efgh"},
    {"java.lang.NoSuchMethodError: 'void lib.Api.f(int)'", "e"},
    {"Exception in thread \"main\" java.lang.NoSuchMethodError: lib.Api.f(I)J\n\tat a.B.c(B.java:1)",
     "f"},
    {"java.lang.NoSuchMethodError: lib.Api: method 'void <init>(int)' not found", "k"},
    {"java.lang.NoSuchMethodError: lib.Api: method <init>(I)V not found", "k"},
    {"java.lang.NoSuchFieldError: count", "j"},
    {"java.lang.NoSuchFieldError: Class lib.Api does not have member field 'int count'", "j"},
    {"java.lang.NoClassDefFoundError: lib/Api (wrong name: other/Api)", "a"},
    {"java.lang.NoClassDefFoundError: Could not initialize class lib.Api", "a"},
    {"Caused by: java.lang.ClassNotFoundException: lib.Api$Inner", "b"},
    {"java.lang.IllegalAccessError: class app.Main tried to access private field lib.Api.count "
     "(app.Main and lib.Api are in unnamed module of loader 'app')",
     "j"},
    {"java.lang.IllegalAccessError: tried to access method lib.Api.f()V from class app.Main", "h"},
    {"java.lang.AbstractMethodError: Receiver class app.Impl does not define or inherit an "
     "implementation of the resolved method 'abstract void f(int)' of interface lib.Api.",
     "e"},
    {"java.lang.IncompatibleClassChangeError: Found class lib.Api, but interface was expected",
     "a"},
    {"", NULL},
    {"lib.", NULL},
    {"Api#", NULL},
    {"lib.Api.f(int", NULL},
    {"lib/Api.count:", NULL},
    {"three plain words", NULL},
};

static bool is_match(const target *wanted, sample candidate, buffer *scratch)
{
    if (!target_has_class(wanted, cpool_bytes_of(candidate.class_name), scratch))
        return false;
    if (!candidate.name)
        return !wanted->member_glob;
    return wanted->member_glob &&
           glob_matches(wanted->member_glob, cpool_bytes_of(candidate.name)) &&
           target_has_descriptor(wanted, cpool_bytes_of(candidate.descriptor), scratch);
}

static const char *matches_of(const char *text)
{
    target_list list = {0};
    buffer scratch = {0};
    const char *letters = target_list_add(&list, text) ? "" : NULL;

    for (size_t i = 0; letters && i < COUNT_OF(samples); i++) {
        bool matches = false;

        for (size_t j = 0; j < list.count; j++)
            matches |= is_match(&list.targets[j], samples[i], &scratch);
        if (matches)
            letters = test_format("%s%c", letters, 'a' + (int)i);
    }
    target_list_free(&list);
    buffer_free(&scratch);
    return letters;
}

START_TEST(each_spelling_finds_what_it_means)
{
    ck_assert_pstr_eq(matches_of(spellings[_i].text), spellings[_i].matches);
}
END_TEST

START_TEST(any_part_of_a_spelling_is_read_or_refused)
{
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const char *text = spellings[i].text;

        for (size_t cut = 0; cut < strlen(text); cut++) {
            const char *head = matches_of(test_format("%.*s", (int)cut, text));
            const char *tail = matches_of(text + cut);

            ck_assert((!head || strlen(head) < COUNT_OF(samples)) &&
                      (!tail || strlen(tail) < COUNT_OF(samples)));
        }
    }
}
END_TEST

Suite *target_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("target", &tests);

    tcase_add_loop_test(tests, each_spelling_finds_what_it_means, 0, COUNT_OF(spellings));
    tcase_add_test(tests, any_part_of_a_spelling_is_read_or_refused);
    return suite;
}
