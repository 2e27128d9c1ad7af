/* Prints the commands' part of the man page, or completions, from the commands' own tables. */
#include "cli/help.h"
#include "cli/options.h"

#include <stdlib.h>

typedef enum completion {
    COMPLETE_NOTHING,
    COMPLETE_FILE,
    COMPLETE_FOLDER,
    COMPLETE_CHOICE,
} completion;

static completion completion_of(const option_spec *spec)
{
    if (strchr(spec->argument, '|') != NULL)
        return strstr(spec->argument, "DIR") != NULL ? COMPLETE_FOLDER : COMPLETE_CHOICE;
    if (strcmp(spec->argument, "DIR") == 0)
        return COMPLETE_FOLDER;
    if (!strcmp(spec->argument, "FILE") || !strcmp(spec->argument, "PATH") || spec->ends_options)
        return COMPLETE_FILE;
    return COMPLETE_NOTHING;
}

static void print_choices(const char *argument)
{
    for (; *argument != '\0'; argument++)
        putchar(*argument == '|' ? ' ' : *argument);
}

static void print_roff_line(const char *text)
{
    fputs("\\&", stdout);
    for (; *text != '\0'; text++) {
        if (strchr("-\\'", *text) != NULL)
            fputs(*text == '-' ? "\\-" : *text == '\\' ? "\\e" : "\\(aq", stdout);
        else
            putchar(*text == '\n' ? ' ' : *text);
    }
    putchar('\n');
}

static void describe_for_man(const command *subject)
{
    const option_spec *spec;
    buffer line = {0};

    buffer_printf(&line, "cpool %s %s", subject->name, subject->synopsis);
    fputs(".SS ", stdout);
    print_roff_line(buffer_string(&line));
    print_roff_line(subject->description);
    for (size_t i = 0; (spec = option_at(subject, i)) != NULL; i++) {
        line.size = 0;
        add_option_usage(&line, spec);
        fputs(".TP\n.B ", stdout);
        print_roff_line(buffer_string(&line));
        print_roff_line(spec->help);
    }
    for (const command_example *example = subject->examples; example->purpose; example++) {
        puts(".PP");
        print_roff_line(example->purpose);
        puts(".RS 4\n.EX");
        print_roff_line(example->command_line);
        puts(".EE\n.RE");
    }
    buffer_free(&line);
}

static void describe_for_bash(const command *subject)
{
    const option_spec *spec;

    printf("    %s)\n        options='", subject->name);
    for (size_t i = 0; (spec = option_at(subject, i)) != NULL; i++)
        printf(" %s %s", spec->name, spec->alias != NULL ? spec->alias : "");
    puts("'\n        case $previous in");
    for (size_t i = 0; (spec = option_at(subject, i)) != NULL; i++) {
        if (spec->argument == NULL || completion_of(spec) == COMPLETE_FILE)
            continue;
        printf("        %s|%s) ", spec->name, spec->alias != NULL ? spec->alias : spec->name);
        if (completion_of(spec) == COMPLETE_FOLDER) {
            puts("compopt +o default -o dirnames; return ;;");
            continue;
        }
        fputs("_cpool_offer '", stdout);
        print_choices(completion_of(spec) == COMPLETE_CHOICE ? spec->argument : "");
        puts("'; return ;;");
    }
    puts("        esac\n        ;;");
}

/* For use between single quotes, in a specification of _arguments. */
static void print_zsh_text(const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf("%s%c", strchr("[]:\\", *text) != NULL ? "\\" : "", *text);
    }
}

static void print_zsh_option(const char *spelling, const option_spec *spec)
{
    static const char *const actions[] = {
        [COMPLETE_NOTHING] = " ", [COMPLETE_FILE] = "_files", [COMPLETE_FOLDER] = "_files -/"};

    printf("        '*%s[", spelling);
    print_zsh_text(spec->help);
    putchar(']');
    if (spec->argument != NULL) {
        putchar(':');
        print_zsh_text(spec->argument);
        completion kind = completion_of(spec);
        if (kind == COMPLETE_CHOICE) {
            fputs(":(", stdout);
            print_choices(spec->argument);
            putchar(')');
        } else {
            printf(":%s", actions[kind]);
        }
    }
    puts("' \\");
}

static void describe_for_zsh(const command *subject)
{
    const option_spec *spec;

    printf("%s)\n    _arguments -S \\\n", subject->name);
    for (size_t i = 0; (spec = option_at(subject, i)) != NULL; i++) {
        print_zsh_option(spec->name, spec);
        if (spec->alias != NULL)
            print_zsh_option(spec->alias, spec);
    }
    puts("        '*:file:_files'\n    ;;");
}

static void print_name(const command *subject)
{
    printf("        %s\n", subject->name);
}

static void print_zsh_summary(const command *subject)
{
    printf("        '%s:", subject->name);
    print_zsh_text(subject->summary);
    puts("'");
}

static const struct {
    const char *line;
    void (*describe)(const command *subject);
} placeholders[] = {
    {"@MAN_COMMANDS@\n", describe_for_man},   {"@BASH_COMMANDS@\n", describe_for_bash},
    {"@ZSH_COMMANDS@\n", describe_for_zsh},   {"@NAMES@\n", print_name},
    {"@ZSH_SUMMARIES@\n", print_zsh_summary},
};

static bool expand(const char *line)
{
    for (size_t i = 0; i < sizeof placeholders / sizeof placeholders[0]; i++) {
        if (strcmp(line, placeholders[i].line) == 0) {
            for (size_t j = 0; j < COMMAND_COUNT; j++)
                placeholders[i].describe(commands[j]);
            return true;
        }
    }
    return false;
}

/* Copies a template from standard input, filling in each line that is a placeholder. */
int main(void)
{
    char line[BUFSIZ];

    while (fgets(line, sizeof line, stdin) != NULL)
        if (!expand(line))
            fputs(line, stdout);
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
