/* What `strings` and `refs` share. */
#include "cli/scan/search.h"

#include "cli/output.h"
#include "support/escape.h"
#include "support/json.h"
#include <unistd.h>

/* As in grep. */
#define COLOUR_LOCATION "\033[35m"
#define COLOUR_FINDING "\033[1m"
#define COLOUR_OFF "\033[0m"

const option_spec search_options[] = {
    {.name = "-l", .help = "Print only the location of each class that has a match."},
    {.name = "--forbid", .help = "For CI: exit with 1 if anything matches, and 0 if nothing does."},
    {0}};

bool read_search_settings(const arguments *args, search_settings *settings)
{
    *settings = (search_settings){.json = option_given(args, "--json"),
                                  .colour = wants_colour(STDOUT_FILENO),
                                  .locations_only = option_given(args, "-l"),
                                  .forbid = option_given(args, "--forbid")};
    return option_threads(args, &settings->threads);
}

parsed_extent parse_subject(scanned_class *subject, cpool_classfile *file)
{
    cpool_error error;

    if (!cpool_classfile_read_pool(file, subject->bytes, subject->arena, &error)) {
        scan_fail_with(subject, &error);
        return PARSED_NOTHING;
    }
    if (cpool_classfile_read_body(file, subject->arena, &error))
        return PARSED_ALL;
    scan_fail_with(subject, &error);
    return PARSED_POOL;
}

static void add_colour(buffer *out, const search_settings *settings, const char *colour)
{
    if (settings->colour)
        buffer_add_string(out, colour);
}

static void add_location(buffer *out, const search_settings *settings, const char *location)
{
    add_colour(out, settings, COLOUR_LOCATION);
    add_escaped(out, from_c_string(location));
    add_colour(out, settings, COLOUR_OFF);
}

void add_location_column(buffer *out, const search_settings *settings, const char *location)
{
    add_location(out, settings, location);
    buffer_add_string(out, "  ");
}

void begin_highlight(buffer *out, const search_settings *settings)
{
    add_colour(out, settings, COLOUR_FINDING);
}

void end_highlight(buffer *out, const search_settings *settings)
{
    add_colour(out, settings, COLOUR_OFF);
}

void print_location(scanned_class *subject, const search_settings *settings,
                    const cpool_classfile *file)
{
    if (!settings->json) {
        add_location(subject->out, settings, subject->location);
        buffer_add_char(subject->out, '\n');
        return;
    }
    json line = json_begin_line(subject->out, "location");
    json_text(&line, "class", from_mutf8(cpool_classfile_name(file)));
    json_string(&line, "source", subject->location);
    json_end_line(&line);
}

int search_status(const search_settings *settings, scan_totals totals)
{
    if (settings->forbid)
        scan_require_classes(&totals);
    if (totals.failures > 0)
        return STATUS_TROUBLE;
    return (totals.findings > 0) == settings->forbid ? STATUS_FINDINGS : STATUS_OK;
}
