/* A bit set, with a smaller one above it to skip the empty words. */
#include "classfile/code/worklist.h"

static uint64_t bit_of(unsigned number)
{
    return (uint64_t)1 << number % WORD_BITS;
}

static bool is_in_range(const worklist *list, int32_t number)
{
    return number >= 0 && (size_t)number < list->limit;
}

void cpool_worklist_start(worklist *list, size_t limit, int32_t first)
{
    size_t size = (limit / WORD_BITS + 1) * sizeof(uint64_t);

    list->limit = limit;
    list->cursor = 0;
    memset(list->busy_words, 0, sizeof list->busy_words);
    memset(list->waiting, 0, size);
    memset(list->seen, 0, size);
    cpool_worklist_add(list, first);
}

bool cpool_worklist_see(worklist *list, int32_t number)
{
    if (!is_in_range(list, number) || (list->seen[number / WORD_BITS] & bit_of((unsigned)number)))
        return false;
    list->seen[number / WORD_BITS] |= bit_of((unsigned)number);
    return true;
}

void cpool_worklist_add(worklist *list, int32_t number)
{
    unsigned word = (unsigned)number / WORD_BITS;

    if (!is_in_range(list, number))
        return;
    list->seen[word] |= bit_of((unsigned)number);
    list->waiting[word] |= bit_of((unsigned)number);
    list->busy_words[word / WORD_BITS] |= bit_of(word);
}

/* The first busy word from `word` on, or WORKLIST_WORDS. */
static unsigned next_busy_word(const worklist *list, unsigned word)
{
    for (; word <= list->limit / WORD_BITS; word = (word / WORD_BITS + 1) * WORD_BITS) {
        uint64_t later = list->busy_words[word / WORD_BITS] >> word % WORD_BITS;

        if (later != 0)
            return word + (unsigned)__builtin_ctzll(later);
    }
    return WORKLIST_WORDS;
}

bool cpool_worklist_take(worklist *list, unsigned *number)
{
    unsigned word = list->cursor / WORD_BITS;
    uint64_t bits = list->waiting[word] & -bit_of(list->cursor);

    if (bits == 0) {
        if ((word = next_busy_word(list, word + 1)) == WORKLIST_WORDS &&
            (word = next_busy_word(list, 0)) == WORKLIST_WORDS)
            return false;
        bits = list->waiting[word];
    }
    *number = word * WORD_BITS + (unsigned)__builtin_ctzll(bits);
    list->cursor = *number + 1;
    list->waiting[word] &= ~bit_of(*number);
    if (list->waiting[word] == 0)
        list->busy_words[word / WORD_BITS] &= ~bit_of(word);
    return true;
}
