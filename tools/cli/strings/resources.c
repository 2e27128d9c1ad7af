/* `strings --resources`: searches the lines of a file that is no class. */
#include "cli/strings/resources.h"

#include "classfile/base/text.h"
#include "support/escape.h"
#include "support/saved.h"

/* ISO 8859-1 is the encoding of Java's older properties files, and takes any bytes. */
static encoded_text decoded(cpool_bytes line)
{
    return is_utf8(line) ? from_utf8(line) : from_latin1(line.data, line.size);
}

static void print_line(const strings_job *job, scanned_class *subject, encoded_text text,
                       size_t number)
{
    buffer *out = subject->out;

    if (prints_parts(job)) {
        print_parts(job, subject, text);
    } else if (job->settings.json) {
        json line = json_begin_line(out, "resource_string");
        json_text(&line, "value", text);
        json_string(&line, "source", subject->location);
        json_unsigned(&line, "line", number);
        json_parts(job, subject, &line, text);
        json_end_line(&line);
    } else {
        add_location_column(out, &job->settings, subject->location);
        buffer_add_unsigned(out, number);
        buffer_add_string(out, "  ");
        begin_highlight(out, &job->settings);
        add_quoted(out, text);
        end_highlight(out, &job->settings);
        buffer_add_char(out, '\n');
    }
    scan_flush(subject);
}

static void print_binary(const strings_job *job, scanned_class *subject)
{
    if (prints_parts(job)) {
        scan_note(subject, "binary file matches");
    } else if (job->settings.json) {
        json line = json_begin_line(subject->out, "binary_match");
        json_string(&line, "source", subject->location);
        json_end_line(&line);
    } else {
        add_location_column(subject->out, &job->settings, subject->location);
        buffer_add_string(subject->out, "-  (binary file matches)\n");
    }
}

static void search_lines(const strings_job *job, scanned_class *subject, cpool_bytes rest,
                         bool is_binary)
{
    const strings_state *state = subject->state;
    cpool_bytes line;

    for (size_t number = 1; next_saved_line(&rest, &line); number++) {
        encoded_text text = decoded(line);
        match_result result = line.size > 0 ? select_text(job, subject, text) : MATCH_NO;

        if (result == MATCH_FAILED)
            scan_fail(subject, "the pattern could not be tested on line %zu: %s", number,
                      state->scratch.failure);
        if (result != MATCH_YES)
            continue;
        subject->findings++;
        if (is_binary)
            return;
        if (job->settings.output == OUTPUT_LINES)
            print_line(job, subject, text, number);
    }
}

/* As in grep, a NUL makes a file binary, and ends a line. One must not hide a key from a gate. */
static void search_binary(const strings_job *job, scanned_class *subject, buffer *text)
{
    if (!job->settings.patterns.is_given || job->settings.inverts)
        return;
    cpool_replace_all(text->data, text->size, '\0', '\n');
    search_lines(job, subject, buffer_bytes(text), true);
    if (subject->findings > 0 && job->settings.output == OUTPUT_LINES)
        print_binary(job, subject);
}

void search_resource(const strings_job *job, scanned_class *subject)
{
    buffer *text = &((strings_state *)subject->state)->resource;

    text->size = 0;
    const char *fault = add_saved_text(text, subject->bytes);
    if (fault)
        scan_fail(subject, "%s", fault);
    if (text->size > 0 && memchr(text->data, '\0', text->size))
        search_binary(job, subject, text);
    else
        search_lines(job, subject, buffer_bytes(text), false);
    conclude_subject(subject, &job->settings, NULL);
}
