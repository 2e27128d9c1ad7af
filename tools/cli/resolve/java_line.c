/* Reads java's options from all their sources, in java's order, as far as the program's name. */
#include "cli/resolve/java_line.h"

#include "cli/output.h"
#include "cli/resolve/argument_file.h"
#include "cli/resolve/vm_flags.h"
#include "support/memory.h"
#include "support/saved.h"

#include <stdlib.h>
#include <unistd.h>

/* The command line, or one variable. */
typedef struct word_source {
    java_line *line;
    unsigned release;
    const char *name; /* for messages */
    bool has_launcher;
    bool has_failed;

    /* Taken in this order. The first two have a NUL after each word. */
    cpool_bytes of_file;
    cpool_bytes of_variable;
    word_list typed;
} word_source;

word_list java_line_values(const java_line *line, java_effect effect)
{
    return line->given[effect].list;
}

const char *java_line_value(const java_line *line, java_effect effect)
{
    word_list values = java_line_values(line, effect);

    return values.count > 0 ? values.words[values.count - 1] : NULL;
}

static void record(java_line *line, java_effect effect, const char *value)
{
    word_list *list = &line->given[effect].list;

    ARRAY_PUSH(list->words, list->count, line->given[effect].capacity, value);
}

static void refuse(word_source *in, const char *word, const char *reason)
{
    diagnose("%s: %s: %s", in->name, word, reason);
    in->has_failed = true;
}

/* Frees `words`. */
static cpool_bytes keep(java_line *line, buffer *words)
{
    cpool_bytes kept = cpool_bytes_at(
        must_exist(cpool_arena_copy(&line->arena, buffer_string(words), words->size)), words->size);

    buffer_free(words);
    return kept;
}

static const char *take_word(cpool_bytes *words)
{
    const char *word = (const char *)words->data;

    *words = cpool_bytes_slice(*words, strlen(word) + 1, words->size);
    return word;
}

static void open_argument_file(word_source *in, const char *word)
{
    buffer text = {0};
    buffer words = {0};
    const char *fault = read_saved_bytes(&text, word + 1);

    if (!fault && strlen(buffer_string(&text)) < text.size)
        fault = "it holds a NUL, which java misreads; if it is UTF-16, save it as UTF-8";
    size_t lossy_line = fault ? 0 : split_argument_file(&words, buffer_bytes(&text));
    if (lossy_line != 0)
        diagnose("%s:%zu: java drops text that touches a # or ends in a \\, and so does cpool",
                 word + 1, lossy_line);
    if (fault)
        refuse(in, word, fault);
    in->of_file = keep(in->line, &words);
    buffer_free(&text);
}

static const char *take_from_file(word_source *in)
{
    const char *word = take_word(&in->of_file);

    if (cpool_bytes_without_bom(cpool_bytes_of(word)).size == strlen(word))
        return word;
    refuse(in, "an argument file has a byte order mark",
           "java misreads it as part of an argument; save the file as UTF-8 without one");
    return NULL;
}

/* NULL at the end, or after a failure. An argument file cannot name another. */
static const char *next_word(word_source *in)
{
    while (!in->has_failed) {
        const char *word;

        if (in->of_file.size > 0)
            return take_from_file(in);
        if (in->of_variable.size > 0) {
            word = take_word(&in->of_variable);
        } else if (in->typed.count > 0) {
            word = *in->typed.words++;
            in->typed.count--;
        } else {
            break;
        }
        if (word[0] != '@' || word[1] == '\0' || !in->has_launcher || in->release == 8 ||
            java_line_value(in->line, JAVA_NO_ARGUMENT_FILES))
            return word;
        if (word[1] == '@')
            return word + 1;
        open_argument_file(in, word);
    }
    return NULL;
}

static void read_option(word_source *in, const char *word)
{
    java_option option = java_option_of(word, in->release, in->has_launcher);

    if (option.effect == JAVA_NOT_MODELLED) {
        refuse(in, word, "this can change what links, and cpool does not model it");
        return;
    }
    if (option.effect == JAVA_NO_PROGRAM) {
        refuse(in, word, "with this, java starts no program");
        return;
    }
    const char *value = option.takes_next_word ? next_word(in) : option.value;
    if (option.takes_next_word && !in->has_failed &&
        (!value || (value[0] == '-' && in->release > 8)))
        refuse(in, word, "java needs a value after this");
    else if (option.effect == JAVA_CLASS_PATH && word[1] == 'D' && strchr(value, '*'))
        refuse(in, word, "java expands a * only after -cp");
    else if (option.effect == JAVA_MODULE)
        in->line->program = value;
    record(in->line, option.effect, value && option.effect != JAVA_REFUSED ? value : word);
}

static void read_words(word_source *in, bool may_name_program)
{
    java_line *line = in->line;
    const char *before = line->program;

    for (const char *word; line->program == before && (word = next_word(in));) {
        if (word[0] == '-' || !in->has_launcher)
            read_option(in, word);
        else
            line->program = word;
        if (!may_name_program && in->has_launcher &&
            (line->program || java_line_value(line, JAVA_JAR)))
            refuse(in, word, "java lets only the command line name the program");
    }
}

static bool read_variable(java_line *line, const char *name, unsigned release, bool has_launcher)
{
    word_source in = {line, release, name, .has_launcher = has_launcher};
    const char *text = getenv(name);
    buffer words = {0};

    if (!text || !text[0])
        return true;
    diagnose("picked up %s, as java would", name);
    if (!split_options_variable(&words, text))
        refuse(&in, "a quote is not closed", "java would not start");
    in.of_variable = keep(line, &words);
    read_words(&in, false);
    return !in.has_failed;
}

static bool ignores_unknown_options(const java_line *line)
{
    word_list flags = java_line_values(line, JAVA_VM_FLAG);
    bool ignores = false;

    for (size_t i = 0; i < flags.count; i++)
        if (flags.words[i][0] && strcmp(flags.words[i] + 1, "IgnoreUnrecognizedVMOptions") == 0)
            ignores = flags.words[i][0] == '+';
    return ignores;
}

static bool has_only_known_options(const java_line *line, const char *home, unsigned release)
{
    word_list refused = java_line_values(line, JAVA_REFUSED);
    bool ignores = ignores_unknown_options(line);

    for (size_t i = 0; i < refused.count; i++) {
        /* A property is never unknown: it is refused for what it says. */
        if (!ignores || strncmp(refused.words[i], "-D", 2) == 0) {
            diagnose("--launch: %s: JDK %u would refuse this option", refused.words[i], release);
            return false;
        }
    }
    const char *flag = ignores ? NULL : unknown_vm_flag(home, java_line_values(line, JAVA_VM_FLAG));
    if (flag)
        diagnose("--launch: -XX:%s: JDK %u would refuse this option", flag, release);
    return !flag;
}

static bool names_a_program(word_source *in)
{
    const java_line *line = in->line;
    const char *suffix = line->program ? strrchr(line->program, '.') : NULL;
    bool is_jar = java_line_value(line, JAVA_JAR);

    if (!line->program)
        refuse(in, "no program", "end the line with MAIN, -jar X.jar or -m MODULE/MAIN");
    else if (is_jar && java_line_value(line, JAVA_MODULE))
        refuse(in, "-jar", "give either this or -m");
    else if (!is_jar && suffix && strcmp(suffix, ".java") == 0 && access(line->program, F_OK) == 0)
        refuse(in, line->program, "cpool does not link source files; compile it first");
    return !in->has_failed;
}

bool java_line_read(java_line *line, word_list words, const char *home, unsigned release)
{
    word_source in = {line, release, "--launch", .has_launcher = true, .typed = words};
    const char *class_path = getenv("CLASSPATH");

    if (!read_variable(line, "JAVA_TOOL_OPTIONS", release, false))
        return false;
    /* The launcher's class path, even its default, overrules that variable's. */
    line->given[JAVA_CLASS_PATH].list.count = 0;
    if (class_path)
        record(line, JAVA_CLASS_PATH, class_path);
    if (release > 8 && !read_variable(line, "JDK_JAVA_OPTIONS", release, true))
        return false;
    read_words(&in, true);
    /* What follows the program in an argument file is the program's own. */
    while (in.of_file.size > 0)
        record(line, JAVA_HARMLESS, take_word(&in.of_file));
    return !in.has_failed && read_variable(line, "_JAVA_OPTIONS", release, false) &&
           has_only_known_options(line, home, release) && names_a_program(&in);
}

void java_line_free(java_line *line)
{
    for (size_t i = 0; i < JAVA_EFFECT_COUNT; i++)
        free((void *)line->given[i].list.words);
    cpool_arena_free(&line->arena);
}
