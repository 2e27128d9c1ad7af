/* Writes beside the file, and then renames. */
#include "cli/gate/replace_file.h"

#include "support/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_all(int descriptor, cpool_bytes rest)
{
    while (rest.size > 0) {
        ssize_t written = write(descriptor, rest.data, rest.size);

        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0)
            rest = cpool_bytes_slice(rest, (size_t)written, rest.size);
    }
    return true;
}

/* A failure that came before the close keeps its errno. */
static bool close_after(bool ok, int descriptor)
{
    int reason = errno;
    bool is_closed = close(descriptor) == 0;

    if (!ok)
        errno = reason;
    return ok && is_closed;
}

static mode_t mode_of_a_new_file(void)
{
    mode_t mask = umask(0);

    umask(mask);
    return (S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH) & ~mask;
}

static bool write_and_rename(const char *path, mode_t mode, cpool_bytes contents)
{
    buffer name = {0};
    sigset_t all;
    sigset_t before;

    /* An interrupt waits until there is no temporary file to leave behind. */
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    buffer_printf(&name, "%s.XXXXXX", path);
    char *temporary = buffer_take(&name);
    int descriptor = mkstemp(temporary);
    bool ok = descriptor >= 0 &&
              close_after(write_all(descriptor, contents) && fchmod(descriptor, mode) == 0 &&
                              fsync(descriptor) == 0,
                          descriptor) &&
              rename(temporary, path) == 0;
    int reason = errno;

    if (!ok && descriptor >= 0)
        unlink(temporary);
    free(temporary);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = reason;
    return ok;
}

bool replace_file(const char *path, cpool_bytes contents)
{
    struct stat status;
    char real_path[PATH_MAX];

    if (stat(path, &status) != 0)
        return errno == ENOENT && write_and_rename(path, mode_of_a_new_file(), contents);
    if (S_ISREG(status.st_mode))
        return realpath(path, real_path) && access(real_path, W_OK) == 0 &&
               write_and_rename(real_path, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO),
                                contents);

    /* A device or a pipe, such as /dev/stdout, must not be replaced. */
    int descriptor = open(path, O_WRONLY);
    return descriptor >= 0 && close_after(write_all(descriptor, contents), descriptor);
}
