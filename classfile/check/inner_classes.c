/* The rules of the InnerClasses attribute (JVMS 4.7.6). */
#include "checker.h"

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

static bool check_distinct(checker *c, cpool_bytes rows)
{
    size_t count = rows.size / INNER_CLASS_SIZE;
    unique_key *keys = cpool_check_reserve_keys(c, count);
    const unique_key *first = NULL;

    if (!keys)
        return false;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *row = rows.data + i * INNER_CLASS_SIZE;
        keys[i] = (unique_key){.name = class_at(c, row + INNER), .at = row};
    }
    if (!cpool_check_find_repeat(keys, count))
        return true;
    for (size_t i = 0; i + 1 < count; i++) {
        if (cpool_check_compare_keys(&keys[i], &keys[i + 1]) == 0 &&
            (!first || keys[i].at < first->at))
            first = &keys[i];
    }
    return !first || !are_identical(c, first[0].at, first[1].at) ||
           cpool_check_fail(c, first[1].at, "%.*s%s is listed twice", SHOWN(first->name));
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
