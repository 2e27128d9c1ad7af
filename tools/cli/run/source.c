/* Hands javac a clean copy of a source file, and reports on it under the user's name for it. */
#include "cli/run/source.h"

#include "classfile/base/releases.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/run/compiled.h"
#include "cli/run/javac.h"
#include "cli/run/junit.h"
#include "cli/run/source_text.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/saved.h"

#include <cpool/classfile.h>
#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define MODULE_DECLARATION "module-info.java"

enum {
    DECIMAL = 10
};

static const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash != NULL ? slash + 1 : path;
}

bool add_package_root(buffer *out, const char *file, cpool_bytes package)
{
    size_t start = out->size;
    buffer folders = {0};

    buffer_add(out, file, (size_t)(file_name_of(file) - file));
    buffer_add_char(out, '.');
    if (package.size == 0)
        return true;

    char *folder = realpath(buffer_string(out) + start, NULL);
    buffer_printf(&folders, "/%.*s", CPOOL_BYTES_ARGS(package));
    bool in_place =
        folder != NULL && cpool_bytes_ends_with(cpool_bytes_of(folder), buffer_string(&folders));
    if (in_place) {
        out->size = start;
        buffer_add(out, folder, strlen(folder) - package.size);
    }
    free(folder);
    buffer_free(&folders);
    return in_place;
}

static cpool_bytes stem_of(const char *path)
{
    const char *name = file_name_of(path);

    return cpool_bytes_at(name, strlen(name) - strlen(".java"));
}

/* A folder that cannot be listed has no neighbours to offer, so no failure matters here. */
static void link_neighbours(java_source *source)
{
    char *root = realpath(buffer_string(&source->root), NULL);
    DIR *folder = root != NULL ? opendir(root) : NULL;
    buffer target = {0};
    buffer link = {0};

    mkdir(buffer_string(&source->neighbours), S_IRWXU);
    for (const struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        target.size = link.size = 0;
        buffer_printf(&target, "%s/%s", root, entry->d_name);
        buffer_printf(&link, "%s/%s", buffer_string(&source->neighbours), entry->d_name);
        if (entry->d_name[0] != '.' && strcmp(entry->d_name, MODULE_DECLARATION) != 0 &&
            strcmp(entry->d_name, file_name_of(source->path)) != 0 &&
            symlink(buffer_string(&target), buffer_string(&link)) != 0)
            break;
    }
    if (folder != NULL)
        closedir(folder);
    free(root);
    buffer_free(&target);
    buffer_free(&link);
}

/*
 * On javac's source path, a colon splits a name, a module's declaration changes the rules, and a
 * snippet called Scanner.java would pass for that class.
 */
static void find_neighbours(java_source *source)
{
    const token_list *tokens = &source->outline.tokens;
    bool hides_class = false;
    buffer declaration = {0};

    for (size_t i = 0; source->outline.form != FORM_CLASSES && i < tokens->count; i++)
        hides_class |= cpool_bytes_equal(tokens->items[i].text, stem_of(source->path));
    add_package_root(&source->root, source->path, buffer_bytes(&source->outline.package));
    buffer_printf(&declaration, "%s/" MODULE_DECLARATION, buffer_string(&source->root));
    if (hides_class || strchr(buffer_string(&source->root), ':') != NULL ||
        access(buffer_string(&declaration), F_OK) == 0) {
        buffer_printf(&source->neighbours, "%s/neighbours", source->scratch.path);
        link_neighbours(source);
    } else {
        buffer_add_bytes(&source->neighbours, buffer_bytes(&source->root));
    }
    buffer_free(&declaration);
}

int source_open(java_source *source, const char *path, const char *charset)
{
    source->path = path;
    source->encoding = charset;
    if (!read_source_text(&source->text, path, &source->encoding))
        return STATUS_TROUBLE;
    source->outline = outline_source(buffer_bytes(&source->text), stem_of(path));
    if (!has_no_lookalike(path, &source->outline.tokens))
        return STATUS_FINDINGS;
    if (!temporary_folder_open(&source->scratch))
        return STATUS_TROUBLE;

    /* The copy keeps the file's name, which stack traces and explanations show. */
    buffer_printf(&source->copy, "%s/%.*s.java", source->scratch.path,
                  CPOOL_BYTES_ARGS(stem_of(path)));
    find_neighbours(source);
    if (!needs_junit(&source->outline))
        return STATUS_OK;
    buffer_printf(&source->junit, "%s/junit.jar", source->scratch.path);
    return write_encoded(buffer_string(&source->junit), junit_jar(), NULL) ? STATUS_OK
                                                                           : STATUS_TROUBLE;
}

const char *source_main_class(java_source *source)
{
    return buffer_string(source->wrapped.line_count > 0 ? &source->wrapped.main_class
                                                        : &source->outline.main_class);
}

static bool write_copy(java_source *source, bool wraps)
{
    cpool_bytes text = buffer_bytes(&source->text);
    buffer plain = {0};

    snippet_free(&source->wrapped);
    if (wraps)
        source->wrapped = wrap_snippet(&source->outline, text, stem_of(source->path));
    else
        add_with_public_hidden(&plain, &source->outline, text, stem_of(source->path));

    bool is_written =
        write_encoded(buffer_string(&source->copy),
                      buffer_bytes(wraps ? &source->wrapped.text : &plain), source->encoding);
    buffer_free(&plain);
    return is_written;
}

/* `place` is what follows the copy's path. Returns how much of it was a line number. */
static size_t restore_line_number(java_source *source, const char *place)
{
    size_t digits = place[0] == ':' ? strspn(place + 1, "0123456789") : 0;

    if (digits == 0)
        return 0;
    buffer_printf(&source->messages, ":%d",
                  (int)line_in_file(&source->wrapped, (int32_t)strtol(place + 1, NULL, DECIMAL)));
    return 1 + digits;
}

/* Undoes what the copy changed. Tabs stay, since javac's caret counts on them. */
static void restore_messages(java_source *source, buffer *said)
{
    const char *copy = buffer_string(&source->copy);
    const char *neighbours = buffer_string(&source->neighbours);
    bool has_links = strcmp(neighbours, buffer_string(&source->root)) != 0;
    const char *log = buffer_string(said);
    buffer *out = &source->messages;

    out->size = 0;
    for (size_t at = 0; at < said->size;) {
        cpool_bytes rest = cpool_bytes_at(log + at, said->size - at);
        size_t length = 0;
        if (cpool_bytes_starts_with(rest, copy)) {
            add_escaped(out, from_c_string(source->path));
            length = strlen(copy) + restore_line_number(source, log + at + strlen(copy));
        } else if (has_links && cpool_bytes_starts_with(rest, neighbours)) {
            length = strlen(neighbours);
            add_escaped(out, from_utf8(buffer_bytes(&source->root)));
        } else if (cpool_bytes_starts_with(rest, HIDDEN_PUBLIC)) {
            length = strlen(HIDDEN_PUBLIC);
            buffer_add_string(out, "public");
        } else if (cpool_next_code_point(from_utf8(rest), &length) == '\n' ||
                   rest.data[0] == '\t') {
            buffer_add(out, rest.data, length);
        } else {
            add_escaped(out, from_utf8(cpool_bytes_slice(rest, 0, length)));
        }
        at += length;
    }
}

/* Whether javac's own release, which the main class shows, is later than `release`. */
static bool is_compiled_past(java_source *source, int release)
{
    uint8_t start[8]; /* The magic number, the minor version and the major. */
    buffer path = {0};

    buffer_printf(&path, "%s/%s.class", buffer_string(&source->classes), source_main_class(source));
    FILE *file = fopen(buffer_string(&path), "rb");
    buffer_free(&path);
    if (file == NULL)
        return false;
    bool is_read = fread(start, sizeof start, 1, file) == 1;
    fclose(file);
    return is_read && cpool_u2(start + 6) > CPOOL_MAJOR_OF_RELEASE(release);
}

static int compile_copy(java_source *source, javac_job job, bool wraps)
{
    int newest = releases[RELEASE_COUNT - 1];

    if (!write_copy(source, wraps))
        return JAVAC_DID_NOT_RUN;

    int status = run_javac(&job);
    if (status == JAVAC_REFUSED_OPTIONS && job.release != 0)
        job.release = 0;
    else if (status == 0 && job.release == 0 && is_compiled_past(source, newest))
        job.release = newest;
    else
        return status;
    return run_javac(&job);
}

/* A compact source file is wrapped only if javac will not have it as it is. */
static int compile_in_its_form(java_source *source, javac_job job)
{
    source_form form = source->outline.form;
    bool may_be_compact = job.release == 0 || job.release == releases[RELEASE_COUNT - 1];

    if (form == FORM_CLASSES || (form == FORM_COMPACT && may_be_compact)) {
        int status = compile_copy(source, job, false);

        if (form == FORM_CLASSES || status != JAVAC_FOUND_ERRORS)
            return status;
    }
    return compile_copy(source, job, true);
}

/* `status` is that of a javac which ran. */
static int judge_compilation(java_source *source, int status)
{
    bool lacks_junit =
        source->junit.size > 0 && misses_part_of_junit(&source->outline, &source->messages);

    if (status == JAVAC_FOUND_ERRORS && !lacks_junit)
        return STATUS_FINDINGS;
    if (status != 0) {
        buffer_drain(&source->messages, stderr);
        if (status == JAVAC_FOUND_ERRORS) {
            diagnose("%s: that part of JUnit or Hamcrest is not supported", source->path);
            return STATUS_UNSUPPORTED;
        }
        diagnose("javac failed with status %d", status);
        return STATUS_TROUBLE;
    }
    if (!source->outline.has_class) {
        diagnose("%s: the file declares no class", source->path);
        return STATUS_TROUBLE;
    }
    source->class_names.size = 0;
    if ((source->wrapped.line_count > 0 || source->junit.size > 0) &&
        !review_compiled(buffer_string(&source->classes),
                         file_name_of(buffer_string(&source->copy)), &source->wrapped,
                         &source->class_names))
        return STATUS_TROUBLE;
    return STATUS_OK;
}

int source_compile(java_source *source, int release, const char *class_path)
{
    buffer log = {0};
    buffer said = {0};
    buffer libraries = {0};

    buffer_printf(&log, "%s/log", source->scratch.path);
    source->classes.size = 0;
    buffer_printf(&source->classes, "%s/classes-%d", source->scratch.path, release);
    mkdir(buffer_string(&source->classes), S_IRWXU); /* If it fails, javac says so. */
    buffer_add_string(&libraries, class_path ? class_path : buffer_string(&source->classes));
    if (source->junit.size > 0)
        buffer_printf(&libraries, ":%s", buffer_string(&source->junit));

    javac_job job = {.file = buffer_string(&source->copy),
                     .encoding = source->encoding,
                     .source_path = buffer_string(&source->neighbours),
                     .class_path = buffer_string(&libraries),
                     .classes = buffer_string(&source->classes),
                     .log = buffer_string(&log),
                     .release = release};
    int status = compile_in_its_form(source, job);
    const char *fault = status != JAVAC_DID_NOT_RUN ? read_saved_text(&said, job.log) : NULL;

    if (fault != NULL)
        diagnose("%s: %s", job.log, fault);
    restore_messages(source, &said);
    buffer_free(&log);
    buffer_free(&said);
    buffer_free(&libraries);
    return status == JAVAC_DID_NOT_RUN || fault ? STATUS_TROUBLE
                                                : judge_compilation(source, status);
}

void source_close(java_source *source)
{
    temporary_folder_close(&source->scratch);
    outline_free(&source->outline);
    snippet_free(&source->wrapped);
    buffer_free(&source->text);
    buffer_free(&source->copy);
    buffer_free(&source->root);
    buffer_free(&source->neighbours);
    buffer_free(&source->junit);
    buffer_free(&source->class_names);
    buffer_free(&source->classes);
    buffer_free(&source->messages);
}
