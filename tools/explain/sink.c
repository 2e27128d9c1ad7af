/* Opening, filling and closing the files of --trace and --html. */
#include "explain/sink.h"

#include "cli/output.h"
#include "support/memory.h"

#include <errno.h>
#include <sys/stat.h>

enum {
    DRAIN_SIZE = 64 * 1024
};

/* `cpool run --html A.java B.java` has lost an argument, and must not cost the user A.java. */
static bool names_a_program(const char *path)
{
    static const char *const endings[] = {".java", ".class", ".jar"};

    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (cpool_bytes_ends_with(cpool_bytes_of(path), endings[i]))
            return true;
    return false;
}

bool sink_open(sink *self, const char *option, const char *path)
{
    if (names_a_program(path)) {
        diagnose("%s: %s takes the file to write, and this is named like a program", path, option);
        return false;
    }
    *self = (sink){.path = path, .stream = fopen(path, "wb")};
    if (!self->stream)
        diagnose("%s: %s", path, strerror(errno));
    return self->stream != NULL;
}

static void drain(sink *self)
{
    if (!self->error && !buffer_drain(&self->pending, self->stream))
        self->error = errno;
    self->pending.size = 0;
}

void sink_drain_if_full(sink *self)
{
    if (self->pending.size >= DRAIN_SIZE)
        drain(self);
}

bool sink_close(sink *self)
{
    if (!self->stream)
        return true;
    drain(self);
    if (fclose(self->stream) != 0 && !self->error)
        self->error = errno;
    self->stream = NULL;
    buffer_free(&self->pending);
    if (self->error)
        diagnose("%s: %s", self->path, strerror(self->error));
    return !self->error;
}

bool sinks_share_a_file(const sink *first, const sink *second)
{
    struct stat one;
    struct stat other;

    return first->stream && second->stream && fstat(fileno(first->stream), &one) == 0 &&
           fstat(fileno(second->stream), &other) == 0 && S_ISREG(one.st_mode) &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}
