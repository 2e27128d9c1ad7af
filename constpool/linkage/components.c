/*
 * The classes that containers load by name. Their lists have several formats, but in each a class's
 * name is a word outside comments, so any such word that names a class is taken for one.
 */
#include "constpool/linkage/linkage.h"

#include "classfile/container/details.h"
#include "constpool/classpath/names.h"
#include "constpool/classpath/roots.h"

static const struct {
    const char *prefix;
    const char *suffix;
} list_names[] = {
    {"META-INF/services/", ""},
    {"META-INF/sisu/", ""},
    {"META-INF/plexus/components.xml", ""},
    {"META-INF/spring.factories", ""},
    {"META-INF/spring/", ".imports"},
    {"META-INF/spring/", ".factories"},
};

typedef struct lister {
    bool (*visit)(void *context, cpool_bytes name);
    void *context;
    cpool_reader *reader;
    cpool_arena scratch;
    cpool_error *error;
} lister;

static bool is_list(const class_root *root, cpool_bytes path)
{
    if (!cpool_strip_prefix(&path, root->folder))
        return false;
    for (size_t i = 0; i < sizeof list_names / sizeof list_names[0]; i++)
        if (cpool_bytes_starts_with(path, list_names[i].prefix) &&
            cpool_bytes_ends_with(path, list_names[i].suffix))
            return true;
    return false;
}

/* The offset of the first `mark` in `text`, or its size. */
static size_t offset_of(cpool_bytes text, const char *mark)
{
    size_t at = 0;

    while (at < text.size && !cpool_bytes_starts_with(cpool_bytes_slice(text, at, text.size), mark))
        at++;
    return at;
}

static bool visit_words(lister *job, cpool_bytes text)
{
    for (cpool_bytes word; cpool_next_word(&text, " \t\f\r\n,=:\\<>\"'", &word);) {
        cpool_arena_reset(&job->scratch);
        cpool_bytes name = cpool_name_of_dotted(word, &job->scratch);

        if (!name.data || !job->visit(job->context, name))
            return cpool_fail_out_of_memory(job->error);
    }
    return true;
}

static bool visit_lines(lister *job, cpool_bytes text)
{
    for (cpool_bytes line; cpool_next_word(&text, "\r\n", &line);)
        if (!visit_words(job, cpool_text_before(line, '#')))
            return false;
    return true;
}

static bool visit_xml(lister *job, cpool_bytes text)
{
    while (text.size != 0) {
        size_t comment = offset_of(text, "<!--");

        if (!visit_words(job, cpool_bytes_slice(text, 0, comment)))
            return false;
        text = cpool_bytes_slice(text, comment, text.size);
        text = cpool_bytes_slice(text, offset_of(text, "-->"), text.size);
    }
    return true;
}

static bool visit_list(lister *job, const cpool_container *container, const cpool_entry *entry)
{
    cpool_bytes text;
    cpool_error error;

    if (!cpool_container_read(container, entry, job->reader, &text, &error))
        return cpool_fail(job->error, error.kind, CPOOL_NO_OFFSET, "%s%s%.*s: %s",
                          cpool_container_location(container), cpool_container_separator(container),
                          CPOOL_BYTES_ARGS(entry->name), error.message);
    text = cpool_bytes_without_bom(text);
    return cpool_bytes_ends_with(entry->name, ".xml") ? visit_xml(job, text)
                                                      : visit_lines(job, text);
}

static bool visit_root(lister *job, const class_root *root)
{
    cpool_cursor *cursor = cpool_cursor_open(root->container, job->error);
    bool ok = cursor != NULL;
    cpool_entry entry;

    for (cpool_step step; ok && (step = cpool_cursor_next(cursor, &entry, job->error));) {
        if (step == CPOOL_STEP_FAILED)
            ok = job->error->kind != CPOOL_ERROR_OUT_OF_MEMORY;
        else if (is_list(root, entry.name))
            ok = visit_list(job, root->container, &entry);
    }
    cpool_cursor_close(cursor);
    return ok;
}

bool cpool_each_component(const cpool_loader_options *options,
                          bool (*visit)(void *context, cpool_bytes name), void *context,
                          cpool_error *error)
{
    lister job = {visit, context, cpool_reader_new(), .error = error};
    bool ok = job.reader || cpool_fail_out_of_memory(error);

    for (const class_root *root = options->classpath->roots; ok && root; root = root->next)
        if (root_is_visible(root, options->application))
            ok = visit_root(&job, root);
    cpool_arena_free(&job.scratch);
    cpool_reader_free(job.reader);
    return ok;
}
