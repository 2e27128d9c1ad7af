/* A temporary folder that goes away however the process ends, even when it is killed. */
#ifndef CLI_RUN_WORKSPACE_H
#define CLI_RUN_WORKSPACE_H

#include <stdbool.h>
#include <sys/types.h>

/* A zeroed one is closed. */
typedef struct workspace {
    char *path;
    pid_t sweeper; /* a process that removes the folder once `lifeline` is closed */
    int lifeline;
} workspace;

/* Call it before any thread starts. On failure it says why. */
bool workspace_open(workspace *self);

/* Returns when the folder is gone. */
void workspace_close(workspace *self);

#endif
