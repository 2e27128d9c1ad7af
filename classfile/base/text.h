/* Small jobs on borrowed text. */
#ifndef CLASSFILE_TEXT_H
#define CLASSFILE_TEXT_H

#include <cpool/bytes.h>

/* Takes the next run of bytes that are not `separators` or NUL off `rest`. False if there is none.
 */
static inline bool cpool_next_word(cpool_bytes *rest, const char *separators, cpool_bytes *word)
{
    bool separates[UINT8_MAX + 1] = {[0] = true};
    size_t start = 0;

    while (*separators)
        separates[(uint8_t)*separators++] = true;
    while (start < rest->size && separates[rest->data[start]])
        start++;
    size_t end = start;
    while (end < rest->size && !separates[rest->data[end]])
        end++;
    *word = cpool_bytes_slice(*rest, start, end);
    *rest = cpool_bytes_slice(*rest, end, rest->size);
    return word->size != 0;
}

static inline bool cpool_has_word(cpool_bytes text, const char *separators, cpool_bytes wanted)
{
    for (cpool_bytes word; cpool_next_word(&text, separators, &word);)
        if (cpool_bytes_equal(word, wanted))
            return true;
    return false;
}

/* The offset of the first `mark` in `text`, or its size. */
static inline size_t cpool_text_find(cpool_bytes text, const char *mark)
{
    size_t at = 0;

    while (at < text.size &&
           (text.data[at] != (uint8_t)mark[0] ||
            !cpool_bytes_starts_with(cpool_bytes_slice(text, at, text.size), mark)))
        at++;
    return at;
}

/* What precedes the first `mark`, or all of `text`. */
static inline cpool_bytes cpool_text_before(cpool_bytes text, char mark)
{
    const uint8_t *found = text.size != 0 ? memchr(text.data, mark, text.size) : NULL;

    return found ? cpool_bytes_slice(text, 0, (size_t)(found - text.data)) : text;
}

/* Takes `prefix` off `text`. False if it is not there. */
static inline bool cpool_strip_prefix(cpool_bytes *text, const char *prefix)
{
    if (!cpool_bytes_starts_with(*text, prefix))
        return false;
    *text = cpool_bytes_slice(*text, strlen(prefix), text->size);
    return true;
}

/* As strcmp. */
static inline int cpool_compare_names(cpool_bytes left, cpool_bytes right)
{
    size_t shared = left.size < right.size ? left.size : right.size;
    int order = shared != 0 ? memcmp(left.data, right.data, shared) : 0;

    return order != 0 ? order : (left.size > right.size) - (left.size < right.size);
}

static inline void cpool_replace_all(char *text, size_t size, char from, char to)
{
    for (size_t at = 0; at < size; at++)
        if (text[at] == from)
            text[at] = to;
}

#endif
