/* Looks strings up in the recording that tools/dev/conformance/strings/record-startup makes. */
#include "interp/jdk/startup.h"

#include "interp/runtime/text_view.h"

#include <stdlib.h>
#include <string.h>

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
    const uint16_t *cause = &startup_cause_lists[word->causes[column]];
    while (*cause != STARTUP_ABSENT && *cause != STARTUP_LAUNCH && !strings->is_reached[*cause])
        cause++;
    return (startup_cause)*cause;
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
    strings->reached += !strings->is_reached[cause];
    strings->is_reached[cause] = true;
}

/* Takes `part` off the front of a trigger's name. NULL if it is not there, or `name` is NULL. */
static const char *after(const char *name, cpool_bytes part)
{
    return name && strncmp(name, (const char *)part.data, part.size) == 0 ? name + part.size : NULL;
}

static size_t first_trigger_from(cpool_bytes owner)
{
    size_t low = 0;

    for (size_t high = startup_trigger_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strncmp(startup_triggers[middle].name, (const char *)owner.data, owner.size) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void vm_startup_use(startup_strings *strings, cpool_bytes owner, cpool_bytes name,
                    cpool_bytes descriptor)
{
    for (size_t i = first_trigger_from(owner); i < startup_trigger_count; i++) {
        const char *past_owner = after(startup_triggers[i].name, owner);
        if (!past_owner)
            break;
        const char *past_name = after(after(past_owner, cpool_bytes_of(".")), name);
        if (!*past_owner || (past_name && (!*past_name || cpool_bytes_is(descriptor, past_name))))
            vm_startup_reach(strings, (startup_cause)startup_triggers[i].cause);
    }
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
    switch (cause) {
    case STARTUP_OPTION:
        return "before main, according to --interned";
    case STARTUP_NAME:
        return "as a name or a constant in one of the program's classes";
    case STARTUP_ABSENT:
        return "at no time";
    default:
        return startup_cause_texts[cause];
    }
}
