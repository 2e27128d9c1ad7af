/* `cpool diff`: what an upgrade changed, apart from what only the compiler did. */
#include "classfile/base/text.h"
#include "cli/diff/report.h"
#include "cli/output.h"
#include "cli/scan/workers.h"
#include "support/memory.h"
#include <stdlib.h>
#include <unistd.h>

typedef struct comparison {
    const inventory *all;
    comparer *comparers; /* one for each thread */
    class_pair **pairs;  /* a list for each family */
} comparison;

static void compare_family(void *context, size_t index, unsigned worker)
{
    comparison *job = context;
    comparer *work = &job->comparers[worker];

    work->all = job->all;
    job->pairs[index] = pair_family(work, job->all->families[index]);
    for (class_pair *pair = job->pairs[index]; pair; pair = pair->next) {
        cpool_arena_reset(&work->scratch);
        compare_declarations(work, pair);
        compare_facts(work, pair);
    }
}

static void release_comparer(comparer *work)
{
    cpool_arena_free(&work->results);
    cpool_arena_free(&work->scratch);
    fact_list_release(&work->facts[OLD]);
    fact_list_release(&work->facts[NEW]);
    free(work->lines);
}

static cpool_bytes role_of(const class_pair *pair)
{
    return copy_in(pair, NEW)->stored->role;
}

static int by_role(const void *left, const void *right)
{
    return cpool_compare_names(role_of(*(class_pair *const *)left),
                               role_of(*(class_pair *const *)right));
}

static void compare_inputs(const inventory *all, diff_report *report, unsigned threads)
{
    comparison job = {all, must_allocate_zeroed(threads, sizeof(comparer)),
                      .pairs = must_allocate_zeroed(all->family_count, sizeof(class_pair *))};
    size_t count = 0;

    workers_for_each(threads, all->family_count, compare_family, &job);
    for (size_t i = 0; i < all->family_count; i++)
        if (job.pairs[i])
            job.pairs[count++] = job.pairs[i];
    qsort(job.pairs, count, sizeof(class_pair *), by_role);
    for (size_t i = 0; i < count; i++)
        for (const class_pair *pair = job.pairs[i]; pair; pair = pair->next)
            diff_report_pair(report, pair);
    diff_report_finish(report);
    for (unsigned i = 0; i < threads; i++)
        release_comparer(&job.comparers[i]);
    free(job.comparers);
    free(job.pairs);
}

/* Each value is an input, or else a list of them with colons between. Returns the failures. */
static size_t check_users(word_list values, const diff_report *report, unsigned threads)
{
    cpool_arena arena = {0};
    word_list inputs = {0};
    size_t capacity = 0;

    for (size_t i = 0; i < values.count; i++) {
        cpool_bytes rest = cpool_bytes_of(values.words[i]), path;
        const char *separators = access(values.words[i], F_OK) == 0 ? "" : ":";

        while (cpool_next_word(&rest, separators, &path))
            ARRAY_PUSH(inputs.words, inputs.count, capacity,
                       must_exist(cpool_arena_copy(&arena, path.data, path.size)));
    }
    size_t failures = report_users(&report->stale, inputs, report->json, threads).failures;
    free(inputs.words);
    cpool_arena_free(&arena);
    return failures;
}

static int diff(const arguments *args, const matcher *patterns, unsigned threads)
{
    diff_report report = {option_given(args, "--json"), wants_colour(STDOUT_FILENO),
                          .patterns = option_given(args, "-e") ? patterns : NULL};
    inventory all;
    bool has_classes = inventory_read(&all, command_operands(args).words, threads);

    if (has_classes)
        compare_inputs(&all, &report, threads);
    if (has_classes && option_given(args, "--users"))
        report.failures += check_users(option_values(args, "--users"), &report, threads);
    bool is_complete = has_classes && all.failures + report.failures == 0;
    int status = !is_complete ? STATUS_TROUBLE : report.total > 0 ? STATUS_FINDINGS : STATUS_OK;
    diff_report_release(&report);
    inventory_release(&all);
    return status;
}

static int run_diff(const arguments *args)
{
    match_options options = {.fixed = option_given(args, "-F"),
                             .ignore_case = option_given(args, "-i")};
    size_t count = command_operands(args).count;
    buffer complaint = {0};
    unsigned threads;

    if (count != SIDES)
        return usage_error(args, "give two inputs, OLD and NEW, not %zu", count);
    if (!option_threads(args, &threads))
        return STATUS_TROUBLE;
    matcher *patterns = matcher_new(option_values(args, "-e"), options, &complaint);
    int status = patterns ? diff(args, patterns, threads)
                          : usage_error(args, "%s", buffer_string(&complaint));
    if (patterns)
        matcher_free(patterns);
    buffer_free(&complaint);
    return status;
}

static const option_spec diff_options[] = {
    {.name = "--users",
     .argument = "PATH",
     .help = "Also name the classes of PATH that have inlined the old value of a changed constant. "
             "Repeatable."},
    {.name = "-e",
     .argument = "PATTERN",
     .help = "Report only the changes whose value or name matches this PCRE2 pattern. Repeatable."},
    {.name = "-F", .help = "Take the patterns as plain text."},
    {.name = "-i", .help = "Ignore case."},
    {0}};

static const command_example diff_examples[] = {
    {"Review an upgrade", "cpool diff lib-1.0.jar lib-2.0.jar"},
    {"See whether it starts processes or has new addresses",
     "cpool diff -e 'Runtime.exec|ProcessBuilder|://' lib-1.0.jar lib-2.0.jar"},
    {"Find the classes that need recompiling",
     "cpool diff lib-1.0.jar lib-2.0.jar --users app.jar"},
    {0}};

const command diff_command = {
    .name = "diff",
    .synopsis = "OLD NEW [--users PATH]",
    .summary = "compare two versions of a library",
    .description = "Prints the classes, members, constants, string literals and references to "
                   "outside the input that were added, removed or changed, and changes of class "
                   "version. What only the compiler changes is left out. Exits with 0 if nothing "
                   "differs, 1 if something does, and 2 if an input could not be read.",
    .options = {diff_options, scan_options},
    .examples = diff_examples,
    .run = run_diff};
