/* --include and --exclude, by grep's rules, where an archive's name stands for all that it holds.
 */
#ifndef CLI_SCAN_FILE_FILTER_H
#define CLI_SCAN_FILE_FILTER_H

#include "cli/scan/scan.h"

typedef struct file_filter {
    struct filter_rule *rules; /* in the order given */
    size_t count;
    size_t capacity;
} file_filter;

/* Borrows from `args`. Release `rules` with free. */
file_filter read_file_filter(const arguments *args);

bool filter_admits(const file_filter *filter, const scanned_class *subject);

#endif
