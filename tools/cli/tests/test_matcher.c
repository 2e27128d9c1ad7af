/* Long lists of patterns. */
#include "cli/strings/matcher.h"
#include "dev/testkit/testkit.h"
#include "support/memory.h"

static const char *const syntax[] = {
    "a",           "b",     "k",         "ab",    "ba",   "K",      "1",     "\303\251", "\\.",
    ".",           "|",     "(",         "(?:",   ")",    ")",      "(?=",   "(?!",      "(?<=",
    "(?<!",        "(?i)",  "(?x)",      "(?#a)", "?",    "*",      "+",     "{0}",      "{2}",
    "{0,1}",       "{,1}",  "{",         "[ab]",  "[^a]", "[]a]",   "[\\]]", "\\d",      "\\w",
    "[[:alpha:]]", "\\x61", "\\141",     "\\pL",  "\\Q",  "\\E",    "\\b",   "\\1",      "^",
    "$",           " ",     "(*ACCEPT)", "\\S",   "{3,}", "{1, 2}", "\\W"};
static const char *const letters[] = {"a", "a", "b", "b", "A",        "k",           "1",
                                      "1", ".", " ", "]", "\303\211", "\342\204\252"};

static const char *random_text(buffer *out, uint64_t *seed, const char *const *pieces, size_t count)
{
    out->size = 0;
    for (uint32_t left = 1 + random_below(seed, 7); left > 0; left--)
        buffer_add_string(out, pieces[random_below(seed, (uint32_t)count)]);
    return buffer_string(out);
}

/* One pattern alone goes straight to PCRE2, which is the judge of the sieve. */
START_TEST(a_pattern_matches_the_same_in_a_long_list)
{
    match_options options = {.ignore_case = _i & 1, .whole_words = _i == 2, .fixed = _i == 3};
    uint64_t seed = (uint64_t)_i + 1;
    match_scratch scratch = {0};
    buffer pattern = {0};
    buffer text = {0};
    size_t matches = 0;

    for (int round = 0; round < 4000; round++) {
        const char *list[] = {"zw", "zx", "zy", "zz",
                              random_text(&pattern, &seed, syntax, COUNT_OF(syntax))};
        matcher *alone = matcher_new((word_list){&list[4], 1}, options, &text);
        matcher *listed = matcher_new((word_list){list, COUNT_OF(list)}, options, &text);

        for (int i = 0; alone && i < 60; i++) {
            cpool_bytes subject =
                cpool_bytes_of(random_text(&text, &seed, letters, COUNT_OF(letters)));
            match_result expected = matcher_test(alone, subject, &scratch);

            if (matcher_test(listed, subject, &scratch) != expected)
                ck_abort_msg("'%s' on '%s'", list[4], buffer_string(&text));
            matches += expected == MATCH_YES;
        }
        if (alone) {
            matcher_free(alone);
            matcher_free(listed);
        }
    }
    ck_assert_uint_gt(matches, 1000);
    match_scratch_release(&scratch);
    buffer_free(&pattern);
    buffer_free(&text);
}
END_TEST

Suite *matcher_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("matcher", &tests);

    tcase_add_loop_test(tests, a_pattern_matches_the_same_in_a_long_list, 0, 4);
    return suite;
}
