/* The `run` command: its options, and one run of a program. */
#include "classfile/base/releases.h"
#include "classfile/base/text.h"
#include "cli/output.h"
#include "cli/run/compare.h"
#include "cli/run/explain_options.h"
#include "cli/run/interruption.h"
#include "cli/run/java_flags.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/random.h>

enum {
    LAST_COPYING_RELEASE = 6,
    DECIMAL = 10
};

static const option_spec launch_options[] = {
    {"-cp", "PATH", "Where to find classes, as for java. Default: CLASSPATH, or this directory.",
     .alias = "-classpath"},
    {"-jar", "FILE", "Run the Main-Class of this jar.", .ends_options = true},
    {"--java", RUN_RELEASE_CHOICES,
     .help =
         "Whose behaviour to follow; all shows the lines that differ. 6 and 7 are models. Default: "
         "the oldest that loads the main class."},
    {"--literals", "ldc|method|class",
     .help =
         "When a literal is interned: at its first ldc (HotSpot; default), at its method's first call "
         "(the moment at which .NET does; nothing else of .NET is modelled), or when its class is "
         "loaded."},
    {"--intern-copies", .help = "Let intern() store a copy, not the receiver, as Java 6 did."},
    {"--interned", "WORD", .help = "Count this word as interned before main. Repeatable."},
    {"-Xint", .help = "Let no hot method intern literals early, as HotSpot's JIT does."},
    {"--heap", "SIZE", .help = "The heap's limit, such as 8m. Default: a quarter of memory."},
    {"--encoding", "NAME", .help = "The encoding of X.java, such as GBK. Default: UTF-8."},
    {"--add-opens", "MODULE/PACKAGE=ALL-UNNAMED",
     .help = "Open a package of the JDK to reflection, as for java. Repeatable."},
    {"--seed", "N", .help = "Draw the same random numbers in every run with this N."},
    {"--stress", .help = "Collect, and move every object, at every allocation."},
    {"--stats", .help = "Count classes, methods, entries, strings and collections on stderr."},
    {0},
};

static const command_example examples[] = {
    {"Explain each == and intern() of an example", "cpool run --explain Example.java"},
    {"See where the Java releases disagree", "cpool run --java all Example.java"},
    {"Run compiled classes, with no JDK", "cpool run -cp classes com.example.Main first second"},
    {"Run a jar with assertions, in a small heap", "cpool run -ea -Xmx8m -jar app.jar"},
    {0},
};

/* As for javac, 1.8 is 8. The oldest recorded release stands in for those before it. */
static bool read_release(const arguments *args, vm_options *options, bool *compares)
{
    const char *given = option_value(args, "--java");
    int choice;

    *compares = given != NULL && strcmp(given, "all") == 0;
    if (given == NULL || *compares)
        return true;
    if (cpool_has_word(cpool_bytes_of("1.6 1.7 1.8"), " ", cpool_bytes_of(given)))
        given += strlen("1.");
    else if (!option_choice(args, "--java", &choice))
        return false;
    options->release = (int)strtol(given, NULL, DECIMAL);
    if (options->release < releases[0]) {
        options->modelled_release = options->release;
        options->intern_copies |= options->release <= LAST_COPYING_RELEASE;
        options->release = releases[0];
    }
    return true;
}

/* On failure it says why. */
static bool choose_seed(const arguments *args, uint64_t *seed)
{
    long given = 0;

    if (!option_number(args, "--seed", 0, LONG_MAX, &given))
        return false;
    *seed = (uint64_t)given;
    if (option_given(args, "--seed") || getentropy(seed, sizeof *seed) == 0)
        return true;
    diagnose("cannot get a random seed: %s; give one with --seed", strerror(errno));
    return false;
}

/* On failure it says why. */
static bool read_options(const arguments *args, vm_options *options, bool *compares)
{
    const char *heap = option_value(args, "--heap");
    word_list interned = option_values(args, "--interned");
    int literals = LITERALS_AT_LDC;

    if (!option_choice(args, "--literals", &literals))
        return false;
    *options = (vm_options){
        .literals = (literal_timing)literals,
        .jit = option_given(args, "-Xint") ? JIT_NONE : JIT_TIERED,
        .intern_copies = option_given(args, "--intern-copies"),
        .interned_words = interned.words,
        .interned_word_count = interned.count,
        .opened_packages = option_values(args, "--add-opens").words,
        .opened_package_count = option_values(args, "--add-opens").count,
        .stress = option_given(args, "--stress"),
    };
    if (!read_release(args, options, compares))
        return false;
    if (heap != NULL && !parse_size(heap, &options->heap_limit)) {
        usage_error(args, "--heap takes a size such as 512k, 8m or 1g, not '%s'", heap);
        return false;
    }

    const char *about_one_run =
        option_given(args, "--stats") ? "--stats" : explain_option_given(args);
    if (*compares && about_one_run != NULL) {
        usage_error(args, "%s describes one run: give --java a release, not all", about_one_run);
        return false;
    }
    return choose_seed(args, &options->seed);
}

static void print_statistics(vm_statistics counts)
{
    fprintf(stderr,
            "release           Java %d\n"
            "classes loaded    %zu of the program, %zu of the library\n"
            "methods linked    %zu\n"
            "entries resolved  %zu\n"
            "table size        %zu\n"
            "collections       %zu\n"
            "heap in use       %zu bytes\n",
            counts.release, counts.program_classes, counts.library_classes, counts.methods_linked,
            counts.entries_resolved, counts.table_size, counts.collections, counts.heap_bytes);
}

/* What the program itself fails to write there goes unnoticed, as under java. */
static bool has_lost_a_report(const arguments *args)
{
    return (option_given(args, "--explain") || option_given(args, "--at") ||
            option_given(args, "--stats")) &&
           (fflush(stderr) != 0 || ferror(stderr));
}

static int run_once(const arguments *args, program *subject, vm_options options)
{
    int status = program_prepare(subject, &options);
    explain_request request = {0};
    explainer *explaining = NULL;

    buffer_drain(&subject->source.messages, stderr);
    if (subject->refusal.size > 0)
        diagnose("%s", buffer_string(&subject->refusal));
    if (status != STATUS_OK)
        return status;
    note_tuning_flags(args);
    if (options.modelled_release != 0)
        diagnose("Java %d is a model, not a recording: the library of %d%s",
                 options.modelled_release, options.release,
                 options.intern_copies ? ", with an intern() that stores a copy" : "");
    if (explain_option_given(args) != NULL) {
        if (!open_request(&request, args, subject, &options)) {
            (void)close_request(&request);
            return STATUS_TROUBLE;
        }
        explaining = explainer_start(&request, &options);
        options.signal = hold_back_signals();
    }

    vm *machine = vm_create(&options);
    vm_result result = program_run(subject, machine);
    if (explaining != NULL)
        explainer_finish(explaining);
    status = close_request(&request) ? result.status : STATUS_TROUBLE;
    deliver_held_signal();
    if (result.ending != VM_FINISHED)
        diagnose("%s", result.message);
    if (option_given(args, "--stats"))
        print_statistics(vm_statistics_of(machine));
    vm_destroy(machine);
    return has_lost_a_report(args) ? STATUS_TROUBLE : status;
}

static int run(const arguments *args)
{
    vm_options options;
    bool compares;
    program subject;

    if (!read_options(args, &options, &compares))
        return STATUS_TROUBLE;

    /* A closed pipe ends the run quietly, even if the parent process ignores the signal. */
    signal(SIGPIPE, SIG_DFL);

    int status = program_open(&subject, args);
    if (status == STATUS_OK && compares)
        note_tuning_flags(args);
    if (status == STATUS_OK)
        status = compares ? compare_releases(&subject, options) : run_once(args, &subject, options);
    program_close(&subject);
    return status;
}

const command run_command = {
    .name = "run",
    .synopsis = "[OPTION...] PROGRAM [ARG...]",
    .summary = "run a program and explain its == and intern() results",
    .description =
        "PROGRAM is a main class, X.class, -jar X.jar or X.java; only X.java needs a JDK, and "
        "it may hold bare statements, methods or JUnit tests. Of java's flags, -ea, -D, -Xmx, -Xss "
        "and -XX:+PrintStringTableStatistics are followed, and tuning flags are passed over. The "
        "streams and the exit status are the program's own, as under java. Whatever cpool does "
        "not support ends the run with status 3, never with another answer.",
    .options = {launch_options, explain_options},
    .examples = examples,
    .passes_arguments_on = true,
    .is_foreign_option = is_java_flag,
    .run = run,
};
