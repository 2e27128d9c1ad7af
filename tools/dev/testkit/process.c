/* Runs cpool, or a shell command line, and collects what it printed. */
#include "dev/testkit/failing_malloc.h"
#include "dev/testkit/testkit.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_ARGUMENTS = 64,
    STATUS_SIGNALLED = 128,
    STATUS_NOT_STARTED = 127
};

static void redirect(int descriptor, const char *path, int flags)
{
    int file = open(path, flags, 0600);

    if (file < 0 || dup2(file, descriptor) < 0)
        _exit(STATUS_NOT_STARTED);
    close(file);
}

static run_result run(const char *const *words)
{
    const char *out = scratch_path(".stdout");
    const char *err = scratch_path(".stderr");
    pid_t child = fork();

    ck_assert_int_ge(child, 0);
    if (child == 0) {
        redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
        redirect(STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC);
        redirect(STDERR_FILENO, err, O_WRONLY | O_CREAT | O_TRUNC);
        execvp(words[0], (char *const *)words);
        _exit(STATUS_NOT_STARTED);
    }

    int status;
    run_result result;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNALLED + WTERMSIG(status);
    result.out = read_file(out, &result.out_size);
    result.err = read_file(err, NULL);
    ck_assert_msg(!strstr(result.err, "Sanitizer") && !strstr(result.err, ": runtime error: "),
                  "%.3000s", result.err);
    return result;
}

run_result run_shell(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    const char *words[] = {"sh", "-c", test_format_list(format, values), NULL};
    va_end(values);
    return run(words);
}

/* Fills `words` from its third element on, up to and including the NULL. */
static void collect(const char **words, va_list rest)
{
    for (size_t i = 2; words[i - 1] != NULL; i++) {
        ck_assert_uint_lt(i, MAX_ARGUMENTS);
        words[i] = va_arg(rest, const char *);
    }
}

run_result run_cpool(const char *argument, ...)
{
    const char *words[MAX_ARGUMENTS] = {"cpool", argument};
    va_list rest;

    va_start(rest, argument);
    collect(words, rest);
    va_end(rest);
    return run(words);
}

static bool blames_memory(run_result result)
{
    return result.status > 0 && result.status < STATUS_NOT_STARTED &&
           (strstr(result.err, "memory") || strstr(result.err, "OutOfMemoryError"));
}

void fail_cpool_allocations_in_turn(const char *argument, ...)
{
    enum {
        THINNING = 100
    }; /* the step grows by one for each so many allocations */
    const char *words[MAX_ARGUMENTS] = {"cpool-failing", argument};
    const char *witness = scratch_path(".allocation-failed");
    va_list rest;

    va_start(rest, argument);
    collect(words, rest);
    va_end(rest);

    run_result expected = run(words);
    setenv(FAILURE_WITNESS_VARIABLE, witness, 1);
    for (long turn = 1;; turn += 1 + turn / THINNING) {
        setenv(FAILING_TURN_VARIABLE, test_format("%ld", turn), 1);
        run_result result = run(words);
        bool undisturbed = result.status == expected.status && !strcmp(result.out, expected.out);
        ck_assert_msg(undisturbed || blames_memory(result),
                      "with allocation %ld failing: status %d, stderr %.1000s", turn, result.status,
                      result.err);
        if (unlink(witness) != 0) {
            ck_assert_msg(turn > 1, "no allocation failed");
            break;
        }
    }
    unsetenv(FAILING_TURN_VARIABLE);
}
