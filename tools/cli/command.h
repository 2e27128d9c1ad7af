/* What a command is: one table that gives its parsing, help, man page and completions. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stdbool.h>
#include <stddef.h>

enum {
    STATUS_OK = 0,
    STATUS_FINDINGS = 1,
    STATUS_TROUBLE = 2, /* outranks findings: an incomplete scan is never an all-clear */
    STATUS_UNSUPPORTED = 3,
};

/* A table of these ends with {0}. */
typedef struct option_spec {
    const char *name;     /* as it is typed: "--json", "-e" or "-cp" */
    const char *argument; /* such as "FILE", "DIR", "N" or "ldc|method|class"; NULL for a flag */
    const char *help;     /* one sentence; help wraps it */
    const char *alias;    /* another spelling, or NULL */
    bool ends_options;    /* what follows its argument is operands, as after `java -jar X` */
} option_spec;

/* A table of these ends with {0}. */
typedef struct command_example {
    const char *purpose;
    const char *command_line;
} command_example;

typedef struct word_list {
    const char **words;
    size_t count;
} word_list;

/* A parsed command line. Its words last until the command returns. */
typedef struct arguments arguments;

enum {
    MAX_OPTION_TABLES = 4
};

typedef struct command {
    const char *name;
    const char *synopsis;    /* what follows the name: "[--class GLOB] INPUT..." */
    const char *summary;     /* one line, in lower case */
    const char *description; /* a short paragraph, with the meaning of the exit statuses */
    const option_spec *options[MAX_OPTION_TABLES]; /* several, so that commands can share one */
    const command_example *examples;
    /* The first operand ends the options, and @FILE is not expanded: the rest is a program's. */
    bool passes_arguments_on;
    /* May be NULL. Claims another program's option, which the tables lack, for foreign_options. */
    bool (*is_foreign_option)(const char *word, bool *takes_next_word);
    int (*run)(const arguments *args); /* returns the exit status */
} command;

/* Every command, in the order of the help. */
enum {
    COMMAND_COUNT = 9
};
extern const command *const commands[COMMAND_COUNT];

/* `name` is that of an option in the command's tables, dashes included. */
bool option_given(const arguments *args, const char *name);
const char *option_value(const arguments *args, const char *name); /* the last one, or NULL */
word_list option_values(const arguments *args, const char *name);

/* Leaves `*number` alone if the option is absent. Reports a bad value, and returns false. */
bool option_number(const arguments *args, const char *name, long min, long max, long *number);

/* Likewise for an argument declared as "a|b|c": `*choice` becomes 0, 1 or 2. */
bool option_choice(const arguments *args, const char *name, int *choice);

/* In their order, and without a value that was a word of its own. */
word_list foreign_options(const arguments *args);

/* With each @FILE replaced by its lines. Never empty, unless the command passes_arguments_on. */
word_list command_operands(const arguments *args);

/* Prints the message, made safe for a terminal, and where help is. Returns STATUS_TROUBLE. */
int usage_error(const arguments *args, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
