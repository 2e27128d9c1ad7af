/* cpool dump: prints constant pools. */
#include "cli/dump/dump.h"

#include "cli/scan/every_use.h"
#include "cli/scan/selection.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct dump_settings {
    word_list patterns;
    const pool_form *form;
    phrasebook book;
    bool with_bootstrap;
    bool with_uses;
} dump_settings;

/* By constant, then as in the class file: fields, methods, lines. */
static int compare_uses(const void *left, const void *right)
{
    const constant_use *a = left, *b = right;

    if (a->constant != b->constant)
        return a->constant - b->constant;
    if (a->site.is_method != b->site.is_method)
        return a->site.is_method - b->site.is_method;
    if (a->site.member != b->site.member)
        return a->site.member < b->site.member ? -1 : 1;
    return a->site.line - b->site.line;
}

static void print_entries(const pool_form *form, printer *p)
{
    use_list all = {0};
    size_t next = 0;

    if (p->with_uses)
        find_every_use(p->subject, p->file, &all);
    if (all.count > 0)
        qsort(all.uses, all.count, sizeof *all.uses, compare_uses);
    for (unsigned index = 1; index < p->file->constant_count; index++) {
        cpool_tag tag = cpool_constant_tag(p->file, index);
        entry_uses uses = {0};

        for (; next < all.count && all.uses[next].constant == index; next++) {
            if (uses.count++ == 0)
                uses.first = &all.uses[next];
        }
        if (tag != CPOOL_TAG_NONE)
            form->add_entry(p, index, tag, uses);
        scan_flush(p->subject);
    }
    use_list_release(&all);
}

static void dump_class(void *context, scanned_class *subject)
{
    const dump_settings *settings = context;
    cpool_classfile file;
    cpool_error error;
    bool has_pool = cpool_classfile_read_pool(&file, subject->bytes, subject->arena, &error);
    bool is_printed =
        (has_pool || file.constant_count > 1) && is_selected(settings->patterns, &file);

    if (is_printed)
        examine_texts(&file, subject->arena);
    /* Even if the rest is not printed, a file cut short must not pass for a whole one. */
    bool is_whole = has_pool && cpool_classfile_read_body(&file, subject->arena, &error);
    if (is_printed) {
        printer p = {.subject = subject,
                     .out = subject->out,
                     .file = &file,
                     .book = &settings->book,
                     .partial = !has_pool,
                     .with_bootstrap = settings->with_bootstrap && is_whole,
                     .with_uses = settings->with_uses && is_whole};

        subject->findings++;
        settings->form->begin(&p);
        print_entries(settings->form, &p);
        settings->form->end(&p);
    }
    if (!is_whole)
        scan_fail_with(subject, &error);
}

static const pool_form *form_of(const arguments *args)
{
    if (option_given(args, "--json"))
        return &pool_as_json;
    return isatty(STDOUT_FILENO) ? &pool_on_terminal : &pool_as_text;
}

static int run_dump(const arguments *args)
{
    dump_settings settings = {.patterns = option_values(args, "--class"),
                              .form = form_of(args),
                              .with_bootstrap = option_given(args, "--bootstrap"),
                              .with_uses = option_given(args, "--uses")};
    scan_job job = {.visit = dump_class, .context = &settings};

    if (!option_threads(args, &job.threads))
        return STATUS_TROUBLE;
    phrasebook_fill(&settings.book, settings.form->rules);
    return selection_status(settings.patterns, scan_inputs(command_operands(args), &job));
}

static const option_spec dump_options[] = {
    {.name = "--class",
     .argument = "GLOB",
     .help = "Only the classes whose name matches, such as 'com.example.*'. Repeatable."},
    {.name = "--bootstrap", .help = "Also print the BootstrapMethods table, after the pool."},
    {.name = "--uses", .help = "Show beside each entry the methods and lines that use it."},
    {0},
};

static const command_example dump_examples[] = {
    {"The pool of one class in a jar", "cpool dump --class '*.Absent' guava.jar"},
    {"What its call sites link to, and who uses each entry",
     "cpool dump --bootstrap --uses --class '*.Streams' guava.jar"},
    {"Every pool, a line of JSON for each class", "cpool dump --json app.war"},
    {0},
};

const command dump_command = {
    .name = "dump",
    .synopsis = "[--class GLOB] [--bootstrap] [--uses] INPUT...",
    .summary = "print class file constant pools",
    .description = "Prints each constant pool as javap -v does. Whatever pool can be read is "
                   "printed, even if the JVM would refuse the class. Exits 1 if --class matches "
                   "nothing, and 2 if an input could not be read in full.",
    .options = {dump_options, scan_options},
    .examples = dump_examples,
    .run = run_dump,
};
