/* Which texts `strings` selects, and the parts of them that -o prints. */
#include "cli/strings/selection.h"

#include "support/escape.h"

typedef struct part_printer {
    const search_settings *settings;
    scanned_class *subject;
    json *line; /* NULL for text */
} part_printer;

/* As in grep, an empty pattern file matches nothing. */
static bool has_empty_list(const strings_job *job)
{
    return job->settings.patterns.is_given && job->settings.patterns.texts.count == 0;
}

match_result select_text(const strings_job *job, scanned_class *subject, encoded_text text)
{
    strings_state *state = subject->state;
    match_result result =
        has_empty_list(job) ? MATCH_NO : matcher_test_text(job->patterns, text, &state->scratch);

    if (!job->settings.inverts || result == MATCH_FAILED)
        return result;
    return result == MATCH_YES ? MATCH_NO : MATCH_YES;
}

static void print_part(void *context, cpool_bytes part)
{
    const part_printer *printer = context;
    buffer *out = printer->subject->out;

    if (printer->line) {
        json_text(printer->line, NULL, from_utf8(part));
    } else {
        begin_match_line(printer->subject, printer->settings);
        begin_highlight(out, printer->settings);
        add_escaped(out, from_utf8(part));
        end_highlight(out, printer->settings);
        buffer_add_char(out, '\n');
    }
    scan_flush(printer->subject);
}

static void add_parts(const strings_job *job, scanned_class *subject, json *line, encoded_text text)
{
    strings_state *state = subject->state;
    part_printer printer = {&job->settings, subject, line};

    if (!job->settings.inverts &&
        !matcher_each_part(job->patterns, text, &state->scratch, print_part, &printer))
        scan_fail(subject, "some matches may be missing: %s", state->scratch.failure);
}

void print_parts(const strings_job *job, scanned_class *subject, encoded_text text)
{
    add_parts(job, subject, NULL, text);
}

void json_parts(const strings_job *job, scanned_class *subject, json *line, encoded_text text)
{
    if (!job->settings.only_matching)
        return;
    json_begin_array(line, "matches");
    add_parts(job, subject, line, text);
    json_end_array(line);
}
