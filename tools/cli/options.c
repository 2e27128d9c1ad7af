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
#include <stdlib.h>

typedef struct growing_list {
    word_list list;
    size_t capacity;
} growing_list;

struct arguments {
    const command *owner;
    size_t option_count;
    growing_list *values; /* by option index; a flag's values are NULL */
    growing_list names;   /* of the options, in the order given */
    growing_list foreign;
    growing_list operands; /* copies, as some come from files */
};

typedef struct line_reader {
    arguments *args;
    char **rest; /* ends with NULL */
    bool options_ended;
} line_reader;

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

static bool is_spelled(const char *spelling, cpool_bytes name)
{
    return spelling != NULL && cpool_bytes_is(name, spelling + strspn(spelling, "-"));
}

/* `name` has no dashes. It must be whole: a script's --f would change meaning with a new option. */
static bool find_option(const arguments *args, cpool_bytes name, size_t *index)
{
    const option_spec *spec;

    for (*index = 0; (spec = option_at(args->owner, *index)) != NULL; ++*index) {
        if (is_spelled(spec->name, name) || is_spelled(spec->alias, name))
            return true;
    }
    return false;
}

static bool refuse_option(const arguments *args, const char *word)
{
    char *typed = must_copy(word, strcspn(word, "="));
    suggestion nearest = suggestion_for(typed);
    const option_spec *spec;

    for (size_t index = 0; (spec = option_at(args->owner, index)) != NULL; index++) {
        suggestion_consider(&nearest, spec->name);
        if (spec->alias != NULL)
            suggestion_consider(&nearest, spec->alias);
    }
    if (nearest.word == NULL)
        usage_error(args, "unknown option %s", typed);
    else
        usage_error(args, "unknown option %s; did you mean %s?", typed, nearest.word);
    free(typed);
    return false;
}

static bool has_no_operand_before(const arguments *args, const char *option)
{
    if (args->operands.list.count > 0)
        usage_error(args, "%s takes the place of inputs, such as %s", option,
                    args->operands.list.words[0]);
    return args->operands.list.count == 0;
}

/* `value` is what `word` itself holds, or NULL. */
static bool take_option(line_reader *line, size_t index, const char *word, const char *value)
{
    arguments *args = line->args;
    const option_spec *spec = option_at(args->owner, index);

    if (spec->argument != NULL && value == NULL && *line->rest != NULL)
        value = *line->rest++;
    if ((spec->argument == NULL) != (value == NULL)) {
        usage_error(args, "%s %s", spec->name, value != NULL ? "takes no value" : "needs a value");
        return false;
    }
    push(&args->values[index], value);
    push(&args->names, spec->name);
    line->options_ended = spec->ends_options;
    return !spec->ends_options || has_no_operand_before(args, word);
}

/* Such as -lF, or -iepassword. */
static bool read_letters(line_reader *line, const char *word)
{
    size_t index;

    for (const char *letter = word + 1; *letter != '\0'; letter++) {
        if (!find_option(line->args, cpool_bytes_at(letter, 1), &index))
            return refuse_option(line->args, word);
        if (option_at(line->args->owner, index)->argument != NULL)
            return take_option(line, index, word, letter[1] != '\0' ? letter + 1 : NULL);
        if (!take_option(line, index, word, NULL))
            return false;
    }
    return true;
}

static bool take_foreign_option(line_reader *line, const char *word)
{
    const command *owner = line->args->owner;
    bool takes_next_word;

    if (owner->is_foreign_option == NULL || strcmp(word, "-h") == 0 ||
        !owner->is_foreign_option(word, &takes_next_word))
        return false;
    push(&line->args->foreign, word);
    line->rest += takes_next_word && *line->rest != NULL;
    return true;
}

/* A name of several letters takes one dash or two, since java's own have either. */
static bool read_option(line_reader *line, const char *word)
{
    bool has_two_dashes = word[1] == '-';
    cpool_bytes name = cpool_text_before(cpool_bytes_of(word + 1 + has_two_dashes), '=');
    const char *equals = strchr(word, '=');
    size_t index;

    if (name.size > 1 && find_option(line->args, name, &index))
        return take_option(line, index, word, equals != NULL ? equals + 1 : NULL);
    if (take_foreign_option(line, word))
        return true;
    return has_two_dashes ? refuse_option(line->args, word) : read_letters(line, word);
}

static bool read_word(line_reader *line, const char *word)
{
    bool passes_on = line->args->owner->passes_arguments_on;

    if (line->options_ended) {
        add_operand(line->args, word);
    } else if (strcmp(word, "--") == 0) {
        line->options_ended = true;
    } else if (word[0] == '-' && word[1] != '\0') {
        return read_option(line, word);
    } else if (word[0] == '@' && !passes_on) {
        return read_list_file(word + 1, add_operand, line->args);
    } else {
        add_operand(line->args, word);
        line->options_ended = passes_on;
    }
    return true;
}

arguments *parse_arguments(const command *owner, char **argv)
{
    arguments *args = must_allocate_zeroed(1, sizeof *args);
    line_reader line = {.args = args, .rest = argv + 1};
    bool sound = true;

    args->owner = owner;
    while (option_at(owner, args->option_count) != NULL)
        args->option_count++;
    args->values = must_allocate_zeroed(args->option_count, sizeof *args->values);
    while (sound && *line.rest != NULL)
        sound = read_word(&line, *line.rest++);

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
    for (size_t i = 0; i < args->option_count; i++)
        free(args->values[i].list.words);
    free(args->values);
    free(args->names.list.words);
    free(args->foreign.list.words);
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

word_list options_in_order(const arguments *args)
{
    return args->names.list;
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

word_list foreign_options(const arguments *args)
{
    return args->foreign.list;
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
