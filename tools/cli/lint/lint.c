/* The `lint` command: a scan that keeps the classes, then the verdicts, the baseline and a report.
 */
#include "cli/gate/baseline.h"
#include "cli/gate/gate.h"
#include "cli/lint/report.h"
#include "cli/output.h"
#include "cli/scan/search.h"
#include "support/memory.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct lint_job {
    pthread_mutex_t lock;
    program_class **kept; /* by their number in the scan; NULL if unreadable */
    size_t capacity;
    program classes;
    value_solver solver;
    lint_report report;
} lint_job;

static void keep_class(void *context, scanned_class *subject)
{
    lint_job *job = context;
    cpool_classfile file;

    if (parse_subject(subject, &file) != PARSED_ALL)
        return;
    program_class *kept = class_keep(&file, subject->location);
    const cpool_member *damaged = find_sites(kept, &file, subject->arena);

    if (damaged)
        scan_fail(subject, "method %.*s has an instruction that cannot be decoded",
                  CPOOL_BYTES_ARGS(cpool_member_name(&file, damaged)));
    pthread_mutex_lock(&job->lock);
    job->kept = (program_class **)must_grow_zeroed((void *)job->kept, &job->capacity,
                                                   subject->number + 1, ITEM_SIZE(job->kept));
    job->kept[subject->number] = kept;
    pthread_mutex_unlock(&job->lock);
}

/* A method's second finding of one verdict ends in @2, so that a new one is never known. */
static char *key_of(const identity_finding *found, size_t ordinal)
{
    buffer target = {0};

    buffer_add_bytes(&target, name_of(found->method));
    buffer_add_char(&target, ':');
    buffer_add_bytes(&target, descriptor_of(found->method));
    if (ordinal > 1)
        buffer_printf(&target, "@%zu", ordinal);
    char *key = baseline_key(verdict_name(found->verdict), found->method->owner->name,
                             buffer_bytes(&target));
    buffer_free(&target);
    return key;
}

static void judge_class(lint_job *job, program_class *owner)
{
    lint_report *report = &job->report;
    size_t ordinals[IDENTITY_VERDICTS] = {0};
    identity_finding found;

    for (size_t i = 0; i < owner->site_count; i++) {
        if (i > 0 && owner->sites[i].method != owner->sites[i - 1].method)
            memset(ordinals, 0, sizeof ordinals);
        if (!judge_site(&job->solver, owner, owner->sites[i], &found))
            continue;
        if (found.verdict == IDENTITY_SHARED_LOCK)
            note_lock(&report->locks, &found, &job->classes.arena);
        ARRAY_PUSH(report->entries, report->count, report->capacity,
                   (lint_entry){found, .key = key_of(&found, ++ordinals[found.verdict])});
    }
}

static void analyse(lint_job *job, word_list inputs, unsigned threads)
{
    scan_totals totals =
        scan_inputs(inputs, &(scan_job){.visit = keep_class, .context = job, .threads = threads});

    scan_require_classes(&totals);
    job->report.classes = totals.classes;
    job->report.is_complete = totals.failures == 0;
    if (!job->kept)
        return;
    /* A class file that is named alone says nothing of its neighbours. */
    job->classes.is_fragment = !job->classes.is_whole && totals.classes == 1 && job->kept[0] &&
                               strcmp(job->kept[0]->location, inputs.words[0]) == 0;
    job->solver = (value_solver){&job->classes, .arena = &job->classes.arena};
    for (size_t i = 0; i < job->capacity; i++) {
        if (job->kept[i])
            program_include(&job->classes, job->kept[i]);
    }
    for (size_t i = 0; i < job->capacity; i++) {
        if (job->kept[i])
            judge_class(job, job->kept[i]);
    }
}

static void mark_known(baseline *known, lint_report *report)
{
    for (lint_entry *entry = report->entries;
         entry != NULL && entry < report->entries + report->count; entry++)
        entry->is_known = !is_harmless(entry) && baseline_confirm(known, entry->key);
}

static bool record_as_known(const char *path, lint_report *report)
{
    baseline known = {.owner = BASELINE_OF_LINT};
    bool ok = baseline_reopen(&known, path);

    for (size_t i = 0; ok && i < report->count; i++) {
        const lint_entry *entry = &report->entries[i];

        if (!is_harmless(entry) && !baseline_confirm(&known, entry->key))
            baseline_add(&known, entry->key);
    }
    ok = ok && baseline_write(&known, path);
    if (ok)
        mark_known(&known, report);
    baseline_free(&known);
    return ok;
}

static int conclude(lint_report *report, baseline *known, const arguments *args)
{
    const char *path = option_value(args, "--write-baseline");
    bool as_json = option_given(args, "--json");
    int status = STATUS_OK;
    buffer out = {0};

    mark_known(known, report);
    if (report->is_complete)
        baseline_report_stale(known, option_value(args, "--baseline"), as_json ? &out : NULL);
    if (path && !report->is_complete)
        diagnose("%s: not written, since the check is incomplete", path);
    else if (path)
        report->is_complete = record_as_known(path, report);

    if (option_given(args, "--sarif"))
        print_lint_sarif(&out, report, option_values(args, "--source-root"));
    else if (as_json)
        print_lint_json(&out, report);
    else
        print_lint_text(&out, report);
    output_write(out.data, out.size);
    buffer_free(&out);
    for (size_t i = 0; i < report->count; i++)
        status = is_reported(&report->entries[i]) ? STATUS_FINDINGS : status;
    return report->is_complete ? status : STATUS_TROUBLE;
}

static void release(lint_job *job)
{
    for (size_t i = 0; i < job->report.count; i++)
        free(job->report.entries[i].key);
    for (size_t i = 0; i < job->capacity; i++)
        class_free(job->kept[i]);
    free(job->report.entries);
    free((void *)job->kept);
    program_free(&job->classes);
    pthread_mutex_destroy(&job->lock);
}

static int run_lint(const arguments *args)
{
    lint_job job = {.lock = PTHREAD_MUTEX_INITIALIZER,
                    .classes.is_whole = option_given(args, "--whole-program"),
                    .report.shows_all = option_given(args, "--all")};
    const char *path = option_value(args, "--baseline");
    baseline known = {.owner = BASELINE_OF_LINT};
    int status = STATUS_TROUBLE;
    unsigned threads;

    if (option_threads(args, &threads) && gate_options_agree(args) &&
        (!path || baseline_read(&known, path))) {
        analyse(&job, command_operands(args), threads);
        status = conclude(&job.report, &known, args);
    }
    baseline_free(&known);
    release(&job);
    return status;
}

static const option_spec lint_options[] = {
    {.name = "--all", .help = "Also show what is harmless or in the baseline."},
    {.name = "--whole-program",
     .help = "No other class uses or extends the inputs, so follow public members too."},
    {0}};

static const command_example lint_examples[] = {
    {"Find the comparisons that need equals()", "cpool lint target/classes"},
    {"See which ones are proven harmless, and why", "cpool lint --all app.jar"},
    {"Record what is there today", "cpool lint --write-baseline known.txt app.jar"},
    {"Fail a build only on new ones", "cpool lint --baseline known.txt app.jar"},
    {0}};

const command lint_command = {
    .name = "lint",
    .synopsis = "INPUT...",
    .summary = "find where == depends on interning",
    .description =
        "Finds each == and != on strings or boxes without running it, and says where each side "
        "comes from. Reports those that are wrong or unproven, and synchronized on a literal or "
        "a cached box. Exits with 1 if it reported any, and 2 if an input could not be read.",
    .options = {lint_options, gate_options, scan_options},
    .examples = lint_examples,
    .run = run_lint};
