/* What `strings` and `refs` share: their options, the start of a line and the exit status. */
#ifndef CLI_SCAN_SEARCH_H
#define CLI_SCAN_SEARCH_H

#include "cli/scan/scan.h"
#include <cpool/classfile.h>

/* -l and --forbid. */
extern const option_spec search_options[];

typedef struct search_settings {
    bool json;
    bool colour;
    bool locations_only;
    bool forbid;
    unsigned threads;
} search_settings;

/* Reports a bad option, and returns false. */
bool read_search_settings(const arguments *args, search_settings *settings);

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

/* The whole line that -l prints for a class with findings. */
void print_location(scanned_class *subject, const search_settings *settings,
                    const cpool_classfile *file);

int search_status(const search_settings *settings, scan_totals totals);

#endif
