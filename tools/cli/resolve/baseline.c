/* Reads, applies and rewrites baselines. */
#include "cli/resolve/baseline.h"

#include "cli/list_file.h"
#include "cli/output.h"
#include "cli/resolve/replace_file.h"
#include "support/escape.h"
#include "support/json.h"
#include "support/memory.h"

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

static bool is_error_name(cpool_bytes word)
{
    for (cpool_error_kind kind = CPOOL_ERROR_LINKAGE; kind < CPOOL_ERROR_KIND_COUNT; kind++)
        if (cpool_bytes_is(word, cpool_error_java_name(kind)))
            return true;
    return false;
}

/* Copies the words before any comment. False unless they are an error, a class and a target. */
static bool add_words(buffer *out, const char *text)
{
    bool starts_well = is_error_name(cpool_bytes_at(text, strcspn(text, BLANKS)));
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
        *line = (baseline_line){must_copy_string(text), text[0] != '#'};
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

    return read_list_file(path, read_line, &reader) && reader.ok;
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

char *baseline_key(const cpool_problem *problem)
{
    buffer line = {0};
    buffer target = {0};

    add_target(&target, problem);
    buffer_add_string(&line, cpool_error_java_name(problem->kind));
    add_word(&line, problem->referrer->name);
    add_word(&line, buffer_bytes(&target));
    buffer_free(&target);
    return buffer_take(&line);
}

static baseline_line *find_line(const baseline *known, const cpool_problem *problem)
{
    char *key = baseline_key(problem);
    baseline_line *line = map_find(&known->lines, cpool_bytes_of(key));

    free(key);
    return line;
}

/* Whether a call site wraps its error depends on the JDK, so a line may name the error inside. */
static baseline_line *line_for(const baseline *known, const cpool_problem *problem)
{
    baseline_line *line = find_line(known, problem);
    cpool_problem inner = *problem;

    if (problem->kind != CPOOL_ERROR_BOOTSTRAP_METHOD)
        return line;
    for (inner.kind = CPOOL_ERROR_LINKAGE; !line && inner.kind < CPOOL_ERROR_KIND_COUNT;
         inner.kind++)
        line = find_line(known, &inner);
    return line;
}

void baseline_apply(baseline *known, link_report *report)
{
    for (size_t i = 0; known->lines.count > 0 && i < report->finding_count; i++) {
        finding *found = &report->findings[i];
        baseline_line *line = line_for(known, found->problem);

        if (line)
            line->is_stale = false;
        if (line && found->status == CPOOL_STATUS_LIVE)
            found->status = FINDING_IN_BASELINE;
    }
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

static bool belongs_in_baseline(const finding *found)
{
    return found->status == CPOOL_STATUS_LIVE || found->status == FINDING_IN_BASELINE;
}

static int compare_lines(const void *left, const void *right)
{
    const baseline_line *first = *(void *const *)left;
    const baseline_line *second = *(void *const *)right;

    return strcmp(first->text, second->text);
}

/* The lines that are new come last, sorted. */
static void bring_up_to_date(baseline *known, const link_report *report)
{
    map *lines = &known->lines;
    size_t old_count = lines->count;

    for (size_t i = 0; i < report->finding_count; i++) {
        if (!belongs_in_baseline(&report->findings[i]))
            continue;

        char *text = baseline_key(report->findings[i].problem);
        baseline_line *line = line_for(known, report->findings[i].problem);
        if (!line)
            line = add_line(known, cpool_bytes_of(text), text);
        line->is_stale = false;
        free(text);
    }
    if (lines->count > old_count)
        qsort((void *)(lines->records + old_count), lines->count - old_count, sizeof(void *),
              compare_lines);
}

bool baseline_write(const char *path, link_report *report)
{
    baseline known = {0};
    buffer text = {0};
    struct stat status;
    bool ok =
        stat(path, &status) != 0 || !S_ISREG(status.st_mode) || read_lines(&known, path, true);

    bring_up_to_date(&known, report);
    buffer_add_string(&text, HEADER "\n");
    for (size_t i = 0; i < known.lines.count; i++) {
        const baseline_line *line = known.lines.records[i];

        if (!line->is_stale)
            buffer_printf(&text, "%s\n", line->text);
    }
    if (ok && !replace_file(path, buffer_bytes(&text))) {
        diagnose("%s: %s", path, strerror(errno));
        ok = false;
    }
    if (ok)
        baseline_apply(&known, report);
    buffer_free(&text);
    baseline_free(&known);
    return ok;
}

void baseline_free(baseline *known)
{
    for (size_t i = 0; i < known->lines.count; i++)
        free(((baseline_line *)known->lines.records[i])->text);
    map_free(&known->lines);
}
