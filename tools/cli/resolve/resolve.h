/* What `resolve` has found, and the forms in which it prints that. */
#ifndef CLI_RESOLVE_RESOLVE_H
#define CLI_RESOLVE_RESOLVE_H

#include "cli/resolve/kept.h"
#include "support/buffer.h"
#include "support/json.h"
#include "support/map.h"

#include <cpool/linkage.h>

/* A cpool_status short of UNREAD, or one of the two that options give. */
typedef unsigned finding_status;

enum {
    FINDING_IGNORED = CPOOL_STATUS_UNREAD,
    FINDING_IN_BASELINE,
    FINDING_STATUS_COUNT
};

typedef struct finding {
    /* Until it is settled. There is no linkage before loading. */
    const cpool_problem *original;
    cpool_linkage *linkage;

    kept_problem *problem;
    finding_status status;
    bool is_at_launch;      /* it stops java before main */
    bool is_the_launchers;  /* no class of the linkage has it, and it may name no file */
    bool is_before_loading; /* its culprit is a jar or a module */

    /* Once it is settled, if it is to be printed. */
    cpool_explanation explanation; /* whose `nearest` has moved to the next field */
    const kept_member *nearest;
    kept_path path;
    size_t path_length;
} finding;

typedef struct link_report {
    /* Set these first. */
    bool shows_live_only;
    bool lists_classes; /* the loaders then stay */
    bool names_classes;

    const cpool_checked_class **classes; /* if listed: those that the class path picks, in order */
    size_t class_count, class_capacity;
    map class_names; /* if named: of the same */
    finding *findings;
    size_t finding_count, finding_capacity;
    keeper kept;
    size_t calls_to_live, calls_to_others; /* in the paths so far */

    unsigned release; /* the platform's, or 0 */
    size_t string_constants;
    size_t distinct_strings;
    size_t shadowed;
    size_t misplaced;
    size_t unread;
    map unread_locations;
    size_t unknown;
    size_t unreached;
    const cpool_classpath *classpath; /* NULL if nothing was linked */
    map reached_copies;               /* of the library classes that all applications share */
    size_t library_classes, unchecked_library_classes;
    bool has_entries;
    bool is_launch;
    size_t with_status[FINDING_STATUS_COUNT];
} link_report;

/* report.c */

const char *status_name(finding_status status);

/* "app.jar!/app/Main.class", raw. */
void add_location(buffer *out, const cpool_origin *origin);

/* Its location, escaped. */
void add_container(buffer *out, const cpool_container *container);

/* "lib/Api" or "lib/Api.send:(I)V", raw. */
void add_target(buffer *out, cpool_bytes class_name, cpool_bytes member_name,
                cpool_bytes descriptor);

/* The shortest way from the program to a finding that is not settled yet. */
kept_path path_to_finding(keeper *kept, const finding *found);

/* "app.Main.run (Main.java:12)", escaped. */
void add_use(buffer *out, const kept_use *use);

/*
 * A line for each step, escaped, after `indent`. Of more than `most` steps, which is at least 3,
 * the middle ones are only counted.
 */
void add_path(buffer *out, const kept_path *path, const char *indent, size_t most);

/* json.c and text.c */
void json_path(json *line, const kept_path *path);
void print_findings_as_json(buffer *out, const link_report *report);
void print_findings_as_text(buffer *out, const link_report *report, bool live_only);

/* summary.c */
void print_summary_as_json(buffer *out, const link_report *report);
void print_summary_as_text(buffer *out, const link_report *report, bool live_only);

/* pools.c. The other two need the strings numbered. */
void number_strings(const link_report *report);
void print_string_table(buffer *out, const link_report *report, bool as_json);
void print_runtime_pool(buffer *out, const cpool_checked_class *checked, bool as_json);

#endif
