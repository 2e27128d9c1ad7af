/* Looks strings up in the recording that tools/dev/conformance/strings/record-startup makes. */
#include "interp/jdk/startup.h"

#include "interp/runtime/text_view.h"

#include <stdlib.h>

typedef struct {
    cpool_text text;
    size_t *gap;
} word_search;

static inline int compare(cpool_text text, const startup_word *word)
{
    int order = (text.length > word->length) - (text.length < word->length);

    for (size_t i = 0; order == 0 && i < word->length; i++)
        order = cpool_text_at(text, i) - startup_units[word->start + i];
    return order;
}

static int compare_noting_gap(const void *key, const void *item)
{
    const word_search *search = key;
    const startup_word *word = item;
    int order = compare(search->text, word);

    *search->gap = (size_t)(word - startup_words) + (order > 0);
    return order;
}

/* Programs intern many words that are alike, so the gap of the last miss is tried first. */
static const startup_word *find_word(startup_strings *strings, cpool_text text)
{
    size_t gap = strings->gap;

    if (gap > 0 && compare(text, &startup_words[gap - 1]) > 0 &&
        (gap == startup_word_count || compare(text, &startup_words[gap]) < 0))
        return NULL;
    return bsearch(&(word_search){text, &strings->gap}, startup_words, startup_word_count,
                   sizeof *startup_words, compare_noting_gap);
}

static startup_cause cause_of(const startup_strings *strings, const startup_word *word)
{
    size_t column = 0;

    for (release_set older = strings->release >> 1; older != 0; older >>= 1)
        column++;
    unsigned causes = word->causes[column] & (strings->reached | 1U << STARTUP_LAUNCH);
    for (startup_cause cause = 0; cause < STARTUP_CAUSE_COUNT; cause++) {
        if (causes >> cause & 1)
            return cause;
    }
    return STARTUP_ABSENT;
}

static bool is_word(const char *word, cpool_text text)
{
    encoded_text left = from_c_string(word);
    encoded_text right = from_text(text);
    size_t left_at = 0;
    size_t right_at = 0;

    while (left_at < left.length && right_at < right.length) {
        if (cpool_next_code_point(left, &left_at) != cpool_next_code_point(right, &right_at))
            return false;
    }
    return left_at == left.length && right_at == right.length;
}

void vm_startup_reach(startup_strings *strings, startup_cause cause)
{
    strings->reached |= 1U << cause;
}

startup_cause vm_startup_find(startup_strings *strings, const void *units, size_t length, bool wide)
{
    cpool_text text = {units, length, wide};

    for (size_t i = 0; i < strings->word_count; i++) {
        if (is_word(strings->words[i], text))
            return STARTUP_OPTION;
    }
    const startup_word *word = find_word(strings, text);
    return word ? cause_of(strings, word) : STARTUP_ABSENT;
}

size_t vm_startup_count(const startup_strings *strings)
{
    size_t count = 0;

    for (size_t i = 0; i < startup_word_count; i++)
        count += cause_of(strings, &startup_words[i]) != STARTUP_ABSENT;
    return count;
}

const char *vm_startup_cause_text(startup_cause cause)
{
    static const char *const texts[STARTUP_ABSENT + 1] = {
        [STARTUP_LAUNCH] = "before main",
        [STARTUP_CONCAT] = "while linking the first concatenation",
        [STARTUP_LAMBDA] = "while linking the first lambda",
        [STARTUP_RECORD] = "while linking the first method of a record",
        [STARTUP_SWITCH] = "while linking the first pattern switch",
        [STARTUP_REGEX] = "for the first regular expression",
        [STARTUP_FORMAT] = "for the first formatted text",
        [STARTUP_NUMBER_FORMAT] = "for the first formatted number",
        [STARTUP_SCANNER] = "for the first Scanner",
        [STARTUP_OPTION] = "before main, according to --interned",
        [STARTUP_NAME] = "as the name of one of the program's classes or methods",
        [STARTUP_ABSENT] = "at no time",
    };
    return texts[cause];
}
