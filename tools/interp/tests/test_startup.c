/* The search of the recorded start-up strings. */
#include "dev/testkit/testkit.h"
#include "interp/jdk/startup.h"

#include <stdlib.h>

static startup_cause find(startup_strings *strings, const char *word)
{
    return vm_startup_find(strings, word, strlen(word), false);
}

START_TEST(java_is_interned_before_main_from_17_on)
{
    startup_strings strings = {.release = release_bit(releases[_i])};

    ck_assert_int_eq(find(&strings, "java"), releases[_i] >= 17 ? STARTUP_LAUNCH : STARTUP_ABSENT);
    ck_assert_int_eq(find(&strings, ""), STARTUP_LAUNCH);
    ck_assert_int_eq(find(&strings, "main"), STARTUP_LAUNCH);
    ck_assert_int_eq(find(&strings, "hello"), STARTUP_ABSENT);
    ck_assert_int_eq(find(&strings, "main\t01"), STARTUP_ABSENT);
}
END_TEST

START_TEST(a_feature_adds_its_words_once_it_is_reached)
{
    startup_strings strings = {.release = JAVA_17};
    size_t before = vm_startup_count(&strings);

    ck_assert_int_eq(find(&strings, "test"), STARTUP_ABSENT);
    vm_startup_reach(&strings, STARTUP_SCANNER);
    ck_assert_int_eq(find(&strings, "test"), STARTUP_SCANNER);
    ck_assert_uint_gt(vm_startup_count(&strings), before);
}
END_TEST

static void use_thread(startup_strings *strings, const char *name, const char *descriptor)
{
    vm_startup_use(strings, cpool_bytes_of("java/lang/Thread"), cpool_bytes_of(name),
                   cpool_bytes_of(descriptor));
}

START_TEST(only_the_member_that_was_recorded_adds_its_words)
{
    startup_strings strings = {.release = JAVA_8};

    use_thread(&strings, "get", "()V");
    use_thread(&strings, "getStateless", "()V");
    use_thread(&strings, "<init>", "(Ljava/lang/String;)V");
    ck_assert_int_eq(find(&strings, "WAITING"), STARTUP_ABSENT);
    ck_assert_int_eq(find(&strings, "Thread-"), STARTUP_ABSENT);
    use_thread(&strings, "getState", "()Ljava/lang/Thread$State;");
    use_thread(&strings, "<init>", "()V");
    ck_assert_str_eq(vm_startup_cause_text(find(&strings, "WAITING")),
                     "for the first use of Thread.getState");
    ck_assert_int_ne(find(&strings, "Thread-"), STARTUP_ABSENT);
}
END_TEST

START_TEST(words_of_the_option_match_in_any_encoding)
{
    static const char *const words[] = {"caf\xc3\xa9", "\xf0\x9f\x98\x80"};
    static const uint16_t emoji[] = {0xd83d, 0xde00};
    startup_strings strings = {.release = JAVA_8, .words = words, .word_count = 2};

    ck_assert_int_eq(find(&strings, "caf\xe9"), STARTUP_OPTION);
    ck_assert_int_eq(find(&strings, "caf"), STARTUP_ABSENT);
    ck_assert_int_eq(vm_startup_find(&strings, emoji, 2, true), STARTUP_OPTION);
    ck_assert_int_eq(vm_startup_find(&strings, emoji, 1, true), STARTUP_ABSENT);
}
END_TEST

/* Reads the recording afresh, so it tries the generated array, its order and the remembered gap. */
START_TEST(every_recorded_word_is_found)
{
    startup_strings strings = {.release = release_bit(releases[_i])};
    char *line = read_file("tools/interp/jdk/startup.txt", NULL);
    size_t found = 0;

    for (startup_cause cause = 0; *line != '\t'; cause++) { /* The empty word is the first. */
        vm_startup_reach(&strings, cause);
        line = strchr(line, '\n') + 1;
    }
    for (; *line; line = strchr(line, '\n') + 1) {
        uint16_t units[256];
        size_t length = 0;
        while (*line != '\t') {
            char digits[5] = {0};
            bool escaped = *line == '\\';
            memcpy(digits, line + 1, 4);
            units[length++] = (uint16_t)(escaped ? strtol(digits, NULL, 16) : *line);
            line += escaped ? 5 : 1;
        }
        found += vm_startup_find(&strings, units, length, true) != STARTUP_ABSENT;
        units[length] = 0xe000;
        if (vm_startup_find(&strings, units, length + 1, true) != STARTUP_ABSENT)
            ck_abort_msg("a word that was not recorded was found");
    }
    ck_assert_uint_gt(found, 500);
    ck_assert_uint_eq(found, vm_startup_count(&strings));
}
END_TEST

Suite *startup_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("startup", &tests);

    tcase_add_loop_test(tests, java_is_interned_before_main_from_17_on, 0, RELEASE_COUNT);
    tcase_add_loop_test(tests, every_recorded_word_is_found, 0, RELEASE_COUNT);
    tcase_add_test(tests, a_feature_adds_its_words_once_it_is_reached);
    tcase_add_test(tests, only_the_member_that_was_recorded_adds_its_words);
    tcase_add_test(tests, words_of_the_option_match_in_any_encoding);
    return suite;
}
