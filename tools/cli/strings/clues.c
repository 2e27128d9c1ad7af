/* Reads just enough of PCRE2's syntax to tell the characters that must match from all the rest. */
#include "cli/strings/clues.h"

#include "support/memory.h"
#include <ctype.h>
#include <stdlib.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"

typedef struct pattern_reader {
    pattern_index *index;
    stretch rarest; /* of those that a match must have, so far */
    const char *rest;
    const char *end;
    bool is_fixed;
    bool is_quoted; /* between \Q and \E */
    bool is_lost;
} pattern_reader;

typedef struct repetition {
    bool is_given;
    size_t least;
} repetition;

/* A clue is cheaper to look for than a stretch, and is kept if it is about this rare. */
static const double rare_enough = 1.0 / 64;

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

/* Releases differ on {,2} and {1, 2}. To take them for "perhaps never" is safe in all. */
static size_t least_of(const char *quantifier)
{
    if (*quantifier != '{' || !isdigit((unsigned char)quantifier[1]))
        return *quantifier == '+';
    char *rest;
    size_t least = strtoul(quantifier + 1, &rest, 10);
    rest += *rest == ',';
    return rest[strspn(rest, DIGITS)] == '}' ? least : 0;
}

static repetition read_repetition(pattern_reader *in)
{
    repetition times = {false, 1};

    for (skip_quote_marks(in); !in->is_quoted; skip_quote_marks(in)) {
        const char *mark = in->rest;
        size_t inside = *mark == '{' ? strspn(mark + 1, DIGITS ", \t") : 0;

        if (*mark == '{' && mark[inside + 1] == '}')
            in->rest += inside + 2;
        else if (is_at_one_of(in, "?*+"))
            in->rest++;
        else
            break;
        times = (repetition){true, times.is_given ? 0 : least_of(mark)};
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
    if (times.least > 0)
        choice_add_character(choice, code_point);
    if (times.is_given)
        choice_break(choice);
}

/* Anything but a group or a plain character. */
static void read_special(pattern_reader *in)
{
    const char *start = in->rest++;
    bool is_class = *start == '[' || (*start == '\\' && is_at_one_of(in, "dDwWsShHpP"));

    if (*start == '[')
        skip_class(in);
    else if (*start == '\\')
        skip_escape(in);
    cpool_bytes source = cpool_bytes_at(start, (size_t)(in->rest - start));
    size_t least = read_repetition(in).least;
    if (!is_class || least == 0 || in->is_lost)
        return;
    stretch found = stretch_of(&in->index->by_stretches, source, least);
    if (!in->rarest.characters || found.chance < in->rarest.chance)
        in->rarest = found;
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
    if (!take(in, "(")) {
        read_special(in);
        return;
    }
    stretch before = in->rarest;
    bool is_required = read_group_start(in);
    clue_choice group = read_alternatives(in);
    (void)take(in, ")");
    is_required &= read_repetition(in).least > 0;
    choice_absorb(choice, &group, is_required);
    if (!is_required)
        in->rarest = before;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static clue_choice read_sequence(pattern_reader *in)
{
    clue_choice choice = choice_start(&in->index->by_clues);

    skip_quote_marks(in);
    while (in->rest < in->end && (in->is_quoted || !is_at_one_of(in, "|)")))
        read_item(in, &choice);
    choice_break(&choice);
    return choice;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static clue_choice read_alternatives(pattern_reader *in)
{
    stretch before = in->rarest;
    clue_choice choice = read_sequence(in);

    while (take(in, "|")) {
        clue_choice next = read_sequence(in);

        choice_join(&choice, &next);
        in->rarest = before;
    }
    return choice;
}

void index_pattern(pattern_index *index, size_t id, const char *pattern, bool is_fixed)
{
    pattern_reader in = {.index = index,
                         .rest = pattern + (is_fixed ? 0 : size_of_start_settings(pattern)),
                         .end = pattern + strlen(pattern),
                         .is_fixed = is_fixed,
                         .is_quoted = is_fixed};
    clue_choice whole = choice_start(&index->by_clues);
    clue_choice found = read_alternatives(&in);
    bool is_known = !in.is_lost && in.rest == in.end;
    /* The first few stay in the sieve, so that a list that it does not sift has no stretches. */
    bool takes_stretch = is_known && id > SIEVE_FEW && in.rarest.characters &&
                         found.chance > rare_enough && in.rarest.chance < found.chance;

    choice_absorb(&whole, &found, is_known && !takes_stretch);
    if (takes_stretch)
        stretch_add_item(in.rarest, id);
    else
        sieve_add(&index->by_clues, id);
}

const id_list *pick_patterns(const pattern_index *index, cpool_bytes text, sieve_scratch *scratch)
{
    const id_list *picked = sieve_pick(&index->by_clues, from_utf8(text), scratch);

    if (picked == &scratch->picked)
        stretches_pick(&index->by_stretches, text, &scratch->picked);
    return picked;
}

void pattern_index_free(pattern_index *index)
{
    sieve_free(&index->by_clues);
    stretch_table_free(&index->by_stretches);
}
