/* The options of `run` that show why: --explain, --at, --trace and --html. */
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include "cli/command.h"
#include "interp/vm.h"

/* For the command's option tables. */
extern const option_spec explain_options[];

/* The name of one of those options that was given, or NULL if the run needs no explainer. */
const char *explain_option_given(const arguments *args);

typedef struct explainer explainer;

/* Borrowed until explainer_close. */
typedef struct explained_program {
    const char *main_class;  /* with dots or slashes */
    const char *class_path;  /* sources are looked for in its folders; may be NULL */
    const char *source_file; /* the X.java that was compiled for this run, or NULL */
} explained_program;

/* Checks the options and opens the output files. On failure it says why and returns NULL. */
explainer *explainer_open(const arguments *args, const explained_program *program);

/* For vm_options.observer, in one run. */
vm_observer *explainer_observer(explainer *self);

/* Call it before vm_destroy. If a file could not be written it says so and returns false. */
bool explainer_close(explainer *self);

#endif
