/* Buffers, escaping, JSON, spellings, globs, maps and saved text. */
#include "dev/testkit/testkit.h"
#include "support/escape.h"
#include "support/glob.h"
#include "support/json.h"
#include "support/map.h"
#include "support/memory.h"
#include "support/saved.h"
#include "support/spelling.h"

#include <math.h>

static buffer out;

static void free_output(void)
{
    buffer_free(&out);
}

static void expect(const char *expected)
{
    ck_assert_str_eq(buffer_string(&out), expected);
    out.size = 0;
}

static encoded_text mutf8(const char *bytes)
{
    return from_mutf8(cpool_bytes_of(bytes));
}

START_TEST(numbers_are_written_at_their_extremes)
{
    buffer_add_unsigned(&out, 0);
    expect("0");
    buffer_add_unsigned(&out, UINT64_MAX);
    expect("18446744073709551615");
    buffer_add_signed(&out, INT64_MIN);
    expect("-9223372036854775808");
    buffer_add_grouped(&out, 999);
    expect("999");
    buffer_add_grouped(&out, UINT64_MAX);
    expect("18,446,744,073,709,551,615");
    buffer_add_count(&out, 1, "class", "classes");
    expect("1 class");
    buffer_add_count(&out, 1204, "class", "classes");
    expect("1,204 classes");
    buffer_add_hex(&out, 0x1AB, 4);
    expect("01ab");
}
END_TEST

START_TEST(padding_counts_code_points)
{
    buffer_add_string(&out, "|\xc3\xa9");
    buffer_pad(&out, 1, 3);
    buffer_align_right(&out, 1, 5);
    buffer_pad(&out, 1, 2);
    expect("|  \xc3\xa9  ");
}
END_TEST

START_TEST(printf_grows_the_buffer)
{
    for (int width = 1; width < 300; width++) {
        buffer_free(&out);
        buffer_printf(&out, "%*d", width, 7);
        expect(test_format("%*d", width, 7));
    }
}
END_TEST

START_TEST(an_impossible_size_ends_with_status_2)
{
    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stderr));
    (void)must_reallocate(NULL, SIZE_MAX / 2, 4);
}
END_TEST

START_TEST(controls_never_reach_a_terminal)
{
    const uint16_t units[] = {0xD83D, 0xDE00, 0xD800, 0x202E, 'a', 0xDC00, 0xD800};

    add_escaped(&out, mutf8("a\x1b[2J\xc0\x80\n\x7f\xc2\x9b\"\\"));
    expect("a\\u001b[2J\\u0000\\n\\u007f\\u009b\"\\");
    add_escaped(&out, from_latin1((const uint8_t *)"\xe9\x85", 2));
    expect("\xc3\xa9\\u0085");
    add_escaped(&out, from_utf16(units, COUNT_OF(units)));
    expect("\xf0\x9f\x98\x80\\ud800\\u202ea\\udc00\\ud800");
    add_escaped(&out, from_c_string("caf\xe9 \xed\xa0\x80 \xc0\xaf \xf0\x9f\x98\x80 \xe2\x82"));
    expect("caf\\xe9 \\xed\\xa0\\x80 \\xc0\\xaf \xf0\x9f\x98\x80 \\xe2\\x82");
}
END_TEST

START_TEST(literals_are_quoted_and_cut)
{
    add_quoted(&out, mutf8("say \"hi\"\t\\"));
    expect("\"say \\\"hi\\\"\\t\\\\\"");
    add_quoted_prefix(&out, mutf8("\xc3\xa9tude"), 2);
    expect("\"\xc3\xa9t\"...");
    add_quoted_prefix(&out, mutf8("ab"), 2);
    expect("\"ab\"");
}
END_TEST

START_TEST(utf8_and_modified_utf8_convert)
{
    add_mutf8(&out, from_c_string("a\xf0\x9f\x98\x80"));
    expect("a\xed\xa0\xbd\xed\xb8\x80");
    add_utf8(&out, mutf8("a\xed\xa0\xbd\xed\xb8\x80\xed\xa0\xbd"));
    expect("a\xf0\x9f\x98\x80\xef\xbf\xbd");
}
END_TEST

/* UTF-16 is escaped one unit at a time, so it is the judge of the eight-byte path. */
START_TEST(the_fast_path_misses_no_byte_at_any_position)
{
    buffer slow = {0};

    for (escape_style style = ESCAPE_PLAIN; style <= ESCAPE_JSON_IN_HTML; style++) {
        for (unsigned trial = 0; trial < 256 * 19; trial++) {
            uint8_t narrow[19];
            uint16_t wide[19];

            for (size_t i = 0; i < sizeof narrow; i++)
                wide[i] = narrow[i] = (uint8_t)(i == trial / 256 ? trial : 'a');
            out.size = slow.size = 0;
            add_in_style(&out, from_latin1(narrow, sizeof narrow), style);
            add_in_style(&slow, from_utf16(wide, sizeof narrow), style);
            if (!cpool_bytes_equal(buffer_bytes(&out), buffer_bytes(&slow)))
                ck_abort_msg("%s, not %s", buffer_string(&out), buffer_string(&slow));
        }
    }
    buffer_free(&slow);
}
END_TEST

START_TEST(any_bytes_come_out_as_safe_utf8)
{
    uint64_t seed = 1;

    for (unsigned trial = 0; trial < 20000; trial++) {
        uint16_t units[12];
        for (size_t i = 0; i < COUNT_OF(units); i++)
            units[i] = (uint16_t)random_below(&seed, 0x10000);
        out.size = 0;
        add_escaped(&out, (encoded_text){units, COUNT_OF(units), (encoding)(trial % 4)});
        for (size_t offset = 0; offset < out.size;)
            if (needs_escape(cpool_next_code_point(from_utf8(buffer_bytes(&out)), &offset)))
                ck_abort_msg("trial %u left something raw", trial);
    }
}
END_TEST

START_TEST(json_loses_nothing)
{
    json line = json_begin_line(&out, "test");

    json_begin_array(&line, "values");
    json_text(&line, NULL, mutf8("\xed\xa0\x80\xc0\x80\"<"));
    json_string(&line, NULL, "\xff");
    json_string(&line, NULL, NULL);
    json_long(&line, NULL, INT64_MAX);
    json_double(&line, NULL, -INFINITY);
    json_float(&line, NULL, 1e10F);
    json_begin_object(&line, NULL);
    json_end_object(&line);
    json_end_array(&line);
    line.in_html = true;
    json_string(&line, "page", "</script>");
    json_bool(&line, "done", true);
    json_end_line(&line);
    expect("{\"type\":\"test\",\"values\":[\"\\ud800\\u0000\\\"<\",\"\\udcff\",null,"
           "\"9223372036854775807\",\"-Infinity\",1.0E10,{}],\"page\":\"\\u003c/script>\","
           "\"done\":true}\n");
}
END_TEST

static void spell(const char *owner, const char *name, const char *descriptor, spelling style)
{
    add_member(&out, cpool_bytes_of(owner), cpool_bytes_of(name), cpool_bytes_of(descriptor),
               style);
}

START_TEST(members_are_spelled_as_in_java)
{
    spell("lib/Api", "send", "(Ljava/lang/String;[[I)V", SPELL_SHORT);
    expect("void lib.Api.send(String, int[][])");
    spell("[J", "clone", "()Ljava/lang/Object;", SPELL_FULL);
    expect("java.lang.Object long[].clone()");
    spell("[Ljava/lang/String;", "clone", "()Ljava/lang/Object;", SPELL_SHORT);
    expect("Object java.lang.String[].clone()");
    spell("", "ref", "[Ljava/lang/ref/Reference;", SPELL_SHORT);
    expect("java.lang.ref.Reference[] ref");
    spell("a/B", "f\n", "(L", SPELL_SHORT);
    expect("a.B.f\\n(L");
}
END_TEST

static bool matches(const char *pattern, const char *name)
{
    return glob_matches(pattern, cpool_bytes_of(name));
}

START_TEST(globs_match_whole_names)
{
    ck_assert(matches("com.example.*", "com/example/deep/A$B"));
    ck_assert(matches("*/Ma?n**", "app/Main"));
    ck_assert(matches("*ab", "aab"));
    ck_assert(matches("[I", "[I"));
    ck_assert(matches("a?", "a\xed\xa0\xbd\xed\xb8\x80"));
    ck_assert(matches("*", ""));
    ck_assert(matches("app.", "app/"));
    ck_assert(matches("*A", "a/\xc1\x81")); /* As an old class file may spell it. */
    ck_assert(matches("*\xf0\x9f\x98\x80", "a\xed\xa0\xbd\xed\xb8\x80"));
    ck_assert(!matches("Main", "app/Main"));
    ck_assert(!matches("app.Main", "app/Main$1"));
    ck_assert(!matches("a?", "a"));
    ck_assert(!matches("*a*a*a*a*a*a*a*a*a*a*a*a*b",
                       "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"));
}
END_TEST

START_TEST(a_map_keeps_its_records_in_place_and_in_order)
{
    map numbers = {0};

    for (int key = 0; key < 1000; key++) {
        ck_assert_ptr_null(map_find(&numbers, cpool_bytes_at(&key, sizeof key)));
        *(int *)map_add(&numbers, cpool_bytes_at(&key, sizeof key), sizeof key) += key;
    }
    for (int key = 0; key < 1000; key++) {
        ck_assert_ptr_eq(map_find(&numbers, cpool_bytes_at(&key, sizeof key)),
                         numbers.records[key]);
        ck_assert_int_eq(*(int *)numbers.records[key], key);
    }
    map_free(&numbers);
}
END_TEST

START_TEST(saved_text_becomes_plain_utf8)
{
    ck_assert_ptr_null(add_saved_text(&out, cpool_bytes_of("\xEF\xBB\xBF\u00e9")));
    ck_assert_ptr_null(add_saved_text(&out, cpool_bytes_of("\xFF\xFE\xAC\x20\xAC\x20")));
    ck_assert_ptr_null(add_saved_text(&out, cpool_bytes_of("\xFE\xFF\xD8\x3D\xDE\x01")));
    ck_assert_ptr_null(add_saved_text(&out, cpool_bytes_of("\xFF\xFE")));
    expect("\u00e9\u20ac\u20ac\U0001F601");

    assert_contains(add_saved_text(&out, cpool_bytes_of("\xFF\xFEx")), "not valid UTF-16");
    assert_contains(add_saved_text(&out, cpool_bytes_of("\xFE\xFF\xDE\x01")), "not valid UTF-16");
}
END_TEST

Suite *text_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("text", &tests);

    tcase_add_checked_fixture(tests, NULL, free_output);
    tcase_add_test(tests, numbers_are_written_at_their_extremes);
    tcase_add_test(tests, padding_counts_code_points);
    tcase_add_test(tests, printf_grows_the_buffer);
    tcase_add_exit_test(tests, an_impossible_size_ends_with_status_2, 2);
    tcase_add_test(tests, controls_never_reach_a_terminal);
    tcase_add_test(tests, literals_are_quoted_and_cut);
    tcase_add_test(tests, utf8_and_modified_utf8_convert);
    tcase_add_test(tests, the_fast_path_misses_no_byte_at_any_position);
    tcase_add_test(tests, any_bytes_come_out_as_safe_utf8);
    tcase_add_test(tests, json_loses_nothing);
    tcase_add_test(tests, members_are_spelled_as_in_java);
    tcase_add_test(tests, globs_match_whole_names);
    tcase_add_test(tests, a_map_keeps_its_records_in_place_and_in_order);
    tcase_add_test(tests, saved_text_becomes_plain_utf8);
    return suite;
}
