/* Hands javac a clean copy of a source file, and reports on it under the user's name for it. */
#include "cli/run/source.h"

#include "classfile/base/releases.h"
#include "cli/command.h"
#include "cli/output.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/saved.h"

#include <cpool/classfile.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    JAVAC_FOUND_ERRORS = 1,
    JAVAC_REFUSED_OPTIONS = 2,
    JAVAC_DID_NOT_RUN = -1
};

static bool read_all(const char *path, buffer *text)
{
    const char *fault = read_saved_text(text, path);

    if (fault != NULL)
        diagnose("%s: %s", path, fault);
    return fault == NULL;
}

static bool write_all(const char *path, buffer *text)
{
    FILE *file = fopen(path, "wb");
    bool written = file != NULL && buffer_drain(text, file);

    if ((file != NULL && fclose(file) != 0) || !written) {
        diagnose("%s: %s", path, strerror(errno));
        return false;
    }
    return true;
}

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

/*
 * javac takes a byte order mark for an illegal character, so it gets a copy. That keeps the file's
 * name, which stack traces and explanations show.
 */
bool source_open(java_source *source, const char *path)
{
    const char *name = file_name_of(path);
    cpool_bytes stem = cpool_bytes_at(name, strlen(name) - strlen(".java"));
    buffer text = {0};
    bool opened = read_all(path, &text) && temporary_folder_open(&source->scratch);

    source->path = path;
    if (opened) {
        outline_source(&text, stem, &source->outline);
        buffer_printf(&source->copy, "%s/%.*s.java", source->scratch.path, CPOOL_BYTES_ARGS(stem));
        opened = write_all(buffer_string(&source->copy), &text);
    }
    buffer_free(&text);
    return opened;
}

static void add_javac_path(buffer *out)
{
    const char *home = getenv("JAVA_HOME");

    if (home != NULL && home[0] != '\0')
        buffer_printf(out, "%s/bin/javac", home);
    if (out->size == 0 || access(buffer_string(out), X_OK) != 0) {
        out->size = 0;
        buffer_add_string(out, "javac");
    }
}

/* Returns the exit status. The program's standard input is not for javac to read. */
static int run_javac(const char *const *words, const char *log)
{
    posix_spawn_file_actions_t files;
    pid_t javac;
    int status = 0;

    if (posix_spawn_file_actions_init(&files) != 0 ||
        posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0) != 0 ||
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                         S_IRUSR | S_IWUSR) != 0 ||
        posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO) != 0)
        out_of_memory();

    int failure = posix_spawnp(&javac, words[0], &files, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        diagnose("cannot start javac (%s): a .java file needs a JDK, in JAVA_HOME or on PATH",
                 strerror(failure));
        return JAVAC_DID_NOT_RUN;
    }
    if (waitpid(javac, &status, 0) < 0 || !WIFEXITED(status)) {
        diagnose("javac was killed");
        return JAVAC_DID_NOT_RUN;
    }
    return WEXITSTATUS(status);
}

/* Undoes what the copy changed. Tabs stay, since javac's caret counts on them. */
static void restore_messages(java_source *source, cpool_bytes log)
{
    const char *copy = buffer_string(&source->copy);
    buffer *out = &source->messages;

    out->size = 0;
    for (size_t at = 0; at < log.size;) {
        cpool_bytes rest = cpool_bytes_slice(log, at, log.size);
        size_t length = 0;
        if (cpool_bytes_starts_with(rest, copy)) {
            length = strlen(copy);
            add_escaped(out, from_c_string(source->path));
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

static int compile_into_classes(java_source *source, int release, const char *class_path,
                                const char *log)
{
    buffer javac = {0};
    buffer neighbours = {0};
    char number[sizeof "-2147483648"];

    add_javac_path(&javac);
    add_package_root(&neighbours, source->path, buffer_bytes(&source->outline.package));
    snprintf(number, sizeof number, "%d", release);

    const char *classes = buffer_string(&source->classes);
    /* clang-format off */
    const char *words[] = {
        buffer_string(&javac), "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8",
        "-J-Dstderr.encoding=UTF-8", "-g", "-proc:none", "-Xlint:-options", "-encoding", "UTF-8",
        "-d", classes, "-cp", class_path != NULL ? class_path : classes,
        "-sourcepath", buffer_string(&neighbours), buffer_string(&source->copy),
        release != 0 ? "--release" : NULL, number, NULL};
    /* clang-format on */
    int status = run_javac(words, log);
    buffer_free(&javac);
    buffer_free(&neighbours);
    return status;
}

/* Whether javac's own release, which the main class shows, is later than `release`. */
static bool is_compiled_past(java_source *source, int release)
{
    uint8_t start[8]; /* The magic number, the minor version and the major. */
    buffer path = {0};

    buffer_printf(&path, "%s/%s.class", buffer_string(&source->classes),
                  buffer_string(&source->outline.main_class));
    FILE *file = fopen(buffer_string(&path), "rb");
    buffer_free(&path);
    if (file == NULL)
        return false;
    bool is_read = fread(start, sizeof start, 1, file) == 1;
    fclose(file);
    return is_read && cpool_u2(start + 6) > CPOOL_MAJOR_OF_RELEASE(release);
}

int source_compile(java_source *source, int release, const char *class_path)
{
    buffer log = {0};
    buffer said = {0};
    int newest = releases[RELEASE_COUNT - 1];

    buffer_printf(&log, "%s/log", source->scratch.path);
    source->classes.size = 0;
    buffer_printf(&source->classes, "%s/classes-%d", source->scratch.path, release);
    mkdir(buffer_string(&source->classes), S_IRWXU); /* If it fails, javac says so. */

    int status = compile_into_classes(source, release, class_path, buffer_string(&log));
    if (status == JAVAC_REFUSED_OPTIONS && release != 0)
        status = compile_into_classes(source, 0, class_path, buffer_string(&log));
    else if (status == 0 && release == 0 && is_compiled_past(source, newest))
        status = compile_into_classes(source, newest, class_path, buffer_string(&log));

    bool ran = status != JAVAC_DID_NOT_RUN && read_all(buffer_string(&log), &said);
    restore_messages(source, buffer_bytes(&said));
    buffer_free(&log);
    buffer_free(&said);
    if (ran && status == 0 && !source->outline.has_class) {
        diagnose("%s: the file declares no class", source->path);
        return STATUS_TROUBLE;
    }
    if (ran && status <= JAVAC_FOUND_ERRORS)
        return status == 0 ? STATUS_OK : STATUS_FINDINGS;
    buffer_drain(&source->messages, stderr);
    if (ran)
        diagnose("javac failed with status %d", status);
    return STATUS_TROUBLE;
}

void source_close(java_source *source)
{
    temporary_folder_close(&source->scratch);
    outline_free(&source->outline);
    buffer_free(&source->copy);
    buffer_free(&source->classes);
    buffer_free(&source->messages);
}
