/* The `stats` command. */
#include "cli/command.h"

static int run_stats(const arguments *args)
{
    return usage_error(args, "stats is not built yet");
}

const command stats_command = {.name = "stats",
                               .synopsis = "INPUT...",
                               .summary = "show what fills the constant pools",
                               .description = "",
                               .examples = (const command_example[]){{0}},
                               .run = run_stats};
