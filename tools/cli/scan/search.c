/* What `strings` and `refs` share. */
#include "cli/scan/search.h"

#include "cli/output.h"
#include "support/escape.h"
#include "support/json.h"
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* As in grep. */
#define COLOUR_LOCATION "\033[35m"
#define COLOUR_FINDING "\033[1m"
#define COLOUR_OFF "\033[0m"

const option_spec search_options[] = {
    {.name = "-v", .alias = "--invert-match", .help = "Select what does not match."},
    {.name = "-o", .alias = "--only-matching", .help = "Print only what matched."},
    {.name = "-l",
     .alias = "--files-with-matches",
     .help = "Print only the location of each class that has a match."},
    {.name = "--archives", .help = "Print only each archive that has a match."},
    {.name = "-c",
     .alias = "--count",
     .help = "Print only the number of matches in each file; with --archives, in each archive."},
    {.name = "-q", .alias = "--quiet", .help = "Print nothing: the exit status tells."},
    {.name = "--include",
     .argument = "GLOB",
     .help = "Search only the files, archives or classes of this name. Repeatable."},
    {.name = "--exclude",
     .argument = "GLOB",
     .help = "Leave those out. Of several globs that match, the last decides."},
    {.name = "--no-annotations", .help = "Leave out annotations, such as Kotlin's metadata."},
    {.name = "--forbid", .help = "For CI: exit with 1 if anything matches, and 0 if nothing does."},
    {0}};

static search_output output_of(const arguments *args)
{
    bool counts = option_given(args, "-c");

    if (option_given(args, "-q"))
        return OUTPUT_NOTHING;
    if (option_given(args, "--archives"))
        return counts ? OUTPUT_COUNTS : OUTPUT_ARCHIVES;
    if (option_given(args, "-l"))
        return OUTPUT_LOCATIONS;
    return counts ? OUTPUT_COUNTS : OUTPUT_LINES;
}

static bool is_one_file(word_list inputs)
{
    struct stat status;

    return inputs.count == 1 && (stat(inputs.words[0], &status) != 0 || !S_ISDIR(status.st_mode));
}

/* Either would make a gate that passes everything. */
static bool can_select(const arguments *args, const search_settings *settings)
{
    const pattern_list *patterns = &settings->patterns;

    if (settings->inverts && !patterns->is_given) {
        usage_error(args, "-v needs -e or -f");
        return false;
    }
    if (settings->inverts || !patterns->is_given || patterns->texts.count > 0)
        return true;
    diagnose("%s%s is empty, so nothing can match",
             settings->forbid ? "" : "note: ", option_value(args, "-f"));
    return !settings->forbid;
}

bool read_search_settings(const arguments *args, bool blanks_matter, search_settings *settings)
{
    bool by_archive = option_given(args, "--archives");

    *settings = (search_settings){.output = output_of(args),
                                  .json = option_given(args, "--json"),
                                  .colour = wants_colour(STDOUT_FILENO),
                                  .only_matching = option_given(args, "-o"),
                                  .names_files = by_archive || !is_one_file(command_operands(args)),
                                  .inverts = option_given(args, "-v"),
                                  .skips_annotations = option_given(args, "--no-annotations"),
                                  .forbid = option_given(args, "--forbid"),
                                  .inputs = command_operands(args),
                                  .filter = read_file_filter(args)};
    if (settings->output == OUTPUT_ARCHIVES || settings->output == OUTPUT_COUNTS)
        settings->sums = tally_new(by_archive);
    if (option_threads(args, &settings->threads) &&
        read_patterns(args, blanks_matter, &settings->patterns) && can_select(args, settings))
        return true;
    search_settings_release(settings);
    return false;
}

void search_settings_release(search_settings *settings)
{
    pattern_list_free(&settings->patterns);
    free(settings->filter.rules);
    tally_free(settings->sums);
}

static bool admits(void *filter, const scanned_class *subject)
{
    const search_settings *settings = filter;

    if (!filter_admits(&settings->filter, subject))
        return false;
    if (settings->output == OUTPUT_COUNTS && subject->container)
        tally_add(settings->sums, subject, 0);
    return true;
}

/* Of a class in which nothing was found, a copy has nothing either. */
static const char nothing_found;

static void pass_over(void *context, scanned_class *subject)
{
    (void)context;
    (void)subject;
}

void apply_search_settings(search_settings *settings, scan_job *job)
{
    job->revisit = pass_over;
    job->admits = admits;
    job->filter = settings;
    job->stops_at_finding = stops_at_match(settings);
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

static void add_file_name(buffer *out, const search_settings *settings, const char *location)
{
    if (!settings->names_files)
        return;
    add_location(out, settings, location);
    buffer_add_char(out, ':');
}

void begin_match_line(scanned_class *subject, const search_settings *settings)
{
    add_file_name(subject->out, settings, subject->location);
}

static void print_location(scanned_class *subject, const search_settings *settings,
                           const cpool_classfile *file)
{
    if (!settings->json) {
        add_location(subject->out, settings, subject->location);
        buffer_add_char(subject->out, '\n');
        return;
    }
    json line = json_begin_line(subject->out, "location");
    if (file)
        json_text(&line, "class", from_mutf8(cpool_classfile_name(file)));
    else
        json_null(&line, "class");
    json_string(&line, "source", subject->location);
    json_end_line(&line);
}

void conclude_subject(scanned_class *subject, const search_settings *settings,
                      const cpool_classfile *file)
{
    if (subject->findings == 0)
        subject->summary = &nothing_found;
    if (subject->findings > 0 && settings->output == OUTPUT_LOCATIONS)
        print_location(subject, settings, file);
    if (subject->findings > 0 && settings->sums)
        tally_add(settings->sums, subject, subject->findings);
}

static void add_sum(buffer *out, const search_settings *settings, const char *location,
                    size_t findings)
{
    bool counts = settings->output == OUTPUT_COUNTS;

    if (settings->json) {
        json line = json_begin_line(out, counts ? "count" : "archive");
        json_string(&line, "source", location);
        json_unsigned(&line, "count", findings);
        json_end_line(&line);
        return;
    }
    if (counts) {
        add_file_name(out, settings, location);
        buffer_add_unsigned(out, findings);
    } else {
        add_location(out, settings, location);
    }
    buffer_add_char(out, '\n');
}

static void print_sums(const search_settings *settings, scan_totals totals)
{
    size_t count = tally_sort(settings->sums);
    buffer out = {0};

    for (size_t i = 0; i < count; i++) {
        const tally_row *row = tally_row_at(settings->sums, i);

        add_sum(&out, settings, row->location, row->findings);
    }
    if (count == 0 && !settings->names_files && totals.failures == 0)
        add_sum(&out, settings, settings->inputs.words[0], 0);
    output_write(out.data, out.size);
    buffer_free(&out);
}

int conclude_search(const search_settings *settings, scan_totals totals)
{
    if (settings->sums)
        print_sums(settings, totals);
    if (stops_at_match(settings) && totals.findings > 0)
        return STATUS_OK;
    if (settings->forbid && totals.classes == 0 && totals.left_out > 0) {
        diagnose("--include and --exclude leave nothing to search");
        totals.failures++;
    }
    if (settings->forbid)
        scan_require_classes(&totals);
    if (totals.failures > 0)
        return STATUS_TROUBLE;
    return (totals.findings > 0) == settings->forbid ? STATUS_FINDINGS : STATUS_OK;
}
