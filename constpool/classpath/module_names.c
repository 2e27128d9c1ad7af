/* The names that the module system accepts, and the one that it makes from a jar's file name. */
#include "constpool/classpath/module_path.h"

#include "classfile/spelling.h"
#include "constpool/classpath/names.h"

static const char reserved_words[] =
    "_ abstract assert boolean break byte case catch char class const continue default do double "
    "else enum extends false final finally float for goto if implements import instanceof int "
    "interface long native new null package private protected public return short static strictfp "
    "super switch synchronized this throw throws transient true try void volatile while";

static bool is_digit(uint8_t byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_letter_or_digit(uint8_t byte)
{
    return is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* Whatever is not ASCII counts as a letter. */
static bool is_identifier(cpool_bytes word)
{
    for (size_t at = 0; at < word.size; at++) {
        uint8_t byte = word.data[at];

        if (!is_letter_or_digit(byte) && byte != '_' && byte != '$' && byte <= INT8_MAX)
            return false;
    }
    return word.size != 0 && !is_digit(word.data[0]) &&
           !cpool_has_word(cpool_bytes_of(reserved_words), " ", word);
}

bool cpool_is_qualified_name(cpool_bytes text, char separator)
{
    for (;;) {
        cpool_bytes word = cpool_text_before(text, separator);

        if (!is_identifier(word))
            return false;
        if (word.size == text.size)
            return true;
        text = cpool_bytes_slice(text, word.size + 1, text.size);
    }
}

/* A version starts at a hyphen and digits, if a dot or the end follows them. */
static cpool_bytes without_version(cpool_bytes name)
{
    for (size_t hyphen = 0; hyphen < name.size; hyphen++) {
        size_t end = hyphen + 1;

        if (name.data[hyphen] != '-')
            continue;
        while (end < name.size && is_digit(name.data[end]))
            end++;
        if (end > hyphen + 1 && (end == name.size || name.data[end] == '.'))
            return cpool_bytes_slice(name, 0, hyphen);
    }
    return name;
}

cpool_bytes cpool_automatic_module_name(cpool_bytes path, cpool_arena *arena)
{
    cpool_bytes stem = simple_name_of(path);

    if (cpool_bytes_ends_with(stem, ".jar"))
        stem.size -= strlen(".jar");
    stem = without_version(stem);

    uint8_t *name = cpool_arena_allocate(arena, stem.size);
    size_t size = 0;
    for (size_t at = 0; name && at < stem.size; at++) {
        if (!is_letter_or_digit(stem.data[at]))
            continue;
        if (size != 0 && !is_letter_or_digit(stem.data[at - 1]))
            name[size++] = '.';
        name[size++] = stem.data[at];
    }
    return cpool_bytes_at(name, size);
}
