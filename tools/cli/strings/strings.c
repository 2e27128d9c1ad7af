/* `cpool strings`: lists string literals and where they are used. */
#include "classfile/code/recipe.h"
#include "cli/strings/resources.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/spelling.h"
#include <cpool/descriptor.h>

typedef struct literal_search {
    const search_settings *settings;
    const strings_job *job;
    scanned_class *subject;
    strings_state *state;
    cpool_classfile file;
    bool may_match;
    uint8_t *verdicts; /* for each Utf8 constant, 0 or its match_result plus one; made on demand */
} literal_search;

/* The uses of one constant, as a chain through the class's list. */
typedef struct use_chains {
    const constant_use *uses;
    uint32_t *first; /* for each constant; these links count from 1, and 0 ends a chain */
    uint32_t *next;  /* for each use */
} use_chains;

static void *zeroed(literal_search *search, size_t count, size_t size)
{
    return must_exist(cpool_arena_array(search->subject->arena, count, size));
}

/* Any number of constants and annotations can share one long text, so it is tested only once. */
static bool text_matches(literal_search *search, uint16_t index)
{
    cpool_bytes text = cpool_constant_utf8(&search->file, index);

    if (!search->may_match || !text.data)
        return false;
    if (!search->verdicts)
        search->verdicts = zeroed(search, search->file.constant_count, sizeof *search->verdicts);
    if (!search->verdicts[index]) {
        match_result result = select_text(search->job, search->subject, from_mutf8(text));

        search->verdicts[index] = (uint8_t)(result + 1);
        if (result == MATCH_FAILED)
            scan_fail(search->subject, "the pattern could not be tested on constant #%u: %s", index,
                      search->state->scratch.failure);
    }
    return search->verdicts[index] == MATCH_YES + 1;
}

/* Flags the String constants that match. NULL if there are none. */
static bool *match_literals(literal_search *search)
{
    const cpool_classfile *file = &search->file;
    const uint8_t *end = file->tags + file->constant_count;
    bool *matched = NULL;

    for (const uint8_t *tag = file->tags;
         (tag = memchr(tag, CPOOL_TAG_STRING, (size_t)(end - tag))); tag++) {
        unsigned index = (unsigned)(tag - file->tags);
        uint16_t text = cpool_constant_operands(file, index).first;

        if (cpool_constant_tag(file, text) != CPOOL_TAG_UTF8)
            scan_fail(search->subject, "String constant #%u refers to #%u, which is no Utf8", index,
                      text);
        if (!text_matches(search, text))
            continue;
        if (!matched)
            matched = zeroed(search, file->constant_count, sizeof *matched);
        matched[index] = true;
        search->subject->findings++;
    }
    return matched;
}

static use_chains chain_uses(literal_search *search)
{
    const use_list *list = &search->state->uses;
    use_chains chains = {list->uses, zeroed(search, search->file.constant_count, sizeof(uint32_t)),
                         zeroed(search, list->count, sizeof(uint32_t))};

    for (size_t i = list->count; i-- > 0;) {
        chains.next[i] = chains.first[list->uses[i].constant];
        chains.first[list->uses[i].constant] = (uint32_t)i + 1;
    }
    return chains;
}

static void begin_text_line(literal_search *search)
{
    buffer *column = &search->state->location_column;

    if (column->size == 0)
        add_location_column(column, search->settings, search->subject->location);
    buffer_add_bytes(search->subject->out, buffer_bytes(column));
}

static json begin_json_line(literal_search *search, const char *type, cpool_bytes value,
                            unsigned index)
{
    json line = json_begin_line(search->subject->out, type);

    json_text(&line, "value", from_mutf8(value));
    json_text(&line, "class", from_mutf8(cpool_classfile_name(&search->file)));
    json_string(&line, "source", search->subject->location);
    json_unsigned(&line, "index", index);
    json_parts(search->job, search->subject, &line, from_mutf8(value));
    return line;
}

static void add_json_use(json *line, const cpool_classfile *file, site place)
{
    json_begin_object(line, NULL);
    json_site(line, file, place);
    json_end_object(line);
}

static void add_value(literal_search *search, cpool_bytes value)
{
    begin_highlight(search->subject->out, search->settings);
    add_quoted(search->subject->out, from_mutf8(value));
    end_highlight(search->subject->out, search->settings);
}

/* With {} for each operand, and each constant in its place. */
static void add_recipe(literal_search *search, unsigned call_site)
{
    buffer *out = search->subject->out;
    recipe rest;

    cpool_recipe_open(&rest, &search->file, call_site);
    begin_highlight(out, search->settings);
    buffer_add_char(out, '"');
    for (recipe_piece piece; cpool_recipe_next(&rest, &piece);) {
        bool is_known = piece.kind != PIECE_OPERAND && piece.text.data;

        add_in_style(out, from_mutf8(is_known ? piece.text : cpool_bytes_of("{}")), ESCAPE_JAVA);
        scan_flush(search->subject);
    }
    buffer_add_char(out, '"');
    end_highlight(out, search->settings);
    buffer_add_string(out, "  (concatenation)");
}

static void print_literal_as_text(literal_search *search, unsigned index, const use_chains *chains)
{
    buffer *out = search->subject->out;
    cpool_bytes value = cpool_constant_string(&search->file, index);
    const constant_use *previous = NULL;
    bool is_recipe = true;

    begin_text_line(search);
    for (uint32_t link = chains->first[index]; link; link = chains->next[link - 1]) {
        const constant_use *use = &chains->uses[link - 1];

        is_recipe = is_recipe && use->kind == USE_RECIPE;
        if (previous && previous->site.member == use->site.member &&
            previous->site.line == use->site.line)
            continue;
        if (previous)
            buffer_add_string(out, ", ");
        add_site(out, &search->file, use->site);
        scan_flush(search->subject);
        previous = use;
    }
    buffer_add_string(out, previous ? "  " : "-  ");
    if (previous && is_recipe)
        add_recipe(search, previous->call_site);
    else
        add_value(search, value);
    buffer_add_char(out, '\n');
}

static void print_literal_as_json(literal_search *search, unsigned index, const use_chains *chains)
{
    json line =
        begin_json_line(search, "string", cpool_constant_string(&search->file, index), index);

    json_begin_array(&line, "uses");
    for (uint32_t link = chains->first[index]; link; link = chains->next[link - 1]) {
        add_json_use(&line, &search->file, chains->uses[link - 1].site);
        scan_flush(search->subject);
    }
    json_end_array(&line);
    json_end_line(&line);
}

static void print_literals(literal_search *search, const bool *matched, parsed_extent parsed)
{
    search->state->uses.count = 0;
    if (parsed == PARSED_ALL && !prints_parts(search->job))
        find_uses(search->subject, &search->file, matched, &search->state->uses);
    use_chains chains = chain_uses(search);
    for (unsigned index = 1; index < search->file.constant_count; index++) {
        if (!matched[index])
            continue;
        if (prints_parts(search->job))
            print_parts(search->job, search->subject,
                        from_mutf8(cpool_constant_string(&search->file, index)));
        else if (search->settings->json)
            print_literal_as_json(search, index, &chains);
        else
            print_literal_as_text(search, index, &chains);
        scan_flush(search->subject);
    }
}

static site site_of(const cpool_annotation_string *string)
{
    return (site){string->member, string->is_method, CPOOL_NO_LINE};
}

static void print_annotation_as_text(literal_search *search, const cpool_annotation_string *string)
{
    buffer *out = search->subject->out;

    begin_text_line(search);
    add_site(out, &search->file, site_of(string));
    buffer_add_string(out, "  ");
    add_value(search, cpool_constant_utf8(&search->file, string->index));
    if (!string->annotation.data) {
        buffer_add_string(out, "  (annotation default)\n");
        return;
    }
    buffer_add_string(out, "  (@");
    add_type(out, string->annotation, SPELL_SHORT);
    buffer_add_char(out, ' ');
    add_escaped(out, from_mutf8(string->element));
    buffer_add_string(out, ")\n");
}

static void print_annotation_as_json(literal_search *search, const cpool_annotation_string *string)
{
    json line = begin_json_line(search, "annotation_string",
                                cpool_constant_utf8(&search->file, string->index), string->index);

    if (string->annotation.data) {
        json_text(&line, "annotation", from_mutf8(cpool_type_element_class(string->annotation)));
        json_text(&line, "element", from_mutf8(string->element));
    }
    json_begin_array(&line, "uses");
    if (string->member)
        add_json_use(&line, &search->file, site_of(string));
    json_end_array(&line);
    json_end_line(&line);
}

static void visit_annotation_string(void *context, const cpool_annotation_string *string)
{
    literal_search *search = context;

    if (!text_matches(search, string->index))
        return;
    search->subject->findings++;
    if (search->settings->output != OUTPUT_LINES)
        return;
    if (prints_parts(search->job))
        print_parts(search->job, search->subject,
                    from_mutf8(cpool_constant_utf8(&search->file, string->index)));
    else if (search->settings->json)
        print_annotation_as_json(search, string);
    else
        print_annotation_as_text(search, string);
    scan_flush(search->subject);
}

static void search_class(const strings_job *job, scanned_class *subject)
{
    literal_search search = {&job->settings, job, subject, .state = subject->state};
    parsed_extent parsed = parse_subject(subject, &search.file);
    cpool_error error;

    if (parsed == PARSED_NOTHING)
        return;
    search.state->location_column.size = 0;
    search.may_match = keywords_admit(&job->settings.keywords, &search.file);
    const bool *matched = match_literals(&search);
    if (matched && job->settings.output == OUTPUT_LINES)
        print_literals(&search, matched, parsed);
    if (search.may_match && parsed == PARSED_ALL && !job->settings.skips_annotations &&
        !cpool_classfile_annotation_strings(&search.file, visit_annotation_string, &search, &error))
        scan_fail_with(subject, &error);
    conclude_subject(subject, &job->settings, &search.file);
}

static void visit_file(void *job, scanned_class *subject)
{
    (subject->is_resource ? search_resource : search_class)(job, subject);
}

static void release_state(void *pointer)
{
    strings_state *state = pointer;

    match_scratch_release(&state->scratch);
    use_list_release(&state->uses);
    buffer_free(&state->location_column);
    buffer_free(&state->resource);
}

static int search_inputs(strings_job *job, const arguments *args)
{
    scan_job scan = {.visit = visit_file,
                     .context = job,
                     .threads = job->settings.threads,
                     .state_size = sizeof(strings_state),
                     .release_state = release_state,
                     .wants_resources = option_given(args, "--resources")};

    apply_search_settings(&job->settings, &scan);
    return conclude_search(&job->settings, scan_inputs(job->settings.inputs, &scan));
}

static void choose_keywords(search_settings *settings, match_options options)
{
    if (!options.fixed || options.ignore_case || settings->inverts)
        return;
    for (size_t i = 0; i < settings->patterns.texts.count; i++)
        keywords_add(&settings->keywords, settings->patterns.texts.words[i]);
}

static int run_strings(const arguments *args)
{
    buffer complaint = {0};
    strings_job job;

    if (!read_search_settings(args, true, &job.settings))
        return STATUS_TROUBLE;
    match_options options = {.fixed = option_given(args, "-F"),
                             .ignore_case = option_given(args, "-i"),
                             .whole_words = option_given(args, "-w"),
                             .places = job.settings.patterns.places};
    choose_keywords(&job.settings, options);
    job.patterns = matcher_new(job.settings.patterns.texts, options, &complaint);
    int status = job.patterns ? search_inputs(&job, args)
                              : usage_error(args, "%s", buffer_string(&complaint));
    if (job.patterns)
        matcher_free(job.patterns);
    buffer_free(&complaint);
    search_settings_release(&job.settings);
    return status;
}

static const option_spec strings_options[] = {
    {.name = "-e",
     .alias = "--regexp",
     .argument = "PATTERN",
     .help = "List only the strings that contain a match of this PCRE2 pattern. Repeatable."},
    {.name = "-f",
     .alias = "--file",
     .argument = "FILE",
     .help = "Take patterns from FILE, one a line. Repeatable."},
    {.name = "-F", .alias = "--fixed-strings", .help = "Take the patterns as plain text."},
    {.name = "-i", .alias = "--ignore-case", .help = "Ignore case."},
    {.name = "-w", .alias = "--word-regexp", .help = "Match whole words only."},
    {.name = "--resources", .help = "Also search the lines of the files that are no classes."},
    {0}};

static const command_example strings_examples[] = {
    {"Find database addresses in a deployment", "cpool strings -F -e jdbc: /opt/app"},
    {"Fail a build that holds a private key",
     "cpool strings --forbid --resources -e 'PRIVATE KEY-' app.jar"},
    {"List the addresses in a jar", "cpool strings -o -e 'https?://[^ ]+' app.jar | sort -u"},
    {"List every distinct literal", "cpool strings --json app.jar | jq -r .value | sort -u"},
    {0}};

const command strings_command = {
    .name = "strings",
    .synopsis = "[-e PATTERN | -f FILE] INPUT...",
    .summary = "list string literals and where they are used",
    .description = "Prints each string constant with the methods and lines that use it, and the "
                   "string values of annotations. Exits with 0 if there was a match, 1 if there "
                   "was none, and 2 if an input could not be read.",
    .options = {strings_options, search_options, scan_options},
    .examples = strings_examples,
    .run = run_strings};
