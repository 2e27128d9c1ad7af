/* A line on standard error that tells how far a long run is. */
#include "cli/scan/progress.h"

#include "support/buffer.h"
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    FIRST_DELAY_MS = 500, /* a short run shows nothing */
    INTERVAL_MS = 100
};

#define ERASE_LINE "\r\033[K"

static int64_t now_in_milliseconds(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

progress progress_start(void)
{
    const char *terminal = getenv("TERM");
    struct stat output;
    bool is_piped = fstat(STDOUT_FILENO, &output) == 0 && S_ISFIFO(output.st_mode);
    bool can_erase = isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);

    return (progress){.enabled = can_erase && !is_piped,
                      .shares_screen = isatty(STDOUT_FILENO),
                      .due = now_in_milliseconds() + FIRST_DELAY_MS};
}

void progress_show(progress *line, size_t classes, size_t input, size_t input_count)
{
    if (!line->enabled || now_in_milliseconds() < line->due)
        return;
    buffer text = {0};
    buffer_add_string(&text, ERASE_LINE);
    buffer_add_count(&text, classes, "class", "classes");
    if (input_count > 1)
        buffer_printf(&text, ", input %zu of %zu", input, input_count);
    line->enabled = buffer_drain(&text, stderr);
    buffer_free(&text);
    line->visible = true;
    line->due = now_in_milliseconds() + INTERVAL_MS;
}

void progress_clear(progress *line)
{
    if (line->visible)
        (void)fputs(ERASE_LINE, stderr);
    line->visible = false;
}
