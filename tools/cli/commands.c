/* The list of commands. */
#include "cli/command.h"

extern const command dump_command, check_command, strings_command, refs_command, stats_command,
    diff_command, lint_command, resolve_command, run_command;

const command *const commands[COMMAND_COUNT] = {
    &dump_command, &check_command, &strings_command, &refs_command, &stats_command,
    &diff_command, &lint_command,  &resolve_command, &run_command,
};
