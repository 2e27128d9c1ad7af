/* cpool stats: shows what fills the constant pools. */
#include "cli/output.h"
#include "cli/scan/search.h"
#include "cli/scan/selection.h"
#include "cli/stats/report.h"

enum {
    DEFAULT_TOP = 10,
    MAX_TOP = 1000
};

typedef struct stats_run {
    word_list patterns;
    bool as_json;
    size_t top;
    census counts;
} stats_run;

static void measure_class(void *context, scanned_class *subject)
{
    const stats_run *run = context;
    cpool_classfile file;
    parsed_extent parsed = parse_subject(subject, &file);
    pool_shares shares;

    if (parsed == PARSED_NOTHING || !is_selected(run->patterns, &file))
        return;
    class_report report = {subject, &file, measure_pool(&file), NULL};

    subject->findings++;
    if (run->patterns.count == 0) {
        census_record(subject, &file, &report.sizes);
    } else if (parsed == PARSED_ALL) {
        shares = share_pool(subject, &file);
        report.shares = &shares;
    }
    if (run->as_json)
        add_class_as_json(&report);
    else if (run->patterns.count > 0)
        add_class_as_text(&report, run->top);
}

static void take_records(void *context, cpool_bytes records)
{
    stats_run *run = context;

    census_take(&run->counts, records);
}

static void print_census(const stats_run *run)
{
    buffer out = {0};

    (run->as_json ? add_census_as_json : add_census_as_text)(&out, &run->counts);
    output_write(out.data, out.size);
    buffer_free(&out);
}

static int run_stats(const arguments *args)
{
    stats_run run = {.patterns = option_values(args, "--class"),
                     .as_json = option_given(args, "--json")};
    scan_job job = {.visit = measure_class, .take_records = take_records, .context = &run};
    long top = DEFAULT_TOP;

    if (!option_threads(args, &job.threads) || !option_number(args, "--top", 1, MAX_TOP, &top))
        return STATUS_TROUBLE;
    run.top = run.counts.fullest_limit = (size_t)top;

    scan_totals totals = scan_inputs(command_operands(args), &job);
    if (run.counts.archive_count > 0)
        print_census(&run);
    census_release(&run.counts);
    return selection_status(run.patterns, totals);
}

static const option_spec stats_options[] = {
    {.name = "--class",
     .argument = "GLOB",
     .help = "Show what fills the pool of each class whose name matches, down to its methods. "
             "Repeatable."},
    {.name = "--top",
     .argument = "N",
     .help = "List N of the fullest pools, or of a class's members (default: 10). JSON has all."},
    {0},
};

static const command_example stats_examples[] = {
    {"Each jar of an application, and the Java that it needs", "cpool stats app.war"},
    {"The methods that fill one pool", "cpool stats --class '*.LocalCache' guava.jar"},
    {"A line of JSON for each class and each archive", "cpool stats --json guava.jar"},
    {0},
};

const command stats_command = {
    .name = "stats",
    .synopsis = "[--class GLOB] INPUT...",
    .summary = "show what fills the constant pools",
    .description = "Prints for each archive its classes, the Java release that it needs, its pool "
                   "bytes by tag, and the literals that the StringTable would share. Then lists "
                   "the pools that are nearest to the limit of 65,535 slots. Exits 1 if --class "
                   "matches nothing, and 2 if an input could not be read in full.",
    .options = {stats_options, scan_options},
    .examples = stats_examples,
    .run = run_stats,
};
