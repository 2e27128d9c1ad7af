/*
 * A baseline file: the problems that are known, and so fail no build.
 *
 *     # cpool baseline 1
 *     NoSuchMethodError app/Main lib/Api.send:(Ljava/lang/String;)V  # a comment
 *
 * A blank, a '#' or a control character in a name is written as a Java escape.
 */
#ifndef CLI_GATE_BASELINE_H
#define CLI_GATE_BASELINE_H

#include "support/buffer.h"
#include "support/map.h"

/* A line's first word tells whose it is. One file can serve both: each keeps the other's lines. */
typedef enum baseline_owner {
    BASELINE_OF_RESOLVE, /* an error's name */
    BASELINE_OF_LINT,    /* a verdict that is reported */
    BASELINE_OF_NEITHER,
} baseline_owner;

/* Start with `baseline known = {.owner = ...};`. */
typedef struct baseline {
    baseline_owner owner;
    map lines;         /* by their problem; a comment by its number */
    size_t read_count; /* how many of them came from the file */
} baseline;

/* Adds the lines of a file. Reports what is wrong with it, and returns false. */
bool baseline_read(baseline *known, const char *path);

/* A problem's line, to be freed. The names are modified UTF-8, with no path and no line number. */
char *baseline_key(const char *kind, cpool_bytes class_name, cpool_bytes target);

/* Whether it has that line, which is then not stale. */
bool baseline_confirm(baseline *known, const char *key);

/* Reports the lines that were never confirmed: also in `json_out`, unless it is NULL. */
void baseline_report_stale(const baseline *known, const char *path, buffer *json_out);

/*
 * To rewrite a file with its comments: reopen it, add each problem, and write. The file need not
 * exist. A failure is reported, and leaves it whole.
 */
bool baseline_reopen(baseline *known, const char *path);
void baseline_add(baseline *known, const char *key);
bool baseline_write(baseline *known, const char *path);

void baseline_free(baseline *known);

#endif
