/* The means of the format checks: reporting, index checks, and finding repeats. */
#include "classfile/check/checker.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void describe_place(const checker *c, char *text, size_t size)
{
    int used = 0;

    text[0] = '\0';
    if (c->member_noun) {
        cpool_bytes name = cpool_member_name(c->file, c->member);
        cpool_bytes descriptor = cpool_member_descriptor(c->file, c->member);
        used = snprintf(text, size, "%s %.*s%s:%.*s%s: ", c->member_noun, SHOWN(name),
                        SHOWN(descriptor));
    }
    if (c->attribute_name)
        snprintf(text + used, size - (size_t)used, "%s attribute: ", c->attribute_name);
}

bool cpool_check_fail(checker *c, const uint8_t *at, const char *format, ...)
{
    char place[CPOOL_ERROR_MESSAGE_SIZE];
    char cause[CPOOL_ERROR_MESSAGE_SIZE];
    va_list arguments;

    describe_place(c, place, sizeof place);
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return cpool_fail(c->error, CPOOL_ERROR_CLASS_FORMAT, (size_t)(at - c->file->bytes.data),
                      "%s%s", place, cause);
}

static const char *describe_index(const cpool_classfile *file, unsigned index)
{
    if (index == 0)
        return "no constant";
    if (index >= file->constant_count)
        return "past the end of the pool";
    const char *name = cpool_tag_name(cpool_constant_tag(file, index));
    return name ? name : "the second slot of a Long or Double";
}

bool cpool_check_fail_index(checker *c, const uint8_t *at, cpool_tag tag, const char *role)
{
    unsigned index = cpool_u2(at);

    return cpool_check_fail(c, at, "%s must be a constant of type %s, but #%u is %s", role,
                            cpool_tag_name(tag), index, describe_index(c->file, index));
}

bool cpool_check_optional_index(checker *c, const uint8_t *at, cpool_tag tag, const char *role)
{
    return cpool_u2(at) == 0 || cpool_check_index(c, at, tag, role);
}

bool cpool_check_indexes(checker *c, cpool_indexes list, cpool_tag tag, const char *role)
{
    for (size_t i = 0; i < list.count; i++) {
        if (!cpool_check_index(c, list.data + 2 * i, tag, role))
            return false;
    }
    return true;
}

bool cpool_check_next_index(checker *c, reader *in, cpool_tag tag, const char *role)
{
    const uint8_t *at = read_bytes(in, 2).data;
    return !at || cpool_check_index(c, at, tag, role);
}

bool cpool_check_consumed(checker *c, const reader *in)
{
    if (in->overrun)
        return cpool_check_fail(c, in->at, "its contents need more than its stated length");
    return in->remaining == 0 ||
           cpool_check_fail(c, in->at, "its stated length is %zu more than its contents need",
                            in->remaining);
}

unique_key *cpool_check_reserve_keys(checker *c, size_t count)
{
    if (!c->keys || count > c->key_capacity) {
        c->key_capacity = count > 2 * c->key_capacity ? count : 2 * c->key_capacity;
        c->keys = cpool_arena_allocate(&c->scratch, c->key_capacity * sizeof *c->keys);
    }
    if (!c->keys)
        cpool_fail_out_of_memory(c->error);
    return c->keys;
}

static int compare_texts(cpool_bytes left, cpool_bytes right)
{
    if (left.size != right.size)
        return left.size < right.size ? -1 : 1;
    return left.data == right.data ? 0 : memcmp(left.data, right.data, left.size);
}

int cpool_check_compare_keys(const void *left, const void *right)
{
    const unique_key *first = left;
    const unique_key *second = right;

    if (first->number != second->number)
        return first->number < second->number ? -1 : 1;
    int order = compare_texts(first->name, second->name);
    return order ? order : compare_texts(first->descriptor, second->descriptor);
}

static int compare_keys_and_places(const void *left, const void *right)
{
    const unique_key *first = left;
    const unique_key *second = right;
    int order = cpool_check_compare_keys(left, right);

    return order ? order : (first->at > second->at) - (first->at < second->at);
}

void cpool_check_sort_keys(unique_key *keys, size_t count)
{
    qsort(keys, count, sizeof *keys, compare_keys_and_places);
}

/* Weak but quick: a poor spread costs only time, and little, as the table is small. */
static uint64_t sketch(cpool_bytes text)
{
    return text.size ? (text.size << 8 | text.data[text.size / 2]) << 8 | text.data[text.size - 1]
                     : 0;
}

/* Spares the usual class a sort. False if there is a repeat, or too many keys to tell. */
static bool are_few_and_distinct(const unique_key *keys, size_t count)
{
    enum {
        MOST_BITS = 10,
        DESCRIPTOR_SHIFT = 32
    };
    const uint64_t golden_ratio = UINT64_C(0x9E3779B97F4A7C15);
    uint16_t table[1 << MOST_BITS]; /* One more than a key's position; 0 if free. */
    unsigned bits = 4;

    while (((size_t)1 << bits) < 4 * count) {
        if (++bits > MOST_BITS)
            return false;
    }
    memset(table, 0, sizeof *table << bits);
    for (size_t i = 0; i < count; i++) {
        uint64_t hash =
            keys[i].number ^ sketch(keys[i].name) ^ sketch(keys[i].descriptor) << DESCRIPTOR_SHIFT;
        size_t slot = (size_t)(hash * golden_ratio >> (64 - bits));

        for (; table[slot]; slot = (slot + 1) & (((size_t)1 << bits) - 1)) {
            if (cpool_check_compare_keys(&keys[table[slot] - 1], &keys[i]) == 0)
                return false;
        }
        table[slot] = (uint16_t)(i + 1);
    }
    return true;
}

const unique_key *cpool_check_find_repeat(unique_key *keys, size_t count)
{
    const unique_key *earliest = NULL;

    if (count < 2 || are_few_and_distinct(keys, count))
        return NULL;
    cpool_check_sort_keys(keys, count);
    for (size_t i = 1; i < count; i++) {
        if (cpool_check_compare_keys(&keys[i - 1], &keys[i]) == 0 &&
            (!earliest || keys[i].at < earliest->at))
            earliest = &keys[i];
    }
    return earliest;
}
