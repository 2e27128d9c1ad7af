/* Standard output and diagnostics, as every command writes them. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "support/buffer.h"

#include <stdbool.h>
#include <stddef.h>

/*
 * Writes to standard output, unbuffered. It does not return on failure: a closed pipe ends the run
 * quietly, and anything else, such as a full disk, with a message and STATUS_TROUBLE.
 */
void output_write(const void *bytes, size_t size);

/* Writes and empties `out` if it has grown large. */
void flush_if_large(buffer *out);

/* Prints "cpool: " and the message as one line on standard error, made safe for a terminal. */
void diagnose(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Whether to use colour on this file descriptor: only on a terminal, and not under NO_COLOR. */
bool wants_colour(int descriptor);

#endif
