/* `resolve --why`: the path of calls that makes a class or a jar needed. */
#ifndef CLI_RESOLVE_WHY_H
#define CLI_RESOLVE_WHY_H

#include "cli/command.h"
#include "cli/resolve/resolve.h"

/* A Spring Boot jar or a war, or all the inputs if there is none. */
typedef struct application {
    cpool_loader *loader;
    cpool_linkage *linkage;
} application;

typedef struct linked_program {
    const cpool_classpath *classpath;
    const application *applications;
    unsigned application_count;
    const link_report *report;
} linked_program;

/* Prints the answer for each name, and returns the exit status. */
int report_why(const linked_program *program, word_list names, bool as_json);

#endif
