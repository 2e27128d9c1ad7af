/* The word that was probably meant, by edit distance. */
#include "cli/suggest.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_WORD = 32,
    LETTERS_PER_MISTAKE = 3
};

static const char *without_dashes(const char *word)
{
    return word + strspn(word, "-");
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The fewest insertions, deletions, changes and swaps of neighbours, ignoring the case typed. */
static size_t edit_distance(const char *typed, const char *word)
{
    size_t rows = least(strlen(typed), LONGEST_WORD);
    size_t columns = least(strlen(word), LONGEST_WORD);
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};

    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t changed = tolower((unsigned char)typed[i - 1]) != word[j - 1];
            cost[i][j] =
                least(cost[i - 1][j - 1] + changed, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && typed[i - 1] == word[j - 2] && typed[i - 2] == word[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

suggestion suggestion_for(const char *typed)
{
    return (suggestion){typed, NULL, strlen(without_dashes(typed)) / LETTERS_PER_MISTAKE + 1};
}

void suggestion_consider(suggestion *nearest, const char *word)
{
    const char *typed = without_dashes(nearest->typed);
    size_t distance = edit_distance(typed, without_dashes(word));

    /* A word that was cut short is one mistake. */
    if (strncmp(typed, without_dashes(word), strlen(typed)) == 0)
        distance = least(distance, 1);
    if (distance < nearest->distance) {
        nearest->word = word;
        nearest->distance = distance;
    }
}
