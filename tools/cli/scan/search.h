/* What `strings` and `refs` share: grep's options, the start of a line and the exit status. */
#ifndef CLI_SCAN_SEARCH_H
#define CLI_SCAN_SEARCH_H

#include "cli/scan/file_filter.h"
#include "cli/scan/keywords.h"
#include "cli/scan/pattern_list.h"
#include "cli/scan/tally.h"
#include <cpool/classfile.h>

/* All but -e and -f, which each command words for itself. */
extern const option_spec search_options[];

typedef enum search_output {
    OUTPUT_LINES,
    OUTPUT_LOCATIONS,
    OUTPUT_ARCHIVES,
    OUTPUT_COUNTS,
    OUTPUT_NOTHING
} search_output;

typedef struct search_settings {
    search_output output;
    bool json;
    bool colour;
    bool only_matching;
    bool names_files; /* before the lines of -c and -o: unless one file is searched, as in grep */
    bool inverts;
    bool skips_annotations;
    bool forbid;
    unsigned threads;
    word_list inputs;
    pattern_list patterns;
    keyword_list keywords; /* for the command to fill, unless it `inverts` */
    file_filter filter;
    tally *sums; /* for OUTPUT_ARCHIVES and OUTPUT_COUNTS */
} search_settings;

/* Reports a bad option, and returns false. Otherwise release the settings. */
bool read_search_settings(const arguments *args, bool blanks_matter, search_settings *settings);
void search_settings_release(search_settings *settings);

/* As in grep, -q is content with one match. A gate reads on, so that its status stays the same. */
static inline bool stops_at_match(const search_settings *settings)
{
    return settings->output == OUTPUT_NOTHING && !settings->forbid;
}

/* Whether even a class without a finding must be put to the filter, or counted for -c. */
static inline bool heeds_every_class(const search_settings *settings)
{
    return settings->filter.count > 0 || settings->output == OUTPUT_COUNTS;
}

/* Has the scan follow --include, --exclude, -c and -q, and pass over copies without a finding. */
void apply_search_settings(search_settings *settings, scan_job *job);

typedef enum parsed_extent {
    PARSED_NOTHING,
    PARSED_POOL, /* the class has no members or attributes to search */
    PARSED_ALL
} parsed_extent;

/* Parses the subject, and reports its damage. */
parsed_extent parse_subject(scanned_class *subject, cpool_classfile *file);

/* The location as a line of text starts with it, and the gap after it. */
void add_location_column(buffer *out, const search_settings *settings, const char *location);

/* Turn on, and off, the colour of what was found. */
void begin_highlight(buffer *out, const search_settings *settings);
void end_highlight(buffer *out, const search_settings *settings);

/* What a line of -o starts with. */
void begin_match_line(scanned_class *subject, const search_settings *settings);

/* Ends each visit, for -l, --archives and -c. `file` is NULL for a resource. */
void conclude_subject(scanned_class *subject, const search_settings *settings,
                      const cpool_classfile *file);

/* Prints what --archives and -c have gathered, and returns the exit status. */
int conclude_search(const search_settings *settings, scan_totals totals);

#endif
