/* The natives behind Character, on a table that tools/dev/conformance/strings/record-unicode
 * writes. */
#include "interp/native/unicode.h"
#include "interp/runtime/exception.h"

#include "interp/native/native.h"
#include "support/memory.h"

#include <stdlib.h>

/* As in Unicode.java. */
enum {
    TYPE,
    DIRECTION,
    FLAGS,
    NUMERIC_VALUE,
    TO_LOWER,
    TO_UPPER,
    TO_TITLE,
    COLUMN_COUNT
};
enum {
    RADIX_DIGIT = 1
};
enum {
    EXPANSION_MAX = 3
};

/* Code points that behave alike. A numeric value that is not negative counts up along a run. */
typedef struct {
    int32_t columns[COLUMN_COUNT];
} unicode_kind;

/* On each of its releases, a run lasts until the next one that has that release. */
typedef struct {
    int32_t first;
    uint16_t kind;
    uint8_t releases;
} unicode_run;

typedef struct {
    int32_t code_point;
    uint16_t units[EXPANSION_MAX]; /* 0 where there are only two */
} unicode_expansion;

#include "interp/native/unicode.inc"

/* Numbers that are no code points get the last run, which starts just past the last one. */
static const unicode_run *find_run(release_set release, int32_t code_point)
{
    size_t low = 0;
    size_t high = COUNT_OF(runs);

    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if ((uint32_t)runs[middle].first <= (uint32_t)code_point)
            low = middle;
        else
            high = middle;
    }
    while (!(runs[low].releases & release))
        low--;
    return &runs[low];
}

static int32_t property(release_set release, int32_t code_point, int32_t column)
{
    const unicode_run *run = find_run(release, code_point);
    int32_t value = kinds[run->kind].columns[column];

    return column == NUMERIC_VALUE && value >= 0 ? value + (code_point - run->first) : value;
}

int32_t vm_unicode_digit(release_set release, int32_t code_point)
{
    if (code_point >= '0' && code_point <= '9')
        return code_point - '0';
    if (!(property(release, code_point, FLAGS) & RADIX_DIGIT))
        return -1;
    return property(release, code_point, NUMERIC_VALUE);
}

static bool unicode_property(native_call *call)
{
    int32_t column = native_int(call, 1);

    if (column < 0 || column >= COLUMN_COUNT)
        return vm_throw_new(call->machine, "java/lang/IllegalArgumentException", NULL);
    return native_return_int(
        call, property(vm_rules(call->machine)->release, native_int(call, 0), column));
}

static int compare_expansion(const void *code_point, const void *entry)
{
    int32_t wanted = *(const int32_t *)code_point;
    int32_t found = ((const unicode_expansion *)entry)->code_point;

    return (wanted > found) - (wanted < found);
}

static bool case_expansion(native_call *call)
{
    int32_t code_point = native_int(call, 0);
    const unicode_expansion *found = bsearch(&code_point, expansions, COUNT_OF(expansions),
                                             sizeof expansions[0], compare_expansion);

    if (!found)
        return native_return_object(call, NULL);
    size_t length = found->units[EXPANSION_MAX - 1] ? EXPANSION_MAX : EXPANSION_MAX - 1;
    return vm_native_return_text(call, cpool_text_utf16(found->units, length), ORIGIN_LIBRARY);
}

const native_method vm_unicode_natives[] = {
    {"java/lang/Unicode", "property", "(II)I", unicode_property},
    {"java/lang/LetterCase", "expansion", "(I)Ljava/lang/String;", case_expansion},
    {0},
};
