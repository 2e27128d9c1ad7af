/* What java's launcher makes of a main class. */
#ifndef CLI_RESOLVE_MAIN_CLASS_H
#define CLI_RESOLVE_MAIN_CLASS_H

#include "cli/resolve/resolve.h"

/* Starts from zeroes, and must not move. */
typedef struct main_class {
    buffer name; /* in internal form; empty if there is no main class to judge */
    bool has_preview;
    bool is_in_module; /* it must then be an input's, or the JDK's */
    bool is_launched;  /* A command line says which jars are modules. */
    char **arguments;  /* and properties, which may name classes */
    size_t argument_count, argument_capacity;

    const cpool_class *type;    /* NULL if it does not load */
    const cpool_method *method; /* NULL if it has none, which JavaFX allows */

    /* The first thing that stops the launcher, if `problem.kind` is set. */
    cpool_problem problem;
    cpool_failure failure;
    cpool_class referrer; /* only a name, where no class is to blame */
    cpool_use use;
} main_class;

/* `name` is as a user writes it. */
void main_class_name(main_class *self, cpool_bytes name);

void main_class_add_argument(main_class *self, const char *word);

/* Takes the name from a jar's manifest, if the class that java would start is one to be seen. */
void main_class_name_from_jar(main_class *self, const char *path);

/* Records that java stops before it looks for the class. `subject` is a jar or a module. */
void main_class_refuse(main_class *self, const char *subject, const cpool_error *error);

/* Call it when the linkage's batches have been checked. */
void main_class_judge(main_class *self, cpool_loader *loader, cpool_linkage *linkage,
                      unsigned release);

/* Adds its problem, unless the report has it already. `linkage` may be NULL. */
void main_class_report(main_class *self, cpool_linkage *linkage, link_report *report);

void main_class_free(main_class *self);

#endif
