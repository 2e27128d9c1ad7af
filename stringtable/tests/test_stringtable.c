/* Interning, alone, across collections and from many threads. */
#include "stringtable/execution.h"
#include "stringtable/tests/fixture.h"

#include <pthread.h>
#include <stdio.h>

enum {
    THREADS = 4,
    WORDS = 20000
};

static world here;

static void open_table(void)
{
    ck_assert(world_open(&here, (cpool_heap_config){.always_move = true}));
}

static void close_table(void)
{
    world_close(&here);
}

static cpool_string *new_string(const char *text)
{
    return cpool_string_new(here.heap, ascii(text));
}

static cpool_text word(char storage[16], size_t number)
{
    snprintf(storage, 16, "word %u", (unsigned)number);
    return ascii(storage);
}

START_TEST(interning_adopts_the_first_object)
{
    cpool_string *first = new_string("hello");
    cpool_string *second = new_string("hello");

    ck_assert_ptr_ne(first, second);
    ck_assert_ptr_null(cpool_stringtable_find(here.table, ascii("hello")));
    ck_assert_ptr_eq(cpool_stringtable_intern(here.table, first), first);
    ck_assert_ptr_eq(cpool_stringtable_intern(here.table, second), first);
    ck_assert_ptr_eq(cpool_stringtable_intern_text(here.table, ascii("hello")), first);
    ck_assert_uint_eq(cpool_stringtable_count(here.table), 1);
}
END_TEST

START_TEST(the_encoding_of_a_text_does_not_matter)
{
    static const size_t lengths[] = {0, 1, 511, 512, 513, 1024, 3000};
    uint8_t narrow[3000];
    uint16_t wide[3000];
    size_t length = lengths[_i];

    for (size_t i = 0; i < length; i++)
        wide[i] = narrow[i] = (uint8_t)(i * 7);

    cpool_string *string =
        cpool_stringtable_intern_text(here.table, cpool_text_utf16(wide, length));
    ck_assert(!cpool_string_text(string).wide);
    ck_assert_ptr_eq(cpool_stringtable_find(here.table, cpool_text_latin1(narrow, length)), string);
}
END_TEST

START_TEST(the_same_bytes_are_not_the_same_text)
{
    static const uint16_t wide[] = {0x4141};
    cpool_string *string = cpool_stringtable_intern_text(here.table, cpool_text_utf16(wide, 1));

    ck_assert(cpool_string_text(string).wide);
    ck_assert_ptr_null(cpool_stringtable_find(here.table, ascii("AA")));
    ck_assert_ptr_null(cpool_stringtable_find(here.table, ascii("A")));
}
END_TEST

static void count_visit(void *count, cpool_string *string)
{
    *(size_t *)count += cpool_stringtable_find(here.table, cpool_string_text(string)) == string;
}

START_TEST(collection_drops_exactly_the_unreachable_strings)
{
    uint64_t seed = 2;
    char storage[16];

    for (int round = 0; round < 40; round++) {
        for (int i = 0; i < 1500; i++)
            here.roots[random_below(&seed, ROOT_COUNT)] = cpool_stringtable_intern_text(
                here.table, word(storage, random_below(&seed, WORDS)));

        size_t before = cpool_stringtable_count(here.table);
        ck_assert(world_collect(&here));

        size_t alive = 0, found = 0, visited = 0;
        for (cpool_object *at = NULL; (at = cpool_heap_next(here.heap, at)) != NULL;)
            alive += at->layout == cpool_heap_string_layout(here.heap);
        for (size_t i = 0; i < ROOT_COUNT; i++)
            found += !here.roots[i] ||
                     cpool_stringtable_intern(here.table, here.roots[i]) == here.roots[i];
        cpool_stringtable_visit(here.table, count_visit, &visited);
        ck_assert_uint_eq(found, ROOT_COUNT);
        ck_assert_uint_eq(visited, alive);
        ck_assert_uint_eq(cpool_stringtable_count(here.table), alive);
        ck_assert_uint_eq(here.dropped, before - alive);
    }
}
END_TEST

static void *intern_every_word(void *results)
{
    char storage[16];

    for (size_t i = 0; i < WORDS; i++) {
        cpool_text text = word(storage, i);
        ((cpool_string **)results)[i] =
            i % 2 ? cpool_stringtable_intern_text(here.table, text)
                  : cpool_stringtable_intern(here.table, cpool_string_new(here.heap, text));
    }
    return NULL;
}

START_TEST(threads_agree_on_one_object_for_each_text)
{
    static cpool_string *results[THREADS][WORDS];
    pthread_t threads[THREADS];
    char storage[16];

    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, intern_every_word, results[i]), 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (int i = 1; i < THREADS; i++)
        ck_assert(memcmp(results[i], results[0], sizeof results[0]) == 0);
    assert_text(results[0][WORDS - 1], word(storage, WORDS - 1));
    ck_assert_uint_eq(cpool_stringtable_count(here.table), WORDS);
}
END_TEST

Suite *stringtable_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("stringtable", &tests);

    tcase_add_checked_fixture(tests, open_table, close_table);
    tcase_add_test(tests, interning_adopts_the_first_object);
    tcase_add_loop_test(tests, the_encoding_of_a_text_does_not_matter, 0, 7);
    tcase_add_test(tests, the_same_bytes_are_not_the_same_text);
    tcase_add_test(tests, collection_drops_exactly_the_unreachable_strings);
    tcase_add_test(tests, threads_agree_on_one_object_for_each_text);
    return suite;
}
