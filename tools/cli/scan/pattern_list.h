/* The patterns or targets of a search, from -e and -f. */
#ifndef CLI_SCAN_PATTERN_LIST_H
#define CLI_SCAN_PATTERN_LIST_H

#include "cli/command.h"

typedef struct pattern_list {
    word_list texts;
    const char **places; /* for each text, "FILE:LINE: " or "" */
    size_t text_capacity;
    size_t place_capacity;
    bool is_given; /* even if by an empty file */
} pattern_list;

/* Reports what is wrong, and returns false. Either way the list must be freed. */
bool read_patterns(const arguments *args, bool blanks_matter, pattern_list *list);

void pattern_list_free(pattern_list *list);

#endif
