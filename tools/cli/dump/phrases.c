/* Spells labels, numbers and characters ahead of their use. */
#include "cli/dump/phrases.h"

#include "support/memory.h"
#include <assert.h>

/* Moves the text out of `spelled`, and returns its size. */
static uint8_t take(char *text, size_t capacity, buffer *spelled)
{
    size_t size = spelled->size;

    assert(size <= capacity);
    memcpy(text, buffer_string(spelled), size);
    spelled->size = 0;
    return (uint8_t)size;
}

static uint8_t spell_number(char *digits, unsigned number)
{
    size_t count = count_digits(number);

    for (size_t i = count; i-- > 0; number /= 10)
        digits[i] = (char)('0' + number % 10);
    return (uint8_t)count;
}

void phrasebook_fill(phrasebook *book, phrase_rules rules)
{
    buffer spelled = {0};
    buffer separator = {0};

    *book = (phrasebook){.rules = rules};
    for (cpool_tag tag = 0; tag < COUNT_OF(book->tags); tag++) {
        tag_phrases *own = &book->tags[tag];

        if (cpool_tag_name(tag))
            rules.add_labels(&spelled, &separator, tag);
        own->label_size = take(own->label, sizeof own->label, &spelled);
        own->separator_size = take(own->separator, sizeof own->separator, &separator);
    }
    for (unsigned number = 0; number < PHRASED_NUMBERS; number++)
        book->numbers[number].size = spell_number(book->numbers[number].text, number);
    for (unsigned code = 0; code < ASCII_COUNT; code++) {
        phrase *own = &book->characters[code];
        uint8_t character = (uint8_t)code;

        rules.add_literal(&spelled, cpool_bytes_at(&character, 1));
        own->size = take(own->text, sizeof own->text, &spelled);
    }
    buffer_free(&spelled);
    buffer_free(&separator);
}

static char *put(char *end, const phrase *words)
{
    size_t size = words->size;

    return (char *)memcpy(end, words, sizeof *words) + size;
}

static inline char *put_number(char *end, const phrasebook *book, unsigned number)
{
    if (number < PHRASED_NUMBERS)
        return put(end, &book->numbers[number]);
    return end + spell_number(end, number);
}

void phrase_entry(buffer *out, const phrasebook *book, const cpool_classfile *file, unsigned index)
{
    cpool_tag tag = cpool_constant_tag(file, index);
    const tag_phrases *own = &book->tags[tag];
    char *end = buffer_reserve(out, sizeof *own + 3 * sizeof(phrase));

    end = put_number(end, book, index);
    end = (char *)memcpy(end, own->label, sizeof own->label) + own->label_size;
    if (has_operands(tag)) {
        cpool_operands operands = cpool_constant_operands(file, index);

        end = put_number(end, book, operands.first);
        end = (char *)memcpy(end, own->separator, sizeof own->separator) + own->separator_size;
        if (own->separator_size > 0)
            end = put_number(end, book, operands.second);
    }
    out->size = (size_t)(end - out->data);
}

void phrase_literal(buffer *out, const phrasebook *book, cpool_bytes text)
{
    for (size_t at = 0; at < text.size;) {
        char *end = buffer_reserve(out, (text.size - at) * sizeof(phrase));

        for (; at < text.size && text.data[at] < ASCII_COUNT; at++)
            end = put(end, &book->characters[text.data[at]]);
        out->size = (size_t)(end - out->data);

        size_t start = at;
        while (at < text.size && text.data[at] >= ASCII_COUNT)
            at++;
        book->rules.add_literal(out, cpool_bytes_slice(text, start, at));
    }
}
