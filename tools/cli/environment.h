/* The JDK and the class path that -cp and --jdk name, for the commands that load classes. */
#ifndef CLI_ENVIRONMENT_H
#define CLI_ENVIRONMENT_H

#include "cli/command.h"

#include <cpool/loader.h>

/* -cp and --jdk, for a command's `options`. */
extern const option_spec environment_options[];

typedef struct environment {
    /* Set these, or leave them zero, before opening. */
    word_list inputs;         /* they precede -cp, and are the ones that linkage checks */
    unsigned release;         /* for multi-release jars; 0 for the platform's */
    const char *java;         /* the launcher whose JDK to take, in place of --jdk */
    bool jdk_is_needed;       /* whether it is an error if there is no default JDK */
    bool is_search;           /* whether -cp supplies even the classes that java would not take */
    bool defers_applications; /* as for the class path */

    char *java_home;          /* the folder above `java`, if that is set */
    cpool_platform *platform; /* NULL for --jdk none, or if there is no default */
    cpool_classpath *classpath;
    size_t failures; /* what could not be read; each has had its line on standard error */
} environment;

/* Reports what is wrong. False if nothing can be done; closing is then safe, but needless. */
bool environment_open(environment *world, const arguments *args);

/* Its first and last steps, for a caller that fills the class path itself in between. */
bool environment_start(environment *world, const arguments *args);
void environment_finish(environment *world);

void environment_close(environment *world);

#endif
