/* cpool resolve: builds the runtime pools and links them, as the JVM would. */
#include "cli/resolve/resolve.h"

#include "cli/environment.h"
#include "cli/gate/gate.h"
#include "cli/output.h"
#include "cli/resolve/duplicates.h"
#include "cli/resolve/gather.h"
#include "cli/resolve/ignore.h"
#include "cli/resolve/known.h"
#include "cli/resolve/launch.h"
#include "cli/resolve/sarif.h"
#include "cli/resolve/settle.h"
#include "cli/resolve/why.h"
#include "cli/scan/progress.h"
#include "cli/scan/scan.h"
#include "cli/scan/workers.h"
#include "constpool/classpath/roots.h"
#include "support/glob.h"
#include "support/memory.h"

#include <cpool/stringtable.h>
#include <stdlib.h>

enum {
    OLDEST_RELEASE = 8,
    LAST_POSSIBLE_RELEASE = 999
};

typedef struct resolve_job {
    const arguments *args;
    unsigned threads;
    main_class program;
    environment world;
    baseline known;
    ignore_list ignored;
    cpool_heap *heap;
    cpool_stringtable *strings;
    application *applications;
    unsigned application_count;

    word_list entries;
    bool *entry_matched;
    progress line;
    link_report report;
    bool failed;
} resolve_job;

static bool adjust_modules(const resolve_job *job)
{
    cpool_platform *platform = job->world.platform;
    word_list modules = option_values(job->args, "--add-modules");
    word_list exports = option_values(job->args, "--add-exports");
    cpool_error error;

    for (size_t i = 0; platform && i < modules.count; i++) {
        for (const char *rest = modules.words[i]; *rest; rest += strspn(rest, ",")) {
            cpool_bytes name = cpool_bytes_at(rest, strcspn(rest, ","));

            if (!cpool_platform_add_module(platform, name, &error)) {
                diagnose("--add-modules: %s", error.message);
                return false;
            }
            rest += name.size;
        }
    }
    for (size_t i = 0; i < exports.count; i++) {
        const char *value = exports.words[i];
        cpool_bytes package = cpool_bytes_at(value, strcspn(value, "="));

        if (!memchr(package.data, '/', package.size)) {
            usage_error(job->args, "--add-exports needs MODULE/PACKAGE, not '%s'", value);
            return false;
        }
        /* java only warns of a package that it does not have. */
        if (!platform || (value[package.size] && !strstr(value + package.size, "ALL-UNNAMED")) ||
            cpool_platform_add_exports(platform, package, &error))
            continue;
        if (error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
            out_of_memory();
        diagnose("--add-exports: %s", error.message);
    }
    return true;
}

static void check_batch(void *context, size_t batch, unsigned worker)
{
    resolve_job *job = context;
    cpool_linkage *linkage = job->applications[job->application_count - 1].linkage;
    size_t classes;

    if (!cpool_linkage_check_batch(linkage, batch))
        out_of_memory();
    if (worker == 0) {
        cpool_linkage_classes(linkage, &classes);
        progress_show(&job->line, classes * (batch + 1) / cpool_linkage_batch_count(linkage),
                      job->application_count,
                      cpool_classpath_application_count(job->world.classpath));
    }
}

static bool is_entry(void *context, cpool_bytes name)
{
    resolve_job *job = context;
    bool matches = false;

    for (size_t i = 0; i < job->entries.count; i++)
        if (glob_matches(job->entries.words[i], name))
            matches = job->entry_matched[i] = true;
    /* Without a main method to start at, anything in the main class may matter. */
    return matches || (job->world.java && !job->program.method &&
                       cpool_bytes_equal(name, buffer_bytes(&job->program.name)));
}

typedef struct shared_work {
    void (*work)(void *job, size_t index);
    void *job;
} shared_work;

static void do_share(void *context, size_t index, unsigned worker)
{
    const shared_work *shared = context;

    (void)worker;
    shared->work(shared->job, index);
}

static void share_work(void *context, size_t count, void (*work)(void *job, size_t index),
                       void *work_job)
{
    const resolve_job *job = context;

    workers_for_each(job->threads, count, do_share, &(shared_work){work, work_job});
}

static void follow_from_entries(resolve_job *job, cpool_loader *loader, cpool_linkage *linkage)
{
    main_class *program = &job->program;
    bool has_main = job->application_count == 1; /* After it comes what an executable war serves. */
    cpool_error error;

    program->is_launched = job->world.java != NULL;
    if (has_main && (program->name.size > 0 || job->world.java))
        main_class_judge(program, loader, linkage, job->world.release);
    if (has_main && job->world.java && program->method)
        cpool_linkage_set_main(linkage, program->type, program->method);
    bool has_entries = job->entries.count > 0 || (job->world.java && !program->method);
    cpool_linkage_lend_threads(linkage, share_work, job);
    if (!cpool_linkage_reach(linkage, has_entries ? is_entry : NULL, job, &error)) {
        diagnose("%s", error.message);
        job->failed = true;
    }
}

/* Whether the output needs every application's classes, rather than only their findings. */
static bool needs_loaders(const arguments *args)
{
    return option_given(args, "--why") || option_given(args, "--table") ||
           option_given(args, "--pool") || option_given(args, "--duplicates");
}

static void free_application(application *linked)
{
    cpool_linkage_free(linked->linkage);
    cpool_loader_free(linked->loader);
    *linked = (application){0};
}

static void settle_application(resolve_job *job, size_t first_finding)
{
    if (option_given(job->args, "--why"))
        return;
    apply_baseline(&job->known, &job->report, first_finding);
    settle_findings(&job->report, first_finding);
}

static void link_next_application(resolve_job *job)
{
    unsigned number = job->application_count;

    if (!cpool_open_application(job->world.classpath, number))
        out_of_memory();

    cpool_loader_options options = {job->world.platform, job->world.classpath,
                                    job->application_count, .strings = job->strings,
                                    .trims_files = true};
    cpool_loader *loader = must_exist(cpool_loader_new(&options));
    cpool_linkage *linkage = must_exist(cpool_linkage_new(loader));
    size_t first_finding = job->report.finding_count;

    job->applications[job->application_count++] = (application){loader, linkage};
    workers_for_each(job->threads, cpool_linkage_batch_count(linkage), check_batch, job);
    progress_clear(&job->line);
    follow_from_entries(job, loader, linkage);
    gather_linkage(&job->report, linkage);
    apply_ignores(&job->ignored, &job->report, first_finding);
    gather_launch_problem(&job->report, &job->program, linkage);
    settle_application(job, first_finding);
    if (!job->report.lists_classes) {
        free_application(&job->applications[number]);
        cpool_close_application(job->world.classpath, number);
    }
}

static void link_applications(resolve_job *job)
{
    unsigned count = cpool_classpath_application_count(job->world.classpath);
    link_report *report = &job->report;

    job->heap = must_exist(cpool_heap_new(NULL));
    job->strings = must_exist(cpool_stringtable_new(job->heap));
    job->applications = must_allocate_zeroed(count, sizeof *job->applications);
    job->entry_matched = must_allocate_zeroed(job->entries.count, sizeof *job->entry_matched);
    job->line = progress_start();
    job->ignored = ignore_list_new(option_values(job->args, "--ignore"));
    report->is_launch = job->world.java != NULL;
    report->lists_classes = needs_loaders(job->args);
    report->names_classes = option_given(job->args, "--sarif");
    report->shows_live_only = !report->names_classes && !option_given(job->args, "--json") &&
                              !option_given(job->args, "--all");
    /* If java stops before it looks for the main class, there is nothing to link. */
    gather_launch_problem(report, &job->program, NULL);
    settle_application(job, 0);
    while (job->program.problem.kind == CPOOL_ERROR_NONE && job->application_count < count)
        link_next_application(job);

    report->release = job->world.platform ? cpool_platform_release(job->world.platform) : 0;
    report->distinct_strings = cpool_stringtable_count(job->strings);
    report->unread += job->world.failures;
    report->has_entries = job->entries.count > 0 || job->world.java;
}

/* An entry that matches nothing would make every problem unreachable, and so pass for all clear. */
static void check_completeness(resolve_job *job)
{
    const link_report *report = &job->report;
    /* A launch has its verdict even so: the main class is the JDK's, or is not there. */
    bool is_empty = report->class_count == 0 && !job->world.java;

    job->failed |= report->unread > 0 || is_empty;
    if (is_empty && report->shadowed > 0)
        diagnose("the JDK has every package of the inputs; to check them alone, use --jdk none");
    else if (is_empty && report->unread == 0)
        diagnose("the inputs hold no class%s", report->misplaced > 0 ? " that can be loaded" : "");
    for (size_t i = 0; report->class_count > 0 && i < job->entries.count; i++) {
        if (!job->entry_matched[i]) {
            diagnose("--entry %s: no class matches", job->entries.words[i]);
            job->failed = true;
        }
    }
}

static void apply_baselines(resolve_job *job, buffer *json_out)
{
    const char *path = option_value(job->args, "--write-baseline");

    if (!job->failed)
        baseline_report_stale(&job->known, option_value(job->args, "--baseline"), json_out);
    if (path && job->failed)
        diagnose("%s: not written, since the check is incomplete", path);
    else if (path)
        job->failed = !record_as_known(path, &job->report);
}

static void print_pools(resolve_job *job, buffer *out, bool as_json)
{
    const link_report *report = &job->report;
    word_list wanted = option_values(job->args, "--pool");
    bool wants_table = option_given(job->args, "--table");

    if (wanted.count > 0 || wants_table)
        number_strings(report);
    for (size_t i = 0; i < wanted.count; i++) {
        size_t printed = 0;

        for (size_t k = 0; k < report->class_count; k++) {
            if (glob_matches(wanted.words[i], report->classes[k]->name)) {
                print_runtime_pool(out, report->classes[k], as_json);
                printed++;
            }
        }
        if (printed == 0) {
            diagnose("--pool %s: no class of the inputs matches", wanted.words[i]);
            job->failed = true;
        }
    }
    if (wants_table)
        print_string_table(out, report, as_json);
}

static int report_results(resolve_job *job)
{
    link_report *report = &job->report;
    bool as_json = option_given(job->args, "--json");
    bool as_sarif = option_given(job->args, "--sarif");
    bool shows_all = option_given(job->args, "--all");
    bool live_only = report->shows_live_only;
    buffer out = {0};

    check_completeness(job);
    apply_baselines(job, as_json ? &out : NULL);
    conclude_findings(report);

    print_pools(job, &out, as_json);
    if (as_sarif) {
        word_list roots = option_values(job->args, "--source-root");

        print_sarif(&out, report, &(sarif_options){roots, shows_all, !job->failed});
    } else if (as_json) {
        print_findings_as_json(&out, report);
        print_summary_as_json(&out, report);
    } else {
        print_findings_as_text(&out, report, live_only);
        print_summary_as_text(&out, report, live_only);
    }
    output_write(out.data, out.size);
    buffer_free(&out);
    if (job->failed)
        return STATUS_TROUBLE;
    return report->with_status[CPOOL_STATUS_LIVE] > 0 ? STATUS_FINDINGS : STATUS_OK;
}

/* Where java stops that early, "no duplicates" or "nothing reaches it" would mislead. */
static bool stops_at_launch(const resolve_job *job)
{
    const cpool_problem *problem = &job->program.problem;

    if (problem->kind == CPOOL_ERROR_NONE)
        return false;
    diagnose("java would not start: %.*s: %s", (int)problem->culprit.size,
             (const char *)problem->culprit.data, problem->message);
    return true;
}

static int answer_why(resolve_job *job)
{
    linked_program program = {job->world.classpath, job->applications, job->application_count,
                              &job->report};

    check_completeness(job);
    job->failed |= stops_at_launch(job);
    if (job->application_count == 0)
        return STATUS_TROUBLE;

    int status =
        report_why(&program, option_values(job->args, "--why"), option_given(job->args, "--json"));
    return job->failed ? STATUS_TROUBLE : status;
}

static int do_job(resolve_job *job)
{
    const arguments *args = job->args;

    if (!option_given(args, "--duplicates")) {
        link_applications(job);
        return option_given(args, "--why") ? answer_why(job) : report_results(job);
    }
    if (stops_at_launch(job))
        return STATUS_TROUBLE;
    return report_duplicates(&job->world, option_given(args, "--json"),
                             option_given(args, "--all"));
}

static void free_job(resolve_job *job)
{
    for (unsigned i = 0; i < job->application_count; i++)
        free_application(&job->applications[i]);
    free(job->applications);
    free(job->entry_matched);
    free_report(&job->report);
    cpool_stringtable_free(job->strings);
    cpool_heap_free(job->heap);
    baseline_free(&job->known);
    ignore_list_free(&job->ignored);
    main_class_free(&job->program);
    environment_close(&job->world);
}

/* Among several inputs, or beside --entry, a Main-Class may be some library's forgotten demo. */
static bool open_inputs(resolve_job *job)
{
    job->world.inputs = command_operands(job->args);
    job->world.defers_applications = !needs_loaders(job->args);
    if (!environment_open(&job->world, job->args) || !adjust_modules(job))
        return false;
    if (job->world.inputs.count == 1 && job->entries.count == 0 &&
        cpool_classpath_application_count(job->world.classpath) == 1)
        main_class_name_from_jar(&job->program, job->world.inputs.words[0]);
    return true;
}

static bool options_agree(const arguments *args)
{
    static const char *const rivals[][2] = {
        {"--sarif", "--table"},      {"--sarif", "--pool"},
        {"--why", "--sarif"},        {"--why", "--table"},
        {"--why", "--pool"},         {"--why", "--write-baseline"},
        {"--duplicates", "--sarif"}, {"--duplicates", "--table"},
        {"--duplicates", "--pool"},  {"--duplicates", "--write-baseline"},
        {"--duplicates", "--why"},
    };

    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        if (option_given(args, rivals[i][0]) && option_given(args, rivals[i][1])) {
            usage_error(args, "%s does not go with %s", rivals[i][0], rivals[i][1]);
            return false;
        }
    }
    return gate_options_agree(args);
}

static int run_resolve(const arguments *args)
{
    resolve_job job = {.args = args,
                       .entries = option_values(args, "--entry"),
                       .known.owner = BASELINE_OF_RESOLVE};
    const char *known = option_value(args, "--baseline");
    long release = 0;
    int status = STATUS_TROUBLE;

    if (!options_agree(args) || !option_threads(args, &job.threads) ||
        !option_number(args, "--release", OLDEST_RELEASE, LAST_POSSIBLE_RELEASE, &release))
        return STATUS_TROUBLE;
    job.world = (environment){.release = (unsigned)release,
                              .java = option_value(args, "--launch"),
                              .jdk_is_needed = true};
    if ((!known || baseline_read(&job.known, known)) &&
        (job.world.java ? launch_open(&job.world, &job.program, args) : open_inputs(&job)))
        status = do_job(&job);
    free_job(&job);
    return status;
}

static const option_spec resolve_options[] = {
    {.name = "--launch",
     .argument = "JAVA",
     .help = "Check this java command line, as it is, in place of inputs. It comes last.",
     .ends_options = true},
    {.name = "--add-exports",
     .argument = "MODULE/PACKAGE",
     .help = "Let the class path use an internal package of the JDK, as for java. Repeatable."},
    {.name = "--add-modules",
     .argument = "MODULES",
     .help = "Add JDK modules that are off by default, as for java. Repeatable."},
    {.name = "--release",
     .argument = "N",
     .help = "Which multi-release entries apply. Default: the JDK's version."},
    {.name = "--entry",
     .argument = "GLOB",
     .help = "Only what these classes, and those that containers load, can reach is live. "
             "Repeatable."},
    {.name = "--ignore",
     .argument = "GLOB",
     .help = "Problems whose class, target or jar (NAME.jar) matches are not live. Repeatable."},
    {.name = "--all", .help = "Also show the problems that are not live, each with the reason."},
    {.name = "--why",
     .argument = "NAME",
     .help = "Print only the path of calls that makes this class or jar needed. Repeatable."},
    {.name = "--duplicates",
     .help = "Print only the pairs of jars that share classes, and which copy wins."},
    {.name = "--table", .help = "Print the StringTable, with the classes that share each string."},
    {.name = "--pool",
     .argument = "CLASS",
     .help = "Print this class's runtime pool: each entry beside what it resolved to."},
    {0},
};

static const command_example resolve_examples[] = {
    {"Will this application link?", "cpool resolve -cp 'lib/*' app.jar"},
    {"Will this command line start?", "cpool resolve --launch java -Xmx1g -jar app.jar"},
    {"Count only what one class can reach",
     "cpool resolve --entry com.example.Main -cp 'lib/*' app.jar"},
    {"Fail a build only on new problems", "cpool resolve --baseline known.txt app.war"},
    {"What needs this jar?", "cpool resolve --why guava.jar -cp 'lib/*' app.jar"},
    {"Which jars hold the same classes?", "cpool resolve --duplicates -cp 'lib/*' app.jar"},
    {"See which classes share each string", "cpool resolve --jdk none --table app.jar"},
    {0},
};

const command resolve_command = {
    .name = "resolve",
    .synopsis = "[-cp PATH] INPUT... | --launch JAVA ARG...",
    .summary = "build the runtime pools and link them, as the JVM would",
    .description =
        "Loads each input class, interns its string constants in the one StringTable, and "
        "resolves each class, field and method that its code uses. Libraries are checked as far "
        "as that code reaches them. No JVM is started. "
        "Exits 1 if a problem is live, and 2 if something could not be read or there "
        "is no class at all. With --why, 1 means that nothing reaches the name.",
    .options = {environment_options, resolve_options, gate_options, scan_options},
    .examples = resolve_examples,
    .run = run_resolve,
};
