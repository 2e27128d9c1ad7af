/* The two ways in which java cuts text into arguments. */
#ifndef CLI_RESOLVE_ARGUMENT_FILE_H
#define CLI_RESOLVE_ARGUMENT_FILE_H

#include "support/buffer.h"

/* Each appends the words to `words`, with a NUL after each. */

/*
 * An @file, which must hold no NUL. Returns the number of the first line on which java loses part
 * of a word, or 0.
 */
size_t split_argument_file(buffer *words, cpool_bytes text);

/* JDK_JAVA_OPTIONS and its kin, which have no comments or escapes. False if a quote stays open. */
bool split_options_variable(buffer *words, const char *text);

#endif
