/* Text files with one item a line, as people save them. */
#ifndef CLI_LIST_FILE_H
#define CLI_LIST_FILE_H

#include <stdbool.h>
#include <stddef.h>

/*
 * Calls `add` for each line of `path` ("-" for standard input), without a byte order mark, blanks
 * at either end, or blank lines. Reports a file that cannot be read or is no text, and returns
 * false.
 */
bool read_list_file(const char *path, void (*add)(void *context, const char *line), void *context);

/* Likewise, but a line keeps its blanks and has its number. Stops if `add` returns false. */
bool read_list_lines(const char *path, bool (*add)(void *context, char *line, size_t number),
                     void *context);

#endif
