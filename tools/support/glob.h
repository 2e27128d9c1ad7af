/* Matching class names against patterns such as com.example.*. */
#ifndef TEXT_GLOB_H
#define TEXT_GLOB_H

#include <cpool/bytes.h>

/*
 * `pattern` is UTF-8 and must match all of `name`, which is modified UTF-8. '*' is any text, also
 * across packages, '?' is one character, and '.' and '/' are the same. Nothing else is special,
 * since '[' and '$' occur in names.
 */
bool glob_matches(const char *pattern, cpool_bytes name);

#endif
