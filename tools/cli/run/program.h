/* The four ways to name a program: a main class, X.class, -jar X.jar and X.java. */
#ifndef CLI_RUN_PROGRAM_H
#define CLI_RUN_PROGRAM_H

#include "cli/command.h"
#include "cli/run/source.h"
#include "interp/vm.h"

typedef struct program {
    buffer main_class;
    buffer class_path;          /* empty if there is none */
    cpool_container *container; /* precedes the class path; may be NULL */
    cpool_container *junit;     /* follows it; may be NULL */
    const arguments *command_line;
    word_list arguments;
    buffer refusal;     /* why program_prepare did not follow java's flags; else empty */
    java_source source; /* its path is NULL, unless the program is an X.java */
} program;

/* On failure it says why. Returns an exit status; close the program whatever that is. */
int program_open(program *self, const arguments *args);

/*
 * Points `options` at the program's classes, until the next call. A source file is compiled for
 * the release in `options`, with the results of source_compile; then follow_java_flags has its
 * say.
 */
int program_prepare(program *self, vm_options *options);

vm_result program_run(program *self, vm *machine);

void program_close(program *self);

#endif
