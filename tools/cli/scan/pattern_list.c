/* The patterns or targets of a search, from -e and -f. */
#include "cli/scan/pattern_list.h"

#include "cli/list_file.h"
#include "cli/output.h"
#include "support/memory.h"
#include "support/saved.h"
#include <cpool/container.h>
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct pattern_file {
    pattern_list *list;
    const char *path;
    bool blanks_matter;
    bool is_gate;
} pattern_file;

static void add_pattern(pattern_list *list, const char *text, const char *place)
{
    list->places =
        must_grow(list->places, &list->place_capacity, list->texts.count + 1, sizeof(char *));
    list->places[list->texts.count] = must_copy_string(place);
    ARRAY_PUSH(list->texts.words, list->texts.count, list->text_capacity, must_copy_string(text));
}

static bool has_outer_blank(const char *line)
{
    size_t size = strlen(line);
    bool is_escaped = size > 1 && line[size - 2] == '\\';

    return isblank((unsigned char)line[0]) ||
           (isblank((unsigned char)line[size - 1]) && !is_escaped);
}

/* A stray blank keeps a pattern from matching, unseen. A gate cannot take that risk. */
static bool add_line(void *context, char *line, size_t number)
{
    const pattern_file *file = context;
    bool sound = is_utf8(cpool_bytes_of(line));
    buffer place = {0};

    buffer_printf(&place, "%s:%zu: ", file->path, number);
    if (!sound) {
        diagnose("%snot UTF-8; save the file in that encoding", buffer_string(&place));
    } else if (file->blanks_matter && has_outer_blank(line)) {
        sound = !file->is_gate;
        diagnose("%s%s'%s' has a blank at one end, which must match too; remove it, or if it is "
                 "meant, write [ ] or use -e",
                 buffer_string(&place), sound ? "note: " : "", line);
    }
    add_pattern(file->list, line, buffer_string(&place));
    buffer_free(&place);
    return sound;
}

/* By grep's habit: the first of several operands, if it is no file and is not named like one. */
static bool starts_with_pattern(word_list operands)
{
    cpool_entry first = {.name = cpool_bytes_of(operands.words[0])};

    return operands.count > 1 && !cpool_bytes_is(first.name, "-") &&
           !cpool_entry_is_class(&first) && !cpool_entry_is_archive(&first) &&
           access(operands.words[0], F_OK) != 0 && errno != EACCES;
}

bool read_patterns(const arguments *args, bool blanks_matter, pattern_list *list)
{
    word_list texts = option_values(args, "-e");
    word_list paths = option_values(args, "-f");
    word_list operands = command_operands(args);

    *list = (pattern_list){.is_given = texts.count + paths.count > 0};
    if (!list->is_given && starts_with_pattern(operands)) {
        usage_error(args, "there is no file '%s'; to search for it, write -e '%s'",
                    operands.words[0], operands.words[0]);
        return false;
    }
    for (size_t i = 0; i < texts.count; i++)
        add_pattern(list, texts.words[i], "");
    for (size_t i = 0; i < paths.count; i++) {
        pattern_file file = {list, paths.words[i], blanks_matter, option_given(args, "--forbid")};

        if (!read_list_lines(file.path, add_line, &file))
            return false;
    }
    return true;
}

void pattern_list_free(pattern_list *list)
{
    for (size_t i = 0; i < list->texts.count; i++) {
        free((char *)list->texts.words[i]);
        free((char *)list->places[i]);
    }
    free((void *)list->texts.words);
    free((void *)list->places);
}
