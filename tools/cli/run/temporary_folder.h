/* A temporary folder that goes away however the process ends, even when it is killed. */
#ifndef CLI_RUN_TEMPORARY_FOLDER_H
#define CLI_RUN_TEMPORARY_FOLDER_H

#include <stdbool.h>
#include <sys/types.h>

/* A zeroed one is closed. */
typedef struct temporary_folder {
    char *path;
    pid_t sweeper; /* a process that removes the folder once `lifeline` is closed */
    int lifeline;
} temporary_folder;

/* Call it before any thread starts. On failure it says why. */
bool temporary_folder_open(temporary_folder *self);

/* Returns when the folder is gone. */
void temporary_folder_close(temporary_folder *self);

#endif
