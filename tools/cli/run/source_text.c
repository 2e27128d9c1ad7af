/* Decodes a source file, and names the faults of saving and pasting that javac would not. */
#include "cli/run/source_text.h"

#include "cli/output.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/saved.h"

#include <errno.h>
#include <iconv.h>

enum {
    CONVERSION_SIZE = 1 << 16
};

/* Returns 0 or an errno: ENOSYS for an unknown encoding. `out` has all that precedes a fault. */
static int convert(buffer *out, cpool_bytes text, const char *from, const char *to)
{
    iconv_t converter = iconv_open(to, from);
    char *rest = (char *)text.data;
    int fault = 0;

    if ((intptr_t)converter == -1)
        return ENOSYS;
    while (text.size > 0 && fault == 0) {
        char *end = buffer_reserve(out, CONVERSION_SIZE);
        size_t room = CONVERSION_SIZE;

        if (iconv(converter, &rest, &text.size, &end, &room) == (size_t)-1 && errno != E2BIG)
            fault = errno;
        out->size += CONVERSION_SIZE - room;
    }
    iconv_close(converter);
    return fault;
}

/* Gives a lone CR's place to an LF, and returns the number of the last line. */
static size_t end_lines_with_lf(buffer *text)
{
    size_t line = 1;

    for (size_t i = 0; i < text->size; i++) {
        if (text->data[i] == '\r' && (i + 1 == text->size || text->data[i + 1] != '\n'))
            text->data[i] = '\n';
        line += text->data[i] == '\n';
    }
    return line;
}

static bool decode(buffer *text, const char *path, cpool_bytes saved, const char *charset)
{
    int fault = convert(text, saved, charset ? charset : "UTF-8", "UTF-8");
    size_t line = end_lines_with_lf(text);
    bool is_wide = text->size >= 2 && (text->data[0] == '\0' || text->data[1] == '\0');

    if (fault == ENOSYS)
        diagnose("--encoding: this system knows no encoding called '%s'", charset);
    else if (is_wide)
        diagnose("%s: it looks like UTF-16 without a byte order mark; try --encoding UTF-16%s",
                 path, text->data[0] == '\0' ? "BE" : "LE");
    else if (fault != 0)
        diagnose("%s:%zu: this is not %s; name the file's encoding with --encoding, such as "
                 "windows-1252 or GBK",
                 path, line, charset ? charset : "UTF-8");
    return fault == 0 && !is_wide;
}

bool read_source_text(buffer *text, const char *path, const char **charset)
{
    buffer saved = {0};
    buffer unmarked = {0};
    const char *fault = read_saved_bytes(&saved, path);

    if (fault == NULL)
        fault = add_saved_text(&unmarked, buffer_bytes(&saved));
    if (fault != NULL)
        diagnose("%s: %s", path, fault);
    if (!cpool_bytes_equal(buffer_bytes(&saved), buffer_bytes(&unmarked)))
        *charset = NULL;

    bool is_read = fault == NULL && decode(text, path, buffer_bytes(&unmarked), *charset);
    buffer_free(&saved);
    buffer_free(&unmarked);
    return is_read;
}

bool write_encoded(const char *path, cpool_bytes text, const char *charset)
{
    buffer bytes = {0};
    int fault = 0;

    if (charset != NULL)
        fault = convert(&bytes, text, "UTF-8", charset);
    else
        buffer_add_bytes(&bytes, text);

    FILE *file = fault == 0 ? fopen(path, "wb") : NULL;
    bool is_written = file != NULL && buffer_drain(&bytes, file);
    if ((file != NULL && fclose(file) != 0) || !is_written) {
        diagnose("%s: %s", path, strerror(fault ? fault : errno));
        is_written = false;
    }
    buffer_free(&bytes);
    return is_written;
}

/* javac passes over the invisible ones inside a name, so those count only at its start. */
static const struct lookalike {
    uint32_t first, last;
    const char *name;
    const char *remedy;
    bool may_be_inside;
} lookalikes[] = {
    {0x00A0, 0x00A0, "a non-breaking space", "type a plain space", false},
    {0x2000, 0x200A, "a typographic space", "type a plain space", false},
    {0x200B, 0x200F, "an invisible character", "delete it", true},
    {0x2010, 0x2015, "a typographic dash", "type -", false},
    {0x2018, 0x201B, "a typographic quote", "type '", false},
    {0x201C, 0x201F, "a typographic quote", "type \"", false},
    {0x2026, 0x2026, "an ellipsis", "type three dots, or the code that it stands for", false},
    {0x2028, 0x2029, "a Unicode line separator", "type a line break", false},
    {0x202F, 0x202F, "a non-breaking space", "type a plain space", false},
    {0x2033, 0x2033, "a typographic quote", "type \"", false},
    {0x2212, 0x2212, "a typographic minus", "type -", false},
    {0x3000, 0x3000, "a full-width space", "type a plain space", false},
    {0xFEFF, 0xFEFF, "a byte order mark", "delete it", true},
    {0xFF05, 0xFF0F, "full-width punctuation", "type its ASCII form", false},
    {0xFF1A, 0xFF20, "full-width punctuation", "type its ASCII form", false},
    {0xFF5B, 0xFF5D, "full-width punctuation", "type its ASCII form", false},
};

static const struct lookalike *lookalike_of(uint32_t code_point, bool is_inside)
{
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (code_point >= lookalikes[i].first && code_point <= lookalikes[i].last)
            return is_inside && lookalikes[i].may_be_inside ? NULL : &lookalikes[i];
    return NULL;
}

bool has_no_lookalike(const char *path, const token_list *tokens)
{
    for (size_t i = 0; i < tokens->count; i++) {
        token word = tokens->items[i];
        bool is_bare = word.kind == TOKEN_WORD || word.kind == TOKEN_NUMBER;

        for (size_t at = 0; is_bare && at < word.text.size;) {
            bool is_inside = at > 0;
            uint32_t code_point = cpool_next_code_point(from_utf8(word.text), &at);
            const struct lookalike *found = lookalike_of(code_point, is_inside);

            if (found != NULL) {
                diagnose("%s:%d: %s (U+%04X), as copied from a web page or a document, is not "
                         "Java; %s",
                         path, (int)word.line, found->name, (unsigned)code_point, found->remedy);
                return false;
            }
        }
    }
    return true;
}
