/* Declares and checks the options of a gate. */
#include "cli/gate/gate.h"

#include "cli/output.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

const option_spec gate_options[] = {
    {.name = "--baseline",
     .argument = "FILE",
     .help = "The problems in this file are known, and pass."},
    {.name = "--write-baseline", .argument = "FILE", .help = "Record today's problems as known."},
    {.name = "--sarif", .help = "Print the problems as a SARIF 2.1.0 log, for code scanning."},
    {.name = "--source-root",
     .argument = "DIR",
     .help = "Where --sarif looks for sources. Default: src/main/java and its like. Repeatable."},
    {0},
};

bool gate_options_agree(const arguments *args)
{
    word_list roots = option_values(args, "--source-root");
    bool as_sarif = option_given(args, "--sarif");

    if (as_sarif && option_given(args, "--json")) {
        usage_error(args, "--sarif does not go with --json");
        return false;
    }
    if (roots.count > 0 && !as_sarif) {
        usage_error(args, "--source-root needs --sarif");
        return false;
    }
    for (size_t i = 0; i < roots.count; i++)
        if (access(roots.words[i], F_OK) != 0)
            diagnose("--source-root %s: %s", roots.words[i], strerror(errno));
    return true;
}
