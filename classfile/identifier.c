/* Which code points may stand in a Java identifier. */
#include "classfile/base/unicode.h"

enum {
    ROLE_NONE,
    ROLE_PART,
    ROLE_START,
    ROLE_BITS = 4,
    ROLE_MASK = 0xF
};

/* Where each run of one role begins: its first code point, then the role as one more hex digit. */
static const uint32_t runs[] = {
#include "classfile/identifier_table.inc"
};

bool cpool_is_identifier_character(uint32_t code_point, bool first)
{
    size_t low = 0;
    size_t high = sizeof runs / sizeof *runs;

    if ((code_point >= 'a' && code_point <= 'z') || (code_point >= 'A' && code_point <= 'Z') ||
        code_point == '_')
        return true;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (runs[middle] >> ROLE_BITS <= code_point)
            low = middle;
        else
            high = middle;
    }
    return (runs[low] & ROLE_MASK) >= (first ? ROLE_START : ROLE_PART);
}
