/* The list of commands. */
#include "cli/command.h"

/* Weak only while the commands are being written: a missing one is NULL. */
extern const command dump_command __attribute__((weak));
extern const command check_command __attribute__((weak));
extern const command strings_command __attribute__((weak));
extern const command refs_command __attribute__((weak));
extern const command resolve_command __attribute__((weak));
extern const command run_command __attribute__((weak));

const command *const commands[COMMAND_COUNT] = {
    &dump_command, &check_command, &strings_command, &refs_command, &resolve_command, &run_command,
};
