/* Looks through a constant pool for the patterns' words, sixteen bytes at a time. */
#include "cli/scan/keywords.h"

#include "classfile/base/word.h"
#include "classfile/check/glance.h"

static bool is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/* The last run of letters: the end of a name is its most particular part. */
static cpool_bytes keyword_of(const char *pattern)
{
    size_t end = strlen(pattern);

    while (end > 0 && !is_letter(pattern[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && is_letter(pattern[start - 1]))
        start--;
    return cpool_bytes_at(pattern + start, end - start);
}

void keywords_add(keyword_list *list, const char *pattern)
{
    cpool_bytes word = keyword_of(pattern);

    for (size_t i = 0; i < list->count; i++) {
        if (cpool_bytes_equal(list->words[i], word))
            return;
    }
    if (list->has_given_up || word.size == 0 || list->count == MAX_KEYWORDS)
        *list = (keyword_list){.has_given_up = true};
    else
        list->words[list->count++] = word;
}

/* Old class files may spell a letter in two or three bytes, as C1 81 or E0 81 81. */
static bool is_overlong_letter(const uint8_t *at)
{
    return (at[0] == 0xC1 && at[1] >= 0x80) || (at[0] == 0xE0 && at[1] == 0x81);
}

static bool may_start_in(cpool_bytes bytes, size_t start, size_t end, cpool_bytes word)
{
    for (size_t at = start; at < end; at++) {
        if ((bytes.data[at] == word.data[0] && bytes.size - at >= word.size &&
             memcmp(bytes.data + at, word.data, word.size) == 0) ||
            (at + 1 < bytes.size && is_overlong_letter(bytes.data + at)))
            return true;
    }
    return false;
}

/* The first block from `at` on in which three of the word's letters are in place, or `end`. */
static size_t next_suspect(const uint8_t *bytes, size_t at, size_t end, cpool_bytes word)
{
    size_t middle = word.size / 2;
    size_t last = word.size - 1;

    for (; at < end; at += sizeof(byte_block)) {
        byte_block block = block_at(bytes + at);
        byte_block fits = (block == (signed char)word.data[0]) &
                          (block_at(bytes + at + middle) == (signed char)word.data[middle]) &
                          (block_at(bytes + at + last) == (signed char)word.data[last]);
        /* Any sequence of two or more bytes but C0 80, which is common and just NUL. */
        byte_block may_be_overlong = (block > (signed char)0xC0) & block & block_at(bytes + at + 1);
        word_pair suspects = (word_pair)(fits | may_be_overlong);

        if ((suspects[0] | suspects[1]) & TOP_BITS)
            return at;
    }
    return end;
}

static bool may_hold(const cpool_classfile *file, cpool_bytes word)
{
    const size_t step = sizeof(byte_block);
    size_t reach = word.size + step;
    size_t safe = file->bytes.size > reach ? file->bytes.size - reach : 0;
    size_t end = safe < file->pool_end ? safe : file->pool_end;

    for (size_t at = 0; (at = next_suspect(file->bytes.data, at, end, word)) < end; at += step) {
        if (may_start_in(file->bytes, at, at + step, word))
            return true;
    }
    return may_start_in(file->bytes, end, file->pool_end, word);
}

bool keywords_admit(const keyword_list *list, const cpool_classfile *file)
{
    for (size_t i = 0; i < list->count; i++) {
        if (may_hold(file, list->words[i]))
            return true;
    }
    return list->count == 0;
}
