/* Parsing a command line by its command's tables, and asking what it said. */
#include "cli/options.h"

#include "classfile/base/text.h"
#include "cli/list_file.h"
#include "cli/output.h"
#include "cli/suggest.h"
#include "support/buffer.h"
#include "support/memory.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>

enum {
    MAX_OPTIONS = 32
};

/* What getopt returns: for an operand, and for the option at index N when it is spelled out. */
enum {
    OPERAND = 1,
    FIRST_LONG_OPTION = 256
};

typedef struct growing_list {
    word_list list;
    size_t capacity;
} growing_list;

struct arguments {
    const command *owner;
    growing_list values[MAX_OPTIONS]; /* by option index; a flag's values are NULL */
    growing_list operands;            /* copies, as some come from files */
};

typedef struct getopt_tables {
    struct option words[2 * MAX_OPTIONS + 1];
    size_t word_count;
    buffer letters;
    unsigned char index_of_letter[FIRST_LONG_OPTION];
} getopt_tables;

const option_spec *option_at(const command *owner, size_t index)
{
    static const option_spec help = {.name = "--help", .alias = "-h", .help = "Show this help."};

    for (size_t table = 0; table < MAX_OPTION_TABLES && owner->options[table] != NULL; table++)
        for (const option_spec *spec = owner->options[table]; spec->name != NULL; spec++)
            if (index-- == 0)
                return spec;
    return index == 0 ? &help : NULL;
}

static void push(growing_list *to, const char *word)
{
    ARRAY_PUSH(to->list.words, to->list.count, to->capacity, word);
}

static void add_operand(void *args, const char *operand)
{
    push(&((arguments *)args)->operands, must_copy_string(operand));
}

static void declare(getopt_tables *tables, const char *spelling, const option_spec *spec,
                    size_t index)
{
    const char *name = spelling + strspn(spelling, "-");

    if (name[1] == '\0') {
        tables->index_of_letter[(unsigned char)name[0]] = (unsigned char)index;
        buffer_add_string(&tables->letters, name);
        buffer_add_string(&tables->letters, spec->argument ? ":" : "");
    } else {
        tables->words[tables->word_count++] =
            (struct option){name, spec->argument ? required_argument : no_argument, NULL,
                            FIRST_LONG_OPTION + (int)index};
    }
}

static void declare_options(getopt_tables *tables, const command *owner)
{
    const option_spec *spec;

    /* Operands come back in order, and a missing argument as ':'. */
    buffer_add_string(&tables->letters, "-:");
    for (size_t index = 0; (spec = option_at(owner, index)) != NULL; index++) {
        assert(index < MAX_OPTIONS);
        declare(tables, spec->name, spec, index);
        if (spec->alias != NULL)
            declare(tables, spec->alias, spec, index);
    }
}

static void refuse_option(const arguments *args, const char *word)
{
    char *typed = must_copy(word, strcspn(word, "="));
    suggestion nearest = suggestion_for(typed);
    const option_spec *spec;

    for (size_t index = 0; (spec = option_at(args->owner, index)) != NULL; index++)
        suggestion_consider(&nearest, spec->name);
    if (nearest.word == NULL)
        usage_error(args, "unknown option %s", typed);
    else if (strcmp(nearest.word, typed) == 0)
        usage_error(args, "%s takes no value", typed);
    else
        usage_error(args, "unknown option %s; did you mean %s?", typed, nearest.word);
    free(typed);
}

static bool has_no_operand_before(const arguments *args, const char *option)
{
    if (args->operands.list.count > 0)
        usage_error(args, "%s takes the place of inputs, such as %s", option,
                    args->operands.list.words[0]);
    return args->operands.list.count == 0;
}

/* Reads options and operands until something ends the options. */
static bool read_options(arguments *args, getopt_tables *tables, int argc, char **argv)
{
    const char *letters = buffer_string(&tables->letters);

    for (;;) {
        const char *word = argv[optind];
        int found = getopt_long_only(argc, argv, letters, tables->words, NULL);

        if (found == -1)
            return true;
        if (found == '?') {
            refuse_option(args, word);
            return false;
        }
        if (found == ':') {
            usage_error(args, "%s needs a value", word);
            return false;
        }
        if (found != OPERAND) {
            size_t index = found >= FIRST_LONG_OPTION ? (size_t)(found - FIRST_LONG_OPTION)
                                                      : tables->index_of_letter[found];
            push(&args->values[index], optarg);
            if (option_at(args->owner, index)->ends_options)
                return has_no_operand_before(args, word);
        } else if (args->owner->passes_arguments_on) {
            add_operand(args, word);
            return true;
        } else if (word[0] != '@') {
            add_operand(args, word);
        } else if (!read_list_file(word + 1, add_operand, args)) {
            return false;
        }
    }
}

arguments *parse_arguments(const command *owner, int argc, char **argv)
{
    arguments *args = must_allocate_zeroed(1, sizeof *args);
    getopt_tables tables = {0};

    args->owner = owner;
    declare_options(&tables, owner);
    bool sound = read_options(args, &tables, argc, argv);
    buffer_free(&tables.letters);
    for (int i = optind; i < argc; i++)
        add_operand(args, argv[i]);

    bool needs_operand = !owner->passes_arguments_on && !option_given(args, "--help");
    if (sound && needs_operand && args->operands.list.count == 0) {
        usage_error(args, "no input; usage: cpool %s %s", owner->name, owner->synopsis);
        sound = false;
    }
    if (!sound) {
        arguments_free(args);
        return NULL;
    }
    return args;
}

void arguments_free(arguments *args)
{
    for (size_t i = 0; i < args->operands.list.count; i++)
        free((char *)args->operands.list.words[i]);
    free(args->operands.list.words);
    for (size_t i = 0; i < MAX_OPTIONS; i++)
        free(args->values[i].list.words);
    free(args);
}

static size_t index_of(const arguments *args, const char *name)
{
    for (size_t index = 0;; index++) {
        const option_spec *spec = option_at(args->owner, index);
        assert(spec != NULL);
        if (strcmp(spec->name, name) == 0)
            return index;
    }
}

word_list option_values(const arguments *args, const char *name)
{
    return args->values[index_of(args, name)].list;
}

bool option_given(const arguments *args, const char *name)
{
    return option_values(args, name).count > 0;
}

const char *option_value(const arguments *args, const char *name)
{
    word_list values = option_values(args, name);

    return values.count > 0 ? values.words[values.count - 1] : NULL;
}

bool option_number(const arguments *args, const char *name, long min, long max, long *number)
{
    const char *value = option_value(args, name);
    char *end;

    if (value == NULL)
        return true;
    errno = 0;
    long parsed = strtol(value, &end, 10);
    if (errno != 0 || end == value || *end != '\0' || parsed < min || parsed > max) {
        usage_error(args, "%s takes a number from %ld to %ld, not '%s'", name, min, max, value);
        return false;
    }
    *number = parsed;
    return true;
}

bool option_choice(const arguments *args, const char *name, int *choice)
{
    const char *value = option_value(args, name);
    const char *choices = option_at(args->owner, index_of(args, name))->argument;

    assert(choices != NULL);
    if (value == NULL)
        return true;

    cpool_bytes rest = cpool_bytes_of(choices);
    cpool_bytes word;
    for (int index = 0; cpool_next_word(&rest, "|", &word); index++) {
        if (cpool_bytes_is(word, value)) {
            *choice = index;
            return true;
        }
    }
    usage_error(args, "%s takes one of %s, not '%s'", name, choices, value);
    return false;
}

word_list command_operands(const arguments *args)
{
    return args->operands.list;
}

int usage_error(const arguments *args, const char *format, ...)
{
    buffer message = {0};
    va_list values;

    va_start(values, format);
    buffer_vprintf(&message, format, values);
    va_end(values);
    diagnose("%s: %s", args->owner->name, buffer_string(&message));
    fprintf(stderr, "Try 'cpool %s --help'.\n", args->owner->name);
    buffer_free(&message);
    return STATUS_TROUBLE;
}
