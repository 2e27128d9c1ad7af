/* The temporary folder in which a source file is compiled. */
#include "cli/run/temporary_folder.h"

#include "cli/output.h"
#include "support/buffer.h"

#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    OPEN_FOLDERS = 16
};

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

/* javac inherits the lifeline, so the sweep also waits until that has stopped writing. */
static _Noreturn void sweep_at_end(const char *path, int lifeline)
{
    char nothing;

    setsid(); /* Out of reach of Ctrl-C, and of signals to the process group. */
    while (read(lifeline, &nothing, 1) < 0 && errno == EINTR)
        continue;
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    _exit(EXIT_SUCCESS);
}

static bool start_sweeper(temporary_folder *self)
{
    int ends[2];

    if (pipe(ends) != 0)
        return false;
    self->sweeper = fork();
    if (self->sweeper == 0) {
        close(ends[1]);
        sweep_at_end(self->path, ends[0]);
    }
    close(ends[0]);
    self->lifeline = ends[1];
    if (self->sweeper < 0)
        close(ends[1]);
    return self->sweeper > 0;
}

bool temporary_folder_open(temporary_folder *self)
{
    const char *parent = getenv("TMPDIR");
    buffer pattern = {0};

    if (parent == NULL || parent[0] != '/' || strchr(parent, ':') != NULL)
        parent = P_tmpdir;
    buffer_printf(&pattern, "%s/cpool-XXXXXX", parent);
    self->path = buffer_take(&pattern);

    bool made = mkdtemp(self->path) != NULL;
    if (made && start_sweeper(self))
        return true;
    diagnose("%s: cannot make a folder for javac: %s", parent, strerror(errno));
    if (made)
        rmdir(self->path);
    free(self->path);
    *self = (temporary_folder){0};
    return false;
}

void temporary_folder_close(temporary_folder *self)
{
    if (self->path == NULL)
        return;
    close(self->lifeline);
    waitpid(self->sweeper, NULL, 0);
    free(self->path);
    *self = (temporary_folder){0};
}
