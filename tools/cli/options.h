/* Parsing a command line by its command's tables. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/command.h"

/* The command's options across all its tables, and then --help; NULL after that. */
const option_spec *option_at(const command *owner, size_t index);

/* `argv` is the command's name, its words and NULL. Reports a mistake, and returns NULL. */
arguments *parse_arguments(const command *owner, char **argv);

/* The name of each option that was given, as its table has it, with repeats. */
word_list options_in_order(const arguments *args);

void arguments_free(arguments *args);

#endif
