/* java's own command line, as it follows --launch. */
#ifndef CLI_RESOLVE_JAVA_LINE_H
#define CLI_RESOLVE_JAVA_LINE_H

#include "cli/command.h"

#include <cpool/arena.h>

typedef struct java_line {
    cpool_arena arena;
    word_list class_path;
    const char *main_class;
} java_line;

/* Starts from zeroes. Reports what is wrong, and returns false. */
bool java_line_read(java_line *line, word_list words);
void java_line_free(java_line *line);

#endif
