/* The glob matcher. Only the latest star is ever retried, so no pattern takes exponential time. */
#include "support/glob.h"

#include "classfile/base/unicode.h"

static inline uint32_t next_character(encoded_text text, size_t *offset)
{
    const uint8_t *bytes = text.data;
    uint32_t code_point =
        bytes[*offset] < 0x80 ? bytes[(*offset)++] : cpool_next_code_point(text, offset);

    return code_point == '.' ? '/' : code_point;
}

/* Whether the name can end as the glob does. It spares most names the search after a star. */
static bool may_end_alike(encoded_text glob, cpool_bytes name)
{
    if (glob.length == 0 || name.size == 0)
        return true;

    uint8_t wanted = ((const uint8_t *)glob.data)[glob.length - 1];
    uint8_t found = name.data[name.size - 1];
    return wanted == found || (wanted | found) >= 0x80 || strchr("*?./", wanted);
}

bool glob_matches(const char *pattern, cpool_bytes name)
{
    encoded_text glob = from_c_string(pattern);
    encoded_text subject = from_mutf8(name);
    size_t in_glob = 0;
    size_t in_name = 0;
    size_t after_star = 0; /* 0 until a star is met */
    size_t star_end = 0;   /* how much of the name that star has swallowed */

    if (!may_end_alike(glob, name))
        return false;
    while (in_name < name.size) {
        if (pattern[in_glob] == '*') {
            after_star = ++in_glob;
            star_end = in_name;
            continue;
        }
        if (in_glob < glob.length) {
            uint32_t wanted = next_character(glob, &in_glob);
            if (next_character(subject, &in_name) == wanted || wanted == '?')
                continue;
        }
        if (after_star == 0)
            return false;
        (void)next_character(subject, &star_end);
        in_glob = after_star;
        in_name = star_end;
    }
    return in_glob + strspn(pattern + in_glob, "*") == glob.length;
}
