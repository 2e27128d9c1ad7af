/* Reads and rewrites baselines. */
#include "cli/gate/baseline.h"

#include "cli/gate/replace_file.h"
#include "cli/list_file.h"
#include "cli/output.h"
#include "support/escape.h"
#include "support/json.h"
#include "support/memory.h"

#include <cpool/error.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#define HEADER_START "# cpool baseline "
#define HEADER HEADER_START "1"
#define BLANKS " \t"

enum {
    WORDS_IN_A_LINE = 3,
    MOST_STALE_LINES_SHOWN = 10
};

typedef struct baseline_line {
    char *text; /* as written, but trimmed */
    bool is_stale;
} baseline_line;

typedef struct baseline_reader {
    baseline *known;
    const char *path;
    bool is_lenient; /* a line that is no problem and no comment is dropped */
    bool ok;
} baseline_reader;

static baseline_owner owner_of(const char *text)
{
    static const char *const verdicts[] = {"wrong", "unproven", "shared_lock"};
    cpool_bytes word = cpool_bytes_at(text, strcspn(text, BLANKS));

    for (cpool_error_kind kind = CPOOL_ERROR_LINKAGE; kind < CPOOL_ERROR_KIND_COUNT; kind++)
        if (cpool_bytes_is(word, cpool_error_java_name(kind)))
            return BASELINE_OF_RESOLVE;
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        if (cpool_bytes_is(word, verdicts[i]))
            return BASELINE_OF_LINT;
    return BASELINE_OF_NEITHER;
}

/* Copies the words before any comment. False unless they are a kind, a class and a target. */
static bool add_words(buffer *out, const char *text)
{
    bool starts_well = owner_of(text) != BASELINE_OF_NEITHER;
    size_t count = 0;

    for (; *text && *text != '#'; count++) {
        size_t size = strcspn(text, BLANKS "#");

        buffer_add_string(out, count > 0 ? " " : "");
        buffer_add(out, text, size);
        text += size + strspn(text + size, BLANKS);
    }
    return starts_well && count == WORDS_IN_A_LINE;
}

static baseline_line *add_line(baseline *known, cpool_bytes key, const char *text)
{
    baseline_line *line = map_find(&known->lines, key);

    if (!line) {
        line = map_add(&known->lines, key, sizeof *line);
        *line = (baseline_line){must_copy_string(text), owner_of(text) == known->owner};
    }
    return line;
}

static bool is_header(const char *text)
{
    const char *version =
        strncmp(text, HEADER_START, strlen(HEADER_START)) == 0 ? text + strlen(HEADER_START) : "";

    return version[0] != '\0' && version[strspn(version, "0123456789")] == '\0';
}

static void read_line(void *context, const char *text)
{
    baseline_reader *reader = context;
    buffer key = {0};

    if (!reader->ok || strcmp(text, HEADER) == 0)
        return;
    if (is_header(text)) {
        diagnose("%s: a baseline of version %s needs a newer cpool", reader->path,
                 text + strlen(HEADER_START));
        reader->ok = false;
    } else if (text[0] == '#') {
        buffer_add_unsigned(&key, reader->known->lines.count);
        add_line(reader->known, buffer_bytes(&key), text);
    } else if (add_words(&key, text)) {
        add_line(reader->known, buffer_bytes(&key), text);
    } else if (!reader->is_lenient) {
        diagnose("%s: this line is not ERROR CLASS TARGET: %.200s", reader->path, text);
        reader->ok = false;
    }
    buffer_free(&key);
}

static bool read_lines(baseline *known, const char *path, bool is_lenient)
{
    baseline_reader reader = {known, path, is_lenient, true};
    bool ok = read_list_file(path, read_line, &reader) && reader.ok;

    known->read_count = known->lines.count;
    return ok;
}

bool baseline_read(baseline *known, const char *path)
{
    return read_lines(known, path, false);
}

static void add_word(buffer *out, cpool_bytes name)
{
    size_t start = 0;

    buffer_add_char(out, ' ');
    for (size_t at = 0; at < name.size; at++) {
        if (name.data[at] != ' ' && name.data[at] != '#' && name.data[at] != '\\')
            continue;
        add_escaped(out, from_mutf8(cpool_bytes_slice(name, start, at)));
        buffer_printf(out, "\\u%04x", name.data[at]);
        start = at + 1;
    }
    add_escaped(out, from_mutf8(cpool_bytes_slice(name, start, name.size)));
}

char *baseline_key(const char *kind, cpool_bytes class_name, cpool_bytes target)
{
    buffer line = {0};

    buffer_add_string(&line, kind);
    add_word(&line, class_name);
    add_word(&line, target);
    return buffer_take(&line);
}

bool baseline_confirm(baseline *known, const char *key)
{
    baseline_line *line = map_find(&known->lines, cpool_bytes_of(key));

    if (line)
        line->is_stale = false;
    return line != NULL;
}

void baseline_report_stale(const baseline *known, const char *path, buffer *json_out)
{
    size_t count = 0;

    for (size_t i = 0; i < known->lines.count; i++) {
        const baseline_line *line = known->lines.records[i];

        if (!line->is_stale)
            continue;
        if (++count <= MOST_STALE_LINES_SHOWN)
            diagnose("%s: stale line, as the problem is gone: %s", path, line->text);
        if (json_out) {
            json record = json_begin_line(json_out, "stale");

            json_string(&record, "line", line->text);
            json_end_line(&record);
        }
    }
    if (count > MOST_STALE_LINES_SHOWN)
        diagnose("%s: %zu lines are stale in all, as their problems are gone or not reached; "
                 "--json lists them, and --write-baseline drops them",
                 path, count);
}

bool baseline_reopen(baseline *known, const char *path)
{
    struct stat status;

    return stat(path, &status) != 0 || !S_ISREG(status.st_mode) || read_lines(known, path, true);
}

void baseline_add(baseline *known, const char *key)
{
    add_line(known, cpool_bytes_of(key), key)->is_stale = false;
}

static int compare_lines(const void *left, const void *right)
{
    const baseline_line *first = *(void *const *)left;
    const baseline_line *second = *(void *const *)right;

    return strcmp(first->text, second->text);
}

/* The lines that are new come last, sorted. */
bool baseline_write(baseline *known, const char *path)
{
    map *lines = &known->lines;
    buffer text = {0};

    if (lines->count > known->read_count)
        qsort((void *)(lines->records + known->read_count), lines->count - known->read_count,
              sizeof(void *), compare_lines);
    buffer_add_string(&text, HEADER "\n");
    for (size_t i = 0; i < lines->count; i++) {
        const baseline_line *line = lines->records[i];

        if (!line->is_stale)
            buffer_printf(&text, "%s\n", line->text);
    }

    bool ok = replace_file(path, buffer_bytes(&text));
    if (!ok)
        diagnose("%s: %s", path, strerror(errno));
    buffer_free(&text);
    return ok;
}

void baseline_free(baseline *known)
{
    for (size_t i = 0; i < known->lines.count; i++)
        free(((baseline_line *)known->lines.records[i])->text);
    map_free(&known->lines);
}
