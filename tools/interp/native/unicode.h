/* Unicode's properties as each Java release knows them. */
#ifndef INTERP_NATIVE_UNICODE_H
#define INTERP_NATIVE_UNICODE_H

#include "interp/jdk/rules.h"

#include <stdint.h>

/* Character.digit(code_point, 36): -1 unless it is a digit or a Latin letter. */
int32_t vm_unicode_digit(release_set release, int32_t code_point);

#endif
