/*
 * In an argument file, blanks part the words and # starts a comment. Either quote may enclose any
 * part of a word, and ends with its line at the latest. Only between quotes is \ an escape, and
 * there it can also join the next line, without its indent.
 */
#include "cli/resolve/argument_file.h"

#include <ctype.h>

#define BLANKS " \t\f\r\n"
#define LINE_ENDS "\r\n"

typedef struct splitter {
    cpool_bytes text;
    size_t at;
    buffer *words;
    size_t word_start;
    size_t first_loss; /* an offset in `text`, or 0 */
} splitter;

static bool is_at(const splitter *in, const char *characters)
{
    return in->at < in->text.size && strchr(characters, in->text.data[in->at]);
}

static bool has_ended(const splitter *in)
{
    return in->at == in->text.size;
}

static void skip_blanks(splitter *in)
{
    while (is_at(in, BLANKS))
        in->at++;
}

/* Takes back what has been added since `size`. */
static void lose(splitter *in, size_t size)
{
    cpool_bytes lost = cpool_bytes_slice(buffer_bytes(in->words), size, in->words->size);

    if (in->first_loss == 0 && cpool_bytes_without_bom(lost).size != 0)
        in->first_loss = in->at;
    in->words->size = size;
}

static char unescaped(char letter)
{
    static const char letters[] = "nrtf";
    const char *found = strchr(letters, letter);

    if (!found)
        return letter;
    return "\n\r\t\f"[found - letters];
}

/* After a backslash. If the file ends within the escape, java drops the whole word. */
static void read_escape(splitter *in)
{
    bool joins_lines = is_at(in, LINE_ENDS);

    if (joins_lines)
        skip_blanks(in);
    if (has_ended(in))
        lose(in, in->word_start);
    else if (!joins_lines)
        buffer_add_char(in->words, unescaped((char)in->text.data[in->at++]));
}

static void read_quoted(splitter *in, char quote)
{
    while (!has_ended(in) && !is_at(in, LINE_ENDS)) {
        char next = (char)in->text.data[in->at++];

        if (next == quote)
            return;
        if (next == '\\')
            read_escape(in);
        else
            buffer_add_char(in->words, next);
    }
}

/* A comment swallows the unquoted text that it touches. What was quoted joins the next word. */
static void read_comment(splitter *in, size_t unquoted_start)
{
    lose(in, unquoted_start);
    while (!has_ended(in) && !is_at(in, LINE_ENDS))
        in->at++;
    skip_blanks(in);
    if (has_ended(in))
        lose(in, in->word_start);
}

static void read_word(splitter *in)
{
    size_t unquoted_start = in->word_start = in->words->size;

    while (!has_ended(in) && !is_at(in, BLANKS)) {
        char next = (char)in->text.data[in->at++];

        if (next == '#') {
            read_comment(in, unquoted_start);
        } else if (next == '"' || next == '\'') {
            read_quoted(in, next);
            unquoted_start = in->words->size;
        } else {
            buffer_add_char(in->words, next);
        }
    }
    if (!has_ended(in) || in->words->size > in->word_start)
        buffer_add_char(in->words, '\0');
}

size_t split_argument_file(buffer *words, cpool_bytes text)
{
    splitter in = {.text = text, .words = words};

    for (skip_blanks(&in); !has_ended(&in); skip_blanks(&in))
        read_word(&in);

    size_t line = in.first_loss != 0;
    for (size_t at = 0; at + 1 < in.first_loss; at++)
        line += text.data[at] == '\n';
    return line;
}

bool split_options_variable(buffer *words, const char *text)
{
    while (*text) {
        if (isspace((unsigned char)*text)) {
            text++;
            continue;
        }
        for (; *text && !isspace((unsigned char)*text); text++) {
            if (*text != '"' && *text != '\'') {
                buffer_add_char(words, *text);
                continue;
            }
            const char *end = strchr(text + 1, *text);
            if (!end)
                return false;
            buffer_add(words, text + 1, (size_t)(end - text - 1));
            text = end;
        }
        buffer_add_char(words, '\0');
    }
    return true;
}
