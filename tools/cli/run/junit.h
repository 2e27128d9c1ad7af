/* Running the JUnit tests in X.java, with the JUnit of tools/junit. */
#ifndef CLI_RUN_JUNIT_H
#define CLI_RUN_JUNIT_H

#include "cli/run/source.h"
#include "interp/vm.h"

cpool_bytes junit_jar(void);

bool needs_junit(const source_outline *outline);

/* It has tests, and no main method or statements to run instead. */
bool runs_as_tests(const source_outline *outline);

/* Whether javac's errors are about something that only the real JUnit or Hamcrest has. */
bool misses_part_of_junit(const source_outline *outline, const buffer *messages);

/* In place of vm_run_main, once the source is compiled. */
vm_result run_tests(vm *machine, java_source *source);

#endif
