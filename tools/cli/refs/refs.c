/*
 * `cpool refs`: who uses, or defines, a class, method or field.
 *
 * To find a member through subtypes, a survey first learns the hierarchy of all the inputs. The
 * search proper then reads only the few classes that the survey could not rule out.
 */
#include "cli/output.h"
#include "cli/refs/references.h"
#include "support/memory.h"
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct refs_job {
    search_settings settings;
    target_list targets;
    bool definitions;
    hierarchy *classes; /* NULL unless a target can be reached through subtypes */
    owner_table *owners;
    cpool_container **streams; /* for each input, its content if it can be read only once */

    atomic_size_t undecided;
    atomic_bool lacks_class;

    bool *ruled_out; /* by a class's number */
    size_t ruled_out_capacity;
    itinerary route;
} refs_job;

/* What the survey learns of a class. The bytes of its folder follow. */
typedef struct survey_record {
    size_t number;
    const outline *shape; /* NULL if it counts as absent */
    bool is_ruled_out;
    size_t folder_size;
} survey_record;

static refs_search start_search(refs_job *job, scanned_class *subject, const cpool_classfile *file)
{
    judge *own = &((refs_state *)subject->state)->judge;

    own->targets = &job->targets;
    own->inheritance.classes = job->classes;
    own->inheritance.owners = job->owners;
    own->inheritance.referrer = subject;
    return (refs_search){.settings = &job->settings,
                         .judge = own,
                         .subject = subject,
                         .file = file,
                         .may_name_target = keywords_admit(&job->settings.keywords, file)};
}

static void record_class(scanned_class *subject, const outline *shape, bool is_ruled_out)
{
    const char *slash = strrchr(subject->location, '/');
    survey_record record = {subject->number, shape, is_ruled_out,
                            slash ? (size_t)(slash - subject->location) + 1 : 0};

    buffer_add(subject->records, &record, sizeof record);
    buffer_add(subject->records, subject->location, record.folder_size);
}

static void take_survey_records(void *context, cpool_bytes records)
{
    refs_job *job = context;
    survey_record record;

    for (size_t at = 0; at < records.size; at += record.folder_size) {
        memcpy(&record, records.data + at, sizeof record);
        at += sizeof record;
        if (record.shape)
            hierarchy_add(job->classes, record.shape, record.number,
                          cpool_bytes_at(records.data + at, record.folder_size));
        job->ruled_out = must_grow_zeroed(job->ruled_out, &job->ruled_out_capacity,
                                          record.number + 1, sizeof(bool));
        job->ruled_out[record.number] = record.is_ruled_out;
    }
}

static bool is_ruled_out(void *context, size_t number)
{
    const refs_job *job = context;

    return number < job->ruled_out_capacity && job->ruled_out[number];
}

/* A class that cannot be read is not ruled out, so the search reports it in its turn. */
static void survey_class(void *context, scanned_class *subject)
{
    refs_job *job = context;
    cpool_classfile file = {0};

    if (parse_subject(subject, &file) != PARSED_ALL)
        return;
    refs_search search = start_search(job, subject, &file);
    const outline *shape =
        hierarchy_outline(job->classes, &file, search.may_name_target, &search.judge->groups);
    search.judge->inheritance.classes = NULL;
    search.is_survey = true;
    search_references(&search);
    record_class(subject, shape, subject->findings == 0);
    if (subject->findings == 0)
        subject->summary = shape;
}

static void survey_copy(void *context, scanned_class *subject)
{
    (void)context;
    record_class(subject, subject->summary, true);
}

static void search_class(void *context, scanned_class *subject)
{
    refs_job *job = context;
    cpool_classfile file = {0};

    if (parse_subject(subject, &file) != PARSED_ALL)
        return;
    refs_search search = start_search(job, subject, &file);
    (job->definitions ? search_definitions : search_references)(&search);
    if (search.undecided > 0)
        job->undecided += search.undecided;
    if (search.lacks_class)
        job->lacks_class = true;
    conclude_subject(subject, &job->settings, &file);
    if (search.undecided > 0)
        subject->summary = NULL; /* those of a copy must be listed too */
}

static scan_job scan_for(refs_job *job, void (*visit)(void *context, scanned_class *subject))
{
    return (scan_job){.visit = visit,
                      .context = job,
                      .threads = job->settings.threads,
                      .state_size = sizeof(refs_state),
                      .release_state = refs_state_release,
                      .opened = job->streams};
}

static scan_totals search_inputs(refs_job *job, word_list inputs)
{
    scan_job search = scan_for(job, search_class);

    search.skips = is_ruled_out;
    if (!heeds_every_class(&job->settings))
        search.follows = &job->route;
    apply_search_settings(&job->settings, &search);
    if (job->classes)
        search.revisit = NULL; /* elsewhere a copy may have other supertypes */
    return scan_inputs(inputs, &search);
}

/* Reads a pipe to its end, for both scans. Reports a failure, and returns false. */
static bool keep_if_stream(const char *path, cpool_container **stream)
{
    struct stat status;
    cpool_error error;

    *stream = NULL;
    if (strcmp(path, "-") == 0)
        *stream = cpool_container_open_descriptor(STDIN_FILENO, path, &error);
    else if (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))
        *stream = cpool_container_open(path, &error);
    else
        return true;
    if (!*stream)
        diagnose("%s: %s", path, error.message);
    return *stream != NULL;
}

static void mention_undecided(const refs_job *job, bool has_jdk)
{
    buffer note = {0};

    buffer_add_count(&note, job->undecided, "reference is", "references are");
    buffer_add_string(&note, " undecided");
    if (job->lacks_class)
        buffer_printf(&note, "; supply the absent classes with %s",
                      has_jdk ? "-cp" : "--jdk or -cp");
    diagnose("note: %s", buffer_string(&note));
    buffer_free(&note);
}

/* The survey also reads what the search leaves out, since that may hold a supertype. */
static bool agree(const search_settings *settings, scan_totals survey, scan_totals search)
{
    return (stops_at_match(settings) && search.findings > 0) ||
           (survey.classes >= search.classes &&
            survey.classes <= search.classes + search.left_out &&
            survey.failures <= search.failures + search.left_out);
}

static scan_totals survey_and_search(refs_job *job, word_list given, const environment *world)
{
    word_list inputs = {must_allocate_zeroed(given.count, sizeof(char *)), 0};

    job->streams = must_allocate_zeroed(given.count, sizeof(cpool_container *));
    for (size_t i = 0; i < given.count; i++) {
        if (keep_if_stream(given.words[i], &job->streams[inputs.count]))
            inputs.words[inputs.count++] = given.words[i];
    }
    job->classes = hierarchy_new(&job->targets, world);
    job->owners = owner_table_new(&job->targets, job->classes, world);
    scan_job survey = scan_for(job, survey_class);
    survey.revisit = survey_copy;
    survey.take_records = take_survey_records;
    survey.traces = &job->route;
    survey.quiet = true;
    scan_totals surveyed = scan_inputs(inputs, &survey);
    hierarchy_seal(job->classes);

    scan_totals totals = search_inputs(job, inputs);
    if (!agree(&job->settings, surveyed, totals)) {
        diagnose("the inputs changed, or memory ran short, during the search; run it again");
        totals.failures++;
    }
    totals.failures += given.count - inputs.count + hierarchy_report_unreadable(job->classes);
    owner_table_free(job->owners);
    hierarchy_free(job->classes);
    for (size_t i = 0; i < inputs.count; i++)
        cpool_container_close(job->streams[i]);
    free((void *)job->streams);
    free((void *)inputs.words);
    return totals;
}

static bool needs_hierarchy(const refs_job *job)
{
    for (size_t i = 0; i < job->targets.count; i++) {
        if (job->targets.targets[i].through_subtypes)
            return !job->definitions;
    }
    return false;
}

/* A reference to a member may name any subtype, but it has the member's own name. */
static void choose_keywords(refs_job *job)
{
    for (size_t i = 0; i < job->targets.count && !job->settings.inverts; i++) {
        const target *wanted = &job->targets.targets[i];

        keywords_add(&job->settings.keywords,
                     wanted->member_glob ? wanted->member_glob : wanted->class_glob);
    }
}

static int run_job(refs_job *job, const arguments *args)
{
    environment world = {.is_search = true};

    if (!environment_open(&world, args))
        return STATUS_TROUBLE;
    choose_keywords(job);
    scan_totals totals = needs_hierarchy(job)
                             ? survey_and_search(job, command_operands(args), &world)
                             : search_inputs(job, command_operands(args));
    if (job->undecided > 0 && !stops_at_match(&job->settings))
        mention_undecided(job, world.platform != NULL);
    /* A gate must not pass over a reference that may be the forbidden one. */
    if (job->undecided > 0 && job->settings.forbid)
        totals.failures++;
    totals.failures += world.failures;
    environment_close(&world);
    return conclude_search(&job->settings, totals);
}

static bool read_targets(refs_job *job, const arguments *args)
{
    const pattern_list *given = &job->settings.patterns;

    if (!given->is_given)
        usage_error(args, "say what to look for with -e, such as -e javax.naming.Context");
    for (size_t i = 0; i < given->texts.count; i++) {
        if (target_list_add(&job->targets, given->texts.words[i]))
            continue;
        usage_error(args, "%s'%s' is no class or member, such as a.B, a.B.f or a.B.f(int)",
                    given->places[i], given->texts.words[i]);
        return false;
    }
    return given->is_given;
}

static int run_refs(const arguments *args)
{
    refs_job job = {.definitions = option_given(args, "--defines")};

    if (!read_search_settings(args, false, &job.settings))
        return STATUS_TROUBLE;
    int status = read_targets(&job, args) ? run_job(&job, args) : STATUS_TROUBLE;
    target_list_free(&job.targets);
    search_settings_release(&job.settings);
    free(job.ruled_out);
    free(job.route.stops);
    return status;
}

static const option_spec refs_options[] = {
    {.name = "-e",
     .argument = "TARGET",
     .help = "A class, a member or a package: a.B, a.B.f, B#f(int), a.*, or a pasted error. "
             "Repeatable."},
    {.name = "-f",
     .alias = "--file",
     .argument = "FILE",
     .help = "Take targets from FILE, one a line. Repeatable."},
    {.name = "--defines", .help = "List the classes that declare TARGET instead."},
    {0}};

static const command_example refs_examples[] = {
    {"Find JNDI lookups in a deployment", "cpool refs -e javax.naming.Context.lookup /opt/app"},
    {"Fail a build that uses an internal API", "cpool refs --forbid -e 'sun.misc.*' app.jar"},
    {"Find the jars that have a class", "cpool refs --defines -e org.slf4j.Logger lib"},
    {0}};

const command refs_command = {
    .name = "refs",
    .synopsis = "(-e TARGET | -f FILE) INPUT...",
    .summary = "who uses, or defines, a class, method or field",
    .description =
        "Prints each use of TARGET with its method and line. A member is also found "
        "through subtypes and method references. Exits with 0 if there was a match, 1 "
        "if there was none, and 2 if an input could not be read. References that cannot be decided are listed on standard error, and give 2 under --forbid.",
    .options = {refs_options, search_options, environment_options, scan_options},
    .examples = refs_examples,
    .run = run_refs};
