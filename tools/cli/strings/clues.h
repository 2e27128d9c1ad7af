/* Finds text that every match of a PCRE2 pattern must hold. */
#ifndef CLI_STRINGS_CLUES_H
#define CLI_STRINGS_CLUES_H

#include "cli/scan/sieve.h"

/* The size of the settings that only the start of a pattern may have, such as (*NO_JIT). */
size_t size_of_start_settings(const char *pattern);

/* `pattern` must compile. Syntax that is not known here leaves it without clues, which is safe. */
void sieve_add_pattern(sieve *patterns, size_t id, const char *pattern, bool is_fixed);

#endif
