/*
 * Looks strings up in startup.txt, which tools/dev/conformance/strings/record-startup writes.
 *
 * The file is searched where it lies. Its lines are sorted, and read "WORD<tab>001000002001001":
 * three hexadecimal digits for each release, with a bit for each cause. A unit of WORD that is a
 * backslash or not printable ASCII is spelled \00e9.
 */
#include "interp/jdk/startup.h"

#include "interp/runtime/text_view.h"

#include <string.h>

extern const unsigned char embedded_startup_txt[];
extern const size_t embedded_startup_txt_size;

enum {
    WORD_MAX = 200, /* in units; nothing longer is recorded */
    HEX_BITS = 4,
    HEX_MASK = (1 << HEX_BITS) - 1,
    ESCAPE_DIGITS = 4,
    CAUSE_DIGITS = 3,
    CAUSES_SIZE = CAUSE_DIGITS * RELEASE_COUNT + 1, /* what follows the tab, with the line end */
};

static const char hex_digits[] = "0123456789abcdef";

/* The start of a word's line, up to and with the tab. */
typedef struct {
    unsigned char bytes[WORD_MAX * (1 + ESCAPE_DIGITS) + 1];
    size_t size;
} spelling;

static void spell(spelling *word, cpool_text text)
{
    unsigned char *end = word->bytes;

    for (size_t i = 0; i < text.length; i++) {
        uint16_t unit = cpool_text_at(text, i);
        if (unit >= ' ' && unit <= '~' && unit != '\\') {
            *end++ = (unsigned char)unit;
            continue;
        }
        *end++ = '\\';
        for (int digit = ESCAPE_DIGITS - 1; digit >= 0; digit--)
            *end++ = (unsigned char)hex_digits[unit >> (digit * HEX_BITS) & HEX_MASK];
    }
    *end++ = '\t';
    word->size = (size_t)(end - word->bytes);
}

static int compare_with_line(const spelling *word, size_t line)
{
    for (size_t i = 0; i < word->size; i++) {
        if (word->bytes[i] != embedded_startup_txt[line + i])
            return word->bytes[i] - embedded_startup_txt[line + i];
    }
    return 0;
}

static size_t start_of_line(size_t offset)
{
    while (offset > 0 && embedded_startup_txt[offset - 1] != '\n')
        offset--;
    return offset;
}

static size_t next_line(size_t offset)
{
    while (embedded_startup_txt[offset] != '\n')
        offset++;
    return offset + 1;
}

/* Whether the word lies between two neighbouring lines. Programs intern many words that are alike.
 */
static bool in_last_gap(const startup_strings *strings, const spelling *word)
{
    return compare_with_line(word, strings->gap_start) > 0 &&
           compare_with_line(word, strings->gap_end) < 0;
}

/* The offset of the end of the word's line, or 0. */
static size_t find_line(startup_strings *strings, const spelling *word)
{
    size_t low = 0;
    size_t high = embedded_startup_txt_size;

    if (in_last_gap(strings, word))
        return 0;
    while (low < high) {
        size_t line = start_of_line(low + (high - low) / 2);
        int order = compare_with_line(word, line);
        if (order == 0)
            return next_line(line);
        if (order < 0)
            high = line;
        else
            low = next_line(line);
    }
    /* The first line is that of the empty word, so `low` is past it. */
    strings->gap_start = start_of_line(low - 1);
    strings->gap_end = low;
    return 0;
}

static unsigned hex_value(unsigned char digit)
{
    return (unsigned)(strchr(hex_digits, digit) - hex_digits);
}

static startup_cause cause_on_line(const startup_strings *strings, size_t line_end)
{
    const unsigned char *digits = embedded_startup_txt + line_end - CAUSES_SIZE;

    for (release_set older = strings->release >> 1; older != 0; older >>= 1)
        digits += CAUSE_DIGITS;
    unsigned causes = 0;
    for (int i = 0; i < CAUSE_DIGITS; i++)
        causes = causes << HEX_BITS | hex_value(digits[i]);
    causes &= strings->reached | 1U << STARTUP_LAUNCH;
    for (startup_cause cause = 0; cause < STARTUP_CAUSE_COUNT; cause++) {
        if (causes >> cause & 1)
            return cause;
    }
    return STARTUP_ABSENT;
}

static bool is_word(const char *word, cpool_text text)
{
    encoded_text left = from_c_string(word);
    encoded_text right = from_text(text);
    size_t left_at = 0;
    size_t right_at = 0;

    while (left_at < left.length && right_at < right.length) {
        if (next_code_point(left, &left_at) != next_code_point(right, &right_at))
            return false;
    }
    return left_at == left.length && right_at == right.length;
}

void startup_reach(startup_strings *strings, startup_cause cause)
{
    strings->reached |= 1U << cause;
}

startup_cause startup_find(startup_strings *strings, const void *units, size_t length, bool wide)
{
    cpool_text text = {units, length, wide};
    spelling word;

    for (size_t i = 0; i < strings->word_count; i++) {
        if (is_word(strings->words[i], text))
            return STARTUP_OPTION;
    }
    if (length > WORD_MAX)
        return STARTUP_ABSENT;
    spell(&word, text);
    size_t line_end = find_line(strings, &word);
    return line_end ? cause_on_line(strings, line_end) : STARTUP_ABSENT;
}

size_t startup_count(const startup_strings *strings)
{
    size_t count = 0;

    for (size_t end = 0; end < embedded_startup_txt_size;) {
        end = next_line(end);
        count += cause_on_line(strings, end) != STARTUP_ABSENT;
    }
    return count;
}

const char *startup_cause_text(startup_cause cause)
{
    static const char *const texts[STARTUP_ABSENT + 1] = {
        [STARTUP_LAUNCH] = "before main",
        [STARTUP_CONCAT] = "while linking the first concatenation",
        [STARTUP_LAMBDA] = "while linking the first lambda",
        [STARTUP_RECORD] = "while linking the first method of a record",
        [STARTUP_SWITCH] = "while linking the first pattern switch",
        [STARTUP_REGEX] = "for the first regular expression",
        [STARTUP_FORMAT] = "for the first formatted text",
        [STARTUP_NUMBER_FORMAT] = "for the first formatted number",
        [STARTUP_SCANNER] = "for the first Scanner",
        [STARTUP_OPTION] = "before main, according to --interned",
        [STARTUP_NAME] = "as the name of one of the program's classes or methods",
        [STARTUP_ABSENT] = "at no time",
    };
    return texts[cause];
}
