/* The text of --help. */
#include "cli/help.h"

#include "cli/options.h"

enum {
    LINE_WIDTH = 80,
    HELP_COLUMN = 26
};

/* Continues a line that has reached `indent`, and ends the last one. */
static void add_wrapped(buffer *out, const char *text, size_t indent)
{
    size_t column = indent;

    while (*text != '\0') {
        size_t length = strcspn(text, " \n");
        if (column > indent && column + 1 + length > LINE_WIDTH) {
            buffer_add_char(out, '\n');
            buffer_add_spaces(out, indent);
            column = indent;
        } else if (column > indent) {
            buffer_add_char(out, ' ');
            column++;
        }
        buffer_add(out, text, length);
        column += length;
        text += length + strspn(text + length, " \n");
    }
    buffer_add_char(out, '\n');
}

void add_overview(buffer *out)
{
    buffer_add_string(out, "cpool: " CPOOL_SUMMARY "\n\n"
                           "usage: cpool COMMAND [OPTION...] INPUT...\n\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        buffer_printf(out, "  %-9s %s\n", commands[i]->name, commands[i]->summary);
    buffer_add_string(
        out, "\nAn INPUT is a class file, a directory, a jar, war, ear, aar, zip or jmod, a\n"
             "JDK's lib/modules, or - for standard input. @FILE stands for the lines of FILE.\n"
             "After --, every word is an INPUT.\n\n"
             "'cpool COMMAND --help' shows options and examples; 'cpool --version' the version.\n");
}

void add_option_usage(buffer *out, const option_spec *spec)
{
    if (spec->alias == NULL)
        buffer_add_string(out, spec->name);
    else if (strlen(spec->alias) < strlen(spec->name))
        buffer_printf(out, "%s, %s", spec->alias, spec->name);
    else
        buffer_printf(out, "%s, %s", spec->name, spec->alias);
    if (spec->argument != NULL)
        buffer_printf(out, " %s", spec->argument);
}

static void add_option_help(buffer *out, const option_spec *spec)
{
    size_t start = out->size;

    buffer_add_spaces(out, 2);
    add_option_usage(out, spec);
    if (buffer_width(out, start) + 2 > HELP_COLUMN) {
        buffer_add_char(out, '\n');
        start = out->size;
    }
    buffer_pad(out, start, HELP_COLUMN);
    add_wrapped(out, spec->help, HELP_COLUMN);
}

void add_command_help(buffer *out, const command *subject)
{
    const option_spec *spec;

    buffer_printf(out, "usage: cpool %s %s\n\n", subject->name, subject->synopsis);
    add_wrapped(out, subject->description, 0);
    buffer_add_string(out, "\nOptions:\n");
    for (size_t i = 0; (spec = option_at(subject, i)) != NULL; i++)
        add_option_help(out, spec);
    buffer_add_string(out, "\nExamples:\n");
    for (const command_example *example = subject->examples; example && example->purpose; example++)
        buffer_printf(out, "  # %s\n  %s\n", example->purpose, example->command_line);
}
