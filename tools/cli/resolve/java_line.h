/* java's own command line, as it follows --launch. */
#ifndef CLI_RESOLVE_JAVA_LINE_H
#define CLI_RESOLVE_JAVA_LINE_H

#include "cli/command.h"
#include "cli/java_options.h"

#include <cpool/arena.h>

typedef struct java_line {
    cpool_arena arena;
    struct {
        word_list list;
        size_t capacity;
    } given[JAVA_EFFECT_COUNT]; /* the options' values, or themselves if they have none */
    const char *program;        /* the main class, the jar, or MODULE[/MAIN] */
} java_line;

/*
 * Starts from zeroes, and reads the variables and argument files as that JDK would. Reports what is
 * wrong, and returns false.
 */
bool java_line_read(java_line *line, word_list words, const char *home, unsigned release);

word_list java_line_values(const java_line *line, java_effect effect);
const char *java_line_value(const java_line *line, java_effect effect); /* the last, or NULL */

void java_line_free(java_line *line);

#endif
