/* The `diff` command. */
#include "cli/command.h"

static int run_diff(const arguments *args)
{
    return usage_error(args, "diff is not built yet");
}

const command diff_command = {.name = "diff",
                              .synopsis = "INPUT...",
                              .summary = "compare two versions of a library",
                              .description = "",
                              .examples = (const command_example[]){{0}},
                              .run = run_diff};
