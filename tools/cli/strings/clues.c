/* Reads just enough of PCRE2's syntax to tell the characters that must match from all the rest. */
#include "cli/strings/clues.h"

#include "support/memory.h"
#include <ctype.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"

typedef struct pattern_reader {
    sieve *patterns;
    const char *rest;
    const char *end;
    bool is_fixed;
    bool is_quoted; /* between \Q and \E */
    bool is_lost;
} pattern_reader;

typedef enum repetition {
    ONCE,
    AT_LEAST_ONCE,
    PERHAPS_NEVER
} repetition;

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

size_t size_of_start_settings(const char *pattern)
{
    static const char *const starts[] = {"(*UTF", "(*UCP", "(*NO",  "(*LIMIT_", "(*CR",
                                         "(*LF",  "(*ANY", "(*NUL", "(*BSR_"};
    const char *rest = pattern;

    for (size_t i = 0; i < COUNT_OF(starts);) {
        const char *end = starts_with(rest, starts[i]) ? strchr(rest, ')') : NULL;

        rest = end ? end + 1 : rest;
        i = end ? 0 : i + 1;
    }
    return (size_t)(rest - pattern);
}

static bool take(pattern_reader *in, const char *prefix)
{
    bool is_there = starts_with(in->rest, prefix);

    in->rest += is_there ? strlen(prefix) : 0;
    return is_there;
}

static bool is_at_one_of(const pattern_reader *in, const char *characters)
{
    return *in->rest != '\0' && strchr(characters, *in->rest);
}

static void give_up(pattern_reader *in)
{
    in->is_lost = true;
    in->rest = in->end;
}

static void skip_past(pattern_reader *in, const char *mark)
{
    const char *found = strstr(in->rest, mark);

    if (found)
        in->rest = found + strlen(mark);
    else
        give_up(in);
}

static void skip_quote_marks(pattern_reader *in)
{
    while (!in->is_fixed) {
        if (take(in, "\\E"))
            in->is_quoted = false;
        else if (!in->is_quoted && take(in, "\\Q"))
            in->is_quoted = true;
        else
            return;
    }
}

/* Releases differ on {,2} and { 1 }. To take them for "perhaps never" is safe in all. */
static repetition read_repetition(pattern_reader *in)
{
    repetition times = ONCE;

    for (skip_quote_marks(in); !in->is_quoted; skip_quote_marks(in)) {
        const char *mark = in->rest;
        size_t inside = *mark == '{' ? strspn(mark + 1, DIGITS ", \t") : 0;

        if (*mark == '{' && mark[inside + 1] == '}')
            in->rest += inside + 2;
        else if (is_at_one_of(in, "?*+"))
            in->rest++;
        else
            break;
        bool is_required = *mark == '+' || (*mark == '{' && mark[1] >= '1' && mark[1] <= '9');
        times = is_required && times != PERHAPS_NEVER ? AT_LEAST_ONCE : PERHAPS_NEVER;
        in->rest += is_at_one_of(in, "?+"); /* lazy or possessive */
    }
    return times;
}

/* After a backslash, at a letter or digit. To skip too many digits only loses a clue. */
static void skip_escape(pattern_reader *in)
{
    if (take(in, "p{") || take(in, "P{") || take(in, "x{"))
        skip_past(in, "}");
    else if (take(in, "p") || take(in, "P"))
        in->rest += *in->rest != '\0';
    else if (take(in, "x"))
        in->rest += strspn(in->rest, HEX_DIGITS);
    else if (is_at_one_of(in, DIGITS))
        in->rest += strspn(in->rest, DIGITS);
    else if (is_at_one_of(in, "dDwWsShHvVRXbBAZzGKntrfea"))
        in->rest++;
    else
        give_up(in);
}

/* After "[". */
static void skip_class(pattern_reader *in)
{
    (void)take(in, "^");
    (void)take(in, "]");
    while (in->rest < in->end && !take(in, "]")) {
        if (take(in, "[:")) {
            in->rest += strspn(in->rest, "^abcdefghijklmnopqrstuvwxyz");
            if (!take(in, ":]"))
                give_up(in);
        } else if (take(in, "\\") && is_at_one_of(in, "QEc")) {
            give_up(in);
        } else {
            in->rest += in->rest < in->end;
        }
    }
}

/* After "(". False if what the group holds need not be in the text. */
static bool read_group_start(pattern_reader *in)
{
    if (take(in, "?!") || take(in, "?<!"))
        return false;
    if (take(in, "?=") || take(in, "?<=") || take(in, "?>") || take(in, "?|"))
        return true;
    if (starts_with(in->rest, "*") || starts_with(in->rest, "?<*")) {
        give_up(in);
    } else if (take(in, "?<") || take(in, "?P<")) {
        skip_past(in, ">");
    } else if (take(in, "?")) {
        in->rest += strspn(in->rest, "imnsJU^-");
        if (!take(in, ":") && *in->rest != ')')
            give_up(in);
    }
    return true;
}

static void read_character(pattern_reader *in, clue_choice *choice)
{
    size_t size = 0;
    uint32_t code_point = cpool_next_code_point(
        from_utf8(cpool_bytes_at(in->rest, (size_t)(in->end - in->rest))), &size);

    in->rest += size;
    repetition times = read_repetition(in);
    if (times != PERHAPS_NEVER)
        choice_add_character(choice, code_point);
    if (times != ONCE)
        choice_break(choice);
}

static clue_choice read_alternatives(pattern_reader *in);

/* NOLINTNEXTLINE(misc-no-recursion): PCRE2 has limited the depth. */
static void read_item(pattern_reader *in, clue_choice *choice)
{
    bool is_escape = *in->rest == '\\';

    if (in->is_quoted || !is_at_one_of(in, "\\([.^$") ||
        (is_escape && in->rest[1] != '\0' && !isalnum((unsigned char)in->rest[1]))) {
        in->rest += is_escape && !in->is_quoted;
        read_character(in, choice);
        return;
    }
    choice_break(choice);
    char mark = *in->rest++;
    if (mark == '(') {
        bool is_required = read_group_start(in);
        clue_choice group = read_alternatives(in);

        (void)take(in, ")");
        choice_absorb(choice, &group, read_repetition(in) != PERHAPS_NEVER && is_required);
        return;
    }
    if (mark == '[')
        skip_class(in);
    else if (is_escape)
        skip_escape(in);
    (void)read_repetition(in);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static clue_choice read_sequence(pattern_reader *in)
{
    clue_choice choice = choice_start(in->patterns);

    skip_quote_marks(in);
    while (in->rest < in->end && (in->is_quoted || !is_at_one_of(in, "|)")))
        read_item(in, &choice);
    choice_break(&choice);
    return choice;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static clue_choice read_alternatives(pattern_reader *in)
{
    clue_choice choice = read_sequence(in);

    while (take(in, "|")) {
        clue_choice next = read_sequence(in);

        choice_join(&choice, &next);
    }
    return choice;
}

void sieve_add_pattern(sieve *patterns, size_t id, const char *pattern, bool is_fixed)
{
    pattern_reader in = {.patterns = patterns,
                         .rest = pattern + (is_fixed ? 0 : size_of_start_settings(pattern)),
                         .end = pattern + strlen(pattern),
                         .is_fixed = is_fixed,
                         .is_quoted = is_fixed};
    clue_choice whole = choice_start(patterns);
    clue_choice found = read_alternatives(&in);

    choice_absorb(&whole, &found, !in.is_lost && in.rest == in.end);
    sieve_add(patterns, id);
}
