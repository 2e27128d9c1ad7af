/* The `lint` command. */
#include "cli/command.h"

static int run_lint(const arguments *args)
{
    return usage_error(args, "lint is not built yet");
}

const command lint_command = {.name = "lint",
                              .synopsis = "INPUT...",
                              .summary = "find where == depends on interning",
                              .description = "",
                              .examples = (const command_example[]){{0}},
                              .run = run_lint};
