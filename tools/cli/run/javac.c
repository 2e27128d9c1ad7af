/* Starts javac, and waits for it. */
#include "cli/run/javac.h"

#include "cli/output.h"
#include "support/memory.h"

#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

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

static bool locale_is_utf8(void)
{
    locale_t locale = newlocale(LC_ALL_MASK, "", (locale_t)0);
    bool is_utf8 = locale && strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;

    if (locale)
        freelocale(locale);
    return is_utf8;
}

/* A JVM spells file names by its locale, and in C it cannot open one that is not ASCII. */
static char **environment_for_javac(void)
{
    static char utf8[] = "LC_ALL=C.UTF-8";
    bool keeps_locale = locale_is_utf8();
    char **variables = NULL;
    size_t count = 0;
    size_t capacity = 0;

    for (char **variable = environ; *variable != NULL; variable++)
        if (keeps_locale || strncmp(*variable, utf8, strlen("LC_ALL=")) != 0)
            ARRAY_PUSH(variables, count, capacity, *variable);
    ARRAY_PUSH(variables, count, capacity, keeps_locale ? NULL : utf8);
    ARRAY_PUSH(variables, count, capacity, NULL);
    return variables;
}

/* The program's standard input is not for javac to read. */
static int spawn_and_wait(const char *const *words, const char *log)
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

    char **variables = environment_for_javac();
    int failure = posix_spawnp(&javac, words[0], &files, NULL, (char *const *)words, variables);
    free((void *)variables);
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

int run_javac(const javac_job *job)
{
    buffer javac = {0};
    char number[sizeof "-2147483648"];

    add_javac_path(&javac);
    snprintf(number, sizeof number, "%d", job->release);

    /* clang-format off */
    const char *words[] = {
        buffer_string(&javac), "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8",
        "-J-Dstderr.encoding=UTF-8", "-J-Dsun.stderr.encoding=UTF-8", "-g", "-proc:none",
        "-Xlint:-options", "-encoding", job->encoding != NULL ? job->encoding : "UTF-8",
        "-d", job->classes, "-cp", job->class_path, "-sourcepath", job->source_path, job->file,
        job->release != 0 ? "--release" : NULL, number, NULL};
    /* clang-format on */
    int status = spawn_and_wait(words, job->log);
    buffer_free(&javac);
    return status;
}
