/* The text of --help. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"
#include "support/buffer.h"

#define CPOOL_SUMMARY "decode, link and explain the JVM's constant pools and StringTable"

void add_overview(buffer *out);
void add_command_help(buffer *out, const command *subject);

/* "-h, --help" or "--class GLOB" */
void add_option_usage(buffer *out, const option_spec *spec);

#endif
