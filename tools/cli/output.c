/* Standard output and diagnostics, as every command writes them. */
#include "cli/output.h"

#include "cli/command.h"
#include "support/escape.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    LARGE_OUTPUT = 1 << 16
};

/* Other threads may be at work, so these skip exit handlers. */
static _Noreturn void end_on_write_error(int cause)
{
    if (cause == EPIPE) {
        /* As if the signal had not been ignored: no message, and no status that means "fine". */
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
    } else {
        diagnose("standard output: %s", strerror(cause));
    }
    _exit(STATUS_TROUBLE);
}

void output_write(const void *bytes, size_t size)
{
    const char *next = bytes;

    while (size > 0) {
        ssize_t written = write(STDOUT_FILENO, next, size);
        if (written >= 0) {
            next += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            end_on_write_error(errno);
        }
    }
}

void flush_if_large(buffer *out)
{
    if (out->size < LARGE_OUTPUT)
        return;
    output_write(out->data, out->size);
    out->size = 0;
}

void diagnose(const char *format, ...)
{
    buffer message = {0};
    buffer line = {0};
    va_list values;

    va_start(values, format);
    buffer_vprintf(&message, format, values);
    va_end(values);
    buffer_add_string(&line, "cpool: ");
    add_escaped(&line, from_c_string(buffer_string(&message)));
    buffer_add_char(&line, '\n');
    buffer_drain(&line, stderr);
    buffer_free(&line);
    buffer_free(&message);
}

bool wants_colour(int descriptor)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");

    return isatty(descriptor) && (no_colour == NULL || no_colour[0] == '\0') &&
           (terminal == NULL || strcmp(terminal, "dumb") != 0);
}
