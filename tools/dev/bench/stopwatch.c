/*
 * stopwatch REPORT COMMAND...: runs the command, and writes to REPORT its exit status, wall and CPU
 * seconds, and peak resident KiB. A child of Python would inherit Python's peak.
 */
#include "dev/bench/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    STATUS_NOT_STARTED = 127
};

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int main(int argc, char **argv)
{
    struct rusage usage;
    int status;

    if (argc < 3)
        return EXIT_FAILURE;

    double start = seconds_now();
    pid_t child = fork();
    if (child == 0) {
        execvp(argv[2], argv + 2);
        _exit(STATUS_NOT_STARTED);
    }
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status))
        return EXIT_FAILURE;

    double wall = seconds_now() - start;
    FILE *report = fopen(argv[1], "w");
    if (report == NULL)
        return EXIT_FAILURE;
    fprintf(report, "%d %f %f %ld\n", WEXITSTATUS(status), wall,
            seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss);
    return fclose(report) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
