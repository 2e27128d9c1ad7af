/* Text files with one item a line, as people save them. */
#ifndef CLI_LIST_FILE_H
#define CLI_LIST_FILE_H

#include <stdbool.h>

/*
 * Calls `add` for each line of `path` ("-" for standard input), without a byte order mark, blanks
 * at either end, or blank lines. Reports a file that cannot be read or is no text, and returns
 * false.
 */
bool read_list_file(const char *path, void (*add)(void *context, const char *line), void *context);

#endif
