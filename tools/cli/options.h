/* Parsing a command line by its command's tables. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/command.h"

/* The command's options across all its tables, and then --help; NULL after that. */
const option_spec *option_at(const command *owner, size_t index);

/* `argv[0]` is the command's name. Reports a mistake, and returns NULL. */
arguments *parse_arguments(const command *owner, int argc, char **argv);

void arguments_free(arguments *args);

#endif
