/* Picks the patterns that need no longer a stretch of some characters than a text has. */
#include "cli/strings/stretches.h"

#include "support/memory.h"
#include <ctype.h>
#include <stdlib.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum {
    ASCII_COUNT = 0x80,
    LONGEST_STRETCH = 64, /* a longer one counts as this */
    /* How common characters are in literals, in thousandths, roughly. */
    SHARE_OF_LOWER_CASE = 30,
    SHARE_OF_OTHERS = 2
};

typedef struct character_class {
    bool has[UINT8_MAX + 1]; /* each byte that is no ASCII is taken to belong */
    double share;
    bool is_used;
    id_list by_length[LONGEST_STRETCH + 1];
} character_class;

/* PCRE2 itself is asked, so that its syntax for classes need not be known here. */
static void add_members(character_class *characters, cpool_bytes source, uint32_t flags)
{
    int fault;
    PCRE2_SIZE offset;
    pcre2_code *code = pcre2_compile(source.data, source.size, PCRE2_UTF | PCRE2_UCP | flags,
                                     &fault, &offset, NULL);
    pcre2_match_data *data = must_exist(pcre2_match_data_create(1, NULL));

    for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
        uint8_t text = (uint8_t)byte;

        if (!code || byte >= ASCII_COUNT ||
            pcre2_match(code, &text, 1, 0, 0, data, NULL) != PCRE2_ERROR_NOMATCH)
            characters->has[byte] = true;
    }
    pcre2_match_data_free(data);
    pcre2_code_free(code);
}

static character_class *class_of(stretch_table *table, cpool_bytes source)
{
    character_class *characters = map_find(&table->classes, source);

    if (characters)
        return characters;
    characters = map_add(&table->classes, source, sizeof *characters);
    add_members(characters, source, 0);
    add_members(characters, source, PCRE2_CASELESS);
    for (int byte = 0; byte < ASCII_COUNT; byte++) {
        if (characters->has[byte])
            characters->share += (islower(byte) ? SHARE_OF_LOWER_CASE : SHARE_OF_OTHERS) / 1000.0;
    }
    return characters;
}

stretch stretch_of(stretch_table *table, cpool_bytes source, size_t length)
{
    stretch found = {class_of(table, source), length < LONGEST_STRETCH ? length : LONGEST_STRETCH,
                     1};

    for (size_t i = 0; i < found.length; i++)
        found.chance *= found.characters->share;
    return found;
}

void stretch_add_item(stretch needed, size_t id)
{
    id_list *list = &needed.characters->by_length[needed.length];

    needed.characters->is_used = true;
    ARRAY_PUSH(list->ids, list->count, list->capacity, id);
}

static size_t longest_stretch(const character_class *characters, cpool_bytes text)
{
    size_t longest = 0;

    for (size_t i = 0, length = 0; i < text.size; i++) {
        length = (length + 1) * characters->has[text.data[i]];
        longest = length > longest ? length : longest;
    }
    return longest;
}

void stretches_pick(const stretch_table *table, cpool_bytes text, id_list *picked)
{
    for (size_t i = 0; i < table->classes.count; i++) {
        const character_class *characters = table->classes.records[i];
        size_t longest = characters->is_used ? longest_stretch(characters, text) : 0;

        for (size_t length = 1; length <= longest && length <= LONGEST_STRETCH; length++) {
            const id_list *list = &characters->by_length[length];

            for (size_t j = 0; j < list->count; j++)
                ARRAY_PUSH(picked->ids, picked->count, picked->capacity, list->ids[j]);
        }
    }
}

void stretch_table_free(stretch_table *table)
{
    for (size_t i = 0; i < table->classes.count; i++) {
        character_class *characters = table->classes.records[i];

        for (size_t length = 0; length <= LONGEST_STRETCH; length++)
            free(characters->by_length[length].ids);
    }
    map_free(&table->classes);
}
