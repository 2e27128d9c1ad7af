/* The `run` command: its options, and one run of a program. */
#include "classfile/base/releases.h"
#include "cli/output.h"
#include "cli/run/compare.h"
#include "cli/run/explain_options.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>

enum {
    ALL_RELEASES = RELEASE_COUNT, /* the last choice of --java */
    BITS_PER_SIZE_UNIT = 10,
    DECIMAL = 10
};

static const option_spec launch_options[] = {
    {"-cp", "PATH", "Where to find classes, as for java. Default: CLASSPATH, or this directory.",
     .alias = "-classpath"},
    {"-jar", "FILE", "Run the Main-Class of this jar.", .ends_options = true},
    {"--java", RELEASE_CHOICES_OR_ALL,
     .help =
         "Whose behaviour to follow; all shows the lines that differ. Default: the oldest that loads "
         "the main class."},
    {"--literals", "ldc|method|class",
     .help =
         "When a literal is interned: at its first ldc (HotSpot; default), at its method's first call, "
         "or when its class is loaded."},
    {"--intern-copies", .help = "Let intern() store a copy, not the receiver, as Java 6 did."},
    {"--interned", "WORD", .help = "Count this word as interned before main. Repeatable."},
    {"-Xint", .help = "Let no hot method intern literals early, as HotSpot's JIT does."},
    {"--heap", "SIZE", .help = "The heap's limit, such as 8m. Default: a quarter of memory."},
    {"--add-opens", "MODULE/PACKAGE=ALL-UNNAMED",
     .help = "Open a package of the JDK to reflection, as for java. Repeatable."},
    {"--stress", .help = "Collect, and move every object, at every allocation."},
    {"--stats", .help = "Count classes, methods, entries, strings and collections on stderr."},
    {0},
};

static const command_example examples[] = {
    {"Explain each == and intern() of an example", "cpool run --explain Example.java"},
    {"See where the Java releases disagree", "cpool run --java all Example.java"},
    {"Run compiled classes, with no JDK", "cpool run -cp classes com.example.Main first second"},
    {"Run a jar in a small heap", "cpool run --heap 8m -jar app.jar"},
    {0},
};

/* Digits and an optional k, m or g, as for java's -Xmx. */
static bool parse_size(const char *text, size_t *size)
{
    static const char units[] = "kmg";
    char *end;

    errno = 0;
    unsigned long long number = strtoull(text, &end, DECIMAL);
    const char *unit = *end != '\0' ? strchr(units, tolower((unsigned char)*end)) : NULL;
    unsigned shift = unit != NULL ? (unsigned)(unit - units + 1) * BITS_PER_SIZE_UNIT : 0;

    *size = (size_t)number << shift;
    return isdigit((unsigned char)text[0]) && errno == 0 && end[unit != NULL] == '\0' &&
           number > 0 && number <= SIZE_MAX >> shift;
}

/* On failure it says why. */
static bool read_options(const arguments *args, vm_options *options, bool *compares)
{
    const char *heap = option_value(args, "--heap");
    word_list interned = option_values(args, "--interned");
    int release = -1;
    int literals = LITERALS_AT_LDC;

    if (!option_choice(args, "--java", &release) || !option_choice(args, "--literals", &literals))
        return false;
    *compares = release == ALL_RELEASES;
    *options = (vm_options){
        .release = release < 0 || *compares ? 0 : releases[release],
        .literals = (literal_timing)literals,
        .jit = option_given(args, "-Xint") ? JIT_NONE : JIT_TIERED,
        .intern_copies = option_given(args, "--intern-copies"),
        .interned_words = interned.words,
        .interned_word_count = interned.count,
        .opened_packages = option_values(args, "--add-opens").words,
        .opened_package_count = option_values(args, "--add-opens").count,
        .stress = option_given(args, "--stress"),
    };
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
    return true;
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

static int run_once(const arguments *args, program *subject, vm_options options)
{
    int status = program_prepare(subject, &options);
    explain_request request = {0};
    explainer *explaining = NULL;

    buffer_drain(&subject->source.messages, stderr);
    if (status != STATUS_OK)
        return status;
    if (explain_option_given(args) != NULL) {
        if (!open_request(&request, args, subject, &options)) {
            (void)close_request(&request);
            return STATUS_TROUBLE;
        }
        explaining = explainer_start(&request, &options);
    }

    vm *machine = vm_create(&options);
    vm_result result = program_run(subject, machine);
    if (explaining != NULL)
        explainer_finish(explaining);
    status = close_request(&request) ? result.status : STATUS_TROUBLE;
    if (result.ending != VM_FINISHED)
        diagnose("%s", result.message);
    if (option_given(args, "--stats"))
        print_statistics(vm_statistics_of(machine));
    vm_destroy(machine);
    return status;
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
        "PROGRAM is a main class, X.class, -jar X.jar or X.java; only X.java needs a JDK. The "
        "streams and the exit status are the program's own, as under java. Whatever cpool does "
        "not support ends the run with status 3, never with another answer.",
    .options = {launch_options, explain_options},
    .examples = examples,
    .passes_arguments_on = true,
    .run = run,
};
