/* The rules of the InnerClasses attribute (JVMS 4.7.6). */
#include "classfile/check/checker.h"

#include <stdlib.h>

/* The fields of a row. */
enum {
    INNER = 0,
    OUTER = 2,
    SIMPLE_NAME = 4,
    FLAGS = 6
};

/* The flags that HotSpot keeps of an inner class, and so compares. */
enum {
    MEANINGFUL_FLAGS = CPOOL_ACC_PUBLIC | CPOOL_ACC_PRIVATE | CPOOL_ACC_PROTECTED |
                       CPOOL_ACC_STATIC | CPOOL_ACC_FINAL | CPOOL_ACC_SUPER | CPOOL_ACC_INTERFACE |
                       CPOOL_ACC_ABSTRACT | CPOOL_ACC_SYNTHETIC | CPOOL_ACC_ANNOTATION |
                       CPOOL_ACC_ENUM
};

static cpool_bytes class_at(const checker *c, const uint8_t *at)
{
    return cpool_constant_class_name(c->file, cpool_u2(at));
}

static bool check_row(checker *c, const uint8_t *row)
{
    unsigned flags = cpool_u2(row + FLAGS);

    if (!cpool_check_index(c, row + INNER, CPOOL_TAG_CLASS, "an inner class") ||
        !cpool_check_optional_index(c, row + OUTER, CPOOL_TAG_CLASS, "an outer class") ||
        !cpool_check_optional_index(c, row + SIMPLE_NAME, CPOOL_TAG_UTF8, "a simple name"))
        return false;

    cpool_bytes name = class_at(c, row + INNER);
    if (cpool_bytes_starts_with(class_at(c, row + OUTER), "["))
        return cpool_check_fail(c, row + OUTER, "the outer class of %.*s%s is an array",
                                SHOWN(name));
    if (cpool_u2(row + INNER) == cpool_u2(row + OUTER))
        return cpool_check_fail(c, row + OUTER, "%.*s%s is its own outer class", SHOWN(name));
    if (c->major >= JAVA_9 && has_any(flags, CPOOL_ACC_MODULE))
        return cpool_check_fail_as_module(c, row + FLAGS);
    const char *fault = cpool_check_class_flags(c, flags);
    return !fault || cpool_check_fail(c, row + FLAGS, "illegal flags 0x%04X for %.*s%s: %s", flags,
                                      SHOWN(name), fault);
}

static unsigned kept_flags(const checker *c, const uint8_t *row)
{
    unsigned flags = cpool_u2(row + FLAGS) & MEANINGFUL_FLAGS;
    bool implies_abstract = c->major < JAVA_6 && has_any(flags, CPOOL_ACC_INTERFACE);

    return implies_abstract ? flags | CPOOL_ACC_ABSTRACT : flags;
}

static bool are_identical(const checker *c, const uint8_t *left, const uint8_t *right)
{
    return memcmp(left, right, FLAGS) == 0 && kept_flags(c, left) == kept_flags(c, right);
}

/* The first row whose inner class has a later row too, as a key that is followed by that one's. */
static const unique_key *first_repeated(cpool_bytes rows, unique_key *keys)
{
    size_t count = rows.size / INNER_CLASS_SIZE;
    const unique_key *first = NULL;

    for (size_t i = 0; i < count; i++) {
        const uint8_t *row = rows.data + i * INNER_CLASS_SIZE;
        keys[i] = (unique_key){.number = cpool_u2(row + INNER), .at = row};
    }
    if (!cpool_check_find_repeat(keys, count))
        return NULL;
    for (size_t i = 0; i + 1 < count; i++) {
        if (keys[i].number == keys[i + 1].number && (!first || keys[i].at < first->at))
            first = &keys[i];
    }
    return first;
}

/* Fills `keys` with the first row of each name, sorted, and returns their number. */
static size_t index_by_name(const checker *c, cpool_bytes rows, unique_key *keys)
{
    size_t count = rows.size / INNER_CLASS_SIZE;
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        const uint8_t *row = rows.data + i * INNER_CLASS_SIZE;
        keys[i] = (unique_key){.name = class_at(c, row + INNER), .at = row};
    }
    cpool_check_sort_keys(keys, count);
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || !cpool_bytes_equal(keys[i].name, keys[kept - 1].name))
            keys[kept++] = keys[i];
    }
    return kept;
}

static int compare_names(const void *left, const void *right)
{
    const unique_key first = {.name = ((const unique_key *)left)->name};
    const unique_key second = {.name = ((const unique_key *)right)->name};

    return cpool_check_compare_keys(&first, &second);
}

static unique_key *find_name(cpool_bytes name, unique_key *keys, size_t count)
{
    const unique_key wanted = {.name = name};
    return bsearch(&wanted, keys, count, sizeof *keys, compare_names);
}

/* Whether the outer classes of any row up to `last` go round in a circle. */
static bool has_cycle(const checker *c, cpool_bytes rows, const uint8_t *last, unique_key *keys)
{
    size_t count = index_by_name(c, rows, keys);
    uint64_t walk = 0;

    /* A key's number is the walk that passed it. An earlier walk has ended, so this one would. */
    for (const uint8_t *start = rows.data; start <= last; start += INNER_CLASS_SIZE) {
        const unique_key *origin = find_name(class_at(c, start + INNER), keys, count);

        walk++;
        for (const uint8_t *row = start;;) {
            unique_key *outer = find_name(class_at(c, row + OUTER), keys, count);

            if (outer && (outer == origin || outer->number == walk))
                return true;
            if (!outer || outer->number != 0)
                break;
            outer->number = walk;
            row = outer->at;
        }
    }
    return false;
}

/*
 * HotSpot goes through the rows until it meets a class that is listed twice or that has a cycle of
 * outer classes. It refuses an exact repeat; for anything else it just drops the attribute.
 */
static bool check_distinct(checker *c, cpool_bytes rows)
{
    unique_key *keys = cpool_check_reserve_keys(c, rows.size / INNER_CLASS_SIZE);

    if (!keys)
        return false;
    const unique_key *repeated = first_repeated(rows, keys);
    if (!repeated)
        return true;
    const uint8_t *first = repeated[0].at;
    const uint8_t *second = repeated[1].at;
    return !are_identical(c, first, second) || has_cycle(c, rows, first, keys) ||
           cpool_check_fail(c, second, "%.*s%s is listed twice", SHOWN(class_at(c, first + INNER)));
}

bool cpool_check_inner_classes(checker *c, reader *in)
{
    cpool_bytes rows = read_table(in, INNER_CLASS_SIZE);

    for (size_t offset = 0; offset < rows.size; offset += INNER_CLASS_SIZE) {
        if (!check_row(c, rows.data + offset))
            return false;
    }
    if (c->major >= JAVA_5)
        return check_distinct(c, rows);
    read_bytes(in, in->remaining); /* Old compilers padded it. */
    return true;
}
