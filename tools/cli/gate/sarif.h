/* A SARIF 2.1.0 log with one run, written as its results come. */
#ifndef CLI_GATE_SARIF_H
#define CLI_GATE_SARIF_H

#include "cli/gate/source_files.h"
#include "support/json.h"

typedef struct sarif_log {
    json writer;
    source_files sources;
    buffer text; /* the next message, escaped: the function that writes it empties it */
    map rules;   /* by id */
} sarif_log;

/* The sentences are copied when a rule is first used. */
typedef struct sarif_rule {
    const char *id, *summary, *description, *help;
} sarif_rule;

typedef struct sarif_result {
    sarif_rule rule;
    const char *level;       /* "error", "warning" or "note" */
    const char *suppression; /* why it fails no build, or NULL */
    const char *status;      /* the command's own word */
    const char *key;         /* its line in a baseline */
} sarif_result;

#define SARIF_IN_BASELINE "The baseline lists it."

typedef struct sarif_place {
    cpool_bytes class_name;
    cpool_bytes method_name; /* empty for the class as a whole */
    cpool_bytes source_name; /* the SourceFile attribute, or empty */
    int32_t line;            /* counts only if positive */
    const char *location;    /* of the class file; may be NULL */
} sarif_place;

/* The log drains `out` to standard output whenever it has grown large. */
void sarif_begin(sarif_log *log, buffer *out, word_list source_roots);
void sarif_end(sarif_log *log, bool is_complete);

/* Its message is the log's text. More members may be written before its end. */
void sarif_begin_result(sarif_log *log, const sarif_result *result, const sarif_place *place);
void sarif_end_result(sarif_log *log);

/* These write members of a location. What is in an archive has no URI, so that stands for it. */
void sarif_write_place(sarif_log *log, const sarif_place *place);
void sarif_write_outermost_file(sarif_log *log, const char *location);
void sarif_write_message(sarif_log *log);

#endif
