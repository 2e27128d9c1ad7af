/* cpool dump: prints constant pools. */
#include "cli/dump/dump.h"

#include "cli/output.h"
#include "cli/scan/scan.h"
#include "support/glob.h"

#include <unistd.h>

typedef struct dump_settings {
    word_list patterns;
    const pool_form *form;
    bool on_terminal;
} dump_settings;

static bool is_selected(word_list patterns, cpool_bytes name)
{
    for (size_t i = 0; name.data && i < patterns.count; i++) {
        if (glob_matches(patterns.words[i], name))
            return true;
    }
    return patterns.count == 0;
}

static void print_pool(scanned_class *subject, const pool_form *form, printer p)
{
    form->begin(&p);
    for (unsigned index = 1; index < p.file->constant_count; index++) {
        cpool_tag tag = cpool_constant_tag(p.file, index);
        if (tag != CPOOL_TAG_NONE)
            form->add_entry(&p, index, tag);
        scan_flush(subject);
    }
    form->end(&p);
}

static void dump_class(void *context, scanned_class *subject)
{
    const dump_settings *settings = context;
    cpool_classfile file;
    cpool_error error;
    bool complete = cpool_classfile_read_pool(&file, subject->bytes, subject->arena, &error);

    if ((complete || file.constant_count > 1) &&
        is_selected(settings->patterns, cpool_classfile_name(&file))) {
        subject->findings++;
        print_pool(subject, settings->form,
                   (printer){.out = subject->out,
                             .file = &file,
                             .location = subject->location,
                             .partial = !complete,
                             .on_terminal = settings->on_terminal});
    }
    /* The rest is not printed, but a file cut short must not pass for a whole one. */
    if (!complete || !cpool_classfile_read_body(&file, subject->arena, &error))
        scan_fail_with(subject, &error);
}

static int run_dump(const arguments *args)
{
    dump_settings settings = {option_values(args, "--class"),
                              option_given(args, "--json") ? &pool_as_json : &pool_as_text,
                              isatty(STDOUT_FILENO)};
    scan_job job = {.visit = dump_class, .context = &settings};

    if (!option_threads(args, &job.threads))
        return STATUS_TROUBLE;
    scan_totals totals = scan_inputs(command_operands(args), &job);
    if (totals.failures > 0)
        return STATUS_TROUBLE;
    if (totals.findings > 0)
        return STATUS_OK;
    if (settings.patterns.count == 0) {
        diagnose("the inputs hold no class");
        return STATUS_OK;
    }
    diagnose("no class matches --class; it takes a whole name, such as 'java.util.*' or '*.Map'");
    return STATUS_FINDINGS;
}

static const option_spec dump_options[] = {
    {.name = "--class",
     .argument = "GLOB",
     .help = "Only the classes whose name matches, such as 'com.example.*'. Repeatable."},
    {0},
};

static const command_example dump_examples[] = {
    {"The pool of one class in a jar", "cpool dump --class '*.Absent' guava.jar"},
    {"Every pool, a line of JSON for each class", "cpool dump --json app.war"},
    {0},
};

const command dump_command = {
    .name = "dump",
    .synopsis = "[--class GLOB] INPUT...",
    .summary = "print class file constant pools",
    .description = "Prints each constant pool as javap -v does. Whatever pool can be read is "
                   "printed, even if the JVM would refuse the class. Exits 1 if --class matches "
                   "nothing, and 2 if an input could not be read in full.",
    .options = {dump_options, scan_options},
    .examples = dump_examples,
    .run = run_dump,
};
